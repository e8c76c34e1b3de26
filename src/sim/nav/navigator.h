// The navigator holds the meshes of a run, and the queue in which bots and tanks wait for routes.
#pragma once

#include "sim/internal.h"
#include "sim/nav.h"

// A navigator starts zeroed.
typedef struct Navigator {
    NavMesh **meshes;
    int32_t mesh_count;
    size_t mesh_capacity;
    NavSearch *search; // This is made with the first mesh.
} Navigator;

// Frees what it holds.
void navigator_free(Navigator *navigator);
// Builds the mesh that a bot or tank kind needs, if it is not built yet. `kind` may be NONE.
void navigator_prepare(Sim *sim, int32_t kind);
// Spends the tick's route-finding budget. Call it once a step, after all have thought.
void navigator_step(Sim *sim);
// Rebuilds the meshes if the walls have changed, and has walkers whose way is cut find another.
// Call it at the end of each step.
void navigator_follow_walls(Sim *sim);
// Call this after a snapshot has replaced the state.
void navigator_restored(Sim *sim);

// Asks for a route from wherever the walker is when its turn comes. It keeps its old route until
// the answer. Asking again before its turn only changes the goal.
void navigator_ask(Sim *sim, const Actor *actor, NavPoint goal);
void navigator_withdraw(Sim *sim, const Actor *actor);

static inline void walker_forget_route(Walker *walker) {
    walker->route.count = 0;
    walker->route.clipped = false;
    walker->next = 0;
    walker->strayed = false;
    walker->detouring = false;
}

// Makes its route the straight line to `to`.
static inline void walker_go_straight(Walker *walker, Vec to) {
    walker_forget_route(walker);
    walker->route.corners[walker->route.count++] = to;
    walker->route.found = true;
}

// Drops its route and any request for one.
static inline void walker_halt(Sim *sim, const Actor *actor) {
    navigator_withdraw(sim, actor);
    walker_forget_route(&sim->walkers[actor->walker]);
}
