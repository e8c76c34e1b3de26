#include "autopilot/ambush/terrain.h"

enum {
    STAND_BEARINGS = 12
};
static const float LASER_BERTH = 36;
static const float LONGEST_LINE = 3000;
static const float FIRING_DISTANCE = 140;
static const float LONGEST_BOLT = 700;
static const float SHOOTER_REACH = 300; // Beyond this, a foe finds the hull before a mine.
static const float PASSER_SPACING = 80;
static const float PASSER_GRACE_TICKS = 3 * TICKS_PER_SECOND; // Then the gun turns to one.
static const float PASSER_HORIZON_TICKS = 10 * TICKS_PER_SECOND;
// It takes this long until a convoy can be called, and from then until it has gone by.
static const float CALLING_TICKS = 4 * TICKS_PER_SECOND;
static const float PASSING_TICKS = 7 * TICKS_PER_SECOND;
static const float TRACKED_TICKS = 2 * TICKS_PER_SECOND;

void terrain_add_laser(Terrain *terrain, const Actor *turret, Vec from, float facing, bool led) {
    const Vec far = vec_step(from, vec_from_angle(facing), LONGEST_LINE);
    const Vec to = vec_lerp(from, far, walls_trace(terrain->agent->map, from, far).fraction);
    terrain->laser_count = int_min(terrain->laser_count + 1, MOST_KNOWN_LASERS);
    terrain->lasers[terrain->laser_count - 1] = (KillLine){turret, from, to, led};
}

// A portal on another island may be the only way there, so both stay.
static bool portals_are_free(const Terrain *terrain) {
    const Agent *agent = terrain->agent;
    const Portal *portals = agent->sim->world.portals;
    for (int32_t colour = 0; colour < PORTAL_COUNT; colour++) {
        if (portals[colour].open &&
            travel_island(terrain->travel, portals[colour].at) != terrain->island) {
            return false;
        }
    }
    return agent->kind->portals && agent_may(agent, BUTTON_BLUE);
}

static bool expires_first(const Sim *sim, const Actor *actor, const Prey *prey) {
    const Ticks lasts = sim->rules.tuning.trap_time;
    const float wait =
        sim_player_kind(sim)->call ? float_min(prey->wait, CALLING_TICKS) : prey->wait;
    return actor->trap && actor->placement == NONE && actor->spawn == NONE && lasts > 0 &&
           (float)(actor->born_tick + lasts - sim->world.tick) <
               wait + (prey->age < 0 ? PASSING_TICKS : 0);
}

// The gun needs `life` ticks to kill it.
static void note_passer(Terrain *terrain, Forecast forecast, float wait, float life) {
    const float ticks = float_min(PASSER_GRACE_TICKS + life, PASSER_HORIZON_TICKS);
    forecast_advance(&forecast, wait);
    const float step = PASSER_SPACING / float_max(per_tick(forecast.carrier->speed), 1);
    while (forecast.ticks < wait + ticks && !forecast.escaped &&
           terrain->passer_count < MOST_PASSERS) {
        terrain->passers[terrain->passer_count++] =
            (Passer){forecast.at, terrain->mine->trip, forecast.ticks, false};
        forecast_advance(&forecast, step);
    }
}

// Notes the first of each other line that follows a route, for as long as it is likely to live.
static void note_passers(Terrain *terrain) {
    const Agent *agent = terrain->agent;
    const Sim *sim = agent->sim;
    const PreyId own = terrain->prey->id;
    const int32_t wave = own.actor ? NONE : sim->level->spawns[own.spawn].wave;
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        const Kind *kind = &sim->rules.kinds[spawn->entrance.kind];
        if (i != own.spawn && (spawn->wave == wave || sim_wave_runs(sim, spawn->wave)) &&
            sim->spawns[i].spawned == 0 && sim_spawns_foes(sim, spawn) &&
            spawn->entrance.path != NONE) {
            const float wait = float_max(-spawn_age(sim, i), 0);
            const float life = gun_ticks(agent, kind, kind->health) * (float)spawn->count;
            note_passer(terrain, forecast_of_entrance(sim, &spawn->entrance, wait), wait, life);
        }
    }
    int32_t last = NONE;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        if (!actor_alive(actor) || actor->team == TEAM_PLAYER || actor->id == own.actor ||
            actor->parent || actor_hunts(actor) || terrain->passer_count == MOST_PASSERS) {
            continue;
        }
        if (vec_length(actor_motion(actor)) == 0 && actor->placement != NONE) {
            const bool shoots = kind->weapon != NONE && actor->role != ROLE_TURRET;
            const float reach =
                float_max(shoots ? float_min(kind->sight, SHOOTER_REACH) : 0, terrain->mine->trip);
            terrain->passers[terrain->passer_count++] = (Passer){actor->position, reach, 0, true};
        } else if (actor->spawn == NONE || (actor->spawn != own.spawn && actor->spawn != last)) {
            last = actor->spawn;
            note_passer(terrain, forecast_of(sim, actor), 0, gun_ticks(agent, kind, actor->health));
        }
    }
}

Terrain terrain_survey(const Agent *agent, const Travel *travel, const Prey *prey, int32_t stock,
                       bool may_open) {
    const Sim *sim = agent->sim;
    Terrain terrain = {agent, travel, prey, .island = travel_island(travel, agent->at)};
    terrain.portals_free = may_open && portals_are_free(&terrain);
    if (agent->kind->trap != NONE && agent_may(agent, BUTTON_TRAP)) {
        terrain.trap = &sim->rules.kinds[agent->kind->trap];
        terrain.stock = int_min(stock, MOST_PLANNED_TRAPS);
        terrain.mine = terrain.trap->trip > 0 ? terrain.trap : NULL;
    }
    Shortlist nearest = {.limit = MOST_KNOWN_LASERS - 4};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (expires_first(sim, actor, prey)) {
            continue;
        }
        if (turret_stands(actor)) {
            shortlist_offer(&nearest, i, vec_distance(actor->position, agent->at));
        } else if (actor->team == TEAM_PLAYER && sim_kind(sim, actor)->trip > 0 &&
                   terrain.mine_count < MOST_KNOWN_MINES) {
            terrain.mines[terrain.mine_count++] = actor->position;
            terrain.mine = terrain.mine ? terrain.mine : sim_kind(sim, actor);
        }
    }
    for (int32_t i = 0; i < nearest.count; i++) {
        const Actor *turret = &sim->actors[nearest.items[i]];
        const Laser *laser = &turret->turret.laser;
        terrain_add_laser(&terrain, turret, turret->position, turret->turret.rest, false);
        if (laser->through) {
            terrain_add_laser(&terrain, turret, laser->exit, angle_to(laser->exit, laser->exit_end),
                              true);
        }
    }
    terrain.bomb_target =
        kind_is_bomb(sim, prey->kind) && !prey->lone ? agent_bomb_target(agent) : NULL;
    if (terrain.mine && agent_is_sharp(agent)) {
        note_passers(&terrain);
    }
    return terrain;
}

bool terrain_can_stand(const Terrain *terrain, Vec at) {
    return walls_fit(terrain->agent->map, at, terrain->agent->radius + 2) &&
           travel_island(terrain->travel, at) == terrain->island;
}

bool terrain_meets_laser(const Terrain *terrain, Vec from, Vec to) {
    for (int32_t i = 0; i < terrain->laser_count; i++) {
        const KillLine *laser = &terrain->lasers[i];
        for (int32_t eighth = 1; !laser->turret->trap && eighth <= 8; eighth++) {
            const Vec at = vec_lerp(from, to, (float)eighth / 8);
            if (line_distance(laser->from, laser->to, at) < LASER_BERTH) {
                return true;
            }
        }
    }
    return false;
}

float terrain_ticks(const Terrain *terrain, Vec from, Vec to) {
    const Agent *agent = terrain->agent;
    const float detour = walls_visible(agent->map, from, to) ? 1.1f : 1.5f;
    return vec_distance(from, to) * detour / agent->stride + 4 +
           (float)agent->options->reaction_ticks / 2;
}

// Estimates the kills in one pass that keeps each member in the beam for `dwell` ticks.
static float kills_in_pass(const Terrain *terrain, const KillLine *laser, float dwell,
                           float range) {
    const Sim *sim = terrain->agent->sim;
    const Prey *prey = terrain->prey;
    const Kind *kind = sim_kind(sim, laser->turret);
    const Weapon *weapon = sim_weapon(sim, kind->weapon);
    const float haste = turret_haste(sim, laser->turret);
    const float rate = prey_turret_rate(sim, prey, laser->turret);
    const float stride = flight_stride(prey->kind->speed);
    const float late = (float)kind->priming / haste + range / float_max(per_tick(weapon->speed), 1);
    if (prey->lone) {
        const bool tracks = kind->track > 0 && !laser->led;
        return float_max(dwell + (tracks ? TRACKED_TICKS : 0) - late, 0) * rate;
    }
    if (kind->linger == 0 && !laser->turret->trap) {
        // Each member that it loses sends it back to priming.
        return float_max(dwell - late, 0) * rate * prey->length / float_max(dwell, 1) / 2;
    }
    // Shots that cross a file slip through its gaps, and its head is past before the first lands.
    const float cover = dwell * stride / prey_gap(prey);
    const float hits = weapon->splash_radius > 0 ? float_min(cover, 1) : cover / (cover + 1);
    const float firing = float_max(prey->length + dwell - late, 0);
    const float met = (firing + weapon->splash_radius / 2 / stride) / float_max(prey->length, 1);
    return float_min(firing * hits * rate, prey->count * met);
}

float terrain_laser_kills(const Terrain *terrain, const Trail *trail, const KillLine *laser,
                          float *first) {
    const Prey *prey = terrain->prey;
    if (sim_kind(terrain->agent->sim, laser->turret)->weapon == NONE ||
        (laser->turret->id == prey->id.actor && !laser->led)) {
        return 0;
    }
    const float reach = prey->radius + (prey->lone ? 0 : 4);
    float kills = 0;
    float dwell = 0;
    for (int32_t i = 1; i <= trail->count; i++) {
        const TrailPoint *point = &trail->points[int_min(i, trail->count - 1)];
        if (i < trail->count && point->open &&
            vec_distance_squared(nearest_on_line(laser->from, laser->to, point->at), point->at) <
                reach * reach) {
            dwell += point->tick - trail->points[i - 1].tick;
        } else if (dwell > 0) {
            kills += kills_in_pass(terrain, laser, dwell, vec_distance(laser->from, point->at));
            *first = kills > 0 ? float_min(*first, point->tick) : *first;
            dwell = 0;
        }
    }
    return kills;
}

Portal portal_by_bolt(const Agent *agent, Vec from, Vec direction, Vec *mark) {
    const Vec far = vec_step(from, direction, LONGEST_LINE);
    const WallHit wall = walls_trace(agent->map, from, far);
    *mark = vec_lerp(from, far, wall.fraction);
    const Vec at = vec_step(*mark, wall.normal, agent->tuning->portal_offset);
    return (Portal){wall.hit, walls_settle(agent->map, at, 12), vec_angle(wall.normal)};
}

bool bolt_reaches(const Agent *agent, Vec from, Vec mark) {
    const Sim *sim = agent->sim;
    const Vec way = vec_towards(from, mark);
    const float distance = vec_distance(from, mark);
    // A shaky hand goes nearer, and a glancing bolt lands far off for a small error.
    const float longest =
        float_max(LONGEST_BOLT / (1 + agent->options->aim_error / 3), FIRING_DISTANCE + 20);
    const WallHit wall = walls_trace(agent->map, from, vec_step(mark, way, 2));
    if (distance > longest || (wall.hit && (wall.fraction * (distance + 2) < distance - 2 ||
                                            vec_dot(wall.normal, way) > -0.3f))) {
        return false;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *other = &sim->actors[i];
        if (other->role == ROLE_TURRET && vec_distance(other->position, mark) > 1 &&
            line_distance(from, mark, other->position) < sim_kind(sim, other)->radius + 4) {
            return false;
        }
    }
    return true;
}

bool terrain_place_bolt(const Terrain *terrain, Vec from, BoltPlan *bolt) {
    const Prey *prey = terrain->prey;
    float nearest = ENDLESS;
    for (int32_t i = -1; i < 2 * STAND_BEARINGS && nearest > 0; i++) {
        const Vec way = vec_from_angle(10 + 180 * (float)i / STAND_BEARINGS);
        const Vec at = i < 0 ? from : vec_step(bolt->mark, way, FIRING_DISTANCE * (i % 2 ? 1 : 2));
        if (vec_distance(at, from) < nearest &&
            vec_distance(at, bolt->mark) > FIRING_DISTANCE / 2 &&
            vec_distance(at, prey->walk.at) > prey->kind->radius + 50 &&
            !terrain_meets_laser(terrain, at, at) && terrain_can_stand(terrain, at) &&
            bolt_reaches(terrain->agent, at, bolt->mark)) {
            nearest = vec_distance(at, from);
            bolt->stand = at;
        }
    }
    return nearest < ENDLESS;
}
