// This finds routes among the walls of a run, for the rules, the autopilot and the debug view.
#pragma once

#include "sim/query.h"

// A navigation mesh says where the centre of a round hull can be, as convex cells. The walls are
// grown by the octagon round the hull, and what is left is cut into trapezoids with level tops and
// bottoms. A change of the walls needs a new mesh.
typedef enum {
    NAV_TOP,
    NAV_BOTTOM
} NavSide;

// Each array is indexed by NavSide. Cells meet along their tops and bottoms only.
typedef struct {
    float y[2], left[2], right[2];
    int32_t first_neighbour[2]; // The neighbours run from left to right in NavMesh.band_cells.
    int16_t neighbour_count[2];
    int32_t island; // The cells of one island can reach each other, and no others.
} NavCell;

// A band is a level strip in which no cell begins or ends. It runs down to the next one's top.
typedef struct {
    float top;
    int32_t first; // Its cells run from left to right in NavMesh.band_cells.
} NavBand;

typedef struct {
    Vec low, high;
} NavBox;

typedef struct {
    float radius;
    uint64_t map_version; // The mesh was built on the walls of this version.
    NavCell *cells;
    NavBand *bands; // An extra band at the end gives the bottom of the last.
    int32_t *band_cells;
    NavBox *islands; // These are the bounds of each island.
    int32_t cell_count, band_count, island_count;
} NavMesh;

// `radius` is the hull's against walls.
NavMesh *nav_mesh_create(const TileMap *map, float radius);
void nav_mesh_free(NavMesh *mesh);

// Returns the point of the mesh nearest to `point`, within `reach` and on `island`, unless that is
// NONE.
NavPoint nav_mesh_nearest(const NavMesh *mesh, Vec point, float reach, int32_t island);
// Returns where a hull at `centre` joins the mesh. One that touches a wall is just off it.
NavPoint nav_mesh_enter(const NavMesh *mesh, Vec centre);

// Returns NONE if there is no point.
static inline int32_t nav_mesh_island(const NavMesh *mesh, NavPoint point) {
    return point.cell == NONE ? NONE : mesh->cells[point.cell].island;
}

// Returns how far a cell's edge moves to the right for each px down, which is -1, 0 or 1.
static inline int32_t nav_edge_slope(const float edge[2]) {
    return (edge[NAV_BOTTOM] > edge[NAV_TOP]) - (edge[NAV_BOTTOM] < edge[NAV_TOP]);
}

// Returns the mesh that a kind finds its way on, or NULL unless a bot or tank of its size has been
// prepared. It lasts until the next step.
const NavMesh *navigator_mesh(const Sim *sim, const Kind *kind);

// A search finds the shortest route across a mesh, at any angle. It can be run a little at a time,
// and comes to the same route however its work is divided. Only creating one allocates.
enum {
    NAV_WORK_LIMIT = 100000 // No search does more work than this.
};

typedef struct NavSearch NavSearch;

NavSearch *nav_search_create(void);
void nav_search_free(NavSearch *search);

// Starts afresh, to give up after `limit` work. Ends that are off the mesh or on different islands
// have no route, which takes no work to tell.
void nav_search_begin(NavSearch *search, const NavMesh *mesh, NavPoint from, NavPoint to,
                      int32_t limit);
// Goes on until it is over, and then returns true, or until its work since the start reaches
// `work`. A unit of work is about one cell crossed.
bool nav_search_run(NavSearch *search, int32_t work);
int32_t nav_search_work(const NavSearch *search);
// Returns the result of a search that is over.
void nav_search_route(const NavSearch *search, NavRoute *route);
