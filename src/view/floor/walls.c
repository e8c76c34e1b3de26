#include "view/floor/floor.h"

enum {
    PLAIN_BELOW = 4, // With fewer pixels a tile, walls are flat blocks.
    DETAIL_FROM = 5,
    LAMP_REACH = 3 * TILE_SIZE,
};

// This is one coat of paint on every wall, `inset` px from its open sides.
typedef struct {
    const Floor *floor;
    TileRange area;
    Color color;
    float inset, corner;
    Vec offset;
} Coat;

static int32_t tile_within(float coordinate, int32_t more, int32_t count) {
    const float limit = (float)(count + 4) * TILE_SIZE;
    return int_clamp(tile_of(float_clamp(coordinate, -limit, limit)) + more, 0, count);
}

TileRange tiles_in_view(const Camera *camera, const TileMap *map, int32_t margin) {
    const Rect visible = camera_visible(camera);
    return (TileRange){tile_within(visible.x, -margin, map->cols),
                       tile_within(visible.y, -margin, map->rows),
                       tile_within(visible.x + visible.w, margin + 1, map->cols),
                       tile_within(visible.y + visible.h, margin + 1, map->rows)};
}

// Unlike tile_is_solid, this finds no wall beyond the field's edge.
static bool is_map_wall(const TileMap *map, int32_t col, int32_t row) {
    return col >= 0 && row >= 0 && col < map->cols && row < map->rows &&
           tile_is_solid(map, col, row);
}

static bool is_painted(const Coat *coat, int32_t col, int32_t row) {
    return col < coat->area.right && row < coat->area.bottom &&
           tile_is_solid(coat->floor->map, col, row);
}

// Each edge is rounded before the inset is, so that an outline is as thick on every side.
static void paint(const Coat *coat, Rect tiles) {
    const float scale = canvas_scale(coat->floor->canvas);
    const Vec origin = coat->floor->camera.origin;
    const float density = coat->floor->camera.zoom * scale;
    const float depth = float_max(roundf(fabsf(coat->inset) * density), 1);
    const float inset = coat->inset == 0 ? 0 : copysignf(depth, coat->inset);
    const Vec shift = {roundf(coat->offset.x * density), roundf(coat->offset.y * density)};
    const float left = roundf(tiles.x * TILE_SIZE * density) + inset;
    const float top = roundf(tiles.y * TILE_SIZE * density) + inset;
    const float right = roundf((tiles.x + tiles.w) * TILE_SIZE * density) - inset;
    const float bottom = roundf((tiles.y + tiles.h) * TILE_SIZE * density) - inset;
    const Rect rect = {origin.x + (left + shift.x) / scale, origin.y + (top + shift.y) / scale,
                       (right - left) / scale, (bottom - top) / scale};
    canvas_rounded(coat->floor->canvas, rect, coat->corner * coat->floor->camera.zoom, coat->color);
}

// Paints each longest stretch of walls that is `thick` rows thick, looking at every `step`th tile.
static void paint_rows(const Coat *coat, int32_t thick, int32_t step) {
    for (int32_t row = coat->area.top / step * step; row < coat->area.bottom; row += step) {
        for (int32_t col = coat->area.left / step * step; col < coat->area.right; col += step) {
            const int32_t first = col;
            while (is_painted(coat, col, row) && is_painted(coat, col, row + thick - 1)) {
                col += step;
            }
            if (col - first >= thick) {
                paint(coat, (Rect){(float)first, (float)row, (float)(col - first),
                                   (float)(thick * step)});
            }
        }
    }
}

static void paint_columns(const Coat *coat) {
    for (int32_t col = coat->area.left; col < coat->area.right; col++) {
        for (int32_t row = coat->area.top; row < coat->area.bottom; row++) {
            const int32_t first = row;
            while (is_painted(coat, col, row)) {
                row++;
            }
            if (row - first > 1) {
                paint(coat, (Rect){(float)col, (float)first, 1, (float)(row - first)});
            }
        }
    }
}

// Rows, columns and blocks together make the walls' shape with only its outer corners round.
static void paint_coat(Coat coat, float inset, float corner, Color color) {
    coat = (Coat){coat.floor, coat.area, color, inset, .corner = corner};
    paint_rows(&coat, 1, 1);
    paint_columns(&coat);
    paint_rows(&coat, 2, 1);
}

// The sun's shadows are longer, harder and bluer than those of lamps.
static void paint_shadows(Coat coat, float daylight) {
    coat.color = color_fade(color_mix(COLOR_BLACK, color_hex(0x101838), daylight), 0.13f);
    for (int32_t layer = 1; layer <= 4; layer++) {
        coat.offset =
            vec_scale(vec(2.5f, 3), float_lerp((float)layer, 1.5f + (float)layer * 0.9f, daylight));
        paint_rows(&coat, 1, 1);
    }
}

// Now and then, a thin, straight wall has a lamp. Returns its size, which is 0 for none.
static Vec lamp_on(const TileMap *map, int32_t col, int32_t row) {
    if ((col + row) % 4 != 2 || !is_map_wall(map, col, row)) {
        return vec(0, 0);
    }
    const int across = is_map_wall(map, col - 1, row) + is_map_wall(map, col + 1, row);
    const int down = is_map_wall(map, col, row - 1) + is_map_wall(map, col, row + 1);
    const Vec size = across == 2 ? vec(18, 4) : vec(4, 18);
    return across + down == 2 && across != 1 ? size : vec(0, 0);
}

// Paints the lamps' light on the floor, or the lamps themselves.
static void paint_lamps(const Coat *coat, const ThemeLook *look, bool light) {
    const float zoom = coat->floor->camera.zoom;
    for (int32_t row = coat->area.top; row < coat->area.bottom; row++) {
        for (int32_t col = coat->area.left; col < coat->area.right; col++) {
            const Vec size = lamp_on(coat->floor->map, col, row);
            if (size.x == 0) {
                continue;
            }
            const Vec at = camera_to_canvas(&coat->floor->camera, tile_centre(col, row));
            canvas_glow(coat->floor->canvas, at, (light ? LAMP_REACH : 20) * zoom,
                        color_fade(look->lamp, (light ? 0.17f : 0.3f) * (1 - look->daylight)));
            if (!light) {
                canvas_rounded(coat->floor->canvas, rect_around(at, size.x * zoom, size.y * zoom),
                               2 * zoom, look->wall_detail);
            }
        }
    }
}

void walls_draw(const Floor *floor) {
    const ThemeLook *look = floor->look;
    Coat coat = {floor, .area = tiles_in_view(&floor->camera, floor->map, 3)};
    const float pixels = tile_pixels(floor->canvas, &floor->camera);
    if (pixels < PLAIN_BELOW) {
        coat.color = color_mix(look->wall_face, look->wall_edge, 0.45f);
        paint_rows(&coat, 1, (int32_t)float_clamp(1 / pixels + 0.99f, 1, LIMIT_TILES_ACROSS));
        return;
    }
    const float corner = look->wall_corner;
    paint_shadows(coat, look->daylight);
    if (pixels >= DETAIL_FROM && look->daylight < 1) {
        paint_lamps(&coat, look, true);
    }
    paint_coat(coat, -1, corner + 1, color_mix(look->outside, COLOR_PANEL, look->daylight));
    paint_coat(coat, 0, corner, look->wall_edge);
    paint_coat(coat, 2, corner - 2, look->wall_face);
    if (pixels >= DETAIL_FROM) {
        paint_coat(coat, look->theme == THEME_GLACIER ? 5 : 8, corner - 5, look->wall_top);
        paint_lamps(&coat, look, false);
    }
}
