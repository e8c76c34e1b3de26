// Hazards could hurt the hull, or get in its way, within the next moments.
#pragma once

#include "autopilot/agent.h"

enum {
    HAZARD_TICKS = 42, // They are followed this far ahead.
    MOST_HAZARDS = 220,
    MOST_BEAMS = 12
};

// This is a circle that moves in a straight line for a while. Its cost is about the damage.
typedef struct {
    Vec at;            // It is here at `first`.
    Vec motion;        // It is in px a tick.
    float first, last; // These are ticks from now.
    float reach;       // It strikes at this distance from the hull's centre.
    float margin;      // Within this much more, it is uncomfortably near.
    float cost;
    bool solid; // A dash does not get through it.
} Hazard;

typedef struct {
    Vec from, to;
    float cost;  // Stopping in it costs this.
    float blast; // Its shells hurt so many px to either side, once it has a target.
    bool hot;    // Crossing it has a cost too.
} Beam;

typedef struct {
    Hazard list[MOST_HAZARDS];
    int32_t count;
    Beam beams[MOST_BEAMS];
    int32_t beam_count;
} Hazards;

// Open portals count too, but for `wanted_portal`, which may be NONE.
void hazards_gather(Hazards *hazards, const Agent *agent, int32_t wanted_portal);
// Finds up to MOST_BEAMS beams that pass nearest to `point`, and returns how many.
int32_t beams_near(const Agent *agent, Vec point, float reach, Beam *beams);

static inline float beam_distance(const Beam *beam, Vec point) {
    return line_distance(beam->from, beam->to, point);
}
