// Looking at what a canvas shows.
#pragma once

#include "platform/draw/canvas.h"

#include <check.h>
#include <stdlib.h>

// The largest difference in red, green or blue.
static inline int color_distance(Color a, Color b) {
    return int_max(abs(a.r - b.r), int_max(abs(a.g - b.g), abs(a.b - b.b)));
}

// The position is in units. Outside the canvas, the colour is transparent.
Color canvas_pixel_at(Canvas *canvas, Vec position);

#define ASSERT_PIXEL(canvas, x, y, rgb, tolerance)                                                 \
    do {                                                                                           \
        const Color seen = canvas_pixel_at(canvas, vec(x, y));                                     \
        ck_assert_msg(color_distance(seen, color_hex(rgb)) <= (tolerance),                         \
                      "%g,%g is #%02x%02x%02x, not #%06x", (double)(x), (double)(y), seen.r,       \
                      seen.g, seen.b, (unsigned)(rgb));                                            \
    } while (0)

// How many pixels of `area`, in units, are within `tolerance` of `color`.
int pixels_like(Canvas *canvas, Rect area, Color color, int tolerance);
// How many pixels of `area` differ by more than `tolerance` between two canvases of one size.
int pixels_differing(Canvas *first, Canvas *second, Rect area, int tolerance);
// The sum of the green of every pixel, over 255: the area of a white shape on black.
float pixels_area(Canvas *canvas);
