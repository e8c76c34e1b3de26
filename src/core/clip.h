// The part of a line that lies in an upright box.
#pragma once

#include "core/vec.h"

#include <stdbool.h>

// Fractions of the way along a line.
typedef struct {
    float low, high;
} LinePart;

// The box runs from corner `min` to corner `max`, edges included. False if the line misses it.
bool clip_line(Vec from, Vec to, Vec min, Vec max, LinePart *part);
