// These are the few things that a perk can do.
#include "sim/perks/perks.h"

#include "sim/actors/actors.h"
#include "sim/combat/combat.h"
#include "sim/space/space.h"

enum {
    MOST_JUMPS = 32
};
static const float RANK_SPACING = 34; // Each of several traps is this many px from the place.

// Traps, routes and portals are the ambush, so their perks' kills pay as a trap's do.
static ScoreSource source_of(const Sim *sim, const PerkAct *act) {
    const int32_t family = sim->rules.items[act->rule->item].family;
    return family == FAMILY_TRAP || family == FAMILY_HOOK || family == FAMILY_PORTAL ? SOURCE_TRAP
                                                                                     : SOURCE_GUN;
}

// The stand-in is nobody, so that its blasts never hurt a hull.
static Actor stand_in(const Sim *sim, const PerkAct *act, Vec at, float aim) {
    const int32_t exit = portal_exit_under(sim, at, 0);
    return (Actor){.position = at,
                   .aim = angle_wrap(aim),
                   .team = TEAM_PLAYER,
                   .trap = source_of(sim, act) == SOURCE_TRAP,
                   .cause = act->cause,
                   .random = random_stream(sim->options.seed, sim->world.last_id),
                   .pass.inside =
                       (int8_t)(exit == NONE ? NONE : (int32_t)portal_other((PortalColour)exit))};
}

static float fanned(const PerkAct *act, int32_t copy) {
    return act->angle + act->rule->fan * ((float)copy - (float)(act->rank - 1) / 2);
}

static bool fire(Sim *sim, const PerkAct *act, int32_t weapon, bool echoes) {
    const int32_t before = sim->world.shot_count;
    for (int32_t copy = 0; copy < act->rank && sim->world.shot_count - before < *act->room;
         copy++) {
        Actor shooter = stand_in(sim, act, act->at, fanned(act, copy));
        if (echoes) {
            // An echo is still the tool that it copies, and has that one's boosts.
            shooter.cause.origin = act->note->cause.origin;
        }
        if (echoes && act->note->on != MOMENT_FIRE) {
            shot_fire(sim, &shooter, weapon, shooter.aim, 0);
        } else {
            weapon_volley_from(sim, &shooter, weapon);
        }
    }
    *act->room -= sim->world.shot_count - before;
    return sim->world.shot_count > before;
}

// Returns the nearest foe in view that is not among `struck`, or NULL.
static Actor *next_to_strike(Sim *sim, Vec from, float reach, Actor *const *struck, int32_t jumps) {
    const ActorList near = bodies_within(sim, from, reach, BODY_SHOOTABLE);
    Actor *best = NULL;
    for (int32_t i = 0; i < near.count; i++) {
        Actor *foe = near.actors[i];
        bool fit = foe->team != TEAM_PLAYER && !sim_kind(sim, foe)->vital &&
                   (!best || vec_distance_squared(from, foe->position) <
                                 vec_distance_squared(from, best->position));
        for (int32_t jump = 0; fit && jump < jumps; jump++) {
            fit = struck[jump] != foe;
        }
        best = fit && walls_visible(&sim->map, from, foe->position) ? foe : best;
    }
    return best;
}

static bool arc(Sim *sim, const PerkAct *act) {
    const Weapon weapon = sim_boosted_weapon(sim, act->rule->arc, act->cause);
    Actor *struck[MOST_JUMPS];
    Vec from = act->at;
    int32_t jumps = 0;
    for (; jumps < int_min(weapon.pierce + 1, MOST_JUMPS); jumps++) {
        Actor *foe = next_to_strike(sim, from, act->rule->reach, struck, jumps);
        if (!foe) {
            break;
        }
        struck[jumps] = foe;
        const Vec leap = vec_sub(foe->position, from);
        sim_emit(sim, (Event){EVENT_ARC, .id = foe->id, .subject = act->rule->arc, .at = from,
                              .amount = (int32_t)vec_length(leap), .angle = vec_angle(leap)});
        sim->blow = (Blow){act->cause, leap};
        ailments_inflict(sim, foe, &weapon, source_of(sim, act));
        damage_deal(sim, foe, weapon.damage, source_of(sim, act));
        from = foe->position;
    }
    return jumps > 0;
}

// Each rank sends one more shot back.
static bool reflect(Sim *sim, const PerkAct *act) {
    const float reach = act->rule->reach;
    const int32_t count = sim->world.shot_count;
    int32_t kept = 0;
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        const Shot shot = sim->shots[i];
        if (i >= count || shot.team == TEAM_PLAYER ||
            vec_distance_squared(shot.position, act->at) > reach * reach) {
            sim->shots[kept++] = shot;
            continue;
        }
        PerkAct back = *act;
        back.at = shot.position;
        back.angle = vec_angle(shot.direction) + 180;
        fire(sim, &back, act->rule->reflect, false);
    }
    const bool any = kept < sim->world.shot_count;
    sim->world.shot_count = kept;
    return any;
}

static bool is_put_by(const Actor *actor, const PerkAct *act, Id parent) {
    return actor->kind == act->rule->put && actor->cause.origin == act->cause.origin &&
           actor->parent == parent && !actor->gone;
}

static int32_t count_put(const Sim *sim, const PerkAct *act, Id parent) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        count += is_put_by(&sim->actors[i], act, parent);
    }
    return count;
}

static Actor *enter(Sim *sim, const PerkAct *act, Vec at) {
    const Entrance entrance = {.kind = act->rule->put,
                               .at = at,
                               .facing = angle_wrap(act->angle),
                               .path = NONE,
                               .trap = true};
    Actor *actor = actor_enter(sim, &entrance, vec(0, 0), NONE);
    if (actor) {
        actor->cause = act->cause;
    }
    return actor;
}

static bool put_traps(Sim *sim, const PerkAct *act) {
    if (!field_contains(&sim->map, act->at)) {
        return false;
    }
    const Vec centre = walls_settle(&sim->map, act->at, RANK_SPACING / 2);
    for (int32_t copy = 0; copy < act->rank; copy++) {
        const Vec aside = vec_from_angle(act->angle + 90 + 360 * (float)copy / (float)act->rank);
        enter(sim, act, vec_step(centre, aside, act->rank > 1 ? RANK_SPACING : 0));
    }
    int32_t spare = count_put(sim, act, 0) - act->rule->most * act->rank;
    for (Actor *trap = sim->actors; spare > 0; trap++) {
        if (is_put_by(trap, act, 0)) {
            actor_emit(sim, trap, EVENT_DESPAWN, 0);
            actor_remove(sim, trap);
            spare--;
        }
    }
    return true;
}

// It makes up their number, and spaces them evenly round the hull.
static bool put_escorts(Sim *sim, const PerkAct *act) {
    const Actor *hull = act->hull;
    const int32_t wanted = act->rule->most * act->rank;
    const int32_t missing = wanted - count_put(sim, act, hull->id);
    for (int32_t i = 0; i < missing; i++) {
        Actor *escort = enter(sim, act, hull->position);
        if (escort) {
            escort->trap = false;
            escort->parent = hull->id;
        }
    }
    int32_t place = 0;
    for (int32_t i = 0; missing > 0 && i < sim->world.actor_count; i++) {
        Actor *escort = &sim->actors[i];
        if (is_put_by(escort, act, hull->id)) {
            escort->orbit = 360 * (float)place++ / (float)wanted;
            escort->flight.offset = vec(act->rule->reach, 0);
        }
    }
    return missing > 0;
}

bool perk_act(Sim *sim, const PerkAct *act) {
    const PerkRule *rule = act->rule;
    bool acted = rule->give != NONE || rule->drop != NONE;
    if (rule->reflect != NONE) {
        acted |= reflect(sim, act);
    }
    if (rule->fire != NONE) {
        acted |= fire(sim, act, rule->fire, false);
    }
    if (rule->echo && act->note->weapon != NONE) {
        acted |= fire(sim, act, act->note->weapon, true);
    }
    if (rule->put != NONE) {
        const bool flies = sim->rules.kinds[rule->put].role == ROLE_DRONE;
        acted |= flies ? put_escorts(sim, act) : put_traps(sim, act);
    }
    for (int32_t copy = 0; rule->arc != NONE && copy < act->rank; copy++) {
        acted |= arc(sim, act);
    }
    for (int32_t copy = 0; rule->give != NONE && copy < act->rank; copy++) {
        pickup_give(sim, rule->give, act->hull);
    }
    pickups_spill(sim, rule->drop, act->rank, act->at);
    return acted;
}
