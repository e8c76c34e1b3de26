// Follows docs/designers/tutorial.md click by click, and holds docs/designers/editor.md to the
// editor's own keys.
#include "editor/studio.h"

#include "editor/actions.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char FENCE[] = "```wave\n";
static const char *unread; // of the tutorial

// The level must now have the lines of the tutorial's next example.
static void example(void) {
    const char *start = strstr(unread, FENCE);
    ck_assert_msg(start, "the tutorial has no more examples");
    start += strlen(FENCE);
    unread = strstr(start, "```");
    for (TextLine line = text_lines("", span_between(start, unread)); text_next_line(&line);) {
        char text[200];
        span_copy(line.text, text, sizeof text);
        assert_line(text);
    }
}

static void picture(const char *name) {
    const Path path = path_format("docs/images/tutorial-%s.png", name);
    assert_contains(unread, path.text + strlen("docs/"));
    if (getenv("WAYLAY_UPDATE_DOCS")) {
        Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
        app->input.mouse = vec(CANVAS_WIDTH / 2.0f, 20);
        app_frame(app, canvas, 0);
        ck_assert(canvas_save_png(canvas, path.text, NULL));
        canvas_destroy(canvas);
        app->ui.animating = true;
        studio_settle();
    }
    ck_assert(file_exists(path.text));
}

static float seconds_wide(float seconds) {
    return (widget("timeline").w - 28) * seconds * TICKS_PER_SECOND /
           (float)studio()->timeline.length;
}

static void scrub_to(float seconds) {
    const Rect axis = widget("timeline");
    click_canvas(vec(axis.x + 14 + seconds_wide(seconds), axis.y + 6));
}

static const Thing *first_spawn(void) {
    const Thing *thing = studio()->model->things.items;
    while (thing->type != THING_SPAWN) {
        thing++;
    }
    return thing;
}

static void first_wave(void) {
    keys("c");
    click_field(-48, 128);
    click_field(320, 320);
    click_field(800, 128);
    click_field(1328, 256);
    keys("enter");
    example();
    picture("route");
    keys("p");
    ASSERT_SCREEN("play");
    keys("escape r");
    step_on("Symmetry", 1);
    drag(272, 432, 432, 464);
    example();
    keys("t");
    drag(1200, 368, 1000, 368);
    example();

    keys("v");
    const Vec spawn = first_spawn()->at;
    click_field(spawn.x, spawn.y);
    enter("count", "8");
    pick("prize", "spread");
    example();
    scrub_to(5);
    drag(320, 320, 320, 256);
    example();
    click_field(first_spawn()->at.x, first_spawn()->at.y);
    picture("wave");
}

static void second_wave(void) {
    keys("n l");
    click("gunner");
    for (int fewer = 0; fewer < 3; fewer++) {
        step_on("How many flyers", -1);
    }
    click_field(240, -48);
    click_field(240, 240);
    click_field(560, 752);
    keys("enter");
    example();
    keys("escape");
    click_field(240, 240);
    enter("pause", "2");
    click("Mirror X");
    example();
    const Rect lane = widget("spawn_time");
    const Vec second = vec(rect_center(lane).x, rect_center(lane).y + lane.h);
    drag_canvas(KEY_MOUSE_LEFT, second, vec(second.x + seconds_wide(1.5f), second.y));
    example();
    scrub_to(4.5f);
    picture("pincer");
}

static void third_wave(void) {
    keys("n");
    open_tab(TAB_KINDS);
    pick("New kind", "raider");
    enter("name", "captain");
    enter("health", "400");
    example();
    keys("a");
    click("With wave 3");
    click("captain");
    click_field(640, 112);
    open_tab(TAB_WAVE);
    enter("hint", "Lead the captain into the laser.");
    example();
    keys("d");
    drag(464, 432, 816, 464);
    keys("k");
    drag(1200, 368, 640, 448);
    example();
    keys("v");
}

TEST(the_tutorial_builds_the_level_that_it_shows) {
    unread = scratch_read("docs/designers/tutorial.md", NULL);
    const Timeline *timeline = &studio_open(NULL)->timeline;
    first_wave();
    second_wave();
    third_wave();
    keys("tab");
    ck_assert_int_eq(timeline->ahead->world.result, RESULT_WON);
    ck_assert_int_le(timeline->length, 30 * TICKS_PER_SECOND);
    scrub_to((float)timeline_wave_start(timeline, 2) / TICKS_PER_SECOND + 2.2f);
    picture("autopilot");

    open_tab(TAB_LEVEL);
    enter("name", "Crossfire");
    enter("escapes", "4");
    enter("par time", "0:30");
    example();
    ck_assert_ptr_null(strstr(unread, FENCE));
    keys("ctrl+s enter ctrl+w");
    const Path path = path_user("levels/crossfire.wave");
    ck_assert_str_eq(RUN_WAYLAY("check", path.text).err, "");
    assert_contains(RUN_WAYLAY("sim", path.text, "--autopilot").out, "\"won\"");
    ck_assert_ptr_nonnull(catalog_find(&app->catalog, path.text).group);
    desk_close();
}
END_TEST

TEST(the_reference_lists_every_shortcut) {
    const char *reference = scratch_read("docs/designers/editor.md", NULL);
    for (int action = 0; action < ACTION_KIND_COUNT; action++) {
        const Shortcut *shortcut = action_shortcut((EditorAction)action);
        assert_contains(reference,
                        path_format("| `%s` | %s |", shortcut->keys, shortcut->name).text);
    }
}
END_TEST
