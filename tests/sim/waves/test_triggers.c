// Waves that wait for something, the goals, and the lines that act when a wave begins.
#include "support/game.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,600\nenemy post base=target health=10\n"

static void drive(Game *game, int32_t ticks, Vec way) {
    Controls controls = {0};
    controls_set_move(&controls, way);
    game_hold(game, ticks, controls);
}

static void shoot(Game *game, float degrees) {
    game_press(game, BUTTON_FIRE, degrees);
    game_wait(game, 30);
}

static int32_t splits_so_far(const Game *game) {
    int32_t count = 0;
    for (int32_t i = 0; i < game_count(game, EVENT_CLEARED, 0); i++) {
        count += game_event(game, EVENT_CLEARED, 0, i).event.subject;
    }
    return count;
}

TEST(a_wave_begins_on_the_tick_that_the_last_with_its_tag_dies) {
    Game *game =
        game_start(FIELD "place post at=440,600 tag=power\nplace post at=840,600 tag=Power\n"
                         "wave when=dead:power\nspawn post from=640,400");
    shoot(game, 180);
    ck_assert_int_eq(game_count(game, EVENT_WAVE, 0), 0);
    shoot(game, 0);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 0).tick,
                     game_event(game, EVENT_DEATH, 3, 0).tick);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
    shoot(game, 270);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST(a_tag_waits_for_those_still_to_come_and_counts_those_that_escape) {
    Game *game =
        game_start(FIELD "path p 100,100 200,100\nwave\n"
                         "spawn drone path=p count=2 every=3 tag=pair\nwave when=dead:pair");
    game_wait(game, 400);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 1).tick,
                     game_event(game, EVENT_ESCAPE, 0, 1).tick);
}
END_TEST

TEST(a_tag_that_nothing_carries_is_never_dead) {
    Game *game = game_start(FIELD "wave when=dead:nobody");
    game_wait(game, 10);
    ck_assert_int_eq(game_count(game, EVENT_WAVE, 0), 0);
}
END_TEST

TEST(the_queue_passes_over_a_triggered_wave_and_a_win_waits_for_it) {
    Game *game = game_start(FIELD "wave delay=1\nwave when=time:5\nwave delay=1 overlap=0.5");
    game_wait(game, 400);
    const int32_t order[][2] = {{0, 0}, {2, 30}, {1, 300}};
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, i).event.amount, order[i][0]);
        ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, i).tick, order[i][1]);
    }
    ck_assert_int_eq(game->sim->world.tick, 300);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST_LOOP(branches_go_in_either_order_and_give_the_same_number_of_splits, 2) {
    Game *game =
        game_start(FIELD "wave when=near:400,600 within=60 tag=wings\nspawn post from=200,600\n"
                         "wave when=near:880,600 within=60 tag=wings\nspawn post from=1080,600\n"
                         "wave when=near:640,40 optional=on\nspawn post from=40,40\n"
                         "wave when=dead:wings\nsay base Both are down.\n"
                         "wave when=dead:wings\nspawn post from=640,600");
    const float way = _i ? 1 : -1;
    for (int32_t leg = 0; leg < 2; leg++) {
        while (game_count(game, EVENT_WAVE, 0) == leg && game->sim->world.tick < 1000) {
            drive(game, 1, vec(leg ? -way : way, 0));
        }
        shoot(game, (leg ? -way : way) > 0 ? 0 : 180);
    }
    shoot(game, way > 0 ? 0 : 180);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 0).event.amount, _i);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
    ck_assert_int_eq(splits_so_far(game), 3);
    ck_assert_int_eq(level_split_count(&game->level, 0), 3);
}
END_TEST

TEST(a_win_waits_neither_for_an_optional_wave_nor_for_its_foes) {
    Game *game = game_start(FIELD "goal all\nplace post at=840,600\n"
                                  "repeat\nwave optional=on\nspawn post from=40,40");
    shoot(game, 0);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST(a_repeat_leaves_a_triggered_wave_running_and_does_not_begin_it_again) {
    Game *game =
        game_start(FIELD "path p 100,100 150,100\nrepeat\nwave\nspawn drone path=p tag=first\n"
                         "wave when=dead:first\nspawn post from=840,600");
    game_wait(game, 300);
    ck_assert_int_gt(game->sim->world.lap, 2);
    ck_assert(sim_wave_runs(game->sim, 1));
    ck_assert_int_eq(game->sim->spawns[1].living, 1);
    ck_assert_int_eq(sim_wave_index(game->sim, 1), 1);
}
END_TEST

TEST(a_run_from_a_later_wave_begins_with_it_and_finds_the_doors_as_they_would_be) {
    RunOptions options = run_options_default();
    options.first_wave = 1;
    Game *game = game_start_with(FIELD "door gate tile=3,3\nwave\nopen gate\nlook dark=1\n"
                                       "wave when=time:99\nspawn post from=40,40",
                                 options);
    ck_assert(sim_wave_runs(game->sim, 1));
    ck_assert(!tile_is_solid(&game->sim->map, 3, 3));
    ck_assert_float_eq(game->level.looks[game->sim->world.look].dark, 1);
}
END_TEST

TEST(the_death_of_a_vital_actor_loses_even_as_it_ends_the_last_wave) {
    Game *game = game_start(FIELD "wave\nspawn post from=840,600 vital=on");
    shoot(game, 0);
    ck_assert_int_eq(game->sim->world.result, RESULT_LOST);
}
END_TEST

TEST(an_escort_that_reaches_the_end_of_its_path_wins) {
    Game *game = game_start(FIELD "escapes 0\npath p 100,100 200,100\n"
                                  "wave\nspawn drone path=p team=player vital=on");
    game_wait(game, 200);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST(survive_is_won_on_its_tick_whatever_lives) {
    Game *game = game_start(FIELD "goal survive 0:02\nwave delay=1\nwave\nspawn post from=40,40");
    game_wait(game, 119);
    ck_assert_int_eq(sim_time_left(game->sim), 1);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
    game_wait(game, 1);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
    ck_assert_int_eq(splits_so_far(game), 0);
    ck_assert_int_eq(level_split_count(&game->level, 0), 1);
}
END_TEST

TEST(the_radio_holds_up_no_wave_and_speaks_once) {
    Game *game = game_start(FIELD "goal none\nsay base Morning.\nwave\nsay base Later. after=1\n"
                                  "wave\nsay base Now.");
    game_wait(game, 200);
    ck_assert_int_eq(game_event(game, EVENT_CLEARED, 0, 1).tick, 0);
    ck_assert_int_eq(game_count(game, EVENT_SAY, 0), 3);
    ck_assert_str_eq(game_event(game, EVENT_SAY, 0, 2).event.text, "Later.");
    ck_assert_int_eq(game_event(game, EVENT_SAY, 0, 2).tick, 60);
    ck_assert_int_eq(game->sim->world.radio, 1);
    ck_assert_int_eq(splits_so_far(game), 0);
}
END_TEST

TEST(taking_one_of_a_choice_removes_the_rest_and_ends_the_wait) {
    Game *game = game_start(
        FIELD "pickup health at=40,40\nwave\nchoice health life rail at=640,400 wait=on");
    game_wait(game, 60);
    ck_assert_int_eq(game->sim->world.pickup_count, 4);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
    drive(game, 90, vec(0, -1));
    ck_assert_int_eq(game_count(game, EVENT_PICKUP, 0), 1);
    ck_assert_int_eq(game_event(game, EVENT_PICKUP, 0, 0).event.subject,
                     level_find_item(&game->level, "life"));
    ck_assert_int_eq(game->sim->world.pickup_count, 1);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST(a_choice_that_appears_under_a_player_is_not_taken_until_they_come_back) {
    Game *game = game_start(FIELD "goal none\nwave\nchoice health life rail at=640,600");
    game_wait(game, 30);
    drive(game, 20, vec(0, -1));
    game_wait(game, 30);
    ck_assert_int_eq(game->sim->world.pickup_count, 3);
    drive(game, 20, vec(0, 1));
    ck_assert_int_eq(game->sim->world.pickup_count, 0);
}
END_TEST

TEST(scenery_and_looks_change_no_run) {
#define PLAY FIELD "goal none\npath p 0,90 900,90\nwave\nspawn gunner path=p count=3 tag=a\n"
    Game *game = game_start(PLAY);
    game_wait(game, 200);
    const uint64_t plain = sim_hash(game->sim);
    game = game_start(PLAY "look weather=rain after=1\nscenery ship path=p until=a\n"
                           "area water tile=0,0 size=40,22\nsay base Hello.");
    game_wait(game, 200);
    ck_assert_uint_eq(sim_hash(game->sim), plain);
    ck_assert_int_eq(game->sim->world.look_tick, 60);
}
END_TEST
