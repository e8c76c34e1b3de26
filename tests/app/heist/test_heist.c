// Heist as a player meets it: seeds, heat, results, and a run that is left and continued.
#include "app/desk.h"
#include "app/heist/heist.h"
#include "core/memory.h"
#include "io/replay_file.h"
#include "platform/os/clipboard.h"
#include "support/library.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

static void heist_start(uint64_t seed, int32_t heat) {
    app_go(app, transition_to_heist(PLAN_HEIST, (HeistId){seed, heat}, chosen_options(app)));
    desk_frames(2);
}

static void drive_to_tick(int32_t tick) {
    hold(KEY_D, true);
    desk_run_to_tick(tick, 0.05);
    hold(KEY_D, false);
}

static void leave(void) {
    press(KEY_ESCAPE);
    choose(DEVICE_MOUSE, "Save and leave");
}

static void continue_run(void) {
    choose(DEVICE_MOUSE, "Heist");
    choose(DEVICE_KEYBOARD, "Continue");
    desk_catch_up();
}

TEST(a_seed_reads_as_people_type_and_paste_it) {
    static const char *const sound[] = {"4711",  " 4711\r\n", "4 711",      "4,711",
                                        "#4711", "04711",     "Heist 4711", "4\u00a0711"};
    static const char *const unsound[] = {"",
                                          "12ab",
                                          "-1",
                                          "4.5",
                                          "#",
                                          "9007199254740992",
                                          "Heist 9999999999999999",
                                          "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(sound); i++) {
        HeistId id = {1, 1};
        ck_assert_msg(seed_read(sound[i], &id) && id.seed == 4711, "'%s'", sound[i]);
    }
    HeistId id = {1, 1};
    for (size_t i = 0; i < COUNT_OF(unsound); i++) {
        ck_assert_msg(!seed_read(unsound[i], &id) && id.seed == 1, "'%s'", unsound[i]);
    }
    ck_assert(seed_read("Heist 9, heat 3", &id) && id.seed == 9 && id.heat == 3);
}
END_TEST

TEST_LOOP(each_device_can_give_a_seed, 3) {
    const Device device = (Device)_i;
    desk_start();
    choose(device, "Heist");
    if (device == DEVICE_KEYBOARD) {
        choose(device, "Seed");
        type_line("12ab");
        ck_assert(toast_shown("whole number"));
        choose(device, "Seed");
        type_line("47");
    } else if (device == DEVICE_MOUSE) {
        clipboard_set("Heist 47, heat 5\n");
        choose(device, "Paste");
        ck_assert(toast_shown("Heat 5 is not open"));
    } else {
        static const char *const keys[] = {"Seed", "4", "9", "Erase", "7", "Done"};
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            choose(device, keys[i]);
        }
    }
    choose(device, "Play");
    ck_assert_str_eq(replay_title(playing()->session.run->replay), "Heist 47");
    ck_assert_uint_eq(playing_sim()->options.seed, 47);
    desk_close();
}
END_TEST

TEST(the_daily_is_the_same_whatever_the_player_has_chosen) {
    ck_assert_uint_eq(daily_seed(1767225599), 20251231);
    ck_assert_uint_eq(daily_seed(1767225600), 20260101);
    desk_start();
    heist_start(5, 1);
    desk_win();
    choose(DEVICE_MOUSE, "Leave");
    app->settings.difficulty = DIFFICULTY_EASY;
    const uint64_t before = daily_seed(os_unix_time());
    choose(DEVICE_MOUSE, "Heist");
    choose(DEVICE_MOUSE, "Heat");
    press(KEY_E);
    choose(DEVICE_MOUSE, "Play");
    const RunOptions options = playing_sim()->options;
    ck_assert(options.seed >= before && options.seed <= daily_seed(os_unix_time()));
    ck_assert_int_eq(options.difficulty, DIFFICULTY_NORMAL);
    ck_assert_int_eq(playing()->session.plan.heist.heat, 1);
    desk_close();
}
END_TEST

TEST(the_ending_opens_the_next_heat_whether_the_crew_gets_away_or_goes_on) {
    desk_start();
    ck_assert_int_eq(heist_top_heat(&app->progress), 1);
    heist_start(5, 1);
    desk_win();
    ck_assert(playing()->results.awards.unlocked);
    choose(DEVICE_MOUSE, "Leave");
    choose(DEVICE_MOUSE, "Heist");
    choose(DEVICE_MOUSE, "Heat");
    choose(DEVICE_MOUSE, "Play");
    ck_assert_int_eq(playing()->session.plan.heist.heat, 2);
    drive_to_tick(150);
    ck_assert_int_gt(playing_sim()->world.lap, 0);
    leave();
    ck_assert_int_eq(heist_top_heat(&app->progress), 3);
    desk_close();
}
END_TEST

TEST(the_results_copy_the_seed_and_deal_a_new_one) {
    desk_start();
    heist_start(5, 1);
    desk_win();
    choose(DEVICE_PAD, "Copy seed");
    char *copied = clipboard_get();
    ck_assert_str_eq(copied, "5");
    free(copied);
    choose(DEVICE_PAD, "Waves");
    ck_assert(playing()->results.shows_waves);
    choose(DEVICE_PAD, "New seed");
    ck_assert_uint_ne(playing_sim()->options.seed, 5);
    ck_assert_uint_eq(playing()->session.plan.heist.seed, playing_sim()->options.seed);
    desk_close();
}
END_TEST

TEST(the_table_keeps_the_eight_best_scores_through_any_number_of_runs) {
    desk_start();
    for (uint64_t i = 0; i < ATTEMPTS_KEPT + 10; i++) {
        // The score is the seed and one, and the best come first.
        heist_start(i < 10 ? 100 + i * 7 % 10 : i, 1);
        drive_to_tick(30);
    }
    leave();
    const RunOptions options = chosen_options(app);
    const HeistTable table =
        heist_table(&app->library, "heist/1", app->library.entries[0].tuning, &options, 0);
    ck_assert_uint_eq(app->library.count, ATTEMPTS_KEPT + HEIST_SCORES_KEPT);
    ck_assert_uint_eq(table.count, HEIST_SCORES_KEPT);
    for (size_t i = 0; i < table.count; i++) {
        ck_assert_uint_eq(table.runs[i]->options.seed, 109 - i);
    }
    desk_close();
}
END_TEST

typedef enum {
    BY_THE_MENU,
    BY_CLOSING,
    BY_A_KILL,
    WAYS_TO_QUIT,
} WayToQuit;

static void quit(WayToQuit way) {
    const Path file = test_newest_replay();
    size_t size = 0;
    const char *growing = scratch_read(file.text, &size);
    if (way == BY_THE_MENU) {
        leave();
    }
    desk_close();
    if (way == BY_A_KILL) {
        ck_assert(file_write(file.text, growing, size, NULL));
    }
}

TEST_LOOP(a_run_that_is_left_goes_on_as_one_unassisted_replay, WAYS_TO_QUIT) {
    desk_start();
    heist_start(5, 1);
    drive_to_tick(100);
    quit((WayToQuit)_i);
    // The run must not depend on what the game deals by now.
    scratch_write("game/data/heist.txt", "@level\nname Heist [seed]\nsize 40 22\n");
    for (int breaks = 1; breaks <= 2; breaks++) {
        desk_open();
        continue_run();
        ck_assert_int_ge(playing_sim()->world.tick, _i == BY_A_KILL ? 40 : 100);
        ck_assert_int_eq(playing_sim()->world.perk_count, 1);
        ck_assert_ptr_null(playing()->session.race.best.replay);
        if (breaks == 1) {
            quit((WayToQuit)_i);
        }
    }
    desk_win();
    Replay *replay = newest_replay();
    ck_assert_uint_eq(app->library.count, 1);
    ck_assert_uint_eq(replay->assists, 0);
    ck_assert_int_eq(replay_break_count(replay), 2);
    ck_assert_int_eq(replay_outcome(replay).result, RESULT_WON);
    ck_assert_int_eq(heist_top_heat(&app->progress), 2);
    ck_assert_ptr_null(heist_unfinished(&app->library));
    replay_free(replay);
    desk_close();
}
END_TEST

static Path left_run(void) {
    desk_start();
    heist_start(5, 1);
    drive_to_tick(70);
    leave();
    return test_newest_replay();
}

TEST(the_break_lasts_from_the_last_moment_played) {
    const Path file = left_run();
    Replay *replay = newest_replay();
    replay->began -= 7200;
    Problems problems = {0};
    ck_assert(replay_save(replay, file.text, &problems));
    replay_free(replay);
    continue_run();
    // A restart at once is no quick reset: the run keeps its file.
    press(KEY_SPACE);
    press(KEY_R);
    replay = replay_load(file.text, &problems);
    const Stage *stage = replay->stages;
    size_t i = 0;
    while (!stage->pauses[i].is_break) {
        i++;
    }
    ck_assert_int_eq(stage->pauses[i].milliseconds / 60000 +
                         (stage->pauses[i].milliseconds % 60000 > 30000),
                     120);
    ck_assert_uint_ge(replay->milliseconds, stage->pauses[i].milliseconds);
    replay_free(replay);
    desk_close();
}
END_TEST

TEST(a_run_that_a_new_one_replaced_continues_from_replays) {
    const Path file = left_run();
    heist_start(6, 1);
    desk_win();
    choose(DEVICE_MOUSE, "Leave");
    ck_assert_ptr_null(heist_unfinished(&app->library));
    choose(DEVICE_MOUSE, "Replays");
    choose(DEVICE_MOUSE, path_basename(file.text));
    choose(DEVICE_MOUSE, "Continue");
    desk_catch_up();
    ck_assert_uint_eq(playing_sim()->options.seed, 5);
    desk_close();
}
END_TEST

TEST(a_recording_that_no_longer_plays_is_refused_and_left_alone) {
    const Path file = left_run();
    Replay *replay = newest_replay();
    replay->stages[0].controls[10].move_y = MOVE_FULL;
    Problems problems = {0};
    ck_assert(replay_save(replay, file.text, &problems));
    replay_free(replay);
    const uint64_t stamp = file_info(file.text).stamp;
    choose(DEVICE_MOUSE, "Heist");
    choose(DEVICE_MOUSE, "Continue");
    while (play_on_top(app)) {
        desk_frames(1);
    }
    ASSERT_SCREEN("alert");
    ck_assert_uint_eq(file_info(file.text).stamp, stamp);
    desk_close();
}
END_TEST

TEST_LOOP(the_getaway_has_the_crews_build_and_ends_at_home, 2) {
    desk_open();
    RunOptions options = run_options_default();
    options.players = _i ? MAX_PLAYERS : 1;
    Transition next =
        transition_to_text(PLAN_HEIST, HEIST_FILE,
                           "size 40 22\nplayer 100,352\ninclude perks\ngoal survive 0.5\n"
                           "pickup fork at=100,352\npickup fork at=100,352\n"
                           "pickup blades at=100,352\n",
                           options);
    app_go(app, next);
    desk_run_to_tick(10, 0.1);
    next = transition_to_getaway(playing_sim());
    Run *scene = run_start(next.plan.playlist.levels, &next.plan.options, &next.problems);
    ck_assert_ptr_nonnull(scene);
    while (!run_over(scene)) {
        const StepInput input = getaway_input(scene->sim);
        run_step(scene, &input);
    }
    const World *world = &scene->sim->world;
    ck_assert(world->perk_count == 2 && world->perks[0].rank == 2);
    ck_assert(world->result == RESULT_WON && world->kills > 50);
    ck_assert_float_gt(world->players[0].position.x, 3400);
    run_free(scene);
    plan_free(&next.plan);
    problems_free(&next.problems);
    while (play_on_top(app)) {
        desk_frame(0.1);
    }
    ASSERT_SCREEN("story");
    go_back(DEVICE_KEYBOARD);
    ck_assert_ptr_nonnull(ui_find(&app->ui, "New seed"));
    desk_close();
}
END_TEST
