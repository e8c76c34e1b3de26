// A canvas belongs to a window (window_begin_frame), or lies in memory and needs no display and no
// set-up. Only the main thread may draw.
//
// Positions are in logical units, y down. A canvas is 1280 x 720 units at 16:9; another ratio adds
// width or height and never takes any away, so what fits 1280 x 720 always fits. Angles are
// degrees: 0 is right, 90 is down. Edges are anti-aliased; those of rectangles fall on whole
// pixels.
#pragma once

#include "platform/draw/color.h"
#include "platform/draw/rect.h"
#include "platform/draw/sprite.h"
#include "platform/os/os.h"

enum {
    CANVAS_WIDTH = 1280,
    CANVAS_HEIGHT = 720,
    CANVAS_MAX_PIXELS = 8192, // This limits each side.
    CANVAS_MAX_CORNERS = 16,
};

typedef struct Canvas Canvas;

// This makes a transparent canvas in memory. Its size is in pixels, held to 1..CANVAS_MAX_PIXELS.
Canvas *canvas_create(int width, int height);
// The canvas is from canvas_create, or NULL.
void canvas_destroy(Canvas *canvas);

// The bounds are in units.
Rect canvas_bounds(const Canvas *canvas);
int canvas_pixel_width(const Canvas *canvas);
int canvas_pixel_height(const Canvas *canvas);
// The scale is pixels per unit. Setting it changes the bounds.
float canvas_scale(const Canvas *canvas);
void canvas_set_scale(Canvas *canvas, float scale);
// This is true if the processor draws it, so that covering an area costs time.
bool canvas_is_software(const Canvas *canvas);
// This says where text is being typed in this frame, so that an input method opens its list there.
void canvas_mark_caret(Canvas *canvas, Rect caret);

// Drawing stays within `area` and any clip pushed before, until the matching pop.
void canvas_push_clip(Canvas *canvas, Rect area);
void canvas_pop_clip(Canvas *canvas);
// The opacity multiplies the alpha of all that follows, text included. The old one is returned.
float canvas_set_opacity(Canvas *canvas, float opacity);
// While this is set, all that follows adds light instead of covering. The old value is returned.
bool canvas_set_additive(Canvas *canvas, bool additive);

// This replaces every pixel, whatever the clip.
void canvas_clear(Canvas *canvas, Color color);
void canvas_rect(Canvas *canvas, Rect rect, Color color);
void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom);
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Color color);
// The outline lies inside `rect`. The radius may be 0.
void canvas_frame(Canvas *canvas, Rect rect, float radius, float width, Color color);
// The ends are square.
void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Color color);
// The shape is convex, winds either way and has 3 to CANVAS_MAX_CORNERS corners.
void canvas_polygon(Canvas *canvas, const Vec *corners, int count, Color color);
void canvas_disc(Canvas *canvas, Vec center, float radius, Color color);
// `radius` runs to the middle of the stroke.
void canvas_ring(Canvas *canvas, Vec center, float radius, float width, Color color);
// An arc runs clockwise from `start` through `sweep` degrees.
void canvas_arc(Canvas *canvas, Vec center, float radius, float width, float start, float sweep,
                Color color);
// A glow adds the colour times its alpha at the centre, and falls to nothing at `radius`.
void canvas_glow(Canvas *canvas, Vec center, float radius, Color color);
// A blot has the same fall-off but covers, as a soft shadow or smoke does.
void canvas_blot(Canvas *canvas, Vec center, float radius, Color color);

// The sprite keeps its proportions, and turns about its centre.
void canvas_sprite(Canvas *canvas, Sprite *sprite, Vec center, float width, float angle);
// `tint` multiplies the sprite: white changes nothing, and translucent black gives its shadow.
void canvas_sprite_tinted(Canvas *canvas, Sprite *sprite, Vec center, float width, float angle,
                          Color tint);
// This stretches a canvas from canvas_create over `area`. Pixel for pixel is fastest and sharpest.
void canvas_image(Canvas *canvas, const Canvas *image, Rect area);

// The pixels are rows from the top, of 0xAARRGGBB words in the machine's byte order (ffmpeg's
// `rgb32`) with alpha premultiplied. They are valid until the next call on this canvas.
const uint32_t *canvas_pixels(Canvas *canvas);
// This appends an opaque PNG.
bool canvas_encode_png(Canvas *canvas, Buffer *png, OsError *error);
bool canvas_save_png(Canvas *canvas, const char *path, OsError *error);
