#include "core/memory.h"
#include "core/random.h"
#include "sim/space/body_index.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    COLS = 70,
    ROWS = 30,
    BODIES = 150,
    SEARCHES = 1500
};

static uint8_t walls[COLS * ROWS];
static const TileMap MAP = {COLS, ROWS, walls, 0};

static void scatter_walls(Random *random, int32_t percent) {
    for (int32_t i = 0; i < COLS * ROWS; i++) {
        walls[i] = random_below(random, 100) < percent;
    }
}

// Half of them lie on tiles' edges and centres, where lines run exactly through corners.
static float awkward_coordinate(Random *random, int32_t tiles) {
    return random_below(random, 2) ? random_range(random, 0, (float)(tiles * TILE_SIZE))
                                   : (float)(random_below(random, 2 * tiles + 1) * TILE_SIZE) / 2;
}

static Vec awkward_point(Random *random) {
    const float x = awkward_coordinate(random, COLS);
    return vec(x, awkward_coordinate(random, ROWS));
}

// Staircases of walls meet only at their corners, and close off parts of the field.
static void add_long_walls(Random *random) {
    const int32_t start = random_below(random, COLS - ROWS);
    for (int32_t row = 0; row < ROWS; row++) {
        walls[row * COLS + start + row] = 1;
        walls[row * COLS + 60] = row != 9;
    }
}

static Vec point_near(Random *random, Vec centre, float scatter) {
    const Vec size = field_size(&MAP);
    const float x = centre.x + random_range(random, -scatter, scatter);
    const float y = centre.y + random_range(random, -scatter, scatter);
    return vec(float_clamp(x, 0, size.x), float_clamp(y, 0, size.y));
}

// Searches start near a few places, so that the index learns them, down to its smallest squares.
TEST_LOOP(skipping_shadows_finds_the_same_foe_as_trying_all, 24) {
    Random random = random_stream(4, (uint64_t)_i);
    scatter_walls(&random, _i / 2 * 2);
    add_long_walls(&random);
    Body bodies[BODIES];
    const int32_t count = _i % 2 ? BODIES : 8;
    const Vec pile = awkward_point(&random);
    for (int32_t i = 0; i < count; i++) {
        const Vec at = i < 40 ? awkward_point(&random) : point_near(&random, pile, _i % 3 * 9);
        bodies[i] = (Body){.position = at, .team = i % 3, .flags = i % 7 ? BODY_LIVING : 0};
    }
    Vec haunts[12];
    for (size_t i = 0; i < COUNT_OF(haunts); i++) {
        haunts[i] = i < 4 ? bodies[i + 1].position : awkward_point(&random);
    }
    SightIndex *index = sight_index_create(&MAP);
    int64_t tests = 0;
    BodyTree *tree = body_tree_create(&tests);
    body_tree_reset(tree, bodies, count);
    sight_index_reset(index, bodies, count, tree);
    int32_t found = 0;
    int32_t remembered = 0;
    int32_t wrong = 0;
    for (int32_t i = 0; i < SEARCHES; i++) {
        const float range = i % 5 < 3 ? 900 : (float)(i % 5 % 3 * 1900 + 100);
        const Vec from =
            i % 4 ? point_near(&random, haunts[i / 4 % 12], i % 3 * 6) : awkward_point(&random);
        FoeSearch fast = {&MAP, bodies, from, i % 5, {NONE, range * range}, 0};
        FoeSearch plain = fast;
        FoeSearch cached = fast;
        sight_search(index, &fast);
        for (int32_t body = 0; body < count; body++) {
            sight_try(&plain, body);
        }
        wrong += fast.best.index != plain.best.index;
        found += plain.best.index != NONE;
        if (walls_visible(&MAP, from, from)) {
            sight_note_miss(index, &cached);
            const bool settled = sight_search_cached(index, &cached);
            wrong += settled && cached.best.index != plain.best.index;
            remembered += settled;
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(found, 3);
    ck_assert_int_gt(remembered, 20);
    free(tree);
    sight_index_free(index);
}
END_TEST

static float leaves_at(float start, float delta, int32_t tile) {
    return delta == 0 ? 2 : ((float)((tile + (delta >= 0)) * TILE_SIZE) - start) / delta;
}

static int32_t first_tile(float start, float delta, int32_t tiles) {
    const int32_t tile = tile_of(start);
    return int_clamp(tile - (delta < 0 && start == (float)(tile * TILE_SIZE)), 0, tiles - 1);
}

// This is the rule with no short cuts. It returns the fraction of the line that is clear.
static float walk_every_tile(Vec from, Vec to) {
    const Vec delta = vec_sub(to, from);
    int32_t col = first_tile(from.x, delta.x, COLS);
    int32_t row = first_tile(from.y, delta.y, ROWS);
    float fraction = 0;
    while (!tile_is_solid(&MAP, col, row)) {
        const float across = leaves_at(from.x, delta.x, col);
        const float down = leaves_at(from.y, delta.y, row);
        const int32_t next_col = col + (across <= down ? (delta.x < 0 ? -1 : 1) : 0);
        const int32_t next_row = row + (down <= across ? (delta.y < 0 ? -1 : 1) : 0);
        fraction = float_min(float_min(across, down), 1);
        if (fraction == 1 ||
            (tile_is_solid(&MAP, next_col, row) && tile_is_solid(&MAP, col, next_row))) {
            break;
        }
        col = next_col;
        row = next_row;
    }
    return fraction;
}

TEST_LOOP(short_cuts_never_change_where_a_trace_stops, 4) {
    Random random = random_stream(6, (uint64_t)_i);
    scatter_walls(&random, _i * _i);
    int32_t wrong = 0;
    for (int32_t i = 0; i < 30000; i++) {
        const Vec from = awkward_point(&random);
        const Vec to = vec_lerp(from, awkward_point(&random), i % 3 ? (float)(i % 3) : 0.0625f);
        const WallHit hit = walls_trace(&MAP, from, to);
        wrong += hit.fraction != walk_every_tile(from, to) || hit.hit != (hit.fraction < 1) ||
                 hit.hit == walls_visible(&MAP, from, to);
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

TEST(a_trace_stops_where_small_steps_first_meet_a_wall) {
    Random random = random_stream(5, 0);
    scatter_walls(&random, 10);
    int32_t hits = 0;
    for (int32_t i = 0; i < 2000; i++) {
        const Vec from = awkward_point(&random);
        const float x = random_range(&random, -90, 90);
        const Vec to = vec_add(from, vec(x, random_range(&random, -90, 90)));
        const WallHit hit = walls_trace(&MAP, from, to);
        bool clear = true;
        for (int32_t step = 1; step < 400 && hit.fraction > 0.01f; step++) {
            const Vec point = vec_lerp(from, to, hit.fraction * (float)step / 400);
            clear &= !tile_is_solid(&MAP, tile_of(point.x), tile_of(point.y));
        }
        ck_assert(clear);
        if (hit.hit) {
            ck_assert(!walls_fit(&MAP, vec_lerp(from, to, hit.fraction), 0.05f));
            hits++;
        }
    }
    ck_assert(hits > 300 && hits < 1700);
}
END_TEST

TEST(two_walls_that_meet_at_a_corner_close_the_way_and_one_does_not) {
    uint8_t corner[] = {0, 1, 0, 0};
    const TileMap map = {2, 2, corner, 0};
    ck_assert(walls_visible(&map, vec(16, 16), vec(48, 48)));
    corner[2] = 1;
    ck_assert(!walls_visible(&map, vec(16, 16), vec(48, 48)));
}
END_TEST
