// The viewer of a script that is being edited.
#include "app/desk.h"
#include "support/pixels.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

static void arrive(const Viewer *viewer) {
    while (viewer_is_waiting(viewer) || !viewer->indexed) {
        ck_assert(desk_frame(1.0 / 60));
    }
}

// It writes another file and renames that over the script, as many editors do.
static void script_save(Viewer *viewer, const char *text) {
    scratch_write("run.txt", text);
    for (int look = 0; look < 2; look++) {
        viewer->reload.checked_at = 0;
        desk_frames(1);
    }
    arrive(viewer);
}

static Viewer *script_watch(const char *text) {
    desk_start();
    Transition opening = transition_to_path(TO_VIEWER, scratch_write("a.wave", BATTLE_LEVEL).text);
    opening.script = scratch_write("run.txt", text);
    app_go(app, opening);
    Viewer *viewer = viewer_on_top(app);
    ck_assert_ptr_nonnull(viewer);
    arrive(viewer);
    return viewer;
}

static float player_x(const Viewer *viewer) {
    return playback_sim(viewer->playback)->world.players[0].position.x;
}

TEST(a_save_returns_to_the_breakpoint_and_an_error_loses_nothing) {
    Viewer *viewer = script_watch("400 fire\n10 left\nbreak\n100\n");
    ck_assert_int_eq(playback_tick(viewer->playback), 410);
    const float left = player_x(viewer);
    press(KEY_PERIOD);
    ck_assert_int_eq(playback_tick(viewer->playback), 411);

    script_save(viewer, "400 fire\n20 rihgt\nbreak\n100\n");
    assert_contains(buffer_text(&viewer->reload.errors), "run.txt:2:4");
    ck_assert_int_eq(playback_tick(viewer->playback), 411);

    script_save(viewer, "400 fire\n20 right\nbreak\n100\n");
    ck_assert_uint_eq(viewer->reload.errors.size, 0);
    ck_assert_int_eq(playback_tick(viewer->playback), 420);
    ck_assert_float_gt(player_x(viewer), left);
    ck_assert(viewer->paused && viewer->shows_details);

    press(KEY_HOME);
    press(KEY_B);
    arrive(viewer);
    ck_assert_int_eq(playback_tick(viewer->playback), 420);
    press(KEY_T);
    ck_assert_int_eq(playing_sim()->world.tick, 420);
    desk_close();
}
END_TEST

TEST(with_no_breakpoint_it_keeps_its_tick_or_follows_the_end) {
    Viewer *viewer = script_watch("50 lfet\n");
    assert_contains(buffer_text(&viewer->reload.errors), "run.txt:1:4");
    script_save(viewer, "50 left\n");
    script_save(viewer, "50 left\n30 up\n");
    ck_assert_int_eq(playback_tick(viewer->playback), 80);
    press(KEY_COMMA);
    arrive(viewer);
    script_save(viewer, "50 right\n90 up\n");
    ck_assert_int_eq(playback_tick(viewer->playback), 79);
    script_save(viewer, "");
    ck_assert_int_eq(playback_tick(viewer->playback), 0);
    desk_close();
}
END_TEST

TEST(the_radio_changes_sides_with_the_figures) {
    desk_start();
    const Path level = scratch_write("a.wave", "size 40 22\nplayer 1100,600\ngoal none\n"
                                               "say Marlow Mind the crane.\n");
    Transition opening = transition_to_path(TO_VIEWER, level.text);
    opening.script = scratch_write("run.txt", "60\nbreak\n60\n");
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    app_go(app, opening);
    arrive(viewer_on_top(app));
    desk_frames(30);
    const Rect right = {900, 80, 380, 100};
    const Color speaker = palette_get(PALETTE_STANDARD)->yours;
    ck_assert_int_gt(pixels_like(desk_canvas, right, speaker, 30), 50);
    press(KEY_H);
    ck_assert_int_eq(pixels_like(desk_canvas, right, speaker, 30), 0);
    desk_close();
}
END_TEST
