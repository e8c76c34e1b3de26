// This is what lies behind a Canvas, for the drawing code within `platform`. The canvas turns units
// into pixels and colours into ink, and drops what is out of sight; its painter does the rest.
#pragma once

#include "platform/draw/bitmap.h"
#include "platform/draw/canvas.h"

enum {
    CANVAS_CLIP_DEPTH = 16
};

// An area excludes `right` and `bottom`.
typedef struct {
    int left, top, right, bottom;
} PixelArea;

// A rounded box is also every rectangle, disc, ring and arc.
typedef struct {
    Vec center;
    Vec half; // This is half of its size.
    float radius;
    float stroke;       // The outline is this wide, at least 1. With 0 the box is filled.
    float start, sweep; // These bound an arc. A sweep of 0 is the whole shape.
} Box;

typedef struct {
    Vec center;
    Vec size;
    float angle;
} Footprint;

// A painter's functions take every length in pixels.
typedef struct {
    bool is_software;
    void (*clear)(Canvas *canvas, Ink ink);
    // `area` is within the clip; the inks are those of its top and bottom edges.
    void (*fill)(Canvas *canvas, PixelArea area, Ink top, Ink bottom);
    void (*box)(Canvas *canvas, const Box *box, Ink ink);
    // The corners run clockwise on the screen.
    void (*polygon)(Canvas *canvas, const Vec *corners, int count, Ink ink);
    void (*glow)(Canvas *canvas, Vec center, float radius, Ink ink);
    // It draws pixel for pixel, moved by the bitmap's `left` and `top`.
    void (*stamp)(Canvas *canvas, Bitmap *bitmap, int x, int y, Ink tint);
    void (*stretch)(Canvas *canvas, Bitmap *bitmap, Footprint footprint, Ink tint);
    // The footprint's height is not set.
    void (*sprite)(Canvas *canvas, Sprite *sprite, Footprint footprint, Ink tint);
    const Ink *(*read)(Canvas *canvas);
} Painter;

struct Canvas {
    const Painter *painter;
    Bitmap *target; // The software painter draws into this.
    void *device;   // Any other painter keeps its state here.
    int width, height;
    float scale;
    float opacity;
    bool additive;
    PixelArea clip;
    PixelArea outer_clips[CANVAS_CLIP_DEPTH];
    int clip_depth;
    Rect caret; // It is in units, and empty in a frame with no text being typed.
};

// This painter needs no GPU and no display.
extern const Painter SOFTWARE_PAINTER;

// This gives the whole sprite, detailed enough to draw `width` pixels wide at any angle, or NULL if
// its file cannot be read. It is valid until the next call.
Bitmap *sprite_bitmap(Sprite *sprite, float width);
// The serial differs between sprites, and after a reload.
uint32_t sprite_serial(const Sprite *sprite);

// This sizes the canvas and fits its units, with no clip and full opacity.
void canvas_reset(Canvas *canvas, int width, int height);
// This draws a glyph or the like at a pixel.
void canvas_stamp(Canvas *canvas, Bitmap *bitmap, int x, int y, Color color);

// floorf and ceilf are calls on plain x86-64. `value` must fit an int.
static inline int pixel_floor(float value) {
    const int whole = (int)value;
    return whole - ((float)whole > value);
}

static inline int pixel_ceil(float value) {
    return -pixel_floor(-value);
}

static inline int pixel_round(float value) {
    return pixel_floor(value + 0.5f);
}

// This gives the pixels of the clip that lie within `reach` of `center`, which may be none.
static inline PixelArea canvas_area_near(const Canvas *canvas, Vec center, Vec reach) {
    const PixelArea clip = canvas->clip;
    return (PixelArea){
        pixel_floor(float_clamp(center.x - reach.x, (float)clip.left, (float)clip.right)),
        pixel_floor(float_clamp(center.y - reach.y, (float)clip.top, (float)clip.bottom)),
        pixel_ceil(float_clamp(center.x + reach.x, (float)clip.left, (float)clip.right)),
        pixel_ceil(float_clamp(center.y + reach.y, (float)clip.top, (float)clip.bottom)),
    };
}

static inline bool pixel_area_is_empty(PixelArea area) {
    return area.left >= area.right || area.top >= area.bottom;
}
