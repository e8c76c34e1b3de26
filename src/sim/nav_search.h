// The shortest route across a mesh, at any angle. A search can be run a little at a time, and
// comes to the same route however its work is divided. Only creating one allocates.
#pragma once

#include "sim/nav_mesh.h"

enum {
    NAV_ROUTE_CORNERS = 64,
    NAV_WORK_LIMIT = 100000, // the most that one search does
};

typedef struct {
    int32_t count; // 0 for no route
    bool found;    // the search reached the goal; if not, this is its most promising start
    bool clipped;  // it goes on past the corners that fit here
    float length;  // of all of it, clipped or not
    Vec corners[NAV_ROUTE_CORNERS]; // those after the start; the last is the goal
} NavRoute;

typedef struct NavSearch NavSearch;

NavSearch *nav_search_create(void);
void nav_search_free(NavSearch *search);

// Starts afresh, to give up after `limit` work. Ends that are off the mesh or on different islands
// have no route, which takes no work to tell.
void nav_search_begin(NavSearch *search, const NavMesh *mesh, NavPoint from, NavPoint to,
                      int32_t limit);
// Goes on until it is over, and then returns true, or until its work since the start reaches
// `work`. A unit of work is about one cell crossed.
bool nav_search_run(NavSearch *search, int32_t work);
int32_t nav_search_work(const NavSearch *search);
// The result of a search that is over.
void nav_search_route(const NavSearch *search, NavRoute *route);
