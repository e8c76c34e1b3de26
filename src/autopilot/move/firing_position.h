// A firing position has a line on one foe's route, and is out of lasers and clear of other foes.
#pragma once

#include "autopilot/foes.h"
#include "autopilot/move/travel.h"

typedef struct {
    Forecast foe;
    Id id;           // It is 0 for a foe that has yet to enter.
    float boldness;  // From 0 to 1, this says how much nearer than is comfortable to go.
    const Vec *held; // This position is kept unless another is clearly better. It may be NULL.
} PositionOrder;

// Returns false if no place within reach has a line. Each call tries other bearings.
bool firing_position_choose(Travel *travel, const Agent *agent, const Foes *foes,
                            const PositionOrder *order, Vec *position);
