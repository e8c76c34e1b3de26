// This indexes the actors, and chooses how to search for the nearest foe.
#include "sim/space/body_index.h"

#include "core/memory.h"
#include "sim/actors/actors.h"

#include <stdlib.h>

enum {
    FIRST_RING = 64, // This is the first ring's radius in px.
    // A search by rings counts 1 for each body that it looks at, and this for each that is hidden.
    TRACE_COST = 6,
    RING_ALLOWANCE = 100, // Each search may spend this, and then draws on the budget of the tick.
    RING_BUDGET_A_BODY = 4,
    FEW_FOES = 32,      // Up to these are quicker to try than to look for.
    FEW_SEARCHERS = 128 // Up to these gain little from cached views.
};

Bodies *bodies_create(const TileMap *map) {
    Bodies *bodies = memory_zeroed(1, sizeof *bodies);
    bodies->grid = body_grid_create(&bodies->tests);
    bodies->tree = body_tree_create(&bodies->tests);
    bodies->sight = sight_index_create(map);
    return bodies;
}

void bodies_free(Bodies *bodies) {
    free(bodies->grid);
    free(bodies->tree);
    sight_index_free(bodies->sight);
    free(bodies);
}

int64_t bodies_take_tests(Bodies *bodies) {
    const int64_t tests = bodies->tests;
    bodies->tests = 0;
    return tests;
}

// The plain method gives every hint, and so shows up one that is missing. A change of phase within
// the step can make anything of a kind.
static unsigned hints_of(const Sim *sim, const Actor *actor, const Kind *kind) {
    if (sim->options.plain || kind->becomes != NONE || actor->player != NONE) {
        return BODY_HURT | BODY_UNGUARDED | BODY_MINE;
    }
    return (actor->health < actor->max_health ? BODY_HURT : 0U) |
           (kind->guard ? 0U : BODY_UNGUARDED) | (kind->trip > 0 ? BODY_MINE : 0U);
}

static inline uint16_t flags_of(const Sim *sim, const Actor *actor, const Kind *kind) {
    if (actor->gone || !actor_in_play(sim, actor) || kind->intangible) {
        return 0;
    }
    const bool on_floor = actor->role != ROLE_DRONE && actor->mode != MODE_FALLING;
    unsigned flags = on_floor && actor->role == ROLE_TURRET ? BODY_TURRET : 0;
    if (actor->health > 0) {
        flags |= BODY_LIVING | hints_of(sim, actor, kind);
        flags |= actor_dashing(actor) ? 0U : BODY_SHOOTABLE;
        if (on_floor && actor->role != ROLE_BOT && !actor->trap) {
            flags |= actor_has_hull(actor) ? BODY_BLOCKING : BODY_BLOCKING | BODY_OBSTACLE;
        }
    }
    return (uint16_t)flags;
}

static uint16_t widest_trip(const Kind *kind) {
    if (kind->becomes != NONE) {
        return UINT16_MAX;
    }
    return kind->trip > 0 ? (uint16_t)ceilf(kind->trip / TRIP_STEP) : 0;
}

void bodies_index(Sim *sim) {
    Bodies *bodies = sim->bodies;
    const int32_t count = bodies->count = sim->world.actor_count;
    int32_t non_enemies = 0;
    for (int32_t i = 0; i < count; i++) {
        const Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        bodies->list[i] = (Body){.position = actor->position,
                                 .motion = actor_motion(actor),
                                 .radius = kind->radius,
                                 .hitbox = kind_hitbox(kind),
                                 .team = actor->team,
                                 .flags = flags_of(sim, actor, kind),
                                 .trip = widest_trip(kind)};
        bodies->non_enemies[non_enemies] = i;
        non_enemies += actor->team != TEAM_ENEMY;
    }
    bodies->non_enemy_count = non_enemies;
    bodies->prey_unmoved = NONE;
    bodies->prey_tries = 0;
    bodies->ring_budget = RING_BUDGET_A_BODY * count;
    body_grid_build(bodies->grid, bodies->list, count, field_size(&sim->map));
    body_tree_reset(bodies->tree, bodies->list, count);
    sight_index_reset(bodies->sight, bodies->list, count, bodies->tree);
}

// One that had no flags when it was indexed must stay out of every search alike, and gives NULL.
static Body *body_of(const Sim *sim, const Actor *actor) {
    const ptrdiff_t index = actor - sim->actors;
    Bodies *bodies = sim->bodies;
    return index < bodies->count && bodies->list[index].flags ? &bodies->list[index] : NULL;
}

static void set_flags(Bodies *bodies, Body *body, unsigned flags) {
    if (body->flags != flags) {
        body->flags = (uint16_t)flags;
        body_tree_update(bodies->tree, (int32_t)(body - bodies->list));
    }
}

void bodies_update_flags(Sim *sim, const Actor *actor) {
    Body *body = body_of(sim, actor);
    if (body) {
        set_flags(sim->bodies, body, flags_of(sim, actor, sim_kind(sim, actor)));
    }
}

void bodies_set_hint(Sim *sim, const Actor *actor, BodyFlag hint, bool holds) {
    Body *body = body_of(sim, actor);
    if (body && (body->flags & BODY_LIVING) && !sim->options.plain) {
        set_flags(sim->bodies, body, holds ? body->flags | hint : body->flags & ~(unsigned)hint);
    }
}

// Tries the bodies in wider and wider rings. It gives up, and returns false, once the long searches
// of this tick have cost about what it takes to index the bodies for sight.
static bool search_rings(Bodies *bodies, FoeSearch *search) {
    int32_t cost = -RING_ALLOWANCE;
    bool settled = false;
    for (int32_t ring = 0; !settled && cost <= bodies->ring_budget; ring++) {
        const float reach = (float)(FIRST_RING << ring);
        const float inner = ring > 0 ? reach * reach / 4 : -1;
        const Sides box = box_round_line(search->from, search->from, reach);
        const int32_t count = body_grid_near(bodies->grid, box, bodies->near);
        if (count == NONE) {
            break;
        }
        cost += count + TRACE_COST;
        for (int32_t i = 0; i < count && cost <= bodies->ring_budget; i++) {
            const int32_t index = bodies->near[i];
            const float distance = vec_distance_squared(search->from, bodies->list[index].position);
            if ((distance > inner) & (distance <= reach * reach) && !sight_try(search, index)) {
                cost += TRACE_COST;
            }
        }
        settled = search->best.measure <= reach * reach && cost <= bodies->ring_budget;
    }
    bodies->ring_budget = int_max(bodies->ring_budget - int_max(cost, 0), 0);
    return settled;
}

static void search_crowd(Bodies *bodies, FoeSearch *search) {
    const bool few_foes = search->team == TEAM_ENEMY && bodies->non_enemy_count <= FEW_FOES;
    const bool uses_cache =
        !few_foes || (bodies->count > FEW_SEARCHERS && bodies->non_enemy_count > 1);
    if (uses_cache && sight_search_cached(bodies->sight, search)) {
        return;
    }
    if (few_foes) {
        for (int32_t i = 0; i < bodies->non_enemy_count; i++) {
            sight_try(search, bodies->non_enemies[i]);
        }
    } else if (!search_rings(bodies, search)) {
        sight_search(bodies->sight, search);
    }
    if (uses_cache && search->best.index == NONE) {
        sight_note_miss(bodies->sight, search);
    }
}

const Actor *bodies_nearest_foe(const Sim *sim, Vec from, float range, int32_t team) {
    Bodies *bodies = sim->bodies;
    FoeSearch search = {&sim->map, bodies->list, from, team, {NONE, range * range}, 0};
    if (!walls_visible(search.map, from, from)) {
        return NULL; // Nothing can be seen from over a wall.
    }
    if (sim->options.plain || bodies->count <= FEW_FOES) {
        for (int32_t i = 0; i < bodies->count; i++) {
            sight_try(&search, i);
        }
    } else {
        search_crowd(bodies, &search);
    }
    bodies->tests += search.tests;
    return best_actor(sim, search.best);
}
