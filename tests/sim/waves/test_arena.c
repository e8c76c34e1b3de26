// Levels that move from place to place, and the item that wins.
#include "content/check/design.h"
#include "support/game.h"
#include "support/levels.h"
#include "support/test.h"

#include <string.h>

#define FIRST                                                                                      \
    "arena Dock\ntheme foundry\nlook dark=0.5\nplayer 48,48\nset player.call on\n"                 \
    "map\n......\n......\n....%#\nend\nplace target at=176,16 health=7\npickup score at=16,80\n"
#define SECOND                                                                                     \
    "arena Yard\ntheme glacier\nplayer 176,80\nmap\n#%....\n......\n......\nend\n"                 \
    "place target at=16,48 health=9\n"

TEST(an_arena_replaces_the_walls_the_look_and_all_but_the_players) {
    Game *game = game_start(FIRST "wave delay=1\nwave delay=5\n" SECOND);
    const Sim *sim = game->sim;
    ck_assert_int_eq(sim->world.actor_count, 2);
    ck_assert(tile_is_solid(&sim->map, 5, 2) && !tile_is_solid(&sim->map, 0, 0));
    game_wait(game, 61);
    ck_assert_int_eq(sim_arena(sim)->theme, THEME_GLACIER);
    ck_assert(!tile_is_solid(&sim->map, 5, 2) && tile_is_solid(&sim->map, 0, 0));
    ASSERT_AT(game_actor(game, 1)->position, 176, 80);
    ck_assert_int_eq(sim->world.actor_count, 2);
    ck_assert_int_eq(sim->actors[1].health, 9);
    ck_assert_int_eq(sim->world.pickup_count, 0);
    ck_assert_float_eq(sim->level->looks[sim->world.look].dark, 0);
}
END_TEST

TEST(the_next_arena_cannot_be_called_or_overlap) {
    Game *game = game_start(FIRST "wave\nspawn target at=112,16\nwave overlap=0.1\n" SECOND);
    game_press(game, BUTTON_CALL, 0);
    game_wait(game, 60);
    ck_assert_int_eq(game->sim->world.arena, 0);
    ck_assert_int_eq(sim_coming_wave(game->sim), NONE);
}
END_TEST

TEST(a_lap_finds_an_arena_whole_again_and_a_snapshot_goes_back) {
    Game *game =
        game_start(FIRST "set walls.strength 1\nrepeat\nwave delay=1\nwave delay=1\n" SECOND
                         "path p 80,48\nspawn drone path=p\n");
    Sim *sim = game->sim;
    game_press(game, BUTTON_FIRE, 18);
    game_wait(game, 20);
    ck_assert(!tile_is_solid(&sim->map, 4, 2));
    Snapshot *before = snapshot_take(sim);
    const uint64_t hash = sim_hash(sim);
    while (sim->world.lap == 0) {
        game_wait(game, 1);
    }
    game_wait(game, 1);
    ck_assert(sim->world.arena == 0 && tile_is_solid(&sim->map, 4, 2));
    ck_assert_float_eq(sim->level->looks[sim->world.look].dark, 0.5f);
    game_wait(game, 70);
    ck_assert_int_eq(sim->world.arena, 1);
    snapshot_restore(sim, before);
    ck_assert(sim_hash(sim) == hash);
    ck_assert(tile_is_solid(&sim->map, 5, 2) && !tile_is_solid(&sim->map, 4, 2));
    snapshot_free(before);
}
END_TEST

TEST(a_run_from_a_later_wave_starts_in_its_arena) {
    RunOptions options = run_options_default();
    options.first_wave = 2;
    Game *game =
        game_start_with(FIRST "wave delay=1\nwave delay=1\n" SECOND "wave delay=9", options);
    ASSERT_AT(game_actor(game, 1)->position, 176, 80);
    ck_assert_int_eq(game_actor(game, 2)->health, 9);
    ck_assert(tile_is_solid(&game->sim->map, 0, 0));
}
END_TEST

TEST_LOOP(the_first_arenas_pickups_and_portals_are_in_no_other, 2) {
    RunOptions options = run_options_default();
    options.first_wave = _i;
    Game *game = game_start_with(FIRST "pickup life at=80,16 after=2\nportal blue at=112,48\n"
                                       "wave delay=1\nwave delay=9\n" SECOND,
                                 options);
    game_wait(game, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(game->sim->world.arena, 1);
    ck_assert_int_eq(game->sim->world.pickup_count, 0);
    ck_assert(!game->sim->world.portals[PORTAL_BLUE].open);
}
END_TEST

TEST(a_reward_cannot_be_called_and_the_getaway_wins_a_level_that_repeats) {
    Game *game = game_start("size 40 22\nplayer 640,600\nset player.call on\n"
                            "item out effect=win amount=50\npickup score at=640,600\nrepeat\n"
                            "wave\nspawn target at=640,300 health=1 score=0\n"
                            "wave\nchoice out life at=704,500 wait=on");
    game_press(game, BUTTON_CALL, 0);
    game_wait(game, 5);
    ck_assert_int_eq(game_count(game, EVENT_CHOICE, 0), 0);
    game_press(game, BUTTON_FIRE, 270);
    Controls up = {0};
    controls_set_move(&up, vec(0, -1));
    game_wait(game, 30);
    game_hold(game, 30, up);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
    ck_assert_int_eq(game->sim->world.score, 1500);
    ck_assert_int_eq(game->sim->world.lap, 0);
}
END_TEST

static const struct {
    const char *rest, *message;
    int line;
} FAULTS[] = {
    {"wave\narena B\nsize 7 3\nplayer 48,48", "all must be of one size", 15},
    {"wave\narena B", "this arena has no start", 14},
    {"wave\nspawn target at=112,16\narena B\nplayer 48,48", "right below a 'wave'", 15},
    {"wave when=time:3\narena B\nplayer 48,48", "remove its when=", 14},
    {"arena B", "there is an arena here already", 13},
    {"wave\n" SECOND "pickup score at=16,16", "inside the wall", 23},
    {"wave\n" SECOND "portal blue at=48,48", "only the first arena", 23},
    {"wave\narena B\nplayer 176,80\nmap\n.#....\n##....\n......\nend\npickup score at=16,16",
     "walled in", 21},
};

TEST_LOOP(each_arena_is_checked_against_its_own_walls, sizeof FAULTS / sizeof *FAULTS) {
    char text[600];
    (void)snprintf(text, sizeof text, "%s%s", FIRST, FAULTS[_i].rest);
    Level level;
    Problems problems = {0};
    if (test_level_try(&level, span_of(text), &problems)) {
        design_check(&level, "test.wave", &problems);
    }
    ck_assert_uint_eq(problems.count, 1);
    ck_assert_msg(strstr(problems.items[0].message, FAULTS[_i].message), "%s",
                  problems.items[0].message);
    ck_assert_int_eq(problems.items[0].line, FAULTS[_i].line);
    problems_free(&problems);
    level_free(&level);
}
END_TEST
