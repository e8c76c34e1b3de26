// The software painter writes to the canvas's `target`. A pixel at the edge of a shape is covered
// by its distance from that edge.
#include "core/memory.h"
#include "core/trig.h"
#include "platform/draw/bitmap_cache.h"
#include "platform/paint/painter.h"
#include "platform/paint/pixel_row.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_RUN = 12, // A run of fewer pixels is not worth searching for an even middle.
    STRETCH_RUN = 256,
    LARGEST_KEPT_TURN = 200, // Sprites that are more pixels wide would crowd out all else.
    LARGEST_CACHED_TURN = 720,
    LARGEST_CACHED_UPRIGHT = 2048,
    LEAST_TURN_BUDGET = 4 << 20,
};

// Each sprite is kept as it was drawn, by size and angle, so that the next time is a plain blend.
static BitmapCache turned_sprites;
// A few large ones are kept too: a boss is drawn three times a frame, with its shadow and flash.
static BitmapCache large_turned_sprites;

// This marks any copy of the target on the GPU as out of date.
static Bitmap *software_target(const Canvas *canvas) {
    canvas->target->atlas_epoch = 0;
    return canvas->target;
}

static void software_clear(Canvas *canvas, Ink ink) {
    Bitmap *target = software_target(canvas);
    const int count = target->width * target->height;
    target->opaque = ink >> 24 == 0xff;
    if (!target->opaque) {
        memset(target->pixels, 0, (size_t)count * sizeof(Ink));
    }
    row_fill(target->pixels, count, ink);
}

static void software_fill(Canvas *canvas, PixelArea area, Ink top, Ink bottom) {
    const Bitmap *target = software_target(canvas);
    for (int y = area.top; y < area.bottom; y++) {
        const int weight = ((y - area.top) * 256 + 128) / (area.bottom - area.top);
        row_fill(bitmap_row(target, y) + area.left, area.right - area.left,
                 ink_mix(top, bottom, (uint32_t)weight));
    }
}

// A run lies in one row, and excludes `end`.
typedef struct {
    int first, end;
} PixelRun;

// This gives the pixels of `limit` whose centres lie from `low` to `high`.
static inline PixelRun run_between(float low, float high, PixelRun limit) {
    const int first = pixel_ceil(float_clamp(low - 0.5f, (float)limit.first, (float)limit.end));
    return (PixelRun){first, pixel_ceil(float_clamp(high - 0.5f, (float)first, (float)limit.end))};
}

static inline uint32_t weight_of(float coverage) {
    return (uint32_t)(int)(coverage * 256 + 0.5f);
}

// The pixel's centre lies `depth` inside the edge.
static inline float edge_coverage(float depth) {
    return float_clamp(depth + 0.5f, 0, 1);
}

static inline void cover(Ink *pixel, Ink ink, float coverage) {
    *pixel = ink_over(*pixel, ink_scale(ink, weight_of(coverage)));
}

// `x` and `y` are the distances from the box's centre.
static inline float box_coverage(const Box *box, float x, float y) {
    const float past_x = x - box->half.x + box->radius;
    const float past_y = y - box->half.y + box->radius;
    const float past = past_x > 0 && past_y > 0 ? sqrtf(past_x * past_x + past_y * past_y)
                                                : float_max(past_x, past_y);
    const float depth = box->radius - past;
    return edge_coverage(depth) - (box->stroke > 0 ? edge_coverage(depth - box->stroke) : 0);
}

// This gives half the width, at `y` from its centre, of the box grown by `growth`.
static float box_reach(const Box *box, float y, float growth) {
    if (y >= box->half.y + growth) {
        return 0;
    }
    const float radius = box->radius + growth;
    const float past_y = y - box->half.y + box->radius;
    if (radius <= 0 || past_y <= 0) {
        return float_max(box->half.x + growth, 0);
    }
    return box->half.x - box->radius + sqrtf(float_max(radius * radius - past_y * past_y, 0));
}

// These are the directions of an arc's two ends.
typedef struct {
    Vec from, to;
} Wedge;

static void box_edge(Ink *row, PixelRun run, const Box *box, Wedge wedge, float y, Ink ink) {
    for (int x = run.first; x < run.end; x++) {
        const Vec offset = {(float)x + 0.5f - box->center.x, y};
        float coverage = box_coverage(box, fabsf(offset.x), fabsf(y));
        if (box->sweep > 0) {
            const float after = vec_cross(wedge.from, offset);
            const float before = vec_cross(offset, wedge.to);
            coverage *= edge_coverage(box->sweep > 180 ? float_max(after, before)
                                                       : float_min(after, before));
        }
        cover(row + x, ink, coverage);
    }
}

static bool is_whole_ring(const Box *box) {
    return box->stroke > 0 && box->sweep == 0 && box->half.x == box->radius &&
           box->half.y == box->radius && box->radius - box->stroke >= RING_LEAST_RADIUS;
}

// Rings have a fast path, because blasts and warnings are full of them.
static void software_ring(Canvas *canvas, const Box *box, Ink ink) {
    const Bitmap *target = software_target(canvas);
    const PixelArea area = canvas_area_near(canvas, box->center, vec_add(box->half, vec(1, 1)));
    const float outer = box->radius;
    const float inner = outer - box->stroke;
    const float x = box->center.x;
    for (int y = area.top; y < area.bottom; y++) {
        const float down = (float)y + 0.5f - box->center.y;
        const float reach = sqrtf(float_max(outer * (outer + 1) - down * down, 0));
        const float hollow = sqrtf(float_max(inner * (inner - 1) - down * down, 0));
        const PixelRun all = run_between(x - reach, x + reach, (PixelRun){area.left, area.right});
        const PixelRun hole = run_between(x - hollow, x + hollow, all);
        Ink *row = bitmap_row(target, y);
        row_ring(row + all.first, hole.first - all.first, ink, (float)all.first + 0.5f - x, down,
                 outer, inner);
        row_ring(row + hole.end, all.end - hole.end, ink, (float)hole.end + 0.5f - x, down, outer,
                 inner);
    }
}

static void software_box(Canvas *canvas, const Box *box, Ink ink) {
    if (is_whole_ring(box)) {
        software_ring(canvas, box, ink);
        return;
    }
    const Bitmap *target = software_target(canvas);
    const PixelArea area = canvas_area_near(canvas, box->center, vec_add(box->half, vec(1, 1)));
    Wedge wedge = {0};
    if (box->sweep > 0) {
        wedge = (Wedge){vec_from_angle(box->start), vec_from_angle(box->start + box->sweep)};
    }
    for (int y = area.top; y < area.bottom; y++) {
        const float offset = (float)y + 0.5f - box->center.y;
        const float distance = fabsf(offset);
        const float outer = box_reach(box, distance, 0.5f);
        // In the middle, coverage is even: all inside, all in the hole, or along a straight edge.
        const float straight = box->half.x - float_max(box->radius, box->half.y - distance);
        const float even = float_max(box_reach(box, distance, -0.5f - box->stroke), straight);
        const float x = box->center.x;
        const PixelRun all = run_between(x - outer, x + outer, (PixelRun){area.left, area.right});
        const PixelRun middle = run_between(x - even, x + even, all);
        Ink *row = bitmap_row(target, y);
        box_edge(row, (PixelRun){all.first, middle.first}, box, wedge, offset, ink);
        row_fill(row + middle.first, middle.end - middle.first,
                 ink_scale(ink, weight_of(box_coverage(box, 0, distance))));
        box_edge(row, (PixelRun){middle.end, all.end}, box, wedge, offset, ink);
    }
}

typedef struct {
    Vec start;
    Vec inward;
    float run; // A unit of depth is this many pixels along a row. A level edge has 0.
} Edge;

typedef struct {
    Edge edges[CANVAS_MAX_CORNERS];
    RowEdge in_row[CANVAS_MAX_CORNERS];
    int count;
} Outline;

static void polygon_edge(Ink *row, PixelRun run, const Outline *outline, Ink ink) {
    row_edges(row + run.first, run.end - run.first, ink, outline->in_row, outline->count,
              (float)run.first + 0.5f);
}

static void polygon_row(Ink *row, PixelRun limit, Outline *outline, float y, Ink ink) {
    float outer_low = -FLT_MAX;
    float inner_low = -FLT_MAX;
    float inner_high = FLT_MAX;
    float outer_high = FLT_MAX;
    float level_coverage = 1;
    for (int i = 0; i < outline->count; i++) {
        const Edge *edge = &outline->edges[i];
        const float depth = (y - edge->start.y) * edge->inward.y;
        const float outer = edge->start.x - (depth + 0.5f) * edge->run;
        outline->in_row[i] = (RowEdge){edge->start.x, depth, edge->inward.x};
        if (edge->run > 0) {
            outer_low = float_max(outer_low, outer);
            inner_low = float_max(inner_low, outer + edge->run);
        } else if (edge->run < 0) {
            outer_high = float_min(outer_high, outer);
            inner_high = float_min(inner_high, outer + edge->run);
        } else {
            level_coverage *= edge_coverage(depth);
        }
    }
    if (level_coverage > 0) {
        const PixelRun all = run_between(outer_low, outer_high, limit);
        if (all.end - all.first <= SHORT_RUN) {
            polygon_edge(row, all, outline, ink);
            return;
        }
        const PixelRun middle = run_between(inner_low, inner_high, all);
        polygon_edge(row, (PixelRun){all.first, middle.first}, outline, ink);
        if (middle.end > middle.first) {
            row_fill(row + middle.first, middle.end - middle.first,
                     ink_scale(ink, weight_of(level_coverage)));
        }
        polygon_edge(row, (PixelRun){middle.end, all.end}, outline, ink);
    }
}

static void software_polygon(Canvas *canvas, const Vec *corners, int count, Ink ink) {
    const Bitmap *target = software_target(canvas);
    Outline outline;
    outline.count = 0;
    Vec low = corners[0];
    Vec high = corners[0];
    for (int i = 0; i < count; i++) {
        const Vec along = vec_towards(corners[i], corners[i + 1 < count ? i + 1 : 0]);
        if (along.x != 0 || along.y != 0) {
            const float run = fabsf(along.y) > 1e-6f ? -1 / along.y : 0;
            outline.edges[outline.count++] = (Edge){corners[i], {-along.y, along.x}, run};
        }
        low = vec(float_min(low.x, corners[i].x), float_min(low.y, corners[i].y));
        high = vec(float_max(high.x, corners[i].x), float_max(high.y, corners[i].y));
    }
    const PixelArea area = canvas_area_near(canvas, vec_lerp(low, high, 0.5f),
                                            vec_step(vec(0.5f, 0.5f), vec_sub(high, low), 0.5f));
    for (int y = area.top; y < area.bottom; y++) {
        polygon_row(bitmap_row(target, y), (PixelRun){area.left, area.right}, &outline,
                    (float)y + 0.5f, ink);
    }
}

static void software_glow(Canvas *canvas, Vec center, float radius, Ink ink) {
    // Beyond this share of the radius, the falloff rounds to nothing.
    const float lit = 0.92f;
    const Bitmap *target = software_target(canvas);
    const PixelArea area = canvas_area_near(canvas, center, vec(radius * lit, radius * lit));
    const float step = 1 / radius;
    for (int y = area.top; y < area.bottom; y++) {
        const float down = ((float)y + 0.5f - center.y) * step;
        const float reach = sqrtf(float_max(lit * lit - down * down, 0)) * radius;
        const PixelRun run =
            run_between(center.x - reach, center.x + reach, (PixelRun){area.left, area.right});
        const int count =
            int_min((run.end - run.first + 3) / 4 * 4, canvas->clip.right - run.first);
        row_glow(bitmap_row(target, y) + run.first, count, ink,
                 ((float)run.first + 0.5f - center.x) * step, down, step);
    }
}

static void software_stamp(Canvas *canvas, Bitmap *bitmap, int x, int y, Ink tint) {
    const Bitmap *target = software_target(canvas);
    const int left = x + bitmap->left;
    const int top = y + bitmap->top;
    const int first = int_max(left, canvas->clip.left);
    const int count = int_min(left + bitmap->width, canvas->clip.right) - first;
    const int bottom = int_min(top + bitmap->height, canvas->clip.bottom);
    for (int row = int_max(top, canvas->clip.top); count > 0 && row < bottom; row++) {
        const Ink *source = bitmap_row(bitmap, row - top) + (first - left);
        if (bitmap->opaque && tint == INK_WHITE) {
            memcpy(bitmap_row(target, row) + first, source, (size_t)count * sizeof(Ink));
        } else {
            row_blend(bitmap_row(target, row) + first, source, count, tint);
        }
    }
}

static inline Ink texel(const Bitmap *bitmap, int x, int y) {
    return x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height ? bitmap_row(bitmap, y)[x]
                                                                       : 0;
}

// Positions in a bitmap count 65,536 to a pixel, from the centre of the pixel before its first.
typedef struct {
    int64_t x, y;
} FinePoint;

static FinePoint fine_point(Vec at) {
    return (FinePoint){(int64_t)(float_clamp(at.x, -1e9f, 1e9f) * 65536),
                       (int64_t)(float_clamp(at.y, -1e9f, 1e9f) * 65536)};
}

// The four channels lie 16 bits apart, so that one product weighs them all.
static inline uint64_t spread(Ink ink) {
    return (ink | (uint64_t)ink << 24) & UINT64_C(0x00ff00ff00ff00ff);
}

static inline uint64_t spread_mix(uint64_t from, uint64_t to, uint64_t weight) {
    return (from * (256 - weight) + to * weight) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
}

// It is bilinear, and transparent outside the bitmap.
static inline Ink sample(const Bitmap *bitmap, FinePoint at) {
    if ((uint64_t)at.x >> 16 > (uint64_t)bitmap->width ||
        (uint64_t)at.y >> 16 > (uint64_t)bitmap->height) {
        return 0;
    }
    const int x = (int)(at.x >> 16) - 1, y = (int)(at.y >> 16) - 1;
    Ink near[4];
    if (x >= 0 && y >= 0 && x + 1 < bitmap->width && y + 1 < bitmap->height) {
        memcpy(near, bitmap_row(bitmap, y) + x, 2 * sizeof(Ink));
        memcpy(near + 2, bitmap_row(bitmap, y + 1) + x, 2 * sizeof(Ink));
    } else {
        for (int i = 0; i < 4; i++) {
            near[i] = texel(bitmap, x + i % 2, y + i / 2);
        }
    }
    // Most of a picture is empty or of one colour.
    if (((near[0] ^ near[1]) | (near[2] ^ near[3]) | (near[0] ^ near[2])) == 0) {
        return near[0];
    }
    const uint64_t across = (uint64_t)at.x >> 8 & 0xff;
    const uint64_t mixed = spread_mix(spread_mix(spread(near[0]), spread(near[1]), across),
                                      spread_mix(spread(near[2]), spread(near[3]), across),
                                      (uint64_t)at.y >> 8 & 0xff);
    return (Ink)(mixed | mixed >> 24);
}

// This gives half the size of the upright box around a footprint.
static Vec footprint_reach(Footprint footprint) {
    const Vec turn = vec_from_angle(footprint.angle);
    const Vec half = vec_scale(footprint.size, 0.5f);
    return vec(fabsf(turn.x) * half.x + fabsf(turn.y) * half.y,
               fabsf(turn.y) * half.x + fabsf(turn.x) * half.y);
}

static void software_stretch(Canvas *canvas, Bitmap *bitmap, Footprint footprint, Ink tint) {
    const Bitmap *target = software_target(canvas);
    const PixelArea area = canvas_area_near(canvas, footprint.center, footprint_reach(footprint));
    const Vec back = vec_from_angle(-footprint.angle);
    const Vec size = {(float)bitmap->width, (float)bitmap->height};
    const Vec density = {size.x / footprint.size.x, size.y / footprint.size.y};
    const FinePoint step = fine_point(vec(back.x * density.x, back.y * density.y));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x += STRETCH_RUN) {
            const Vec pixel = {(float)x + 0.5f, (float)y + 0.5f};
            const Vec local = vec_rotate(vec_sub(pixel, footprint.center), back);
            FinePoint at = fine_point(vec(local.x * density.x + (size.x + 1) / 2,
                                          local.y * density.y + (size.y + 1) / 2));
            const int count = int_min(STRETCH_RUN, area.right - x);
            Ink samples[STRETCH_RUN];
            for (int i = 0; i < count; i++) {
                samples[i] = sample(bitmap, at);
                at = (FinePoint){at.x + step.x, at.y + step.y};
            }
            row_blend(bitmap_row(target, y) + x, samples, count, tint);
        }
    }
}

static void stretch_sprite(Canvas *canvas, Sprite *sprite, Footprint footprint, Ink tint) {
    Bitmap *source = sprite_bitmap(sprite, footprint.size.x);
    if (source) {
        footprint.size.y = footprint.size.x * sprite_aspect(sprite);
        software_stretch(canvas, source, footprint, tint);
    }
}

static Bitmap *turn_sprite(Sprite *sprite, float width, float angle) {
    if (!sprite_bitmap(sprite, width)) {
        return bitmap_create(0, 0);
    }
    Footprint footprint = {.size = {width, width * sprite_aspect(sprite)}, .angle = angle};
    const Vec reach = footprint_reach(footprint);
    const int left = pixel_ceil(float_min(reach.x, LARGEST_CACHED_UPRIGHT));
    const int top = pixel_ceil(float_min(reach.y, LARGEST_CACHED_UPRIGHT));
    Canvas *scratch = canvas_create(2 * left, 2 * top);
    footprint.center = vec((float)left, (float)top);
    stretch_sprite(scratch, sprite, footprint, INK_WHITE);
    scratch->target->left = -left;
    scratch->target->top = -top;
    Bitmap *turned = bitmap_trimmed(scratch->target);
    canvas_destroy(scratch);
    return turned;
}

static size_t turn_budget(const Canvas *canvas) {
    // Sprites grow with the screen, so the budget does.
    static size_t budget = LEAST_TURN_BUDGET;
    const size_t wanted = (size_t)canvas->width * (size_t)canvas->height * sizeof(Ink);
    budget = wanted > budget ? wanted : budget;
    return budget;
}

static void software_sprite(Canvas *canvas, Sprite *sprite, Footprint footprint, Ink tint) {
    const int width = pixel_round(footprint.size.x);
    const bool upright = fmodf(footprint.angle, 90) == 0;
    if (width > (upright ? LARGEST_CACHED_UPRIGHT : LARGEST_CACHED_TURN)) {
        stretch_sprite(canvas, sprite, footprint, tint);
        return;
    }
    const bool large = !upright && width > LARGEST_KEPT_TURN;
    // There are enough angles that the rim moves by about a pixel from one to the next.
    const int steps = large ? 720 : width <= 24 ? 48 : width <= 64 ? 120 : 180;
    const int step = pixel_round(angle_wrap(footprint.angle) * (float)steps / 360) % steps;
    const uint64_t key =
        (uint64_t)sprite_serial(sprite) << 32 | (uint64_t)width << 12 | (uint64_t)step;
    BitmapCache *cache = large ? &large_turned_sprites : &turned_sprites;
    Bitmap *turned = bitmap_cache_find(cache, key);
    if (!turned) {
        turned = turn_sprite(sprite, (float)width, (float)step * 360 / (float)steps);
        bitmap_cache_add(cache, key, turned, turn_budget(canvas) / (large ? 3 : 1));
    }
    software_stamp(canvas, turned, pixel_round(footprint.center.x), pixel_round(footprint.center.y),
                   tint);
}

static const Ink *software_read(Canvas *canvas) {
    return canvas->target->pixels;
}

const Painter SOFTWARE_PAINTER = {
    .is_software = true,
    .clear = software_clear,
    .fill = software_fill,
    .box = software_box,
    .polygon = software_polygon,
    .glow = software_glow,
    .stamp = software_stamp,
    .stretch = software_stretch,
    .sprite = software_sprite,
    .read = software_read,
};

Canvas *canvas_create(int width, int height) {
    Canvas *canvas = memory_zeroed(1, sizeof *canvas);
    canvas->painter = &SOFTWARE_PAINTER;
    canvas->target = bitmap_create(int_clamp(width, 1, CANVAS_MAX_PIXELS),
                                   int_clamp(height, 1, CANVAS_MAX_PIXELS));
    canvas_reset(canvas, canvas->target->width, canvas->target->height);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        free(canvas->target);
        free(canvas);
    }
}
