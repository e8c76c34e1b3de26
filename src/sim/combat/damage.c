#include "sim/combat/damage.h"

#include "core/trig.h"
#include "sim/actors/actors.h"
#include "sim/actors/player.h"
#include "sim/actors/traits.h"
#include "sim/combat/pickup.h"
#include "sim/combat/score.h"
#include "sim/combat/weapon.h"
#include "sim/perks/build.h"
#include "sim/space/bodies.h"
#include "sim/waves.h"

_Static_assert((int)WEAKNESS_TRAP == SOURCE_TRAP && (int)WEAKNESS_CROSSFIRE == SOURCE_CROSSFIRE &&
                   (int)WEAKNESS_FALL == SOURCE_FALL,
               "a weakness is compared with a source");

void damage_deal(Sim *sim, Actor *actor, int32_t amount, ScoreSource source) {
    if (!actor_alive(actor) || amount <= 0 || actor_dashing(actor)) {
        return;
    }
    const int32_t tick = sim->world.tick;
    const Kind *kind = sim_kind(sim, actor);
    if (kind->weakness != WEAKNESS_NONE && kind->weakness != (int32_t)source) {
        amount = (int32_t)((float)amount * (1 - kind->resist) + 0.5f);
    }
    amount -= kind->armor;
    if (amount <= 0 || actor_guarded(actor, tick)) {
        actor_emit(sim, actor, EVENT_BLOCKED, 0);
        return;
    }
    if (actor->player != NONE) {
        amount = int_max((int32_t)((float)amount * sim_handicap(sim)->damage + 0.5f), 1);
        int32_t *taken = &sim->world.players[actor->player].damage_taken;
        *taken += int_min(int_min(amount, actor->health), INT32_MAX - *taken);
        waves_note_damage(sim, int_min(amount, actor->health));
        build_note_hull(sim, MOMENT_HURT, actor, actor->aim);
    }
    actor->hurt_tick = tick;
    actor_emit(sim, actor, EVENT_DAMAGE, amount);
    if (amount < actor->health) {
        if (actor->health >= actor->max_health) {
            bodies_set_hint(sim, actor, BODY_HURT, true);
        }
        actor->health -= amount;
    } else {
        damage_kill(sim, actor, source);
    }
}

void damage_by_bullet(Sim *sim, Actor *actor, int32_t amount, const Shot *bullet) {
    const Vec direction = bullet->direction;
    const float shield = sim_kind(sim, actor)->shield;
    if (shield > 0 &&
        fabsf(angle_between(actor->facing, vec_angle(vec_scale(direction, -1)))) <= shield / 2) {
        actor_emit(sim, actor, EVENT_BLOCKED, 0);
    } else {
        damage_deal(sim, actor, amount, (ScoreSource)bullet->source);
    }
}

static void leave_remains(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    if (kind->blast != NONE) {
        weapon_blast(sim, actor, kind->blast);
    }
    traits_split(sim, actor);
    if (kind->drop != NONE && actor->scores && random_unit(&actor->random) < kind->chance) {
        pickup_drop(sim, kind->drop, actor->position);
    }
}

void damage_kill(Sim *sim, Actor *actor, ScoreSource source) {
    actor->health = 0;
    sim->world.vital_lost |= sim_kind(sim, actor)->vital != 0;
    actor_emit(sim, actor, EVENT_DEATH, 0);
    score_kill(sim, actor, source);
    if (build_awaits(sim, MOMENT_KILL) && actor_worth_points(actor)) {
        build_note(sim, (PerkNote){MOMENT_KILL, actor->position, vec_angle(sim->blow.way),
                                   .cause = sim->blow.cause, .weapon = NONE,
                                   .health = actor->max_health});
    }
    leave_remains(sim, actor);
    waves_note_end(sim, actor);
    if (actor->player != NONE) {
        player_died(sim, actor);
    }
    if (actor->role != ROLE_TURRET) {
        actor_remove(sim, actor);
        return;
    }
    if (actor->mode != MODE_FALLING) {
        actor_set_mode(sim, actor, MODE_DEAD);
    }
    bodies_update_flags(sim, actor);
}

void damage_orphaned_parts(Sim *sim, int32_t first) {
    for (int32_t i = first; i < sim->world.actor_count; i++) {
        Actor *part = &sim->actors[i];
        if (!part->parent || part->gone) {
            continue;
        }
        const Actor *parent = actor_find(sim, part->parent);
        if (!parent || parent->health == 0) {
            damage_kill(sim, part, SOURCE_GUN);
        } else if (parent->gone) {
            actor_emit(sim, part, EVENT_DESPAWN, 0);
            waves_note_end(sim, part);
            actor_remove(sim, part);
        }
    }
}
