// A navigation mesh: where the centre of a round hull can be, as convex cells. The walls are grown
// by the octagon round the hull, and what is left is cut into trapezoids with level tops and
// bottoms. A mesh never changes once it is built.
#pragma once

#include "content/rules.h"
#include "content/tile_map.h"

typedef enum {
    NAV_TOP,
    NAV_BOTTOM
} NavSide;

// Each array is indexed by NavSide. Cells meet along their tops and bottoms only.
typedef struct {
    float y[2], left[2], right[2];
    int32_t first_neighbour[2]; // in NavMesh.band_cells, from left to right
    int16_t neighbour_count[2];
    int32_t island; // cells of one island can reach each other, and no others
} NavCell;

// A level strip of the field in which no cell begins or ends. It runs down to the next one's top.
typedef struct {
    float top;
    int32_t first; // its cells in NavMesh.band_cells, from left to right
} NavBand;

typedef struct {
    Vec low, high;
} NavBox;

typedef struct {
    float radius;
    NavCell *cells;
    NavBand *bands; // and one more, which ends the last
    int32_t *band_cells;
    NavBox *islands; // the bounds of each
    int32_t cell_count, band_count, island_count;
} NavMesh;

// A point on a mesh.
typedef struct {
    Vec at;
    int32_t cell; // NONE for no point
} NavPoint;

// `radius` is the hull's against walls.
NavMesh *nav_mesh_create(const TileMap *map, float radius);
void nav_mesh_free(NavMesh *mesh);

// The point of the mesh nearest to `point`, within `reach` and, unless it is NONE, on `island`.
NavPoint nav_mesh_nearest(const NavMesh *mesh, Vec point, float reach, int32_t island);
// Where a hull at `centre` joins the mesh: one that touches a wall is just off it.
NavPoint nav_mesh_enter(const NavMesh *mesh, Vec centre);

// NONE for no point.
static inline int32_t nav_mesh_island(const NavMesh *mesh, NavPoint point) {
    return point.cell == NONE ? NONE : mesh->cells[point.cell].island;
}

// How far a cell's edge moves to the right for each px down: -1, 0 or 1.
static inline int32_t nav_edge_slope(const float edge[2]) {
    return (edge[NAV_BOTTOM] > edge[NAV_TOP]) - (edge[NAV_BOTTOM] < edge[NAV_TOP]);
}
