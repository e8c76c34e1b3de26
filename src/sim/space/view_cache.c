#include "sim/space/light.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    MAX_RANGES = 32,
    MAX_SQUARES = 1 << 15,
    MAX_VIEW_WORDS = 1 << 19,
    MISSES_A_VIEW = 4, // A view costs about as much as two searches.
    // A square's side is 1 << its order, in px.
    LARGEST_VIEW_ORDER = 8,
    SMALLEST_VIEW_ORDER = 2,
};

typedef struct {
    int32_t quarters; // This is the first of four, or 0 until it is cut.
    int32_t first_word, word_count;
    int16_t misses;
    bool own_view; // Until then it has the view of the square that it was cut from, if any.
} ViewSquare;

struct ViewCache {
    const TileBits *walls;
    uint64_t *lit; // It is clear between calls.
    int32_t root_order;
    int32_t range_count, square_count, word_count;
    float ranges[MAX_RANGES]; // Each is squared, and its root is the square of the same index.
    ViewSquare squares[MAX_SQUARES];
    int32_t words[MAX_VIEW_WORDS];
    uint64_t bits[MAX_VIEW_WORDS];
};

ViewCache *view_cache_create(const TileBits *walls) {
    ViewCache *cache = memory_resize(NULL, 1, sizeof *cache);
    cache->walls = walls;
    cache->lit = memory_zeroed((size_t)walls->rows * (size_t)walls->row_words, sizeof *cache->lit);
    cache->root_order = LARGEST_VIEW_ORDER;
    while (1 << cache->root_order < int_max(walls->cols, walls->rows) * TILE_SIZE) {
        cache->root_order++;
    }
    view_cache_clear(cache);
    return cache;
}

void view_cache_free(ViewCache *cache) {
    free(cache->lit);
    free(cache);
}

void view_cache_clear(ViewCache *cache) {
    cache->range_count = cache->word_count = 0;
    cache->square_count = MAX_RANGES;
}

static int32_t root_for(const ViewCache *cache, float range_squared) {
    int32_t root = 0;
    while (root < cache->range_count && cache->ranges[root] != range_squared) {
        root++;
    }
    return root;
}

typedef struct {
    int32_t index, order;
    int32_t x, y; // This is a pixel inside it.
} SquarePlace;

static SquarePlace smallest_square(const ViewCache *cache, int32_t root, Vec from) {
    SquarePlace place = {root, cache->root_order,
                         int_min((int32_t)from.x, cache->walls->cols * TILE_SIZE - 1),
                         int_min((int32_t)from.y, cache->walls->rows * TILE_SIZE - 1)};
    while (cache->squares[place.index].quarters) {
        place.order--;
        place.index = cache->squares[place.index].quarters + (place.x >> place.order & 1) +
                      2 * (place.y >> place.order & 1);
    }
    return place;
}

// From the very corner at which two walls meet, both sides can be seen, but a square is on one.
static bool is_between_corners(const TileBits *walls, Vec from) {
    const int32_t col = tile_within(from.x, walls->cols);
    const int32_t row = tile_within(from.y, walls->rows);
    return from.x == (float)(col * TILE_SIZE) && from.y == (float)(row * TILE_SIZE) && col > 0 &&
           row > 0 && (walls->words[tile_word(walls, col - 1, row)] & tile_bit(col - 1)) &&
           (walls->words[tile_word(walls, col, row - 1)] & tile_bit(col));
}

FloorView view_cache_find(const ViewCache *cache, Vec from, float range_squared) {
    const int32_t root = root_for(cache, range_squared);
    if (root == cache->range_count || is_between_corners(cache->walls, from)) {
        return (FloorView){.count = NONE};
    }
    const ViewSquare *square = &cache->squares[smallest_square(cache, root, from).index];
    return (FloorView){cache->words + square->first_word, cache->bits + square->first_word,
                       square->word_count};
}

static void add_to_view(void *context, int32_t row, int32_t first, int32_t last) {
    ViewCache *cache = context;
    for (int32_t across = first / 64; across <= last / 64; across++) {
        const int32_t word = tile_word(cache->walls, across * 64, row);
        if (cache->lit[word] == 0) {
            cache->words[cache->word_count++] = word;
        }
        cache->lit[word] |= tile_bits_between(across, first, last);
    }
}

static void make_view(ViewCache *cache, SquarePlace place, float range_squared) {
    ViewSquare *square = &cache->squares[place.index];
    const int32_t side = 1 << place.order;
    const Vec low = vec((float)(place.x & -side), (float)(place.y & -side));
    // The far edges belong to the next squares, and the light's own margin covers what is left out.
    const Vec high = vec_add(low, vec((float)side - 0.01f, (float)side - 0.01f));
    square->first_word = cache->word_count;
    light_shine(&(LightSource){cache->walls, low, high, &range_squared, add_to_view, cache});
    square->word_count = cache->word_count - square->first_word;
    square->own_view = true;
    for (int32_t i = square->first_word; i < cache->word_count; i++) {
        cache->bits[i] = cache->lit[cache->words[i]];
        cache->lit[cache->words[i]] = 0;
    }
}

static void cut_square(ViewCache *cache, ViewSquare *square) {
    square->quarters = cache->square_count;
    for (int32_t i = 0; i < 4; i++) {
        cache->squares[cache->square_count++] =
            (ViewSquare){.first_word = square->first_word, .word_count = square->word_count};
    }
}

void view_cache_note_miss(ViewCache *cache, Vec from, float range_squared) {
    if (cache->square_count + 4 > MAX_SQUARES ||
        cache->word_count + cache->walls->rows * cache->walls->row_words > MAX_VIEW_WORDS) {
        view_cache_clear(cache);
    }
    const int32_t root = root_for(cache, range_squared);
    if (root == MAX_RANGES) {
        return;
    }
    if (root == cache->range_count) {
        cache->ranges[cache->range_count++] = range_squared;
        cache->squares[root] = (ViewSquare){.word_count = NONE};
    }
    const SquarePlace place = smallest_square(cache, root, from);
    ViewSquare *square = &cache->squares[place.index];
    if (place.order > LARGEST_VIEW_ORDER) {
        cut_square(cache, square);
    } else if (++square->misses == MISSES_A_VIEW) {
        square->misses = 0;
        if (!square->own_view) {
            make_view(cache, place, range_squared);
        } else if (place.order > SMALLEST_VIEW_ORDER) {
            cut_square(cache, square);
        }
    }
}
