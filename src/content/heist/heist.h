// A recipe writes a level by dealing cards of text from shuffled decks. docs/developers/heist.md
// has its syntax. A release's runs stay official only while its recipe gives the same bytes, so add
// to this language, and never change what it already does.
#pragma once

#include "core/problems.h"

enum {
    HEIST_HEATS = 6
};

typedef struct {
    uint64_t seed;
    int32_t heat; // This runs from 1 to HEIST_HEATS.
} HeistId;

// This reads a level's name, "Heist 42" or "Heist 42, heat 3". An edited level can have such a name
// too: only an official run is known to be of the level that the seed gives.
bool heist_identify(const char *level_name, HeistId *id);

// This deals the deck `level`, after setting the variables `seed` and `heat`. `recipe` is a file's
// text with its includes attached. The level carries those of them that it includes itself. The
// caller frees it. After an error it is NULL.
char *recipe_write_level(const char *path, const char *recipe, uint64_t seed, int32_t heat,
                         Problems *problems);
