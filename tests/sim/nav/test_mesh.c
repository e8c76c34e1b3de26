#include "sim/nav.h"

#include "core/memory.h"
#include "sim/nav/maps.h"
#include "sim/query.h"
#include "support/test.h"

#include <stdlib.h>

static const float RADII[] = {2, 8, 13, 15.8f, 16, 19, 23, 37, 61};

static void check_cells_fit(const TileMap *map, const NavMesh *mesh) {
    const double radius = (double)mesh->radius;
    for (const NavCell *cell = mesh->cells; cell < mesh->cells + mesh->cell_count; cell++) {
        const Vec corners[] = {{cell->left[0], cell->y[0]},
                               {cell->right[0], cell->y[0]},
                               {cell->right[1], cell->y[1]},
                               {cell->left[1], cell->y[1]}};
        double least = radius;
        for (int32_t i = 0; i < 4; i++) {
            least = fmin(least, map_clearance(map, corners[i], corners[(i + 1) % 4], radius));
        }
        if (least < radius || cell->left[0] > cell->right[0] || cell->left[1] > cell->right[1]) {
            ck_abort_msg("a cell at %g,%g is wrong", (double)cell->left[0], (double)cell->y[0]);
        }
    }
}

TEST_LOOP(the_mesh_is_where_a_hull_fits, COUNT_OF(RADII)) {
    const float radius = RADII[_i];
    // The octagon's corners are 8.3% further out than the circle.
    const double roomy = (double)radius * 1.083 + 0.3;
    for (int32_t number = 0; number < 12; number++) {
        Random random = random_stream((uint64_t)number, (uint64_t)_i);
        TileMap map = radius < 30 ? map_random(&random, number) : map_noise(&random, 30, 30, 0.03f);
        NavMesh *mesh = nav_mesh_create(&map, radius);
        check_cells_fit(&map, mesh);
        int32_t wrong = 0;
        for (int32_t i = 0; i < 2000; i++) {
            const float x = random_range(&random, -10, field_size(&map).x + 10);
            const Vec at = {x, random_range(&random, -10, field_size(&map).y + 10)};
            const double room = map_clearance(&map, at, at, roomy);
            const bool on_mesh = nav_mesh_nearest(mesh, at, 0, NONE).cell != NONE;
            wrong += on_mesh ? room < (double)radius : room >= roomy;
        }
        ck_assert_int_eq(wrong, 0);
        nav_mesh_free(mesh);
        free(map.walls);
    }
}
END_TEST

TEST(the_largest_open_field_is_one_cell) {
    Random random = random_stream(1, 1);
    TileMap map = map_noise(&random, LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS, 0);
    NavMesh *mesh = nav_mesh_create(&map, 13);
    ck_assert_int_eq(mesh->cell_count, 1);
    ck_assert_int_eq(mesh->island_count, 1);
    ck_assert_int_le(mesh->band_count, 3);
    nav_mesh_free(mesh);
    free(map.walls);
}
END_TEST

TEST(a_hull_too_large_for_the_field_has_an_empty_mesh) {
    uint8_t walls[4] = {0};
    NavMesh *mesh = nav_mesh_create(&(TileMap){2, 2, walls, 0}, 40);
    ck_assert_int_eq(mesh->cell_count, 0);
    ck_assert_int_eq(nav_mesh_enter(mesh, vec(32, 32)).cell, NONE);
    nav_mesh_free(mesh);
}
END_TEST

static int32_t count_islands(const TileMap *map, float radius) {
    NavMesh *mesh = nav_mesh_create(map, radius);
    const int32_t count = mesh->island_count;
    nav_mesh_free(mesh);
    return count;
}

TEST(gaps_join_islands_for_the_hulls_that_fit_them) {
    uint8_t walls[5][7] = {[0][3] = 1, [1][3] = 1, [3][3] = 1, [4][3] = 1};
    const TileMap map = {7, 5, &walls[0][0], 0};
    ck_assert_int_eq(count_islands(&map, 13), 1);
    ck_assert_int_eq(count_islands(&map, 15.8f), 1);
    ck_assert_int_eq(count_islands(&map, 16.1f), 2);
}
END_TEST

TEST(a_diagonal_gap_is_as_wide_as_it_looks) {
    uint8_t walls[5][9] = {[0][3] = 1, [1][3] = 1, [3][5] = 1, [4][5] = 1};
    const TileMap map = {9, 5, &walls[0][0], 0}; // 45.25 px from corner to corner
    ck_assert_int_eq(count_islands(&map, 22), 1);
    ck_assert_int_eq(count_islands(&map, 23), 2);
}
END_TEST

TEST(the_nearest_point_keeps_to_its_reach_and_island) {
    uint8_t walls[2][5] = {[0][2] = 1, [1][2] = 1};
    NavMesh *mesh = nav_mesh_create(&(TileMap){5, 2, &walls[0][0], 0}, 13);
    const Vec in_wall = {70, 30};
    const int32_t right = nav_mesh_island(mesh, nav_mesh_enter(mesh, vec(130, 30)));
    ck_assert_int_eq(nav_mesh_nearest(mesh, in_wall, 19, NONE).cell, NONE);
    ck_assert_float_eq_tol(nav_mesh_nearest(mesh, in_wall, 99, NONE).at.x, 64 - 13, 0.2f);
    ck_assert_float_eq_tol(nav_mesh_nearest(mesh, in_wall, 99, right).at.x, 96 + 13, 0.2f);
    nav_mesh_free(mesh);
}
END_TEST

TEST(a_line_fits_where_it_clears_every_wall) {
    Random random = random_stream(3, 3);
    TileMap map = map_noise(&random, 20, 20, 0.06f);
    int32_t fitting = 0;
    int32_t wrong = 0;
    for (int32_t i = 0; i < 6000; i++) {
        const float radius = RADII[i % 7];
        Vec ends[2];
        map_pick(&map, &random, 1, &ends[0]);
        map_pick(&map, &random, 1, &ends[1]);
        ends[1].x = i % 5 == 0 ? ends[0].x : ends[1].x;
        ends[1].y = i % 6 == 0 ? ends[0].y : ends[1].y;
        const double room = map_clearance(&map, ends[0], ends[1], (double)radius);
        const bool fits = walls_fit_line(&map, ends[0], ends[1], radius);
        fitting += fits;
        wrong += fits ? room < (double)radius - 0.05 : room >= (double)radius;
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(fitting, 1000);
    free(map.walls);
}
END_TEST
