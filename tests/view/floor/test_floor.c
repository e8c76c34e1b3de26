#include "core/memory.h"
#include "core/random.h"
#include "view/floor/floor.h"
#include "view/stage.h"

static TileMap random_map(int32_t side) {
    TileMap map = {side, side, memory_zeroed((size_t)side * (size_t)side, 1), 0};
    Random random = random_stream(3, 0);
    for (int32_t i = 0; i < side * side; i++) {
        map.walls[i] = random_below(&random, 3) == 0;
    }
    return map;
}

static Canvas *small_canvas(void) {
    Canvas *canvas = canvas_create(480, 300);
    canvas_set_scale(canvas, 1);
    return canvas;
}

static bool is_in_thick_wall(const TileMap *map, int32_t col, int32_t row) {
    bool thick = false;
    for (int corner = 0; corner < 4; corner++) {
        const int32_t across = col + (corner & 1 ? 1 : -1);
        const int32_t down = row + (corner & 2 ? 1 : -1);
        thick |= across >= 0 && down >= 0 && across < map->cols && down < map->rows &&
                 tile_is_solid(map, col, row) && tile_is_solid(map, across, row) &&
                 tile_is_solid(map, col, down) && tile_is_solid(map, across, down);
    }
    return thick;
}

TEST_LOOP(fittings_cover_thick_walls_and_nothing_else, THEME_COUNT) {
    TileMap map = random_map(14);
    for (int32_t i = 0; i < 14 * 14; i++) {
        map.walls[i] = !map.walls[i];
    }
    Canvas *canvas = small_canvas();
    canvas_clear(canvas, COLOR_WHITE);
    const Camera camera = {canvas_bounds(canvas), {0, 0}, 1};
    markings_draw_fittings(&(Floor){canvas, camera, &map, theme_look((Theme)_i), FLOOR_WHOLE});
    int covered = 0;
    for (int32_t row = 0; row < 9; row++) {
        for (int32_t col = 0; col < 14; col++) {
            const Rect tile = rect_around(tile_centre(col, row), TILE_SIZE, TILE_SIZE);
            const int drawn = TILE_SIZE * TILE_SIZE - pixels_like(canvas, tile, COLOR_WHITE, 0);
            ck_assert_msg(drawn == 0 || is_in_thick_wall(&map, col, row), "%d,%d", col, row);
            covered += drawn > 0;
        }
    }
    ck_assert_int_ge(covered, 20);
    canvas_destroy(canvas);
    free(map.walls);
}
END_TEST

TEST_LOOP(walls_are_drawn_on_wall_tiles_and_no_others, THEME_COUNT) {
    TileMap map = random_map(14);
    Canvas *canvas = small_canvas();
    const Camera camera = {canvas_bounds(canvas), {0, 0}, 1};
    const ThemeLook *look = theme_look((Theme)_i);
    canvas_clear(canvas, look->plate);
    walls_draw(&(Floor){canvas, camera, &map, look, FLOOR_WALLS});
    for (int32_t row = 0; row < 9; row++) {
        for (int32_t col = 0; col < 14; col++) {
            const Rect tile = rect_around(tile_centre(col, row), 14, 14);
            // A lamp's light covers the rest of its tile.
            const int lamp = pixels_like(canvas, tile, look->wall_detail, 0);
            const int top = pixels_like(canvas, tile, look->wall_top, 0) + 2 * lamp;
            ck_assert_msg(tile_is_solid(&map, col, row) ? top > 100 : top < 20, "%d,%d", col, row);
        }
    }
    canvas_destroy(canvas);
    free(map.walls);
}
END_TEST

TEST_LOOP(the_cache_gives_the_same_floor_while_it_scrolls, THEME_COUNT) {
    TileMap map = random_map(LIMIT_TILES_ACROSS);
    FloorCache cache = {0};
    Canvas *cached = small_canvas();
    Canvas *direct = small_canvas();
    static const Vec PLACES[] = {{100, 60},  {-37, 5},       {300, 410},
                                 {310, 380}, {20000, 31000}, {32768, 32768}};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const Camera camera = camera_snapped(
            camera_looking_at(canvas_bounds(cached), PLACES[i], i == 3 ? 0.5f : 1), 1);
        floor_draw_cached(&cache,
                          &(Floor){cached, camera, .map = &map, .look = theme_look((Theme)_i)});
        floor_draw(&(Floor){direct, camera, .map = &map, .look = theme_look((Theme)_i)});
        ck_assert_int_eq(pixels_differing(cached, direct, canvas_bounds(cached), 2), 0);
    }
    floor_cache_free(&cache);
    canvas_destroy(cached);
    canvas_destroy(direct);
    free(map.walls);
}
END_TEST

TEST(the_largest_map_shows_whole_when_zoomed_out) {
    TileMap map = random_map(LIMIT_TILES_ACROSS);
    Canvas *canvas = small_canvas();
    const Camera camera = camera_fitting(canvas_bounds(canvas), (Rect){0, 0, 32768, 32768});
    floor_draw(&(Floor){canvas, camera, .map = &map, .look = theme_look(THEME_HARBOR)});
    const Color outside = theme_look(THEME_HARBOR)->outside;
    ck_assert_int_eq(pixels_like(canvas, (Rect){92, 0, 296, 300}, outside, 2), 0);
    ck_assert_int_eq(pixels_like(canvas, (Rect){0, 0, 86, 300}, outside, 0), 86 * 300);
    canvas_destroy(canvas);
    free(map.walls);
}
END_TEST
