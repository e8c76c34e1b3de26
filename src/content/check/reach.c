#include "content/check/reach.h"

#include "core/clip.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_SEARCH = 16, // A circle with a radius of more tiles is taken to touch.
    MOST_SAMPLES = 64,  // A line is tried at this many points at most.
};

static int32_t tile_index(const TileMap *map, Vec point) {
    return int_clamp(tile_of(point.y), 0, map->rows - 1) * map->cols +
           int_clamp(tile_of(point.x), 0, map->cols - 1);
}

static void flood(Reach *reach, Vec from) {
    static const int32_t steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const TileMap *map = &reach->map;
    int32_t *open = memory_zeroed((size_t)map->cols * (size_t)map->rows, sizeof *open);
    int32_t count = 1;
    open[0] = tile_index(map, from);
    reach->reached[open[0]] = true;
    while (count) {
        const int32_t tile = open[--count];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const int32_t col = tile % map->cols + steps[i][0];
            const int32_t row = tile / map->cols + steps[i][1];
            if (!tile_is_solid(map, col, row) && !reach->reached[row * map->cols + col]) {
                reach->reached[row * map->cols + col] = true;
                open[count++] = row * map->cols + col;
            }
        }
    }
    free(open);
}

static void flood_from_start(Reach *reach, const Level *level, const bool *opens) {
    const TileMap *map = &reach->map;
    for (int32_t i = 0; i < map->cols * map->rows; i++) {
        map->walls[i] = level->map.walls[i] == WALL_FIXED;
    }
    doors_paint(level, opens, map);
    flood(reach, level->start);
    for (int colour = 0; colour < PORTAL_COUNT; colour++) {
        const Portal *exit = &level->portals[colour];
        const Portal *entry = &level->portals[1 - colour];
        const bool can_enter = level->rules.kinds[level->player_kind].portals ||
                               (entry->open && reach->reached[tile_index(map, entry->at)]);
        if (exit->open && can_enter) {
            flood(reach, exit->at);
        }
    }
}

typedef enum {
    TAG_UNUSED,
    TAG_CAN_DIE,
    TAG_LIVES_ON,
} TagFate;

static void note_fate(uint8_t *fates, int32_t tag, bool can_die) {
    if (tag != NONE && fates[tag] != TAG_LIVES_ON) {
        fates[tag] = can_die ? TAG_CAN_DIE : TAG_LIVES_ON;
    }
}

static bool can_end(const Reach *reach, const Level *level, const Entrance *entrance) {
    return level->rules.kinds[entrance->kind].role == ROLE_DRONE ||
           reach_touches(reach, entrance->at, 0);
}

static bool can_trigger(const Level *level, const Condition *when, const uint8_t *fates) {
    return when->type == WHEN_DEAD ? fates[when->tag] == TAG_CAN_DIE
                                   : level->goal != GOAL_SURVIVE || when->time <= level->survive;
}

// This returns whether it found a wave that was not known to begin.
static bool find_waves(Reach *reach, const Level *level) {
    uint8_t *fates = memory_zeroed((size_t)level->tag_count, 1);
    for (int32_t i = 0; i < level->placement_count; i++) {
        const Entrance *entrance = &level->placements[i].entrance;
        note_fate(fates, entrance->tag, can_end(reach, level, entrance));
    }
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const bool ends = reach->begins[spawn->wave] && can_end(reach, level, &spawn->entrance);
        note_fate(fates, spawn->entrance.tag, ends);
        note_fate(fates, level->waves[spawn->wave].tag, ends);
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        note_fate(fates, level->waves[i].tag, reach->begins[i]);
    }
    bool found = false;
    bool queue_moves = true;
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        const bool due =
            wave_is_queued(wave) ? queue_moves : can_trigger(level, &wave->when, fates);
        if (due && !reach->begins[i] &&
            (wave->within <= 0 || reach_touches(reach, wave->near, wave->within))) {
            found = reach->begins[i] = true;
        }
        queue_moves &= !wave_is_queued(wave) || reach->begins[i];
    }
    free(fates);
    return found;
}

// This returns whether it found a door that was not known to open.
static bool find_doors(const Reach *reach, const Level *level, bool *opens) {
    bool found = false;
    for (int32_t i = 0; i < level->cue_count; i++) {
        const WaveCue *cue = &level->cues[i];
        if (cue->type == WAVE_CUE_OPEN && !opens[cue->subject] &&
            (cue->wave == NONE || reach->begins[cue->wave])) {
            found = opens[cue->subject] = true;
        }
    }
    return found;
}

// Waves open doors, and doors lead to more waves, so it goes round until nothing is new.
Reach reach_create(const Level *level) {
    const size_t tiles = (size_t)level->map.cols * (size_t)level->map.rows;
    Reach reach = {level->map, memory_zeroed(tiles, 1),
                   memory_zeroed((size_t)level->wave_count, sizeof(bool))};
    reach.map.walls = memory_zeroed(tiles, 1);
    bool *opens = memory_zeroed((size_t)level->door_count, sizeof *opens);
    for (int32_t i = 0; i < level->door_count; i++) {
        opens[i] = level->doors[i].open;
    }
    do {
        memset(reach.reached, 0, tiles);
        flood_from_start(&reach, level, opens);
        while (find_waves(&reach, level)) {
        }
    } while (find_doors(&reach, level, opens));
    free(opens);
    return reach;
}

void reach_free(Reach *reach) {
    free(reach->map.walls);
    free(reach->reached);
    free(reach->begins);
}

bool reach_touches(const Reach *reach, Vec centre, float radius) {
    const TileMap *map = &reach->map;
    if (radius > WIDEST_SEARCH * TILE_SIZE) {
        return true;
    }
    const int32_t last_col = int_min(tile_of(centre.x + radius), map->cols - 1);
    const int32_t last_row = int_min(tile_of(centre.y + radius), map->rows - 1);
    for (int32_t row = int_max(tile_of(centre.y - radius), 0); row <= last_row; row++) {
        for (int32_t col = int_max(tile_of(centre.x - radius), 0); col <= last_col; col++) {
            const Vec between = vec_sub(centre, tile_centre(col, row));
            const Vec gap = vec(float_max(fabsf(between.x) - TILE_SIZE / 2.0f, 0),
                                float_max(fabsf(between.y) - TILE_SIZE / 2.0f, 0));
            if (reach->reached[row * map->cols + col] && vec_length(gap) <= radius) {
                return true;
            }
        }
    }
    return false;
}

bool reach_crosses(const Reach *reach, Vec from, Vec to) {
    LinePart part;
    if (!clip_line(from, to, vec(0, 0), field_size(&reach->map), &part)) {
        return false;
    }
    const float length = vec_distance(from, to) * (part.high - part.low);
    const int32_t samples = int_min(1 + (int32_t)(2 * length / TILE_SIZE), MOST_SAMPLES);
    for (int32_t i = 0; i <= samples; i++) {
        const float along = float_lerp(part.low, part.high, (float)i / (float)samples);
        if (reach_touches(reach, vec_lerp(from, to, along), TILE_SIZE / 2.0f)) {
            return true;
        }
    }
    return false;
}
