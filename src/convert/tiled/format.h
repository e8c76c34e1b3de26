// An exported map carries a whole level by these names. People keep such maps, so these and
// their meanings never change without a new TILED_FORMAT.
#pragma once

#include "content/fields/fields.h"

enum {
    TILED_FORMAT = 1
};

// The map has these properties. The script is the level's text, in which a line `@map` stands for
// the walls and `@12` for the object with that id. Words after an anchor only label it.
#define FORMAT_PROPERTY "waylay format"
#define SCRIPT_PROPERTY "waylay"
#define MAP_ANCHOR "@map"

// An object has these. The record has a line for each point, as it was exported, with its keys.
// It also restores what Tiled loses by saving six digits.
#define RECORD_PROPERTY "points"
#define WAVE_PROPERTY "wave"
// This holds KEY=VALUE words as a wave file has them, and so carries any key that has no property.
#define KEYS_PROPERTY "keys"

// A tile with this property stands for that character of a level's `map`.
#define SYMBOL_PROPERTY "waylay symbol"

// This tells whether a property says what an object is, and so is no key of its statement.
bool tiled_is_reserved(Span name);
// This finds the key that a property of this name gives to the statement `keyword`, or returns
// NULL.
const Field *tiled_find_key(const char *keyword, Span name);
