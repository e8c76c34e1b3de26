// The hand that aims turns at a person's pace, and drifts by the aim error.
#pragma once

#include "autopilot/agent.h"

typedef struct {
    float aim; // It means to point this way.
    float drift, drift_goal;
    Random random;
} Hand;

void hand_start(Hand *hand, const Agent *agent);
// Call it once a tick. It turns towards `angle`, sets the aim, and returns the degrees still to go.
float hand_point(Hand *hand, const Agent *agent, float angle, Controls *controls);
// It does as hand_point does, but at leisure.
void hand_rest(Hand *hand, const Agent *agent, float angle, Controls *controls);
