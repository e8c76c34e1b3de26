// This decides which prey to ambush next, holds its fire until each spring, and calls the waves.
#pragma once

#include "autopilot/ambush/plan.h"
#include "autopilot/task.h"

enum {
    MOST_PREY = 12
};

// This holds what it has decided about one prey.
typedef struct {
    PreyId prey;
    int32_t lap;
    int32_t moves;                // It has tried so many bends and pairs of portals.
    int32_t review_tick;          // It makes no new plan before this, unless it gains a trap.
    int32_t stock;                // It had so many traps at its last plan.
    bool early;                   // It last thought only of moves, while another convoy came on.
    bool planned;                 // Its last plan needed no move, and no more traps.
    bool settled;                 // Its traps are planned, so its route must stay as it is.
    bool ported;                  // The portals were opened for it.
    bool holds, unaided, passing; // These are as in AmbushTactic.
    float spring_age;             // The trap springs when spawn_age() reaches this.
    float length;                 // The tail is so many ticks behind the head.
    Vec vantage;
} Stakeout;

typedef struct {
    Stakeout stakeouts[MOST_PREY];
    int32_t stakeout_count;
    int32_t review_tick;
    int32_t put_off_ticks; // Loot or a chase has kept it from a review for this long.
    bool ready;            // The convoys of `ready_wave` have been seen to.
    int32_t ready_wave;    // A call would bring this wave.

    bool thinking; // It is searching for a plan against `subject`.
    PreyId subject;
    bool moves_only; // It is free only until a spring, and has yet to loot its next traps.
    PlanSearch search;

    AmbushSteps steps;
} Ambush;

// Fills `spared` with the spawns not to shoot at yet. Call it first in a tick.
void ambush_spare(const Ambush *ambush, Agent *agent);
// Returns where the hull should go: the task's goal, unless an ambush matters more.
Vec ambush_goal(Ambush *ambush, const Agent *agent, const Travel *travel, const Foes *foes,
                const Task *task);
// Sets the hook, trap, call and portal buttons. Returns whether it has also taken the aim.
bool ambush_work(Ambush *ambush, Hand *hand, const Agent *agent, const Foes *foes,
                 Controls *controls);
