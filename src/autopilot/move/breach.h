// This shoots a way through walls that break, where there is no way round or only a long one.
#pragma once

#include "autopilot/fight/hand.h"
#include "autopilot/move/travel.h"

// Finds the centre of the first tile to break on the quickest way to `goal`, and where to shoot it
// from. Returns false, with nothing set, if that way breaks no wall or there is none.
bool breach_find(Travel *travel, const Agent *agent, Vec goal, Vec *mark, Vec *stand);
// Sets the aim and the trigger, or returns false if the wall cannot be hit from here.
bool breach_work(Hand *hand, const Agent *agent, Vec wall, Controls *controls);
