#include "autopilot/flight.h"
#include "content/fields/fields.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,330\nset player.missiles 0\n"
#define LONG_CONVOY                                                                                \
    "path lane -40,130 300,130 640,150 980,130 1320,130\nwave delay=12\nspawn skiff path=lane "    \
    "count=50 every=0.13\n"
#define TOOLS "set player.hook on\nset player.call on\nset player.traps 4\n"

TEST(it_folds_a_long_route_mines_it_and_calls) {
    const Game *game = fly_level(FIELD TOOLS LONG_CONVOY, 60);
    ck_assert_int_eq(game_event(game, EVENT_WAYLAID, 0, 0).event.amount, 50);
    ck_assert_int_lt(game_event(game, EVENT_UNHOOK, 0, 0).tick,
                     game_event(game, EVENT_TRAP, 0, 0).tick);
    ck_assert_int_lt(game_event(game, EVENT_TRAP, 0, 1).tick,
                     game_event(game, EVENT_CALL, 0, 0).tick);
}
END_TEST

TEST(it_does_without_what_is_withheld) {
    const int64_t best = fly_level(FIELD TOOLS LONG_CONVOY, 60)->sim->world.score;
    const Game *game = fly(game_start(FIELD TOOLS LONG_CONVOY),
                           (AutopilotOptions){.withheld = BUTTON_HOOK | BUTTON_TRAP}, 60);
    ck_assert_int_eq(game_count(game, EVENT_HOOK, 0) + game_count(game, EVENT_TRAP, 0), 0);
    ck_assert_int_ge(game->sim->world.kills, 45);
    ck_assert_int_lt(game->sim->world.score, best / 2);
}
END_TEST

TEST(it_drags_a_route_onto_mines_that_lie_ready) {
    const Game *game =
        fly_level(FIELD "set player.hook on\nplace mine at=590,420\nplace mine at=690,420\n"
                        "path lane -40,130 400,150 fixed=on 640,190 880,150 fixed=on 1320,130\n"
                        "wave delay=7\nspawn skiff path=lane count=16 every=0.13 health=40\n",
                  60);
    ck_assert_int_eq(game_count(game, EVENT_EXPLODE, 0), 2);
    ck_assert_int_eq(game_count(game, EVENT_WAYLAID, 0), 1);
}
END_TEST

TEST(it_drags_a_route_across_a_laser) {
    const Game *game = fly_level(
        FIELD "set player.hook on\nset player.weapon none\n"
              "place turret tile=2,11 facing=0 priming=0.1 linger=1 reload=0.05\n" LONG_CONVOY,
        40);
    ck_assert_int_gt(game->sim->world.kills, 25);
}
END_TEST

TEST(it_sends_a_fixed_route_through_portals_into_a_laser) {
    const Game *game = fly_level(
        FIELD "set portal.flyers on\nset player.weapon none\n"
              "place turret tile=2,11 facing=0 priming=0.1 linger=1 reload=0.05\n" LONG_CONVOY,
        40);
    ck_assert_int_ge(game_count(game, EVENT_TELEPORT, 0), 50);
    ck_assert_int_gt(game->sim->world.kills, 25);
}
END_TEST

TEST(it_lays_a_sentry_along_the_route) {
    const Game *game = fly_level(
        FIELD "set player.traps 2\nset player.trap sentry\nset player.weapon none\n" LONG_CONVOY,
        40);
    ck_assert_int_ge(game->sim->world.kills, 45);
}
END_TEST

#define TWO_LANES                                                                                  \
    "path north -40,130 300,130 640,150 980,130 1320,130\npath south copy=north mirror=xy\n"

TEST(it_bends_the_next_route_while_it_waits_for_the_spring) {
    const Game *game = fly_level(FIELD TOOLS TWO_LANES
                                 "wave delay=9\nspawn skiff path=north count=26 every=0.13\n"
                                 "wave delay=9\nspawn skiff path=south count=60 every=0.13\n",
                                 60);
    const int32_t first_spring = game_event(game, EVENT_WAYLAID, 0, 0).tick;
    bool bent_early = false;
    for (int32_t i = 0; i < game_count(game, EVENT_HOOK, 0); i++) {
        const Logged hook = game_event(game, EVENT_HOOK, 0, i);
        bent_early |=
            hook.tick < first_spring &&
            hook.event.subject == level_find_name(game->sim->level, FIELD_PATH, span_of("south"));
    }
    ck_assert(bent_early);
    ck_assert_int_eq(game->sim->world.waylaid, 2);
}

TEST(it_calls_waves_on_top_of_each_other_only_when_its_gun_is_ahead) {
#define WAVES                                                                                      \
    FIELD TOOLS TWO_LANES "wave delay=9\nspawn skiff path=north count=30 every=0.1 health=40\n"    \
                          "wave delay=9\nspawn skiff path=south count=30 every=0.1 health=40\n"
    const Game *armed = fly_level(WAVES "set gun.damage 40\n", 60);
    ck_assert_int_lt(armed->sim->waves[1].began_tick, armed->sim->waves[0].ended_tick);
    const int32_t armed_ticks = armed->sim->world.tick;
    const Game *plain = fly_level(WAVES, 60);
    ck_assert_int_ge(plain->sim->waves[1].began_tick, plain->sim->waves[0].ended_tick);
    ck_assert_int_lt(armed_ticks, plain->sim->world.tick / 2);
}

TEST(it_mines_a_placed_patrol) {
    const Game *game = fly_level(FIELD "goal all\nset player.traps 2\nset player.weapon none\n"
                                       "path beat 200,130 1000,130\n"
                                       "place bot path=beat speed=150 weapon=none\n",
                                 30);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}

TEST(it_does_not_shoot_at_an_escort_through_the_convoy_that_it_waits_for) {
    const Game *game =
        fly_level(FIELD TOOLS LONG_CONVOY "spawn target at=200,40 health=3000 after=1\n", 60);
    ck_assert_int_eq(game->sim->world.waylaid, 1);
}
