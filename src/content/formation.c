// Replays depend on these shapes.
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

// In spacings, for a shape that heads right.
static Vec place_in_shape(Formation formation, int32_t count, int32_t member) {
    switch (formation) {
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
        const int32_t across = (int32_t)ceilf(sqrtf((float)count));
        const int32_t rank = member / across;
        return vec(-(float)rank, (float)(member % across) - (float)(across - 1) / 2);
    }
    case FORMATION_NONE:
        break;
    }
    return vec(0, 0);
}

Vec level_formation_offset(const Level *level, const Spawn *spawn, int32_t member) {
    if (spawn->formation == FORMATION_NONE) {
        return vec(0, 0);
    }
    const Vec place = place_in_shape(spawn->formation, spawn->count, member);
    return vec_rotate(vec_limit(vec_scale(place, spawn->spacing), LIMIT_COORDINATE),
                      level_formation_heading(level, &spawn->entrance));
}
