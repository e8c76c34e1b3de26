// These are the shapes of formations and curves. Replays depend on the points that are made here.
#include "content/level.h"
#include "core/trig.h"

Vec level_formation_heading(const Level *level, const Entrance *entrance) {
    if (entrance->path != NONE) {
        const WavePath *path = &level->paths[entrance->path];
        for (int32_t i = 0; i < int_min(path->count, 2); i++) {
            const Vec point = level->waypoints[path->first + i].at;
            if (vec_distance(entrance->at, point) >= 1) {
                return vec_towards(entrance->at, point);
            }
        }
    }
    return vec_from_angle(entrance->facing);
}

// The result is in spacings, for a shape that heads right.
static Vec place_in_shape(const Spawn *spawn, int32_t member) {
    const int32_t count = spawn->count;
    switch (spawn->formation) {
    case FORMATION_LINE:
        return vec(0, (float)member - (float)(count - 1) / 2);
    case FORMATION_VEE: {
        const int32_t rank = (member + 1) / 2;
        return vec_scale(vec(-0.8f, member % 2 ? -0.8f : 0.8f), (float)rank);
    }
    case FORMATION_RING: {
        const float radius = count > 1 ? 0.5f / trig_sin(180 / (float)count) : 0;
        return vec_scale(vec_from_angle(360 * (float)member / (float)count), radius);
    }
    case FORMATION_GRID: {
        const int32_t across =
            spawn->columns ? int_min(spawn->columns, count) : (int32_t)ceilf(sqrtf((float)count));
        const int32_t rank = member / across;
        return vec(-(float)rank, (float)(member % across) - (float)(across - 1) / 2);
    }
    case FORMATION_NONE:
        break;
    }
    return vec(0, 0);
}

static Vec offset_in_shape(const Spawn *spawn, int32_t member, Vec heading) {
    Vec place = place_in_shape(spawn, member);
    place.y = spawn->flipped ? -place.y : place.y;
    return vec_rotate(vec_limit(vec_scale(place, spawn->spacing), LIMIT_COORDINATE), heading);
}

// This spreads members evenly over a disc, and far from the one before.
static Vec offset_in_flock(const Spawn *spawn, int32_t member) {
    const float place = (float)(member % 1000);
    const float share = place * 0.7549f + 0.1f;
    const Vec offset = vec_scale(vec_from_angle(angle_wrap(place * 137.5f)),
                                 spawn->scatter * sqrtf(share - floorf(share)));
    return vec(offset.x, spawn->flipped ? -offset.y : offset.y);
}

Vec level_formation_offset(const Level *level, const Spawn *spawn, int32_t member) {
    const bool in_shape = spawn->formation != FORMATION_NONE;
    if (spawn->entrance.end == END_FORM || (!in_shape && spawn->scatter == 0)) {
        return vec(0, 0);
    }
    const Vec heading = level_formation_heading(level, &spawn->entrance);
    const Vec offset = offset_in_shape(spawn, member, heading);
    return spawn->scatter > 0 ? vec_add(offset, vec_rotate(offset_in_flock(spawn, member), heading))
                              : offset;
}

Vec level_formation_slot(const Level *level, const Spawn *spawn, int32_t member) {
    const Entrance *entrance = &spawn->entrance;
    const WavePath *path = entrance->path == NONE ? NULL : &level->paths[entrance->path];
    const Vec front = path ? level->waypoints[path->first + path->count - 1].at : entrance->at;
    return vec_add(front, offset_in_shape(spawn, member, vec_from_angle(entrance->facing)));
}

// This finds the written point after `at` in a direction, or `at` itself at an end.
static int32_t written_neighbour(const Waypoint *points, int32_t count, int32_t at, int32_t step) {
    int32_t next = at + step;
    while (next >= 0 && next < count && points[next].number == NONE) {
        next += step;
    }
    return next >= 0 && next < count ? next : at;
}

// It runs halfway between the legs that meet there. A closed curve is smooth at its start.
static Vec tangent_at(const Waypoint *points, int32_t count, int32_t at) {
    const int32_t last = count - 1;
    const bool closed = vec_distance_squared(points[0].at, points[last].at) == 0;
    const int32_t before = written_neighbour(points, count, closed && at == 0 ? last : at, -1);
    const int32_t after = written_neighbour(points, count, closed && at == last ? 0 : at, 1);
    return vec_normalize(vec_add(vec_towards(points[before].at, points[at].at),
                                 vec_towards(points[at].at, points[after].at)));
}

// A leg is a cubic Bézier whose handles are a third of the leg long, so that it never loops.
void curve_fit_leg(Waypoint *points, int32_t count, int32_t from) {
    const int32_t to = written_neighbour(points, count, from, 1);
    const Vec start = points[from].at;
    const Vec end = points[to].at;
    const float length = vec_distance(start, end);
    const Vec leaving = vec_step(start, tangent_at(points, count, from), length / 3);
    const Vec arriving = vec_step(end, tangent_at(points, count, to), -length / 3);
    for (int32_t i = from + 1; i < to; i++) {
        const float along = (float)(i - from) / (float)(to - from);
        const Vec middle = vec_lerp(leaving, arriving, along);
        const Vec early = vec_lerp(vec_lerp(start, leaving, along), middle, along);
        const Vec late = vec_lerp(middle, vec_lerp(arriving, end, along), along);
        points[i].at = vec_lerp(early, late, along);
    }
}
