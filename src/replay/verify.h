// Verifying plays a replay again and compares it with what it says of itself.
#pragma once

#include "replay/replay.h"

// This returns true if the controls give every stored check, split, result and score: only then may
// those be shown as facts. It also sets the console's assist where the run shows one, and each
// level's name and last hash from the run itself. Otherwise it adds an error about `file`, and
// `*desync` is the first tick at which the state was not the recorded one, or NONE. The caller may
// pass NULL for it.
bool replay_verify(Replay *replay, const char *file, int32_t *desync, Problems *problems);

typedef enum {
    VERIFY_PASSED,
    VERIFY_FAILED,
    VERIFY_TOO_SLOW
} VerifyResult;

// This does the same, but gives up on a run that would take more than `work_limit` times the usual
// limit of work. It does so as soon as the run falls behind that pace, and at one tick on every
// machine.
VerifyResult replay_verify_within(Replay *replay, const char *file, double work_limit,
                                  int32_t *desync, Problems *problems);

// This gives the second of the run, counted from 1, that holds this tick.
int32_t desync_second(int32_t tick);
