// These keep track of which routes are in use, and of the bends that the hook has put in them.
#include "sim/ambush/ambush.h"

#include <string.h>

enum {
    // A timed wave's routes are lit this long before it begins.
    TIMED_NOTICE = 10 * TICKS_PER_SECOND
};

static Waypoint *points_of(Sim *sim, int32_t path) {
    return &sim->waypoints[sim->level->paths[path].first];
}

// A point shapes the two legs on each side of it and, if the curve is closed, maybe its ends.
static void fit_curve(Sim *sim, const Bend *bend) {
    const WavePath *path = &sim->level->paths[bend->path];
    Waypoint *points = points_of(sim, bend->path);
    const int32_t moved = points[bend->index].number;
    const int32_t last_leg = points[path->count - 1].number - 1;
    for (int32_t i = 0; path->curved && i < path->count - 1; i++) {
        const int32_t leg = points[i].number;
        if (leg != NONE &&
            (leg == 0 || leg == last_leg || (leg >= moved - 2 && leg <= moved + 1))) {
            curve_fit_leg(points, path->count, i);
        }
    }
}

void route_bend(Sim *sim, int32_t path, int32_t index, Vec at) {
    Bend *bend = sim->bends;
    while (bend < sim->bends + sim->world.bend_count &&
           (bend->path != path || bend->index != index)) {
        bend++;
    }
    sim->world.bend_count += bend == sim->bends + sim->world.bend_count;
    *bend = (Bend){path, index, at};
    sim->routes[path].bent = true;
    points_of(sim, path)[index].at = at;
    fit_curve(sim, bend);
}

static void straighten(Sim *sim, int32_t index) {
    const WavePath *path = &sim->level->paths[index];
    if (sim->routes[index].bent) {
        sim->routes[index].bent = false;
        memcpy(points_of(sim, index), &sim->level->waypoints[path->first],
               (size_t)path->count * sizeof(Waypoint));
    }
}

static void mark(Sim *sim, int32_t path, Role role, bool live) {
    if (path >= 0 && (role == ROLE_DRONE || role == ROLE_BOT)) {
        sim->routes[path].needed = true;
        sim->routes[path].live |= live;
        sim->routes[path].patrol |= role == ROLE_BOT;
    }
}

// Sets Sim.tag_scratch for each tag that a wave which has not begun will bring.
static void find_tags_to_come(Sim *sim) {
    const Level *level = sim->level;
    memset(sim->tag_scratch, 0, (size_t)level->tag_count);
    for (int32_t i = 0; level->tag_count && i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (sim->waves[i].began_tick != NONE) {
            continue;
        }
        if (wave->tag != NONE) {
            sim->tag_scratch[wave->tag] = true;
        }
        for (int32_t s = wave->first_spawn; s < wave->first_spawn + wave->spawn_count; s++) {
            if (level->spawns[s].entrance.tag != NONE) {
                sim->tag_scratch[level->spawns[s].entrance.tag] = true;
            }
        }
    }
}

// Returns whether a triggered wave may be the next to begin. An optional one is a secret.
static bool may_begin_next(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    if (wave_is_queued(wave) || wave->optional || sim->waves[index].began_tick != NONE ||
        wave->arena != sim->world.arena) {
        return false;
    }
    return wave->when.type == WHEN_DEAD ? !sim->tag_scratch[wave->when.tag]
                                        : sim->world.tick + TIMED_NOTICE >= wave->when.time;
}

static void mark_uses(Sim *sim) {
    const Level *level = sim->level;
    const World *world = &sim->world;
    for (int32_t i = 0; i < level->path_count; i++) {
        sim->routes[i] = (RouteUse){.bent = sim->routes[i].bent};
    }
    find_tags_to_come(sim);
    const int32_t next = sim_coming_wave(sim);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const WaveProgress *wave = &sim->waves[spawn->wave];
        const Kind *kind = &sim->rules.kinds[spawn->entrance.kind];
        const bool coming =
            !wave->over && wave->began_tick != NONE && sim->spawns[i].spawned < spawn->count;
        if (!kind->hunts && (!wave->over || spawn->wave == next)) {
            mark(sim, spawn->entrance.path, kind->role,
                 coming || spawn->wave == next || may_begin_next(sim, spawn->wave));
            mark(sim, spawn->dive, kind->role, sim->spawns[i].living > 0);
        }
    }
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        const bool flies = actor->role == ROLE_DRONE && !actor->parent && actor->flight.direction;
        if (actor_alive(actor) && (flies || actor->role == ROLE_BOT)) {
            mark(sim, actor->flight.path, actor->role, true);
        }
    }
}

void routes_step(Sim *sim) {
    if (!sim_player_kind(sim)->hook) {
        return;
    }
    mark_uses(sim);
    int32_t kept = 0;
    for (int32_t i = 0; i < sim->world.bend_count; i++) {
        if (sim->routes[sim->bends[i].path].needed) {
            sim->bends[kept++] = sim->bends[i];
        } else {
            straighten(sim, sim->bends[i].path);
        }
    }
    sim->world.bend_count = kept;
}

// A curve's shape depends only on where its written points are, so the order does not matter.
void routes_restored(Sim *sim) {
    for (int32_t i = 0; i < sim->level->path_count; i++) {
        straighten(sim, i);
    }
    for (int32_t i = 0; i < sim->world.bend_count; i++) {
        route_bend(sim, sim->bends[i].path, sim->bends[i].index, sim->bends[i].at);
    }
    routes_step(sim);
}
