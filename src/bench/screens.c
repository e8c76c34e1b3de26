// This times the level list and the editor, whose work could grow with what the user has.
#include "bench/bench.h"

#include "app/stack.h"
#include "core/memory.h"
#include "core/random.h"
#include "platform/os/files.h"

#include <math.h>

enum {
    MANY_LEVELS = 5000,
    FRAMES = 60,
    CLICKS = 5,
    MAP_SIDE = 1024,
    PLACED_EVERY = 7, // An actor every so many tiles makes nearly 20,000.
    PATHS = 1000,
    WAYPOINTS = 90,
};

// Returns its time in milliseconds.
static double frame(App *app) {
    const double start = os_cpu_seconds();
    app_frame(app, app->canvas, 1.0 / TICKS_PER_SECOND);
    input_next_frame(&app->input);
    return milliseconds_since(start);
}

static double mean_frame(App *app) {
    double sum = 0;
    for (int i = 0; i < FRAMES; i++) {
        sum += frame(app);
    }
    return sum / FRAMES;
}

static void write_won_levels(void) {
    static const char level[] = "size 40 22\nplayer 640,600\nwave\n  spawn drone at=640,100\n";
    Buffer progress = {0};
    folder_make(path_user("levels").text, NULL);
    for (int i = 0; i < MANY_LEVELS; i++) {
        file_write_new(path_format("%s/%d.wave", path_user("levels").text, i).text, level,
                       sizeof level - 1, NULL);
        buffer_printf(&progress, "best user/%d.wave normal 1 won 600 100 %016x medals=3,2\n", i,
                      (unsigned)i + 1);
    }
    file_write_new(path_user("progress.txt").text, progress.bytes, progress.size, NULL);
    buffer_free(&progress);
}

static void measure_list(App *app) {
    app_go(app, transition_to_path(TO_LEVELS, path_user("levels").text));
    mean_frame(app); // The cards in view are made meanwhile.
    report_frame("a frame of the list of 5,000 won levels", mean_frame(app), 1);
    app_close_screens(app);
}

static bool holds_actor(int32_t col, int32_t row) {
    return col % PLACED_EVERY == 3 && row % PLACED_EVERY == 3 && row < 900;
}

static Path write_largest_level(void) {
    Buffer text = {0}, placed = {0};
    Random random = random_stream(1, 0);
    buffer_append_text(&text, "player 16,16\nmap\n");
    for (int32_t row = 0; row < MAP_SIDE; row++) {
        for (int32_t col = 0; col < MAP_SIDE; col++) {
            const bool actor = holds_actor(col, row), turret = actor && col % 2 == 0;
            const bool wall = !actor && col + row > 0 && random_below(&random, 20) == 0;
            buffer_append_byte(&text, turret ? '>' : wall ? '#' : '.');
            if (actor && !turret) {
                buffer_printf(&placed, "place raider at=%d,%d\n", (int)tile_centre(col, row).x,
                              (int)tile_centre(col, row).y);
            }
        }
        buffer_append_byte(&text, '\n');
    }
    buffer_printf(&text, "end\n%s", buffer_text(&placed));
    for (int path = 0; path < PATHS; path++) {
        buffer_printf(&text, "path p%d", path);
        for (int i = 0; i < WAYPOINTS; i++) {
            buffer_printf(&text, " %d,%d", i * 350, path * 32 + (int)random_below(&random, 300));
        }
        buffer_printf(&text, "\nwave\n  spawn scout path=p%d count=50\n", path);
    }
    const Path file = path_user("largest.wave");
    file_write_new(file.text, text.bytes, text.size, NULL);
    buffer_free(&placed);
    buffer_free(&text);
    return file;
}

static double stroke_frame(App *app, Key key, bool down) {
    input_set_key(&app->input, key, down);
    return frame(app);
}

static void measure_editor(App *app) {
    app_go(app, transition_to_path(TO_EDITOR, write_largest_level().text));
    frame(app);
    app->input.letter = 'b';
    stroke_frame(app, KEY_B, true);
    stroke_frame(app, KEY_B, false);
    double answer = HUGE_VAL, reading = HUGE_VAL;
    for (int click = 0; click < CLICKS; click++) {
        input_move_mouse(&app->input, vec(500 + 20 * (float)click, 300));
        frame(app);
        answer = fmin(answer, stroke_frame(app, KEY_MOUSE_LEFT, true));
        stroke_frame(app, KEY_MOUSE_LEFT, false);
        reading = fmin(reading, frame(app));
    }
    report_frame("a wall click shown, on the largest level", answer, 1);
    report_cost("that level read again, after the stroke", "ms", reading, 1e3, "a second", 0.5);
    app_close_screens(app);
}

void bench_screens(void) {
    write_won_levels();
    App *app = app_create(NULL);
    app->canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    measure_list(app);
    measure_editor(app);
    canvas_destroy(app->canvas);
    app_free(app);
}
