// Plays a replay again and compares it with what it says of itself.
#pragma once

#include "replay/replay.h"

// True if the controls give every stored check, split, result and score: only then may those be
// shown as facts. It also sets the console's assist where the run shows one, and each level's name
// and last hash from the run itself. Otherwise it adds an error about `file`, and `*desync` is the
// first tick at which the state was not the recorded one, or NONE.
bool replay_verify(Replay *replay, const char *file, int32_t *desync, Problems *problems);

// The second of the run, counted from 1, that holds this tick.
int32_t desync_second(int32_t tick);
