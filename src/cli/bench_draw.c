#include "cli/bench_draw.h"

#include "autopilot/autopilot.h"
#include "io/level_file.h"
#include "io/pack.h"
#include "platform/bench_canvas.h"
#include "view/view.h"

enum {
    LONGEST_PLAY = 5 * 60 * TICKS_PER_SECOND,
    FRAMES = TICKS_PER_SECOND,
    WARM_UP_FRAMES = TICKS_PER_SECOND, // in play, the caches are as warm by then
    EXPLOSION_WEIGHT = 12,             // it draws about as many things as this many shots
};

static const Rect SCREEN = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

typedef struct {
    Sim *sim;
    Autopilot *autopilot;
    View *view;
} Play;

static Play play_start(const Level *level) {
    const RunOptions options = run_options_default();
    Sim *sim = sim_create(level, &options);
    return (Play){sim, autopilot_create(&(AutopilotOptions){0}), view_create(sim, NULL)};
}

static void play_step(const Play *play) {
    sim_step(play->sim, &(StepInput){.controls = {autopilot_controls(play->autopilot, play->sim)}});
    view_feed(play->view);
}

static void play_end(const Play *play) {
    view_free(play->view);
    autopilot_free(play->autopilot);
    sim_free(play->sim);
}

static int32_t things_in_view(const Play *play) {
    const Sim *sim = play->sim;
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

// Notes the level's busiest moment if it beats `*record`.
static bool find_busiest(const Level *level, float *record, DrawFigures *figures) {
    const Play play = play_start(level);
    bool beaten = false;
    float explosions = 0;
    while (!sim_over(play.sim) && play.sim->world.tick < LONGEST_PLAY) {
        play_step(&play);
        explosions *= 0.96f;
        for (int32_t i = 0; i < play.sim->event_count; i++) {
            const EventType type = play.sim->events[i].type;
            explosions += type == EVENT_EXPLODE || type == EVENT_DEATH ? 1.0f : 0.0f;
        }
        const int32_t things = things_in_view(&play);
        const float load = (float)things + explosions * EXPLOSION_WEIGHT;
        if (load > *record) {
            *record = load;
            figures->tick = int_max(play.sim->world.tick - FRAMES / 2, 0);
            figures->things = things;
            beaten = true;
        }
    }
    play_end(&play);
    return beaten;
}

typedef struct {
    double mean, worst;
    int calls;
} Timing;

// With no `bench`, it draws on `software`.
static Timing time_frames(const Level *level, int32_t first_tick, Canvas *software,
                          BenchCanvas *bench) {
    const Play play = play_start(level);
    Timing timing = {0};
    for (int32_t tick = 0; tick < first_tick + FRAMES; tick++) {
        play_step(&play);
        if (tick < first_tick - WARM_UP_FRAMES) {
            continue;
        }
        const double start = os_cpu_seconds();
        view_draw(play.view, bench ? bench_canvas_begin(bench) : software,
                  &(ViewFrame){.fraction = 1});
        const int calls = bench ? bench_canvas_finish(bench) : 0;
        const double seconds = os_cpu_seconds() - start;
        if (tick >= first_tick) {
            timing.mean += seconds / FRAMES;
            timing.worst = seconds > timing.worst ? seconds : timing.worst;
            timing.calls = int_max(timing.calls, calls);
        }
    }
    play_end(&play);
    return timing;
}

static bool measure(const Level *level, DrawFigures *figures) {
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    BenchCanvas *plain = bench_canvas_create(BENCH_PLAIN, CANVAS_WIDTH, CANVAS_HEIGHT);
    BenchCanvas *batches = bench_canvas_create(BENCH_BATCHES, CANVAS_WIDTH, CANVAS_HEIGHT);
    const bool ready = plain && batches;
    if (ready) {
        const Timing ours = time_frames(level, figures->tick, canvas, NULL);
        // The plain method would have loaded its textures beforehand.
        time_frames(level, figures->tick, NULL, plain);
        const Timing baseline = time_frames(level, figures->tick, NULL, plain);
        figures->software_mean = ours.mean;
        figures->software_worst = ours.worst;
        figures->plain_mean = baseline.mean;
        figures->plain_calls = baseline.calls;
        figures->gpu_calls = time_frames(level, figures->tick, NULL, batches).calls;
    }
    bench_canvas_destroy(batches);
    bench_canvas_destroy(plain);
    canvas_destroy(canvas);
    return ready;
}

bool bench_draw(const char *folder, DrawFigures *figures, Problems *problems) {
    *figures = (DrawFigures){0};
    Pack pack = pack_load(folder, problems);
    if (pack.count == 0) {
        problems_add(problems, SEVERITY_ERROR, folder, 0, 0, "there is no level here to draw");
    }
    Level *busiest = NULL;
    float record = -1;
    bool fine = pack.count > 0;
    for (size_t i = 0; i < pack.count && fine; i++) {
        Level *level = level_load(pack.levels[i].path, problems);
        fine = level != NULL;
        if (level && find_busiest(level, &record, figures)) {
            span_copy(span_of(path_basename(pack.levels[i].path)), figures->level,
                      sizeof figures->level);
            level_destroy(busiest);
            busiest = level;
        } else {
            level_destroy(level);
        }
    }
    if (fine && !(busiest && measure(busiest, figures))) {
        problems_add(problems, SEVERITY_ERROR, folder, 0, 0,
                     "SDL could not make a renderer to draw these levels with");
        fine = false;
    }
    level_destroy(busiest);
    pack_free(&pack);
    return fine;
}
