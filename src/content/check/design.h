// This looks for a level that runs, but probably not as its designer meant.
#pragma once

#include "content/level.h"
#include "core/problems.h"

// This adds warnings, and an error for a level too slow to play, which a replay may still hold.
// `file` is the level's name in them.
void design_check(const Level *level, const char *file, Problems *problems);
