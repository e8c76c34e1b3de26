// A scene is one frame of the field as each layer sees it. Its functions draw in the field's
// pixels.
#pragma once

#include "core/trig.h"
#include "ui/text.h"
#include "view/floor/theme.h"
#include "view/view.h"
#include "view/world/art.h"
#include "view/world/headings.h"

typedef struct {
    Canvas *canvas;
    Camera camera;
    Rect visible; // This part of the field shows.
    const Sim *sim;
    Art *art;
    const char *folder; // It holds the level's own sprites.
    ThemeLook look;
    const Headings *headings;
    const Palette *palette;
    ViewOptions options;
    float fraction; // The frame is this far between the Sim's last two ticks.
    double clock;   // It counts ticks, and goes on after the run.
    float time;     // It is the clock for animation, which wraps to stay exact as a float.
    float detail;   // It is 1, or less when frames are slow.
    bool frugal; // The least detail was too slow, so clouds, textures and floor glows are left out.
    bool shots_gone; // The run is over, and its shots have burst.
    bool headline;   // A waylaid convoy's popup is showing, so the wave's banner gives way.
    bool aids;       // It shows what the hook would take and what a trap would cover.
} Scene;

// Returns the point that is `distance` away from `from` at an angle.
static inline Vec vec_along(Vec from, float degrees, float distance) {
    return vec_step(from, vec_from_angle(degrees), distance);
}

static inline Vec rect_nearest(Rect rect, Vec point) {
    return vec(float_clamp(point.x, rect.x, rect.x + rect.w),
               float_clamp(point.y, rect.y, rect.y + rect.h));
}

// Returns the first of `others` that overlaps `box`, or NULL.
const Rect *rect_first_overlap(Rect box, const Rect *others, size_t count);

static inline Vec scene_point(const Scene *scene, Vec point) {
    return camera_to_canvas(&scene->camera, point);
}

static inline bool scene_shows(const Scene *scene, Vec point, float reach) {
    return rect_contains(rect_inset(scene->visible, -reach), point);
}

static inline Vec scene_between(const Scene *scene, Vec previous, Vec position) {
    return vec_lerp(previous, position, scene->fraction);
}

static inline Vec scene_actor_at(const Scene *scene, const Actor *actor) {
    return scene_between(scene, actor->previous, actor->position);
}

// Returns the ticks since one of the Sim's.
static inline float scene_since(const Scene *scene, int32_t tick) {
    return (float)(scene->sim->world.tick - tick) + scene->fraction;
}

// It swings from 0 to 1 and back every `period` ticks, and is steady when flashes are off.
static inline float scene_pulse(const Scene *scene, float period) {
    return scene->options.no_flashes ? 0.6f : 0.5f + 0.5f * trig_sin(scene->time * 360 / period);
}

static inline void scene_glow(const Scene *scene, Vec at, float radius, Color color,
                              float strength) {
    canvas_glow(scene->canvas, scene_point(scene, at), radius * scene->camera.zoom,
                color_fade(color, strength));
}

static inline void scene_blot(const Scene *scene, Vec at, float radius, Color color) {
    canvas_blot(scene->canvas, scene_point(scene, at), radius * scene->camera.zoom, color);
}

static inline void scene_disc(const Scene *scene, Vec at, float radius, Color color) {
    canvas_disc(scene->canvas, scene_point(scene, at), radius * scene->camera.zoom, color);
}

static inline void scene_arc(const Scene *scene, Vec at, float radius, float width, float start,
                             float sweep, Color color) {
    const float zoom = scene->camera.zoom;
    canvas_arc(scene->canvas, scene_point(scene, at), radius * zoom, width * zoom, start, sweep,
               color);
}

static inline void scene_ring(const Scene *scene, Vec at, float radius, float width, Color color) {
    scene_arc(scene, at, radius, width, 0, 360, color);
}

static inline void scene_line(const Scene *scene, Vec from, Vec to, float width, Color color) {
    canvas_line(scene->canvas, scene_point(scene, from), scene_point(scene, to),
                width * scene->camera.zoom, color);
}

static inline void scene_rect(const Scene *scene, Rect area, Color color) {
    canvas_rect(scene->canvas, camera_rect_to_canvas(&scene->camera, area), color);
}

static inline void scene_sprite(const Scene *scene, Sprite *sprite, Vec at, float width,
                                float angle, Color tint) {
    canvas_sprite_tinted(scene->canvas, sprite, scene_point(scene, at), width * scene->camera.zoom,
                         angle, tint);
}

// A label is bold, centred and legible over anything. `size` is in canvas units.
static inline TextStyle scene_label(float size, Color color) {
    return (TextStyle){
        .size = size, .color = color, .bold = true, .align = TEXT_CENTER, .shadow = true};
}

// Draws `count` arcs, evenly spaced round a ring.
void scene_arcs(const Scene *scene, Vec at, float radius, float width, float start, float sweep,
                int count, Color color);
// Its dashes are straight, which costs far less than arcs on a wide ring.
void scene_dashed_ring(const Scene *scene, Vec at, float radius, float width, float turn,
                       Color color);
void scene_polygon(const Scene *scene, const Vec *corners, int count, Color color);
