// These find points on a mesh.
#include "sim/nav.h"

static float edge_x(const NavCell *cell, const float edge[2], float y) {
    return edge[NAV_TOP] + (float)nav_edge_slope(edge) * (y - cell->y[NAV_TOP]);
}

static Vec cell_nearest(const NavCell *cell, Vec point) {
    const float y = float_clamp(point.y, cell->y[NAV_TOP], cell->y[NAV_BOTTOM]);
    const bool to_left = point.x < edge_x(cell, cell->left, y);
    if (!to_left && point.x <= edge_x(cell, cell->right, y)) {
        return vec(point.x, y);
    }
    const float *edge = to_left ? cell->left : cell->right;
    const Vec nearest = nearest_on_line(vec(edge[NAV_TOP], cell->y[NAV_TOP]),
                                        vec(edge[NAV_BOTTOM], cell->y[NAV_BOTTOM]), point);
    return vec(nearest.x, float_clamp(nearest.y, cell->y[NAV_TOP], cell->y[NAV_BOTTOM]));
}

// Returns the first band that reaches down to `y`.
static int32_t band_at(const NavMesh *mesh, float y) {
    int32_t low = 0;
    for (int32_t high = mesh->band_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (mesh->bands[middle + 1].top < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Returns the first entry of a band whose cell reaches right as far as `point`.
static int32_t band_entry_at(const NavMesh *mesh, const NavBand *band, Vec point) {
    int32_t low = band->first;
    for (int32_t high = band[1].first; low < high;) {
        const int32_t middle = (low + high) / 2;
        const NavCell *cell = &mesh->cells[mesh->band_cells[middle]];
        if (edge_x(cell, cell->right, point.y) < point.x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static NavPoint mesh_scan(const NavMesh *mesh, Vec point, float reach, int32_t island) {
    NavPoint best = {point, NONE};
    float least = reach * reach;
    for (int32_t i = band_at(mesh, point.y - reach);
         i < mesh->band_count && mesh->bands[i].top <= point.y + reach; i++) {
        const NavBand *band = &mesh->bands[i];
        const float y = float_clamp(point.y, band->top, band[1].top);
        // A slanted edge can be twice as far along the level as it is at its nearest.
        for (int32_t entry = band_entry_at(mesh, band, vec(point.x - 2 * reach, y));
             entry < band[1].first; entry++) {
            const NavCell *cell = &mesh->cells[mesh->band_cells[entry]];
            if (edge_x(cell, cell->left, y) > point.x + 2 * reach) {
                break;
            }
            const Vec nearest = cell_nearest(cell, point);
            const float squared = vec_distance_squared(nearest, point);
            if (squared <= least && (island == NONE || cell->island == island)) {
                best = (NavPoint){nearest, mesh->band_cells[entry]};
                least = squared;
            }
        }
    }
    return best;
}

NavPoint nav_mesh_nearest(const NavMesh *mesh, Vec point, float reach, int32_t island) {
    const NavPoint exact = mesh_scan(mesh, point, 0, island);
    return exact.cell != NONE || reach <= 0 ? exact : mesh_scan(mesh, point, reach, island);
}

NavPoint nav_mesh_enter(const NavMesh *mesh, Vec centre) {
    return nav_mesh_nearest(mesh, centre, mesh->radius, NONE);
}
