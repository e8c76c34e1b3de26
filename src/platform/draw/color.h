// Colours are sRGB with straight alpha.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

// This is an opaque colour for a static initialiser: COLOR_INIT(0x4de8ff).
#define COLOR_INIT(rgb)                                                                            \
    { ((rgb) >> 16) & 0xff, ((rgb) >> 8) & 0xff, (rgb)&0xff, 0xff }

static inline Color color_hex(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 0xff};
}

// This holds `value` to 0..1, and makes NaN 0.
static inline float color_fraction(float value) {
    return value > 0 ? (value < 1 ? value : 1) : 0;
}

// This multiplies the alpha by `opacity`.
static inline Color color_fade(Color color, float opacity) {
    color.a = (uint8_t)((float)color.a * color_fraction(opacity) + 0.5f);
    return color;
}

static inline uint8_t color_mix_channel(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)((float)from + (float)(to - from) * color_fraction(amount) + 0.5f);
}

static inline Color color_mix(Color from, Color to, float amount) {
    return (Color){color_mix_channel(from.r, to.r, amount), color_mix_channel(from.g, to.g, amount),
                   color_mix_channel(from.b, to.b, amount),
                   color_mix_channel(from.a, to.a, amount)};
}
