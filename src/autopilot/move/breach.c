#include "autopilot/move/breach.h"

#include "autopilot/foes.h"
#include "core/memory.h"

#include <stdlib.h>

enum {
    TILES_A_WORK = 8, // So many cost as much to search as one cell of a mesh.
    STANDOFF_TILES = 5
};

typedef struct {
    int32_t cost;   // It is in tiles of driving, and 0 before the tile is found.
    int32_t before; // It is reached from this tile.
    int32_t next;   // This follows it in its queue, or is NONE.
} TileStep;

typedef struct {
    int32_t head, tail;
} TileQueue;

// Chooses the gun or, with none, a missile.
static const Weapon *breaker(const Agent *agent) {
    return agent_weapon_for(agent, &(Kind){0});
}

static Vec centre_of(const TileMap *map, int32_t tile) {
    return tile_centre(tile % map->cols, tile / map->cols);
}

static int32_t tile_under(const TileMap *map, Vec at) {
    return int_clamp(tile_of(at.y), 0, map->rows - 1) * map->cols +
           int_clamp(tile_of(at.x), 0, map->cols - 1);
}

// There are only two costs, so a queue for each keeps the tiles in order with no heap.
static int32_t spread(const TileMap *map, TileStep *steps, int32_t start, int32_t goal,
                      int32_t wall_cost) {
    static const int32_t sides[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    TileQueue queues[2] = {{start, start}, {NONE, NONE}};
    steps[start] = (TileStep){1, NONE, NONE};
    int32_t searched = 0;
    for (; !steps[goal].cost && (queues[0].head != NONE || queues[1].head != NONE); searched++) {
        TileQueue *from = &queues[queues[0].head == NONE ||
                                  (queues[1].head != NONE &&
                                   steps[queues[1].head].cost < steps[queues[0].head].cost)];
        const int32_t tile = from->head;
        from->head = steps[tile].next;
        for (int32_t side = 0; side < 4; side++) {
            const int32_t col = tile % map->cols + sides[side][0];
            const int32_t row = tile / map->cols + sides[side][1];
            const int32_t next = row * map->cols + col;
            if (!field_contains(map, tile_centre(col, row)) || steps[next].cost ||
                (map->walls[next] && map->walls[next] != WALL_BREAKABLE && next != goal)) {
                continue;
            }
            const bool breaks = map->walls[next] == WALL_BREAKABLE;
            TileQueue *to = &queues[breaks];
            steps[next] = (TileStep){steps[tile].cost + (breaks ? wall_cost : 1), tile, NONE};
            *(to->head == NONE ? &to->head : &steps[to->tail].next) = next;
            to->tail = next;
        }
    }
    return searched;
}

static bool can_hit(const Agent *agent, const Weapon *weapon, Vec from, Vec wall) {
    const WallHit hit = walls_trace(agent->map, from, wall);
    const Vec face = vec_lerp(from, wall, hit.fraction);
    const int32_t tile = tile_under(agent->map, vec_step(face, hit.normal, -1));
    return hit.hit && agent->map->walls[tile] == WALL_BREAKABLE &&
           vec_distance(face, wall) < TILE_SIZE &&
           vec_distance(from, wall) < weapon_range(weapon) && line_is_open(agent, from, face, 2);
}

bool breach_find(Travel *travel, const Agent *agent, Vec goal, Vec *mark, Vec *stand) {
    const TileMap *map = agent->map;
    const Weapon *weapon = agent->sim->level->breakable_count > 0 ? breaker(agent) : NULL;
    if (!weapon) {
        return false;
    }
    const float shots = (float)agent->tuning->wall_strength / (float)weapon->damage;
    const float tiles = shots * (float)weapon->reload * agent->stride / TILE_SIZE;
    TileStep *steps = memory_zeroed((size_t)map->cols * (size_t)map->rows, sizeof *steps);
    const int32_t end = tile_under(map, goal);
    travel->work +=
        spread(map, steps, tile_under(map, agent->at), end, 4 + (int32_t)float_min(tiles, 1000)) /
        TILES_A_WORK;
    int32_t wall = NONE;
    for (int32_t tile = end; steps[end].cost && tile != NONE; tile = steps[tile].before) {
        wall = map->walls[tile] == WALL_BREAKABLE ? tile : wall;
    }
    if (wall != NONE) {
        // It stands back along its way for as far as the wall stays in line, clear of any blast.
        *mark = centre_of(map, wall);
        *stand = agent->at;
        int32_t tile = steps[wall].before;
        for (int32_t back = 0; back < STANDOFF_TILES && tile != NONE &&
                               can_hit(agent, weapon, centre_of(map, tile), *mark);
             back++) {
            *stand = centre_of(map, tile);
            tile = steps[tile].before;
        }
    }
    free(steps);
    return wall != NONE;
}

bool breach_work(Hand *hand, const Agent *agent, Vec wall, Controls *controls) {
    const Weapon *weapon = breaker(agent);
    if (!weapon || !can_hit(agent, weapon, agent->at, wall)) {
        return false;
    }
    if (hand_point(hand, agent, angle_to(agent->at, wall), controls) < 3) {
        controls->buttons |= weapon == agent->gun ? BUTTON_FIRE : BUTTON_MISSILE;
    }
    return true;
}
