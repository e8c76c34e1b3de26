#include "view/world/scene.h"

const Rect *rect_first_overlap(Rect box, const Rect *others, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Rect shared = rect_within(box, others[i]);
        if (shared.w > 0 && shared.h > 0) {
            return &others[i];
        }
    }
    return NULL;
}

void scene_arcs(const Scene *scene, Vec at, float radius, float width, float start, float sweep,
                int count, Color color) {
    for (int i = 0; i < count; i++) {
        scene_arc(scene, at, radius, width, start + (float)i * 360 / (float)count, sweep, color);
    }
}

void scene_dashed_ring(const Scene *scene, Vec at, float radius, float width, float turn,
                       Color color) {
    const int dashes = int_clamp((int)(radius / 4), 8, 72);
    const float step = 360 / (float)dashes;
    // On bright ground it is stronger, and has a dark casing, as a route does.
    const float bright = theme_brightness(&scene->look);
    color.a = (uint8_t)float_min((float)color.a * (1 + 1.3f * bright), 255);
    const Color casing = color_fade(COLOR_PANEL, 0.6f * bright * (float)color.a / 255);
    for (int dash = 0; dash < dashes; dash++) {
        const float angle = turn + (float)dash * step;
        const Vec from = vec_along(at, angle, radius);
        const Vec to = vec_along(at, angle + step * 0.45f, radius);
        scene_line(scene, from, to, width + 2.5f, casing);
        scene_line(scene, from, to, width, color);
    }
}

void scene_polygon(const Scene *scene, const Vec *corners, int count, Color color) {
    Vec points[CANVAS_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        points[i] = scene_point(scene, corners[i]);
    }
    canvas_polygon(scene->canvas, points, count, color);
}
