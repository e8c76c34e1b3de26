#include "bench/bench.h"

#include "autopilot/autopilot.h"
#include "platform/paint/bench_canvas.h"
#include "view/view.h"

#include <stdio.h>

enum {
    MOST_DRAW_CALLS = 20,
    LONGEST_SHOWN = 25 * 60 * TICKS_PER_SECOND, // A Heist is over by then.
    FRAMES = TICKS_PER_SECOND,
    WARM_UP_FRAMES = TICKS_PER_SECOND, // In play, the caches are as warm by then.
    EXPLOSION_WEIGHT = 12,             // One draws about as much as so many shots.
};

static const Rect SCREEN = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

typedef struct {
    Autoplay game;
    View *view;
} ShownRun;

static ShownRun play_start(const Level *level) {
    const RunOptions options = run_options_default();
    const Autoplay game = autoplay_start(level, &options, (AutopilotOptions){0});
    return (ShownRun){game, view_create(game.sim, NULL)};
}

static void play_step(ShownRun *play) {
    autoplay_step(&play->game);
    view_feed(play->view);
}

static void play_end(ShownRun *play) {
    view_free(play->view);
    autoplay_stop(&play->game);
}

static int32_t things_in_view(const ShownRun *play) {
    const Sim *sim = play->game.sim;
    const Camera camera = view_camera(play->view, SCREEN, 1);
    const Rect visible = camera_visible(&camera);
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        count += rect_contains(visible, sim->actors[i].position);
    }
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        count += rect_contains(visible, sim->shots[i].position);
    }
    return count;
}

typedef struct {
    const LevelSource *source;
    int32_t tick;   // The measured second starts here.
    int32_t things; // So many actors and shots are in view at its height.
    float load;
} BusiestSecond;

static BusiestSecond find_busiest(const LevelSource *source, const Level *level) {
    BusiestSecond busiest = {source, .load = -1};
    ShownRun play = play_start(level);
    float explosions = 0;
    while (!sim_over(play.game.sim) && play.game.sim->world.tick < LONGEST_SHOWN) {
        play_step(&play);
        explosions *= 0.96f;
        for (int32_t i = 0; i < play.game.sim->event_count; i++) {
            const EventType type = play.game.sim->events[i].type;
            explosions += type == EVENT_EXPLODE || type == EVENT_DEATH ? 1.0f : 0.0f;
        }
        const int32_t things = things_in_view(&play);
        const float load = (float)things + explosions * EXPLOSION_WEIGHT;
        if (load > busiest.load) {
            busiest = (BusiestSecond){source, int_max(play.game.sim->world.tick - FRAMES / 2, 0),
                                      things, load};
        }
    }
    play_end(&play);
    return busiest;
}

typedef struct {
    double mean, worst; // These are in milliseconds.
    int calls;
} FrameTimes;

// With no `bench`, it draws on `software`.
static FrameTimes time_frames(const Level *level, int32_t first_tick, Canvas *software,
                              BenchCanvas *bench) {
    ShownRun play = play_start(level);
    FrameTimes timing = {0};
    for (int32_t tick = 0; tick < first_tick + FRAMES; tick++) {
        play_step(&play);
        if (tick < first_tick - WARM_UP_FRAMES) {
            continue;
        }
        const double start = os_cpu_seconds();
        view_draw(play.view, bench ? bench_canvas_begin(bench) : software,
                  &(ViewFrame){.fraction = 1});
        const int calls = bench ? bench_canvas_finish(bench) : 0;
        const double time = milliseconds_since(start);
        if (tick >= first_tick) {
            timing.mean += time / FRAMES;
            timing.worst = fmax(timing.worst, time);
            timing.calls = int_max(timing.calls, calls);
        }
    }
    play_end(&play);
    return timing;
}

static void report(const BusiestSecond *moment, FrameTimes ours, FrameTimes plain,
                   FrameTimes batched) {
    (void)printf("The busiest second: %s from tick %d, with %d actors and shots in view.\n",
                 path_basename(moment->source->path), moment->tick, moment->things);
    report_cost("a frame of it, without a GPU", "ms", ours.mean, plain.mean,
                "a RenderCopyEx a sprite and a tile", 0.5);
    report_cost("draw calls a frame, with a GPU", "", batched.calls, MOST_DRAW_CALLS,
                "the most allowed", 1);
}

static void compare(const BusiestSecond *moment, FrameTimes ours, Problems *problems) {
    Level *level = source_read(moment->source, problems);
    BenchCanvas *plain = bench_canvas_create(BENCH_PLAIN, CANVAS_WIDTH, CANVAS_HEIGHT);
    BenchCanvas *batches = bench_canvas_create(BENCH_BATCHES, CANVAS_WIDTH, CANVAS_HEIGHT);
    if (level && plain && batches) {
        // The plain method would have loaded its textures beforehand.
        time_frames(level, moment->tick, NULL, plain);
        const FrameTimes baseline = time_frames(level, moment->tick, NULL, plain);
        report(moment, ours, baseline, time_frames(level, moment->tick, NULL, batches));
    } else if (level) {
        problems_fail(problems, moment->source->path,
                      "SDL could not make a renderer to draw this level with");
    }
    bench_canvas_destroy(batches);
    bench_canvas_destroy(plain);
    level_destroy(level);
}

// Scenery costs as much as a crowd does, so the busiest second of every level is timed.
void bench_draw(const Playlist *levels, Problems *problems) {
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    BusiestSecond busiest = {.load = -1};
    FrameTimes of_busiest = {0}, slowest = {0};
    for (size_t i = 0; i < levels->count; i++) {
        Level *level = source_read(&levels->levels[i], problems);
        if (level) {
            const BusiestSecond moment = find_busiest(&levels->levels[i], level);
            const FrameTimes times = time_frames(level, moment.tick, canvas, NULL);
            slowest.mean = fmax(slowest.mean, times.mean);
            slowest.worst = fmax(slowest.worst, times.worst);
            of_busiest = moment.load > busiest.load ? times : of_busiest;
            busiest = moment.load > busiest.load ? moment : busiest;
        }
        level_destroy(level);
    }
    canvas_destroy(canvas);
    if (busiest.source && problems->errors == 0) {
        compare(&busiest, of_busiest, problems);
        report_frame("a frame of the slowest level's such second", slowest.mean, 0.5);
        report_frame("the worst frame of them all", slowest.worst, 0.5);
    }
}
