// A kind's keys add touch, auras, offspring, sheltering parts and phases to its role.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/space/space.h"

enum {
    PERK_TOUCH_TICKS = 3 // A perk's escort sweeps through a file, and must cut more than one.
};

// A flyer's flying offspring carry on along its route, beside it.
static void release(Sim *sim, const Actor *parent, int32_t kind, float angle) {
    const Vec aside = vec_polar(angle, sim_kind(sim, parent)->radius * 1.25f);
    const bool flies = parent->role == ROLE_DRONE;
    Entrance entrance = {.kind = kind,
                         .at = parent->position,
                         .facing = angle,
                         .path = flies || parent->role == ROLE_BOT ? parent->flight.path : NONE,
                         .end = END_CIRCUIT,
                         .trap = parent->trap};
    if (entrance.path == PATH_DROPPED && sim->rules.kinds[kind].role != ROLE_BOT) {
        entrance.path = NONE; // The console can clear it, which only a bot allows for.
    }
    const int32_t first = sim->world.actor_count;
    Actor *child = actor_enter(sim, &entrance, aside, parent->spawn);
    for (int32_t i = first; i < sim->world.actor_count; i++) {
        sim->actors[i].scores = parent->scores;
        sim->actors[i].cause = parent->trap ? parent->cause : sim->actors[i].cause;
    }
    if (child && flies && child->role == ROLE_DRONE && !sim_kind(sim, child)->hunts) {
        child->flight = parent->flight;
        child->flight.offset = vec_add(parent->flight.offset, aside);
        child->flight.start = vec_add(parent->flight.start, aside);
    }
}

void traits_split(Sim *sim, const Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    for (int32_t i = 0; kind->split != NONE && i < kind->splits; i++) {
        release(sim, actor, kind->split,
                actor->facing + 360 * ((float)i + 0.5f) / (float)kind->splits);
    }
}

static void breed(Sim *sim, Actor *actor, const Kind *kind) {
    if (actor->brooded < kind->broods && (sim->world.tick - actor->born_tick) % kind->hatch == 0) {
        release(sim, actor, kind->brood, angle_wrap(GOLDEN_ANGLE * (float)actor->brooded));
        actor->brooded++;
    }
}

// A second's `heal` comes in two halves.
static int32_t healing_due(const Kind *kind, Ticks age) {
    if (age % (TICKS_PER_SECOND / 2) != 0) {
        return 0;
    }
    return age % TICKS_PER_SECOND == 0 ? kind->heal / 2 : kind->heal - kind->heal / 2;
}

static void help_teammates(Sim *sim, const Actor *actor, const Kind *kind) {
    const int32_t healing = healing_due(kind, sim->world.tick - actor->born_tick);
    if (healing == 0 && !kind->guard) {
        return;
    }
    const unsigned needs = (healing > 0 ? BODY_HURT : 0U) | (kind->guard ? BODY_UNGUARDED : 0U);
    const BodyArea aura = {actor->position, kind->aura,
                           .filter = {actor->team, .mate_flags = needs}};
    const ActorList near = bodies_in_area(sim, &aura);
    for (int32_t i = 0; i < near.count; i++) {
        Actor *mate = near.actors[i];
        if (mate == actor) {
            continue;
        }
        if (kind->guard && !sim_kind(sim, mate)->guard) {
            mate->guarded_until = sim->world.tick + 1;
            bodies_set_hint(sim, mate, BODY_UNGUARDED, false);
        }
        const int32_t amount = int_min(healing, mate->max_health - mate->health);
        if (amount > 0) {
            mate->health += amount;
            bodies_set_hint(sim, mate, BODY_HURT, mate->health < mate->max_health);
            sim_emit(sim, (Event){EVENT_HEAL, .id = mate->id, .other = actor->id, .amount = amount,
                                  .team = mate->team, .at = mate->position});
        }
    }
}

static void shelter_parent(Sim *sim, const Actor *part) {
    Actor *parent = actor_find(sim, part->parent);
    if (parent && sim_kind(sim, parent)->sheltered) {
        parent->guarded_until = sim->world.tick + 1;
    }
}

static void touch_if_near(Sim *sim, Actor *actor, const Kind *kind, Actor *other) {
    if (!other || other->team == actor->team || actor_dashing(other) ||
        sim->world.tick < actor->touch_tick ||
        circle_entry(vec_sub(actor->previous, other->previous),
                     vec_sub(actor_motion(actor), actor_motion(other)),
                     kind->radius + kind_hitbox(sim_kind(sim, other))) > 1) {
        return;
    }
    const Ticks interval =
        actor->cause.generation > 0 ? PERK_TOUCH_TICKS : sim->rules.tuning.touch_interval;
    actor->touch_tick = sim->world.tick + int_max(interval, 1);
    damage_deal(sim, other, kind->touch, actor_source(actor));
    if (kind->ram) {
        actor->scores = false;
        damage_kill(sim, actor, SOURCE_CROSSFIRE);
    }
}

// A foe's touch hurts players, and a trap's or a perk's hurts foes.
static void touch(Sim *sim, Actor *actor, const Kind *kind) {
    if (!actor->trap && actor->cause.generation == 0) {
        for (int32_t seat = 0; seat < sim->options.players; seat++) {
            touch_if_near(sim, actor, kind, actor_find(sim, sim->world.players[seat].actor));
        }
        return;
    }
    if (sim->world.tick < actor->touch_tick) {
        return;
    }
    const BodyArea reach = {actor->position, kind->radius,
                            .filter = {actor->team, .foe_flags = BODY_LIVING}};
    const ActorList near = bodies_in_area(sim, &reach);
    for (int32_t i = 0; i < near.count; i++) {
        touch_if_near(sim, actor, kind, near.actors[i]);
    }
}

// Each phase must begin lower than the last, so kinds that become each other cannot loop.
static void change_phase_if_due(Sim *sim, Actor *actor, const Kind *kind) {
    const Kind *next = &sim->rules.kinds[kind->becomes];
    if (kind->below >= actor->phase_below || next->role != actor->role ||
        (int64_t)actor->health * 100 >= (int64_t)kind->below * actor->max_health) {
        return;
    }
    actor->phase_below = kind->below;
    actor->kind = kind->becomes;
    actor->brooded = 0;
    actor->trigger = (Trigger){.wait = TICKS_PER_SECOND};
    actor_emit(sim, actor, EVENT_PHASE, 0);
    if (next->route != NONE && actor->role == ROLE_DRONE && !actor->parent) {
        actor->flight = (Flight){.path = next->route, .direction = 1, .end = END_CIRCUIT};
    }
    if (!actor->parent &&
        (next->first_part != kind->first_part || next->part_count != kind->part_count)) {
        actor_attach_parts(sim, actor);
    }
}

void traits_act(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    if (actor->parent) {
        shelter_parent(sim, actor);
    }
    if (kind->becomes != NONE) {
        change_phase_if_due(sim, actor, kind);
    }
    if (!actor_in_play(sim, actor)) {
        return;
    }
    if (kind->brood != NONE) {
        breed(sim, actor, kind);
    }
    if (kind->aura > 0) {
        help_teammates(sim, actor, kind);
    }
    if (kind->touch > 0 || kind->ram) {
        touch(sim, actor, kind);
    }
}
