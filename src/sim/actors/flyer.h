// A flyer follows a path, hunts a player, or rides on another actor as its part.
#pragma once

#include "core/trig.h"
#include "sim/query.h"

void flyer_start(const Sim *sim, Actor *flyer, const Entrance *entrance, Vec offset);

enum {
    FLIGHT_BATCH = 32
};

// The ways of some flyers to their next waypoints are measured together, which only saves time.
typedef struct {
    Bearing bearings[FLIGHT_BATCH];
    const Bearing *of_actor[FLIGHT_BATCH]; // It is NULL for one that flies no path.
} FlightPlot;

// Takes up to FLIGHT_BATCH actors, of any role.
void flyers_plot(const Sim *sim, const Actor *actors, int32_t count, FlightPlot *plot);
// `plotted` is its own bearing from that plot. A part's parent must have moved already.
void flyer_move(Sim *sim, Actor *flyer, const Bearing *plotted);

Vec part_position(const Actor *parent, Vec offset);
// Sends the member of a spawn that has rested longest in its slot down the spawn's `dive`.
void flyers_send_diver(Sim *sim, int32_t spawn);
