// This builds a mesh by sweeping down the field. The sweep stops at every height where a grown
// wall's outline can bend or cross another's, so between stops each gap is a trapezoid.
#include "core/memory.h"
#include "sim/nav.h"

#include <stdlib.h>
#include <string.h>

// Every coordinate is a multiple of this, so that floats hold them and their sums exactly.
#define GRAIN 0.125f
#define TAN_22_5 0.41421357f

enum {
    MAX_STOPS = 13 // One row of tiles has this many at most, with its end.
};

// This is the side of a gap, halfway between two stops.
typedef struct {
    float x, slope;
} GapEdge;

typedef struct {
    int32_t above, below; // The nearest walls are in these rows. Both are this row if it is a wall.
    bool blocks;
    // These edges are of all grown walls from here rightwards, and of this column's.
    GapEdge left, right;
} MeshColumn;

typedef struct {
    const TileMap *map;
    NavMesh *mesh;
    float reach; // The octagon's sides are this far from its centre.
    float flat;  // This is half the length of one side.
    MeshColumn *columns;
    int32_t listed; // This many cells are in band_cells.
    size_t cell_capacity, band_capacity, list_capacity;
} MeshBuilder;

static float grain_above(float length) {
    return (floorf(length / GRAIN) + 1) * GRAIN;
}

static int32_t stops_add(float *stops, int32_t count, float height) {
    const float stop = height - floorf(height / TILE_SIZE) * TILE_SIZE;
    int32_t place = 0;
    while (place < count && stops[place] < stop) {
        place++;
    }
    if (place < count && stops[place] == stop) {
        return count;
    }
    memmove(stops + place + 1, stops + place, (size_t)(count - place) * sizeof *stops);
    stops[place] = stop;
    return count + 1;
}

// Returns the number of strips between the stops.
static int32_t stops_list(const MeshBuilder *builder, float stops[MAX_STOPS]) {
    const float half = TILE_SIZE * 0.5f;
    const float slant = builder->reach + builder->flat;
    const float heights[] = {0,     builder->flat, builder->reach,        half,
                             slant, slant + half,  slant + builder->reach};
    // Outlines cross at the other heights only if they can span a tile between them.
    const size_t needed = builder->reach < half ? 3 : COUNT_OF(heights);
    int32_t count = 0;
    for (size_t i = 0; i < needed; i++) {
        count = stops_add(stops, count, heights[i]);
        count = stops_add(stops, count, -heights[i]);
    }
    stops[count] = TILE_SIZE;
    return count;
}

static void columns_enter_row(MeshBuilder *builder, int32_t row) {
    for (int32_t col = 0; col < builder->map->cols; col++) {
        MeshColumn *column = &builder->columns[col];
        if (column->below < row) {
            column->below = row;
            while (!tile_is_solid(builder->map, col, column->below)) {
                column->below++;
            }
        }
        if (column->below == row) {
            column->above = row;
        }
    }
}

static void columns_grow_walls(MeshBuilder *builder, float y) {
    GapEdge leftmost = {field_size(builder->map).x - builder->reach, 0};
    for (int32_t col = builder->map->cols - 1; col >= 0; col--) {
        MeshColumn *column = &builder->columns[col];
        const float up = y - (float)((column->above + 1) * TILE_SIZE);
        const float down = (float)(column->below * TILE_SIZE) - y;
        const float distance = float_min(up, down);
        column->blocks = distance < builder->reach;
        if (column->blocks) {
            const float growth = builder->reach - float_max(distance - builder->flat, 0);
            const float widening = up < down ? -1.0f : 1.0f;
            const float slope = distance > builder->flat ? widening : 0;
            const float x = (float)(col * TILE_SIZE);
            column->right = (GapEdge){x + TILE_SIZE + growth, slope};
            if (x - growth < leftmost.x) {
                leftmost = (GapEdge){x - growth, -slope};
            }
        }
        column->left = leftmost;
    }
}

static bool cell_continues(const NavCell *upper, const NavCell *lower) {
    return upper->left[NAV_BOTTOM] == lower->left[NAV_TOP] &&
           upper->right[NAV_BOTTOM] == lower->right[NAV_TOP] &&
           nav_edge_slope(upper->left) == nav_edge_slope(lower->left) &&
           nav_edge_slope(upper->right) == nav_edge_slope(lower->right);
}

// Until islands_number(), a cell's `island` is an earlier cell of its island, or itself.
static int32_t island_first_cell(NavCell *cells, int32_t cell) {
    while (cells[cell].island != cell) {
        cells[cell].island = cells[cells[cell].island].island;
        cell = cells[cell].island;
    }
    return cell;
}

static void cell_add_neighbour(NavCell *cell, NavSide side, int32_t entry) {
    if (cell->neighbour_count[side] == 0) {
        cell->first_neighbour[side] = entry;
    }
    cell->neighbour_count[side] = (int16_t)(entry - cell->first_neighbour[side] + 1);
}

static void cells_link(NavMesh *mesh, int32_t upper_entry, int32_t lower_entry) {
    const int32_t upper = mesh->band_cells[upper_entry];
    const int32_t lower = mesh->band_cells[lower_entry];
    cell_add_neighbour(&mesh->cells[upper], NAV_BOTTOM, lower_entry);
    cell_add_neighbour(&mesh->cells[lower], NAV_TOP, upper_entry);
    const int32_t one = island_first_cell(mesh->cells, upper);
    const int32_t other = island_first_cell(mesh->cells, lower);
    mesh->cells[int_max(one, other)].island = int_min(one, other);
}

// Lists a gap in the band that starts at `band_first`, as more of the cell above it or as a new
// cell. `*above` runs through the band before.
static void band_add_gap(MeshBuilder *builder, NavCell gap, int32_t band_first, int32_t *above) {
    NavMesh *mesh = builder->mesh;
    while (*above < band_first &&
           mesh->cells[mesh->band_cells[*above]].right[NAV_BOTTOM] <= gap.left[NAV_TOP]) {
        ++*above;
    }
    if (*above < band_first && cell_continues(&mesh->cells[mesh->band_cells[*above]], &gap)) {
        const int32_t index = mesh->band_cells[(*above)++];
        mesh->cells[index].y[NAV_BOTTOM] = gap.y[NAV_BOTTOM];
        mesh->cells[index].left[NAV_BOTTOM] = gap.left[NAV_BOTTOM];
        mesh->cells[index].right[NAV_BOTTOM] = gap.right[NAV_BOTTOM];
        ARRAY_PUSH(mesh->band_cells, builder->listed, builder->list_capacity, index);
        return;
    }
    gap.island = mesh->cell_count;
    ARRAY_PUSH(mesh->band_cells, builder->listed, builder->list_capacity, mesh->cell_count);
    ARRAY_PUSH(mesh->cells, mesh->cell_count, builder->cell_capacity, gap);
    for (int32_t entry = *above; entry < band_first; entry++) {
        const NavCell *upper = &mesh->cells[mesh->band_cells[entry]];
        if (upper->left[NAV_BOTTOM] >= gap.right[NAV_TOP]) {
            break;
        }
        if (float_max(upper->left[NAV_BOTTOM], gap.left[NAV_TOP]) <
            float_min(upper->right[NAV_BOTTOM], gap.right[NAV_TOP])) {
            cells_link(mesh, entry, builder->listed - 1);
        }
    }
}

static NavCell gap_between(GapEdge left, GapEdge right, float top, float bottom) {
    const float half = (bottom - top) / 2;
    return (NavCell){.y = {top, bottom},
                     .left = {left.x - left.slope * half, left.x + left.slope * half},
                     .right = {right.x - right.slope * half, right.x + right.slope * half}};
}

static void band_add(MeshBuilder *builder, float top, float bottom) {
    NavMesh *mesh = builder->mesh;
    const NavBand band = {top, builder->listed};
    const int32_t first_above = mesh->band_count > 0 ? mesh->bands[mesh->band_count - 1].first : 0;
    const int32_t cells_before = mesh->cell_count;
    int32_t above = first_above;
    GapEdge left = {builder->reach, 0};
    bool in_gap = false;
    columns_grow_walls(builder, (top + bottom) / 2);
    for (int32_t col = 0; col < builder->map->cols; col++) {
        const MeshColumn *column = &builder->columns[col];
        if (column->blocks) {
            left = column->right.x > left.x ? column->right : left;
        } else if (!in_gap && left.x < column->left.x) {
            band_add_gap(builder, gap_between(left, column->left, top, bottom), band.first, &above);
        }
        in_gap = !column->blocks;
    }
    const bool as_above = mesh->band_count > 0 && mesh->cell_count == cells_before &&
                          builder->listed - band.first == band.first - first_above;
    if (as_above) {
        builder->listed = band.first;
    } else {
        ARRAY_PUSH(mesh->bands, mesh->band_count, builder->band_capacity, band);
    }
}

static void islands_number(NavMesh *mesh) {
    size_t capacity = 0;
    for (int32_t i = 0; i < mesh->cell_count; i++) {
        NavCell *cell = &mesh->cells[i];
        const NavBox bounds = {{float_min(cell->left[0], cell->left[1]), cell->y[NAV_TOP]},
                               {float_max(cell->right[0], cell->right[1]), cell->y[NAV_BOTTOM]}};
        if (cell->island == i) {
            cell->island = mesh->island_count;
            ARRAY_PUSH(mesh->islands, mesh->island_count, capacity, bounds);
            continue;
        }
        cell->island = mesh->cells[cell->island].island;
        NavBox *box = &mesh->islands[cell->island];
        box->low.x = float_min(box->low.x, bounds.low.x);
        box->high.x = float_max(box->high.x, bounds.high.x);
        box->high.y = float_max(box->high.y, bounds.high.y);
    }
}

NavMesh *nav_mesh_create(const TileMap *map, float radius) {
    NavMesh *mesh = memory_zeroed(1, sizeof *mesh);
    mesh->radius = radius;
    mesh->map_version = map->version;
    MeshBuilder builder = {.map = map, .mesh = mesh, .reach = grain_above(radius)};
    builder.flat = grain_above(builder.reach * TAN_22_5);
    builder.columns = memory_zeroed((size_t)map->cols, sizeof(MeshColumn));
    for (int32_t col = 0; col < map->cols; col++) {
        builder.columns[col] = (MeshColumn){.above = -1, .below = -1};
    }
    float stops[MAX_STOPS];
    const int32_t strips = stops_list(&builder, stops);
    for (int32_t row = 0; row < map->rows; row++) {
        const float top = (float)(row * TILE_SIZE);
        columns_enter_row(&builder, row);
        for (int32_t i = 0; i < strips; i++) {
            band_add(&builder, top + stops[i], top + stops[i + 1]);
        }
    }
    free(builder.columns);
    mesh->bands = memory_resize(mesh->bands, (size_t)mesh->band_count + 1, sizeof(NavBand));
    mesh->bands[mesh->band_count] = (NavBand){field_size(map).y, builder.listed};
    mesh->cells = memory_resize(mesh->cells, (size_t)mesh->cell_count + 1, sizeof(NavCell));
    islands_number(mesh);
    return mesh;
}

void nav_mesh_free(NavMesh *mesh) {
    if (mesh) {
        free(mesh->cells);
        free(mesh->bands);
        free(mesh->band_cells);
        free(mesh->islands);
        free(mesh);
    }
}
