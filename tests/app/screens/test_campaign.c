#include "app/desk.h"
#include "app/play/results.h"
#include "app/profile/progress.h"
#include "io/level_file.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(the_first_releases_medals_and_open_levels_count) {
    Buffer file = {0};
    buffer_append_text(&file, scratch_read("tests/releases/1.0.0/home/progress.txt", NULL));
    // Gold and silver, then the same level's gold score on Easy, then a win with no medal.
    buffer_append_text(&file, "level campaign/01-first-contact.wave normal 1 won 4200 50000\n"
                              "level campaign/01-first-contact.wave easy 2 won 9000 70000\n"
                              "level campaign/18-overseer.wave normal 1 won 0 0\n");
    scratch_write("home/progress.txt", file.bytes);
    buffer_free(&file);
    desk_open();
    ck_assert_int_eq(campaign_points(&app->progress), 6);
    const LevelGroup *campaign = app->catalog.groups;
    for (Listing at = {campaign, 0}; at.group; at = listing_next(at)) {
        ck_assert_int_eq(listing_unlocked(at, &app->progress),
                         at.index < 2 || at.index == 17 || at.index == 18);
    }
    RunOptions options = chosen_options(app);
    options.hulls[0] = HULL_TUG;
    ck_assert_int_eq(
        progress_earlier(&app->progress, "campaign/01-first-contact.wave", 1, &options).ticks,
        4200);
    desk_close();
}

TEST(a_medal_opens_a_hull_whose_records_are_its_own) {
    scratch_write(
        "home/progress.txt",
        "format 1\n"
        "best campaign/a.wave easy 1 won 9 9 00000000000000aa medals=3,3\n"
        "best campaign/b.wave hard 2 won 9 9 00000000000000aa medals=0,3 hulls=wrecker,tug\n");
    desk_start();
    app->settings.hulls[0] = HULL_TUG;
    ck_assert_int_eq(chosen_options(app).hulls[0], HULL_WRECKER);
    app->settings.hulls[0] = HULL_WRECKER;
    choose(DEVICE_KEYBOARD, "Start");
    desk_win();
    ck_assert_int_eq(playing()->results.awards.points, 11);
    choose(DEVICE_KEYBOARD, "Hangar");
    choose(DEVICE_KEYBOARD, "Tug");
    choose(DEVICE_KEYBOARD, "Sapper");
    go_back(DEVICE_KEYBOARD);
    choose(DEVICE_KEYBOARD, "Retry");
    ck_assert_int_eq(playing_sim()->options.hulls[0], HULL_TUG);
    desk_win();
    ck_assert(!playing()->results.awards.before.won);
    const char *saved = scratch_read(path_user("progress.txt").text, NULL);
    assert_contains(saved, " medals=2,0 hulls=tug\n");
    assert_contains(saved, " medals=0,3 hulls=wrecker,tug\n");
    desk_close();
}

TEST(the_opening_plays_once_and_can_be_skipped) {
    desk_open();
    choose(DEVICE_KEYBOARD, "Start");
    ASSERT_SCREEN("story");
    press(KEY_ESCAPE);
    ASSERT_SCREEN("play");
    app_go(app, transition_to(TO_BACK));
    desk_frames(2);
    choose(DEVICE_KEYBOARD, "Start");
    ASSERT_SCREEN("play");
    desk_close();
}

TEST_LOOP(every_scene_runs_to_its_end_and_says_all_its_lines, 2) {
    int scene = 0;
    for (Path path; (path = story_scene_path(_i ? "ending" : "opening", scene)).text[0]; scene++) {
        Run *run = test_run("scene.wave", scratch_read(path.text, NULL), NULL);
        test_play(run, (Controls){0}, 20 * TICKS_PER_SECOND);
        ck_assert_msg(run->sim->world.result == RESULT_WON, "%s is not won", path.text);
        ck_assert_int_eq(run->sim->world.radio, run->level->cue_count - 1);
        run_free(run);
    }
    ck_assert_int_gt(scene, 0);
}

TEST(a_slowly_tapped_dash_chooses_nothing_in_the_results) {
    desk_play("size 40 22\nplayer 640,352\ngoal survive 1\n");
    for (int tap = 0; tap < 8; tap++) {
        hold(KEY_SPACE, true);
        desk_frames(2);
        hold(KEY_SPACE, false);
        desk_frames(46);
        ck_assert(tap < 1 || playing()->phase == PHASE_ENDED);
    }
    desk_frames(60);
    press(KEY_SPACE);
    ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
    desk_close();
}

TEST(every_lap_of_repeating_waves_is_graded) {
    const Play *play = desk_play("size 40 22\nplayer 640,600\npath by 100,100 200,100\n"
                                 "repeat\nwave\nspawn drone path=by count=2 every=0.1\n");
    desk_run_to_tick(120, 1.0 / 60);
    ck_assert_int_ge(play->session.run->sim->world.lap, 3);
    for (size_t split = 0; split < 3; split++) {
        ck_assert_int_eq(wave_of_split(&play->session, split)->escapes, 2);
    }
    desk_close();
}
