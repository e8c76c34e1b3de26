// This finds the part of a line that lies in an upright box.
#pragma once

#include "core/vec.h"

// These are fractions of the way along a line.
typedef struct {
    float low, high;
} LinePart;

static inline void clip_axis(float from, float to, float min, float max, LinePart *part) {
    if (from != to) {
        const float first = (min - from) / (to - from);
        const float second = (max - from) / (to - from);
        part->low = float_max(part->low, float_min(first, second));
        part->high = float_min(part->high, float_max(first, second));
    } else if (from < min || from > max) {
        part->high = -1;
    }
}

// The box runs from corner `min` to corner `max`, edges included. The result is false if the line
// misses it.
static inline bool clip_line(Vec from, Vec to, Vec min, Vec max, LinePart *part) {
    *part = (LinePart){0, 1};
    clip_axis(from.x, to.x, min.x, max.x, part);
    clip_axis(from.y, to.y, min.y, max.y, part);
    return part->low <= part->high;
}
