// These affine maps use doubles, so that nested ones lose nothing that a float would keep.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <string.h>

// This is a Vec of doubles.
typedef struct {
    double x, y;
} DVec;

// The members are in SVG's order: x' = ax + cy + e, y' = bx + dy + f.
typedef struct {
    double a, b, c, d, e, f;
} Transform;

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

static inline Transform transform_move(double x, double y) {
    return (Transform){1, 0, 0, 1, x, y};
}

static inline Transform transform_scale(double x, double y) {
    return (Transform){x, 0, 0, y, 0, 0};
}

// The turn is clockwise on the screen.
static inline Transform transform_turn(double degrees) {
    const double radians = fmod(degrees, 360) * RADIANS_PER_DEGREE;
    return (Transform){cos(radians), sin(radians), -sin(radians), cos(radians), 0, 0};
}

static inline DVec transform_apply(Transform t, DVec point) {
    return (DVec){t.a * point.x + t.c * point.y + t.e, t.b * point.x + t.d * point.y + t.f};
}

// The result applies `inner` first, then `outer`.
static inline Transform transform_join(Transform outer, Transform inner) {
    const DVec origin = transform_apply(outer, (DVec){inner.e, inner.f});
    return (Transform){outer.a * inner.a + outer.c * inner.b,
                       outer.b * inner.a + outer.d * inner.b,
                       outer.a * inner.c + outer.c * inner.d,
                       outer.b * inner.c + outer.d * inner.d,
                       origin.x,
                       origin.y};
}

static inline DVec dvec_lerp(DVec from, DVec to, double fraction) {
    return (DVec){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

// This reads how far along an axis an alignment such as "topleft" or "xMidYMax" lies, from 0 to 1.
static inline double alignment_fraction(const char *alignment, const char *start, const char *end) {
    if (strstr(alignment, start)) {
        return 0;
    }
    return strstr(alignment, end) ? 1 : 0.5;
}

// This rounds to a thousandth of a pixel, which hides the error of a sine.
static inline DVec dvec_round(DVec point) {
    return (DVec){round(point.x * 1000) / 1000, round(point.y * 1000) / 1000};
}

// This returns false for NaN too.
static inline bool dvec_within(DVec point, double limit) {
    return fabs(point.x) <= limit && fabs(point.y) <= limit;
}
