// These hurt and kill actors. Beyond the hit, a weapon can leave a chill that slows, and a fire.
#include "sim/combat/combat.h"

#include "sim/actors/actors.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"
#include "sim/waves/waves.h"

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
        amount = rounded_at_least_one((float)amount * sim_handicap(sim)->damage);
        int32_t *taken = &sim->world.players[actor->player].damage_taken;
        *taken += int_min(int_min(amount, actor->health), INT32_MAX - *taken);
        waves_note_damage(sim, int_min(amount, actor->health));
        perks_note_hull(sim, MOMENT_HURT, actor, actor->aim);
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

static void leave_remains(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    if (kind->blast != NONE && actor_in_play(sim, actor)) {
        weapon_volley_from(sim, actor, kind->blast);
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
    if (perks_await(sim, MOMENT_KILL) && actor_worth_points(actor)) {
        perks_note(sim, (PerkNote){MOMENT_KILL, actor->position, vec_angle(sim->blow.way),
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

// A fire takes a share of what is left of it at each bite, so a larger one also burns faster.
enum {
    BITE_TICKS = 15,
    BITES = 3,
    LEAST_BITE = 5,
};

void ailments_inflict(Sim *sim, Actor *victim, const Weapon *weapon, ScoreSource source) {
    if (weapon->chill > 0) {
        victim->chilled_until = int_max(victim->chilled_until, sim->world.tick + weapon->chill);
    }
    if (weapon->burn > 0) {
        victim->fire = (Fire){int_min(victim->fire.left + weapon->burn, LIMIT_HEALTH),
                              sim->blow.cause, (uint8_t)source};
    }
}

void ailments_burn(Sim *sim, Actor *actor) {
    Fire *fire = &actor->fire;
    if ((sim->world.tick - actor->born_tick) % BITE_TICKS == 0) {
        const int32_t bite = int_min(int_max(fire->left / BITES, LEAST_BITE), fire->left);
        fire->left -= bite;
        sim->blow = (Blow){fire->cause, actor_motion(actor)};
        damage_deal(sim, actor, bite, (ScoreSource)fire->source);
    }
}
