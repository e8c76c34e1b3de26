// A plan is a way to take one prey: perhaps a move of its route, and then a tactic. plan.c
// searches for the best, a little on each tick, and steps.c carries it out.
#pragma once

#include "autopilot/ambush/tactic.h"
#include "autopilot/fight/hand.h"

typedef enum {
    MOVE_NONE, // The route stays as it is.
    MOVE_BEND,
    MOVE_PORTALS,
} RouteMove;

typedef struct {
    RouteMove move;
    float ticks;                  // The move takes this long.
    int32_t path, index;          // These name the waypoint that a bend moves.
    Vec stand, to;                // The hull hooks it from `stand`, and tows it to `to`.
    BoltPlan bolts[PORTAL_COUNT]; // Orange is the exit, and is fired first.
    AmbushTactic tactic;          // It holds once the move is made.
} AmbushPlan;

typedef struct {
    bool moved;    // The route has been moved already, so another move must promise more.
    int32_t tried; // So many moves have had their turn.
    AmbushPlan best;
} PlanSearch;

// Call it once a tick, until it returns true. A handicap makes it slower, and overlook moves.
bool plan_search_step(PlanSearch *search, const Terrain *terrain, bool may_bend);

// The steps are a tow, two bolts, or the setting of each trap.
typedef struct {
    bool busy; // Only then does the rest hold.
    PreyId prey;
    AmbushPlan plan;
    int32_t step;      // So many bolts have been fired, or traps set.
    int32_t next_tick; // The next step comes no sooner.
    int32_t give_up_tick;
} AmbushSteps;

// It is not busy if the plan needs nothing done.
AmbushSteps steps_begin(const Agent *agent, PreyId prey, const AmbushPlan *plan);
// Returns where the hull must be for the next step.
Vec steps_goal(const AmbushSteps *steps, const Agent *agent);
// Returns whether it stands ready with traps that wait for the spring.
bool steps_are_poised(const AmbushSteps *steps, const Agent *agent);
// Sets the hook, trap and portal buttons, and returns whether it has also taken the aim. `holding`
// says that the spring is still to come.
bool steps_work(AmbushSteps *steps, Hand *hand, const Agent *agent, bool holding,
                Controls *controls);
