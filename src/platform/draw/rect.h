// A Rect is upright, and `x`, `y` is its top left corner.
#pragma once

#include "core/vec.h"

#include <stdbool.h>

typedef struct {
    float x, y, w, h;
} Rect;

static inline Rect rect_around(Vec center, float w, float h) {
    return (Rect){center.x - w / 2, center.y - h / 2, w, h};
}

static inline Vec rect_center(Rect rect) {
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

// This takes `margin` off every side; a negative margin grows it.
static inline Rect rect_inset(Rect rect, float margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

static inline Rect rect_moved(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

// This gives the overlap. With none, its width or height is 0 or less.
static inline Rect rect_within(Rect rect, Rect limit) {
    const float x = float_max(rect.x, limit.x);
    const float y = float_max(rect.y, limit.y);
    return (Rect){x, y, float_min(rect.x + rect.w, limit.x + limit.w) - x,
                  float_min(rect.y + rect.h, limit.y + limit.h) - y};
}

static inline bool rect_contains(Rect rect, Vec point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}
