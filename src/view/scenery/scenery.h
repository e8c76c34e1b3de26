// These are the backdrop's parts.
#pragma once

#include "core/memory.h"
#include "view/floor/floor.h"
#include "view/world/scene.h"

// A blackout is a veil over the view, with holes where there is light. Zeroed, it is ready to
// begin.
typedef struct {
    float *shade; // So much of the veil is left at each point of a coarse grid. The owner frees it.
    size_t capacity;
    int32_t cols, rows;
    Camera camera;
} Darkness;

void darkness_begin(Darkness *darkness, const Camera *camera);
// These light a part or a point of the field, and fade out `reach` px from it.
void darkness_light(Darkness *darkness, Rect area, float reach, float strength);
void darkness_light_point(Darkness *darkness, Vec at, float reach, float strength);
// `dark` runs from 0 to 1.
void darkness_draw(const Darkness *darkness, Canvas *canvas, float dark);

// This says how far one `scenery` or `area` line is through its life.
typedef struct {
    float opacity;    // It is 0 before it appears and after it has gone.
    float brightness; // It follows its `pulse`, from 0 to 1, and is 0 once it is broken.
    double seconds;   // It has moved for this long.
    float broken;     // It broke so many seconds ago. This is negative while it is whole.
} SceneryState;

// A prop is a `scenery` line: a picture that may move, shine, smoke and break.
void prop_draw(const Scene *scene, const Scenery *prop, SceneryState state);
void prop_light(const Level *level, const Scenery *prop, SceneryState state, Darkness *darkness);
// Draws one picture with its shadow, as a `scenery` line or an area's `sprite` has it.
void prop_draw_picture(const Scene *scene, const Scenery *prop, SceneryState state, Vec at,
                       float angle);
// Returns the px that its picture covers, before any turn.
Vec prop_size(const Scene *scene, const Scenery *prop);
// Returns the picture that it names, or NULL.
Sprite *prop_sprite(const Scene *scene, const Scenery *prop);

// An `area` line covers tiles with a material. `materials` is as in Backdrop.
void area_draw(const Scene *scene, const uint16_t *materials, const Scenery *area,
               SceneryState state);
TileRange area_tiles(const Scenery *area);
// Returns how many px its light reaches.
float area_glow(const Scenery *area);
// Returns whether the fixed walls under it are left out of the picture.
bool area_hides_walls(const Scenery *area);

// `strength`, from 0 to 1, is less while one look fades into another.
void weather_draw(const Scene *scene, const Look *look, float strength);
// Draws the shadows of clouds, by day.
void weather_draw_clouds(const Scene *scene);
// Returns how brightly lightning shows the field now, from 0 to 1.
float weather_lightning(const Scene *scene, const Look *look);

static inline double scene_seconds(const Scene *scene) {
    return scene->clock / TICKS_PER_SECOND;
}

// The result runs from 0 up to `period`. A float could not count a day's travel finely enough.
static inline float wrapped(double value, double period) {
    return (float)(value - floor(value / period) * period);
}

// It swings from -1 to 1 and back once in each of `turns`.
static inline float swing(double turns) {
    return trig_sin(360 * wrapped(turns, 1));
}
