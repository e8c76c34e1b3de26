#include "platform/paint/pixel_row.h"

#include "platform/paint/pixel_group.h"

enum {
    LEAST_WIDE_ROW = 16
};

static inline bool goes_wide(int count) {
#if defined __x86_64__ && defined __linux__
    return count >= LEAST_WIDE_ROW && __builtin_cpu_supports("avx2");
#else
    (void)count;
    return false;
#endif
}

// These two serve a row's end, where `count` is less than a group.
static inline Pixels pixels_load_some(const Ink *from, int count) {
    Pixels pixels = {0};
#pragma GCC unroll 8
    for (int i = 0; i < GROUP - 1; i++) {
        pixels[i] = i < count ? from[i] : 0;
    }
    return pixels;
}

static inline void pixels_store_some(Ink *to, Pixels pixels, int count) {
#pragma GCC unroll 8
    for (int i = 0; i < GROUP - 1; i++) {
        if (i < count) {
            to[i] = pixels[i];
        }
    }
}

// This lays the ink over a group, or over the `left` pixels that remain.
static inline void row_cover(Ink *row, int left, Channels ink) {
    if (left >= GROUP) {
        pixels_store(row, pixels_over(pixels_load(row), ink));
    } else if (left > 0) {
        pixels_store_some(row, pixels_over(pixels_load_some(row, left), ink), left);
    }
}

void row_fill(Ink *row, int count, Ink ink) {
    if (ink != 0) {
        const int wide = goes_wide(count) ? groups_fill_wide(row, count, ink) : 0;
        const int done = groups_fill(row, wide, count, ink);
        row_cover(row + done, count - done, channels_of(ink));
    }
}

void row_blend(Ink *row, const Ink *source, int count, Ink tint) {
    const int wide = goes_wide(count) ? groups_blend_wide(row, source, count, tint) : 0;
    const int done = groups_blend(row, source, wide, count, tint);
    if (done < count) {
        const Channels weights = tint_weights(tint);
        row_cover(row + done, count - done,
                  channels_scale(channels_split(pixels_load_some(source + done, count - done)),
                                 weights.red_blue, weights.alpha_green));
    }
}

void row_glow(Ink *row, int count, Ink ink, float x, float y, float step) {
    const int wide = goes_wide(count) ? groups_glow_wide(row, count, ink, x, y, step) : 0;
    const int done = groups_glow(row, wide, count, ink, x, y, step);
    if (done < count) {
        row_cover(row + done, count - done, glow_ink(channels_of(ink), x, done, step, 1 - y * y));
    }
}

// Near a circle of radius r, a point d from the centre is about (r * r - d * d) / 2r inside it.
void row_ring(Ink *row, int count, Ink ink, float x, float y, float outer, float inner) {
    const Channels channels = channels_of(ink);
    const float outer_slope = 0.5f / outer;
    const float inner_slope = 0.5f / inner;
    Floats across = x + (Floats)GROUP_PLACES;
    for (int done = 0; done < count; done += GROUP) {
        const Floats squared = across * across + y * y;
        const Floats shares = floats_fraction((outer * outer - squared) * outer_slope + 0.5f) -
                              floats_fraction((inner * inner - squared) * inner_slope + 0.5f);
        row_cover(row + done, count - done, channels_share(channels, floats_positive(shares)));
        across += (float)GROUP;
    }
}

void row_edges(Ink *row, int count, Ink ink, const RowEdge *edges, int edge_count, float x) {
    const Channels channels = channels_of(ink);
    Floats across = x + (Floats)GROUP_PLACES;
    for (int done = 0; done < count; done += GROUP) {
        Floats shares = (Floats){0} + 1;
        for (int i = 0; i < edge_count; i++) {
            shares *=
                floats_fraction(edges[i].depth + 0.5f + (across - edges[i].from) * edges[i].slope);
        }
        row_cover(row + done, count - done, channels_share(channels, shares));
        across += (float)GROUP;
    }
}
