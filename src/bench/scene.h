// A scene is a level, given as text, that plays with no controls while it is timed.
#pragma once

#include "bench/bench.h"

typedef struct {
    Level *level;
    Sim *sim;
    // Unless it is NULL, this is called with `context` before each tick, and is not timed.
    void (*refill)(Sim *sim, const void *context);
    const void *context;
} BenchScene;

// These are milliseconds a tick.
typedef struct {
    double mean, worst, plain;
} SceneTiming;

// Returns false, and adds errors, if the text is no level. Close it in any case.
bool scene_open(BenchScene *scene, const char *text, Problems *problems);
void scene_close(BenchScene *scene);
// Plays one tick, and returns its milliseconds.
double scene_tick(BenchScene *scene);
// Warms up, and then times two seconds of play in each round. It leaves `plain` at 0.
SceneTiming scene_time(BenchScene *scene, int32_t warm_ticks, int32_t rounds);
// Plays some ticks twice, the second time with the plain method, and returns that method's least
// milliseconds a tick. It adds an error unless both end on one hash.
double scene_check_plain(BenchScene *scene, int32_t ticks, Problems *problems);

static inline int32_t scene_things(const Sim *sim) {
    return sim->world.actor_count + sim->world.shot_count + sim->world.pickup_count;
}

// Returns the text of a level with about `crowd` actors, which the caller frees. It returns NULL,
// and adds errors, if the game's data does not load.
char *random_level(uint64_t seed, int32_t crowd, Problems *problems);
