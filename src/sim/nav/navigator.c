// Bots and tanks take turns to search for routes, within a budget for each tick.
#include "sim/nav/navigator.h"

#include "core/memory.h"
#include "sim/actors/actors.h"

#include <stdlib.h>

// Replays depend on these.
enum {
    TURN_WORK = 16,                     // Starting a search and handing over its route costs this.
    ROUND_TICKS = 2 * TICKS_PER_SECOND, // Those who wait share this many ticks' budget.
    LEAST_SHARE = 256,                  // Each gets at least enough to make a start.
    MOST_MISSES = 9,                    // This doubles the least share to the limit.
};

void navigator_free(Navigator *navigator) {
    for (int32_t i = 0; i < navigator->mesh_count; i++) {
        nav_mesh_free(navigator->meshes[i]);
    }
    free((void *)navigator->meshes);
    nav_search_free(navigator->search);
}

static const NavMesh *mesh_find(const Navigator *navigator, float radius) {
    for (int32_t i = 0; i < navigator->mesh_count; i++) {
        if (navigator->meshes[i]->radius == radius) {
            return navigator->meshes[i];
        }
    }
    return NULL;
}

static NavMesh *mesh_build(Sim *sim, float radius) {
    NavMesh *mesh = nav_mesh_create(&sim->map, radius);
    sim->work += (int64_t)MESH_TILE_WORK * sim->map.cols * sim->map.rows +
                 (int64_t)MESH_CELL_WORK * mesh->cell_count;
    return mesh;
}

static const NavMesh *mesh_prepare(Sim *sim, float radius) {
    Navigator *navigator = sim->navigator;
    if (!navigator->search) {
        navigator->search = nav_search_create();
    }
    if (!mesh_find(navigator, radius)) {
        navigator->meshes =
            (NavMesh **)array_reserve((void *)navigator->meshes, &navigator->mesh_capacity,
                                      (size_t)navigator->mesh_count + 1, sizeof(NavMesh *));
        navigator->meshes[navigator->mesh_count++] = mesh_build(sim, radius);
    }
    return mesh_find(navigator, radius);
}

const NavMesh *navigator_mesh(const Sim *sim, const Kind *kind) {
    return mesh_find(sim->navigator, sim_hull_radius(sim, kind));
}

void navigator_prepare(Sim *sim, int32_t kind) {
    const Kind *kinds = sim->rules.kinds;
    if (kind != NONE && (kinds[kind].role == ROLE_BOT || kinds[kind].role == ROLE_TANK)) {
        mesh_prepare(sim, sim_hull_radius(sim, &kinds[kind]));
    }
}

void navigator_withdraw(Sim *sim, const Actor *actor) {
    RouteQueue *queue = &sim->world.route_queue;
    sim->walkers[actor->walker].request = REQUEST_NONE;
    if (queue->last == actor->id) {
        queue->searching = false;
    }
}

void navigator_ask(Sim *sim, const Actor *actor, NavPoint goal) {
    Walker *walker = &sim->walkers[actor->walker];
    navigator_withdraw(sim, actor);
    walker->request = REQUEST_WAITING;
    walker->goal = goal;
    sim->world.route_queue.waiting++;
}

static bool actor_waits(const Sim *sim, const Actor *actor) {
    return actor->walker != NONE && actor_alive(actor) &&
           sim->walkers[actor->walker].request == REQUEST_WAITING;
}

// Returns whose turn it is, or NULL. Each new round counts them afresh, as some die or withdraw.
static const Actor *queue_next(Sim *sim) {
    RouteQueue *queue = &sim->world.route_queue;
    for (int32_t i = actors_older_than(sim, queue->last + 1); i < sim->world.actor_count; i++) {
        if (actor_waits(sim, &sim->actors[i])) {
            return &sim->actors[i];
        }
    }
    const Actor *oldest = NULL;
    queue->waiting = 0;
    for (int32_t i = sim->world.actor_count - 1; i >= 0; i--) {
        if (actor_waits(sim, &sim->actors[i])) {
            oldest = &sim->actors[i];
            queue->waiting++;
        }
    }
    return oldest;
}

static int32_t search_limit(const Sim *sim, const Actor *asker) {
    const int64_t share =
        (int64_t)sim->rules.tuning.route_budget * ROUND_TICKS / sim->world.route_queue.waiting;
    const int32_t usual =
        share > NAV_WORK_LIMIT ? NAV_WORK_LIMIT : int_max((int32_t)share, LEAST_SHARE);
    return int_min(usual << sim->walkers[asker->walker].misses, NAV_WORK_LIMIT);
}

static void search_begin(Sim *sim) {
    const RouteQueue *queue = &sim->world.route_queue;
    const NavMesh *mesh = mesh_prepare(sim, queue->radius);
    nav_search_begin(sim->navigator->search, mesh, queue->from, queue->to, queue->limit);
}

static void turn_begin(Sim *sim, const Actor *asker) {
    RouteQueue *queue = &sim->world.route_queue;
    const NavMesh *mesh = navigator_mesh(sim, sim_kind(sim, asker));
    *queue = (RouteQueue){.last = asker->id,
                          .waiting = queue->waiting - 1,
                          .searching = true,
                          .radius = mesh->radius,
                          .from = nav_mesh_enter(mesh, asker->position),
                          .to = sim->walkers[asker->walker].goal,
                          .limit = search_limit(sim, asker)};
    search_begin(sim);
}

static void turn_end(Sim *sim, const Actor *asker) {
    RouteQueue *queue = &sim->world.route_queue;
    Walker *walker = &sim->walkers[asker->walker];
    nav_search_route(sim->navigator->search, &walker->route);
    // The start of a route serves a tank. A bot must get to one place, so it searches ever harder.
    const bool missed = asker->role == ROLE_BOT && walker->route.count > 0 && !walker->route.found;
    walker->misses = missed ? int_min(walker->misses + 1, MOST_MISSES) : 0;
    walker->next = 0;
    walker->detouring = false;
    walker->request = REQUEST_ANSWERED;
    walker->strayed = vec_distance_squared(asker->position, queue->from.at) > 4;
    queue->searching = false;
}

void navigator_step(Sim *sim) {
    RouteQueue *queue = &sim->world.route_queue;
    NavSearch *search = sim->navigator->search;
    int32_t budget = sim->rules.tuning.route_budget;
    while (budget > 0 && (queue->searching || queue->waiting > 0)) {
        const Actor *asker = queue->searching ? actor_find(sim, queue->last) : queue_next(sim);
        if (!asker || !actor_alive(asker)) {
            queue->searching = false;
            continue;
        }
        if (!queue->searching) {
            turn_begin(sim, asker);
            budget -= TURN_WORK;
        }
        const int32_t allowed = int_clamp(budget, 1, 2 * NAV_WORK_LIMIT);
        if (nav_search_run(search, queue->work_done + allowed)) {
            turn_end(sim, asker);
        }
        budget -= nav_search_work(search) - queue->work_done;
        queue->work_done = nav_search_work(search);
    }
    sim->work += (int64_t)ROUTE_WORK * (sim->rules.tuning.route_budget - budget);
}

// Returns whether any was out of date.
static bool meshes_renew(Sim *sim) {
    Navigator *navigator = sim->navigator;
    bool renewed = false;
    for (int32_t i = 0; i < navigator->mesh_count; i++) {
        NavMesh *old = navigator->meshes[i];
        if (old->map_version != sim->map.version) {
            navigator->meshes[i] = mesh_build(sim, old->radius);
            nav_mesh_free(old);
            renewed = true;
        }
    }
    return renewed;
}

static bool route_is_open(const Sim *sim, const Walker *walker, Vec from, float radius) {
    for (int32_t i = walker->next; i < walker->route.count; from = walker->route.corners[i++]) {
        if (!walls_fit_line(&sim->map, from, walker->route.corners[i], radius)) {
            return false;
        }
    }
    return walker_has_route(walker);
}

// Cells are numbered afresh, so each goal is found again and a search under way starts over.
void navigator_follow_walls(Sim *sim) {
    if (!meshes_renew(sim)) {
        return;
    }
    RouteQueue *queue = &sim->world.route_queue;
    queue->waiting += queue->searching;
    queue->searching = false;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->walker == NONE) {
            continue;
        }
        Walker *walker = &sim->walkers[actor->walker];
        const NavMesh *mesh = navigator_mesh(sim, sim_kind(sim, actor));
        if (walker->goal.cell != NONE) {
            walker->goal = nav_mesh_enter(mesh, walker->goal.at);
        }
        if (!route_is_open(sim, walker, actor->position, mesh->radius)) {
            walker_forget_route(walker);
            walker->cut_off = true;
        }
    }
}

void navigator_restored(Sim *sim) {
    meshes_renew(sim);
    if (sim->world.route_queue.searching) {
        search_begin(sim);
        nav_search_run(sim->navigator->search, sim->world.route_queue.work_done);
    }
}
