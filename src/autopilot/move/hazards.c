#include "autopilot/move/hazards.h"

#include "autopilot/forecast.h"

enum {
    MOST_SHOTS = 48,
    MOST_BODIES = 14,
    PIECES = 3 // A course that bends is followed in so many straight pieces.
};
static const float PIECE_TICKS = (float)HAZARD_TICKS / PIECES;
static const float SHOT_MARGIN = 14;
static const float BODY_MARGIN = 30;
static const float HUNTER_MARGIN = 70;
static const float OBSTACLE_COST = 2;
static const float PORTAL_COST = 5;
// This is the furthest that the hull is thought to get within HAZARD_TICKS.
static const float ROAMING = 170;

static void add(Hazards *hazards, Hazard hazard) {
    if (hazards->count < MOST_HAZARDS && hazard.first <= HAZARD_TICKS) {
        hazards->list[hazards->count++] = hazard;
    }
}

static void add_blast(Hazards *hazards, const Agent *agent, Vec at, float tick, float radius,
                      float damage) {
    // Splash fades with distance, so its outer half is only a margin.
    add(hazards, (Hazard){.at = at,
                          .first = float_max(tick - 1, 0),
                          .last = tick + 2,
                          .reach = radius * 0.7f + agent->kind->radius,
                          .margin = radius * 0.4f,
                          .cost = damage * 0.5f});
}

static bool shot_can_hit(const Agent *agent, const Shot *shot) {
    return shot->hurts_all || shot->team != agent->self->team;
}

// Moves a copy of a shot on by `ticks` from `first`, and returns whether it flies on.
static bool add_piece(Hazards *hazards, const Agent *agent, Shot *shot, float first, float ticks) {
    const Weapon *weapon = sim_weapon(agent->sim, shot->weapon);
    const bool missile = weapon_is_missile(weapon);
    const float speed = float_max(shot->speed + per_tick(weapon->accel) * ticks, 0);
    const Vec motion = vec_scale(shot->direction, per_tick(shot->speed + speed) / 2);
    const Vec end = vec_step(shot->position, motion, ticks);
    const WallHit wall = walls_trace(agent->map, shot->position, end);
    float fraction = wall.fraction;
    const int32_t exit =
        trace_portals(agent->sim, shot->position, end, weapon->radius, &shot->pass, &fraction);
    Hazard hazard = {.at = shot->position,
                     .motion = motion,
                     .first = first,
                     .last = first + ticks * fraction,
                     .reach = weapon->radius + 1.5f +
                              (missile ? agent->kind->radius : kind_hitbox(agent->kind)),
                     .margin = missile ? 2 * SHOT_MARGIN : SHOT_MARGIN,
                     .cost = (float)weapon->damage};
    if (shot_can_hit(agent, shot)) {
        add(hazards, hazard);
    }
    if (exit != NONE && shot_can_hit(agent, shot)) {
        const Portal *portal = &agent->sim->world.portals[exit];
        hazard.at = portal->at;
        hazard.motion = vec_polar(portal->facing, vec_length(motion));
        hazard.first = hazard.last;
        const Vec onward = vec_step(hazard.at, hazard.motion, HAZARD_TICKS);
        hazard.last += HAZARD_TICKS * walls_trace(agent->map, hazard.at, onward).fraction;
        add(hazards, hazard);
    }
    shot->position = vec_lerp(shot->position, end, fraction);
    shot->speed = speed;
    return !wall.hit && exit == NONE;
}

static void add_shot(Hazards *hazards, const Agent *agent, Shot shot, float first) {
    const Weapon *weapon = sim_weapon(agent->sim, shot.weapon);
    const Actor *prey = weapon->interval > 0 ? sim_find(agent->sim, shot.target) : NULL;
    const float life = first + (float)(weapon->life - (agent->tick - shot.born_tick));
    const float piece =
        prey || weapon->accel != 0 || weapon->curve != 0 ? PIECE_TICKS : HAZARD_TICKS;
    const float last = float_min(life, HAZARD_TICKS);
    bool flies = true;
    while (flies && first < last) {
        const float ticks = float_min(piece, last - first);
        if (prey) {
            const float turn = weapon->turn * ticks / (float)weapon->interval;
            const Vec pull = vec_towards(shot.position, prey->position);
            shot.direction = vec_normalize(vec_step(shot.direction, pull, turn * 0.6f));
        }
        // The chord of an arc points halfway between its two ends' directions.
        const Vec half_turn = vec_from_angle(per_tick(weapon->curve) * ticks / 2);
        shot.direction = vec_rotate(shot.direction, half_turn);
        const Shot before = shot;
        flies = add_piece(hazards, agent, &shot, first, ticks);
        shot.direction = vec_rotate(shot.direction, half_turn);
        first += flies ? ticks
                       : vec_distance(before.position, shot.position) /
                             float_max(per_tick(before.speed), 0.01f);
    }
    const Weapon *burst = sim_weapon(agent->sim, weapon->burst);
    if (burst && shot_can_hit(agent, &shot) && (!flies || life <= HAZARD_TICKS)) {
        // Close to a burst there is neither a gap between its shots nor time to find one.
        add_blast(hazards, agent, shot.position, first,
                  float_max(burst->splash_radius, per_tick(burst->speed) * PIECE_TICKS + 30),
                  (float)(2 * burst->damage));
    }
    if (weapon->splash_radius > 0 && (!flies || life <= HAZARD_TICKS)) {
        const bool own = shot.owner == agent->self->id;
        const float share = own ? agent->tuning->splash_self : 1;
        add_blast(hazards, agent, shot.position, first, weapon->splash_radius,
                  (float)weapon->splash * share);
    }
}

static void gather_shots(Hazards *hazards, const Agent *agent) {
    const Sim *sim = agent->sim;
    Shortlist nearest = {.limit = MOST_SHOTS};
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        const Shot *shot = &sim->shots[i];
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        const bool own = shot->owner == agent->self->id;
        if (!weapon ||
            !(own ? weapon->splash_radius > 0
                  : shot_can_hit(agent, shot) && agent_notices(agent, shot->born_tick))) {
            continue;
        }
        const Vec offset = vec_sub(agent->at, shot->position);
        const float along =
            float_clamp(vec_dot(offset, shot->direction), 0, per_tick(shot->speed) * HAZARD_TICKS);
        const float miss = vec_distance_squared(offset, vec_scale(shot->direction, along));
        const float swerve = float_min(fabsf(per_tick(weapon->curve)) * HAZARD_TICKS / 90, 1);
        const float reach =
            ROAMING + weapon->splash_radius + swerve * per_tick(shot->speed) * HAZARD_TICKS;
        if (miss < reach * reach || portals_open(sim)) {
            shortlist_offer(&nearest, i, miss + 0.1f * along * along);
        }
    }
    for (int32_t i = 0; i < nearest.count; i++) {
        add_shot(hazards, agent, sim->shots[nearest.items[i]], 0);
    }
}

// A wind-up shows where its shot will go.
static void add_warned_shot(Hazards *hazards, const Agent *agent, const Actor *actor) {
    const Kind *kind = sim_kind(agent->sim, actor);
    const Ticks left = actor->trigger.windup;
    if (left <= 0 || left * 2 > kind->windup || kind->weapon == NONE ||
        !agent_notices(agent, agent->tick - (kind->windup - left))) {
        return;
    }
    Forecast then = forecast_of(agent->sim, actor);
    forecast_advance(&then, (float)left);
    add_shot(hazards, agent,
             (Shot){.position = then.at,
                    .direction = vec_from_angle(actor->aim),
                    .speed = shot_speed(agent->sim, kind->weapon, actor->team),
                    .weapon = kind->weapon,
                    .team = actor->team,
                    .born_tick = agent->tick,
                    .pass = {.inside = NONE}},
             (float)left);
}

static void add_landing(Hazards *hazards, const Agent *agent, const Actor *actor) {
    const Tuning *tuning = agent->tuning;
    const Turret *turret = &actor->turret;
    const Kind *kind = sim_kind(agent->sim, actor);
    const float drop = 2 * tuning->fall_gravity * float_max(turret->height, 0);
    const float seconds =
        (turret->climb + sqrtf(turret->climb * turret->climb + drop)) / tuning->fall_gravity;
    const float ticks = seconds * TICKS_PER_SECOND;
    if (ticks > HAZARD_TICKS || !agent_notices(agent, actor->mode_tick)) {
        return;
    }
    const Vec spot = walls_slide(agent->map, actor->position, sim_hull_radius(agent->sim, kind),
                                 vec_scale(turret->velocity, seconds));
    add(hazards, (Hazard){.at = spot,
                          .first = float_max(ticks - 2, 0),
                          .last = ticks + 3,
                          .reach = kind->radius + agent->kind->radius + 8,
                          .margin = BODY_MARGIN,
                          .cost = (float)tuning->fall_damage});
}

static void add_course(Hazards *hazards, const Agent *agent, const Actor *actor, Hazard hazard) {
    Forecast forecast = forecast_of(agent->sim, actor);
    for (int32_t piece = 0; piece < PIECES && !forecast.escaped; piece++) {
        hazard.at = forecast.at;
        hazard.first = forecast.ticks;
        forecast_advance(&forecast, PIECE_TICKS);
        hazard.last = forecast.ticks;
        hazard.motion = vec_scale(vec_sub(forecast.at, hazard.at), 1 / PIECE_TICKS);
        add(hazards, hazard);
    }
}

static void add_body(Hazards *hazards, const Agent *agent, const Actor *actor) {
    const Kind *kind = sim_kind(agent->sim, actor);
    const bool foe = actor->team != agent->self->team;
    const Weapon *blast = sim_weapon(agent->sim, kind->blast);
    if (actor->mode == MODE_FALLING) {
        add_landing(hazards, agent, actor);
    } else if (foe && kind->touch > 0) {
        const float margin = actor_hunts(actor) ? HUNTER_MARGIN : BODY_MARGIN;
        add_course(hazards, agent, actor,
                   (Hazard){.reach = kind->radius + kind_hitbox(agent->kind) + 3,
                            .margin = float_max(margin, blast ? blast->splash_radius : 0),
                            .cost = (float)kind->touch * 0.7f});
    } else if (actor->role != ROLE_DRONE && actor->role != ROLE_BOT) {
        add(hazards, (Hazard){.at = actor->position,
                              .last = HAZARD_TICKS,
                              .reach = sim_hull_radius(agent->sim, kind) + agent->radius,
                              .margin = 6,
                              .cost = OBSTACLE_COST,
                              .solid = true});
    }
}

static void gather_bodies(Hazards *hazards, const Agent *agent) {
    const Sim *sim = agent->sim;
    Shortlist nearest = {.limit = MOST_BODIES};
    Shortlist warning = {.limit = 4};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor == agent->self || (actor->trap && actor->mode != MODE_FALLING) ||
            (actor->health <= 0 && actor->mode != MODE_FALLING) ||
            !agent_notices(agent, actor->born_tick)) {
            continue;
        }
        const float distance = agent_distance(agent, actor);
        const float gap = distance - sim_kind(sim, actor)->radius;
        if (gap < ROAMING + vec_length(actor_motion(actor)) * HAZARD_TICKS) {
            shortlist_offer(&nearest, i, gap);
        }
        if (actor->trigger.windup > 0 && actor->team != agent->self->team) {
            shortlist_offer(&warning, i, distance);
        }
    }
    for (int32_t i = 0; i < nearest.count; i++) {
        add_body(hazards, agent, &sim->actors[nearest.items[i]]);
    }
    for (int32_t i = 0; i < warning.count; i++) {
        add_warned_shot(hazards, agent, &sim->actors[warning.items[i]]);
    }
}

static Beam beam_of(const Agent *agent, const Actor *turret, bool beyond_portal) {
    const Laser *laser = &turret->turret.laser;
    const Kind *kind = sim_kind(agent->sim, turret);
    Beam beam = {.from = beyond_portal ? laser->exit : turret->position,
                 .to = beyond_portal ? laser->exit_end : laser->end};
    if (laser->hit == agent->self->id && beyond_portal == laser->through) {
        // Backing away along it is no way out.
        beam.to = vec_step(beam.to, vec_towards(beam.from, beam.to), 2 * ROAMING);
    }
    const Ticks primed = turret->mode == MODE_PRIMING ? agent->tick - turret->mode_tick : 0;
    beam.hot = turret->mode == MODE_FIRING || kind->priming - primed < HAZARD_TICKS / 2;
    const Weapon *weapon = sim_weapon(agent->sim, kind->weapon);
    beam.blast =
        turret->mode == MODE_FIRING || turret->mode == MODE_PRIMING ? weapon->splash_radius : 0;
    beam.cost = beam.hot ? 4 : 1;
    return beam;
}

int32_t beams_near(const Agent *agent, Vec point, float reach, Beam *beams) {
    const Sim *sim = agent->sim;
    Shortlist nearest = {.limit = MOST_BEAMS};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (!turret_stands(actor) || actor->trap || sim_kind(sim, actor)->weapon == NONE) {
            continue;
        }
        for (int32_t beyond = 0; beyond <= actor->turret.laser.through; beyond++) {
            const Beam beam = beam_of(agent, actor, beyond);
            const float distance = beam_distance(&beam, point);
            if (distance < reach) {
                shortlist_offer(&nearest, 2 * i + beyond, distance);
            }
        }
    }
    for (int32_t i = 0; i < nearest.count; i++) {
        beams[i] = beam_of(agent, &sim->actors[nearest.items[i] / 2], nearest.items[i] % 2);
    }
    return nearest.count;
}

static void gather_portals(Hazards *hazards, const Agent *agent, int32_t wanted) {
    for (int32_t colour = 0; portals_open(agent->sim) && colour < PORTAL_COUNT; colour++) {
        if (colour != wanted && colour != agent->self->pass.inside) {
            add(hazards, (Hazard){.at = agent->sim->world.portals[colour].at,
                                  .last = HAZARD_TICKS,
                                  .reach = agent_portal_reach(agent) + 1,
                                  .margin = 8,
                                  .cost = PORTAL_COST,
                                  .solid = true});
        }
    }
}

void hazards_gather(Hazards *hazards, const Agent *agent, int32_t wanted_portal) {
    hazards->count = 0;
    gather_portals(hazards, agent, wanted_portal);
    gather_bodies(hazards, agent);
    gather_shots(hazards, agent);
    hazards->beam_count = beams_near(agent, agent->at, ROAMING, hazards->beams);
}
