#include "autopilot/habits.h"

enum {
    PORTAL_TICKS = 4 * TICKS_PER_SECOND,
    HOOK_TICKS = 5 * TICKS_PER_SECOND,
    TOW_TICKS = TICKS_PER_SECOND,
};
static const float DASH_RANGE = 320;
static const float PORTAL_RANGE = 1000;

// Returns whether a perk of this family does more than boost.
static bool rewards(const Sim *sim, Family family) {
    for (int32_t i = 0; sim->world.perk_count > 0 && i < sim->rules.perk_rule_count; i++) {
        const PerkRule *rule = &sim->rules.perk_rules[i];
        if (sim->perk_timers[i].held && rule->on != MOMENT_NONE &&
            sim->rules.items[rule->item].family == (int32_t)family) {
            return true;
        }
    }
    return false;
}

bool habits_want_dash(const Agent *agent, const Actor *target) {
    return agent_may(agent, BUTTON_DASH) && agent->self->hull.dash_wait == 0 &&
           agent_distance(agent, target) < DASH_RANGE && rewards(agent->sim, FAMILY_DASH);
}

bool habits_fire_through_portal(Hand *hand, const Agent *agent, const Actor *foe,
                                Controls *controls) {
    const Sim *sim = agent->sim;
    // It leaves the gunner every third second, to look round.
    if (!(sim->world.awaited >> MOMENT_PORTAL & 1) || !portals_open(sim) ||
        agent->tick / TICKS_PER_SECOND % 3 == 0) {
        return false;
    }
    for (PortalColour entry = 0; entry < PORTAL_COUNT; entry++) {
        const Vec mouth = sim->world.portals[entry].at;
        const Vec exit = sim->world.portals[portal_other(entry)].at;
        if (vec_distance(exit, foe->position) < PORTAL_RANGE && agent_sees(agent, mouth) &&
            walls_visible(agent->map, exit, foe->position)) {
            hand_point(hand, agent, angle_to(agent->at, mouth), controls);
            controls->buttons |= BUTTON_FIRE | (agent->self->hull.homing_on ? BUTTON_MISSILE : 0);
            return true;
        }
    }
    return false;
}

void habits_work(Habits *habits, const Agent *agent, const Actor *target, Controls *controls) {
    const Sim *sim = agent->sim;
    // A bolt along the line of fire opens a portal behind the foes, where the misses go.
    const PortalColour colour = agent->tick / PORTAL_TICKS % 2 == 0 ? PORTAL_BLUE : PORTAL_ORANGE;
    if (target && target->role == ROLE_DRONE && rewards(sim, FAMILY_PORTAL) &&
        agent->tick >= habits->portal_ticks[colour]) {
        habits->portal_ticks[colour] = agent->tick + PORTAL_TICKS;
        controls->buttons |= portal_button(colour);
    }
    if (agent->tick >= habits->hook_tick && rewards(sim, FAMILY_HOOK) &&
        sim_hook_target(sim, agent->self->player).type == TOW_WAYPOINT) {
        habits->hook_tick = agent->tick + HOOK_TICKS;
        habits->release_tick = agent->tick + TOW_TICKS;
    }
    if (agent->tick < habits->release_tick) {
        controls->buttons |= BUTTON_HOOK;
    }
}
