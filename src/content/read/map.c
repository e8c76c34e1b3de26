// This reads the field: `size`, `map` and `door`.
#include "content/read/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_COLS = 40,
    DEFAULT_ROWS = 22,
    ELLIPSIS = 0x2026, // A word processor makes this of three floor tiles.
};

static const char ARROWS[] = ">v<^"; // They go by quarter turns.

static void set_field(LevelReader *reader, int32_t cols, int32_t rows) {
    TileMap *map = reader_map(reader);
    free(map->walls);
    *map = (TileMap){
        .cols = cols, .rows = rows, .walls = memory_zeroed((size_t)cols * (size_t)rows, 1)};
    if (reader->arena == 0) {
        reader->level->map_line = reader->line.number;
    }
}

static void refuse_extent(LevelReader *reader, Span at) {
    reader_error(reader, at, "the field is too large: the limit is %d x %d tiles",
                 LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
    problems_mark_limit(reader->problems);
    reader->field_broken = true;
}

// A `size` beside a `map` is harmless only if they agree.
static void check_agreement(LevelReader *reader, int32_t cols, int32_t rows) {
    const TileMap *map = &reader->level->arenas[0].map;
    if (reader->arena > 0 && (map->cols != cols || map->rows != rows)) {
        reader_error(reader, reader->keyword,
                     "this arena is %d x %d tiles, and all must be of one size: give the first "
                     "arena a `map` or `size` that agrees",
                     cols, rows);
        reader->field_broken = true;
    } else if (map->walls && (map->cols != cols || map->rows != rows)) {
        reader_error(reader, reader->keyword,
                     "this makes the field %d x %d, but line %d makes it %d x %d: keep `size` or "
                     "`map`, not both",
                     cols, rows, reader->level->map_line, map->cols, map->rows);
    }
}

// It takes "40 22", and also "40,22" and "40 x 22".
static bool split_size(Span text, Span *cols, Span *rows) {
    if (span_split(text, 'x', cols, rows) || span_split(text, 'X', cols, rows) ||
        span_split(text, ',', cols, rows)) {
        return true;
    }
    return text_next_word(&text, cols) && text_next_word(&text, rows) && !span_trim(text).length;
}

void read_size(LevelReader *reader) {
    const Span text = text_before_comment(reader->rest);
    Span words[2];
    double size[2] = {0, 0};
    bool fine = split_size(text, &words[0], &words[1]);
    for (int i = 0; fine && i < 2; i++) {
        fine = number_read(words[i], &size[i]) == NUMBER_OK && size[i] >= 1 &&
               size[i] == floor(size[i]);
    }
    if (!fine) {
        reader_error(reader, text,
                     "a size is two whole numbers of tiles, from 1 to %d: write 'size 40 22'",
                     LIMIT_TILES_ACROSS);
        reader->field_broken = true;
    } else if (size[0] > LIMIT_TILES_ACROSS || size[1] > LIMIT_TILES_ACROSS) {
        refuse_extent(reader, text);
    } else if (reader_claim(reader, &reader->size_line)) {
        check_agreement(reader, (int32_t)size[0], (int32_t)size[1]);
        if (!reader_map(reader)->walls) {
            set_field(reader, (int32_t)size[0], (int32_t)size[1]);
        }
    }
}

// This moves to the map's next row. It stops at `end` or, with none, before the next statement.
static bool next_row(LevelReader *reader, Span *row) {
    for (TextLine line = reader->line; text_next_line(&line);) {
        Span word;
        Span rest = *row = span_trim(line.text);
        text_next_word(&rest, &word);
        const bool ended = span_is(word, "end");
        if (!ended && word.length && syntax_find(word)) {
            break;
        }
        reader->line = line;
        if (row->length) {
            reader->rest = rest;
            return !ended;
        }
    }
    *row = (Span){0};
    return false;
}

// It stops just past the limit. If `reader` is given, anything but a tile is an error.
static int32_t row_tiles(Span row, char tiles[LIMIT_TILES_ACROSS + 3], LevelReader *reader) {
    int32_t count = 0;
    while (row.length && count <= LIMIT_TILES_ACROSS) {
        const char *at = row.start;
        const uint32_t tile = character_lower(text_next_character(&row));
        if (tile == ELLIPSIS) {
            memset(tiles + count, '.', 3);
            count += 3;
            continue;
        }
        const bool known = tile < 0x80 && strchr("#%.>v<^", (int)tile);
        tiles[count++] = (char)(known ? tile : '.');
        if (!known && reader) {
            const Span shown =
                character_is_space(tile) ? span_of(" ") : span_between(at, row.start);
            reader_error(reader, span_between(at, row.start),
                         "'%.*s' is no tile: write # for a wall, %% for one that breaks, . for "
                         "floor, or ^ > v < for a turret (a map has no comments)",
                         SPAN_ARGS(shown));
            reader->field_broken = true;
            reader = NULL;
        }
    }
    return count;
}

// This reads to the map's end, and returns whether its size is one that can be built.
static bool measure_map(LevelReader *reader, int32_t *cols, int32_t *rows) {
    const TextLine opening = reader->line;
    char tiles[LIMIT_TILES_ACROSS + 3];
    Span row = {0};
    while (reader_can_continue(reader) && next_row(reader, &row)) {
        *cols = int_max(*cols, row_tiles(row, tiles, reader));
        if (++*rows > LIMIT_TILES_ACROSS || *cols > LIMIT_TILES_ACROSS) {
            refuse_extent(reader, row);
            reader->stopped = true;
        }
    }
    if (!reader_can_continue(reader)) {
        return false;
    }
    if (!row.length) {
        problems_error(reader->problems, &opening, reader->keyword,
                       "this map is never closed: add a line 'end' after its last row");
    } else if (!*rows) {
        reader_error(reader, row, "this map has no rows: draw some, or write 'size COLS ROWS'");
    } else if (text_before_comment(reader->rest).length) {
        const Span extra = text_before_comment(reader->rest);
        reader_error(reader, extra, "unexpected '%.*s': write 'end', and start a comment with #",
                     SPAN_ARGS(extra));
    }
    return *rows > 0;
}

static void fill_map(LevelReader *reader) {
    TileMap *map = reader_map(reader);
    char tiles[LIMIT_TILES_ACROSS + 3];
    bool warned = reader->field_broken;
    Span text;
    for (int32_t row = 0; next_row(reader, &text); row++) {
        const int32_t count = row_tiles(text, tiles, NULL);
        for (int32_t col = 0; col < count; col++) {
            map->walls[row * map->cols + col] = tiles[col] == '#'   ? WALL_FIXED
                                                : tiles[col] == '%' ? WALL_BREAKABLE
                                                                    : WALL_NONE;
        }
        if (count < map->cols && !warned) {
            reader_warning(reader, (Span){span_end(text), 0},
                           "this row has %d tiles and the longest has %d, so floor fills the rest: "
                           "make all rows as long",
                           count, map->cols);
            warned = true;
        }
    }
}

void read_map(LevelReader *reader) {
    const TextLine opening = reader->line;
    int32_t cols = 0;
    int32_t rows = 0;
    reader_expect_end(reader);
    const bool first = reader_claim(reader, &reader->map_rows_line);
    if (!measure_map(reader, &cols, &rows)) {
        reader->field_broken = true;
    } else if (first) {
        reader->line = opening;
        check_agreement(reader, cols, rows);
        set_field(reader, cols, rows);
        fill_map(reader);
    }
}

void read_map_turrets(LevelReader *reader) {
    char tiles[LIMIT_TILES_ACROSS + 3];
    Span text;
    for (int32_t row = 0; next_row(reader, &text); row++) {
        const int32_t count = row_tiles(text, tiles, NULL);
        reader->keyword = text;
        for (int32_t col = 0; col < count && reader_can_continue(reader); col++) {
            const char *arrow = strchr(ARROWS, tiles[col]);
            const int32_t kind = arrow ? reader_turret_kind(reader) : NONE;
            if (kind != NONE) {
                const Entrance entrance = {.kind = kind,
                                           .at = tile_centre(col, row),
                                           .facing = 90 * (float)(arrow - ARROWS),
                                           .path = NONE,
                                           .tag = NONE,
                                           .line = reader->line.number};
                reader_add_placement(reader, (Placement){entrance, NONE});
            }
        }
    }
}

// An arena with no map is an open field.
void finish_field(LevelReader *reader) {
    Level *level = reader->level;
    reader->arena = 0;
    if (!reader_map(reader)->walls) {
        set_field(reader, DEFAULT_COLS, DEFAULT_ROWS);
        level->map_line = 0;
    }
    if (!level->map_line && !reader->field_broken) {
        problems_warn_file(
            reader->problems, reader->report.file,
            "the level has no size, so it is %d x %d tiles: add 'size COLS ROWS' or a map",
            DEFAULT_COLS, DEFAULT_ROWS);
    }
    level->map = level->arenas[0].map;
    for (reader->arena = level->arena_count - 1; reader->arena > 0; reader->arena--) {
        const TileMap *map = reader_map(reader);
        if (map->cols != level->map.cols || map->rows != level->map.rows) {
            set_field(reader, level->map.cols, level->map.rows);
        }
    }
}

// A door's tiles are its own, so a `%` under one is no breakable wall.
static void list_breakables(LevelReader *reader, int32_t arena) {
    Level *level = reader->level;
    const int32_t tiles = level->map.cols * level->map.rows;
    TileMap map = level->arenas[arena].map;
    map.walls = memory_copy(map.walls, (size_t)tiles);
    if (tiles <= LIMIT_CHANGING_TILES) {
        doors_paint(level, (const bool[LIMIT_DOORS]){false}, &map);
    }
    for (int32_t i = 0; i < tiles && level->breakable_count <= LIMIT_BREAKABLES; i++) {
        if (map.walls[i] == WALL_BREAKABLE) {
            ARRAY_PUSH(level->breakables, level->breakable_count, reader->capacity.breakables,
                       arena * tiles + i);
        }
    }
    if (level->breakable_count > LIMIT_BREAKABLES) {
        report_at(&reader->report, level->map_line, NULL,
                  "too many %% walls: the limit is 20,000, so make some of them #");
        problems_mark_limit(reader->problems);
    }
    free(map.walls);
}

void define_doors(LevelReader *reader) {
    Level *level = reader->level;
    level->door_count = reader_namespace(reader, FIELD_DOOR)->count;
    level->doors = memory_zeroed((size_t)level->door_count, sizeof *level->doors);
    for (int32_t i = 0; i < level->door_count; i++) {
        const Definition *definition = reader_enter(reader, FIELD_DOOR, i);
        Door *door = &level->doors[i];
        door->name = reader_add_text(reader, definition->name);
        door->line = reader->line.number;
        if (!reader_record(reader, &DOOR_FIELDS, door, NULL) ||
            !reader_check_tiles(reader, door->tile, &door->size)) {
            door->size = vec(0, 0);
        }
    }
    for (int32_t i = 0; i < level->arena_count && level->breakable_count <= LIMIT_BREAKABLES; i++) {
        list_breakables(reader, i);
    }
}
