// This times what a large replay folder adds to the moments at which a runner would feel it.
#include "bench/bench.h"

#include "app/play/play.h"
#include "app/stack.h"
#include "io/library/library.h"
#include "replay/wlr/wlr.h"

#include <math.h>

enum {
    FEW_FILES = 10,
    MANY_FILES = 10000,
    ROUNDS = 7,
    WAVES = 8,
};

// These are in milliseconds.
typedef struct {
    double restart, end, opening, scan_step;
} FolderCosts;

// A player who stands still wins it, as each wave flies off by itself.
static Path level_write(const char *home) {
    Buffer text = {0};
    buffer_append_text(&text, "size 40 22\nplayer 640,600\npath away 640,100 650,100\n");
    for (int i = 0; i < WAVES; i++) {
        buffer_append_text(&text, "wave\n  spawn drone path=away\n");
    }
    const Path path = path_join(home, "level.wave");
    file_write_new(path.text, text.bytes, text.size, NULL);
    buffer_free(&text);
    return path;
}

// Returns the time of the tick that ends the level.
static double play_to_end(Play *play, App *app) {
    double start = 0;
    while (!run_over(play->session.run)) {
        start = os_cpu_seconds();
        play_tick(play, app, NULL);
    }
    return milliseconds_since(start);
}

// Every copy is a win of the player's own in the category in play, which is the costliest kind.
static void folder_fill(const Replay *win, int files) {
    Buffer bytes = {0};
    wlr_pack(win, &bytes);
    for (int i = 1; i < files; i++) {
        const Path path = path_format("%s/%d.wlr", replay_folder().text, i);
        file_write_new(path.text, bytes.bytes, bytes.size, NULL);
    }
    buffer_free(&bytes);
}

static double time_restart(Play *play, App *app) {
    for (int tick = 0; tick < TICKS_PER_SECOND / 4; tick++) {
        play_tick(play, app, NULL);
        session_upkeep(&play->session, app->livesplit, &app->toasts);
    }
    const double start = os_cpu_seconds();
    play_restart(play, app, 0);
    return milliseconds_since(start);
}

// Returns the time to the screen's first frame. `longest` gets that of the scan's longest step.
static double time_opening(App *app, double *longest) {
    double start = os_cpu_seconds();
    app_go(app, transition_to(TO_REPLAYS));
    app_frame(app, app->canvas, 1.0 / TICKS_PER_SECOND);
    const double opening = milliseconds_since(start);
    for (*longest = 0; app->library.scan.wanted;) {
        start = os_cpu_seconds();
        app_upkeep(app);
        *longest = fmax(*longest, milliseconds_since(start));
    }
    app_go(app, transition_to(TO_BACK));
    return opening;
}

// Each is the least of its rounds, which takes out the machine's noise.
static FolderCosts measure(const char *home, int files) {
    os_set_variable("WAYLAY_HOME", home);
    folder_make(home, NULL);
    App *app = app_create(NULL);
    app->canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    app_go(app, transition_to_level(level_write(home).text, run_options_default()));
    Play *play = stack_top_state(&app->stack, TO_PLAY);
    FolderCosts costs = {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    if (play) {
        play_to_end(play, app);
        folder_fill(play->session.run->replay, files);
        library_rescan(&app->library);
        library_scan(&app->library, HUGE_VAL);
        play_restart(play, app, 0);
    }
    for (int round = 0; play && round < ATTEMPTS_KEPT; round++) {
        time_restart(play, app); // After these, each restart prunes.
    }
    for (int round = 0; play && round < ROUNDS; round++) {
        double step = 0;
        costs.restart = fmin(costs.restart, time_restart(play, app));
        costs.end = fmin(costs.end, play_to_end(play, app));
        costs.opening = fmin(costs.opening, time_opening(app, &step));
        costs.scan_step = fmin(costs.scan_step, step);
        play_restart(play, app, 0);
    }
    app_close_screens(app);
    canvas_destroy(app->canvas);
    app_free(app);
    return costs;
}

void bench_replays(void) {
    const Path few_home = path_user("few"), many_home = path_user("many");
    const FolderCosts few = measure(few_home.text, FEW_FILES);
    const FolderCosts many = measure(many_home.text, MANY_FILES);
    const char *const ten = "ten replays";
    report_cost("a restart with 10,000 replays", "ms", many.restart, few.restart, ten, 2);
    report_cost("the end of a run with them", "ms", many.end, few.end, ten, 2);
    report_cost("opening Replays with them", "ms", many.opening, few.opening, ten, 2);
    report_frame("the longest step of the scan after it", many.scan_step, 1);
}
