// Straight lines for round hulls.
#pragma once

#include "content/tile_map.h"

// Whether a circle fits all the way from `from` to `to`. Touching a wall is fitting.
bool nav_line_fits(const TileMap *map, Vec from, Vec to, float radius);

// The point of a line that is nearest to `point`.
static inline Vec nav_line_nearest(Vec from, Vec to, Vec point) {
    const Vec line = vec_sub(to, from);
    const float along = vec_dot(vec_sub(point, from), line);
    const float squared = vec_dot(line, line);
    if (along <= 0) {
        return from;
    }
    return along >= squared ? to : vec_step(from, line, along / squared);
}
