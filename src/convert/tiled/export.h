// This writes a level as a TMX map that Tiled can edit, and that imports to one that plays alike.
// Walls become tiles, and each statement with a place on the field an object. All other lines stay
// text, in order, in a property of the map: see format.h.
#pragma once

#include "content/level.h"
#include "core/buffer.h"
#include "core/text.h"

// The text is the level's own file. The `included` sections that it carries go into the map.
void tiled_export(const Level *level, Span text, Buffer *out);
