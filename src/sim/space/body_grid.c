// Each body is in the one cell that holds the middle of its box. Cells are narrow and tall, and are
// stored row after row, so most searches read two short runs of memory, eight bodies at a time.
#include "sim/space/body_index.h"

#include "core/memory.h"

#include <string.h>

enum {
    BLOCK = 16,
    FEW_BODIES = 2 * BLOCK, // For up to these, cells cost more than they save.
    CROWD = 192,            // A search that reads more bodies than this is in a crowd.
    CROWD_BUDGET = 16,      // Such searches may read each body this often a tick.
    MAX_CELLS = 2 * MAX_ACTORS + 4 * LIMIT_TILES_ACROSS,
    ENTRIES = MAX_ACTORS + 2 * BLOCK,
    NOWHERE = UINT16_MAX,
};
_Static_assert(MAX_CELLS + 1 < NOWHERE, "cells and bodies are numbered in 16 bits");
static const float LOWEST_ROW = 64, COLUMNS_A_SQUARE = 4;
static const Sides LAST_PIXEL = {INT16_MAX - 1, INT16_MAX - 1, INT16_MAX - 1, INT16_MAX - 1};

typedef int16_t Shorts __attribute__((vector_size(16)));
typedef uint64_t ShortsAsWords __attribute__((vector_size(16)));

typedef struct {
    int16_t sides[4];
    uint16_t cell;
} PlacedBox;

struct BodyGrid {
    Sides cells_per_px, last_cell;
    int32_t cols, rows; // They are 0 while all bodies are loose.
    float row_height;
    float widest; // No box in a cell reaches further than this from its middle.
    int32_t crowd_budget;
    int64_t *tests;
    // A cell's bodies run from its start to the next one's. The loose bodies, which are too wide or
    // too fast for a cell, come last, and every search reads them.
    uint16_t starts[MAX_CELLS + 2];
    int16_t sides[4 * ENTRIES]; // All the left sides come first, and so on, in whole pixels.
    uint16_t index[ENTRIES];
    PlacedBox placed[MAX_ACTORS];
};

BodyGrid *body_grid_create(int64_t *tests) {
    BodyGrid *grid = memory_zeroed(1, sizeof *grid);
    grid->tests = tests;
    return grid;
}

// There are two cells for each body, so a vast, empty field costs nothing.
static void choose_cells(BodyGrid *grid, int32_t count, Vec field) {
    if (count <= FEW_BODIES) {
        grid->cols = grid->rows = 0;
        grid->row_height = 0;
        return;
    }
    const float height = sqrtf(field.x * field.y * COLUMNS_A_SQUARE / (float)(2 * count));
    grid->row_height = float_max(height, LOWEST_ROW);
    grid->cells_per_px = (Sides){COLUMNS_A_SQUARE, 1, COLUMNS_A_SQUARE, 1} / grid->row_height;
    const FourInts last = __builtin_convertvector(
        (Sides){field.x, field.y, field.x, field.y} * grid->cells_per_px, FourInts);
    grid->last_cell = __builtin_convertvector(last, Sides);
    grid->cols = last[0] + 1;
    grid->rows = last[1] + 1;
}

static inline FourInts cells_of(const BodyGrid *grid, Sides box) {
    return box_rounded(box * grid->cells_per_px, grid->last_cell);
}

static void place_boxes(BodyGrid *grid, const Body *bodies, int32_t count) {
    const int32_t loose = grid->cols * grid->rows;
    float widest = 0;
    for (int32_t i = 0; i < count; i++) {
        const Body *body = &bodies[i];
        if (!body->flags) {
            grid->placed[i].cell = NOWHERE;
            continue;
        }
        const Sides box = box_round_line(vec_sub(body->position, body->motion), body->position,
                                         float_max(body->radius, body->hitbox));
        const Sides middle = (box + (Sides){box[2], box[3], box[0], box[1]}) * 0.5f;
        const float reach = float_max(box[2] - middle[0], box[3] - middle[1]);
        int32_t cell = loose;
        if (reach <= grid->row_height) {
            const FourInts cells = cells_of(grid, middle);
            cell = cells[1] * grid->cols + cells[0];
            widest = float_max(widest, reach);
        }
        grid->starts[cell]++;
        const FourInts px = box_rounded(box, LAST_PIXEL);
        grid->placed[i] = (PlacedBox){
            {(int16_t)px[0], (int16_t)px[1], (int16_t)px[2], (int16_t)px[3]}, (uint16_t)cell};
    }
    grid->widest = widest;
}

void body_grid_build(BodyGrid *grid, const Body *bodies, int32_t count, Vec field) {
    choose_cells(grid, count, field);
    const int32_t starts = grid->cols * grid->rows + 2;
    memset(grid->starts, 0, (size_t)starts * sizeof *grid->starts);
    grid->crowd_budget = CROWD_BUDGET * count;
    place_boxes(grid, bodies, count);
    // Each count becomes its cell's end, and filling backwards turns that into its start.
    int32_t end = 0;
    for (int32_t cell = 0; cell < starts; cell++) {
        end += grid->starts[cell];
        grid->starts[cell] = (uint16_t)end;
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        const PlacedBox placed = grid->placed[i];
        if (placed.cell != NOWHERE) {
            const int32_t entry = --grid->starts[placed.cell];
            grid->sides[entry] = placed.sides[0];
            grid->sides[ENTRIES + entry] = placed.sides[1];
            grid->sides[2 * ENTRIES + entry] = placed.sides[2];
            grid->sides[3 * ENTRIES + entry] = placed.sides[3];
            grid->index[entry] = (uint16_t)i;
        }
    }
    // A block can run past the last body, and must find nothing there.
    for (int32_t i = 0; i < 2 * BLOCK; i++) {
        grid->sides[end + i] = INT16_MAX;
    }
}

float body_grid_stride(const BodyGrid *grid) {
    return grid->rows > 0 ? 2 * grid->row_height : FLT_MAX;
}

// Each side of the box that a search looks in is repeated eight times.
typedef struct {
    Shorts left, top, right, bottom;
} GridProbe;

static inline GridProbe probe_for(Sides box) {
    const FourInts px = box_rounded(box, LAST_PIXEL);
    const Shorts none = {0};
    return (GridProbe){none + (int16_t)px[0], none + (int16_t)px[1], none + (int16_t)px[2],
                       none + (int16_t)px[3]};
}

static inline Shorts load_eight(const int16_t *values) {
    Shorts eight;
    memcpy(&eight, values, sizeof eight);
    return eight;
}

// Returns those of eight bits whose boxes touch the probe.
static inline Shorts eight_touch(const GridProbe *probe, const int16_t *sides, Shorts bits) {
    return bits &
           ~((load_eight(sides) > probe->right) | (load_eight(sides + ENTRIES) > probe->bottom) |
             (probe->left > load_eight(sides + 2 * ENTRIES)) |
             (probe->top > load_eight(sides + 3 * ENTRIES)));
}

// Returns a bit for each of a block of boxes that touches the probe.
static inline uint32_t block_touches(const BodyGrid *grid, const GridProbe *probe, uint32_t first) {
    const Shorts low = {1, 2, 4, 8, 16, 32, 64, 128};
    const Shorts high = {256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN};
    const int16_t *sides = grid->sides + first;
    const ShortsAsWords lanes =
        (ShortsAsWords)(eight_touch(probe, sides, low) | eight_touch(probe, sides + 8, high));
    // No two lanes share a bit, so this product gathers their sum in its top 16 bits.
    return (uint32_t)((lanes[0] | lanes[1]) * UINT64_C(0x0001000100010001) >> 48);
}

// Adds to `near` the bodies of a run that touch the probe, and returns the list's new end.
static inline int32_t *list_touching(const BodyGrid *grid, const GridProbe *probe, int32_t first,
                                     int32_t end, int32_t *near) {
    for (; first < end; first += BLOCK) {
        uint32_t bits =
            block_touches(grid, probe, (uint32_t)first) & ((1U << int_min(end - first, BLOCK)) - 1);
        for (; bits; bits &= bits - 1) {
            *near++ = grid->index[first + __builtin_ctz(bits)];
        }
    }
    return near;
}

int32_t body_grid_near(BodyGrid *grid, Sides box, int32_t near[MAX_ACTORS]) {
    const FourInts cells =
        grid->rows > 0 ? cells_of(grid, box_grown(box, grid->widest)) : (FourInts){0, 0, 0, -1};
    const uint16_t *loose = &grid->starts[grid->rows * grid->cols];
    const uint16_t *left = &grid->starts[cells[0]];
    const uint16_t *right = &grid->starts[cells[2] + 1];
    int32_t read = loose[1] - loose[0];
    for (int32_t row = cells[1]; row <= cells[3]; row++) {
        read += right[row * grid->cols] - left[row * grid->cols];
    }
    *grid->tests += 4 + cells[3] - cells[1];
    if (read > CROWD) {
        if (grid->crowd_budget < read) {
            return NONE;
        }
        grid->crowd_budget -= read;
    }
    const GridProbe probe = probe_for(box);
    int32_t *end = list_touching(grid, &probe, loose[0], loose[1], near);
    for (int32_t row = cells[1]; row <= cells[3]; row++) {
        end = list_touching(grid, &probe, left[row * grid->cols], right[row * grid->cols], end);
    }
    *grid->tests += read / 8 + 2 * (end - near); // The caller tries each one that is listed.
    return (int32_t)(end - near);
}

// A box touches the bodies that these bits stand for, in two blocks.
typedef struct {
    uint32_t bits;
    uint16_t blocks[2];
} GridHits;

// Returns whether two blocks hold all that a box touches, and sets which they are. Without cells,
// those are the first two.
static inline bool test_two_blocks(const BodyGrid *grid, Sides box, bool cells_only,
                                   GridHits *hits) {
    const GridProbe probe = probe_for(box);
    uint32_t upper = 0;
    uint32_t lower = BLOCK;
    bool enough = true;
    if (cells_only || grid->rows > 0) {
        const FourInts cells = cells_of(grid, box_grown(box, grid->widest));
        const uint16_t *top = &grid->starts[(uint32_t)(cells[1] * grid->cols)];
        const uint16_t *bottom = &grid->starts[(uint32_t)(cells[3] * grid->cols)];
        upper = top[(uint32_t)cells[0]];
        lower = bottom[(uint32_t)cells[0]];
        const uint32_t end = (uint32_t)cells[2] + 1;
        enough = (cells[3] - cells[1] <= 1) & (top[end] - upper <= BLOCK) &
                 (bottom[end] - lower <= BLOCK);
        const uint16_t *loose = &grid->starts[grid->rows * grid->cols];
        if (!cells_only) {
            enough &= loose[1] - loose[0] <= BLOCK && !block_touches(grid, &probe, loose[0]);
        }
    }
    const uint32_t first = block_touches(grid, &probe, upper);
    const uint32_t second = block_touches(grid, &probe, lower) & -(uint32_t)(upper != lower);
    hits->bits = (first | second << BLOCK) & -(uint32_t)enough;
    hits->blocks[0] = (uint16_t)upper;
    hits->blocks[1] = (uint16_t)lower;
    return enough;
}

// Whether a box touches anything is a coin toss to the processor, so nothing here branches on that.
int32_t body_grid_pair_up(BodyGrid *grid, const Sides *boxes, int32_t count, bool *listed,
                          GridPair pairs[GRID_BATCH_PAIRS]) {
    GridHits all_hits[SWEEP_BATCH];
    uint16_t open[SWEEP_BATCH]; // These boxes still have pairs to give.
    int32_t left = 0;
    const uint16_t *loose = &grid->starts[grid->rows * grid->cols];
    const bool cells_only = grid->rows > 0 && loose[0] == loose[1];
    for (int32_t i = 0; i < count; i++) {
        listed[i] = test_two_blocks(grid, boxes[i], cells_only, &all_hits[i]);
        open[left] = (uint16_t)i;
        left += all_hits[i].bits != 0;
    }
    int32_t pair_count = 0;
    while (left > 0) {
        const int32_t round = left;
        left = 0;
        for (int32_t i = 0; i < round; i++) {
            const uint16_t box = open[i];
            GridHits *hits = &all_hits[box];
            const uint32_t lane = (uint32_t)__builtin_ctz(hits->bits);
            pairs[pair_count++] =
                (GridPair){box, grid->index[hits->blocks[lane / BLOCK] + lane % BLOCK]};
            hits->bits &= hits->bits - 1;
            open[left] = box;
            left += hits->bits != 0;
        }
    }
    *grid->tests += 4 * count + 2 * pair_count;
    return pair_count;
}
