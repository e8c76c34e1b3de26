// These find, move and remove actors of any role.
#include "sim/actors/actors.h"

#include "sim/space/space.h"

static const float FASTEST_STRIDE = (float)LIMIT_SPEED / TICKS_PER_SECOND;
static const float FAINTEST_PUSH = 5;
static const float CHILLED_PACE = 0.5f;

static float lap_factor(const Sim *sim, int32_t team, float growth) {
    return team == TEAM_PLAYER ? 1 : 1 + growth * (float)sim->world.lap;
}

int32_t actor_full_health(const Sim *sim, const Kind *kind, int32_t team) {
    const Tuning *tuning = &sim->rules.tuning;
    const float share = kind->boss && team != TEAM_PLAYER ? tuning->coop_boss : 0;
    const float health = (float)kind->health * lap_factor(sim, team, tuning->lap_health) *
                         level_coop_factor(sim->level, share, sim->options.players);
    const float plating = kind->role == ROLE_PLAYER ? sim_hull_factor(sim, BOOST_HEALTH) : 1;
    return (int32_t)float_clamp(health * plating, 1, LIMIT_HEALTH);
}

float actor_stride(const Sim *sim, const Actor *actor, float speed) {
    const float factor = lap_factor(sim, actor->team, sim->rules.tuning.lap_speed);
    const float pace = sim->world.tick < actor->chilled_until ? CHILLED_PACE : 1;
    return float_clamp(per_tick(speed) * factor * pace, 0, FASTEST_STRIDE);
}

int32_t actors_older_than(const Sim *sim, Id id) {
    int32_t low = 0;
    int32_t high = sim->world.actor_count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (sim->actors[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Actor *actor_find(const Sim *sim, Id id) {
    const int32_t index = actors_older_than(sim, id);
    return index < sim->world.actor_count && sim->actors[index].id == id ? &sim->actors[index]
                                                                         : NULL;
}

const Actor *sim_find(const Sim *sim, Id id) {
    const Actor *actor = actor_find(sim, id);
    return actor && !actor->gone ? actor : NULL;
}

const Actor *actor_find_alive(const Sim *sim, Id id) {
    const Actor *actor = id ? actor_find(sim, id) : NULL;
    return actor && actor_alive(actor) ? actor : NULL;
}

void actor_remove(Sim *sim, Actor *actor) {
    actor->gone = sim->any_gone = true;
    bodies_update_flags(sim, actor);
}

void actors_compact(Sim *sim) {
    if (!sim->any_gone) {
        return;
    }
    sim->any_gone = false;
    int32_t kept = 0;
    int32_t walkers = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        Actor *actor = &sim->actors[i];
        if (actor->gone) {
            continue;
        }
        if (actor->walker != NONE) {
            if (actor->walker != walkers) {
                sim->walkers[walkers] = sim->walkers[actor->walker];
            }
            actor->walker = walkers++;
        }
        if (kept != i) {
            sim->actors[kept] = *actor;
        }
        kept++;
    }
    sim->world.actor_count = kept;
    sim->world.walker_count = walkers;
}

void actor_set_mode(Sim *sim, Actor *actor, Mode mode) {
    actor->mode = mode;
    actor->mode_tick = sim->world.tick;
    actor_emit(sim, actor, EVENT_MODE, (int32_t)mode);
}

void actor_walk(Sim *sim, Actor *actor, Vec motion) {
    const Vec forced = vec_step(actor->shove, actor->push, per_tick(1));
    const Vec total = vec_limit(vec_add(motion, forced), 2 * FASTEST_STRIDE);
    actor->shove = vec(0, 0);
    actor->push = vec_length(actor->push) < FAINTEST_PUSH
                      ? vec(0, 0)
                      : vec_scale(actor->push, sim->rules.tuning.splash_damping);
    if (!vec_is_zero(total)) {
        actor->position =
            walls_slide(&sim->map, actor->position, actor_wall_radius(sim, actor), total);
    }
}
