// These battles are kept at full strength from tick to tick.
#include "bench/scene.h"
#include "core/memory.h"
#include "sim/query.h"

#include <stdlib.h>

enum {
    WALL_PERCENT = 5,
    PATHS = 256,
    PATH_POINTS = 8,
    CLUMP_RADIUS = 48,
    MAZE_CELL = 3,
    FULL_TILES = 128,
    FULL_ACTORS = 10000,
    SMALL_TILES = 40, // This gives a tenth of the area.
    SMALL_ACTORS = FULL_ACTORS * SMALL_TILES * SMALL_TILES / (FULL_TILES * FULL_TILES) + 1,
    WARM_TICKS = 120,
    ROUNDS = 5
};

typedef enum {
    LAYOUT_OPEN,    // Flyers are all over a field with 5% walls.
    LAYOUT_CLUMP,   // The same flyers are within CLUMP_RADIUS of one point.
    LAYOUT_HIDDEN,  // A wall down the middle parts the flyers from the missiles.
    LAYOUT_TURRETS, // Turrets take the place of the flyers.
    LAYOUT_MAZE,    // Tanks drive in a maze.
} BattleLayout;

typedef struct {
    BattleLayout layout;
    int32_t tiles;  // The field has so many across and down.
    int32_t actors; // There are a fifth as many homing missiles, and three times as many bullets.
} BattlePlan;

// In this binary-tree maze, each cell of 2 x 2 floor tiles opens either right or down.
static bool maze_wall(int32_t tiles, int32_t col, int32_t row) {
    const bool right_side = col % MAZE_CELL == MAZE_CELL - 1;
    const bool bottom_side = row % MAZE_CELL == MAZE_CELL - 1;
    const int32_t cell = row / MAZE_CELL * tiles + col / MAZE_CELL;
    Random random = random_stream(3, (uint64_t)cell);
    const bool opens_right =
        row + MAZE_CELL >= tiles || (col + MAZE_CELL < tiles && random_below(&random, 2));
    return (right_side && bottom_side) || (right_side && !opens_right) ||
           (bottom_side && opens_right);
}

static TileMap write_map(const BattlePlan *plan, Random *random, Buffer *text) {
    const int32_t tiles = plan->tiles;
    const TileMap map = {tiles, tiles, memory_zeroed((size_t)tiles * (size_t)tiles, 1), 0};
    buffer_append_text(text, "map\n");
    for (int32_t row = 0; row < tiles; row++) {
        for (int32_t col = 0; col < tiles; col++) {
            bool wall = random_below(random, 100) < WALL_PERCENT;
            if (plan->layout == LAYOUT_MAZE) {
                wall = maze_wall(tiles, col, row);
            } else if (abs(col - tiles / 2) <= 2 && plan->layout == LAYOUT_CLUMP &&
                       abs(row - tiles / 2) <= 2) {
                wall = false;
            } else if (plan->layout == LAYOUT_HIDDEN && col == tiles / 2) {
                wall = true;
            }
            wall &= col + row > 0;
            map.walls[row * tiles + col] = wall;
            buffer_append_byte(text, wall ? '#' : '.');
        }
        buffer_append_byte(text, '\n');
    }
    buffer_append_text(text, "end\n");
    return map;
}

static Vec point_in(Random *random, Vec corner, Vec size) {
    const float x = random_range(random, corner.x, corner.x + size.x);
    return vec(x, random_range(random, corner.y, corner.y + size.y));
}

static Vec floor_in(const TileMap *map, Random *random, Vec size) {
    for (;;) {
        const Vec point = point_in(random, vec(0, 0), size);
        if (!tile_is_solid(map, tile_of(point.x), tile_of(point.y))) {
            return point;
        }
    }
}

static void write_flyer_point(const BattlePlan *plan, const TileMap *map, Random *random,
                              Buffer *text) {
    const Vec size = field_size(map);
    Vec point = point_in(random, vec(0, 0), size);
    if (plan->layout == LAYOUT_CLUMP) {
        point = point_in(random, vec(size.x / 2 - CLUMP_RADIUS, size.y / 2 - CLUMP_RADIUS),
                         vec(2 * CLUMP_RADIUS, 2 * CLUMP_RADIUS));
    } else if (plan->layout == LAYOUT_HIDDEN) {
        point = point_in(random, vec(size.x / 2 + 2 * TILE_SIZE, 0),
                         vec(size.x / 2 - 2 * TILE_SIZE, size.y));
    }
    buffer_printf(text, "%d,%d ", (int)point.x, (int)point.y);
}

static void write_flyers(const BattlePlan *plan, const TileMap *map, Random *random, Buffer *text) {
    for (int32_t path = 0; path < PATHS; path++) {
        buffer_printf(text, "\npath p%d ", path);
        for (int32_t point = 0; point < PATH_POINTS; point++) {
            write_flyer_point(plan, map, random, text);
        }
    }
    for (int32_t i = 0; i < plan->actors; i++) {
        buffer_printf(text, "\nplace drone end=circuit path=p%d at=", i % PATHS);
        write_flyer_point(plan, map, random, text);
    }
}

static void write_ground_actors(const BattlePlan *plan, const TileMap *map, Random *random,
                                Buffer *text) {
    for (int32_t i = 0; i < plan->actors; i++) {
        const Vec point = floor_in(map, random, field_size(map));
        const Vec centre = tile_centre(tile_of(point.x), tile_of(point.y));
        buffer_printf(text, "place %s at=%d,%d facing=%d\n",
                      plan->layout == LAYOUT_MAZE ? "tank" : "turret", (int)centre.x, (int)centre.y,
                      random_below(random, 360));
    }
}

static Buffer write_battle(const BattlePlan *plan) {
    Random random = random_stream(1, 0);
    Buffer text = {0};
    buffer_append_text(
        &text, "goal none\nplayer 16,16\nset player.health 1000000\nset drone.health 1000000\n"
               "set turret.health 1000000\nset tank.health 1000000\n");
    const TileMap map = write_map(plan, &random, &text);
    if (plan->layout == LAYOUT_TURRETS || plan->layout == LAYOUT_MAZE) {
        write_ground_actors(plan, &map, &random, &text);
    } else {
        write_flyers(plan, &map, &random, &text);
    }
    free(map.walls);
    return text;
}

static void top_up(Sim *sim, const char *weapon_name, int32_t wanted, Vec area) {
    const int32_t weapon = level_find_weapon(sim->level, weapon_name);
    Random random = random_stream((uint64_t)sim->world.tick, (uint64_t)weapon);
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        wanted -= sim->shots[i].weapon == weapon;
    }
    for (; wanted > 0; wanted--) {
        const Actor shooter = {.position = floor_in(&sim->map, &random, area),
                               .team = TEAM_PLAYER,
                               .pass.inside = NONE};
        const float angle = random_range(&random, 0, 360);
        // Missiles of mixed ages think on different ticks, as they do in play.
        sim_stage_shot(sim, &shooter, weapon, angle, random_below(&random, 6));
    }
}

// Fires new shots, at places that depend only on the tick, in place of those that have ended.
static void refill(Sim *sim, const void *context) {
    const BattlePlan *plan = context;
    const Vec size = field_size(&sim->map);
    top_up(sim, "gun", plan->actors * 3, size);
    top_up(sim, "homing", plan->actors / 5,
           plan->layout == LAYOUT_HIDDEN ? vec(size.x / 2, size.y) : size);
}

// Returns false if it added an error.
static bool measure(BattlePlan plan, bool quick, SceneTiming *timing, Problems *problems) {
    const size_t errors = problems->errors;
    Buffer text = write_battle(&plan);
    BenchScene scene;
    if (scene_open(&scene, text.bytes, problems)) {
        scene.refill = refill;
        scene.context = &plan;
        *timing = scene_time(&scene, WARM_TICKS, quick ? 1 : ROUNDS);
        // Six ticks let every missile think.
        const int32_t ticks = plan.actors < FULL_ACTORS ? (quick ? 6 : 60) : (quick ? 1 : 6);
        timing->plain = scene_check_plain(&scene, ticks, problems);
    }
    scene_close(&scene);
    buffer_free(&text);
    return problems->errors == errors;
}

static const struct {
    const char *what;
    BattlePlan plan;
} HARD_BATTLES[] = {
    {"10,000 flyers in one clump", {LAYOUT_CLUMP, FULL_TILES, FULL_ACTORS}},
    {"10,000 flyers behind a wall", {LAYOUT_HIDDEN, FULL_TILES, FULL_ACTORS}},
    {"1,000 turrets", {LAYOUT_TURRETS, FULL_TILES, 1000}},
    {"500 tanks in a maze", {LAYOUT_MAZE, FULL_TILES, 500}},
};

void bench_battles(bool quick, Problems *problems) {
    SceneTiming full = {0}, sparse = {0}, small = {0}, hard = {0};
    if (!measure((BattlePlan){LAYOUT_OPEN, FULL_TILES, FULL_ACTORS}, quick, &full, problems) ||
        !measure((BattlePlan){LAYOUT_OPEN, FULL_TILES, FULL_ACTORS / 10}, quick, &sparse,
                 problems) ||
        !measure((BattlePlan){LAYOUT_OPEN, SMALL_TILES, SMALL_ACTORS}, quick, &small, problems)) {
        return;
    }
    report_speedup("a tick of 42,000 things", "ms", full.mean, full.plain, "the plain method", 200);
    report_speedup("a tick of 4,200 things", "ms", sparse.mean, sparse.plain, "the plain method",
                   30);
    report_cost("10.2 times the battle, same density", "ms", full.mean, small.mean,
                "the small battle", 12);
    report_cost("the worst tick of 42,000 things", "ms", full.worst, full.mean, "the mean tick", 3);
    for (size_t i = 0; i < COUNT_OF(HARD_BATTLES); i++) {
        const BattlePlan plan = HARD_BATTLES[i].plan;
        SceneTiming open = full;
        if ((plan.actors != FULL_ACTORS &&
             !measure((BattlePlan){LAYOUT_OPEN, FULL_TILES, plan.actors}, quick, &open,
                      problems)) ||
            !measure(plan, quick, &hard, problems)) {
            return;
        }
        report_cost(HARD_BATTLES[i].what, "ms", hard.mean, open.mean, "as many flyers in the open",
                    4);
    }
}
