#include "view/floor/floor.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    SQUARE_WIDTH = 128, // These are in pixels.
    SQUARE_HEIGHT = 64,
};

typedef struct FloorSquare {
    Canvas *image; // It is NULL until it is first needed, and where there are no walls to draw.
    int32_t col, row;
    uint64_t look; // This is a hash of the Floor that it shows.
} FloorSquare;

void floor_cache_free(FloorCache *cache) {
    for (int32_t i = 0; i < cache->cols * cache->rows; i++) {
        canvas_destroy(cache->squares[i].image);
    }
    free(cache->squares);
    *cache = (FloorCache){0};
}

static bool is_blank(Canvas *image) {
    const uint32_t *pixels = canvas_pixels(image);
    for (int i = 0; i < SQUARE_WIDTH * SQUARE_HEIGHT; i++) {
        if (pixels[i] != 0) {
            return false;
        }
    }
    return true;
}

// The squares form a grid that wraps round, just larger than the viewport.
static const Canvas *square_at(FloorCache *cache, int32_t col, int32_t row, Floor floor,
                               uint64_t look) {
    const int32_t slot_col = (col % cache->cols + cache->cols) % cache->cols;
    const int32_t slot_row = (row % cache->rows + cache->rows) % cache->rows;
    FloorSquare *square = &cache->squares[slot_row * cache->cols + slot_col];
    if (square->col == col && square->row == row && square->look == look) {
        return square->image;
    }
    floor.canvas = square->image ? square->image : canvas_create(SQUARE_WIDTH, SQUARE_HEIGHT);
    canvas_set_scale(floor.canvas, 1);
    canvas_clear(floor.canvas, floor.part == FLOOR_WALLS ? (Color){0} : COLOR_BLACK);
    const Vec origin = {(float)-col * SQUARE_WIDTH, (float)-row * SQUARE_HEIGHT};
    floor.camera = (Camera){canvas_bounds(floor.canvas), origin, cache->density};
    floor_draw(&floor);
    *square = (FloorSquare){floor.canvas, col, row, look};
    if (is_blank(square->image)) {
        canvas_destroy(square->image);
        square->image = NULL;
    }
    return square->image;
}

void floor_draw_cached(FloorCache *cache, const Floor *floor) {
    const Camera *camera = &floor->camera;
    const uint64_t look =
        hash_bytes(hash_u64(floor->map->version, floor->part), floor->look, sizeof *floor->look);
    const float scale = canvas_scale(floor->canvas);
    const Rect viewport = camera->viewport;
    const Vec size = {SQUARE_WIDTH / scale, SQUARE_HEIGHT / scale};
    const int32_t cols = (int32_t)float_clamp(viewport.w / size.x, 0, CANVAS_MAX_PIXELS) + 2;
    const int32_t rows = (int32_t)float_clamp(viewport.h / size.y, 0, CANVAS_MAX_PIXELS) + 2;
    const float density = camera->zoom * scale;
    if (density != cache->density || cols != cache->cols || rows != cache->rows) {
        floor_cache_free(cache);
        *cache = (FloorCache){NULL, cols, rows, density};
        cache->squares = memory_zeroed((size_t)cols * (size_t)rows, sizeof *cache->squares);
    }
    const int32_t left = (int32_t)floorf((viewport.x - camera->origin.x) / size.x);
    const int32_t top = (int32_t)floorf((viewport.y - camera->origin.y) / size.y);
    for (int32_t row = top; row < top + rows; row++) {
        for (int32_t col = left; col < left + cols; col++) {
            const Rect area = {camera->origin.x + (float)col * size.x,
                               camera->origin.y + (float)row * size.y, size.x, size.y};
            const bool shows = area.x < viewport.x + viewport.w && area.y < viewport.y + viewport.h;
            const Canvas *image = shows ? square_at(cache, col, row, *floor, look) : NULL;
            if (image) {
                canvas_image(floor->canvas, image, area);
            }
        }
    }
}
