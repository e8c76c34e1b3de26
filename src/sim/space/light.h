// Light spreads from a box over the floor, a row of tiles at a time, and walls cast shadows. It may
// light too much but never too little: every line that walls_trace() finds clear lies in lit tiles.
#pragma once

#include "content/level.h"

// A set of tiles has a bit for each, and every row starts a new word.
typedef struct {
    int32_t cols, rows, row_words;
    uint64_t *words;
} TileBits;

static inline int32_t tile_word(const TileBits *bits, int32_t col, int32_t row) {
    return row * bits->row_words + (int32_t)((uint32_t)col / 64);
}

static inline uint64_t tile_bit(int32_t col) {
    return UINT64_C(1) << ((uint32_t)col % 64);
}

// Returns the bits of a row's word that lie from column `first` to `last`.
static inline uint64_t tile_bits_between(int32_t word, int32_t first, int32_t last) {
    return (UINT64_MAX << int_max(first - word * 64, 0)) &
           (UINT64_MAX >> int_max(word * 64 + 63 - last, 0));
}

// Returns the column or row of a coordinate, or the nearest that the field has.
static inline int32_t tile_within(float coordinate, int32_t tiles) {
    return (int32_t)float_clamp(coordinate * (1.0f / TILE_SIZE), 0, (float)(tiles - 1));
}

typedef struct {
    const TileBits *walls;
    Vec low, high;              // These are the corners of the box that shines.
    const float *reach_squared; // It goes no further from the box. `visit` may shorten this.
    // This is told of lit floor, from column `first` to `last`. It may be told of a tile twice.
    void (*visit)(void *context, int32_t row, int32_t first, int32_t last);
    void *context;
} LightSource;

void light_shine(const LightSource *source);

typedef struct {
    const int32_t *words;
    const uint64_t *bits;
    int32_t count; // This is NONE if there is no view yet.
} FloorView;

// A view is all the floor that can be seen from anywhere in a square. The cache makes one wherever
// searches keep finding nothing, and cuts the square into four if they still do. So it never costs
// much more than the searches that it spares.
// These are the words of a TileBits that hold some of a view.
typedef struct ViewCache ViewCache;

// `walls` must outlive the cache.
ViewCache *view_cache_create(const TileBits *walls);
void view_cache_free(ViewCache *cache);
// Call this after the walls have changed.
void view_cache_clear(ViewCache *cache);

// Returns a view that holds all that a point on the floor sees within a range.
FloorView view_cache_find(const ViewCache *cache, Vec from, float range_squared);
// Counts a search from there that its view did not spare, and that found nothing.
void view_cache_note_miss(ViewCache *cache, Vec from, float range_squared);
