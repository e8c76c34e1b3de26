// The floor and its walls never move. Their cost follows what is in view, not the size of the map.
#pragma once

#include "core/hash.h"
#include "platform/draw/canvas.h"
#include "view/camera.h"
#include "view/floor/theme.h"

// Where scenery lies between the floor and the walls, they are drawn one after the other.
typedef enum {
    FLOOR_WHOLE,
    FLOOR_GROUND,
    FLOOR_WALLS, // This includes their shadows, lamps and fittings.
} FloorPart;

typedef struct {
    Canvas *canvas;
    Camera camera;
    const TileMap *map;
    const ThemeLook *look;
    FloorPart part;
} Floor;

// The ground covers the camera's viewport. Clip the canvas to it first.
void floor_draw(const Floor *floor);

// This is the floor as last drawn, in squares, so that in software a frame only copies it and
// scrolling draws only what comes into view. Zeroed, it is empty.
typedef struct {
    struct FloorSquare *squares;
    int32_t cols, rows;
    float density; // Each of the field's pixels is so many of the canvas's.
} FloorCache;

// Draws the same picture as floor_draw, for a snapped camera. Maps with the same version must be
// the same.
void floor_draw_cached(FloorCache *cache, const Floor *floor);
void floor_cache_free(FloorCache *cache);

// The rest is shared by the floor's own files and the scenery.

enum {
    TEXTURE_SIZE = 256
};

// The tiles run from `left`, `top` up to `right`, `bottom`.
typedef struct {
    int32_t left, top, right, bottom;
} TileRange;

// Returns the map's tiles in view, and `margin` more on every side.
TileRange tiles_in_view(const Camera *camera, const TileMap *map, int32_t margin);

static inline Rect tiles_rect(TileRange tiles) {
    return (Rect){(float)(tiles.left * TILE_SIZE), (float)(tiles.top * TILE_SIZE),
                  (float)((tiles.right - tiles.left) * TILE_SIZE),
                  (float)((tiles.bottom - tiles.top) * TILE_SIZE)};
}

// Returns how many pixels wide a tile is drawn.
static inline float tile_pixels(const Canvas *canvas, const Camera *camera) {
    return TILE_SIZE * camera->zoom * canvas_scale(canvas);
}

// The noise runs from 0 to 255, and is always the same for a place.
static inline uint32_t tile_noise(int32_t col, int32_t row, uint64_t use) {
    return (uint32_t)(hash_u64(hash_ints(HASH_START, col, row), use) >> 56);
}

// Returns the same noise, from 0 to 1.
static inline float tile_random(int32_t col, int32_t row, uint64_t use) {
    return (float)tile_noise(col, row, use) / 255;
}

void walls_draw(const Floor *floor);
// Draws ripples of water, slag or coolant round the field.
void markings_draw_outside(const Floor *floor);
// Repeats a sprite that joins up with itself over `area`, a part of the field. The pattern is fixed
// to the field, moved by `shift`, so it runs on from one area to the next.
void markings_draw_texture(Canvas *canvas, const Camera *camera, Sprite *sprite, Rect area,
                           Vec shift, Color tint);
void markings_draw_emblem(const Floor *floor, Vec at);
// Draws the sector's own feature on one plate of the floor.
void markings_draw_plate(const Floor *floor, Rect plate);
// Draws cargo and machines on walls that are at least two tiles thick.
void markings_draw_fittings(const Floor *floor);
