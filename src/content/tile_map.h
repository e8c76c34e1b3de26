// These are the field's walls.
#pragma once

#include "core/units.h"
#include "core/vec.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    WALL_NONE,
    WALL_FIXED,     // A map draws it as `#`.
    WALL_BREAKABLE, // A map draws it as `%`.
    WALL_DOOR,      // A door is closed here. A level's own map has none, but a run's does.
} WallType;

typedef struct {
    int32_t cols, rows;
    uint8_t *walls; // Each tile has a WallType, a row at a time.
    // This changes whenever a run's walls do. It is the same for the same walls, also after a seek,
    // and 0 for a level's own map.
    uint64_t version;
} TileMap;

// Everything beyond the field's edge counts as wall.
static inline bool tile_is_solid(const TileMap *map, int32_t col, int32_t row) {
    return col < 0 || row < 0 || col >= map->cols || row >= map->rows ||
           map->walls[(size_t)row * (size_t)map->cols + (size_t)col];
}

// This gives the column or row of a coordinate.
static inline int32_t tile_of(float coordinate) {
    const float tiles = coordinate * (1.0f / TILE_SIZE);
    const int32_t whole = (int32_t)tiles;
    return whole - (tiles < (float)whole);
}

static inline Vec tile_centre(int32_t col, int32_t row) {
    return vec(((float)col + 0.5f) * TILE_SIZE, ((float)row + 0.5f) * TILE_SIZE);
}

static inline Vec field_size(const TileMap *map) {
    return vec((float)(map->cols * TILE_SIZE), (float)(map->rows * TILE_SIZE));
}

// The edge itself is inside.
static inline bool field_contains(const TileMap *map, Vec point) {
    const Vec size = field_size(map);
    return point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
}
