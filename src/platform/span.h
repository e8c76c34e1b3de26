// The software painter's inner loops: a run of pixels in one row, four at a time.
#pragma once

#include "platform/bitmap.h"

void span_fill(Ink *row, int count, Ink ink);
// Lays `source` times `tint` over the row.
void span_blend(Ink *row, const Ink *source, int count, Ink tint);
// Lays `ink` times glow_falloff. The first pixel lies `x`, `y` from the centre and the next
// `step` further right, all in radii.
void span_glow(Ink *row, int count, Ink ink, float x, float y, float step);

// A glow's strength, given the square of the distance from its centre in radii.
static inline float glow_falloff(float distance_squared) {
    const float rest = distance_squared < 1 ? 1 - distance_squared : 0;
    return rest * rest * rest;
}
