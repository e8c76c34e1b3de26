// These work on a group of pixels at once, in GCC's and Clang's portable vectors. A file that is
// compiled for AVX2 gets groups of eight, and any other groups of four: SSE2, NEON or wasm's SIMD.
#pragma once

#include "platform/draw/bitmap.h"

#include <string.h>

#ifdef __AVX2__
#define GROUP_PLACES                                                                               \
    { 0, 1, 2, 3, 4, 5, 6, 7 }
#else
#define GROUP_PLACES                                                                               \
    { 0, 1, 2, 3 }
#endif

enum {
    GROUP_BYTES = sizeof((float[])GROUP_PLACES),
    GROUP = GROUP_BYTES / sizeof(Ink),
};

typedef uint32_t Pixels __attribute__((vector_size(GROUP_BYTES)));
typedef uint8_t Bytes __attribute__((vector_size(GROUP_BYTES)));
typedef uint16_t Lanes __attribute__((vector_size(GROUP_BYTES)));
typedef uint64_t Pairs __attribute__((vector_size(GROUP_BYTES)));
typedef int32_t Ints __attribute__((vector_size(GROUP_BYTES)));
typedef float Floats __attribute__((vector_size(GROUP_BYTES)));

// This is a group with each channel in 16 bits, so that a product fits.
typedef struct {
    Lanes red_blue, alpha_green;
} Channels;

static inline Pixels pixels_load(const Ink *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_store(Ink *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Channels channels_split(Pixels pixels) {
    return (Channels){(Lanes)pixels & 0xff, (Lanes)pixels >> 8};
}

static inline Channels channels_of(Ink ink) {
    return channels_split((Pixels){0} + ink);
}

static inline Channels channels_scale(Channels channels, Lanes red_blue, Lanes alpha_green) {
    return (Channels){channels.red_blue * red_blue >> 8, channels.alpha_green * alpha_green >> 8};
}

static inline Pixels channels_join(Channels channels) {
    return (Pixels)(channels.red_blue | channels.alpha_green << 8);
}

// Each channel stops at 255.
static inline Pixels pixels_add(Pixels a, Pixels b) {
    const Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)(sum | (Bytes)(sum < (Bytes)a));
}

static inline Pixels pixels_over(Pixels under, Channels ink) {
    const Pixels alpha = (Pixels)ink.alpha_green >> 16;
    const Lanes rest = 256 - (Lanes)(alpha | alpha << 16);
    return pixels_add(channels_join(channels_scale(channels_split(under), rest, rest)),
                      channels_join(ink));
}

// `shares` run from 0 to 1.
static inline Channels channels_share(Channels ink, Floats shares) {
    const Pixels weight = (Pixels) __builtin_convertvector(shares * 256 + 0.5f, Ints);
    const Lanes weights = (Lanes)(weight | weight << 16);
    return channels_scale(ink, weights, weights);
}

static inline Floats floats_positive(Floats values) {
    return (Floats)((Ints)values & (values > 0));
}

static inline Floats floats_fraction(Floats values) {
    return 1 - floats_positive(1 - floats_positive(values));
}

static inline bool pixels_are_zero(Pixels pixels) {
    uint64_t bits = 0;
    for (int i = 0; i < GROUP / 2; i++) {
        bits |= ((Pairs)pixels)[i];
    }
    return bits == 0;
}

static inline Channels tint_weights(Ink tint) {
    // 255 weighs 256, so that white changes nothing.
    const Channels weights = channels_of(tint);
    return (Channels){weights.red_blue + (weights.red_blue >> 7),
                      weights.alpha_green + (weights.alpha_green >> 7)};
}

// This gives the ink of a glow at a group that begins `done` pixels from `x`.
static inline Channels glow_ink(Channels ink, float x, int done, float step, float room) {
    const Floats across = x + ((Floats)GROUP_PLACES + (float)done) * step;
    const Floats rest = floats_positive(room - across * across);
    return channels_share(ink, rest * rest * rest);
}

// These three paint the whole groups from pixel `done` on, as their namesakes in pixel_row.h would.
// They return where they stopped.

static inline int groups_fill(Ink *row, int done, int count, Ink ink) {
    const Channels channels = channels_of(ink);
    for (; ink >> 24 == 0xff && done + GROUP <= count; done += GROUP) {
        pixels_store(row + done, (Pixels){0} + ink);
    }
    for (; done + GROUP <= count; done += GROUP) {
        pixels_store(row + done, pixels_over(pixels_load(row + done), channels));
    }
    return done;
}

static inline int groups_blend(Ink *row, const Ink *source, int done, int count, Ink tint) {
    const Channels weights = tint_weights(tint);
    for (; done + GROUP <= count; done += GROUP) {
        const Pixels pixels = pixels_load(source + done);
        if (!pixels_are_zero(pixels)) {
            const Channels ink =
                channels_scale(channels_split(pixels), weights.red_blue, weights.alpha_green);
            pixels_store(row + done, pixels_over(pixels_load(row + done), ink));
        }
    }
    return done;
}

static inline int groups_glow(Ink *row, int done, int count, Ink ink, float x, float y,
                              float step) {
    const Channels channels = channels_of(ink);
    const float room = 1 - y * y;
    // Light hides nothing, which saves half of the work.
    for (; ink >> 24 == 0 && done + GROUP <= count; done += GROUP) {
        const Pixels light = channels_join(glow_ink(channels, x, done, step, room));
        pixels_store(row + done, pixels_add(pixels_load(row + done), light));
    }
    for (; done + GROUP <= count; done += GROUP) {
        pixels_store(row + done,
                     pixels_over(pixels_load(row + done), glow_ink(channels, x, done, step, room)));
    }
    return done;
}

// pixel_group_avx2.c has the same three. Call them only on a processor that has AVX2.
int groups_fill_wide(Ink *row, int count, Ink ink);
int groups_blend_wide(Ink *row, const Ink *source, int count, Ink tint);
int groups_glow_wide(Ink *row, int count, Ink ink, float x, float y, float step);
