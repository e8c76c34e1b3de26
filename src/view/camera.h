// A camera says where the field lies on a canvas, by a pan and a zoom.
#pragma once

#include "platform/draw/rect.h"
#include "sim/query.h"

typedef struct {
    Rect viewport; // This part of the canvas shows the field.
    Vec origin;    // The field's 0,0 is here on the canvas.
    float zoom;    // Each of the field's pixels is so many canvas units.
} Camera;

// Puts `focus`, a point of the field, in the middle of the viewport.
Camera camera_looking_at(Rect viewport, Vec focus, float zoom);
// Shows all of `area`, a part of the field, as large as fits.
Camera camera_fitting(Rect viewport, Rect area);
// This is the game's own camera. A field of 40 x 22 tiles, or nearly, shows whole; a larger one
// scrolls after `focus` and stops at its edges. `pull_back`, 1 or more, widens the view of a large
// field.
Camera camera_following(Rect viewport, const TileMap *map, Vec focus, float pull_back);
// Moves it by less than a pixel of a canvas with this scale, so that the floor's edges hold still.
Camera camera_snapped(Camera camera, float scale);

// The game's camera follows the middle of the players, from far enough back to show them all.
typedef struct {
    Vec focus, previous_focus;
    float pull_back, previous_pull_back, wanted_pull_back;
} Follow;

// Puts it straight where it belongs.
void follow_reset(Follow *follow, const Sim *sim);
// Call it after each step. It glides, so that a portal or a respawn does not cut.
void follow_tick(Follow *follow, const Sim *sim);

// Rounds canvas units to whole pixels of a canvas with this scale.
static inline float pixel_snap(float units, float scale) {
    return roundf(units * scale) / scale;
}

// Bit 0 of `corner` picks the right side, and bit 1 the bottom.
static inline Vec rect_corner(Rect rect, int corner) {
    return vec(rect.x + (corner & 1 ? rect.w : 0), rect.y + (corner & 2 ? rect.h : 0));
}

static inline Rect field_rect(const TileMap *map) {
    return (Rect){0, 0, field_size(map).x, field_size(map).y};
}

// Returns how far a point lies beyond the field's edge, which is negative within it.
static inline float field_overshoot(const TileMap *map, Vec at) {
    const Vec field = field_size(map);
    return float_max(float_max(-at.x, at.x - field.x), float_max(-at.y, at.y - field.y));
}

static inline Vec camera_to_canvas(const Camera *camera, Vec point) {
    return vec_step(camera->origin, point, camera->zoom);
}

static inline Vec camera_to_world(const Camera *camera, Vec position) {
    return vec_scale(vec_sub(position, camera->origin), 1 / camera->zoom);
}

static inline Rect camera_rect_to_canvas(const Camera *camera, Rect area) {
    const Vec corner = camera_to_canvas(camera, vec(area.x, area.y));
    return (Rect){corner.x, corner.y, area.w * camera->zoom, area.h * camera->zoom};
}

// Returns the part of the field that the viewport shows.
static inline Rect camera_visible(const Camera *camera) {
    const Vec corner = camera_to_world(camera, vec(camera->viewport.x, camera->viewport.y));
    return (Rect){corner.x, corner.y, camera->viewport.w / camera->zoom,
                  camera->viewport.h / camera->zoom};
}
