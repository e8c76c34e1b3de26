// A preview is a whole level in one picture, for its designer: the field with every route and
// laser, then a timeline of each wave.
#pragma once

#include "content/level.h"
#include "platform/draw/canvas.h"

// Makes a new canvas, `width` pixels wide and as tall as the level needs. `folder` holds the
// level's own sprites, or is NULL.
Canvas *view_preview(const Level *level, const char *folder, int width);
