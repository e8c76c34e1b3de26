#include "sim/query.h"

// A hull that has slid along a wall may be this far into it by rounding.
#define TOUCH 0.03f

// `point` is from a tile's centre.
static bool square_within(Vec point, float radius) {
    const float half = TILE_SIZE * 0.5f;
    const Vec gap = {float_max(fabsf(point.x) - half, 0), float_max(fabsf(point.y) - half, 0)};
    return vec_dot(gap, gap) < radius * radius;
}

static bool tile_within(int32_t col, int32_t row, Vec from, Vec to, float radius) {
    const float half = TILE_SIZE * 0.5f;
    const Vec start = vec_sub(from, tile_centre(col, row));
    const Vec end = vec_sub(to, tile_centre(col, row));
    // The line comes nearest at one of its ends, beside a corner, or on one of the tile's
    // diagonals.
    if (square_within(start, radius) || square_within(end, radius)) {
        return true;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        const Vec corner = {half, half * (float)side};
        const float before = vec_cross(corner, start);
        const float after = vec_cross(corner, end);
        if (square_within(nearest_on_line(start, end, corner), radius) ||
            square_within(nearest_on_line(start, end, vec_scale(corner, -1)), radius) ||
            ((before < 0) != (after < 0) &&
             square_within(vec_lerp(start, end, before / (before - after)), radius))) {
            return true;
        }
    }
    return false;
}

static bool row_fits(const TileMap *map, int32_t row, Vec from, Vec to, float radius) {
    Vec enters = from;
    Vec leaves = to;
    if (from.y != to.y) {
        const float top = (float)(row * TILE_SIZE) - radius - from.y;
        const float bottom = top + TILE_SIZE + 2 * radius;
        enters = vec_lerp(from, to, float_clamp(top / (to.y - from.y), 0, 1));
        leaves = vec_lerp(from, to, float_clamp(bottom / (to.y - from.y), 0, 1));
    }
    const int32_t last = tile_of(float_max(enters.x, leaves.x) + radius);
    for (int32_t col = tile_of(float_min(enters.x, leaves.x) - radius); col <= last; col++) {
        if (tile_is_solid(map, col, row) && tile_within(col, row, from, to, radius)) {
            return false;
        }
    }
    return true;
}

bool walls_fit_line(const TileMap *map, Vec from, Vec to, float radius) {
    const float inner = radius - TOUCH;
    const int32_t step = to.y < from.y ? -1 : 1;
    const int32_t end = tile_of(to.y + inner * (float)step) + step;
    for (int32_t row = tile_of(from.y - inner * (float)step); row != end; row += step) {
        if (!row_fits(map, row, from, to, inner)) {
            return false;
        }
    }
    return true;
}
