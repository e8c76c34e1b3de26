#include "view/floor/floor.h"

enum {
    PLATES_FROM = 4, // These two are in pixels a tile.
    DECALS_FROM = 6,
    DECAL_SIZE = 64,
    DECAL_CHANCE = 11,   // It is out of 256, for each of a plate's 2 x 2 tiles.
    FEATURE_CHANCE = 26, // It is out of 256, for each plate.
    LAMP_ACROSS = 1280,
    LAMP_DOWN = 800,
    EMBLEM_ROOM = 480,
    RIM_WIDTH = 6,
    DRIFT_TILES = 7,
};

static bool plate_is_clear(const TileMap *map, TileRange plate) {
    for (int32_t row = plate.top; row < plate.bottom; row++) {
        for (int32_t col = plate.left; col < plate.right; col++) {
            if (tile_is_solid(map, col, row)) {
                return false;
            }
        }
    }
    return true;
}

static void draw_plate_details(const Floor *floor, TileRange plate, bool clear) {
    const ThemeLook *look = floor->look;
    const Rect rect = camera_rect_to_canvas(&floor->camera, tiles_rect(plate));
    const Rect rivets = rect_inset(rect, 8 * floor->camera.zoom);
    const float zoom = floor->camera.zoom;
    for (int corner = 0; corner < 4 && look->paving == PAVING_RIVETS; corner++) {
        canvas_disc(floor->canvas, rect_corner(rivets, corner), 1.8f * zoom,
                    color_fade(look->wall_edge, 0.13f));
    }
    if (look->paving == PAVING_INLAY && tile_noise(plate.left, plate.top, 1) < 100) {
        canvas_frame(floor->canvas, rect_inset(rect, 9 * zoom), 12 * zoom, zoom,
                     color_fade(look->wall_edge, 0.07f));
    }
    const uint32_t chance = DECAL_CHANCE * (uint32_t)(look->plate_cols * look->plate_rows) / 3;
    if (clear && tile_noise(plate.left, plate.top, 2) < chance) {
        Sprite *decal = look->decals[tile_noise(plate.left, plate.top, 3) % THEME_VARIANTS];
        canvas_sprite_tinted(floor->canvas, decal, rect_center(rect), DECAL_SIZE * zoom, 0,
                             look->tint);
    } else if (clear && !theme_is_unpaved(look) && look->decals[0] &&
               tile_noise(plate.left, plate.top, 7) < FEATURE_CHANCE) {
        markings_draw_plate(floor, tiles_rect(plate));
    }
}

static void draw_plate(const Floor *floor, TileRange whole) {
    const ThemeLook *look = floor->look;
    const TileRange plate = {int_max(whole.left, 0), whole.top,
                             int_min(whole.right, floor->map->cols),
                             int_min(whole.bottom, floor->map->rows)};
    if (plate.left >= plate.right) {
        return;
    }
    if (!theme_is_unpaved(look)) {
        const float shade = tile_random(whole.left, whole.top, 0);
        const Color color = color_mix(look->plate, look->plate_light, shade * shade);
        // The seam is whole pixels wide, so that every one is the same.
        const float scale = canvas_scale(floor->canvas);
        const float seam = float_max(pixel_snap(1.6f * floor->camera.zoom, scale), 1 / scale);
        const Rect rect = camera_rect_to_canvas(&floor->camera, tiles_rect(plate));
        canvas_rect(floor->canvas, (Rect){rect.x, rect.y, rect.w - seam, rect.h - seam}, color);
        if (tile_pixels(floor->canvas, &floor->camera) < DECALS_FROM) {
            return;
        }
        canvas_rect(floor->canvas, (Rect){rect.x, rect.y, rect.w - seam, floor->camera.zoom},
                    color_mix(color, look->wall_edge, 0.035f));
    }
    draw_plate_details(floor, plate, plate_is_clear(floor->map, whole));
}

static void draw_plates(const Floor *floor) {
    const TileRange area = tiles_in_view(&floor->camera, floor->map, 0);
    const int32_t cols = floor->look->plate_cols;
    const int32_t rows = floor->look->plate_rows;
    const bool staggered =
        floor->look->paving == PAVING_BRICKS || floor->look->paving == PAVING_RIVETS;
    for (int32_t row = area.top / rows * rows; row < area.bottom; row += rows) {
        const int32_t stagger = staggered && row / rows % 2 == 1 ? cols / 2 : 0;
        for (int32_t col = area.left / cols * cols - stagger; col < area.right; col += cols) {
            draw_plate(floor, (TileRange){col, row, col + cols, row + rows});
        }
    }
}

// Open ground has soft drifts, and the wind's marks on them.
static void draw_open_ground(Canvas *canvas, const Camera *camera, const TileMap *map,
                             const ThemeLook *look) {
    const TileRange area = tiles_in_view(camera, map, 2 * DRIFT_TILES);
    const float size = DRIFT_TILES * TILE_SIZE;
    canvas_push_clip(canvas, camera_rect_to_canvas(camera, field_rect(map)));
    canvas_rect(canvas, camera->viewport, look->plate);
    for (int32_t row = area.top / DRIFT_TILES; row * DRIFT_TILES < area.bottom; row++) {
        for (int32_t col = area.left / DRIFT_TILES; col * DRIFT_TILES < area.right; col++) {
            const Vec cell = {(float)col + tile_random(col, row, 8),
                              (float)row + tile_random(col, row, 9)};
            const float radius = size * camera->zoom * (0.5f + tile_random(col, row, 10) / 2);
            canvas_blot(canvas, camera_to_canvas(camera, vec_scale(cell, size)), radius,
                        look->plate_light);
        }
    }
    canvas_pop_clip(canvas);
    Sprite *texture = sprite_find(look->paving == PAVING_SAND ? "texture_sand" : "texture_snow");
    markings_draw_texture(canvas, camera, texture, field_rect(map), vec(0, 0),
                          color_fade(look->ambient, 0.55f + 0.45f * look->daylight));
}

// Each screenful gets an emblem and a pool of light, which leaves the edges darker.
static void draw_lamps(const Floor *floor) {
    const Vec field = field_size(floor->map);
    const int32_t across = int_max((int32_t)(field.x / LAMP_ACROSS + 0.5f), 1);
    const int32_t down = int_max((int32_t)(field.y / LAMP_DOWN + 0.5f), 1);
    const Vec cell = {field.x / (float)across, field.y / (float)down};
    for (int32_t row = 0; row < down; row++) {
        for (int32_t col = 0; col < across; col++) {
            const Vec at = {((float)col + 0.5f) * cell.x, ((float)row + 0.5f) * cell.y};
            canvas_glow(floor->canvas, camera_to_canvas(&floor->camera, at),
                        vec_length(cell) * 0.62f * floor->camera.zoom, floor->look->light);
            if (float_min(cell.x, cell.y) >= EMBLEM_ROOM) {
                markings_draw_emblem(floor, at);
            }
        }
    }
}

// A field that is walled in needs no rim to show where it ends.
static bool is_walled_in(const TileMap *map) {
    bool walled = true;
    for (int32_t col = 0; col < map->cols && walled; col++) {
        walled = tile_is_solid(map, col, 0) && tile_is_solid(map, col, map->rows - 1);
    }
    for (int32_t row = 0; row < map->rows && walled; row++) {
        walled = tile_is_solid(map, 0, row) && tile_is_solid(map, map->cols - 1, row);
    }
    return walled;
}

static void draw_ground(const Floor *floor) {
    Canvas *canvas = floor->canvas;
    const ThemeLook *look = floor->look;
    const Rect field = camera_rect_to_canvas(&floor->camera, field_rect(floor->map));
    const float rim = RIM_WIDTH * floor->camera.zoom;
    canvas_rect(canvas, floor->camera.viewport, look->outside);
    if (tile_pixels(canvas, &floor->camera) >= PLATES_FROM) {
        markings_draw_outside(floor);
        canvas_rect(canvas, field, look->seam);
        if (theme_is_unpaved(look)) {
            draw_open_ground(canvas, &floor->camera, floor->map, look);
        }
        draw_plates(floor);
        draw_lamps(floor);
    } else {
        canvas_rect(canvas, field, color_mix(look->plate_light, look->wall_face, 0.15f));
    }
    if (!is_walled_in(floor->map)) {
        canvas_frame(canvas, rect_inset(field, -rim), rim, rim, look->wall_top);
        canvas_frame(canvas, rect_inset(field, -rim / 3), rim / 3, rim / 3,
                     color_mix(look->wall_face, look->wall_edge, 0.6f));
    }
}

void floor_draw(const Floor *floor) {
    if (floor->part != FLOOR_WALLS) {
        draw_ground(floor);
    }
    if (floor->part != FLOOR_GROUND) {
        walls_draw(floor);
        if (tile_pixels(floor->canvas, &floor->camera) >= DECALS_FROM) {
            markings_draw_fittings(floor);
        }
    }
}
