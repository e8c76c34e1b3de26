// A snapshot is the World, the tuning, and the parts in use of the arrays that sim.c lists.
#include "core/memory.h"
#include "sim/ambush/ambush.h"
#include "sim/nav/navigator.h"
#include "sim/space/space.h"

#include <stdlib.h>
#include <string.h>

struct Snapshot {
    World world;
    Tuning tuning;
    size_t size;
    unsigned char arrays[];
};

static size_t saved_size(const Sim *sim, const SimArray *array) {
    // Only the console changes kinds and weapons, and most runs never use it.
    const bool of_rules = array->items == sim->rules.kinds || array->items == sim->rules.weapons;
    const bool saved = array->saved_count && (sim->world.assisted || !of_rules);
    return saved ? (size_t)*array->saved_count * array->item_size : 0;
}

Snapshot *snapshot_take(const Sim *sim) {
    size_t size = sizeof(Snapshot);
    for (int32_t i = 0; i < sim->array_count; i++) {
        size += saved_size(sim, &sim->arrays[i]);
    }
    Snapshot *snapshot = memory_resize(NULL, size, 1);
    snapshot->world = sim->world;
    snapshot->tuning = sim->rules.tuning;
    snapshot->size = size;
    unsigned char *next = snapshot->arrays;
    for (int32_t i = 0; i < sim->array_count; i++) {
        memcpy(next, sim->arrays[i].items, saved_size(sim, &sim->arrays[i]));
        next += saved_size(sim, &sim->arrays[i]);
    }
    return snapshot;
}

static void prepare_console_meshes(Sim *sim) {
    sim_prepare_offspring(sim);
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        navigator_prepare(sim, sim->actors[i].kind);
    }
}

void snapshot_restore(Sim *sim, const Snapshot *snapshot) {
    if (sim->world.assisted) {
        sim_reset_kinds_and_weapons(sim);
    }
    sim->world = snapshot->world;
    sim->rules.tuning = snapshot->tuning;
    const unsigned char *next = snapshot->arrays;
    for (int32_t i = 0; i < sim->array_count; i++) {
        memcpy(sim->arrays[i].items, next, saved_size(sim, &sim->arrays[i]));
        next += saved_size(sim, &sim->arrays[i]);
    }
    sim->event_count = sim->cleared_count = 0;
    sim->any_gone = true; // The snapshot may be of tick 0, at which no gap is closed yet.
    sim_fit_hulls(sim);
    terrain_repaint(sim);
    if (sim->world.assisted) {
        prepare_console_meshes(sim);
    }
    routes_restored(sim);
    navigator_restored(sim);
}

size_t snapshot_size(const Snapshot *snapshot) {
    return snapshot->size;
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot);
}
