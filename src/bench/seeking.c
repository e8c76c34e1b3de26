// This times pressing End in the viewer of a very long run, and seeking about in it afterwards.
#include "bench/bench.h"

#include "app/stack.h"
#include "app/viewer/viewer.h"
#include "io/replay_file.h"

#include <math.h>

enum {
    RUN_TICKS = 3 * 60 * 60 * TICKS_PER_SECOND,
    SEEKS = 40,
};

// About 150 things are alive at once, and the player cannot lose.
static const char LEVEL[] = "size 40 22\ngoal none\nplayer 640,600\n"
                            "enemy tough base=drone health=1000000 speed=120\n"
                            "path across -40,100 400,300 900,100 1320,300\n"
                            "repeat\nwave\n  spawn tough path=across count=400 every=0.08\n";

static bool record(const char *path, Problems *problems) {
    const RunOptions options = run_options_default();
    Playlist playlist = {0};
    Run *run = playlist_add_text(&playlist, "long.wave", LEVEL, problems)
                   ? playlist_start(&playlist, 0, &options, problems)
                   : NULL;
    playlist_free(&playlist);
    for (int32_t tick = 0; run && tick < RUN_TICKS; tick++) {
        run_step(run, &(StepInput){.controls[0] = {.aim = (uint16_t)(tick / 30 % AIM_STEPS),
                                                   .buttons = BUTTON_FIRE}});
    }
    const bool saved = run && replay_save(run->replay, path, problems);
    run_free(run);
    return saved;
}

// These are in milliseconds.
typedef struct {
    double whole, longest_frame;
} SeekTime;

static SeekTime time_seek(App *app, Viewer *viewer, int32_t tick) {
    SeekTime time = {0};
    double start = os_cpu_seconds();
    viewer_seek(viewer, app, tick);
    do {
        app_frame(app, app->canvas, 1.0 / TICKS_PER_SECOND);
        const double now = os_cpu_seconds();
        time.whole += (now - start) * 1e3;
        time.longest_frame = fmax(time.longest_frame, (now - start) * 1e3);
        start = now;
    } while (viewer_is_waiting(viewer));
    return time;
}

static void measure(App *app, Viewer *viewer) {
    viewer->paused = true;
    time_seek(app, viewer, 0); // The first frame draws the floor and loads the sprites.
    const SeekTime end = time_seek(app, viewer, RUN_TICKS);
    Random random = random_stream(1, 0);
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        slowest = fmax(slowest, time_seek(app, viewer, random_below(&random, RUN_TICKS)).whole);
    }
    const double mebibyte = 1024 * 1024;
    report_speedup("the longest frame after End in a 3-hour run", "ms", end.longest_frame,
                   end.whole, "the whole seek", 20);
    report_cost("the slowest later seek, with its frame", "ms", slowest, 100, "a tenth of a second",
                1);
    report_cost("the keyframes of that run", "MiB",
                (double)playback_index_size(viewer->playback) / mebibyte,
                KEYFRAME_BUDGET / mebibyte, "their budget", 1);
}

void bench_seeking(void) {
    App *app = app_create(stderr);
    app->canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    const Path path = path_user("long.wlr");
    Problems problems = {0};
    if (record(path.text, &problems)) {
        app_go(app, transition_to_path(TO_VIEWER, path.text));
    }
    toasts_log(&app->toasts, &problems);
    Viewer *viewer = stack_top_state(&app->stack, TO_VIEWER);
    if (viewer) {
        measure(app, viewer);
    }
    app_close_screens(app);
    canvas_destroy(app->canvas);
    app_free(app);
}
