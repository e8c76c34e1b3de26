#include "autopilot/ambush/tactic.h"

enum {
    MOST_LOADS = 4,
    MOST_EXITS = 10, // It works out no more in full.
    POINT_STEP = 2
};
static const float AIMING_TICKS = 25;
static const float OVERLAP = 8; // The load must land on the prey by so many px.

static float fall_ticks(const Tuning *tuning) {
    return sqrtf(2 * tuning->fall_height / tuning->fall_gravity) * TICKS_PER_SECOND;
}

bool drop_would_hit(const Agent *agent, const Actor *prey, const Actor *load, Vec landing,
                    float wait) {
    const Sim *sim = agent->sim;
    const Tuning *tuning = &sim->rules.tuning;
    Forecast then = forecast_of(sim, prey);
    forecast_advance(&then, wait + fall_ticks(tuning) +
                                agent_distance(agent, load) / per_tick(tuning->portal_speed));
    return vec_distance(then.at, landing) <
           then.kind->radius + sim_kind(sim, load)->radius - OVERLAP / 2;
}

// Wrecks come before foes' turrets, which may be of more use where they stand.
static Shortlist loads_near(const Terrain *terrain, Vec from) {
    const Sim *sim = terrain->agent->sim;
    Shortlist loads = {.limit = MOST_LOADS};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->role == ROLE_TURRET && actor->mode != MODE_FALLING && !actor->gone &&
            actor->id != terrain->prey->id.actor &&
            sim_kind(sim, actor)->weakness == WEAKNESS_NONE && !sim_kind(sim, actor)->vital) {
            shortlist_offer(&loads, i,
                            vec_distance(from, actor->position) + (actor->health > 0 ? 100 : 0));
        }
    }
    return loads;
}

// Completes a drop from its exit. A load that lands on either portal only goes round again.
static bool load_drop(const Terrain *terrain, const Shortlist *loads, Vec target, Vec from,
                      float ready, Drop *drop) {
    const Sim *sim = terrain->agent->sim;
    const Portal *open = &sim->world.portals[PORTAL_ORANGE];
    const bool kept = open->open && vec_distance(open->at, drop->exit.at) < 1;
    drop->exit_bolt.stand = from;
    if (!kept && !terrain_place_bolt(terrain, from, &drop->exit_bolt)) {
        return false;
    }
    ready += kept ? 0 : terrain_ticks(terrain, from, drop->exit_bolt.stand) + AIMING_TICKS;
    for (int32_t i = 0; i < loads->count; i++) {
        const Actor *load = &sim->actors[loads->items[i]];
        const Kind *kind = sim_kind(sim, load);
        const float mouth = sim->rules.tuning.portal_radius + kind->radius + 2;
        drop->load = load->id;
        const Vec landing = sim_drop_landing(sim, kind, &drop->exit);
        drop->load_bolt.mark = load->position;
        if (vec_distance(landing, target) < terrain->prey->kind->radius + kind->radius - OVERLAP &&
            vec_distance(landing, load->position) > mouth &&
            vec_distance(landing, drop->exit.at) > mouth &&
            vec_distance(drop->exit.at, load->position) > mouth &&
            terrain_place_bolt(terrain, drop->exit_bolt.stand, &drop->load_bolt) &&
            ready + terrain_ticks(terrain, drop->exit_bolt.stand, drop->load_bolt.stand) +
                    AIMING_TICKS + fall_ticks(&sim->rules.tuning) <
                drop->tick + (terrain->prey->walk.flight.path == NONE ? ENDLESS : 0)) {
            return true;
        }
    }
    return false;
}

bool drop_plan(const Terrain *terrain, const Trail *trail, Vec from, float ready, Drop *drop) {
    const Agent *agent = terrain->agent;
    const Tuning *tuning = agent->tuning;
    const Prey *prey = terrain->prey;
    const float harm = kind_harm(prey->kind, (float)tuning->fall_damage, SOURCE_FALL);
    if (!prey->id.actor || !terrain->portals_free ||
        (prey->kind->role == ROLE_DRONE && prey->kind->weakness != WEAKNESS_FALL) ||
        prey->victim != prey->kind || harm <= 0) {
        return false;
    }
    *drop = (Drop){.kills = float_min(harm / prey->health, 1)};
    const Shortlist loads = loads_near(terrain, from);
    if (loads.count == 0) {
        return terrain->stock > 0 && terrain->trap->role == ROLE_TURRET;
    }
    const float carry = tuning->portal_offset + per_tick(tuning->fall_push) * fall_ticks(tuning);
    const float reach = prey->kind->radius + TILE_SIZE / 2.0f - OVERLAP;
    const int32_t points = prey->walk.flight.path == NONE ? 1 : trail->count;
    int32_t tried = 0;
    for (int32_t i = 0; i < points && tried < MOST_EXITS; i += POINT_STEP) {
        const TrailPoint *point = &trail->points[i];
        const bool late = points > 1 && point->tick < ready + 3 * AIMING_TICKS;
        // It tries the wall on each of four sides: straight across, and then either way along it.
        for (int32_t way = 0; way < 12 && !late; way++) {
            const Vec out = vec_from_angle(90 * (float)(way % 4));
            const float aside = way < 4 ? 0 : reach * (way < 8 ? 0.7f : -0.7f);
            const Vec start = vec_step(point->at, vec(-out.y, out.x), aside);
            drop->exit = portal_by_bolt(agent, start, out, &drop->exit_bolt.mark);
            drop->tick = point->tick;
            if (fabsf(vec_distance(start, drop->exit_bolt.mark) - carry) < reach) {
                tried++;
                if (load_drop(terrain, &loads, point->at, from, ready, drop)) {
                    return true;
                }
            }
        }
    }
    return false;
}
