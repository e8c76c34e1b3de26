// The files that make up a tank's brain share these.
#pragma once

#include "sim/actors/actors.h"

// This gathers what the functions of one tank need, for one tick.
typedef struct {
    Sim *sim;
    Actor *actor;
    const Kind *kind;
    Walker *walker;
    Brain *brain;
    float radius; // This is its radius against walls.
    float stride; // This is its top speed, in px a tick.
} Tank;

// Tanks take turns at the costlier checks: each makes them on one tick in several.
bool tank_checks_now(const Tank *tank);
// Returns the stick position that follows the route, or 0,0 if there is none.
Vec tank_drive(const Tank *tank);
// Returns whether it has driven for `route.stuck` with no headway.
bool tank_is_stuck(const Tank *tank);
// Drops its route and any request for one.
void tank_halt(const Tank *tank);
// Returns the way in which there is most room to back off.
Vec tank_way_back(const Tank *tank);
// Replaces the tank's route with a way past `obstacle` and back to that route, after which it has
// to route again. If there is none nearby, it returns false and changes nothing.
bool tank_detour(const Tank *tank, const Actor *obstacle);
