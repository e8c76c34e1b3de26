// Nothing is lost and no record is wrong, as a player meets them.
#include "app/desk.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/server.h"
#include "support/test.h"

static void data_append(const char *name, const char *line) {
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s\n", scratch_read(path_data(name).text, NULL), line);
    scratch_write(path_join("game/data", name).text, text.bytes);
    buffer_free(&text);
}

static int32_t win_first_level(void) {
    screen_play_level(app, path_data("levels/one.wave").text, chosen_options(app));
    desk_win();
    const int32_t ticks = playing_sim()->world.tick;
    choose(DEVICE_MOUSE, "Leave");
    return ticks;
}

static Viewer *watch(const char *level, const char *button) {
    app_go(app, transition_to_path(TO_BRIEFING, path_data(level).text));
    desk_frames(2);
    choose(DEVICE_MOUSE, button);
    ASSERT_SCREEN("viewer");
    return viewer_on_top(app);
}

static uint32_t assists_now(void) {
    return playing()->session.run->replay->assists;
}

TEST(a_comment_in_the_tuning_changes_nothing_and_a_new_version_keeps_the_old_best_watchable) {
    desk_start();
    const int32_t ticks = win_first_level();
    data_append("enemies.txt", "# A note.");
    ck_assert(!watch("levels/one.wave", "Watch best")->other_version);
    go_back(DEVICE_KEYBOARD);
    data_append("levels/one.wave", "set player.health 50");
    const Viewer *viewer = watch("levels/one.wave", "Watch old best");
    ck_assert(viewer->other_version);
    ck_assert_int_eq(playback_length(viewer->playback), ticks);
    screen_play_level(app, path_data("levels/one.wave").text, chosen_options(app));
    ck_assert_int_eq(playing()->session.race.records.runs, 0);
    desk_win();
    ck_assert_int_eq(playing()->results.awards.before.ticks, 0);
    desk_close();
}
END_TEST

TEST(a_full_run_gives_each_level_a_best_and_belongs_to_all_its_levels) {
    desk_start();
    screen_play_level(app, path_data("levels").text, chosen_options(app));
    desk_win();
    choose(DEVICE_KEYBOARD, "Next level");
    desk_win();
    const int32_t ticks = playing_sim()->world.tick;
    choose(DEVICE_MOUSE, "Leave");
    const Viewer *viewer = watch("levels/two.wave", "Watch best");
    ck_assert_int_eq(playback_length(viewer->playback), ticks);
    ck_assert_str_eq(replay_title(viewer->replay), "Two");
    screen_play_level(app, path_data("levels/two.wave").text, chosen_options(app));
    desk_run_to_tick(20, 0.05);
    ck_assert_ptr_nonnull(playing_ghost());

    screen_play_level(app, path_data("levels").text, chosen_options(app));
    ck_assert_int_eq(playing()->session.race.records.runs, 1);
    data_append("levels/two.wave", "set player.health 50");
    screen_play_level(app, path_data("levels").text, chosen_options(app));
    ck_assert_int_eq(playing()->session.race.records.runs, 0);
    desk_close();
}
END_TEST

TEST(loading_a_save_leaves_the_attempt_in_play_its_own_file) {
    desk_play(BATTLE_LEVEL);
    press(KEY_F5);
    desk_run_to_tick(130, 0.1);
    press(KEY_R);
    desk_run_to_tick(200, 0.1);
    press(KEY_F9);
    desk_close();
    Library library = test_library();
    ck_assert_uint_eq(library.count, 3);
    ck_assert(library.entries[1].whole.outcome.ticks >= 200 && library.entries[1].assists == 0);
    ck_assert_uint_eq(library.entries[2].assists, ASSIST_PRACTICE);
    library_close(&library);
}
END_TEST

TEST(a_race_won_on_the_installed_level_is_saved_and_a_rival_is_no_record) {
    desk_start();
    snprintf(app->settings.runner, sizeof app->settings.runner, "Rival");
    win_first_level();
    desk_close();
    ck_assert(file_remove(path_user("profile.txt").text, NULL));
    ck_assert(file_remove(path_user("progress.txt").text, NULL));
    const Path theirs = test_newest_replay();

    desk_open();
    choose(DEVICE_MOUSE, "Replays");
    choose(DEVICE_MOUSE, path_basename(theirs.text));
    choose(DEVICE_MOUSE, "Race it");
    ck_assert_int_eq(playing()->session.race.records.runs, 0);
    ck_assert_str_eq(playing()->session.race.raced.replay->origin.runner, "Rival");
    desk_frames(30);
    desk_win();
    ck_assert_uint_eq(app->progress.count, 1);
    ck_assert_int_eq(app->progress.entries[0].best.ticks, playing_sim()->world.tick);
    choose(DEVICE_MOUSE, "Leave");
    ck_assert(!library_find(&app->library, path_basename(theirs.text))->whole.best);
    choose(DEVICE_MOUSE, path_basename(theirs.text));
    choose(DEVICE_MOUSE, "It is mine");
    choose(DEVICE_MOUSE, "They are mine");
    desk_close();
    desk_open();
    ck_assert(library_find(&app->library, path_basename(theirs.text))->whole.best);
    desk_close();
}
END_TEST

TEST(a_stalled_game_is_marked_and_one_hitch_is_only_recorded) {
    desk_play(BATTLE_LEVEL);
    desk_frames(5);
    desk_frame(0.4);
    ck_assert_uint_eq(assists_now(), 0);
    for (int i = 0; i < 10; i++) {
        desk_frame(0.3);
    }
    desk_close();
    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay_lost_milliseconds(replay), 2300);
    ck_assert_uint_eq(replay->assists, ASSIST_LOST_TIME);
    replay_free(replay);
}
END_TEST

TEST(the_debug_overlay_and_stepping_by_the_console_are_marked) {
    desk_play(BATTLE_LEVEL);
    press(KEY_ESCAPE);
    press(KEY_F3);
    press(KEY_F3);
    ck_assert_uint_eq(assists_now(), ASSIST_DEBUG);
    press(KEY_R);
    ck_assert_uint_eq(assists_now(), 0);
    press(KEY_GRAVE);
    type_line("waypoint");
    ck_assert_uint_eq(assists_now(), ASSIST_STEPPING);
    desk_close();
}
END_TEST

TEST_LOOP(livesplit_hears_nothing_of_a_playtest_a_late_start_or_an_assisted_run, 3) {
    TestServer *server = test_server_open();
    desk_start();
    app->settings.livesplit = true;
    app->settings.livesplit_port = test_server_port(server);
    app->settings.auto_fire = _i == 2;
    while (!livesplit_connected(app->livesplit)) {
        desk_frames(1);
    }
    RunOptions options = chosen_options(app);
    options.first_wave = _i == 1;
    app_go(app, _i == 0 ? transition_to_text(PLAN_TEST, "a.wave", DRIVE_LEVEL, options)
                        : transition_to_level(path_data("levels/one.wave").text, options));
    desk_win();
    press(KEY_R);
    ck_assert_str_eq(test_server_received(server), "");
    desk_close();
    test_server_close(server);
}
END_TEST

TEST(what_was_open_in_release_1_stays_open_when_levels_come_between) {
    static const char old[] = "level campaign/01-first-contact.wave normal 1 won 2400 900\n";
    desk_install_campaign();
    static const char *const files[] = {"new-a", "01-first-contact", "new-b", "02-shipping-lanes",
                                        "03-lighthouse"};
    Buffer pack = {0};
    buffer_append_text(&pack, "unlock order\n");
    for (size_t i = 0; i < 5; i++) {
        scratch_write(path_format("game/data/levels/%s.wave", files[i]).text, DRIVE_LEVEL);
        buffer_printf(&pack, "level %s.wave\n", files[i]);
    }
    scratch_write("game/data/levels/pack.txt", pack.bytes);
    scratch_write("home/progress.txt", old);
    desk_open();
    for (Listing at = {app->catalog.groups, 0}; at.index < 5; at.index++) {
        ck_assert(listing_unlocked(at, &app->progress) == (at.index < 4));
    }
    screen_play_level(app, path_data("levels/01-first-contact.wave").text, chosen_options(app));
    desk_win();
    ck_assert_int_eq(playing()->results.awards.before.ticks, 0);
    const RunOptions options = chosen_options(app);
    const ProgressEntry *won = &app->progress.entries[1];
    ck_assert_int_eq(
        progress_earlier(&app->progress, won->level, won->best.version, &options).ticks, 2400);
    assert_contains(scratch_read(path_user("progress.txt").text, NULL), old);
    buffer_free(&pack);
    desk_close();
}
END_TEST
