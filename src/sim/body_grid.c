#include "sim/body_grid.h"

#include "core/memory.h"
#include "core/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CELLS_A_BODY = 16,
    CELLS_A_BODY = 2, // for sizing the cells
    MAX_CELLS = CELLS_A_BODY * MAX_ACTORS + 4 * LIMIT_TILES_ACROSS,
};
static const float SMALLEST_CELL = 48;
// Covers rounding in the tests that the grid stands in front of.
static const float SLACK = 1;

void body_grid_create(BodyGrid *grid) {
    *grid = (BodyGrid){
        .cols = 1,
        .rows = 1,
        .starts = memory_zeroed(MAX_CELLS + 1, sizeof *grid->starts),
        .entries = memory_zeroed((size_t)MAX_ACTORS * MAX_CELLS_A_BODY, sizeof *grid->entries),
        .loose = memory_zeroed(MAX_ACTORS, sizeof *grid->loose),
        .boxes = memory_zeroed(MAX_ACTORS, sizeof *grid->boxes),
    };
}

void body_grid_free(BodyGrid *grid) {
    free(grid->starts);
    free(grid->entries);
    free(grid->loose);
    free(grid->boxes);
}

// Cells in proportion to bodies, so that a vast, empty field costs nothing.
static void choose_cells(BodyGrid *grid, int32_t count, Vec field, bool single) {
    const float even_share = sqrtf(field.x * field.y / (float)(CELLS_A_BODY * int_max(count, 1)));
    grid->cell_size = single ? 2 * (field.x + field.y) : float_max(even_share, SMALLEST_CELL);
    grid->cells_per_px = 1 / grid->cell_size;
    grid->cols = 1 + (int32_t)(field.x * grid->cells_per_px);
    grid->rows = 1 + (int32_t)(field.y * grid->cells_per_px);
}

static CellBox place_body(BodyGrid *grid, const Body *body, int32_t index, bool all_loose) {
    const CellBox nowhere = {0, 0, -1, -1};
    if (!body->flags) {
        return nowhere;
    }
    const CellBox box = body_grid_box(grid, vec_sub(body->position, body->motion), body->position,
                                      float_max(body->radius, body->hitbox) + SLACK);
    if (all_loose || (box.right - box.left + 1) * (box.bottom - box.top + 1) > MAX_CELLS_A_BODY) {
        grid->loose[grid->loose_count++] = index;
        return nowhere;
    }
    return box;
}

void body_grid_build(BodyGrid *grid, const Body *bodies, int32_t count, Vec field, bool all_loose) {
    choose_cells(grid, count, field, all_loose);
    const int32_t cells = grid->cols * grid->rows;
    memset(grid->starts, 0, (size_t)(cells + 1) * sizeof *grid->starts);
    grid->loose_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const CellBox box = grid->boxes[i] = place_body(grid, &bodies[i], i, all_loose);
        for (int32_t row = box.top; row <= box.bottom; row++) {
            for (int32_t col = box.left; col <= box.right; col++) {
                grid->starts[row * grid->cols + col]++;
            }
        }
    }
    // Each count becomes its cell's end, and filling backwards turns that into its start.
    for (int32_t cell = 1; cell <= cells; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    for (int32_t i = count - 1; i >= 0; i--) {
        const CellBox box = grid->boxes[i];
        for (int32_t row = box.top; row <= box.bottom; row++) {
            for (int32_t col = box.left; col <= box.right; col++) {
                grid->entries[--grid->starts[row * grid->cols + col]] = i;
            }
        }
    }
}
