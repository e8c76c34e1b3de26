// `waylay shot` and `waylay preview`.
#include "platform/os/files.h"
#include "support/game.h"
#include "support/pixels.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/preview/timeline.h"
#include "view/view.h"

#include <string.h>

static const char LEVEL[] = "name Pictures\nsize 40 22\nplayer 640,600\nturret tile=4,10 facing=0\n"
                            "path zigzag 550,0 0,100 550,200 0,300 550,400\n"
                            "wave\nspawn drone path=zigzag from=600,0 count=5\n";

// Reads a PNG from the scratch folder.
static Canvas *load(const char *name) {
    const unsigned char *png = (const unsigned char *)scratch_read(scratch_path(name).text, NULL);
    const int width = png[18] << 8 | png[19];
    Canvas *canvas = canvas_create(width, png[22] << 8 | png[23]);
    canvas_set_scale(canvas, 1);
    canvas_sprite(canvas, sprite_find_in(scratch_path("").text, name),
                  rect_center(canvas_bounds(canvas)), (float)width, 0);
    return canvas;
}

TEST(shot_is_the_frame_that_a_player_would_see) {
    const Path level = scratch_write("a.wave", LEVEL);
    const Path script = scratch_write("in.txt", "50 left fire aim=270\n");
    os_set_variable("DISPLAY", NULL);
    ck_assert_int_eq(RUN_WAYLAY("shot", level.text, "--inputs", script.text, "--tick", "50",
                                "--width", "640", "-o", scratch_path("a.png").text)
                         .status,
                     0);
    Game *game = game_start(LEVEL);
    View *view = view_create(game->sim, NULL);
    for (int tick = 0; tick < 50; tick++) {
        game_hold(
            game, 1,
            (Controls){.move_x = -MOVE_FULL, .aim = AIM_STEPS * 3 / 4, .buttons = BUTTON_FIRE});
        view_feed(view);
    }
    Canvas *wanted = canvas_create(640, 360);
    view_draw(view, wanted, &(ViewFrame){.fraction = 1});
    Canvas *shot = load("a.png");
    ck_assert_int_eq(pixels_differing(shot, wanted, canvas_bounds(shot), 0), 0);
    canvas_destroy(shot);
    canvas_destroy(wanted);
    view_free(view);
}
END_TEST

TEST(preview_has_the_routes_the_lasers_and_a_timeline) {
    const Path level = scratch_write("a.wave", LEVEL);
    ck_assert_int_eq(RUN_WAYLAY("preview", level.text, "-o", scratch_path("a.png").text).status, 0);
    Canvas *sheet = load("a.png");
    const Rect all = canvas_bounds(sheet);
    ck_assert_float_eq(all.w, 1440);
    ck_assert_int_gt(pixels_like(sheet, (Rect){0, 90, 1440, 800}, preview_wave_color(0), 60), 500);
    ck_assert_int_gt(
        pixels_like(sheet, (Rect){0, 90, 1440, 800}, palette_get(PALETTE_STANDARD)->laser, 90),
        1000);
    ck_assert_int_gt(
        pixels_like(sheet, (Rect){530, all.h - 110, 890, 100}, preview_wave_color(0), 20), 5 * 20);
    canvas_destroy(sheet);
}
END_TEST

TEST_LOOP(a_failure_is_named_and_nothing_is_lost, 2) {
    const char *command = _i == 0 ? "shot" : "preview";
    const Path level = scratch_write("a.wave", LEVEL);
    const Path out = scratch_path("a.png");
    ck_assert_int_eq(RUN_WAYLAY(command, level.text).status, 2);

    RunResult result =
        RUN_WAYLAY(command, scratch_write("bad.wave", "sise 4 4\n").text, "-o", out.text);
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "bad.wave:1:1: error"));
    ck_assert(!file_exists(out.text));

    result = RUN_WAYLAY(command, level.text, "--width", "320", "-o", scratch_path("no/a.png").text);
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.err, "cannot write the picture"));

    ck_assert_int_eq(RUN_WAYLAY(command, level.text, "--width", "320", "-o", level.text).status, 2);
    ck_assert_str_eq(scratch_read(level.text, NULL), LEVEL);
}
END_TEST
