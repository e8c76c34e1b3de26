// These points and small sums give the same bits on every machine. The unit is the pixel, and y
// grows downwards.
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Fast-math changes results, so replays would desync: remove it from CFLAGS."
#endif
// 16 is the same as 0 for float and double: GCC gives it where the CPU has half precision.
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "Extended precision changes results: on 32-bit x86, add -msse2 -mfpmath=sse to CFLAGS."
#endif

typedef struct {
    float x, y;
} Vec;

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}
static inline float float_max(float a, float b) {
    return a > b ? a : b;
}
static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}
static inline float float_lerp(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}
static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}
static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}
// A `whole` below 1 counts as 1.
static inline float int_ratio(int32_t part, int32_t whole) {
    return (float)part / (float)int_max(whole, 1);
}

static inline Vec vec(float x, float y) {
    return (Vec){x, y};
}
static inline bool vec_equal(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}
static inline bool vec_is_zero(Vec v) {
    return v.x == 0 && v.y == 0;
}
static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}
static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}
static inline Vec vec_scale(Vec v, float factor) {
    return (Vec){v.x * factor, v.y * factor};
}
// It gives the point `distance` times `direction` away from `from`.
static inline Vec vec_step(Vec from, Vec direction, float distance) {
    return vec_add(from, vec_scale(direction, distance));
}
static inline Vec vec_lerp(Vec from, Vec to, float fraction) {
    return vec_step(from, vec_sub(to, from), fraction);
}
static inline float vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
static inline float vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}
static inline float vec_length(Vec v) {
    return sqrtf(vec_dot(v, v));
}
static inline float vec_distance_squared(Vec a, Vec b) {
    const Vec between = vec_sub(b, a);
    return vec_dot(between, between);
}
static inline float vec_distance(Vec a, Vec b) {
    return sqrtf(vec_distance_squared(a, b));
}
// The result has length 1, or is 0,0 for a vector with no direction.
static inline Vec vec_normalize(Vec v) {
    const float length = vec_length(v);
    return length > 1e-6f ? (Vec){v.x / length, v.y / length} : (Vec){0, 0};
}
static inline Vec vec_towards(Vec from, Vec to) {
    return vec_normalize(vec_sub(to, from));
}
// It gives `v` shortened, if need be, to `longest`.
static inline Vec vec_limit(Vec v, float longest) {
    const float length = vec_length(v);
    return length > longest ? vec_scale(v, longest / length) : v;
}
// This turns `v` by the angle of the unit vector `turn`.
static inline Vec vec_rotate(Vec v, Vec turn) {
    return (Vec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
