// What surrounds a run: progress, records, ghosts, practice, the viewer and the modes.
#include "app/desk.h"
#include "app/overlays.h"
#include "io/replay_file.h"
#include "io/replay_folder.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

static Achievement best_of(const char *level) {
    return progress_best(&app->progress, level, (Difficulty)app->settings.difficulty, 1);
}

TEST(a_win_unlocks_the_next_level_and_only_a_better_time_replaces_it) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Start");
    desk_frames(30);
    desk_win();
    const int32_t slow = playing_sim()->world.tick;
    ck_assert(playing()->results.unlocked);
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

TEST(the_best_run_is_offered_only_where_there_is_one) {
    desk_start();
    choose(DEVICE_MOUSE, "Levels");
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

TEST(a_daily_defeat_saves_its_score_and_one_key_tries_again) {
    desk_start();
    RunOptions options = app_run_options(app);
    options.seed = 20260131;
    Problems problems = {0};
    Plan plan = plan_for_text(PLAN_DAILY, "endless.wave",
                              "size 40 22\nplayer 100,352\nescapes 0\n"
                              "place target at=100,250 health=1 score=70\npath away 900,0 1200,0\n"
                              "wave\n  spawn drone path=away\n",
                              options, &problems);
    screen_play_or_alert(app, &plan, &problems);
    desk_frames(2);
    hold(KEY_I, true);
    desk_frames(80);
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
    ck_assert_ptr_nonnull(session_ghost(&playing()->session, app));
    app->settings.auto_fire = false;
    press(KEY_R);
    ck_assert_int_ne(playing()->session.records.best.result, RESULT_WON);
    desk_close();
}
END_TEST

TEST(the_next_run_races_the_best_one) {
    desk_play(DRIVE_LEVEL);
    desk_win();
    const int32_t first_split = split_at(playing()->session.run->replay, 0).tick;
    desk_close();

    desk_open();
    Session *session = &desk_play(DRIVE_LEVEL)->session;
    int32_t difference = 0;
    desk_run_to_tick(20, 1.0 / 60);
    ck_assert(!live_difference(&session->records, session->run, &difference));
    const Sim *ghost = session_ghost(session, app);
    ck_assert_int_eq(ghost->world.tick, 20);
    ck_assert_float_gt(ghost->world.players[0].position.x, 150);
    desk_run_to_tick(first_split + 12, 1.0 / 60);
    ck_assert(live_difference(&session->records, session->run, &difference));
    ck_assert_int_eq(difference, 12);

    app->settings.ghost = GHOST_PAR;
    ck_assert_ptr_null(session_ghost(session, app));
    Problems problems = {0};
    scratch_write("par/.keep", "");
    ck_assert(replay_save(session->best.replay, scratch_path("par/level.wlr").text, &problems));
    press(KEY_R);
    ck_assert_ptr_nonnull(session_ghost(session, app));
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
    replay_free(replay);
    desk_close();
}
END_TEST

TEST(endless_takes_a_typed_seed_and_the_daily_takes_the_date) {
    ck_assert_uint_eq(daily_seed(1767225599), 20251231);
    ck_assert_uint_eq(daily_seed(1767225600), 20260101);
    desk_start();
    choose(DEVICE_KEYBOARD, "Endless");
    choose(DEVICE_KEYBOARD, "Seed");
    type_line("12ab");
    ck_assert(toast_shown("whole number"));
    choose(DEVICE_KEYBOARD, "Seed");
    type_line("4711");
    choose(DEVICE_KEYBOARD, "Play");
    desk_frames(10);
    press(KEY_ESCAPE);
    choose(DEVICE_KEYBOARD, "Leave");
    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay->options.seed, 4711);
    replay_free(replay);

    const uint64_t before = daily_seed(os_unix_time());
    press(KEY_E);
    choose(DEVICE_KEYBOARD, "Play");
    ck_assert_uint_ge(playing_sim()->options.seed, before);
    ck_assert_uint_le(playing_sim()->options.seed, daily_seed(os_unix_time()));
    desk_close();
}
END_TEST

static Viewer *battle_watch(void) {
    Run *run = test_run("battle.wave", BATTLE_LEVEL, NULL);
    test_play_randomly(run, 900, 3);
    run_seal(run);
    Problems problems = {0};
    ck_assert(replay_save(run->replay, scratch_path("battle.wlr").text, &problems));
    run_free(run);
    desk_start();
    screen_watch(app, scratch_path("battle.wlr").text);
    press(KEY_SPACE);
    press(KEY_HOME);
    return viewer_on_top(app);
}

TEST(the_viewer_skips_steps_rewinds_and_changes_speed) {
    const Viewer *viewer = battle_watch();
    press(KEY_RIGHT);
    press(KEY_PERIOD);
    press(KEY_PERIOD);
    press(KEY_COMMA);
    ck_assert_int_eq(playback_tick(viewer->playback), 301);
    const uint64_t hash = sim_hash(playback_sim(viewer->playback));
    press(KEY_END);
    press(KEY_LEFT);
    press(KEY_LEFT);
    press(KEY_PERIOD);
    ck_assert_uint_eq(sim_hash(playback_sim(viewer->playback)), hash);

    hold(KEY_R, true);
    desk_frames(10);
    hold(KEY_R, false);
    desk_frames(2);
    ck_assert_int_eq(playback_tick(viewer->playback), 281);
    click_at(rect_center(ui_find(&app->ui, "Seek")->rect));
    ck_assert_int_eq(playback_tick(viewer->playback), 450);

    for (int i = 0; i < 9; i++) {
        press(KEY_UP);
    }
    ck_assert_double_eq(viewer_speed(viewer), 16);
    for (int i = 0; i < 9; i++) {
        press(KEY_DOWN);
    }
    press(KEY_SPACE);
    const int32_t from = playback_tick(viewer->playback);
    desk_frames(50);
    ck_assert_int_eq(playback_tick(viewer->playback), from + 5);
    ck_assert_int_eq(playback_desync(viewer->playback), NONE);
    desk_close();
}
END_TEST

TEST(taking_over_goes_on_from_the_tick_shown) {
    const Viewer *viewer = battle_watch();
    press(KEY_RIGHT);
    const uint64_t hash = sim_hash(playback_sim(viewer->playback));
    press(KEY_T);
    desk_frames(10);
    ck_assert_uint_eq(sim_hash(playing_sim()), hash);
    press(KEY_D);
    desk_run_to_tick(320, 1.0 / 60);
    desk_close();
    Replay *replay = newest_replay();
    ck_assert_int_eq(replay->stages[0].ticks, 320);
    ck_assert_uint_eq(replay->assists, ASSIST_TAKE_OVER);
    replay_free(replay);
}
END_TEST

TEST(any_replay_can_be_raced) {
    battle_watch();
    app->settings.ghost = GHOST_OFF;
    press(KEY_G);
    desk_run_to_tick(30, 1.0 / 60);
    ck_assert_int_eq(session_ghost(&playing()->session, app)->world.tick, 30);
    ck_assert_uint_eq(playing()->session.run->replay->assists, 0);
    desk_close();
}
END_TEST

TEST(a_replay_is_shown_with_its_levels_own_sprites) {
    const Path level = scratch_write("home/levels/night/docks.wave", DRIVE_LEVEL);
    desk_play(DRIVE_LEVEL);
    desk_win();
    choose(DEVICE_KEYBOARD, "Watch");
    ck_assert_str_eq(viewer_on_top(app)->presenter.folder.text,
                     path_dirname(scratch_path("level.wave").text).text);

    screen_play_level(app, level.text, app_run_options(app));
    desk_win();
    const Path recording = playing()->session.recording;
    choose(DEVICE_KEYBOARD, "Leave");
    screen_watch(app, recording.text);
    ck_assert_str_eq(viewer_on_top(app)->presenter.folder.text, path_dirname(level.text).text);
    desk_close();
}
END_TEST

TEST(the_browser_names_and_deletes_and_survives_a_damaged_file) {
    scratch_write("home/replays/damaged.wlr", "not a replay");
    desk_play(DRIVE_LEVEL);
    desk_win();
    const Path recording = playing()->session.recording;
    choose(DEVICE_KEYBOARD, "Leave");
    choose(DEVICE_KEYBOARD, "Replays");
    choose(DEVICE_KEYBOARD, path_basename(recording.text));
    choose(DEVICE_KEYBOARD, "Keep");
    type_line("My run");
    choose(DEVICE_KEYBOARD, "damaged.wlr");
    choose(DEVICE_KEYBOARD, "Watch");
    ASSERT_SCREEN("alert");
    go_back(DEVICE_KEYBOARD);
    choose(DEVICE_KEYBOARD, "damaged.wlr");
    choose(DEVICE_KEYBOARD, "Delete");
    choose(DEVICE_KEYBOARD, "Delete");

    ReplayList list = replay_folder_list();
    ck_assert_uint_eq(list.count, 1);
    ck_assert(list.entries[0].named);
    assert_contains(list.entries[0].path, "My");
    replay_list_free(&list);
    desk_close();
}
END_TEST
