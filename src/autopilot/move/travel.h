// This finds the way to a place, on the hull's mesh and through open portals, and follows it.
#pragma once

#include "autopilot/move/dodge.h"
#include "sim/nav.h"

typedef struct {
    NavRoute route; // It leads to the goal, or to the portal.
    int32_t portal; // This is the colour to enter, or NONE.
    float length;   // This measures the whole way, and is ENDLESS if there is none.
} Way;

typedef struct {
    NavMesh *mesh;
    NavSearch *search;
    uint64_t map_version; // The way was found among these walls.
    int32_t work;         // The searches have cost this since its user last cleared it.

    Way way;
    int32_t next_corner;
    Vec goal;
    int32_t review_tick;

    Vec anchor; // It last made headway here.
    int32_t stalled_ticks;
} Travel;

void travel_start(Travel *travel, const Agent *agent);
// Renews the mesh if the walls have changed. Call it once a tick, before any other use.
void travel_follow_walls(Travel *travel, const Agent *agent);
// It also accepts a zeroed Travel.
void travel_free(Travel *travel);

// Returns the mesh's island that a point is on or beside, or NONE.
int32_t travel_island(const Travel *travel, Vec point);
// Returns the point nearest to `point`, within `reach`, that the hull can get to; its cell is NONE
// with none. This takes no search.
NavPoint travel_landing(const Travel *travel, const Agent *agent, Vec point, float reach);
// Returns the length of the way to a landing.
float travel_length(Travel *travel, const Agent *agent, NavPoint goal);

// Call it once a tick, to learn where to head for now.
MoveWish travel_follow(Travel *travel, const Agent *agent, Vec goal);
// Returns whether a dash along this move would all be headway.
bool travel_suits_dash(const Travel *travel, const Agent *agent, MoveWish wish, Controls controls);
