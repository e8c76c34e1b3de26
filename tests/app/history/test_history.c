// A runner's tools as a player meets them: history, rivals, practice and sector runs.
#include "app/desk.h"
#include "core/memory.h"
#include "io/library/library.h"
#include "io/replay_file.h"
#include "support/library.h"
#include "support/scratch.h"
#include "support/test.h"
#include "ui/readout.h"

// The way to the second wave passes over a gun.
static const char ARMED_LEVEL[] = "name Armed\nsize 40 22\nplayer 100,352\npickup rail at=180,352\n"
                                  "path away 640,100 660,100\n"
                                  "wave near=300,352 within=60\n  spawn drone path=away\n"
                                  "wave near=500,352 within=60\n  spawn drone path=away\n";

static Path first_level(void) {
    return path_data("levels/one.wave");
}

static void armed_start(void) {
    desk_install_campaign();
    scratch_write("game/data/levels/one.wave", ARMED_LEVEL);
    desk_open();
}

// Returns the run's file.
static Path win_after(int32_t idle_ticks) {
    screen_play_level(app, first_level().text, chosen_options(app));
    desk_run_to_tick(idle_ticks, 0.1);
    desk_win();
    const Path file = playing()->session.recording;
    choose(DEVICE_MOUSE, "Leave");
    return file;
}

// Makes a win someone else's, and moves it to `to`.
static void rival_add(const char *runner, uint64_t profile, int32_t idle_ticks, const char *to) {
    const Path file = win_after(idle_ticks);
    Problems problems = {0};
    Replay *replay = replay_load(file.text, &problems);
    replay->origin.profile = profile;
    snprintf(replay->origin.runner, sizeof replay->origin.runner, "%s", runner);
    ck_assert(file_remove(file.text, NULL) && replay_save(replay, to, &problems));
    replay_free(replay);
}

static void page_open(Destination page) {
    app_go(app, transition_to_path(page, first_level().text));
    desk_frames(3);
}

static uint64_t hash_at(const char *file, int32_t tick) {
    Problems problems = {0};
    Replay *replay = replay_load(file, &problems);
    Playback *playback = playback_open(replay, file, &problems);
    playback_seek(playback, tick);
    const uint64_t hash = sim_hash(playback_sim(playback));
    playback_close(playback);
    replay_free(replay);
    return hash;
}

static void assert_at_second_wave_of(const char *file) {
    desk_catch_up();
    const Sim *sim = playing_sim();
    ck_assert_int_eq(sim->waves[1].began_tick, sim->world.tick);
    ck_assert_uint_eq(sim_hash(sim), hash_at(file, sim->world.tick));
    ck_assert_int_ne(sim->world.players[0].gun, sim_player_kind(sim)->weapon);
}

TEST(quick_resets_leave_no_file_and_neither_they_nor_practice_are_attempts) {
    desk_play(BATTLE_LEVEL);
    for (int i = 0; i < 30; i++) {
        desk_run_to_tick(15, 0.1);
        press(KEY_R);
    }
    desk_run_to_tick(130, 0.1);
    press(KEY_F5);
    press(KEY_F9);
    desk_run_to_tick(260, 0.1);
    press(KEY_R);
    ck_assert_int_eq(playing()->session.run->replay->origin.attempt, 2);
    desk_close();
    Library library = test_library();
    ck_assert_uint_eq(library.count, 3);
    library_close(&library);
}
END_TEST

TEST_LOOP(practice_begins_where_the_best_run_reached_the_wave, 3) {
    armed_start();
    win_after(60);
    const Path best = win_after(20);
    win_after(90);
    if (_i == 0) {
        page_open(TO_BRIEFING);
        choose(DEVICE_MOUSE, "From wave");
        choose(DEVICE_MOUSE, "Play");
    } else if (_i == 1) {
        page_open(TO_HISTORY);
        choose(DEVICE_MOUSE, "Wave 2");
    } else {
        screen_play_level(app, first_level().text, chosen_options(app));
        press(KEY_ESCAPE);
        choose(DEVICE_MOUSE, "From wave");
        choose(DEVICE_MOUSE, "Start there");
    }
    assert_at_second_wave_of(best.text);
    const int32_t start = playing_sim()->world.tick, record = app->progress.entries[0].best.ticks;
    desk_win();
    Replay *replay = newest_replay();
    ck_assert(replay->assists & ASSIST_TAKE_OVER);
    replay_free(replay);
    ck_assert_int_eq(app->progress.entries[0].best.ticks, record);
    hold(KEY_R, true);
    desk_frame(0);
    ck_assert_int_eq(playing_sim()->world.tick, start);
    ck_assert_uint_eq(sim_hash(playing_sim()), hash_at(best.text, start));
    hold(KEY_R, false);

    press(KEY_ESCAPE);
    choose(DEVICE_MOUSE, "From wave");
    choose(DEVICE_MOUSE, "Start there");
    press(KEY_R);
    ck_assert_int_lt(playing_sim()->world.tick, 10);
    ck_assert_uint_eq(playing()->session.run->replay->assists, 0);
    desk_close();
}
END_TEST

TEST_LOOP(any_replay_can_be_practised_from, 2) {
    armed_start();
    const Path theirs = path_join(replay_folder().text, "theirs.wlr");
    rival_add("Kit", 99, 70, theirs.text);
    win_after(10);
    if (_i == 0) {
        choose(DEVICE_PAD, "Replays");
        choose(DEVICE_PAD, "theirs.wlr");
        choose(DEVICE_PAD, "Practise");
        choose(DEVICE_PAD, "From wave");
        choose(DEVICE_PAD, "Start there");
    } else {
        screen_watch(app, theirs.text);
        while (playback_sim(viewer_on_top(app)->playback)->world.latest_wave != 1) {
            desk_frame(0.05);
        }
        press(KEY_P);
    }
    assert_at_second_wave_of(theirs.text);
    desk_close();
}
END_TEST

TEST(chosen_rivals_race_by_name_with_their_best_runs_until_they_are_dropped) {
    static const struct {
        const char *runner;
        int32_t idle_ticks;
    } runs[] = {{"Kit", 90}, {"Kit", 30}, {"Mo", 12}, {"Zed", 60}};
    desk_start();
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        rival_add(runs[i].runner, (uint64_t)runs[i].runner[0], runs[i].idle_ticks,
                  path_format("%s/%d.wlr", replay_folder().text, (int)i).text);
    }
    page_open(TO_RIVALS);
    choose(DEVICE_PAD, "Kit");
    choose(DEVICE_KEYBOARD, "Zed");
    choose(DEVICE_MOUSE, "Mo");
    choose(DEVICE_MOUSE, "Zed");
    desk_close();

    desk_open();
    screen_play_level(app, first_level().text, chosen_options(app));
    desk_run_to_tick(24, 0.1);
    ViewGhost ghosts[MAX_GHOSTS];
    Session *session = &playing()->session;
    playing_ghosts(ghosts);
    ck_assert_str_eq(ghosts[1].name, "Mo");
    ck_assert_str_eq(ghosts[2].name, "Kit");
    ck_assert_int_eq(ghosts[2].sim->world.tick, playing_sim()->world.tick);
    ck_assert_ptr_null(ghosts[3].sim);
    desk_win();
    Standing standings[MAX_GHOSTS + 1];
    ck_assert_uint_eq(race_standings(&session->race, session->run->replay, standings), 3);
    ck_assert(standings[0].ghost == 1 && !standings[1].name && standings[2].ghost == 2);
    ck_assert_int_lt(standings[2].tick, standings[1].tick + 30);
    desk_close();
}
END_TEST

TEST(a_replay_dropped_on_the_rivals_page_is_kept_once_and_chosen) {
    desk_start();
    const Path file = scratch_path("download.wlr");
    rival_add("Kit", 99, 10, file.text);
    page_open(TO_HISTORY);
    for (int i = 0; i < 2; i++) {
        app->input.dropped = file;
        desk_frames(3);
    }
    ck_assert_uint_eq(app->library.count, 1);
    ck_assert_ptr_nonnull(ui_find(&app->ui, "Kit"));
    choose(DEVICE_MOUSE, "Play");
    ck_assert_str_eq(playing()->session.race.rivals[0].name, "Kit");
    // Racing the download itself does not show Kit twice.
    app_go(app, transition_to_race(file.text, &app->catalog));
    ck_assert_ptr_null(playing()->session.race.rivals[0].replay);
    desk_close();
}
END_TEST

TEST(a_former_best_can_be_watched_from_the_history) {
    desk_start();
    const Path former = win_after(60);
    const Readout time = readout_time(app->progress.entries[0].best.ticks);
    win_after(10);
    page_open(TO_BRIEFING);
    choose(DEVICE_KEYBOARD, "History");
    choose(DEVICE_MOUSE, time.text);
    choose(DEVICE_KEYBOARD, "Watch");
    ck_assert_str_eq(viewer_on_top(app)->path.text, former.text);
    desk_close();
}
END_TEST

TEST(a_sector_run_has_its_own_levels_and_records) {
    desk_install_campaign();
    scratch_write("game/data/levels/three.wave", ARMED_LEVEL);
    scratch_write("game/data/levels/pack.txt",
                  "name Campaign\nunlock order\nsector Old docks\nlevel "
                  "one.wave\nlevel two.wave\nsector Ice\nlevel three.wave\n");
    desk_open();
    choose(DEVICE_MOUSE, "Levels");
    choose(DEVICE_MOUSE, "Ice");
    ASSERT_SCREEN("levels");
    choose(DEVICE_MOUSE, "Old docks");
    choose(DEVICE_PAD, "Start the run");
    desk_win();
    choose(DEVICE_MOUSE, "Next level");
    desk_win();
    const Path file = playing()->session.recording;
    Replay *replay = newest_replay();
    ck_assert_str_eq(replay->campaign, "Old docks sector");
    ck_assert_int_eq(replay_outcome(replay).result, RESULT_WON);
    ck_assert_uint_eq(split_count(replay), 2);
    replay_free(replay);

    app_go(app, transition_to_race(file.text, &app->catalog));
    ck_assert_int_eq(playing()->session.plan.type, PLAN_FULL_RUN);
    ck_assert_int_eq(playing()->session.race.records.runs, 1);
    screen_play_level(app, path_data("levels").text, chosen_options(app));
    ck_assert_int_eq(playing()->session.race.records.runs, 0);
    desk_close();
}
END_TEST
