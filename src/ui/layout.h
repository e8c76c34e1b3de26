// Layout is done by cutting: each call takes a strip off one side of `area`, and `gap` more, and
// returns the strip.
#pragma once

#include "platform/draw/rect.h"

static inline Rect cut_top(Rect *area, float height, float gap) {
    const Rect strip = {area->x, area->y, area->w, height};
    area->y += height + gap;
    area->h -= height + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *area, float height, float gap) {
    const Rect strip = {area->x, area->y + area->h - height, area->w, height};
    area->h -= height + gap;
    return strip;
}

static inline Rect cut_left(Rect *area, float width, float gap) {
    const Rect strip = {area->x, area->y, width, area->h};
    area->x += width + gap;
    area->w -= width + gap;
    return strip;
}

static inline Rect cut_right(Rect *area, float width, float gap) {
    const Rect strip = {area->x + area->w - width, area->y, width, area->h};
    area->w -= width + gap;
    return strip;
}

// It returns one of `count` equal columns.
static inline Rect rect_column(Rect area, int index, int count, float gap) {
    const float pitch = (area.w + gap) / (float)count;
    return (Rect){area.x + pitch * (float)index, area.y, pitch - gap, area.h};
}

// These return the middles of the left and right edges, where a line of text starts or ends.
static inline Vec rect_left(Rect rect) {
    return vec(rect.x, rect.y + rect.h / 2);
}

static inline Vec rect_right(Rect rect) {
    return vec(rect.x + rect.w, rect.y + rect.h / 2);
}
