// These fly bullets, missiles and the portal gun's bolts, from the muzzle to their end.
#include "sim/combat/combat.h"

#include "sim/perks/perks.h"
#include "sim/space/space.h"

static Vec next_position(const Shot *shot) {
    return vec_step(shot->position, shot->direction, per_tick(shot->speed));
}

// The functions that fly a shot return whether it lives on.

static bool bolt_fly(Sim *sim, Shot *bolt) {
    const Sweep sweep = {.from = bolt->position,
                         .to = next_position(bolt),
                         .flags = BODY_TURRET,
                         .spared_team = NONE};
    const Trace trace = trace_sweep(sim, &sweep, NULL);
    const PortalColour colour = bolt->weapon == BOLT_BLUE ? PORTAL_BLUE : PORTAL_ORANGE;
    bolt->position = trace.end;
    if (trace.stop == STOP_ACTOR) {
        portal_open(sim, colour, trace.actor->position, vec_angle(bolt->direction));
    } else if (trace.stop == STOP_WALL) {
        const Vec face = vec_lerp(sweep.from, sweep.to, trace.fraction);
        const Vec at = vec_step(face, trace.normal, sim->rules.tuning.portal_offset);
        portal_open(sim, colour, walls_settle(&sim->map, at, PORTAL_CLEARANCE),
                    angle_wrap(vec_angle(trace.normal)));
    }
    return trace.stop == STOP_NOTHING;
}

static void pass_portal(Sim *sim, Shot *shot, PortalColour exit) {
    const Portal *portal = &sim->world.portals[exit];
    shot->position = shot->previous = portal->at;
    shot->direction = vec_from_angle(portal->facing);
    shot->ported = true;
    portal_pass_begin(sim, &shot->pass, exit, shot->id, shot->position);
    perks_note_shot(sim, MOMENT_PORTAL, shot, NULL);
}

static bool shield_blocks(const Sim *sim, const Actor *actor, Vec direction) {
    const float shield = sim_kind(sim, actor)->shield;
    return shield > 0 &&
           fabsf(angle_between(actor->facing, vec_angle(vec_scale(direction, -1)))) <= shield / 2;
}

// `victim` is NULL for a wall.
static void strike(Sim *sim, const Shot *shot, const Weapon *weapon, Actor *victim) {
    sim->blow = (Blow){shot->cause, shot->direction};
    if (victim) {
        perks_note_shot(sim, MOMENT_HIT, shot, victim);
    }
    if (weapon_is_missile(weapon)) {
        missile_explode(sim, shot, weapon, victim);
        return;
    }
    sim_emit(sim, (Event){EVENT_IMPACT, .id = shot->id, .other = victim ? victim->id : 0,
                          .subject = shot->weapon, .team = shot->team, .at = shot->position,
                          .angle = vec_angle(shot->direction)});
    if (!victim) {
        return;
    }
    ailments_inflict(sim, victim, weapon, (ScoreSource)shot->source);
    if (shield_blocks(sim, victim, shot->direction)) {
        actor_emit(sim, victim, EVENT_BLOCKED, 0);
    } else {
        damage_deal(sim, victim, weapon->damage, (ScoreSource)shot->source);
    }
}

static Id spared_by(const Shot *shot) {
    if (shot->pierced > 0) {
        return shot->target;
    }
    return shot->ported ? 0 : shot->owner;
}

// It is filled in place, since a copy of fields that were only just written stalls the processor.
static inline void aim_sweep(Sweep *sweep, const Shot *shot, const Weapon *weapon) {
    sweep->from = shot->position;
    sweep->to = next_position(shot);
    sweep->radius = weapon->radius;
    sweep->flags = weapon->pull > 0 ? 0 : BODY_SHOOTABLE;
    sweep->spared_team = shot->hurts_all ? NONE : shot->team;
    sweep->spared = spared_by(shot);
    sweep->duration = 1;
    sweep->bullet = !weapon_is_missile(weapon);
    sweep->entering = shot->pierced > 0;
    sweep->clear_of_walls = sweep->foreseen = false;
}

static bool hit_wall(Sim *sim, Shot *shot, const Weapon *weapon, Vec normal) {
    terrain_hit(sim, shot, weapon);
    strike(sim, shot, weapon, NULL);
    // If it ends here, what it bursts into flies off the wall too.
    shot->direction = vec_step(shot->direction, normal, -2 * vec_dot(shot->direction, normal));
    if (weapon_is_missile(weapon) || shot->bounced >= weapon->bounce) {
        return false;
    }
    shot->bounced++;
    shot->position = vec_step(shot->position, normal, SHOT_WALL_GAP);
    return true;
}

static bool shot_fly(Sim *sim, Shot *shot, const Weapon *weapon, Sweep *sweep) {
    for (;;) {
        const Trace trace = trace_sweep(sim, sweep, &shot->pass);
        shot->position = trace.end;
        if (trace.stop == STOP_NOTHING) {
            portal_pass_update(sim, &shot->pass, shot->position, weapon->radius);
            return true;
        }
        if (trace.stop == STOP_PORTAL) {
            pass_portal(sim, shot, trace.exit);
            return true;
        }
        if (trace.stop == STOP_WALL) {
            return hit_wall(sim, shot, weapon, trace.normal);
        }
        Actor *victim = trace.actor;
        strike(sim, shot, weapon, victim);
        if (!sweep->bullet || shot->pierced >= weapon->pierce) {
            return false;
        }
        shot->pierced++;
        shot->target = victim->id;
        sweep->from = shot->position;
        sweep->spared = victim->id;
        sweep->duration *= 1 - trace.fraction;
        sweep->entering = true;
        sweep->foreseen = false;
    }
}

// Fires one volley from where a shot has ended. Its owner may be dead by now, so a stand-in fires.
static void burst(Sim *sim, const Shot *shot, int32_t weapon) {
    Actor shooter = {.id = shot->owner,
                     .position = shot->position,
                     .aim = vec_angle(shot->direction),
                     .team = shot->team,
                     .cause = shot->cause,
                     .random = random_stream(sim->options.seed, shot->id),
                     .pass = shot->pass};
    const int32_t first = sim->world.shot_count;
    weapon_volley_from(sim, &shooter, weapon);
    for (int32_t i = first; i < sim->world.shot_count; i++) {
        sim->shots[i].hurts_all |= shot->hurts_all;
        sim->shots[i].source = shot->source;
    }
}

static bool shot_fly_or_end(Sim *sim, Shot *shot, const Weapon *weapon, Sweep *sweep) {
    const bool flies_on = shot_fly(sim, shot, weapon, sweep);
    if (flies_on && sim->world.tick - shot->born_tick < weapon->life) {
        return true;
    }
    if (flies_on && weapon_is_missile(weapon)) {
        sim->blow = (Blow){shot->cause, shot->direction};
        missile_explode(sim, shot, weapon, NULL);
    }
    if (weapon->burst != NONE) {
        burst(sim, shot, weapon->burst);
    }
    return false;
}

static bool missile_think_is_due(const Weapon *weapon, Ticks age) {
    return weapon->interval > 0 && age >= weapon->delay &&
           (age - weapon->delay) % weapon->interval == 0;
}

// Whatever this does to a shot must also keep it out of look_ahead().
static void steer(Sim *sim, Shot *shot, const Weapon *weapon, Ticks age) {
    if (missile_think_is_due(weapon, age)) {
        missile_think(sim, shot, weapon);
    }
    if (weapon->accel != 0) {
        shot->speed = float_clamp(shot->speed + per_tick(weapon->accel), 0, LIMIT_SPEED);
    }
    if (weapon->curve != 0) {
        shot->direction = vec_from_angle(vec_angle(shot->direction) + per_tick(weapon->curve));
    }
    if (weapon->seek > 0) {
        missile_seek(sim, shot, weapon, age);
    }
    if (weapon->pull > 0) {
        missile_pull(sim, shot, weapon);
    }
}

static bool flies_straight(const Weapon *weapon) {
    return weapon->accel == 0 && weapon->curve == 0 && weapon->seek <= 0 && weapon->pull <= 0;
}

static bool shot_step(Sim *sim, Shot *shot) {
    const Ticks age = sim->world.tick - shot->born_tick;
    if (age == 0) {
        return true;
    }
    shot->previous = shot->position;
    Weapon boosted;
    const Weapon *weapon = sim_shot_weapon(sim, shot, &boosted);
    if (!weapon) {
        return bolt_fly(sim, shot);
    }
    steer(sim, shot, weapon, age);
    Sweep sweep;
    aim_sweep(&sweep, shot, weapon);
    return shot_fly_or_end(sim, shot, weapon, &sweep);
}

// This is shot_step() for a shot whose sweep is known. Most meet nothing, and only move.
static inline bool shot_step_along(Sim *sim, Shot *shot, Sweep *sweep) {
    const Weapon *weapon = &sim->rules.weapons[shot->weapon];
    shot->previous = shot->position;
    float fraction = 1;
    if (sweep->foreseen && (sweep->clear_of_walls & (sweep->first.index == NONE)) &&
        shot->pass.inside == NONE && sim->world.tick - shot->born_tick < weapon->life &&
        (!portals_open(sim) || trace_portals(sim, sweep->from, sweep->to, sweep->radius,
                                             &shot->pass, &fraction) == NONE)) {
        shot->position = sweep->to;
        return true;
    }
    return shot_fly_or_end(sim, shot, weapon, sweep);
}

// The ways of some shots in a row are worked out together, before any of them acts.
typedef struct {
    Sweep sweeps[SWEEP_BATCH];
    Sweep *of_shot[SWEEP_BATCH]; // This is NULL for a shot that is new, steers or has boosts.
} ShotBatch;

static void look_ahead(const Sim *sim, const Shot *shots, int32_t count, ShotBatch *batch) {
    const int32_t boosted_team = sim->world.perk_count > 0 ? TEAM_PLAYER : NONE;
    Sweep *sweep = batch->sweeps;
    int32_t straight = NONE; // This weapon is known to fly straight, and most shots share one.
    for (int32_t i = 0; i < count; i++) {
        const Shot *shot = &shots[i];
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        batch->of_shot[i] = NULL;
        if (weapon && shot->born_tick != sim->world.tick && shot->team != boosted_team &&
            (shot->weapon == straight || flies_straight(weapon)) &&
            !missile_think_is_due(weapon, sim->world.tick - shot->born_tick)) {
            straight = shot->weapon;
            aim_sweep(sweep, shot, weapon);
            batch->of_shot[i] = sweep++;
        }
    }
    bodies_foresee(sim, batch->sweeps, (int32_t)(sweep - batch->sweeps));
}

void shots_step(Sim *sim) {
    Shot *kept = sim->shots;
    // A death can add shots, so the count is read afresh.
    for (int32_t done = 0; done < sim->world.shot_count;) {
        const int32_t count = int_min(sim->world.shot_count - done, SWEEP_BATCH);
        Shot *shots = &sim->shots[done];
        ShotBatch batch;
        look_ahead(sim, shots, count, &batch);
        for (int32_t i = 0; i < count; i++) {
            const Shot *later = &sim->shots[int_min(done + i + SWEEP_BATCH, LIMIT_SHOTS - 1)];
            __builtin_prefetch(&later->id);
            __builtin_prefetch(&later->weapon);
            *kept = shots[i];
            kept += batch.of_shot[i] ? shot_step_along(sim, kept, batch.of_shot[i])
                                     : shot_step(sim, kept);
        }
        done += count;
    }
    sim->world.shot_count = (int32_t)(kept - sim->shots);
}
