// This drops turrets that only a fall can kill, with one portal on a wall and the other under the
// turret, and moves a portal that is in the way.
#pragma once

#include "autopilot/fight/hand.h"
#include "autopilot/foes.h"
#include "autopilot/move/travel.h"

typedef struct {
    int32_t ready_tick; // Its last bolt has landed by then.
} PortalGun;

// These set the aim and the portals' buttons, or return false if there is nothing to do.
bool portal_gun_work(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                     const Actor *turret, Controls *controls);
// This moves a portal that swallows every shot at a foe that stays over it.
bool portal_gun_uncover(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                        const Foes *foes, Controls *controls);
// This pairs a portal that is open where the hull cannot drive with one that it can enter.
bool portal_gun_bridge(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                       Controls *controls);
