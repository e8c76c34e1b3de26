// Markings give a sector its character, beyond its colours. They are dim and never move, so they
// are never taken for something to shoot or dodge.
#include "core/trig.h"
#include "view/floor/floor.h"

enum {
    RIPPLE_ACROSS = 56,
    RIPPLE_DOWN = 18,
    RIPPLE_REACH = 400, // They have faded away so many px from the field.
    EMBLEM_RADIUS = 230,
    FITTING_SIZE = 64,
    SMALLEST_TEXTURE = 24, // It is in pixels.
    LONGEST_RUN = 16,      // A fitting looks back so many tiles for where its wall starts.
};

// A brush draws in the field's pixels, from a point of it.
typedef struct {
    Canvas *canvas;
    Vec origin;
    float zoom;
} Brush;

static Brush brush_at(const Floor *floor, Vec at) {
    return (Brush){floor->canvas, camera_to_canvas(&floor->camera, at), floor->camera.zoom};
}

static Vec brush_point(Brush brush, Vec offset) {
    return vec_step(brush.origin, offset, brush.zoom);
}

static void brush_line(Brush brush, Vec from, Vec to, float width, Color color) {
    canvas_line(brush.canvas, brush_point(brush, from), brush_point(brush, to), width * brush.zoom,
                color);
}

static void brush_ring(Brush brush, float radius, float width, Color color) {
    canvas_ring(brush.canvas, brush.origin, radius * brush.zoom, width * brush.zoom, color);
}

static void brush_spokes(Brush brush, int count, float start, Vec radii, float width, Color color) {
    for (int i = 0; i < count; i++) {
        const float angle = start + 360 * (float)i / (float)count;
        brush_line(brush, vec_polar(angle, radii.x), vec_polar(angle, radii.y), width, color);
    }
}

// Draws a triangle with one corner at the brush's own point.
static void brush_wedge(Brush brush, Vec tip, Vec side, Color color) {
    const Vec corners[] = {brush.origin, brush_point(brush, tip), brush_point(brush, side)};
    canvas_polygon(brush.canvas, corners, 3, color);
}

void markings_draw_outside(const Floor *floor) {
    const Rect seen = rect_inset(camera_visible(&floor->camera), -RIPPLE_ACROSS);
    const Rect area = rect_within(seen, rect_inset(field_rect(floor->map), -RIPPLE_REACH));
    const int32_t top = (int32_t)floorf(area.y / RIPPLE_DOWN);
    const int32_t left = (int32_t)floorf(area.x / RIPPLE_ACROSS);
    for (int32_t row = top; (float)(row * RIPPLE_DOWN) < area.y + area.h; row++) {
        for (int32_t col = left; (float)(col * RIPPLE_ACROSS) < area.x + area.w; col++) {
            const Vec at = {((float)col + tile_random(col, row, 4)) * RIPPLE_ACROSS,
                            (float)(row * RIPPLE_DOWN)};
            const float beyond = field_overshoot(floor->map, at);
            if (beyond > 0) {
                const float size = tile_random(col, row, 5);
                const float strength = (0.08f + 0.3f * size * size) * (1 - beyond / RIPPLE_REACH);
                const Rect ripple = rect_around(at, 12 + 26 * size, 3);
                canvas_rounded(floor->canvas, camera_rect_to_canvas(&floor->camera, ripple),
                               1.5f * floor->camera.zoom,
                               color_fade(floor->look->ripple, strength));
            }
        }
    }
}

void markings_draw_texture(Canvas *canvas, const Camera *camera, Sprite *sprite, Rect area,
                           Vec shift, Color tint) {
    // An even number of whole pixels leaves no seam between two copies.
    const float scale = canvas_scale(canvas);
    const float side = 2 * roundf(TEXTURE_SIZE / 2.0f * camera->zoom * scale) / scale;
    const Rect rect = rect_within(camera_rect_to_canvas(camera, area), camera->viewport);
    if (side * scale < SMALLEST_TEXTURE || rect.w <= 0 || rect.h <= 0) {
        return;
    }
    const Vec moved = vec_step(camera->origin, shift, side / TEXTURE_SIZE);
    const Vec origin = {pixel_snap(moved.x, scale), pixel_snap(moved.y, scale)};
    const Vec first = {origin.x + floorf((rect.x - origin.x) / side) * side,
                       origin.y + floorf((rect.y - origin.y) / side) * side};
    canvas_push_clip(canvas, rect);
    for (int row = 0; first.y + (float)row * side < rect.y + rect.h; row++) {
        for (int col = 0; first.x + (float)col * side < rect.x + rect.w; col++) {
            const Vec at = vec_step(first, vec((float)col + 0.5f, (float)row + 0.5f), side);
            canvas_sprite_tinted(canvas, sprite, at, side, 0, tint);
        }
    }
    canvas_pop_clip(canvas);
}

static void draw_compass(Brush brush, Color paint) {
    brush_ring(brush, 206, 9, color_fade(paint, 0.05f));
    brush_ring(brush, 176, 2, color_fade(paint, 0.06f));
    brush_spokes(brush, 36, 0, vec(182, 196), 3, color_fade(paint, 0.07f));
    for (int point = 0; point < 8; point++) {
        const float angle = 45 * (float)point;
        const Vec tip = vec_polar(angle, point % 2 == 0 ? 168 : 104);
        brush_wedge(brush, tip, vec_polar(angle + 22.5f, 46), color_fade(paint, 0.07f));
        brush_wedge(brush, tip, vec_polar(angle - 22.5f, 46), color_fade(COLOR_BLACK, 0.14f));
    }
}

static void draw_gear(Brush brush, Color paint) {
    const Color iron = color_fade(COLOR_BLACK, 0.24f);
    canvas_glow(brush.canvas, brush.origin, 250 * brush.zoom, color_fade(paint, 0.06f));
    brush_ring(brush, 160, 44, iron);
    brush_spokes(brush, 18, 0, vec(181, 210), 30, iron);
    brush_spokes(brush, 6, 30, vec(55, 138), 24, iron);
    brush_ring(brush, 42, 28, iron);
    brush_ring(brush, 137, 2, color_fade(paint, 0.1f));
    brush_spokes(brush, 18, 0, vec(157, 163), 6, color_fade(paint, 0.12f));
}

static void draw_core(Brush brush, Color paint) {
    brush_ring(brush, 196, 34, color_fade(COLOR_BLACK, 0.2f));
    brush_spokes(brush, 24, 7.5f, vec(186, 206), 26, color_fade(paint, 0.06f));
    brush_ring(brush, 164, 5, color_fade(paint, 0.06f));
    for (int blade = 0; blade < 3; blade++) {
        canvas_arc(brush.canvas, brush.origin, 94 * brush.zoom, 104 * brush.zoom,
                   60 + 120 * (float)blade, 60, color_fade(paint, 0.055f));
    }
    canvas_disc(brush.canvas, brush.origin, 26 * brush.zoom, color_fade(paint, 0.07f));
}

// A berth is a place for cargo, with painted corners.
static void draw_berth(Brush brush, Vec half, Color paint) {
    for (int corner = 0; corner < 4; corner++) {
        const Vec side = {corner & 1 ? 1.0f : -1.0f, corner & 2 ? 1.0f : -1.0f};
        const Vec at = {side.x * (half.x - 8), side.y * (half.y - 8)};
        const Color color = color_fade(paint, 0.09f);
        brush_line(brush, vec(at.x + side.x * 1.5f, at.y), vec(at.x - side.x * 12, at.y), 3, color);
        brush_line(brush, vec(at.x, at.y - side.y * 1.5f), vec(at.x, at.y - side.y * 12), 3, color);
    }
}

// A grate has slots over something hot.
static void draw_grate(Brush brush, Vec half, Color paint) {
    for (int slot = -4; slot <= 4; slot++) {
        const float x = (float)slot * (half.x - 20) / 4;
        const float heat = 0.2f - 0.008f * (float)(slot * slot);
        const Vec top = {x, 14 - half.y};
        const Vec bottom = {x, half.y - 15};
        brush_line(brush, top, bottom, 7, color_fade(COLOR_BLACK, 0.5f));
        brush_line(brush, vec(x, top.y + 3), vec(x, bottom.y - 1), 4, color_fade(paint, heat));
    }
}

// A conduit has three tracks that step sideways, as on a circuit board.
static void draw_conduit(Brush brush, Vec half, Color paint) {
    const Color color = color_fade(paint, 0.11f);
    for (int track = -1; track <= 1; track++) {
        const float y = (float)track * 10;
        const float bend = (float)track * -4;
        const Vec points[] = {
            {14 - half.x, y - 12}, {bend - 12, y - 12}, {bend + 12, y + 12}, {half.x - 14, y + 12}};
        for (int i = 0; i < 3; i++) {
            brush_line(brush, points[i], points[i + 1], 2, color);
        }
        canvas_disc(brush.canvas, brush_point(brush, points[track == 0 ? 0 : 3]), 3 * brush.zoom,
                    color_fade(paint, 0.2f));
    }
}

static const struct {
    void (*plate)(Brush brush, Vec half, Color paint);
    void (*emblem)(Brush brush, Color paint);
    bool outdoors; // Its fittings are drawn as at noon, so the night must darken them.
} SECTORS[THEME_COUNT] = {
    [THEME_HARBOR] = {draw_berth, draw_compass, false},
    [THEME_FOUNDRY] = {draw_grate, draw_gear, false},
    [THEME_REACTOR] = {draw_conduit, draw_core, false},
    [THEME_RAILYARD] = {draw_berth, NULL, true},
    [THEME_GLACIER] = {draw_berth, NULL, true},
};

void markings_draw_emblem(const Floor *floor, Vec at) {
    const ThemeLook *look = floor->look;
    const Brush brush = brush_at(floor, at);
    canvas_sprite_tinted(brush.canvas, look->emblem, brush.origin, 2 * EMBLEM_RADIUS * brush.zoom,
                         0, color_fade(look->tint, 0.25f));
    if (look->theme_emblem && SECTORS[look->theme].emblem &&
        rect_contains(rect_inset(camera_visible(&floor->camera), -EMBLEM_RADIUS - 20), at)) {
        SECTORS[look->theme].emblem(brush, look->lamp);
    }
}

void markings_draw_plate(const Floor *floor, Rect plate) {
    SECTORS[floor->look->theme].plate(brush_at(floor, rect_center(plate)),
                                      vec(plate.w / 2, plate.h / 2), floor->look->lamp);
}

// Returns whether 2 x 2 tiles from here are all wall.
static bool is_block(const TileMap *map, int32_t col, int32_t row) {
    return col >= 0 && row >= 0 && col + 1 < map->cols && row + 1 < map->rows &&
           tile_is_solid(map, col, row) && tile_is_solid(map, col + 1, row) &&
           tile_is_solid(map, col, row + 1) && tile_is_solid(map, col + 1, row + 1);
}

// Picks every other block, counted from where its wall starts.
static bool is_in_step(const TileMap *map, int32_t col, int32_t row) {
    if (!is_block(map, col, row)) {
        return false;
    }
    int32_t left = 0;
    int32_t above = 0;
    while (left < LONGEST_RUN && is_block(map, col - left - 1, row)) {
        left++;
    }
    while (above < LONGEST_RUN && is_block(map, col, row - above - 1)) {
        above++;
    }
    return (left < LONGEST_RUN ? left : col) % 2 == 0 &&
           (above < LONGEST_RUN ? above : row) % 2 == 0;
}

// Of two that would overlap, the first in reading order wins.
static bool has_fitting(const TileMap *map, int32_t col, int32_t row) {
    return is_in_step(map, col, row) && !is_in_step(map, col - 1, row) &&
           !is_in_step(map, col - 1, row - 1) && !is_in_step(map, col, row - 1) &&
           !is_in_step(map, col + 1, row - 1);
}

// On a wall three tiles thick, it sits in the middle.
static Vec fitting_centre(const TileMap *map, int32_t col, int32_t row) {
    const bool wide =
        is_block(map, col + 1, row) && !is_block(map, col + 2, row) && !is_block(map, col - 1, row);
    const bool tall = is_block(map, col, row + 1) && !is_block(map, col, row + 2) &&
                      !is_block(map, col, row - 1) && is_block(map, col + wide, row + 1);
    return vec(((float)col + (wide ? 1.5f : 1)) * TILE_SIZE,
               ((float)row + (tall ? 1.5f : 1)) * TILE_SIZE);
}

void markings_draw_fittings(const Floor *floor) {
    const ThemeLook *look = floor->look;
    const TileRange area = tiles_in_view(&floor->camera, floor->map, 3);
    const Color tint = SECTORS[look->theme].outdoors ? look->ambient : look->tint;
    for (int32_t row = area.top; row < area.bottom; row++) {
        for (int32_t col = area.left; col < area.right; col++) {
            if (has_fitting(floor->map, col, row)) {
                Sprite *sprite = look->fittings[tile_noise(col, row, 6) % THEME_VARIANTS];
                const Brush brush = brush_at(floor, fitting_centre(floor->map, col, row));
                canvas_sprite_tinted(brush.canvas, sprite, brush.origin, FITTING_SIZE * brush.zoom,
                                     0, tint);
            }
        }
    }
}
