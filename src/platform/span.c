#include "platform/span.h"

#include <string.h>

// GCC's and Clang's portable vectors: SSE2 on x86-64, NEON on ARM64.
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t SignedLanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

// Four pixels with each channel in 16 bits, so that a product fits.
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

// For the one to three pixels at a row's end.
static inline Pixels pixels_load_some(const Ink *from, int count) {
    return (Pixels){from[0], count > 1 ? from[1] : 0, count > 2 ? from[2] : 0, 0};
}

static inline void pixels_store_some(Ink *to, Pixels pixels, int count) {
    to[0] = pixels[0];
    if (count > 1) {
        to[1] = pixels[1];
    }
    if (count > 2) {
        to[2] = pixels[2];
    }
}

static inline Channels channels_split(Pixels pixels) {
    return (Channels){(Lanes)pixels & 0xff, (Lanes)pixels >> 8};
}

static inline Channels channels_of(Ink ink) {
    return channels_split((Pixels){ink, ink, ink, ink});
}

static inline Channels channels_scale(Channels channels, Lanes red_blue, Lanes alpha_green) {
    return (Channels){channels.red_blue * red_blue >> 8, channels.alpha_green * alpha_green >> 8};
}

static inline Lanes lanes_saturate(Lanes sum) {
    return (sum | (Lanes)((SignedLanes)sum > 255)) & 0xff;
}

static inline Pixels channels_add(Channels a, Channels b) {
    return (Pixels)(lanes_saturate(a.red_blue + b.red_blue) |
                    lanes_saturate(a.alpha_green + b.alpha_green) << 8);
}

static inline Pixels pixels_over(Pixels under, Channels ink) {
    const Pixels alpha = (Pixels)ink.alpha_green >> 16;
    const Lanes rest = 256 - (Lanes)(alpha | alpha << 16);
    return channels_add(channels_scale(channels_split(under), rest, rest), ink);
}

void span_fill(Ink *row, int count, Ink ink) {
    int x = 0;
    if (ink >> 24 == 0xff) {
        for (; x + 4 <= count; x += 4) {
            pixels_store(row + x, (Pixels){ink, ink, ink, ink});
        }
    } else if (ink != 0) {
        const Channels channels = channels_of(ink);
        for (; x + 4 <= count; x += 4) {
            pixels_store(row + x, pixels_over(pixels_load(row + x), channels));
        }
    } else {
        return;
    }
    for (; x < count; x++) {
        row[x] = ink_over(row[x], ink);
    }
}

void span_blend(Ink *row, const Ink *source, int count, Ink tint) {
    Channels weights = channels_of(tint);
    weights.red_blue += weights.red_blue >> 7; // 255 weighs 256, so that white changes nothing
    weights.alpha_green += weights.alpha_green >> 7;
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const Pixels pixels = pixels_load(source + x);
        if ((((Halves)pixels)[0] | ((Halves)pixels)[1]) != 0) {
            const Channels ink =
                channels_scale(channels_split(pixels), weights.red_blue, weights.alpha_green);
            pixels_store(row + x, pixels_over(pixels_load(row + x), ink));
        }
    }
    if (x < count) {
        const int rest = count - x;
        const Channels ink = channels_scale(channels_split(pixels_load_some(source + x, rest)),
                                            weights.red_blue, weights.alpha_green);
        pixels_store_some(row + x, pixels_over(pixels_load_some(row + x, rest), ink), rest);
    }
}

// glow_falloff for four pixels, times the ink.
static inline Channels glow_ink(Channels ink, Floats x, float room) {
    Floats rest = room - x * x;
    rest = (Floats)((Ints)rest & (rest > 0));
    const Pixels weight = (Pixels) __builtin_convertvector(rest * rest * rest * 256, Ints);
    const Lanes weights = (Lanes)(weight | weight << 16);
    return channels_scale(ink, weights, weights);
}

void span_glow(Ink *row, int count, Ink ink, float x, float y, float step) {
    const Channels channels = channels_of(ink);
    const float room = 1 - y * y;
    Floats across = x + (Floats){0, 1, 2, 3} * step;
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        pixels_store(row + done,
                     pixels_over(pixels_load(row + done), glow_ink(channels, across, room)));
        across += 4 * step;
    }
    if (done < count) {
        const Pixels under = pixels_load_some(row + done, count - done);
        pixels_store_some(row + done, pixels_over(under, glow_ink(channels, across, room)),
                          count - done);
    }
}
