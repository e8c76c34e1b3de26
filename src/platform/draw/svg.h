// SDL2_image is small and always there, but reads only the basics of the format.
// librsvg reads all of it. It is large, and cannot be linked into every download, so it is opened
// only when a level first brings an SVG.
#pragma once

#include "core/buffer.h"
#include "core/text.h"
#include "platform/draw/bitmap.h"

// Both draw the picture with its longer side `side` pixels, and return NULL if they cannot.
Bitmap *svg_draw_basic(Span svg, int side);
Bitmap *svg_draw_full(Span svg, int side);

// If some or all systems will draw something wrongly, this appends what, and the remedy.
void svg_describe_problem(Span svg, Buffer *problem);
