#include "platform/draw/canvas.h"

#include "platform/paint/painter.h"

#include <stdlib.h>

// Past this many pixels a float no longer tells neighbours apart.
static const float FARTHEST = 4e6f;

void canvas_reset(Canvas *canvas, int width, int height) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = float_min((float)width / CANVAS_WIDTH, (float)height / CANVAS_HEIGHT);
    canvas->opacity = 1;
    canvas->additive = false;
    canvas->clip = (PixelArea){0, 0, width, height};
    canvas->clip_depth = 0;
    canvas->caret = (Rect){0};
}

void canvas_mark_caret(Canvas *canvas, Rect caret) {
    canvas->caret = caret;
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

int canvas_pixel_width(const Canvas *canvas) {
    return canvas->width;
}

int canvas_pixel_height(const Canvas *canvas) {
    return canvas->height;
}

float canvas_scale(const Canvas *canvas) {
    return canvas->scale;
}

void canvas_set_scale(Canvas *canvas, float scale) {
    canvas->scale = float_max(scale, 1e-4f);
}

bool canvas_is_software(const Canvas *canvas) {
    return canvas->painter->is_software;
}

static int snap(const Canvas *canvas, float units) {
    return pixel_round(float_clamp(units * canvas->scale, -FARTHEST, FARTHEST));
}

static PixelArea snap_rect(const Canvas *canvas, Rect rect) {
    return (PixelArea){snap(canvas, rect.x), snap(canvas, rect.y), snap(canvas, rect.x + rect.w),
                       snap(canvas, rect.y + rect.h)};
}

// This rounds in the same way, but a hairline keeps one pixel.
static PixelArea snap_shape(const Canvas *canvas, Rect rect) {
    PixelArea area = snap_rect(canvas, rect);
    area.right += rect.w > 0 && area.right == area.left;
    area.bottom += rect.h > 0 && area.bottom == area.top;
    return area;
}

static PixelArea area_within(PixelArea area, PixelArea clip) {
    const int left = int_clamp(area.left, clip.left, clip.right);
    const int top = int_clamp(area.top, clip.top, clip.bottom);
    return (PixelArea){left, top, int_clamp(area.right, left, clip.right),
                       int_clamp(area.bottom, top, clip.bottom)};
}

static Footprint area_footprint(PixelArea area) {
    return (Footprint){
        .center = {(float)(area.left + area.right) / 2, (float)(area.top + area.bottom) / 2},
        .size = {(float)(area.right - area.left), (float)(area.bottom - area.top)},
    };
}

void canvas_push_clip(Canvas *canvas, Rect area) {
    if (canvas->clip_depth < CANVAS_CLIP_DEPTH) {
        canvas->outer_clips[canvas->clip_depth] = canvas->clip;
        canvas->clip = area_within(snap_rect(canvas, area), canvas->clip);
    }
    canvas->clip_depth++;
}

void canvas_pop_clip(Canvas *canvas) {
    if (canvas->clip_depth > 0 && --canvas->clip_depth < CANVAS_CLIP_DEPTH) {
        canvas->clip = canvas->outer_clips[canvas->clip_depth];
    }
}

float canvas_set_opacity(Canvas *canvas, float opacity) {
    const float before = canvas->opacity;
    canvas->opacity = color_fraction(opacity);
    return before;
}

bool canvas_set_additive(Canvas *canvas, bool additive) {
    const bool before = canvas->additive;
    canvas->additive = additive;
    return before;
}

static Ink ink_for(const Canvas *canvas, Color color) {
    const Ink ink = ink_from_color(color_fade(color, canvas->opacity));
    return canvas->additive ? ink & 0xffffffu : ink;
}

// It is also false for what is too far or too large to draw, or not a number.
static bool is_in_sight(const Canvas *canvas, Vec center, Vec reach) {
    const PixelArea clip = canvas->clip;
    return reach.x < FARTHEST && reach.y < FARTHEST && !pixel_area_is_empty(clip) &&
           center.x + reach.x + 1 > (float)clip.left &&
           center.x - reach.x - 1 < (float)clip.right && center.y + reach.y + 1 > (float)clip.top &&
           center.y - reach.y - 1 < (float)clip.bottom;
}

void canvas_clear(Canvas *canvas, Color color) {
    canvas->painter->clear(canvas, ink_from_color(color));
}

void canvas_gradient(Canvas *canvas, Rect rect, Color top, Color bottom) {
    const PixelArea whole = snap_shape(canvas, rect);
    const PixelArea area = area_within(whole, canvas->clip);
    if (pixel_area_is_empty(area)) {
        return;
    }
    const int height = whole.bottom - whole.top;
    const Ink from = ink_for(canvas, top);
    const Ink to = ink_for(canvas, bottom);
    const uint32_t first = (uint32_t)(area.top - whole.top) * 256 / (uint32_t)height;
    const uint32_t last = (uint32_t)(area.bottom - whole.top) * 256 / (uint32_t)height;
    canvas->painter->fill(canvas, area, ink_mix(from, to, first), ink_mix(from, to, last));
}

void canvas_rect(Canvas *canvas, Rect rect, Color color) {
    canvas_gradient(canvas, rect, color, color);
}

static void paint_box(Canvas *canvas, Box box, Color color) {
    const float thinnest = float_min(box.half.x, box.half.y);
    const Ink ink = ink_for(canvas, color);
    if (ink != 0 && thinnest > 0 && is_in_sight(canvas, box.center, box.half)) {
        box.radius = float_clamp(box.radius, 0, thinnest);
        canvas->painter->box(canvas, &box, ink);
    }
}

static Box box_from_rect(const Canvas *canvas, Rect rect, float radius) {
    const Footprint footprint = area_footprint(snap_shape(canvas, rect));
    return (Box){.center = footprint.center,
                 .half = vec_scale(footprint.size, 0.5f),
                 .radius = radius * canvas->scale};
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Color color) {
    if (radius * canvas->scale < 0.5f) {
        canvas_rect(canvas, rect, color);
    } else {
        paint_box(canvas, box_from_rect(canvas, rect, radius), color);
    }
}

void canvas_frame(Canvas *canvas, Rect rect, float radius, float width, Color color) {
    Box box = box_from_rect(canvas, rect, radius);
    box.stroke = (float)int_max(snap(canvas, width), 1);
    paint_box(canvas, box, color);
}

// What is thinner than a pixel is drawn a pixel thick, and fainter.
void canvas_disc(Canvas *canvas, Vec center, float radius, Color color) {
    const float wanted = float_max(radius * canvas->scale, 0);
    const float drawn = float_max(wanted, 0.75f);
    const Box box = {vec_scale(center, canvas->scale), {drawn, drawn}, drawn, 0, 0, 0};
    paint_box(canvas, box, color_fade(color, wanted * wanted / (drawn * drawn)));
}

void canvas_arc(Canvas *canvas, Vec center, float radius, float width, float start, float sweep,
                Color color) {
    if (!(fabsf(sweep) > 0.01f && fabsf(start) < FARTHEST && radius > 0)) {
        return;
    }
    const float stroke = float_max(width * canvas->scale, 1);
    const float outer = radius * canvas->scale + stroke / 2;
    Box box = {vec_scale(center, canvas->scale), {outer, outer}, outer, stroke, 0, 0};
    if (fabsf(sweep) < 360) {
        box.start = float_min(start, start + sweep);
        box.sweep = fabsf(sweep);
    }
    paint_box(canvas, box, color_fade(color, width * canvas->scale));
}

void canvas_ring(Canvas *canvas, Vec center, float radius, float width, Color color) {
    canvas_arc(canvas, center, radius, width, 0, 360, color);
}

void canvas_polygon(Canvas *canvas, const Vec *corners, int count, Color color) {
    if (count < 3 || count > CANVAS_MAX_CORNERS) {
        return;
    }
    float area = 0;
    for (int i = 2; i < count; i++) {
        area += vec_cross(vec_sub(corners[i - 1], corners[0]), vec_sub(corners[i], corners[0]));
    }
    Vec points[CANVAS_MAX_CORNERS];
    Vec low = {FLT_MAX, FLT_MAX};
    Vec high = {-FLT_MAX, -FLT_MAX};
    for (int i = 0; i < count; i++) {
        points[i] = vec_scale(corners[area > 0 ? i : count - 1 - i], canvas->scale);
        low = vec(float_min(low.x, points[i].x), float_min(low.y, points[i].y));
        high = vec(float_max(high.x, points[i].x), float_max(high.y, points[i].y));
    }
    const Ink ink = ink_for(canvas, color);
    if (ink != 0 && fabsf(area) > 1e-4f &&
        is_in_sight(canvas, vec_lerp(low, high, 0.5f), vec_scale(vec_sub(high, low), 0.5f))) {
        canvas->painter->polygon(canvas, points, count, ink);
    }
}

void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Color color) {
    const Vec along = vec_towards(from, to);
    const Vec side = vec_scale(vec(along.y, -along.x), float_max(width, 1 / canvas->scale) / 2);
    const Vec corners[] = {vec_add(from, side), vec_add(to, side), vec_sub(to, side),
                           vec_sub(from, side)};
    canvas_polygon(canvas, corners, 4, color_fade(color, width * canvas->scale));
}

static void paint_glow(Canvas *canvas, Vec center, float radius, Ink ink) {
    const Vec at = vec_scale(center, canvas->scale);
    const float reach = radius * canvas->scale;
    if (ink != 0 && reach > 0.5f && is_in_sight(canvas, at, vec(reach, reach))) {
        canvas->painter->glow(canvas, at, reach, ink);
    }
}

void canvas_glow(Canvas *canvas, Vec center, float radius, Color color) {
    paint_glow(canvas, center, radius, ink_for(canvas, color) & 0xffffffu);
}

void canvas_blot(Canvas *canvas, Vec center, float radius, Color color) {
    paint_glow(canvas, center, radius, ink_for(canvas, color));
}

void canvas_sprite_tinted(Canvas *canvas, Sprite *sprite, Vec center, float width, float angle,
                          Color tint) {
    const Footprint footprint = {
        vec_scale(center, canvas->scale), {width * canvas->scale, 0}, angle};
    const float reach = footprint.size.x * 2; // Only a very tall sprite reaches further.
    const Ink ink = ink_for(canvas, tint);
    if (sprite && ink != 0 && footprint.size.x >= 0.5f && fabsf(angle) < FARTHEST &&
        is_in_sight(canvas, footprint.center, vec(reach, reach))) {
        canvas->painter->sprite(canvas, sprite, footprint, ink);
    }
}

void canvas_sprite(Canvas *canvas, Sprite *sprite, Vec center, float width, float angle) {
    canvas_sprite_tinted(canvas, sprite, center, width, angle, color_hex(0xffffff));
}

void canvas_stamp(Canvas *canvas, Bitmap *bitmap, int x, int y, Color color) {
    const PixelArea area = {x + bitmap->left, y + bitmap->top, x + bitmap->left + bitmap->width,
                            y + bitmap->top + bitmap->height};
    if (!pixel_area_is_empty(area_within(area, canvas->clip))) {
        canvas->painter->stamp(canvas, bitmap, x, y, ink_for(canvas, color));
    }
}

void canvas_image(Canvas *canvas, const Canvas *image, Rect area) {
    const PixelArea pixels = snap_rect(canvas, area);
    const Color white = color_hex(0xffffff);
    if (pixels.right - pixels.left == image->width && pixels.bottom - pixels.top == image->height) {
        canvas_stamp(canvas, image->target, pixels.left, pixels.top, white);
    } else if (!pixel_area_is_empty(area_within(pixels, canvas->clip))) {
        canvas->painter->stretch(canvas, image->target, area_footprint(pixels),
                                 ink_for(canvas, white));
    }
}

const uint32_t *canvas_pixels(Canvas *canvas) {
    return canvas->painter->read(canvas);
}
