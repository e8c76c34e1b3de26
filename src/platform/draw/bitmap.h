// A bitmap is pixels in memory, for the drawing code within `platform`.
#pragma once

#include "platform/draw/color.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Ink is 0xAARRGGBB, premultiplied. With alpha 0 and some colour it adds light, so that one blend
// mode, and so one batch, serves both covering and glowing.
typedef uint32_t Ink;

#define INK_WHITE UINT32_C(0xffffffff)

typedef struct {
    Ink *pixels; // The rows run from the top, with no gaps.
    int width, height;
    int left, top; // Its corner lies this far from the point that it is drawn at.
    bool opaque;
    uint32_t atlas_epoch; // Unless this is 0, it names the filling of the GPU's atlas that has it.
    int atlas_x, atlas_y;
} Bitmap;

// It starts transparent. Pixels and header are one block: release it with free().
Bitmap *bitmap_create(int width, int height);
// This turns pixels that were filled with red, green, blue and alpha bytes into Ink.
void bitmap_convert_rgba(Bitmap *bitmap);
// The copy lacks the transparent border, and has `left` and `top` moved to match.
Bitmap *bitmap_trimmed(const Bitmap *bitmap);
Bitmap *bitmap_halved(const Bitmap *bitmap);

static inline Ink *bitmap_row(const Bitmap *bitmap, int y) {
    return bitmap->pixels + (ptrdiff_t)y * bitmap->width;
}

// This multiplies every channel by `weight`, which runs from 0 to 256.
static inline Ink ink_scale(Ink ink, uint32_t weight) {
    return ((ink & 0xff00ffu) * weight >> 8 & 0xff00ffu) |
           ((ink >> 8 & 0xff00ffu) * weight & 0xff00ff00u);
}

static inline Ink ink_mix(Ink from, Ink to, uint32_t weight) {
    const uint32_t rest = 256 - weight;
    const uint32_t low = (from & 0xff00ffu) * rest + (to & 0xff00ffu) * weight;
    const uint32_t high = (from >> 8 & 0xff00ffu) * rest + (to >> 8 & 0xff00ffu) * weight;
    return (low >> 8 & 0xff00ffu) | (high & 0xff00ff00u);
}

static inline Ink ink_from_color(Color color) {
    const uint32_t rgb = (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    return (uint32_t)color.a << 24 | ink_scale(rgb, color.a + (color.a > 127 ? 1u : 0u));
}

static inline Ink ink_over(Ink under, Ink ink) {
    const Ink rest = ink_scale(under, 256 - (ink >> 24));
    uint32_t low = (rest & 0xff00ffu) + (ink & 0xff00ffu);
    uint32_t high = (rest >> 8 & 0xff00ffu) + (ink >> 8 & 0xff00ffu);
    low |= 0x1000100u - (low >> 8 & 0x10001u); // A carry becomes 255.
    high |= 0x1000100u - (high >> 8 & 0x10001u);
    return (low & 0xff00ffu) | (high & 0xff00ffu) << 8;
}
