// `check` and `measure` try levels out with the autopilot.
#pragma once

#include "cli/cli.h"
#include "io/pack.h"
#include "sim/sim.h"

// Loads a pack's folder or zip. One that has no level is an error.
Pack trial_pack(const char *path, Problems *problems);
// Returns the defaults, with the command's --seed and --difficulty.
RunOptions trial_options(const Arguments *arguments);
// Plays to the level's end, once through the waves of one that has none, or for 30 minutes at most.
// It tells how each wave went, as the member "play" of `json` or, if that is NULL, in `table`.
void trial_report_waves(const Level *level, RunOptions options, Buffer *table, Json *json);
