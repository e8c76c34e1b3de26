#include "sim/actors/actors.h"
#include "sim/actors/walker_trial.h"
#include "sim/nav/maps.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Unarmed tanks and, if `bots`, every third a bot with a path between two corners.
static Trial *crowd_start(TileMap map, int32_t count, bool bots, int32_t budget) {
    static char lines[32768];
    Random random = random_stream(13, (uint64_t)count);
    int length = 0;
    map.walls[0] = 0; // for the player
    for (int32_t i = 0; i < count; i++) {
        Vec at;
        ck_assert(map_pick(&map, &random, 13, &at));
        length += snprintf(lines + length, sizeof lines - (size_t)length, "place %s at=%d,%d\n",
                           bots && i % 3 == 0 ? "bot path=p" : "tank", (int)at.x, (int)at.y);
    }
    const Vec far = tile_centre(map.cols - 1, map.rows - 1);
    Trial *trial =
        trial_start(&map,
                    "player 16,16\npath p 16,16 %d,%d\nset tank.weapon none\nset bot.weapon none\n"
                    "set route.budget %d\n%s",
                    (int)far.x, (int)far.y, budget, lines);
    free(map.walls);
    return trial;
}

static Trial *maze_start(int32_t size, int32_t count, bool bots, int32_t budget) {
    Random random = random_stream(14, 0);
    return crowd_start(map_maze(&random, size, size), count, bots, budget);
}

TEST(a_search_spans_ticks_within_its_budget) {
    Trial *trial = maze_start(81, 1, true, 20);
    const RouteQueue *queue = &trial->sim->world.route_queue;
    int32_t spanned = 0;
    for (int32_t tick = 0; tick < 600; tick++) {
        const RouteQueue before = *queue;
        trial_run(trial, 1);
        if (before.searching && queue->searching) {
            ck_assert_int_le(queue->work_done - before.work_done, 20 + 4); // a cell is not split
            spanned++;
        }
    }
    ck_assert_int_gt(spanned, 20);
    trial_free(trial);
}
END_TEST

TEST(no_tank_gets_a_second_turn_while_another_waits_for_its_first) {
    enum {
        TANKS = 100
    };
    Trial *trial = maze_start(41, TANKS, false, 400);
    int32_t asked[TANKS] = {0}; // the tick, while it waits
    int32_t answered[TANKS] = {0};
    int32_t longest = 0;
    int32_t jumped = 0;
    for (int32_t tick = 1; tick <= 600; tick++) {
        trial_run(trial, 1);
        for (int32_t i = 0; i < TANKS; i++) {
            const bool waits = trial->sim->walkers[i].request == REQUEST_WAITING;
            asked[i] = !waits ? 0 : asked[i] ? asked[i] : tick;
            longest = int_max(longest, waits ? tick - asked[i] : 0);
        }
        for (int32_t i = 0; i < TANKS; i++) {
            if (trial->sim->walkers[i].request == REQUEST_ANSWERED) {
                for (int32_t other = 0; other < TANKS; other++) {
                    jumped += asked[other] && asked[other] <= answered[i];
                }
                answered[i] = tick;
            }
        }
    }
    ck_assert_int_eq(jumped, 0);
    ck_assert_int_gt(longest, 10);
    ck_assert_int_lt(longest, 4 * TICKS_PER_SECOND);
    trial_free(trial);
}
END_TEST

TEST(a_restored_run_goes_on_as_straight_play_even_in_mid_search) {
    Trial *straight = maze_start(31, 12, true, 18);
    Trial *restored = maze_start(31, 12, true, 18);
    int32_t mid_search = 0;
    for (int32_t round = 0; round < 60; round++) {
        trial_run(restored, 7); // so that it holds some other search
        Snapshot *snapshot = snapshot_take(straight->sim);
        snapshot_restore(restored->sim, snapshot);
        snapshot_free(snapshot);
        mid_search += straight->sim->world.route_queue.searching;
        for (int32_t tick = 0; tick < 41; tick++) {
            trial_run(straight, 1);
            trial_run(restored, 1);
            ck_assert_uint_eq(sim_hash(restored->sim), sim_hash(straight->sim));
        }
    }
    ck_assert_int_ge(mid_search, 10);
    trial_free(straight);
    trial_free(restored);
}
END_TEST

TEST(a_crowd_of_bots_in_a_maze_is_not_starved_of_routes) {
    Trial *trial = maze_start(61, 300, true, 400);
    bool moved[301] = {false};
    for (int32_t tick = 0; tick < 900; tick++) {
        sim_step(trial->sim, &trial->input);
        for (int32_t i = 1; i <= 300; i += 3) {
            moved[i] |= vec_length(actor_motion(&trial->sim->actors[i])) > 1;
        }
    }
    for (int32_t i = 1; i <= 300; i += 3) {
        ck_assert_msg(moved[i], "bot %d", i);
    }
    trial_free(trial);
}
END_TEST

TEST(the_queue_goes_on_when_its_asker_dies) {
    Trial *trial = maze_start(31, 3, false, 17);
    const RouteQueue *queue = &trial->sim->world.route_queue;
    trial_run(trial, 3);
    ck_assert(queue->searching);
    const Id dead = queue->last;
    actor_remove(trial->sim, actor_find(trial->sim, dead));
    trial_run(trial, 2);
    ck_assert_uint_ne(queue->last, dead);
    trial_free(trial);
}
END_TEST

TEST(a_crowd_in_a_corridor_keeps_moving_and_out_of_the_walls) {
    Random random = random_stream(15, 0);
    Trial *trial = crowd_start(map_noise(&random, 60, 1, 0), 40, true, 400);
    trial_run(trial, 600);
    float travelled[41] = {0};
    for (int32_t tick = 0; tick < 600; tick++) {
        trial_run(trial, 1);
        for (int32_t i = 0; i <= 40; i++) {
            travelled[i] += vec_length(actor_motion(&trial->sim->actors[i]));
        }
    }
    for (int32_t i = 1; i <= 40; i++) {
        const Actor *actor = &trial->sim->actors[i];
        ck_assert(travelled[i] > 50 || sim_walker(trial->sim, actor)->brain.holding);
    }
    trial_free(trial);
}
END_TEST

TEST_LOOP(on_200_maps_no_crowd_ends_in_a_wall, 10) {
    for (int32_t number = 20 * _i; number < 20 * _i + 20; number++) {
        Random random = random_stream(16, (uint64_t)number);
        Trial *trial = crowd_start(map_random(&random, number), 9, true, 400);
        for (int32_t round = 0; round < 4; round++) {
            Actor *actor = &trial->sim->actors[random_below(&random, 10)];
            actor->push.x = random_range(&random, -3000, 3000);
            actor->push.y = random_range(&random, -3000, 3000);
            trial_run(trial, 60);
        }
        ck_assert_int_eq(trial->sim->world.tick, 240);
        trial_free(trial);
    }
}
END_TEST

TEST_LOOP(extreme_numbers_neither_hang_nor_put_a_hull_in_a_wall, 8) {
    static const char *const SETTINGS[] = {
        "set tank.speed 100000\nset bot.speed 100000\n",
        "set tank.radius 1\nset bot.radius 1\n",
        "set tank.radius 40\nset bot.radius 40\n",
        "set route.budget 1\n",
        "set route.reach 100\n",
        "set route.stuck 0.02\nset tank.reverse 0\n",
        "set tank.look 0.02\nset tank.standoff 0\nset bot.patience 0.02\n",
        "set tank.sight 0\nset flyer.arrive 100\n",
    };
    Random random = random_stream(17, 0);
    TileMap map = map_noise(&random, 24, 24, 0.08f);
    memset(map.walls, 0, 4 * (size_t)map.cols);
    Trial *trial = trial_start(&map,
                               "%splayer 60,60\ncurve p 60,60 60,60 700,700 -900,90 400,400\n"
                               "place tank at=200,60\nplace tank at=200,60\nplace target "
                               "at=300,60\nplace bot at=400,60 path=p\n",
                               SETTINGS[_i]);
    trial_run(trial, 1200);
    ck_assert_int_eq(trial->sim->world.tick, 1200);
    trial_free(trial);
    free(map.walls);
}
END_TEST

TEST(kinds_of_one_size_share_a_mesh) {
    Trial *trial =
        trial_start(NULL, "size 20 20\nplayer 50,50\nplace tank at=300,300\nplace bot at=200,200\n"
                          "place tank at=500,500 radius=26\n");
    const NavMesh *meshes[3];
    for (int32_t i = 0; i < 3; i++) {
        meshes[i] = navigator_mesh(trial->sim, sim_kind(trial->sim, &trial->sim->actors[i + 1]));
    }
    ck_assert_ptr_eq(meshes[0], meshes[1]);
    ck_assert_float_eq(meshes[0]->radius, 13);
    ck_assert_float_eq(meshes[2]->radius, 23);
    trial_free(trial);
}
END_TEST
