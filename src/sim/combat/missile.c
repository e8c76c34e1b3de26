// Homing, splash and pull set a missile apart from a bullet.
#include "sim/combat/combat.h"

#include "sim/actors/actors.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"

enum {
    SEEK_TICKS = 3
};
// A seeking shot looks in a circle ahead of it, which just holds the shot.
static const float SEEK_REACH = 130;

void missile_seek(const Sim *sim, Shot *shot, const Weapon *weapon, Ticks age) {
    if (age % SEEK_TICKS != 0) {
        return;
    }
    const Vec ahead = vec_step(shot->position, shot->direction, SEEK_REACH);
    const Actor *foe = bodies_nearest_foe(sim, ahead, SEEK_REACH, shot->team);
    if (foe) {
        const float bearing = angle_towards(shot->position, foe->position);
        shot->direction = vec_from_angle(angle_approach(vec_angle(shot->direction), bearing,
                                                        per_tick(weapon->seek) * SEEK_TICKS));
    }
}

// Pulls do not add up: a flyer follows the newest.
void missile_pull(Sim *sim, const Shot *shot, const Weapon *weapon) {
    const BodyArea range = {shot->position, weapon->range,
                            .filter = {shot->team, .foe_flags = BODY_SHOOTABLE}};
    const ActorList near = bodies_in_area(sim, &range);
    for (int32_t i = 0; i < near.count; i++) {
        Actor *foe = near.actors[i];
        if (foe->role == ROLE_DRONE && !foe->parent && !sim_kind(sim, foe)->boss) {
            foe->shove = vec_limit(vec_sub(shot->position, foe->position), per_tick(weapon->pull));
        }
    }
}

void missile_think(Sim *sim, Shot *missile, const Weapon *weapon) {
    const Actor *foe = bodies_nearest_foe(sim, missile->position, weapon->range, missile->team);
    const Id target = foe ? foe->id : 0;
    sim_emit(sim, (Event){EVENT_RETARGET, .id = missile->id, .other = target,
                          .amount = target && target != missile->target, .team = missile->team,
                          .at = missile->position});
    missile->target = target;
    if (!foe) {
        return;
    }
    const Vec pull = vec_towards(missile->position, foe->position);
    const Vec direction = vec_normalize(vec_step(missile->direction, pull, weapon->turn));
    if (!vec_is_zero(direction)) {
        missile->direction = direction;
    }
}

static void splash(Sim *sim, const Shot *missile, const Weapon *weapon, Actor *actor) {
    const Tuning *tuning = &sim->rules.tuning;
    const bool owner = actor->id == missile->owner;
    // A rocket or a mine sets off friendly mines; a homing missile or a perk would do so by
    // accident.
    const bool sets_off =
        sim_kind(sim, actor)->trip > 0 && weapon->interval == 0 && missile->cause.generation == 0;
    if (owner) {
        weapon = sim_weapon(sim, missile->weapon); // Boosts never turn on their owner.
    }
    if ((!owner && !sets_off && !missile->hurts_all && actor->team == missile->team) ||
        !walls_visible(&sim->map, missile->position, actor->position)) {
        return;
    }
    const float edge =
        vec_distance(missile->position, actor->position) - sim_kind(sim, actor)->radius;
    const float left = weapon->splash_radius - float_clamp(edge, 0, weapon->splash_radius);
    // Dividing last keeps a result that should be whole from rounding down by one.
    int32_t amount = (int32_t)((float)weapon->splash * left / weapon->splash_radius);
    if (owner) {
        amount = (int32_t)((float)amount * tuning->splash_self);
        actor->push = vec_step(actor->push, vec_towards(missile->position, actor->position),
                               tuning->splash_push * left / weapon->splash_radius);
    }
    if (!owner && !sets_off) {
        ailments_inflict(sim, actor, weapon, (ScoreSource)missile->source);
    }
    damage_deal(sim, actor, sets_off ? LIMIT_HEALTH : amount, (ScoreSource)missile->source);
}

void missile_explode(Sim *sim, const Shot *missile, const Weapon *weapon, Actor *victim) {
    perks_note_shot(sim, MOMENT_BLAST, missile, victim);
    sim_emit(sim, (Event){EVENT_EXPLODE, .id = missile->id, .subject = missile->weapon,
                          .team = missile->team, .at = missile->position,
                          .amount = (int32_t)weapon->splash_radius});
    if (victim) {
        ailments_inflict(sim, victim, weapon, (ScoreSource)missile->source);
        damage_deal(sim, victim, weapon->damage, (ScoreSource)missile->source);
    }
    if (weapon->splash_radius <= 0) {
        return;
    }
    const unsigned mines = weapon->interval == 0 ? BODY_MINE : 0;
    const BodyArea blast = {missile->position,
                            weapon->splash_radius,
                            {missile->team, missile->hurts_all ? BODY_LIVING : mines, BODY_LIVING},
                            .also = actor_find(sim, missile->owner)};
    const ActorList near = bodies_in_area(sim, &blast);
    for (int32_t i = 0; i < near.count; i++) {
        if (near.actors[i] != victim) {
            splash(sim, missile, weapon, near.actors[i]);
        }
    }
    terrain_blast(sim, missile->position, weapon);
}
