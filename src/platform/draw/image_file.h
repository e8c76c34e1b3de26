// This reads SVG and PNG files.
#pragma once

#include "core/buffer.h"
#include "platform/draw/bitmap.h"

enum {
    IMAGE_FILE_MAX_BYTES = 4 << 20,
    IMAGE_FILE_MAX_SIDE = 2048, // This limits only a PNG.
};

// The picture's longer side is about `side`, though only pixel art is enlarged. The result is
// NULL when the file cannot be read, or is past the limits above. The game's `built_in` sprites
// keep to the SVG that needs no librsvg, and with a `side` of 0 they come at their own size.
Bitmap *image_file_read(const char *path, int side, bool built_in);
// If a level's picture will not look right on every system, this appends why, and the remedy.
void image_file_describe_problem(const char *path, Buffer *problem);
