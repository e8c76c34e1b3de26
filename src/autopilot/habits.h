// It dashes at foes, opens portals and moves waypoints for their own sake, if a perk rewards that.
#pragma once

#include "autopilot/fight/hand.h"

// It starts zeroed.
typedef struct {
    int32_t portal_ticks[PORTAL_COUNT]; // It leaves each portal where it is until then.
    int32_t hook_tick;                  // It takes no waypoint before this.
    int32_t release_tick;               // It lets go then.
} Habits;

// `target` is the foe that it is shooting at.
bool habits_want_dash(const Agent *agent, const Actor *target);
// Sets the aim and the triggers, if a perk makes a shot through a portal worth more at `foe`.
bool habits_fire_through_portal(Hand *hand, const Agent *agent, const Actor *foe,
                                Controls *controls);
// Adds buttons to those of a tick that no ambush needs. `target` may be NULL.
void habits_work(Habits *habits, const Agent *agent, const Actor *target, Controls *controls);
