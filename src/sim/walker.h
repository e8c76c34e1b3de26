// The state of what finds its own way: bots and tanks.
#pragma once

#include "sim/actor.h"
#include "sim/controls.h"
#include "sim/nav_search.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_WAITING,
    REQUEST_ANSWERED, // `route` is new, and its owner has not looked at it yet
} RequestState;

typedef enum {
    PATROL_LOST,    // has no waypoint
    PATROL_JOINING, // sees none, and is comparing routes to them
    PATROL_WALKING,
    PATROL_RESTING, // on the waypoint that it reached
} PatrolState;

typedef struct {
    PatrolState state;
    int32_t index;     // the waypoint that it heads for or rests on, or the nearest so far
    int32_t direction; // 1 or -1
    int32_t trying;    // the waypoint whose route it has asked for, while joining
    float shortest;    // the route to `index`, while joining
    Vec aim;           // where waypoint `index` was when it chose it
    Ticks spent;       // on this waypoint
    Ticks pause;       // left
} Patrol;

// A tank's.
typedef struct {
    Id foe;        // or 0
    Ticks looked;  // since the last look
    bool holding;  // stands off from its foe
    Id obstacle;   // what it is driving round, or 0...
    int32_t side;  // ...keeping it on the left (1) or right (-1)
    Vec heading;   // the way to its corner, when it last drove; in reverse, the way back
    float gained;  // px of headway...
    Ticks stalled; // ...in this long
    Vec stuck_at;
} Brain;

// A bot's or tank's. It starts zeroed.
typedef struct {
    Controls controls; // a tank's, for the next move
    RequestState request;
    NavPoint goal;
    int32_t misses; // searches in a row that gave up; each doubles the next one's limit
    bool strayed;   // has left its route's line, so a wall may be in the way
    bool detouring; // its route only takes it past an obstacle
    Patrol patrol;
    Brain brain;
    int32_t next; // the corner that it heads for
    NavRoute route;
} Walker;

// Who waits for a route, and how far the search has come. It starts zeroed.
typedef struct {
    Id last;         // the latest to get a turn; turns go round in order of age
    int32_t waiting; // at least as many as wait for a turn
    bool searching;  // for `last`; the rest is all that it takes to run that search again
    float radius;
    NavPoint from, to;
    int32_t limit;
    int32_t work_done;
} RouteQueue;

// The corners that it has yet to reach, the next one first.
static inline const Vec *walker_corners(const Walker *walker, int32_t *count) {
    *count = walker->route.count - walker->next;
    return walker->route.corners + walker->next;
}

static inline bool walker_has_route(const Walker *walker) {
    return walker->next < walker->route.count;
}

static inline void walker_forget_route(Walker *walker) {
    walker->route.count = 0;
    walker->route.clipped = false;
    walker->next = 0;
    walker->strayed = false;
    walker->detouring = false;
}

// Makes its route the straight line to `to`.
static inline void walker_go_straight(Walker *walker, Vec to) {
    walker_forget_route(walker);
    walker->route.corners[walker->route.count++] = to;
    walker->route.found = true;
}
