// A task is what to do next, such as to fetch a pickup or fight a foe, and where to go for it.
#pragma once

#include "autopilot/move/firing_position.h"

typedef enum {
    TASK_NONE,
    TASK_FIGHT,
    TASK_FETCH,
    TASK_TRIGGER,
    TASK_BREACH,
    TASK_REVIVE,
    TASK_WAIT
} TaskType;

typedef struct {
    TaskType type;
    Vec goal;
    Vec wall;   // It breaks the tile here.
    Id subject; // This is the foe or the pickup.
    int32_t review_tick;
    int32_t pickups;         // So many lay on the field a tick ago.
    int32_t lowest_health;   // The foe has had no less than this.
    int32_t fruitless_ticks; // It has been by the goal for this long, with nothing to show.
} Task;

// Call it once a tick.
void task_update(Task *task, const Agent *agent, Foes *foes, Travel *travel);
// Boldness starts at 0, and rises to 1 the longer that the task's foe goes unhurt.
float task_boldness(const Task *task);
// Returns whether it is on its way to one of a choice.
bool task_is_choosing(const Task *task, const Sim *sim);
