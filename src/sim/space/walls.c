// These test lines and circles against the walls and the field's edge.
#include "sim/query.h"

#include <string.h>

// Overlaps smaller than this are rounding, and must not block a slide along a wall.
static const float TOUCHING = 0.01f;
enum {
    SHORT_LINE = 3 * TILE_SIZE,
    PUSH_ROUNDS = 4,
    SETTLE_REACH_TILES = 16
};

// This is a line's progress through the columns, or the rows.
typedef struct {
    float start, delta;
    int32_t tile, step;
} Crossing;

// Returns the fraction at which the line leaves its tile.
static inline float crossing_end(const Crossing *axis) {
    const float boundary = (float)((axis->tile + (axis->step > 0)) * TILE_SIZE);
    return axis->delta == 0 ? 2 : (boundary - axis->start) / axis->delta;
}

static inline Crossing crossing_start(float from, float to, int32_t tiles) {
    const int32_t backwards = to < from;
    // From a boundary, the line is in the tile that it moves into.
    const int32_t tile = tile_of(from);
    const int32_t backs_off = backwards & (from == (float)(tile * TILE_SIZE));
    return (Crossing){from, to - from, int_clamp(tile - backs_off, 0, tiles - 1),
                      1 - 2 * backwards};
}

// Returns how far the start lies past the face by which it would have entered its tile.
static float crossing_depth(const Crossing *axis) {
    const float face = (float)((axis->tile + (axis->step < 0)) * TILE_SIZE);
    return axis->delta == 0 ? 2 * TILE_SIZE : fabsf(axis->start - face);
}

static inline WallHit hit_face(float fraction, bool upright, const Crossing *x, const Crossing *y) {
    const Vec normal = vec((float)(-x->step * upright), (float)(-y->step * !upright));
    return (WallHit){true, float_max(fraction, 0), normal};
}

// One axis of the map has this many tiles, this far apart in memory.
typedef struct {
    int32_t tiles, stride;
} MapAxis;

// Moves a line on by whole tiles of its longer axis, while there is no doubt that it stays on the
// floor, and returns whether that took it past its end. This takes no division and few branches,
// and leaves the line in a tile from which the exact walk can go on.
static inline bool skip_floor(const uint8_t *walls, Crossing *along, MapAxis long_axis,
                              Crossing *aside, MapAxis short_axis) {
    // Tiles are counted in fixed point. The doubt is five times what rounding can move the line by.
    const int64_t one = INT64_C(1) << 32;
    const int64_t doubt = one / 512;
    const double slope = (double)aside->delta / (double)fabsf(along->delta);
    const double to_edge =
        fabs((double)((along->tile + (along->step > 0)) * TILE_SIZE) - (double)along->start);
    const double needed = ((double)fabsf(along->delta) - to_edge) / TILE_SIZE + 1.01;
    const int32_t room = along->step > 0 ? long_axis.tiles - 1 - along->tile : along->tile;
    const int32_t steps = int_min((int32_t)needed + 1, room);
    const int64_t rise = (int64_t)(slope * (double)one);
    int64_t place = (int64_t)(((double)aside->start + slope * to_edge) * ((double)one / TILE_SIZE));
    const uint8_t *line = walls + (ptrdiff_t)along->tile * long_axis.stride;
    const ptrdiff_t advance = (ptrdiff_t)along->step * long_axis.stride;
    int32_t done = 0;
    for (; done < steps; done++, place += rise, line += advance) {
        if ((uint64_t)place >= (uint64_t)(short_axis.tiles * one) ||
            ((uint64_t)(place + doubt) & (uint64_t)(one - 1)) < (uint64_t)(2 * doubt)) {
            break;
        }
        const ptrdiff_t across = (ptrdiff_t)(place >> 32) * short_axis.stride;
        if (line[across] | line[across + advance]) {
            break;
        }
        aside->tile = (int32_t)(place >> 32);
    }
    along->tile += done * along->step;
    return done > (int32_t)needed;
}

static WallHit walk_tiles(const TileMap *map, Vec from, Vec to) {
    Crossing x = crossing_start(from.x, to.x, map->cols);
    Crossing y = crossing_start(from.y, to.y, map->rows);
    if (!field_contains(map, from) || map->walls[y.tile * map->cols + x.tile]) {
        return hit_face(0, crossing_depth(&x) <= crossing_depth(&y), &x, &y);
    }
    const MapAxis cols = {map->cols, 1};
    const MapAxis rows = {map->rows, map->cols};
    if (fabsf(x.delta) + fabsf(y.delta) > SHORT_LINE &&
        (fabsf(x.delta) >= fabsf(y.delta) ? skip_floor(map->walls, &x, cols, &y, rows)
                                          : skip_floor(map->walls, &y, rows, &x, cols))) {
        return (WallHit){.fraction = 1};
    }
    for (;;) {
        const float x_end = crossing_end(&x);
        const float y_end = crossing_end(&y);
        const float fraction = float_min(x_end, y_end);
        if (fraction >= 1) {
            return (WallHit){.fraction = 1};
        }
        const bool across = x_end <= y_end;
        const bool down = y_end <= x_end;
        bool upright = across;
        bool pinched = false;
        if (x_end == y_end) {
            // Exactly through a corner, one wall beside it is grazed but two close the way.
            upright = tile_is_solid(map, x.tile + x.step, y.tile);
            pinched = upright && tile_is_solid(map, x.tile, y.tile + y.step);
        }
        x.tile += x.step * across;
        y.tile += y.step * down;
        if (pinched || tile_is_solid(map, x.tile, y.tile)) {
            return hit_face(fraction, upright, &x, &y);
        }
    }
}

// Most lines are short and far from walls: their box is at most 4 x 4 tiles, all of them open.
static inline bool box_plainly_clear(const TileMap *map, Vec low, Vec high) {
    static const uint8_t FIRST_BYTES[8] = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const Vec size = field_size(map);
    if (!(float_min(low.x, low.y) >= 0 && high.x < size.x && high.y < size.y)) {
        return false;
    }
    const uint32_t left = (uint32_t)(int32_t)low.x / TILE_SIZE;
    const uint32_t top = (uint32_t)(int32_t)low.y / TILE_SIZE;
    const uint32_t across = (uint32_t)(int32_t)high.x / TILE_SIZE - left;
    const uint32_t down = (uint32_t)(int32_t)high.y / TILE_SIZE - top;
    const size_t cols = (size_t)map->cols;
    const size_t last = (top + down) * cols + left;
    if ((across | down) > 3 || last + 4 > cols * (size_t)map->rows) {
        return false;
    }
    uint32_t rows[4];
    uint32_t mask;
    memcpy(&rows[0], map->walls + top * cols + left, 4);
    memcpy(&rows[1], map->walls + (top + down / 2) * cols + left, 4);
    memcpy(&rows[2], map->walls + last - down / 2 * cols, 4);
    memcpy(&rows[3], map->walls + last, 4);
    memcpy(&mask, FIRST_BYTES + 3 - across, 4);
    return !((rows[0] | rows[1] | rows[2] | rows[3]) & mask);
}

static inline bool line_plainly_clear(const TileMap *map, Vec from, Vec to) {
    return box_plainly_clear(map, vec(float_min(from.x, to.x), float_min(from.y, to.y)),
                             vec(float_max(from.x, to.x), float_max(from.y, to.y)));
}

WallHit walls_trace(const TileMap *map, Vec from, Vec to) {
    return line_plainly_clear(map, from, to) ? (WallHit){.fraction = 1} : walk_tiles(map, from, to);
}

bool walls_visible(const TileMap *map, Vec from, Vec to) {
    return line_plainly_clear(map, from, to) || !walk_tiles(map, from, to).hit;
}

// Looks at the tiles within `reach` for a point of a wall that is nearer than `*nearest`, squared.
static bool nearer_wall(const TileMap *map, Vec centre, float reach, float *nearest, Vec *contact) {
    bool found = false;
    const int32_t last_col = tile_of(centre.x + reach);
    const int32_t last_row = tile_of(centre.y + reach);
    for (int32_t row = tile_of(centre.y - reach); row <= last_row; row++) {
        for (int32_t col = tile_of(centre.x - reach); col <= last_col; col++) {
            if (!tile_is_solid(map, col, row)) {
                continue;
            }
            const Vec corner = vec((float)(col * TILE_SIZE), (float)(row * TILE_SIZE));
            const Vec point = vec(float_clamp(centre.x, corner.x, corner.x + TILE_SIZE),
                                  float_clamp(centre.y, corner.y, corner.y + TILE_SIZE));
            const float distance = vec_distance_squared(centre, point);
            if (distance < *nearest) {
                *nearest = distance;
                *contact = point;
                found = true;
            }
        }
    }
    return found;
}

// Finds the point of a wall nearest to `centre`, if a circle there overlaps one.
static bool nearest_overlap(const TileMap *map, Vec centre, float radius, Vec *contact) {
    if (box_plainly_clear(map, vec(centre.x - radius, centre.y - radius),
                          vec(centre.x + radius, centre.y + radius))) {
        return false;
    }
    // A wide circle looks near its centre first, since a wall there is nearer than any further out.
    for (int32_t reach = TILE_SIZE; (float)(2 * reach) < radius; reach *= 2) {
        float nearest = (float)((reach - 1) * (reach - 1));
        if (nearer_wall(map, centre, (float)reach, &nearest, contact)) {
            return true;
        }
    }
    float nearest = (radius - TOUCHING) * (radius - TOUCHING);
    return nearer_wall(map, centre, radius, &nearest, contact);
}

bool walls_fit(const TileMap *map, Vec centre, float radius) {
    Vec contact;
    return !nearest_overlap(map, centre, radius, &contact);
}

// The deepest overlap goes first, or the seams between tiles would catch a sliding hull.
static bool push_out(const TileMap *map, Vec *centre, float radius) {
    Vec pushed = *centre;
    for (int32_t round = 0; round <= PUSH_ROUNDS; round++) {
        Vec contact;
        if (!nearest_overlap(map, pushed, radius, &contact)) {
            *centre = pushed;
            return true;
        }
        pushed = vec_step(contact, vec_towards(contact, pushed), radius);
    }
    return false;
}

Vec walls_slide(const TileMap *map, Vec centre, float radius, Vec motion) {
    // Steps shorter than the radius never carry the centre into a wall.
    const int32_t steps = 1 + (int32_t)(vec_length(motion) / (radius * 0.5f));
    const Vec step = vec_scale(motion, 1 / (float)steps);
    for (int32_t i = 0; i < steps; i++) {
        Vec next = vec_add(centre, step);
        if (!push_out(map, &next, radius)) {
            break;
        }
        centre = next;
    }
    return centre;
}

// Finds the fitting place nearest to `centre` among the tiles `ring` steps from its own.
static bool settle_in_ring(const TileMap *map, Vec centre, float radius, int32_t ring, Vec *best) {
    bool found = false;
    for (int32_t down = -ring; down <= ring; down++) {
        const bool full_row = down == -ring || down == ring;
        for (int32_t across = -ring; across <= ring; across += full_row ? 1 : 2 * ring) {
            const int32_t col = tile_of(centre.x) + across;
            const int32_t row = tile_of(centre.y) + down;
            Vec place = tile_centre(col, row);
            if (!tile_is_solid(map, col, row) && push_out(map, &place, radius) &&
                (!found ||
                 vec_distance_squared(centre, place) < vec_distance_squared(centre, *best))) {
                *best = place;
                found = true;
            }
        }
    }
    return found;
}

Vec walls_settle(const TileMap *map, Vec centre, float radius) {
    const Vec size = field_size(map);
    const Vec inside = vec(float_clamp(centre.x, radius, size.x - radius),
                           float_clamp(centre.y, radius, size.y - radius));
    Vec place = inside;
    if (push_out(map, &place, radius)) {
        return place;
    }
    for (int32_t ring = 0; ring <= SETTLE_REACH_TILES; ring++) {
        if (settle_in_ring(map, inside, radius, ring, &place)) {
            return place;
        }
    }
    return centre;
}

// A hull that has slid along a wall may be this far into it by rounding.
static const float LINE_TOUCHING = 0.03f;

// `point` is measured from a tile's centre.
static bool square_within(Vec point, float radius) {
    const float half = TILE_SIZE * 0.5f;
    const Vec gap = {float_max(fabsf(point.x) - half, 0), float_max(fabsf(point.y) - half, 0)};
    return vec_dot(gap, gap) < radius * radius;
}

static bool line_nears_tile(int32_t col, int32_t row, Vec from, Vec to, float radius) {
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
        if (tile_is_solid(map, col, row) && line_nears_tile(col, row, from, to, radius)) {
            return false;
        }
    }
    return true;
}

bool walls_fit_line(const TileMap *map, Vec from, Vec to, float radius) {
    const float inner = radius - LINE_TOUCHING;
    const int32_t step = to.y < from.y ? -1 : 1;
    const int32_t end = tile_of(to.y + inner * (float)step) + step;
    for (int32_t row = tile_of(from.y - inner * (float)step); row != end; row += step) {
        if (!row_fits(map, row, from, to, inner)) {
            return false;
        }
    }
    return true;
}
