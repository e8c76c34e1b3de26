// Doors move and shots break walls, and these keep Sim.map true to that state.
#include "sim/space/body_index.h"

#include "core/hash.h"
#include "core/memory.h"

#include <string.h>

static size_t tile_count(const TileMap *map) {
    return (size_t)map->cols * (size_t)map->rows;
}

static int32_t tile_of_wall(const Sim *sim, int32_t wall) {
    return sim->level->breakables[wall] % (int32_t)tile_count(&sim->map);
}

// One round would leave tiles in a row alike enough to cancel each other in the version.
static uint64_t tile_hash(int32_t tile, uint8_t wall) {
    return hash_u64(hash_u64(hash_u64(HASH_START, (uint64_t)tile), wall), 0);
}

static void set_tile(Sim *sim, int32_t tile, uint8_t wall) {
    TileMap *map = &sim->map;
    map->version ^= tile_hash(tile, map->walls[tile]) ^ tile_hash(tile, wall);
    map->walls[tile] = wall;
    sight_index_set_wall(sim->bodies->sight, tile % map->cols, tile / map->cols, wall != WALL_NONE);
}

void terrain_repaint(Sim *sim) {
    const Level *level = sim->level;
    if (!level_walls_change(level)) {
        return;
    }
    TileMap wanted = level->map;
    wanted.walls = memcpy(sim->map_scratch, sim_arena(sim)->map.walls, tile_count(&wanted));
    for (int32_t i = 0; i < level->breakable_count; i++) {
        if (sim->wall_damage[i] == WALL_BROKEN) {
            wanted.walls[tile_of_wall(sim, i)] = WALL_NONE;
        }
    }
    doors_paint(level, sim->doors_open, &wanted);
    for (int32_t tile = 0; tile < wanted.cols * wanted.rows; tile++) {
        if (sim->map.walls[tile] != wanted.walls[tile]) {
            set_tile(sim, tile, wanted.walls[tile]);
        }
    }
}

// Returns the index in Level.breakables of the first that is not before a tile of this arena.
static int32_t breakables_from(const Sim *sim, int32_t tile) {
    const int32_t listed = sim->world.arena * (int32_t)tile_count(&sim->map) + tile;
    int32_t low = 0;
    for (int32_t high = sim->level->breakable_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (sim->level->breakables[middle] < listed) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Returns the index in Level.breakables of a wall that still stands there, or NONE.
static int32_t breakable_at(const Sim *sim, int32_t col, int32_t row) {
    const int32_t tile = row * sim->map.cols + col;
    if (!field_contains(&sim->map, tile_centre(col, row)) ||
        sim->map.walls[tile] != WALL_BREAKABLE) {
        return NONE;
    }
    return breakables_from(sim, tile);
}

float sim_wall_wear(const Sim *sim, int32_t col, int32_t row) {
    const int32_t wall = breakable_at(sim, col, row);
    return wall == NONE
               ? 0
               : float_min((float)sim->wall_damage[wall] / (float)sim->rules.tuning.wall_strength,
                           1);
}

// Returns the breakable wall that a line meets first, or NONE.
static int32_t breakable_along(const Sim *sim, Vec from, Vec to) {
    const WallHit hit = walls_trace(&sim->map, from, to);
    const Vec inside = vec_step(vec_lerp(from, to, hit.fraction), hit.normal, -0.5f);
    return hit.hit ? breakable_at(sim, tile_of(inside.x), tile_of(inside.y)) : NONE;
}

static Vec centre_of(const Sim *sim, int32_t wall) {
    const int32_t tile = tile_of_wall(sim, wall);
    return tile_centre(tile % sim->map.cols, tile / sim->map.cols);
}

// A broken wall stays on the map until clear_if_broken().
static void wear(Sim *sim, int32_t wall, int32_t amount) {
    if (amount > 0) {
        const int32_t left =
            int_max(sim->rules.tuning.wall_strength - sim->wall_damage[wall] - amount, 0);
        sim->wall_damage[wall] = left > 0 ? sim->wall_damage[wall] + amount : WALL_BROKEN;
        sim_emit(sim, (Event){EVENT_WALL, .amount = left, .at = centre_of(sim, wall)});
    }
}

static void clear_if_broken(Sim *sim, int32_t wall) {
    if (wall != NONE && sim->wall_damage[wall] == WALL_BROKEN) {
        set_tile(sim, tile_of_wall(sim, wall), WALL_NONE);
    }
}

void terrain_hit(Sim *sim, const Shot *shot, const Weapon *weapon) {
    if (sim->level->breakable_count == 0) {
        return;
    }
    const Vec ahead = vec_step(shot->position, shot->direction, weapon->radius + TILE_SIZE);
    const int32_t wall = breakable_along(sim, shot->position, ahead);
    if (wall != NONE) {
        wear(sim, wall, weapon->damage);
        clear_if_broken(sim, wall);
    }
}

// A wall faces the blast if the middle of one of its sides can be seen from there.
static void blast_wall(Sim *sim, int32_t wall, Vec centre, const Weapon *weapon) {
    static const Vec sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Vec middle = centre_of(sim, wall);
    float nearest = weapon->splash_radius;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Vec side = vec_step(middle, sides[i], TILE_SIZE / 2.0f + 0.5f);
        // The wall's own tile hides a side that is turned well away.
        const bool turned_away = vec_dot(vec_sub(centre, side), sides[i]) <
                                 -1 - fabsf(vec_cross(vec_sub(centre, side), sides[i])) / 16;
        if (!turned_away && vec_distance(centre, side) < nearest &&
            walls_visible(&sim->map, centre, side)) {
            nearest = vec_distance(centre, side);
        }
    }
    const float left = weapon->splash_radius - nearest;
    wear(sim, wall, (int32_t)((float)weapon->splash * left / weapon->splash_radius));
}

// The walls fall only once all are hit, so that each shields those behind it whatever the order.
void terrain_blast(Sim *sim, Vec centre, const Weapon *weapon) {
    const float reach = weapon->splash_radius;
    const int32_t cols = sim->map.cols;
    const int32_t left = tile_of(centre.x - reach);
    const int32_t right = tile_of(centre.x + reach);
    const int32_t first = breakables_from(sim, int_max(tile_of(centre.y - reach), 0) * cols);
    const int32_t end =
        breakables_from(sim, int_min(tile_of(centre.y + reach) + 1, sim->map.rows) * cols);
    for (int round = 0; round < 2; round++) {
        for (int32_t wall = first; wall < end; wall++) {
            const int32_t tile = tile_of_wall(sim, wall);
            if (sim->map.walls[tile] != WALL_BREAKABLE || tile % cols < left ||
                tile % cols > right) {
                continue;
            }
            if (round == 0) {
                blast_wall(sim, wall, centre, weapon);
            } else {
                clear_if_broken(sim, wall);
            }
        }
    }
}
