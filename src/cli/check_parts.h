// The parts of `waylay check` that need more than the level itself.
#pragma once

#include "content/level.h"
#include "core/problems.h"

// Warns of sprites, sounds and music that neither the game nor the level's folder has.
void check_assets(const Level *level, const char *path, Problems *problems);
