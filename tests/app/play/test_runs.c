// What surrounds a run: progress, records, ghosts, practice, the viewer and the modes.
#include "app/desk.h"
#include "app/play/results.h"
#include "io/replay_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static Achievement best_of(const char *level) {
    const RunOptions options = chosen_options(app);
    const ProgressEntry *entry = app->progress.entries;
    for (size_t i = 0; i < app->progress.count; i++) {
        if (strcmp(entry[i].level, level) == 0) {
            return progress_best(&app->progress, level, entry[i].best.version, &options);
        }
    }
    return (Achievement){0};
}

TEST(a_win_unlocks_the_next_level_and_only_a_better_time_replaces_it) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Start");
    desk_frames(30);
    desk_win();
    const int32_t slow = playing_sim()->world.tick;
    ck_assert(playing()->results.awards.unlocked);
    ck_assert_int_eq(best_of("campaign/one.wave").ticks, slow);
    press(KEY_R);
    desk_win();
    const int32_t quick = playing_sim()->world.tick;
    press(KEY_R);
    desk_frames(60);
    desk_win();
    ck_assert_int_lt(quick, slow);
    ck_assert_int_eq(best_of("campaign/one.wave").ticks, quick);
    ck_assert_int_eq(medal_for_time(playing_sim()->level->par_times, quick), MEDAL_SILVER);

    choose(DEVICE_KEYBOARD, "Leave");
    app->settings.difficulty = DIFFICULTY_HARD;
    ck_assert_int_eq(best_of("campaign/one.wave").ticks, 0);
    choose(DEVICE_KEYBOARD, "Continue");
    ck_assert_str_eq(replay_title(playing()->session.run->replay), "Two");
    ck_assert_int_eq(playing_sim()->options.difficulty, DIFFICULTY_HARD);
    desk_close();
}
END_TEST

TEST(another_seed_earns_no_medal_and_has_records_of_its_own) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Start");
    desk_frames(30);
    desk_win();
    const int32_t usual = playing_sim()->world.tick;
    const Path level = path_from(playing()->session.plan.playlist.levels[0].path);
    choose(DEVICE_KEYBOARD, "Leave");
    RunOptions options = chosen_options(app);
    options.seed = 7;
    app_go(app, transition_to_level(level.text, options));
    desk_frames(2);
    ck_assert_int_eq(playing()->session.race.records.runs, 0);
    desk_win();
    ck_assert_int_lt(playing_sim()->world.tick, usual);
    ck_assert(!playing()->results.awards.counted);
    ck_assert_int_eq(best_of("campaign/one.wave").ticks, usual);
    desk_close();
}
END_TEST

TEST(the_best_run_is_offered_only_where_there_is_one) {
    desk_start();
    choose(DEVICE_MOUSE, "Levels");
    choose(DEVICE_MOUSE, "one.wave");
    ck_assert_ptr_null(ui_find(&app->ui, "Watch best"));
    choose(DEVICE_MOUSE, "Play");
    press(KEY_ESCAPE);
    choose(DEVICE_MOUSE, "Leave");
    choose(DEVICE_MOUSE, "one.wave");
    ck_assert_ptr_null(ui_find(&app->ui, "Watch best"));
    choose(DEVICE_MOUSE, "Play");
    desk_win();
    choose(DEVICE_MOUSE, "Leave");
    choose(DEVICE_MOUSE, "one.wave");
    choose(DEVICE_MOUSE, "Watch best");
    ASSERT_SCREEN("viewer");
    go_back(DEVICE_KEYBOARD);
    choose(DEVICE_MOUSE, "Players");
    ck_assert_ptr_null(ui_find(&app->ui, "Watch best"));
    desk_close();
}
END_TEST

// Scores 70 within half a second, and is lost after a whole one.
static void daily_play(void) {
    desk_start();
    RunOptions options = chosen_options(app);
    options.seed = 20260131;
    Transition next =
        transition_to_text(PLAN_DAILY, HEIST_FILE,
                           "size 40 22\nplayer 100,352\nescapes 0\n"
                           "place target at=100,250 health=1 score=70\npath away 900,0 1200,0\n"
                           "wave\n  spawn drone path=away\n",
                           options);
    next.plan.heist = (HeistId){options.seed, 1};
    app_go(app, next);
    desk_frames(2);
    hold(KEY_I, true);
    desk_run_to_tick(30, 0.05);
}

TEST_LOOP(a_heists_score_counts_however_the_run_is_given_up, 4) {
    daily_play();
    if (_i == 0) {
        press(KEY_ESCAPE);
        choose(DEVICE_KEYBOARD, "Save and leave");
        ck_assert(toast_shown("New best score: 70"));
    } else if (_i == 1) {
        press(KEY_R);
    } else if (_i == 2) {
        press(KEY_F5);
        press(KEY_F9);
    }
    desk_close();
    desk_open();
    ck_assert_int_eq(best_of("daily/20260131").score, 70);
    desk_close();
}
END_TEST

TEST(an_assisted_heists_score_does_not_count_on_leaving) {
    daily_play();
    press(KEY_GRAVE);
    type_line("homing");
    press(KEY_ESCAPE);
    press(KEY_R);
    ck_assert_int_eq(best_of("daily/20260131").score, 0);
    desk_close();
}
END_TEST

TEST(a_daily_defeat_saves_its_score_and_one_key_tries_again) {
    daily_play();
    desk_frames(50);
    ck_assert_int_eq(playing_sim()->world.result, RESULT_LOST);
    ck_assert_int_eq(best_of("daily/20260131").score, 70);
    press(KEY_R);
    ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
    ck_assert_uint_eq(playing_sim()->options.seed, 20260131);
    desk_close();
}
END_TEST

TEST(an_eased_win_unlocks_and_is_raced_but_earns_no_medal) {
    desk_start();
    app->settings.auto_fire = true;
    choose(DEVICE_KEYBOARD, "Start");
    desk_win();
    ck_assert(best_of("campaign/one.wave").won);
    ck_assert_int_eq(best_of("campaign/one.wave").ticks, 0);
    press(KEY_R);
    ck_assert_ptr_nonnull(playing_ghost());
    app->settings.auto_fire = false;
    press(KEY_R);
    ck_assert_int_ne(playing()->session.race.records.best.result, RESULT_WON);
    desk_close();
}
END_TEST

END_TEST

END_TEST

TEST(a_win_from_a_later_wave_is_not_set_against_the_whole_level) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Start");
    desk_win();
    RunOptions options = chosen_options(app);
    options.first_wave = 1;
    screen_play_level(app, path_data("levels/one.wave").text, options);
    ck_assert_int_eq(playing_sim()->options.first_wave, 1);
    desk_win();
    ck_assert_int_eq(playing()->results.awards.before.ticks, 0);
    desk_close();
}
END_TEST

TEST(the_pause_menu_names_only_the_controls_that_the_level_gives) {
    desk_play(DRIVE_LEVEL);
    for (Action action = ACTION_FIRE; action <= ACTION_HOMING; action++) {
        ck_assert(action_is_given(playing_sim(), action));
    }
    desk_play(path_format("%sset player.portals off\nset player.missiles 0\n", DRIVE_LEVEL).text);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        ck_assert(action_is_given(playing_sim(), action) ==
                  (action == ACTION_FIRE || action == ACTION_DASH));
    }
    desk_close();
}
END_TEST

TEST(a_loaded_state_is_the_saved_one_and_its_win_earns_nothing) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Start");
    hold(KEY_D, true);
    desk_frames(20);
    press(KEY_ESCAPE);
    press(KEY_F5);
    const uint64_t saved = sim_hash(playing_sim());
    press(KEY_ESCAPE);
    desk_frames(30);
    hold(KEY_F9, true);
    desk_frame(0);
    ck_assert_uint_eq(sim_hash(playing_sim()), saved);
    desk_win();
    ck_assert(!best_of("campaign/one.wave").won);
    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay->assists, ASSIST_PRACTICE);
    replay_free(replay);
    desk_close();
}
END_TEST

TEST(practice_starts_at_any_wave) {
    desk_play(DRIVE_LEVEL);
    press(KEY_ESCAPE);
    choose(DEVICE_MOUSE, "From wave");
    choose(DEVICE_MOUSE, "Start there");
    ck_assert_int_eq(playing_sim()->world.open_wave, 1);
    press(KEY_R);
    ck_assert_int_eq(playing_sim()->world.open_wave, 1);
    desk_close();
}
END_TEST

TEST(a_full_run_is_one_replay_with_its_failed_attempts) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Levels");
    choose(DEVICE_KEYBOARD, "Full run");
    choose(DEVICE_KEYBOARD, "Start the run");
    desk_win();
    choose(DEVICE_KEYBOARD, "Next level");
    desk_frames(10);
    press(KEY_R);
    desk_win();
    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay->stage_count, 3);
    ck_assert_int_eq(replay_outcome(replay).result, RESULT_WON);
    ck_assert_int_eq(replay_outcome(replay).ticks, run_ticks(playing()->session.run));
    ck_assert(best_of("campaign/two.wave").won);
    const ResultCounts counts = results_counts(playing()->session.run);
    ck_assert_str_eq(counts.captions[0], "LEVELS");
    ck_assert_str_eq(counts.figures[0].text, "2");
    ck_assert_str_eq(counts.captions[1], "RETRIES");
    ck_assert_str_eq(counts.figures[1].text, "1");
    replay_free(replay);
    desk_close();
}
END_TEST
