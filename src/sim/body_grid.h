// A uniform grid over the field that lists, for each cell, the bodies that touched it during the
// tick. It only narrows a search: no result depends on it.
#pragma once

#include "sim/body.h"

// Cells, both ends included.
typedef struct {
    int32_t left, top, right, bottom;
} CellBox;

typedef struct {
    float cell_size, cells_per_px;
    int32_t cols, rows;
    int32_t *starts;  // for each cell and one more: where its bodies begin in `entries`
    int32_t *entries; // oldest first within a cell, so a row of cells is one run
    int32_t *loose;   // bodies in no cell, which every search must try
    int32_t loose_count;
    CellBox *boxes; // for each body
} BodyGrid;

void body_grid_create(BodyGrid *grid);
void body_grid_free(BodyGrid *grid);
// With `all_loose` there are no cells, and so every search tries every body.
void body_grid_build(BodyGrid *grid, const Body *bodies, int32_t count, Vec field, bool all_loose);

static inline int32_t body_grid_cell(const BodyGrid *grid, float coordinate, int32_t cells) {
    return (int32_t)float_clamp(coordinate * grid->cells_per_px, 0, (float)(cells - 1));
}

// The cells within `margin` of the box that has corners `a` and `b`.
static inline CellBox body_grid_box(const BodyGrid *grid, Vec a, Vec b, float margin) {
    return (CellBox){body_grid_cell(grid, float_min(a.x, b.x) - margin, grid->cols),
                     body_grid_cell(grid, float_min(a.y, b.y) - margin, grid->rows),
                     body_grid_cell(grid, float_max(a.x, b.x) + margin, grid->cols),
                     body_grid_cell(grid, float_max(a.y, b.y) + margin, grid->rows)};
}

// The bodies of one row of cells. One that spans several cells is there once for each.
static inline const int32_t *body_grid_row(const BodyGrid *grid, int32_t row, int32_t left,
                                           int32_t right, int32_t *count) {
    const int32_t first = grid->starts[row * grid->cols + left];
    *count = grid->starts[row * grid->cols + right + 1] - first;
    return grid->entries + first;
}
