// This gives every warning about a level that can be read. `waylay check` and the editor both show
// this set.
#pragma once

#include "content/level.h"
#include "core/problems.h"

// This keeps what was wrong with a level's sounds, which are slow to decode. A caller that checks a
// level again and again keeps one, and frees it when a file changes. A zeroed one is empty.
typedef struct {
    uint64_t names; // This is a hash of the sounds' names and their folder.
    Problems found;
} SoundCheck;

// This adds warnings about the level's design, and about the sprites, sounds and music that it
// takes from the folder of `path`.
void level_check(const Level *level, const char *path, SoundCheck *sounds, Problems *problems);
// This frees it and leaves it empty.
void sound_check_free(SoundCheck *sounds);
