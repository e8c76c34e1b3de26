#include "core/trig.h"

#include "core/four.h"

static const float RADIANS_PER_DEGREE = 0.017453292f;
static const float DEGREES_PER_RADIAN = 57.29578f;
static const float TAN_22_5 = 0.41421357f;

// These Taylor series are exact to a float up to 22.5 degrees for the first and 45 for the others.
// They are macros so that they serve a float and a Four alike. `s` is the square of the argument.
#define ATAN_DEGREES(ratio, s)                                                                     \
    (((ratio) -                                                                                    \
      (ratio) * (s) *                                                                              \
          (1.0f / 3 -                                                                              \
           (s) * (1.0f / 5 -                                                                       \
                  (s) * (1.0f / 7 -                                                                \
                         (s) * (1.0f / 9 -                                                         \
                                (s) * (1.0f / 11 - (s) * (1.0f / 13 - (s) * (1.0f / 15)))))))) *   \
     DEGREES_PER_RADIAN)
#define SINE(r, s)                                                                                 \
    ((r) -                                                                                         \
     (r) * (s) * (1.0f / 6 - (s) * (1.0f / 120 - (s) * (1.0f / 5040 - (s) * (1.0f / 362880)))))
#define COSINE(s) (1 - (s) * (0.5f - (s) * (1.0f / 24 - (s) * (1.0f / 720 - (s) * (1.0f / 40320)))))

float trig_atan2(float y, float x) {
    const float across = fabsf(x);
    const float down = fabsf(y);
    const float small = float_min(across, down);
    const float large = float_max(across, down);
    if (large == 0) {
        return 0;
    }
    // Which octant it is in is too random to branch on, and these sums and products are exact.
    static const float OFF_OR_ON[2] = {0, 1}, SIGNS[2] = {1, -1};
    const float steep = OFF_OR_ON[small > large * TAN_22_5];
    const float ratio = (small - large * steep) / (large + small * steep);
    const float octant = 45 * steep + ATAN_DEGREES(ratio, ratio * ratio);
    const float quadrant = 90 * OFF_OR_ON[down > across] + octant * SIGNS[down > across];
    return (180 * OFF_OR_ON[x < 0] + quadrant * SIGNS[x < 0]) * SIGNS[y < 0];
}

Vec vec_from_angle(float degrees) {
    const float angle = fabsf(degrees) <= 720 ? degrees : angle_wrap(degrees);
    // Adding 8 turns truncation into rounding for negative angles too.
    const int32_t quarters = (int32_t)(angle * (1.0f / 90) + 8.5f);
    const float r = (angle - (float)(quarters - 8) * 90) * RADIANS_PER_DEGREE;
    const float sine = SINE(r, r * r);
    const float cosine = COSINE(r * r);
    // Each quarter turn moves one place along this.
    const float wave[4] = {cosine, -sine, -cosine, sine};
    return vec(wave[quarters & 3], wave[(quarters + 3) & 3]);
}

static inline Four four_atan2(Four y, Four x) {
    const FourInts upright = four_abs(y) > four_abs(x);
    const Four small = four_pick(upright, four_abs(x), four_abs(y));
    const Four large = four_pick(upright, four_abs(y), four_abs(x));
    const FourInts steep = small > large * TAN_22_5;
    const Four ratio =
        four_pick(steep, small - large, small) /
        four_pick(large == 0, (Four){1, 1, 1, 1}, four_pick(steep, small + large, large));
    const Four atan = ATAN_DEGREES(ratio, ratio * ratio);
    const Four octant = four_pick(steep, 45 + atan, atan);
    const Four quadrant = four_pick(upright, 90 - octant, octant);
    return four_negate_if(y < 0, four_pick(x < 0, 180 - quadrant, quadrant));
}

void bearings_measure(Bearing *bearings, int32_t count) {
    for (Bearing *b = bearings; b < bearings + count; b += 4) {
        const Four angle = four_atan2((Four){b[0].way.y, b[1].way.y, b[2].way.y, b[3].way.y},
                                      (Four){b[0].way.x, b[1].way.x, b[2].way.x, b[3].way.x});
        const FourInts quarters = __builtin_convertvector(angle * (1.0f / 90) + 8.5f, FourInts);
        const Four r =
            (angle - __builtin_convertvector(quarters - 8, Four) * 90) * RADIANS_PER_DEGREE;
        const Four sine = SINE(r, r * r);
        const Four cosine = COSINE(r * r);
        const FourInts odd = (quarters & 1) != 0;
        const Four x = four_negate_if(((quarters + 1) & 2) != 0, four_pick(odd, sine, cosine));
        const Four y = four_negate_if((quarters & 2) != 0, four_pick(odd, cosine, sine));
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            b[i].angle = angle[i];
            b[i].direction = vec(x[i], y[i]);
        }
    }
}

float trig_sin(float degrees) {
    return vec_from_angle(degrees).y;
}

float trig_cos(float degrees) {
    return vec_from_angle(degrees).x;
}

float vec_angle(Vec v) {
    return trig_atan2(v.y, v.x);
}

float angle_wrap(float degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    const float wrapped = degrees - floorf(degrees / 360) * 360;
    return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
}

float angle_between(float from, float to) {
    const float turn = angle_wrap(to - from);
    return turn > 180 ? turn - 360 : turn;
}

float angle_approach(float from, float to, float limit) {
    const float turn = angle_between(from, to);
    return angle_wrap(fabsf(turn) <= limit ? to : from + float_clamp(turn, -limit, limit));
}
