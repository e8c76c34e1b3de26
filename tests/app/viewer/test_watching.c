// The replay viewer and browser, and racing a replay.
#include "app/desk.h"
#include "io/replay_file.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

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
    click_at(rect_center(ui_find(&app->ui, "seek")->rect));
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
    ck_assert_int_eq(playing_ghost()->world.tick, 30);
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

    screen_play_level(app, level.text, chosen_options(app));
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
    desk_win_and_keep();
    type_line("My run");
    choose(DEVICE_KEYBOARD, "damaged.wlr");
    choose(DEVICE_KEYBOARD, "Watch");
    ASSERT_SCREEN("alert");
    go_back(DEVICE_KEYBOARD);
    choose(DEVICE_KEYBOARD, "damaged.wlr");
    choose(DEVICE_KEYBOARD, "Delete");
    choose(DEVICE_KEYBOARD, "Delete");

    Library library = test_library();
    ck_assert_uint_eq(library.count, 1);
    ck_assert(library.entries[0].named);
    assert_contains(library.entries[0].name, "My");
    library_close(&library);
    desk_close();
}
END_TEST

static Path tags_shown(void) {
    const Tags tags = viewer_tags(viewer_on_top(app));
    Path all = path_from("");
    for (int i = 0; i < tags.count; i++) {
        all = path_format("%s[%s]", all.text, tags.items[i].text);
    }
    return all;
}

TEST(the_viewer_says_what_kind_of_run_it_shows) {
    desk_start();
    app->settings.auto_fire = true;
    choose(DEVICE_KEYBOARD, "Start");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    desk_win();
    choose(DEVICE_KEYBOARD, "Watch");
    press(KEY_END);
    ck_assert_str_eq(tags_shown().text,
                     "[Replay: Drive][Assisted: auto-fire][Official level][Normal][1 pause][Won]");

    app->settings.auto_fire = false;
    app->settings.difficulty = DIFFICULTY_HARD;
    desk_play(path_format("%s# edited\n", DRIVE_LEVEL).text);
    desk_win();
    choose(DEVICE_KEYBOARD, "Watch");
    ck_assert_str_eq(tags_shown().text, "[Replay: Drive][Hard]");
    desk_close();
}
END_TEST

END_TEST

TEST(the_seek_bar_lets_a_player_behind_it_show_through) {
    desk_play("size 40 22\nplayer 100,690\nwave near=300,690 within=60\n");
    desk_win();
    choose(DEVICE_KEYBOARD, "Watch");
    const Rect screen = canvas_bounds(desk_canvas);
    ck_assert(viewer_bar_hides_player(viewer_on_top(app), screen, screen.h - VIEWER_BAR_HEIGHT));
    ck_assert(!viewer_bar_hides_player(viewer_on_top(app), screen, screen.h));
    desk_close();
}
END_TEST

TEST(a_race_is_timed_against_the_replay_and_not_the_best_run) {
    desk_play(DRIVE_LEVEL);
    desk_win();
    press(KEY_R);
    desk_run_to_tick(60, 0.1);
    desk_win();
    const int32_t slow = split_at(playing()->session.run->replay, 0).tick;
    choose(DEVICE_KEYBOARD, "Watch");
    press(KEY_G);
    desk_run_to_tick(24, 0.1);
    desk_win();
    const Session *session = &playing()->session;
    const SplitVerdict verdict = race_judge(&session->race, session->run->replay, 0);
    ck_assert_int_eq(verdict.difference, split_at(session->run->replay, 0).tick - slow);
    ck_assert_int_lt(verdict.difference, 0);
    ck_assert(!verdict.gold);
    desk_close();
}
END_TEST
