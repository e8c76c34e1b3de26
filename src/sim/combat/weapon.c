// These decide when weapons fire, and in what pattern.
#include "sim/combat/combat.h"

#include "sim/actors/actors.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"

// A spin in tenths of a degree comes full circle in this many volleys.
enum {
    SPIRAL_PERIOD = 3600
};
static const float LONGEST_LEAD_TICKS = 2 * TICKS_PER_SECOND;

float shot_speed(const Sim *sim, int32_t weapon, int32_t team) {
    if (weapon < 0) {
        return sim->rules.tuning.portal_speed;
    }
    const float speed = sim->rules.weapons[weapon].speed;
    return team == TEAM_PLAYER ? speed : speed * sim_handicap(sim)->shot_speed;
}

void shot_fire(Sim *sim, const Actor *owner, int32_t weapon, float angle, float muzzle) {
    if (sim->world.shot_count == LIMIT_SHOTS) {
        return;
    }
    const Vec direction = vec_from_angle(angle);
    const WallHit wall =
        walls_trace(&sim->map, owner->position, vec_step(owner->position, direction, muzzle));
    const float clear = wall.hit ? float_max(muzzle * wall.fraction - SHOT_WALL_GAP, 0) : muzzle;
    const Vec start = vec_step(owner->position, direction, clear);
    const Id id = ++sim->world.last_id;
    sim->shots[sim->world.shot_count++] = (Shot){
        .id = id,
        .owner = owner->id,
        .position = start,
        .previous = start,
        .direction = direction,
        .speed = shot_speed(sim, weapon, owner->team),
        .weapon = weapon,
        .team = owner->team,
        .born_tick = sim->world.tick,
        // A player who has just come out of a portal can shoot out of its ring.
        .pass = {.inside = owner->pass.inside},
        .hurts_all = (owner->role == ROLE_TURRET && !owner->trap) ||
                     (weapon >= 0 && sim->rules.weapons[weapon].friendly),
        .source = (uint8_t)actor_source(owner),
        .cause = owner->cause,
    };
    sim_emit(sim, (Event){EVENT_FIRE, .id = id, .other = owner->id, .subject = weapon,
                          .team = owner->team, .at = start, .angle = angle});
}

void sim_stage_shot(Sim *sim, const Actor *owner, int32_t weapon, float angle, Ticks age) {
    const int32_t index = sim->world.shot_count;
    shot_fire(sim, owner, weapon, angle, 0);
    if (index < sim->world.shot_count) {
        sim->shots[index].born_tick -= age;
    }
}

static float shot_angle(const Weapon *weapon, float aim, float spiral, int32_t index) {
    const float count = (float)weapon->count;
    if (weapon->angle >= 0) {
        aim = weapon->angle;
        spiral += weapon->angle;
    }
    switch (weapon->pattern) {
    case PATTERN_FAN:
        return weapon->count > 1 ? aim + weapon->spread * ((float)index / (count - 1) - 0.5f) : aim;
    case PATTERN_RING:
        return aim + 360 * (float)index / count;
    case PATTERN_SPIRAL:
        return spiral + 360 * (float)index / count;
    default:
        return aim;
    }
}

// Fires one volley of a weapon, and of each that is fired with it.
static void fire_patterns(Sim *sim, Actor *actor, const Trigger *trigger, float muzzle) {
    for (int32_t index = trigger->weapon; index != NONE; index = sim->rules.weapons[index].with) {
        const Weapon *weapon = &sim->rules.weapons[index];
        const float spiral = index == trigger->weapon
                                 ? trigger->spiral
                                 : angle_wrap(weapon->spin * (float)trigger->fired);
        for (int32_t i = 0; i < weapon_volley_shots(weapon); i++) {
            float angle = shot_angle(weapon, actor->aim, spiral, i);
            if (weapon->jitter > 0) {
                angle += random_range(&actor->random, -weapon->jitter, weapon->jitter);
            }
            shot_fire(sim, actor, index, angle, muzzle);
        }
    }
}

static void begin_attack(const Sim *sim, Trigger *trigger, int32_t weapon_index) {
    const Weapon *weapon = &sim->rules.weapons[weapon_index];
    trigger->weapon = weapon_index;
    trigger->volleys = weapon->volleys * (weapon->pattern == PATTERN_BURST ? weapon->count : 1);
    trigger->wait = 0;
    trigger->windup = 0;
}

// It attacks with `first`, or with the weapon that its `then` has led to.
static void begin_next_attack(const Sim *sim, Trigger *trigger, int32_t first) {
    begin_attack(sim, trigger, trigger->chained && trigger->first == first ? trigger->next : first);
    trigger->first = first;
    trigger->next = sim->rules.weapons[trigger->weapon].then;
    trigger->chained = trigger->next != NONE;
}

static Ticks plain_reload_time(const Sim *sim, const Actor *actor, int32_t weapon) {
    const Kind *kind = sim_kind(sim, actor);
    const Ticks reload = kind->reload > 0 && weapon == kind->weapon
                             ? kind->reload
                             : sim->rules.weapons[weapon].reload;
    if (actor->trap && actor->role == ROLE_TURRET) {
        return rounded_at_least_one((float)reload / sim->rules.tuning.trap_haste);
    }
    if (actor->player != NONE && kind->factors.reload != 1 && weapon == sim_gun(sim, actor)) {
        return rounded_at_least_one((float)reload * kind->factors.reload);
    }
    if (actor->team == TEAM_PLAYER) {
        return reload;
    }
    return rounded_at_least_one((float)reload * sim_handicap(sim)->reload);
}

static Ticks reload_time(const Sim *sim, const Actor *actor, int32_t weapon) {
    const Ticks reload = plain_reload_time(sim, actor, weapon);
    if (sim->world.perk_count == 0 || actor->team != TEAM_PLAYER) {
        return reload;
    }
    const float rate = 1 + sim_boost(sim, sim_cause_family(sim, actor->cause), BOOST_RATE);
    return rounded_at_least_one((float)reload / rate);
}

// Counts a tick off its wait, and returns whether it could begin an attack now.
static bool trigger_count_down(Trigger *trigger) {
    trigger->wait = int_max(trigger->wait - 1, 0);
    return trigger->wait == 0 && trigger->volleys == 0;
}

static void fire_if_due(Sim *sim, Actor *actor, Trigger *trigger) {
    if (trigger->volleys == 0 || trigger->wait > 0) {
        return;
    }
    if (actor_in_play(sim, actor)) {
        fire_patterns(sim, actor, trigger, sim->rules.tuning.shot_muzzle);
    }
    trigger->spiral = angle_wrap(trigger->spiral + sim->rules.weapons[trigger->weapon].spin);
    trigger->fired = (trigger->fired + 1) % SPIRAL_PERIOD;
    trigger->volleys--;
    trigger->wait = trigger->volleys > 0 ? sim->rules.weapons[trigger->weapon].gap
                                         : reload_time(sim, actor, trigger->weapon);
}

bool trigger_step(Sim *sim, Actor *actor, Trigger *trigger, int32_t weapon, bool pulled) {
    const bool begins = trigger_count_down(trigger) && pulled && weapon != NONE;
    if (begins) {
        begin_next_attack(sim, trigger, weapon);
    }
    fire_if_due(sim, actor, trigger);
    return begins;
}

float weapon_aim_at(const Sim *sim, const Actor *shooter, int32_t weapon, const Actor *target) {
    Vec mark = target->position;
    if (weapon != NONE && sim->rules.weapons[weapon].lead) {
        const float stride = float_max(per_tick(shot_speed(sim, weapon, shooter->team)), 0.01f);
        // The second round allows for the distance that the first one added.
        for (int32_t round = 0; round < 2; round++) {
            const float flight = vec_distance(shooter->position, mark) / stride;
            mark = vec_step(target->position, actor_motion(target),
                            float_min(flight, LONGEST_LEAD_TICKS));
        }
    }
    return angle_towards(shooter->position, mark);
}

static bool take_aim(Sim *sim, Actor *actor, const Kind *kind) {
    if (!actor_in_play(sim, actor)) {
        return false;
    }
    const Actor *foe = bodies_nearest_foe(sim, actor->position, kind->sight, actor->team);
    if (foe) {
        actor->aim = weapon_aim_at(sim, actor, kind->weapon, foe);
    }
    return foe != NULL;
}

static void prepare_attack(Sim *sim, Actor *actor, const Kind *kind) {
    Trigger *trigger = &actor->trigger;
    if (trigger->windup > 0) {
        // The aim holds for the second half, so that the warning shows where the shot will go.
        if (--trigger->windup * 2 > kind->windup) {
            take_aim(sim, actor, kind);
        }
    } else if (!take_aim(sim, actor, kind)) {
        return;
    } else if (kind->windup > 0) {
        trigger->windup = kind->windup;
        actor_emit(sim, actor, EVENT_WINDUP, kind->windup);
    }
    if (trigger->windup == 0) {
        begin_next_attack(sim, trigger, kind->weapon);
        actor->attacks++;
    }
}

void weapon_think(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    if (trigger_count_down(&actor->trigger) && kind->weapon != NONE) {
        prepare_attack(sim, actor, kind);
    }
    fire_if_due(sim, actor, &actor->trigger);
}

void weapon_order_attack(Sim *sim, Actor *actor, int32_t weapon) {
    const Actor *player = nearest_player(sim, actor->position);
    actor->aim = player ? weapon_aim_at(sim, actor, weapon, player) : actor->facing;
    begin_attack(sim, &actor->trigger, weapon);
}

void weapon_volley_from(Sim *sim, Actor *shooter, int32_t weapon) {
    fire_patterns(sim, shooter, &(Trigger){.weapon = weapon}, 0);
}
