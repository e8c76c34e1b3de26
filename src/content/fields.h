// One table of fields for each of Tuning, Kind, Weapon and Item drives reading, range checks,
// writing, the editor's forms and the reference.
#pragma once

#include "content/level.h"

#include <stddef.h>

// The console's `set NAME VALUE`, on a run's own copy of the level's rules. Kinds and weapons that
// inherit the field follow. Allocates nothing. On failure it changes nothing and says why.
bool rules_set(Rules *rules, const Level *level, const char *name, const char *value, char *why,
               size_t why_size);
