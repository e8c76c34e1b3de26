// This searches for a better run than a replay's, level by level, within a budget.
#pragma once

#include "replay/replay.h"

typedef enum {
    BY_TIME,
    BY_SCORE
} Objective;

typedef struct {
    double done;  // This runs from 0 to 1.
    int64_t work; // This counts the ticks simulated.
    Outcome best; // This is the outcome of the whole run.
} ImproveProgress;

typedef struct {
    Objective objective;
    // These are ticks of the run. Controls before `from` stay. From `to` on, nothing is searched:
    // the replay's own controls or the autopilot play to the end.
    int32_t from, to;
    // The search stops at whichever limit comes first, and either may be HUGE_VAL. With no limit of
    // seconds, the result is the same on every machine.
    double seconds, work;
    uint64_t seed;
    int workers;
    bool (*interrupted)(void); // Any core may ask this. It may be NULL.
    void (*report)(const ImproveProgress *progress, void *context); // This may be NULL too.
    void *context;
} ImproveOptions;

// `replay` must have been verified. The result is a new, assisted replay that is no worse.
Replay *improve(const Replay *replay, const ImproveOptions *options);
