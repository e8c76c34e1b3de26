#include "view/preview/preview.h"

#include "core/text.h"
#include "ui/readout.h"
#include "ui/text.h"
#include "view/preview/timeline.h"
#include "view/view.h"

// These are in canvas units.
enum {
    PREVIEW_WIDTH = 1440,
    MARGIN = 24,
    HEADER_HEIGHT = 84,
    TALLEST_MAP = 1400,
    SURROUNDINGS = 56, // So many px of the field's outside show, where routes come from.
    MOST_WAVES = 12,   // Any more on the large map are a tangle.
    WAVES_OF_MANY = 4, // It shows so many of a level with more.
    MOST_PLACED_ROUTES = 64,
    MOST_NUMBERS = 128,
    LABEL_RADIUS = 11,
    THUMBNAIL_ROUTES = 4, // More would hide the place.
    THUMBNAIL_MARGIN = 14,
};

typedef struct {
    Vec at[MOST_NUMBERS];
    int32_t wave[MOST_NUMBERS];
    int32_t count;
} WaveNumbers;

static int32_t waves_on_map(const Level *level) {
    return level->wave_count <= MOST_WAVES ? level->wave_count : WAVES_OF_MANY;
}

static void draw_header(Canvas *canvas, const Level *level) {
    const char *name = level_text(level, level->name);
    const float half = PREVIEW_WIDTH / 2.0f;
    text_draw(canvas, (TextStyle){32, COLOR_WHITE, .bold = true, .max_width = half},
              vec(MARGIN, 34), name[0] ? name : "Unnamed level");
    text_draw(canvas, (TextStyle){15, COLOR_LABEL, .max_width = half + 200}, vec(MARGIN, 66),
              level_text(level, level->about));
    TextStyle facts = {.size = 16, .color = COLOR_WHITE, .align = TEXT_RIGHT};
    const ShortText escapes = short_text("   ·   %d may escape", level->escapes);
    text_drawf(canvas, facts, vec(PREVIEW_WIDTH - MARGIN, 36), "%d × %d tiles   ·   %d wave%s%s",
               level->map.cols, level->map.rows, level->wave_count, plural_s(level->wave_count),
               level->escapes != NONE ? escapes.text : "");
    if (level->par_times[MEDAL_GOLD] > 0) {
        facts.color = COLOR_LABEL;
        text_drawf(canvas, facts, vec(PREVIEW_WIDTH - MARGIN, 66), "Gold in %s",
                   readout_time(level->par_times[MEDAL_GOLD]).text);
    }
}

// A label slides along until it is clear. Returns false if this wave already has one there.
static bool place_label(WaveNumbers *labels, int32_t wave, Vec *at, Vec slide) {
    for (int32_t i = 0; i < labels->count; i++) {
        if (vec_distance(labels->at[i], *at) < 2 * LABEL_RADIUS) {
            if (labels->wave[i] == wave) {
                return false;
            }
            *at = vec_step(*at, slide, 2 * LABEL_RADIUS + 2);
            i = -1;
        }
    }
    labels->at[labels->count] = *at;
    labels->wave[labels->count++] = wave;
    return true;
}

// Each wave's number stands where its routes come into the picture.
static void draw_wave_numbers(Canvas *canvas, const Camera *camera, const Level *level) {
    const Rect inside = rect_inset(camera_visible(camera), 18 / camera->zoom);
    WaveNumbers labels = {0};
    for (int32_t i = 0;
         i < int_min(level->spawn_count, 8 * MOST_NUMBERS) && labels.count < MOST_NUMBERS; i++) {
        const Spawn *spawn = &level->spawns[i];
        Vec point;
        if (spawn->wave >= waves_on_map(level) ||
            !route_enters(level, &spawn->entrance, inside, &point)) {
            continue;
        }
        Vec at = camera_to_canvas(camera, point);
        if (place_label(&labels, spawn->wave, &at, vec(at.x < PREVIEW_WIDTH / 2.0f ? 1 : -1, 0))) {
            canvas_disc(canvas, at, LABEL_RADIUS, preview_wave_color(spawn->wave));
            const TextStyle style = {14, COLOR_PANEL, .bold = true, .align = TEXT_CENTER};
            text_drawf(canvas, style, at, "%d", spawn->wave + 1);
        }
    }
}

static void draw_routes(Canvas *canvas, const Camera *camera, const Level *level, Art *art) {
    RouteStyle style = {.color = color_fade(COLOR_WHITE, 0.6f), .width = 1.6f, .arrows = true};
    for (int32_t i = 0, drawn = 0; i < level->placement_count && drawn < MOST_PLACED_ROUTES; i++) {
        route_draw_entrance(canvas, camera, level, &level->placements[i].entrance, style);
        drawn += level->placements[i].entrance.path != NONE;
    }
    for (int32_t i = 0; i < waves_on_map(level); i++) {
        const Wave *wave = &level->waves[i];
        preview_draw_wave(canvas, camera, level, i, style);
        canvas_ring(canvas, camera_to_canvas(camera, wave->near), wave->within * camera->zoom, 2,
                    preview_wave_color(i));
        for (int32_t j = wave->first_pickup; j < wave->first_pickup + wave->pickup_count; j++) {
            const Vec at = camera_to_canvas(camera, level->pickups[j].at);
            canvas_ring(canvas, at, 17, 1.5f, preview_wave_color(i));
            canvas_sprite(canvas, art_item(art, &level->rules.items[level->pickups[j].item]), at,
                          26, 0);
        }
    }
    draw_wave_numbers(canvas, camera, level);
    if (waves_on_map(level) < level->wave_count) {
        const Rect map = camera->viewport;
        text_drawf(canvas, (TextStyle){16, COLOR_WHITE, .shadow = true},
                   vec(map.x + 12, map.y + map.h - 18), "The first %d waves of %d",
                   waves_on_map(level), level->wave_count);
    }
}

static void draw_field(Canvas *canvas, Camera camera, const Level *level, const char *folder) {
    const RunOptions options = run_options_default();
    Sim *sim = sim_create(level, &options);
    View *view = view_create(sim, folder);
    view_draw_field(view, canvas, camera, 1);
    view_free(view);
    sim_free(sim);
}

Canvas *view_preview(const Level *level, const char *folder, int width) {
    const Rect shown = rect_inset(field_rect(&level->map), -SURROUNDINGS);
    const float inner = PREVIEW_WIDTH - 2 * MARGIN;
    const Rect map = {MARGIN, HEADER_HEIGHT, inner,
                      float_clamp(shown.h * float_min(inner / shown.w, 1.5f), 120, TALLEST_MAP)};
    const Rect timeline = {MARGIN, map.y + map.h + 6, inner, preview_timeline_height(level)};
    const float height = timeline.y + timeline.h + MARGIN;
    const float scale = float_min((float)width / PREVIEW_WIDTH, CANVAS_MAX_PIXELS / height);

    Canvas *canvas = canvas_create((int)roundf(PREVIEW_WIDTH * scale), (int)roundf(height * scale));
    canvas_set_scale(canvas, scale);
    canvas_clear(canvas, COLOR_PANEL);
    draw_header(canvas, level);
    const Camera camera = camera_snapped(camera_fitting(map, shown), scale);
    draw_field(canvas, camera, level, folder);
    Art *art = art_create(level, folder);
    canvas_push_clip(canvas, map);
    draw_routes(canvas, &camera, level, art);
    canvas_pop_clip(canvas);
    preview_timeline_draw(canvas, level, art, timeline);
    art_free(art);
    return canvas;
}

static void draw_thumbnail_routes(Canvas *canvas, const Camera *camera, const Level *level) {
    const RouteStyle style = {.color = color_fade(palette_get(PALETTE_STANDARD)->route, 0.5f),
                              .width = 1.2f / canvas_scale(canvas),
                              .solid = true};
    int32_t drawn[THUMBNAIL_ROUTES];
    int32_t count = 0;
    for (int32_t i = 0; i < level->spawn_count && count < THUMBNAIL_ROUTES; i++) {
        const Entrance *entrance = &level->spawns[i].entrance;
        int32_t same = 0;
        while (same < count && drawn[same] != entrance->path) {
            same++;
        }
        if (same == count) {
            drawn[count++] = entrance->path;
            route_draw_entrance(canvas, camera, level, entrance, style);
        }
    }
}

Canvas *view_thumbnail(const Level *level, const char *folder, int width, int height) {
    Canvas *canvas = canvas_create(width, height);
    canvas_set_scale(canvas, 1);
    canvas_clear(canvas, COLOR_BLACK);
    const Rect shown = rect_inset(field_rect(&level->map), -THUMBNAIL_MARGIN);
    const Camera camera = camera_snapped(camera_fitting(canvas_bounds(canvas), shown), 1);
    draw_field(canvas, camera, level, folder);
    draw_thumbnail_routes(canvas, &camera, level);
    return canvas;
}
