#include "view/scenery/scenery.h"

enum {
    DETAIL_FROM = 4,   // It is in pixels a tile.
    LEAST_SPACING = 8, // The copies of an area's sprite are at least so many px apart.
    LAVA_GLOW = 70,
    GLOW_STEPS = 8,
};

typedef enum {
    EDGE_NONE,
    EDGE_BANK,  // It lies below the floor.
    EDGE_DRIFT, // It spills over in lumps.
    EDGE_KERB,
} EdgeStyle;

typedef struct {
    uint32_t color; // It has this at noon.
    const char *texture;
    EdgeStyle edge;
    uint32_t edge_color;
    Vec flow; // It flows at so many px/s when the line gives no flow.
} MaterialLook;

static const MaterialLook MATERIALS[] = {
    [MATERIAL_WATER] = {0x14517e, "texture_water", EDGE_BANK, 0xa3abb3, {7, 2}},
    [MATERIAL_LAVA] = {0x9c3a10, "texture_lava", EDGE_BANK, 0x584a46, {5, 2}},
    [MATERIAL_BELT] = {0x2e3036, NULL, EDGE_KERB, 0x8d939e, {0, 0}},
    [MATERIAL_ROAD] = {0x3d4047, "texture_grit", EDGE_KERB, 0x74777d, {0, 0}},
    [MATERIAL_GRASS] = {0x465f38, "texture_grass", EDGE_DRIFT, 0, {0, 0}},
    [MATERIAL_SAND] = {0x9a7c55, "texture_sand", EDGE_DRIFT, 0, {0, 0}},
    [MATERIAL_GRATE] = {0x16181e, NULL, EDGE_KERB, 0x6b727e, {0, 0}},
    [MATERIAL_PIT] = {0x05060b, NULL, EDGE_BANK, 0x6b6e78, {0, 0}},
    [MATERIAL_LIGHT] = {0xffe9c4, NULL, EDGE_NONE, 0, {0, 0}},
    [MATERIAL_SNOW] = {0x97abc8, "texture_snow", EDGE_DRIFT, 0, {0, 0}},
    [MATERIAL_ICE] = {0x4a7ca6, "texture_ice", EDGE_DRIFT, 0, {0, 0}},
    [MATERIAL_GRAVEL] = {0x665646, "texture_grit", EDGE_DRIFT, 0, {0, 0}},
    [MATERIAL_PLANKS] = {0x70533a, "texture_planks", EDGE_KERB, 0x453222, {0, 0}},
    [MATERIAL_PLAIN] = {0, NULL, EDGE_NONE, 0, {0, 0}},
};

// A patch is one area in one frame.
typedef struct {
    const Scene *scene;
    const uint16_t *materials;
    const Scenery *area;
    const MaterialLook *material;
    SceneryState state;
    Rect rect;
    TileRange seen;
    Color light; // This lights its surface.
    Color color;
} AreaPatch;

TileRange area_tiles(const Scenery *area) {
    const int32_t left = tile_of(area->at.x);
    const int32_t top = tile_of(area->at.y);
    return (TileRange){left, top, left + (int32_t)area->size.x, top + (int32_t)area->size.y};
}

bool area_hides_walls(const Scenery *area) {
    return area->hide_walls ||
           (MATERIALS[area->material].edge == EDGE_BANK && area->layer == SCENERY_FLOOR);
}

// Beyond the field, an area goes on.
static bool is_same(const AreaPatch *patch, int32_t col, int32_t row) {
    const TileMap *map = &patch->scene->sim->map;
    return col < 0 || row < 0 || col >= map->cols || row >= map->rows ||
           patch->materials[row * map->cols + col] >> patch->area->material & 1;
}

static bool is_deep(const AreaPatch *patch, int32_t col, int32_t row) {
    return tile_is_solid(&sim_arena(patch->scene->sim)->map, col, row);
}

static Color lit(const AreaPatch *patch, uint32_t color, float opacity) {
    return color_fade(color_multiply(color_hex(color), patch->scene->look.ambient), opacity);
}

// Returns how far a surface has moved, within a pattern that repeats every `period` px.
static Vec flowed(const AreaPatch *patch, Vec flow, Vec period) {
    return vec(wrapped(patch->state.seconds * (double)flow.x, (double)period.x),
               wrapped(patch->state.seconds * (double)flow.y, (double)period.y));
}

// Bars that are `dash.x` px thick cross `rect`, one every `dash.y` along x or y.
static void draw_bars(const Scene *scene, Rect rect, bool along_x, Vec dash, float shift,
                      Color color) {
    const Rect seen = rect_within(rect, scene->visible);
    const float from = along_x ? seen.x : seen.y;
    const float to = from + (along_x ? seen.w : seen.h);
    for (int32_t i = (int32_t)floorf((from - shift) / dash.y); (float)i * dash.y + shift < to;
         i++) {
        const float at = (float)i * dash.y + shift;
        const Rect bar = rect_within(along_x ? (Rect){at, seen.y, dash.x, seen.h}
                                             : (Rect){seen.x, at, seen.w, dash.x},
                                     seen);
        if (bar.w > 0 && bar.h > 0) {
            scene_rect(scene, bar, color);
        }
    }
}

static void draw_grating(const AreaPatch *patch, Rect rect) {
    draw_bars(patch->scene, rect, true, vec(3, 8), 0, lit(patch, 0x454a55, 1));
    draw_bars(patch->scene, rect, false, vec(4, 32), -2, lit(patch, 0x565c68, 1));
}

// Where nothing stops a hull, water is shallow, and lava and pits have a grating over them.
static void draw_crossings(const AreaPatch *patch) {
    for (int32_t row = patch->seen.top; row < patch->seen.bottom; row++) {
        for (int32_t col = patch->seen.left; col < patch->seen.right; col++) {
            const int32_t first = col;
            while (col < patch->seen.right && !is_deep(patch, col, row)) {
                col++;
            }
            const Rect run = tiles_rect((TileRange){first, row, col, row + 1});
            if (col > first && patch->area->material == MATERIAL_WATER) {
                scene_rect(patch->scene, run, color_fade(patch->scene->look.plate_light, 0.42f));
            } else if (col > first) {
                scene_rect(patch->scene, run, color_fade(COLOR_BLACK, 0.35f));
                draw_grating(patch, run);
            }
        }
    }
}

static void draw_surface(const AreaPatch *patch) {
    const Scene *scene = patch->scene;
    const Rect rect = patch->rect;
    const Vec flow = vec_is_zero(patch->area->flow) ? patch->material->flow : patch->area->flow;
    const bool along_x = vec_is_zero(flow) ? rect.w >= rect.h : fabsf(flow.x) >= fabsf(flow.y);
    Sprite *texture = sprite_find(patch->material->texture);
    Vec shift = flowed(patch, flow, vec(TEXTURE_SIZE, TEXTURE_SIZE));
    if (patch->area->material == MATERIAL_WATER && !scene->frugal) {
        // Two sets of ripples slide over each other.
        const Vec swell = {9 * swing(scene_seconds(scene) / 5),
                           4 * swing(scene_seconds(scene) / 3.7)};
        markings_draw_texture(scene->canvas, &scene->camera, texture, rect,
                              vec_sub(vec_add(shift, vec(101, 139)), swell),
                              color_fade(patch->light, 0.5f));
        shift = vec_add(shift, swell);
    }
    if (!scene->frugal) {
        markings_draw_texture(scene->canvas, &scene->camera, texture, rect, shift, patch->light);
    }
    const float moved = along_x ? shift.x : shift.y;
    if (patch->material->edge == EDGE_BANK) {
        draw_crossings(patch);
    } else if (patch->area->material == MATERIAL_GRATE) {
        draw_grating(patch, rect);
    } else if (patch->area->material == MATERIAL_BELT) {
        draw_bars(scene, rect, along_x, vec(3, 16), moved, color_fade(COLOR_BLACK, 0.45f));
        draw_bars(scene, rect, along_x, vec(2, 16), moved + 3, lit(patch, 0xffffff, 0.12f));
        draw_bars(scene, rect, along_x, vec(11, 64), moved + 5, lit(patch, 0xffffff, 0.1f));
    } else if (patch->area->material == MATERIAL_ROAD) {
        const Rect middle =
            rect_around(rect_center(rect), along_x ? rect.w : 4, along_x ? 4 : rect.h);
        draw_bars(scene, middle, along_x, vec(32, 64), moved, lit(patch, 0xffffff, 0.5f));
    }
}

// Returns the part of a tile from `from` to `to` px in from the side that `out` points to.
static Rect tile_strip(int32_t col, int32_t row, Vec out, float from, float to) {
    const Vec middle = vec_step(tile_centre(col, row), out, (TILE_SIZE - from - to) / 2);
    return out.x != 0 ? rect_around(middle, to - from, TILE_SIZE)
                      : rect_around(middle, TILE_SIZE, to - from);
}

static void draw_lumps(const AreaPatch *patch, int32_t col, int32_t row, Vec out, Color color) {
    for (int lump = 0; lump < 2; lump++) {
        const float radius = (float)(10 + 2 * (tile_noise(col, row, 40 + (uint64_t)lump) % 4));
        const Vec along = vec_scale(vec(out.y, out.x), lump ? 8 : -8);
        scene_sprite(patch->scene, sprite_find("texture_lump"),
                     vec_step(vec_add(tile_centre(col, row), along), out, 9), 2 * radius, 0, color);
    }
}

// Draws the side of a tile at which the material ends or, with `inner`, only gets shallow.
static void draw_bank(const AreaPatch *patch, int32_t col, int32_t row, Vec out, bool inner) {
    const Scene *scene = patch->scene;
    const bool deep = is_deep(patch, col, row);
    const bool shaded = out.x + out.y < 0;
    for (int step = 1; step <= 3 && deep; step++) {
        scene_rect(scene, tile_strip(col, row, out, 0, (float)step * (shaded ? 6 : 3)),
                   color_fade(COLOR_BLACK, 0.16f));
    }
    if (patch->area->material == MATERIAL_WATER) {
        const float lap = swing(scene_seconds(scene) / 3 + (col + row) * 0.04);
        const float foam = (deep && !inner ? 7 : 3) + 2 * lap;
        scene_rect(scene, tile_strip(col, row, out, 0, foam + 4), lit(patch, 0xd8ecff, 0.12f));
        scene_rect(scene, tile_strip(col, row, out, 0, foam), lit(patch, 0xd8ecff, 0.3f));
        if (inner || !deep) {
            return;
        }
    }
    scene_rect(scene, tile_strip(col, row, out, -1, 4), COLOR_PANEL);
    // Only paved ground ends in a quay.
    const bool paved = !theme_is_unpaved(&scene->look);
    scene_rect(scene, tile_strip(col, row, out, -3, 2.5f),
               !paved ? color_mix(scene->look.plate_light, scene->look.ambient, 0.4f)
                      : lit(patch, patch->material->edge_color, 1));
}

static void draw_edge(const AreaPatch *patch, int32_t col, int32_t row, Vec out) {
    const int32_t next_col = col + (int32_t)out.x;
    const int32_t next_row = row + (int32_t)out.y;
    const bool inner = is_same(patch, next_col, next_row);
    const EdgeStyle style = patch->material->edge;
    if (style == EDGE_BANK &&
        (!inner || (is_deep(patch, col, row) && !is_deep(patch, next_col, next_row)))) {
        draw_bank(patch, col, row, out, inner);
    } else if (style == EDGE_DRIFT && !inner) {
        draw_lumps(patch, col, row, out, patch->color);
    } else if (style == EDGE_KERB && !inner) {
        scene_rect(patch->scene, tile_strip(col, row, out, 0, 5), color_fade(COLOR_BLACK, 0.4f));
        scene_rect(patch->scene, tile_strip(col, row, out, 0, 3),
                   lit(patch, patch->material->edge_color, 1));
    }
}

static void draw_edges(const AreaPatch *patch) {
    static const Vec SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int32_t row = patch->seen.top; row < patch->seen.bottom; row++) {
        for (int32_t col = patch->seen.left; col < patch->seen.right; col++) {
            for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
                draw_edge(patch, col, row, SIDES[side]);
            }
        }
    }
}

// Draws a grid of the area's sprite. Where it flows, copies come and go at the area's edges.
static void draw_copies(const AreaPatch *patch) {
    const Scene *scene = patch->scene;
    const Scenery *area = patch->area;
    const Vec own = prop_size(patch->scene, area);
    const Vec turned = vec_rotate(own, vec_from_angle(90 * roundf(area->facing / 90)));
    const Vec wanted = area->spacing > 0 ? vec(area->spacing, area->spacing)
                                         : vec(fabsf(turned.x), fabsf(turned.y));
    const Rect rect = patch->rect;
    // A whole number of them fits, and those that are to join up leave no gap.
    const Vec cell = {rect.w / ceilf(rect.w / float_max(wanted.x, LEAST_SPACING) - 0.01f),
                      rect.h / ceilf(rect.h / float_max(wanted.y, LEAST_SPACING) - 0.01f)};
    const bool flows = !vec_is_zero(area->flow);
    const Vec first =
        vec_step(vec_add(vec(rect.x, rect.y), flowed(patch, area->flow, cell)), cell, -0.5f);
    const Vec more = {area->flow.x != 0 ? cell.x : 0, area->flow.y != 0 ? cell.y : 0};
    const Rect ahead = {rect.x - more.x / 2, rect.y - more.y / 2, rect.w + more.x, rect.h + more.y};
    const Rect seen = rect_within(ahead, rect_inset(scene->visible, -vec_length(own)));
    canvas_push_clip(scene->canvas,
                     flows ? camera_rect_to_canvas(&scene->camera, rect) : scene->camera.viewport);
    for (int32_t row = (int32_t)ceilf((seen.y - first.y) / cell.y);
         first.y + (float)row * cell.y < seen.y + seen.h; row++) {
        for (int32_t col = (int32_t)ceilf((seen.x - first.x) / cell.x);
             first.x + (float)col * cell.x < seen.x + seen.w; col++) {
            const Vec stray = {tile_random(col, row, 42) - 0.5f, tile_random(col, row, 43) - 0.5f};
            const Vec at = {first.x + (float)col * cell.x, first.y + (float)row * cell.y};
            prop_draw_picture(patch->scene, area, patch->state,
                              vec_step(at, stray, flows ? 0 : 2 * area->scatter), area->facing);
        }
    }
    canvas_pop_clip(scene->canvas);
}

float area_glow(const Scenery *area) {
    const bool shines = area->material == MATERIAL_LAVA || area->material == MATERIAL_LIGHT;
    return area->glow == 0 && shines ? LAVA_GLOW : area->glow;
}

// Light fades out round the area, as a quarter of a glow at each corner and strips between.
static void draw_glow(const AreaPatch *patch, Color color) {
    const Scene *scene = patch->scene;
    const Rect rect = patch->rect;
    const float reach = area_glow(patch->area);
    const float width = reach / GLOW_STEPS;
    const bool additive = canvas_set_additive(scene->canvas, true);
    for (int corner = 0; corner < 4 && reach > 0; corner++) {
        const Vec at = rect_corner(rect, corner);
        const Rect quarter = {at.x - (corner & 1 ? 0 : reach), at.y - (corner & 2 ? 0 : reach),
                              reach, reach};
        canvas_push_clip(scene->canvas, camera_rect_to_canvas(&scene->camera, quarter));
        scene_glow(scene, at, reach, color, 1);
        canvas_pop_clip(scene->canvas);
    }
    for (int step = 0; step < GLOW_STEPS && reach > 0; step++) {
        const float share = ((float)step + 0.5f) / GLOW_STEPS;
        const float rest = 1 - share * share;
        const Color faded = color_fade(color, rest * rest * rest);
        const Rect out = rect_inset(rect, -width * (float)(step + 1));
        scene_rect(patch->scene, (Rect){rect.x, out.y, rect.w, width}, faded);
        scene_rect(patch->scene, (Rect){rect.x, out.y + out.h - width, rect.w, width}, faded);
        scene_rect(patch->scene, (Rect){out.x, rect.y, width, rect.h}, faded);
        scene_rect(patch->scene, (Rect){out.x + out.w - width, rect.y, width, rect.h}, faded);
    }
    if (patch->area->material == MATERIAL_LIGHT) {
        scene_rect(patch->scene, patch->rect, color);
    }
    canvas_set_additive(scene->canvas, additive);
}

static AreaPatch patch_of(const Scene *scene, const Scenery *area, SceneryState state) {
    const TileRange all = area_tiles(area);
    const TileRange view = tiles_in_view(&scene->camera, &scene->sim->map, 1);
    const TileRange seen = {int_max(all.left, view.left), int_max(all.top, view.top),
                            int_min(all.right, view.right), int_min(all.bottom, view.bottom)};
    const MaterialLook *material = &MATERIALS[area->material];
    const bool shines = area_glow(area) > 0 || area->pulse > 0;
    const Color light = color_mix(scene->look.ambient, COLOR_WHITE, shines ? state.brightness : 0);
    // Ground darkens by night as much as the floor does, which is more than things on it do.
    const Color dusk =
        color_mix(color_hex(0xa0a0a0), COLOR_WHITE, shines ? 1 : scene->look.daylight);
    const Color color = color_multiply(color_or(area->color, color_hex(material->color)),
                                       color_multiply(light, dusk));
    state.opacity = 1; // The canvas has it.
    return (AreaPatch){scene, NULL, area, material, state, tiles_rect(all), seen, light, color};
}

void area_draw(const Scene *scene, const uint16_t *materials, const Scenery *area,
               SceneryState state) {
    AreaPatch patch = patch_of(scene, area, state);
    patch.materials = materials;
    if (!rect_first_overlap(rect_inset(patch.rect, -area_glow(area) - 200), &scene->visible, 1)) {
        return;
    }
    const float opacity = canvas_set_opacity(scene->canvas, 1);
    canvas_set_opacity(scene->canvas, opacity * state.opacity);
    const bool detailed = tile_pixels(scene->canvas, &scene->camera) >= DETAIL_FROM;
    if (area->material != MATERIAL_LIGHT &&
        (area->material != MATERIAL_PLAIN || area->color != NONE)) {
        scene_rect(scene, patch.rect, patch.color);
    }
    if (detailed && patch.material->edge == EDGE_DRIFT) {
        draw_edges(&patch);
        draw_surface(&patch);
    } else if (detailed) {
        draw_surface(&patch);
        draw_edges(&patch);
    }
    if (!scene->frugal || area->material == MATERIAL_LIGHT) {
        const float strength = state.brightness * (0.2f - 0.1f * scene->look.daylight);
        draw_glow(&patch, color_fade(patch.color, strength));
    }
    if (detailed && prop_sprite(scene, area)) {
        draw_copies(&patch);
    }
    canvas_set_opacity(scene->canvas, opacity);
}
