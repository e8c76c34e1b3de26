// One autopilot run of a level, and how busy its field was.
#pragma once

#include "autopilot/autopilot.h"

typedef struct {
    Result result;
    int32_t ticks;
    int64_t score;
    int32_t damage, escapes;
    int32_t convoys, waylaid;
    int32_t median_foes; // alive on the field, over all ticks
    int32_t empty_ticks; // with no foe on the field
    int32_t busiest;     // actors, shots and pickups on the screen, in the second that has most
} Playtest;

// Plays to the level's end, or for `most_ticks`.
Playtest playtest_run(const Level *level, const RunOptions *options, AutopilotOptions pilot,
                      int32_t most_ticks);

// Makes each gun that a player can hold kill with one hit. Foes' guns stay as they are.
void playtest_arm_one_hit_guns(Level *level);
