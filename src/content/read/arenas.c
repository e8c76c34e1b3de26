// This reads `arena`. The first stage finds each one's lines and its map, and the third reads the
// rest.
#include "content/read/reader.h"

void count_wave(LevelReader *reader) {
    reader->wave_line = reader->line.number;
}

// Above the first wave it only names the arena that the level starts in.
void declare_arena(LevelReader *reader) {
    Level *level = reader->level;
    if (reader->wave_line == level->arenas[reader->arena].line ||
        !reader_has_room(reader, level->arena_count, LIMIT_ARENAS, "arenas")) {
        return;
    }
    reader->arena = level->arena_count;
    reader->arena_lines[reader->arena] = reader->line.number;
    reader->map_rows_line = reader->size_line = 0;
    ARRAY_PUSH(level->arenas, level->arena_count, reader->capacity.arenas,
               (Arena){.line = reader->wave_line});
}

static void begin_arena(LevelReader *reader, Wave *wave) {
    Level *level = reader->level;
    const Theme theme = reader->arena > 0 ? level->arenas[reader->arena].theme : level->theme;
    wave->arena = ++reader->arena;
    level->arenas[reader->arena].theme = theme;
    if (!wave_is_queued(wave) || wave->within > 0) {
        reader_error(reader, reader->keyword,
                     "an arena begins with a wave of the queue: remove its when= or near=");
    } else if (wave->spawn_count + wave->pickup_count + wave->cue_count > 0) {
        reader_error(reader, reader->keyword,
                     "this wave has lines for the arena before: put 'arena' right below a 'wave' "
                     "with no copy=");
    }
    reader_reset_look(reader);
}

void read_arena(LevelReader *reader) {
    Level *level = reader->level;
    Wave *wave = reader_wave(reader);
    if (wave && reader->arena + 1 < level->arena_count &&
        reader->arena_lines[reader->arena + 1] == reader->line.number) {
        begin_arena(reader, wave);
    } else if (level->arenas[reader->arena].name) {
        reader_error(reader, reader->keyword,
                     "there is an arena here already: add a line 'wave' above this one");
    }
    level->arenas[reader->arena].name =
        reader_add_sentence(reader, reader_sentence(reader, reader->rest));
}

// This finds the floor tile nearest the middle of the field.
static bool find_start(const TileMap *map, Vec *start) {
    const Vec middle = vec_scale(field_size(map), 0.5f);
    float nearest = FLT_MAX;
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t col = 0; col < map->cols; col++) {
            const float distance = vec_distance_squared(tile_centre(col, row), middle);
            if (distance < nearest && !tile_is_solid(map, col, row)) {
                nearest = distance;
                *start = tile_centre(col, row);
            }
        }
    }
    return nearest < FLT_MAX;
}

static void guess_start(LevelReader *reader, Vec *start) {
    if (find_start(&reader->level->map, start)) {
        problems_warn_file(
            reader->problems, reader->report.file,
            "the level has no start, so the player starts at %s,%s: add 'player X,Y'",
            number_text(start->x).text, number_text(start->y).text);
    } else {
        report_at(&reader->report, reader->level->map_line, NULL,
                  "this map is all wall: leave some floor for the player");
    }
}

void finish_arenas(LevelReader *reader) {
    Level *level = reader->level;
    level->start_line = reader->start_lines[0];
    if (!level->start_line && !reader->field_broken) {
        guess_start(reader, &level->arenas[0].start);
    }
    level->start = level->arenas[0].start;
    level->arenas[0].theme = level->theme;
    for (int32_t i = 1; i < level->arena_count; i++) {
        if (!reader->start_lines[i]) {
            report_at(&reader->report, reader->arena_lines[i], NULL,
                      "this arena has no start: add 'player X,Y' below it");
        }
    }
}
