// Whole replays, from and to files. A function that fails adds an error to `problems`.
#pragma once

#include "replay/replay.h"

// By its name or, failing that, its first bytes.
bool replay_file_is(const char *path);
// NULL for a missing, damaged, foreign or newer file, which is left untouched.
Replay *replay_load(const char *path, Problems *problems);
// Packed and whole, or not at all.
bool replay_save(const Replay *replay, const char *path, Problems *problems);
