#include "bench/scene.h"

#include "io/level_file.h"

enum {
    TIMED_TICKS = 120
};

bool scene_open(BenchScene *scene, const char *text, Problems *problems) {
    const RunOptions options = run_options_default();
    Level *level = level_from_text("bench.wave", text, problems);
    *scene = (BenchScene){.level = level, .sim = level ? sim_create(level, &options) : NULL};
    return level != NULL;
}

void scene_close(BenchScene *scene) {
    sim_free(scene->sim);
    level_destroy(scene->level);
}

double scene_tick(BenchScene *scene) {
    if (scene->refill) {
        scene->refill(scene->sim, scene->context);
    }
    const double start = os_cpu_seconds();
    sim_step(scene->sim, &(StepInput){0});
    return milliseconds_since(start);
}

// Every round plays the same ticks, so the least time for each is that tick without the noise.
SceneTiming scene_time(BenchScene *scene, int32_t warm_ticks, int32_t rounds) {
    for (int32_t tick = 0; tick < warm_ticks; tick++) {
        scene_tick(scene);
    }
    Snapshot *start = snapshot_take(scene->sim);
    double least[TIMED_TICKS] = {0};
    for (int32_t round = 0; round < rounds; round++) {
        snapshot_restore(scene->sim, start);
        for (int32_t tick = 0; tick < TIMED_TICKS; tick++) {
            least[tick] = fmin(scene_tick(scene), round > 0 ? least[tick] : HUGE_VAL);
        }
    }
    snapshot_free(start);
    SceneTiming timing = {0};
    for (int32_t tick = 0; tick < TIMED_TICKS; tick++) {
        timing.mean += least[tick] / TIMED_TICKS;
        timing.worst = fmax(timing.worst, least[tick]);
    }
    return timing;
}

double scene_check_plain(BenchScene *scene, int32_t ticks, Problems *problems) {
    Snapshot *start = snapshot_take(scene->sim);
    uint64_t hashes[2];
    double least[2] = {HUGE_VAL, HUGE_VAL};
    for (int32_t plain = 0; plain < 2; plain++) {
        snapshot_restore(scene->sim, start);
        scene->sim->options.plain = plain;
        for (int32_t tick = 0; tick < ticks; tick++) {
            least[plain] = fmin(least[plain], scene_tick(scene));
        }
        hashes[plain] = sim_hash(scene->sim);
    }
    scene->sim->options.plain = false;
    snapshot_free(start);
    if (hashes[0] != hashes[1]) {
        problems_fail(problems, "bench.wave",
                      "the plain method ends on another hash; please report this");
    }
    return least[1];
}
