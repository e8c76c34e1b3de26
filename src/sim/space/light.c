#include "sim/space/light.h"

enum {
    MAX_BEAMS = 128
};
// Beams are widened by this, so that rounding hides nothing.
static const float MARGIN = 0.0625f;
static const float THINNEST = 0.001f;

// A beam is a part of the edge between two rows that light crosses. Its columns are exact where
// a wall ends it, so that no light leaks between two walls that meet at a corner.
typedef struct {
    float left, right;
    int32_t first, last;
} LightBeam;

typedef struct {
    LightBeam beams[MAX_BEAMS];
    int32_t count;
} BeamList;

// Across one row, a ray strays sideways by between these shares of its offset from the source.
typedef struct {
    int32_t row;
    float least_spread, most_spread;
    float leftmost, rightmost; // The light's reach ends here.
} LightRow;

// Returns the first column from `col` to `last` whose bit, xor `flip`, is set; or `last` + 1.
static inline int32_t next_set(const uint64_t *row, int32_t col, int32_t last, uint64_t flip) {
    while (col <= last) {
        const uint64_t bits = (row[(uint32_t)col / 64] ^ flip) >> ((uint32_t)col % 64);
        if (bits) {
            return int_min(col + __builtin_ctzll(bits), last + 1);
        }
        col = (col | 63) + 1;
    }
    return last + 1;
}

static LightBeam beams_joined(LightBeam a, LightBeam b) {
    return (LightBeam){float_min(a.left, b.left), float_max(a.right, b.right),
                       int_min(a.first, b.first), int_max(a.last, b.last)};
}

// Beams come from left to right. A full list widens its last, which lights more and is as right.
static void beams_add(BeamList *list, LightBeam beam) {
    LightBeam *before = &list->beams[int_max(list->count - 1, 0)];
    if (list->count == MAX_BEAMS ||
        (list->count > 0 && beam.first <= before->last && beam.left <= before->right)) {
        *before = beams_joined(*before, beam);
    } else {
        list->beams[list->count++] = beam;
    }
}

// These give how far to the left and to the right a ray that enters the row at `x` can leave it.
static float leftmost_exit(const LightSource *source, const LightRow *row, float x) {
    const float offset = x - source->high.x - MARGIN;
    return x + offset * (offset < 0 ? row->most_spread : row->least_spread) - MARGIN;
}

static float rightmost_exit(const LightSource *source, const LightRow *row, float x) {
    const float offset = x - source->low.x + MARGIN;
    return x + offset * (offset > 0 ? row->most_spread : row->least_spread) + MARGIN;
}

// Lights the runs of floor that a beam enters, and adds to `beyond` what leaves them.
static void cross_row(const LightSource *source, const LightRow *row, LightBeam beam,
                      BeamList *beyond) {
    const int32_t cols = source->walls->cols;
    const uint64_t *walls = &source->walls->words[tile_word(source->walls, 0, row->row)];
    const float low =
        float_max(float_min(beam.left, leftmost_exit(source, row, beam.left)), row->leftmost);
    const float high =
        float_min(float_max(beam.right, rightmost_exit(source, row, beam.right)), row->rightmost);
    const int32_t limit = tile_within(high, cols);
    int32_t first = next_set(walls, tile_within(low, cols), limit, UINT64_MAX);
    while (first <= int_min(limit, beam.last)) {
        const int32_t last = next_set(walls, first, limit, 0) - 1;
        if (last >= beam.first) {
            const float start = (float)(first * TILE_SIZE) - MARGIN;
            const float end = (float)((last + 1) * TILE_SIZE) + MARGIN;
            LightBeam out = {
                float_max(leftmost_exit(source, row, float_max(beam.left, start)), start),
                float_min(rightmost_exit(source, row, float_min(beam.right, end)), end), first,
                last};
            source->visit(source->context, row->row, first, last);
            if (out.left <= out.right) {
                out.first = int_clamp(tile_within(out.left, cols), first, last);
                out.last = int_clamp(tile_within(out.right, cols), first, last);
                beams_add(beyond, out);
            }
        }
        first = next_set(walls, last + 1, limit, UINT64_MAX);
    }
}

// In the source's own rows, one beam covers the source and whatever has come from its other rows.
static void add_source(const LightSource *source, BeamList *list) {
    const int32_t cols = source->walls->cols;
    LightBeam all = {source->low.x, source->high.x, tile_within(source->low.x, cols),
                     tile_within(source->high.x, cols)};
    for (int32_t i = 0; i < list->count; i++) {
        all = beams_joined(all, list->beams[i]);
    }
    list->beams[0] = all;
    list->count = 1;
}

// `step` is 1 for down and -1 for up.
static void shine_one_way(const LightSource *source, int32_t step) {
    const int32_t rows = source->walls->rows;
    const float back = step > 0 ? source->low.y : source->high.y;
    const float front = step > 0 ? source->high.y : source->low.y;
    const int32_t front_row = tile_within(front, rows);
    BeamList lists[2];
    BeamList *beams = &lists[0];
    beams->count = 0;
    for (int32_t index = tile_within(back, rows); index >= 0 && index < rows; index += step) {
        const bool own = (index - front_row) * step <= 0;
        const float edge = (float)((index + (step < 0)) * TILE_SIZE);
        const float near = float_max((edge - front) * (float)step - MARGIN, 0);
        const float far = float_max((edge - back) * (float)step, 0) + MARGIN;
        const float radius = sqrtf(*source->reach_squared) + MARGIN;
        if (own) {
            add_source(source, beams);
        } else if (beams->count == 0 || near > radius) {
            return;
        }
        const float half_width = sqrtf(radius * radius - near * near) + MARGIN;
        // A ray that starts within the row may have no room to stray at all.
        const LightRow row = {index, own ? 0 : TILE_SIZE / far,
                              TILE_SIZE / float_max(near, THINNEST * THINNEST),
                              source->low.x - half_width, source->high.x + half_width};
        BeamList *beyond = &lists[beams == &lists[0]];
        beyond->count = 0;
        for (int32_t i = 0; i < beams->count; i++) {
            cross_row(source, &row, beams->beams[i], beyond);
        }
        beams = beyond;
    }
}

void light_shine(const LightSource *source) {
    shine_one_way(source, 1);
    shine_one_way(source, -1);
}
