// A hull drives, dashes and fires by its controls, whether a player or a tank sets them.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"

// More than this cannot touch one hull without overlapping each other.
enum {
    MAX_SHOVERS = 6
};

int32_t sim_gun(const Sim *sim, const Actor *actor) {
    const int32_t found = actor->player == NONE ? NONE : sim->world.players[actor->player].gun;
    return found != NONE ? found : sim_kind(sim, actor)->weapon;
}

int32_t sim_missile(const Sim *sim, const Actor *actor, bool homing) {
    const int32_t own = homing ? sim_kind(sim, actor)->homing : sim_kind(sim, actor)->rocket;
    if (actor->player == NONE) {
        return own;
    }
    const Player *player = &sim->world.players[actor->player];
    const int32_t found = homing ? player->homing : player->rocket;
    return found != NONE ? found : own;
}

static void update_dash(Sim *sim, Actor *actor, Controls controls) {
    Hull *hull = &actor->hull;
    if (hull->dashing == 1) {
        perks_note_hull(sim, MOMENT_LAND, actor, vec_angle(hull->dash_direction));
    }
    hull->dashing = int_max(hull->dashing - 1, 0);
    hull->dash_wait = int_max(hull->dash_wait - 1, 0);
    if (!(controls.buttons & BUTTON_DASH) || hull->dash_wait > 0 || !sim_kind(sim, actor)->dash) {
        return;
    }
    const bool moving = controls.move_x != 0 || controls.move_y != 0;
    hull->dash_direction =
        moving ? vec_normalize(controls_move(controls)) : vec_from_angle(actor->aim);
    hull->dashing = sim->rules.tuning.dash_time;
    hull->dash_wait = sim_dash_reload(sim, sim_kind(sim, actor));
    perks_note_hull(sim, MOMENT_DASH, actor, vec_angle(hull->dash_direction));
    sim_emit(sim, (Event){EVENT_DASH, .id = actor->id, .team = actor->team, .at = actor->position,
                          .angle = vec_angle(hull->dash_direction)});
}

void hull_move(Sim *sim, Actor *actor, Controls controls) {
    const Tuning *tuning = &sim->rules.tuning;
    actor->aim = controls_aim(controls);
    update_dash(sim, actor, controls);
    const bool towing =
        actor->player != NONE && sim->world.players[actor->player].tow.type != TOW_NOTHING;
    const Kind *kind = sim_kind(sim, actor);
    const float speed = kind->speed * (towing ? sim_hook_pace(sim, kind) : 1) *
                        (actor->player != NONE ? sim_hull_factor(sim, BOOST_SPEED) : 1);
    const Vec motion =
        actor->hull.dashing > 0
            ? vec_scale(actor->hull.dash_direction, actor_stride(sim, actor, tuning->dash_speed))
            : vec_scale(controls_move(controls), actor_stride(sim, actor, speed));
    if (!vec_is_zero(motion)) {
        const float heading = vec_angle(motion) + (actor->mode == MODE_REVERSE ? 180.0f : 0);
        actor->facing = angle_approach(actor->facing, heading, per_tick(tuning->hull_turn));
    }
    actor_walk(sim, actor, motion);
}

static void restock(Hull *hull, const Kind *kind) {
    if (hull->missiles >= kind->missiles || kind->restock == 0) {
        hull->restocking = 0;
    } else if (++hull->restocking >= kind->restock) {
        hull->restocking = 0;
        hull->missiles++;
    }
}

// Returns whether an attack began.
static bool work_trigger(Sim *sim, Actor *actor, Family tool, bool pulled) {
    const bool gun = tool == FAMILY_GUN;
    const int32_t weapon =
        gun ? sim_gun(sim, actor) : sim_missile(sim, actor, actor->hull.homing_on);
    if (actor->player != NONE) {
        actor->cause.origin = (uint8_t)tool;
    }
    const bool began =
        trigger_step(sim, actor, gun ? &actor->trigger : &actor->hull.launcher, weapon, pulled);
    if (began && actor->player != NONE) {
        perks_note(sim, (PerkNote){MOMENT_FIRE, actor->position, actor->aim, actor, actor->cause,
                                   .weapon = weapon});
    }
    return began;
}

static void launch_missiles(Sim *sim, Actor *actor, bool held, bool pressed) {
    Hull *hull = &actor->hull;
    restock(hull, sim_kind(sim, actor));
    if (pressed && hull->missiles == 0 && actor->player != NONE) {
        actor_emit(sim, actor, EVENT_EMPTY, 0);
    }
    if (work_trigger(sim, actor, FAMILY_MISSILE, held && hull->missiles > 0)) {
        hull->missiles--;
    }
}

static void fire_portal_gun(Sim *sim, const Actor *actor, unsigned pressed) {
    if (actor->player == NONE || !sim_kind(sim, actor)->portals) {
        return;
    }
    if (pressed & BUTTON_BLUE) {
        shot_fire(sim, actor, BOLT_BLUE, actor->aim, sim->rules.tuning.shot_muzzle);
    }
    if (pressed & BUTTON_ORANGE) {
        shot_fire(sim, actor, BOLT_ORANGE, actor->aim, sim->rules.tuning.shot_muzzle);
    }
}

// Two hulls share their overlap; a turret or target gives no ground.
static Vec shove_from(const Sim *sim, const Actor *actor, const Actor *other) {
    const float reach = actor_wall_radius(sim, actor) + actor_wall_radius(sim, other);
    const float distance = vec_distance(other->position, actor->position);
    const float overlap = float_max(reach - distance, 0) * (actor_has_hull(other) ? 0.5f : 1);
    const Vec apart = distance > 0.01f ? vec_towards(other->position, actor->position)
                                       : vec(actor->id < other->id ? -1.0f : 1.0f, 0);
    return vec_scale(apart, overlap);
}

static void measure_shove(Sim *sim, Actor *actor) {
    const float radius = actor_wall_radius(sim, actor);
    const BodyArea hull = {actor->position, radius, any_team_with(BODY_BLOCKING),
                           .most = MAX_SHOVERS};
    const ActorList near = bodies_in_area(sim, &hull);
    Vec shove = vec(0, 0);
    for (int32_t i = 0; i < near.count; i++) {
        if (near.actors[i] != actor) {
            shove = vec_add(shove, shove_from(sim, actor, near.actors[i]));
        }
    }
    actor->shove = vec_limit(shove, 2 * radius);
}

void hull_act(Sim *sim, Actor *actor, Controls controls) {
    const unsigned pressed = controls.buttons & ~(unsigned)actor->hull.held;
    actor->hull.held = controls.buttons;
    actor->aim = controls_aim(controls);
    work_trigger(sim, actor, FAMILY_GUN, controls.buttons & BUTTON_FIRE);
    launch_missiles(sim, actor, controls.buttons & BUTTON_MISSILE, pressed & BUTTON_MISSILE);
    fire_portal_gun(sim, actor, pressed);
    measure_shove(sim, actor);
}

// Each foe's shot that a dash passes through gives a missile, and brings the next dash sooner.
static void graze_shots(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    const float reach = kind->radius + sim->rules.tuning.dash_graze;
    Hull *hull = &actor->hull;
    for (Shot *shot = sim->shots; shot < sim->shots + sim->world.shot_count; shot++) {
        if (!shot->grazed && shot->team != actor->team &&
            circle_entry(vec_sub(actor->previous, shot->position), actor_motion(actor), reach) <=
                1) {
            shot->grazed = true;
            perks_note_hull(sim, MOMENT_GRAZE, actor, vec_angle(shot->direction) + 180);
            hull->missiles = int_min(hull->missiles + 1, kind->missiles);
            // One dash must never run into the next, or nothing could hurt it.
            hull->dash_wait =
                int_min(hull->dash_wait, hull->dashing + sim_dash_reload(sim, kind) / 3);
            sim_emit(sim, (Event){EVENT_GRAZE, .id = actor->id, .other = shot->id,
                                  .at = shot->position});
        }
    }
}

static void ram(Sim *sim, const Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    const ActorList near = bodies_within(sim, actor->position, kind->radius, BODY_SHOOTABLE);
    for (int32_t i = 0; i < near.count; i++) {
        Actor *foe = near.actors[i];
        if (foe->team != actor->team && actor_alive(foe)) {
            sim->blow = (Blow){{.origin = FAMILY_DASH}, actor->hull.dash_direction};
            damage_deal(sim, foe, kind->dash_damage, SOURCE_GUN);
        }
    }
}

void hull_act_dash(Sim *sim, Actor *actor) {
    if (actor_dashing(actor) && sim_scores_cargo(sim)) {
        graze_shots(sim, actor);
    }
    if (actor_dashing(actor) && sim_kind(sim, actor)->dash_damage != 0) {
        ram(sim, actor);
    }
}
