// These are the game's units, and the limits on a level and a run.
#pragma once

#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    TILE_SIZE = 32,
    MAX_PLAYERS = 4,

    LIMIT_FILE_BYTES = 16 * 1024 * 1024,
    LIMIT_TILES_ACROSS = 1024,
    LIMIT_WAYPOINTS = 100000,
    LIMIT_ACTORS = 20000,
    MAX_ACTORS = LIMIT_ACTORS + 2 * MAX_PLAYERS, // Players come on top, so they can always respawn.
    LIMIT_LIVES = 1000000,
    LIMIT_SHOTS = 200000,
    LIMIT_PICKUPS = 1024, // This many can be written in one wave.
    MAX_PICKUPS = 200000, // This many fit on the floor: more than a level can write.
    LIMIT_HEALTH = 1000000,
    LIMIT_RUN_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    LIMIT_COORDINATE = 100000, // This is in px from the origin, either way.
    LIMIT_SPEED = 100000,      // This is in px/s.
    LIMIT_RADIUS = 256,
    LIMIT_HULL_SIZES = 16, // Each different radius of a bot or tank needs a mesh.
};

// It turns a rate a second into a rate a tick.
static inline float per_tick(float per_second) {
    return per_second / TICKS_PER_SECOND;
}

static inline float seconds_from_ticks(int32_t ticks) {
    return (float)ticks / TICKS_PER_SECOND;
}
