#include "app/desk.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(tags_wrap_within_their_area_and_never_overlap) {
    const Rect area = {12, 50, 300, 0};
    Tags tags = {0};
    tags_add(&tags, UI_TEXT, "%0100d", 0);
    while (tags.count < MAX_TAGS) {
        tags_add(&tags, UI_TEXT, "Official level");
    }
    Rect boxes[MAX_TAGS];
    tags_lay_out(&tags, area, boxes);
    for (int i = 0; i < tags.count; i++) {
        ck_assert_float_le(boxes[i].x + boxes[i].w, area.x + area.w);
        ck_assert(i == 0 || boxes[i].x > boxes[i - 1].x + boxes[i - 1].w ||
                  boxes[i].y > boxes[i - 1].y + boxes[i - 1].h);
    }
    ck_assert_float_eq(boxes[2].y, boxes[1].y);
}

// It draws a short script at its breakpoint on a new canvas, which the caller destroys.
static Canvas *script_end_draw(const char *cue) {
    const ShortText level =
        short_text("name A name that sends the other tags to the next row\nsize 40 22\nplayer "
                   "640,500\npath away 640,600 1200,600\nwave\n%s  spawn drone path=away\n",
                   cue);
    Transition opening = transition_to_path(TO_VIEWER, scratch_write("a.wave", level.text).text);
    opening.script = scratch_write("run.txt", "40\nbreak\n10\n");
    app_go(app, opening);
    desk_frames(1);
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    app->screen_age = 1;
    app_frame(app, canvas, 0);
    return canvas;
}

TEST(the_radio_stays_below_every_row_of_tags) {
    desk_start();
    Canvas *silent = script_end_draw(""), *speaking = script_end_draw("  say Marlow Come in.\n");
    const Viewer *viewer = viewer_on_top(app);
    const Tags tags = viewer_tags(viewer);
    const Rect rows = {0, view_hud_height(viewer->presenter.view), 400,
                       tags_height(&tags, speaking, viewer->presenter.view) - 1};
    ck_assert_float_gt(rows.h, 50);
    ck_assert_int_eq(pixels_differing(silent, speaking, rows, 0), 0);
    ck_assert_int_gt(pixels_differing(silent, speaking, rect_moved(rows, 0, rows.h), 40), 50);
    canvas_destroy(silent);
    canvas_destroy(speaking);
    desk_close();
}
