// The build is the perks that the crew has taken, and what they add up to.
#include "sim/perks/perks.h"

#include "sim/actors/actors.h"

static const float MOST_DAMAGE = 1e8f;
static const float MOST_PASSES = 100;

static int32_t place_in_build(const World *world, int32_t item) {
    int32_t place = 0;
    while (place < world->perk_count && world->perks[place].item != item) {
        place++;
    }
    return place;
}

int32_t sim_perk_rank(const Sim *sim, int32_t item) {
    const int32_t place = place_in_build(&sim->world, item);
    return place < sim->world.perk_count ? sim->world.perks[place].rank : 0;
}

// A larger hull comes with the health that it gains.
static void refit_hulls(Sim *sim) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        Actor *hull = actor_find(sim, sim->world.players[seat].actor);
        if (hull) {
            const int32_t full = actor_full_health(sim, sim_kind(sim, hull), hull->team);
            hull->health += int_max(full - hull->max_health, 0);
            hull->max_health = int_max(full, hull->max_health);
        }
    }
}

void perks_take(Sim *sim, int32_t item, Actor *hull) {
    World *world = &sim->world;
    const int32_t place = place_in_build(world, item);
    if (place == world->perk_count) {
        world->perks[world->perk_count++] = (HeldPerk){.item = item};
    }
    HeldPerk *held = &world->perks[place];
    held->acted_tick = world->tick;
    if (held->rank == sim->rules.items[item].stack) {
        hull->health = hull->max_health;
        return;
    }
    held->rank++;
    for (int32_t i = 0; i < sim->rules.perk_rule_count; i++) {
        const PerkRule *rule = &sim->rules.perk_rules[i];
        if (rule->item == item) {
            sim->perk_timers[i].held = place + 1;
            world->boosts[rule->tool][rule->boost] += rule->by;
            world->awaited |= 1u << rule->on;
        }
    }
    refit_hulls(sim);
}

float sim_boost(const Sim *sim, Family tool, Boost boost) {
    const float shared = sim->world.boosts[FAMILY_ANY][boost];
    return tool == FAMILY_ANY ? shared : shared + sim->world.boosts[tool][boost];
}

Family sim_cause_family(const Sim *sim, Cause cause) {
    const Item *perk = sim_cause_perk(sim, cause);
    return (Family)(perk ? perk->family : cause.origin);
}

static int32_t raised(int32_t amount, float factor) {
    return (int32_t)float_min((float)amount * factor + 0.5f, MOST_DAMAGE);
}

static int32_t added(int32_t amount, float more, float most) {
    return (int32_t)float_min((float)amount + more + 0.5f, most);
}

Weapon sim_boosted_weapon(const Sim *sim, int32_t index, Cause cause) {
    const Family tool = sim_cause_family(sim, cause);
    Weapon weapon = sim->rules.weapons[index];
    const float force = 1 + sim_boost(sim, tool, BOOST_DAMAGE);
    weapon.damage = raised(weapon.damage, force);
    weapon.splash = raised(weapon.splash, force);
    // Without a limit, the number of the tile at its edge could overflow.
    weapon.splash_radius =
        float_min(weapon.splash_radius * (1 + sim_boost(sim, tool, BOOST_BLAST)), LIMIT_COORDINATE);
    weapon.pierce = added(weapon.pierce, sim_boost(sim, tool, BOOST_PIERCE), MOST_PASSES);
    weapon.bounce = added(weapon.bounce, sim_boost(sim, tool, BOOST_BOUNCE), MOST_PASSES);
    weapon.seek += sim_boost(sim, tool, BOOST_SEEK);
    weapon.chill =
        added(weapon.chill, sim_boost(sim, tool, BOOST_CHILL) * TICKS_PER_SECOND, LIMIT_RUN_TICKS);
    weapon.burn = added(weapon.burn, sim_boost(sim, tool, BOOST_BURN), LIMIT_HEALTH);
    return weapon;
}
