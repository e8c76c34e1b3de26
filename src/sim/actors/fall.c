// Turrets and wrecks fall through portals, and crush what they land on.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/space/space.h"

static void leave_portal(const Sim *sim, Actor *actor, const Portal *exit) {
    Turret *turret = &actor->turret;
    actor->position = walls_settle(&sim->map, exit->at, actor_wall_radius(sim, actor));
    actor->previous = actor->position;
    turret->height = sim->rules.tuning.fall_height;
    turret->velocity =
        vec_step(turret->velocity, vec_from_angle(exit->facing), sim->rules.tuning.fall_push);
}

static void pass_portal_if_met(Sim *sim, Actor *actor) {
    const int32_t exit = portal_exit_under(sim, actor->position, sim_kind(sim, actor)->radius);
    if (exit == NONE || sim_kind(sim, actor)->weakness != WEAKNESS_NONE) {
        return;
    }
    Turret *turret = &actor->turret;
    leave_portal(sim, actor, &sim->world.portals[exit]);
    turret->passes++;
    turret->target = 0;
    sim_emit(sim, (Event){EVENT_TELEPORT, .id = actor->id, .subject = exit,
                          .amount = turret->passes, .at = actor->position});
    if (actor->mode != MODE_FALLING) {
        actor_set_mode(sim, actor, MODE_FALLING);
    }
}

static void drift(const Sim *sim, Actor *actor) {
    Turret *turret = &actor->turret;
    const Vec motion = vec_scale(turret->velocity, per_tick(1));
    const Vec unhindered = vec_add(actor->position, motion);
    actor->position =
        walls_slide(&sim->map, actor->position, actor_wall_radius(sim, actor), motion);
    if (vec_distance_squared(actor->position, unhindered) > 0.001f) {
        turret->velocity = vec_scale(actor_motion(actor), TICKS_PER_SECOND);
    }
}

static void descend(const Tuning *tuning, Turret *turret) {
    turret->height += per_tick(turret->climb);
    turret->climb -= per_tick(tuning->fall_gravity);
    const float speed =
        sqrtf(vec_dot(turret->velocity, turret->velocity) + turret->climb * turret->climb);
    if (speed > tuning->fall_terminal) {
        turret->velocity = vec_scale(turret->velocity, tuning->fall_terminal / speed);
        turret->climb *= tuning->fall_terminal / speed;
    }
}

void fall_move(Sim *sim, Actor *turret) {
    if (turret->mode == MODE_FALLING) {
        drift(sim, turret);
        descend(&sim->rules.tuning, &turret->turret);
    }
    if (turret->mode != MODE_FALLING || turret->turret.height <= 0) {
        pass_portal_if_met(sim, turret);
    }
}

Vec sim_fall_landing(const Sim *sim, const Actor *turret) {
    Actor falling = *turret;
    // Tuning can make a fall last for hours; a marker need not follow it that far.
    for (Ticks left = 10 * TICKS_PER_SECOND; falling.turret.height > 0 && left > 0; left--) {
        falling.previous = falling.position;
        drift(sim, &falling);
        descend(&sim->rules.tuning, &falling.turret);
    }
    return falling.position;
}

Vec sim_drop_landing(const Sim *sim, const Kind *kind, const Portal *exit) {
    Actor turret = {.kind = (int32_t)(kind - sim->rules.kinds), .turret = {0}};
    leave_portal(sim, &turret, exit);
    return sim_fall_landing(sim, &turret);
}

// The bonus comes with a death that scores, so a wreck in a loop of portals earns nothing.
static void reward_if_killed(Sim *sim, const Actor *victim, int32_t passes) {
    const Tuning *tuning = &sim->rules.tuning;
    if (victim->health == 0 && actor_worth_points(victim)) {
        score_bonus(sim, tuning->fall_bonus * int_min(passes, tuning->fall_chain), SOURCE_FALL,
                    victim);
    }
}

// A fall crushes what is on the floor, and a flyer whose weakness it is.
static bool can_be_crushed(const Sim *sim, const Actor *actor) {
    return actor->role == ROLE_DRONE ? sim_kind(sim, actor)->weakness == WEAKNESS_FALL
                                     : actor->mode != MODE_FALLING;
}

// A level that makes falls strong enough for a boss does not mean them to kill whoever aimed them.
static int32_t fall_damage(const Sim *sim, const Actor *victim) {
    const int32_t most_to_an_ambusher = 80;
    const int32_t damage = sim->rules.tuning.fall_damage;
    return victim->player != NONE && sim_has_ambush(sim) ? int_min(damage, most_to_an_ambusher)
                                                         : damage;
}

static void crush(Sim *sim, const Actor *turret) {
    const ActorList below =
        bodies_within(sim, turret->position, sim_kind(sim, turret)->radius, BODY_LIVING);
    int32_t crushed = 0;
    for (int32_t i = 0; i < below.count; i++) {
        crushed += can_be_crushed(sim, below.actors[i]);
    }
    actor_emit(sim, turret, EVENT_LAND, crushed);
    for (int32_t i = 0; i < below.count; i++) {
        Actor *victim = below.actors[i];
        if (!can_be_crushed(sim, victim)) {
            continue;
        }
        if (victim->role == ROLE_TURRET && sim_kind(sim, victim)->weakness == WEAKNESS_NONE) {
            damage_kill(sim, victim, SOURCE_FALL);
        } else {
            damage_deal(sim, victim, fall_damage(sim, victim), SOURCE_FALL);
        }
        reward_if_killed(sim, victim, turret->turret.passes);
    }
}

void fall_land_if_down(Sim *sim, Actor *turret) {
    if (turret->mode != MODE_FALLING || turret->turret.height > 0) {
        return;
    }
    crush(sim, turret);
    if (turret->health > 0) {
        damage_kill(sim, turret, SOURCE_FALL);
        reward_if_killed(sim, turret, turret->turret.passes);
    }
    turret->turret = (Turret){.rest = turret->turret.rest};
    actor_set_mode(sim, turret, MODE_DEAD);
    bodies_update_flags(sim, turret);
}
