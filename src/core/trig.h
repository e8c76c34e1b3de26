// This is trigonometry in degrees (0 is right, 90 is down), made of + - * / alone because the C
// library's differs between systems. Replays depend on every bit of it: never change it.
#pragma once

#include "core/vec.h"

// The angle runs from -180 to 180, and is 0 for 0,0.
float trig_atan2(float y, float x);
float trig_sin(float degrees);
float trig_cos(float degrees);

// The result has length 1, and is exact at multiples of 90.
Vec vec_from_angle(float degrees);
float vec_angle(Vec v);

static inline Vec vec_polar(float degrees, float length) {
    return vec_scale(vec_from_angle(degrees), length);
}

// This gives the same angle, from 0 up to 360.
float angle_wrap(float degrees);
// This gives the shorter turn between two angles, from -180 to 180.
float angle_between(float from, float to);
// This turns `from` towards `to` by at most `limit`.
float angle_approach(float from, float to, float limit);

typedef struct {
    Vec way;
    float angle;   // This is vec_angle() of the way.
    Vec direction; // This is vec_from_angle() of that.
} Bearing;

// This fills in each one's angle and direction from its way, several times as fast as one at a
// time. `count` must be a multiple of 4.
void bearings_measure(Bearing *bearings, int32_t count);
