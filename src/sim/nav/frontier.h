// A search remembers the corners that it has reached, and what it has yet to look through.
#pragma once

#include "sim/nav.h"

enum {
    NAV_FRONTIER_SIZE = 1 << 15
};

// A turn is the start, or a wall's corner at which a route bends.
typedef struct {
    Vec at;
    float length;   // The route to here is this long.
    int32_t before; // This is the turn before, or NONE.
    bool beaten;    // A shorter way here has been found since.
} NavTurn;

// A window is a part of the border between two cells, all of which can be seen from a turn.
typedef struct {
    float estimate; // No route through the window is shorter.
    float left, right;
    int32_t turn;
    int32_t cell, from_cell;
    NavSide side; // The window is on this side of `cell`, which lies beyond it.
} NavWindow;

typedef struct {
    uint32_t stamp; // The slot is empty unless this is the frontier's.
    int32_t turn;
} NavSlot;

typedef struct {
    uint32_t stamp;
    uint32_t slots_in_use; // This power of 2 grows with the search, to stay in the cache.
    int32_t turn_count, window_count;
    NavTurn turns[NAV_FRONTIER_SIZE];
    NavWindow windows[NAV_FRONTIER_SIZE]; // These are a heap, by estimate.
    NavSlot slots[2 * NAV_FRONTIER_SIZE]; // These hold the turns, hashed by place.
} NavFrontier;

void nav_frontier_clear(NavFrontier *frontier);
// Returns whether there is room for all that crossing one more cell can add.
bool nav_frontier_has_room(const NavFrontier *frontier);
// Adds a turn at `at`, straight on from `before`. Returns NONE if as short a way there is known.
int32_t nav_frontier_turn(NavFrontier *frontier, int32_t before, Vec at);
void nav_frontier_push(NavFrontier *frontier, const NavWindow *window);
// Takes out the window with the least estimate.
NavWindow nav_frontier_pop(NavFrontier *frontier);
