#include "support/game.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,352\n"
#define WALLED "map\n..........\n......#...\n......#...\n......#...\n..........\nend\n"

static const Controls RIGHT = {.move_x = MOVE_FULL};

TEST(movement_has_no_inertia_and_diagonals_are_no_faster) {
    Game *game = game_start(FIELD);
    game_hold(game, 20, RIGHT);
    game_wait(game, 10);
    ASSERT_AT(game_actor(game, 1)->position, 730, 352);
    game_hold(game, 20, (Controls){.move_x = -MOVE_FULL, .move_y = MOVE_FULL});
    ck_assert_float_eq_tol(vec_distance(game_actor(game, 1)->position, vec(730, 352)), 90, 0.01f);
}
END_TEST

TEST(walls_and_the_edge_stop_a_hull_at_13_px_and_are_slid_along) {
    Game *game = game_start(WALLED "player 100,48\n");
    game_hold(game, 40, RIGHT);
    ASSERT_AT(game_actor(game, 1)->position, 192 - 13, 48);
    game_hold(game, 20, (Controls){.move_x = MOVE_FULL, .move_y = MOVE_FULL});
    ASSERT_AT(game_actor(game, 1)->position, 192 - 13, 48 + 90 * 0.70711f);
    game_hold(game, 100, (Controls){.move_x = -MOVE_FULL, .move_y = -MOVE_FULL});
    ASSERT_AT(game_actor(game, 1)->position, 13, 13);
}
END_TEST

TEST(a_hull_fits_a_one_tile_gap_even_off_centre) {
    Game *game = game_start("map\n...#...\n.......\n...#...\nend\nplayer 20,41\n");
    game_hold(game, 60, RIGHT);
    ck_assert_float_gt(game_actor(game, 1)->position.x, 200);
}
END_TEST

TEST(a_living_turret_blocks_a_hull_and_its_wreck_does_not) {
    Game *game = game_start("map\n########\n....>...\n########\nend\nplayer 20,48\n");
    game_hold(game, 90, RIGHT);
    ck_assert_float_lt(game_actor(game, 1)->position.x, 144 - 20);
    game_hold(game, 120, (Controls){.move_x = MOVE_FULL, .buttons = BUTTON_FIRE});
    ck_assert_float_gt(game_actor(game, 1)->position.x, 230);
}
END_TEST

TEST(a_dash_is_quick_safe_and_must_reload) {
    Game *game = game_start(FIELD "place target at=860,352 weapon=gun reload=10\n");
    game_hold(game, 9, (Controls){.buttons = BUTTON_DASH});
    ASSERT_AT(game_actor(game, 1)->position, 640 + 9 * 14, 352);
    ck_assert_int_eq(game_count(game, EVENT_FIRE, 0), 1);
    ck_assert_int_eq(game_count(game, EVENT_DAMAGE, 1), 0);
    game_hold(game, 50, (Controls){.buttons = BUTTON_DASH});
    ck_assert_int_eq(game_event(game, EVENT_DASH, 1, 1).tick, 1 + 54);
}
END_TEST

TEST(a_level_can_withhold_all_but_the_gun) {
    Game *game =
        game_start(FIELD "set player.missiles 0\nset player.dash off\nset player.portals off\n");
    game_press(game, BUTTON_FIRE | BUTTON_MISSILE | BUTTON_DASH | BUTTON_BLUE | BUTTON_ORANGE, 0);
    ck_assert_int_eq(game_count(game, EVENT_FIRE, 0), 1);
    ck_assert_int_eq(game_count(game, EVENT_DASH, 0), 0);
}
END_TEST

TEST(bullets_meet_a_hitbox_far_smaller_than_the_hull) {
    Game *game = game_start(
        FIELD "set turret.priming 0\nplace turret at=400,336 facing=0\nplayer 640,346\n");
    game_wait(game, 60);
    ck_assert_int_eq(game_actor(game, 2)->mode, MODE_FIRING);
    ck_assert_int_eq(game_count(game, EVENT_DAMAGE, 1), 0);
    game_hold(game, 1, (Controls){.move_y = -MOVE_FULL});
    game_wait(game, 30);
    ck_assert_int_gt(game_count(game, EVENT_DAMAGE, 1), 0);
}
END_TEST

TEST(lives_respawn_with_a_shield_that_the_start_lacks_and_the_last_loses) {
    Game *game = game_start(
        FIELD "set player.health 10\nset player.lives 2\nplace target at=700,352 weapon=gun\n");
    game_wait(game, 600);
    const int32_t died = game_event(game, EVENT_DEATH, 1, 0).tick;
    const Logged respawn = game_event(game, EVENT_SPAWN, 0, 2);
    ck_assert_int_lt(died, 6);
    ck_assert_int_eq(respawn.tick, died + 72);
    const int32_t hurt = game_event(game, EVENT_DAMAGE, respawn.event.id, 0).tick;
    ck_assert(hurt >= respawn.tick + 150 && hurt < respawn.tick + 157);
    ck_assert_int_eq(game->sim->world.result, RESULT_LOST);
    ck_assert_int_eq(game->sim->world.tick, hurt);
}
END_TEST

TEST(four_players_have_their_own_controls_and_the_last_one_out_loses) {
    RunOptions options = run_options_default();
    options.players = 4;
    Game *game = game_start_with(
        FIELD "set player.lives 1\nset player.health 10\nplace target at=900,352 weapon=gun\n",
        options);
    const Vec before = game_actor(game, 4)->position;
    game_step(game, &(StepInput){.controls = {[3] = RIGHT}});
    ASSERT_AT(game_actor(game, 4)->position, before.x + 4.5f, before.y);
    ASSERT_AT(game_actor(game, 1)->position, 640, 352);
    game_wait(game, 300);
    ck_assert_int_eq(game_count(game, EVENT_DEATH, 0), 4);
    ck_assert_int_eq(game_event(game, EVENT_RESULT, 0, 0).tick,
                     game_event(game, EVENT_DEATH, 0, 3).tick);
}
END_TEST

TEST_LOOP(difficulty_scales_damage_shot_speed_and_reload, DIFFICULTY_COUNT) {
    RunOptions options = run_options_default();
    options.difficulty = (Difficulty)_i;
    Game *game = game_start_with(FIELD "place target at=900,352 weapon=gun reload=1\n", options);
    game_wait(game, 2);
    ck_assert_float_eq_tol(game->sim->shots[0].speed, ((float[]){720, 900, 1080})[_i], 0.01f);
    game_wait(game, 100);
    ck_assert_int_eq(game_event(game, EVENT_DAMAGE, 1, 0).event.amount, ((int[]){5, 10, 15})[_i]);
    ck_assert_int_eq(game_event(game, EVENT_FIRE, 0, 1).tick, 1 + ((int[]){84, 60, 45})[_i]);
}
END_TEST

TEST(each_pickup_gives_its_effect) {
    Game *game = game_start(
        FIELD "set player.homing seeker\n"
              "pickup health at=700,352\npickup missiles at=700,352\npickup life at=700,352\n"
              "pickup shield at=700,352\npickup score at=700,352\npickup rail at=700,352\n"
              "pickup upgrade at=700,352\npickup life at=900,352\n");
    Actor *player = &game->sim->actors[0];
    player->health = 70;
    player->hull.missiles = 1;
    game_wait(game, 20);
    ck_assert_int_eq(player->health, 100);
    ck_assert_int_eq(player->hull.missiles, 6);
    ck_assert_int_eq(game->sim->world.players[0].lives, 4);
    ck_assert_int_eq(player->safe_until, game_event(game, EVENT_PICKUP, 0, 0).tick + 360);
    ck_assert_int_eq(game->sim->world.score, 1000);
    ck_assert_str_eq(sim_weapon_name(game->sim, sim_gun(game->sim, player)), "rail");
    ck_assert_str_eq(
        sim_weapon_name(game->sim, sim_missile(game->sim, player, player->hull.homing_on)),
        "seeker_twin");
    ck_assert_int_eq(game->sim->world.pickup_count, 1);
}
END_TEST

TEST(a_drop_fades_and_no_pickup_comes_through_a_wall) {
    Game *game = game_start(
        WALLED "player 175,80\npickup life at=240,80\nplace target at=20,80 health=10 drop=life\n");
    game_press(game, BUTTON_FIRE, 180);
    game_wait(game, 700);
    ck_assert_int_eq(game->sim->world.pickup_count, 2);
    game_wait(game, 40);
    ck_assert_int_eq(game->sim->world.pickup_count, 1);
    ck_assert_int_eq(game_count(game, EVENT_PICKUP, 0), 0);
}
END_TEST
