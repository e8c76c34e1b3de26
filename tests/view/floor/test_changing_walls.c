#include "core/random.h"
#include "view/floor/floor.h"
#include "view/stage.h"

static void draw(FloorCache *cache, Canvas *canvas, const TileMap *map, Theme theme) {
    const Camera camera = {canvas_bounds(canvas), {0, 0}, 1};
    canvas_set_scale(canvas, 1);
    floor_draw_cached(cache, &(Floor){canvas, camera, .map = map, .look = theme_look(theme)});
}

TEST_LOOP(a_kept_floor_looks_like_a_new_one_after_each_change_of_the_walls, THEME_COUNT) {
    enum {
        COLS = 24,
        ROWS = 14
    };
    uint8_t walls[COLS * ROWS] = {0};
    TileMap map = {.cols = COLS, .rows = ROWS, .walls = walls};
    Canvas *kept = canvas_create(COLS * TILE_SIZE, ROWS * TILE_SIZE);
    Canvas *fresh = canvas_create(COLS * TILE_SIZE, ROWS * TILE_SIZE);
    FloorCache cache = {0};
    Random random = random_stream(5, 0);
    draw(&cache, kept, &map, (Theme)_i);
    for (map.version = 1; map.version < 7; map.version++) {
        walls[random_below(&random, COLS * ROWS)] ^= WALL_FIXED;
        FloorCache empty = {0};
        draw(&cache, kept, &map, (Theme)_i);
        draw(&empty, fresh, &map, (Theme)_i);
        floor_cache_free(&empty);
        ck_assert_int_eq(pixels_differing(kept, fresh, canvas_bounds(kept), 0), 0);
    }
    floor_cache_free(&cache);
    canvas_destroy(kept);
    canvas_destroy(fresh);
}
END_TEST
