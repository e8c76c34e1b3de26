#include "core/trig.h"
#include "support/game.h"
#include "support/test.h"

#define FIELD "size 60 60\nplayer 100,900\n"

static Game *launch(const char *level, bool homing) {
    Game *game = game_start(level);
    game_press(game, BUTTON_MISSILE | (homing ? 0 : BUTTON_HOMING), 0);
    return game;
}

static Id first_target(const char *level) {
    Game *game = launch(level, true);
    game_wait(game, 4);
    return game_event(game, EVENT_RETARGET, 0, 0).event.other;
}

TEST(the_toggle_acts_once_a_press_says_so_and_survives_a_respawn) {
    Game *game = game_start(FIELD "set player.health 10\nplace target at=300,900 weapon=gun\n");
    game_hold(game, 5, (Controls){.buttons = BUTTON_HOMING});
    ck_assert_int_eq(game_count(game, EVENT_MESSAGE, 0), 1);
    ck_assert_str_eq(game_event(game, EVENT_MESSAGE, 0, 0).event.text, "Homing Missiles are off.");
    game_wait(game, 100);
    ck_assert_int_eq(game->sim->world.players[0].deaths, 1);
    const Actor *hull = sim_player(game->sim, 0);
    ck_assert_str_eq(sim_weapon_name(game->sim, sim_missile(game->sim, hull, hull->hull.homing_on)),
                     "rocket");
    ck_assert_str_eq(game_command(game, "homing"), "Homing Missiles are on.");
    ck_assert(sim_player(game->sim, 0)->hull.homing_on);
}
END_TEST

TEST(buttons_held_through_a_respawn_act_once) {
    Game *game = game_start(FIELD "set player.health 10\nplace target at=300,900 weapon=gun\n");
    game_hold(game, 110, (Controls){.buttons = BUTTON_HOMING | BUTTON_BLUE});
    ck_assert_int_eq(game->sim->world.players[0].deaths, 1);
    ck_assert(!sim_player(game->sim, 0)->hull.homing_on);
    game_wait(game, 60);
    ck_assert_int_eq(game_count(game, EVENT_MESSAGE, 0), 1);
    ck_assert_int_eq(game_count(game, EVENT_PORTAL, 0), 1);
}
END_TEST

TEST(the_toggle_works_while_the_player_waits_to_respawn) {
    Game *game = game_start(FIELD "set player.health 10\nplace target at=300,900 weapon=gun\n");
    game_wait(game, 40);
    ck_assert_ptr_null(sim_player(game->sim, 0));
    game_press(game, BUTTON_HOMING, 0);
    game_wait(game, 70);
    ck_assert(!sim_player(game->sim, 0)->hull.homing_on);
}
END_TEST

TEST_LOOP(speed_and_lifetime_follow_the_table, 2) {
    Game *game = launch("size 500 10\nplayer 100,100\n", _i);
    game_wait(game, 60);
    ASSERT_AT(game->sim->shots[0].position, 120 + (_i ? 400 : 900), 100);
    game_wait(game, 900);
    ck_assert_int_eq(game_event(game, EVENT_EXPLODE, 0, 0).tick, 1 + 900);
    ck_assert_int_eq(game_count(game, EVENT_RETARGET, 0), _i ? 150 : 0);
}
END_TEST

TEST(it_thinks_after_4_ticks_then_every_6_and_flies_straight_with_no_target) {
    Game *game = launch(FIELD, true);
    game_wait(game, 30);
    for (int32_t i = 0; i < 5; i++) {
        ck_assert_int_eq(game_event(game, EVENT_RETARGET, 0, i).tick, 1 + 4 + 6 * i);
        ck_assert_uint_eq(game_event(game, EVENT_RETARGET, 0, i).event.other, 0);
    }
    ck_assert_float_eq(game->sim->shots[0].position.y, 900);
}
END_TEST

TEST(it_chooses_the_nearest_foe_in_range_and_ties_go_to_the_older) {
    ck_assert_uint_eq(first_target(FIELD "place target at=600,900\nplace target at=140,1100\n"), 3);
    ck_assert_uint_eq(first_target(FIELD "place target at=500,1000\nplace target at=500,800\n"), 2);
    ck_assert_uint_eq(
        first_target(FIELD "place target at=200,950 team=player\nplace target at=900,900\n"), 3);
    ck_assert_uint_eq(first_target(FIELD "place target at=1139,900\n"), 2);
    ck_assert_uint_eq(first_target(FIELD "place target at=1141,900\n"), 0);
    ck_assert_uint_eq(first_target(FIELD "set missile.range 200\nplace target at=400,900\n"), 0);
}
END_TEST

TEST(it_ignores_what_a_wall_hides_but_not_what_an_actor_does) {
    ck_assert_uint_eq(
        first_target(
            "map\n............\n####........\n............\nend\nplayer 16,16\n"
            "place target at=50,80\nplace target at=200,16 team=player\nplace target at=350,16\n"),
        4);
}
END_TEST

TEST(it_turns_by_a_fifth_of_the_unit_vector) {
    Game *game = launch(FIELD "place target at=140,1400\n", true);
    game_wait(game, 4);
    ck_assert_float_eq_tol(vec_angle(game->sim->shots[0].direction), 11.3099f, 0.001f);
    ck_assert_float_eq_tol(vec_length(game->sim->shots[0].direction), 1, 1e-6f);
}
END_TEST

TEST(it_flies_straight_when_the_pull_cancels_its_direction) {
    Game *game = launch(FIELD "set missile.turn 1\nplace target at=30,900\n", true);
    game_wait(game, 30);
    ASSERT_AT(game->sim->shots[0].position, 320, 900);
}
END_TEST

TEST(it_chooses_afresh_and_never_a_wreck) {
    Game *game =
        game_start(FIELD "place turret at=528,912 health=10 facing=90\nplace target at=900,1300\n");
    game_press(game, BUTTON_FIRE | BUTTON_MISSILE, 1.5f);
    game_wait(game, 40);
    ck_assert_uint_eq(game_event(game, EVENT_RETARGET, 0, 0).event.other, 2);
    ck_assert_uint_eq(game_event(game, EVENT_RETARGET, 0, 6).event.other, 3);
}
END_TEST

TEST(an_enemys_missile_outlives_it_and_ignores_a_player_who_waits) {
    Game *game = game_start(FIELD "set player.health 10\nplace target at=1000,900 weapon=homing "
                                  "health=10 sight=2000 reload=60\n"
                                  "place target at=500,1000\n");
    game_press(game, BUTTON_FIRE, 0);
    game_wait(game, 140);
    ck_assert_int_lt(game_event(game, EVENT_DEATH, 2, 0).tick, 70);
    ck_assert_int_gt(game_event(game, EVENT_DEATH, 1, 0).tick, 120);
    ck_assert_int_eq(game_count(game, EVENT_DAMAGE, 3), 0);

    game =
        game_start(FIELD "set player.health 10\nplace target at=1000,900 weapon=homing sight=2000\n"
                         "place target at=100,1000 weapon=gun\n");
    game_wait(game, 30);
    ck_assert_uint_eq(game_event(game, EVENT_RETARGET, 0, 0).event.other, 1);
    ck_assert_uint_eq(game_event(game, EVENT_RETARGET, 0, 3).event.other, 0);
}
END_TEST

TEST_LOOP(the_victim_takes_direct_damage_and_others_splash_by_their_edge, 2) {
    Game *game = launch(FIELD "set missile.turn 0\nset target.health 500\nplace target "
                              "at=500,900\nplace target at=480,961\n"
                              "place target at=480,839 team=player\nplace target at=480,1040\n",
                        _i);
    game_wait(game, 70);
    ASSERT_AT(game_event(game, EVENT_EXPLODE, 0, 0).event.at, 500 - 16 - 4, 900);
    ck_assert_int_eq(game_actor(game, 2)->health, _i ? 425 : 400);
    ck_assert_int_eq(game_actor(game, 3)->health, _i ? 450 : 438); // 100 x (1 - 45 / radius)
    ck_assert_int_eq(game_count(game, EVENT_DAMAGE, 0), 2);
}
END_TEST

TEST(walls_block_splash_and_the_owner_takes_half_and_is_pushed) {
    Game *game = launch(
        "map\n.......#...\n.......#...\n.......#...\nend\nplayer 159,48\nplace target at=275,48\n",
        false);
    game_wait(game, 20);
    ASSERT_AT(game_event(game, EVENT_EXPLODE, 0, 0).event.at, 220, 48);
    ck_assert_int_eq(game_count(game, EVENT_DAMAGE, 2), 0);
    ck_assert_int_eq(game_event(game, EVENT_DAMAGE, 1, 0).event.amount, 31);
    ck_assert_float_lt(game_actor(game, 1)->position.x, 159 - 80);
}
END_TEST

TEST(the_stock_runs_out_and_comes_back) {
    Game *game = game_start(FIELD "set player.missiles 2\n");
    game_hold(game, 130, (Controls){.buttons = BUTTON_MISSILE});
    ck_assert_int_eq(game_event(game, EVENT_FIRE, 0, 1).tick, 25);
    ck_assert_int_eq(game_event(game, EVENT_FIRE, 0, 2).tick, 121);
    game_wait(game, 1);
    game_press(game, BUTTON_MISSILE, 0);
    ck_assert_int_eq(game_count(game, EVENT_EMPTY, 1), 1);
}
END_TEST
