#include "core/random.h"
#include "core/trig.h"
#include "support/test.h"

static const double RADIANS = 3.14159265358979323846 / 180;

TEST(sine_and_cosine_are_within_a_millionth) {
    double worst = 0;
    for (int i = -100000; i <= 100000; i++) {
        const float angle = (float)i * 0.011f;
        worst = fmax(worst, fabs(trig_sin(angle) - sin(angle * RADIANS)));
        worst = fmax(worst, fabs(trig_cos(angle) - cos(angle * RADIANS)));
    }
    ck_assert_double_lt(worst, 1e-6);
}
END_TEST

TEST(atan2_is_within_a_millionth_of_a_radian) {
    Random random = random_stream(1, 0);
    double worst = 0;
    for (int i = 0; i < 200000; i++) {
        const float x = random_range(&random, -1000, 1000);
        const float y = random_range(&random, -1000, 1000);
        worst = fmax(worst, fabs(trig_atan2(y, x) * RADIANS - atan2((double)y, (double)x)));
    }
    ck_assert_double_lt(worst, 1e-6);
}
END_TEST

TEST(right_angles_are_exact) {
    const Vec axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = -8; i <= 12; i++) {
        const Vec axis = axes[(i + 8) % 4];
        const Vec direction = vec_from_angle((float)i * 90);
        ck_assert(direction.x == axis.x && direction.y == axis.y);
        ck_assert_float_eq(angle_wrap(vec_angle(axis)), angle_wrap((float)i * 90));
    }
    ck_assert_float_eq(trig_atan2(0, 0), 0);
}
END_TEST

TEST(angles_turn_the_short_way) {
    ck_assert_float_eq(angle_between(350, 10), 20);
    ck_assert_float_eq(angle_between(10, 350), -20);
    ck_assert_float_eq(angle_approach(5, 300, 10), 355);
    ck_assert_float_eq(angle_approach(5, 8, 10), 8);
    ck_assert_float_eq(angle_wrap(-1e-9f), 0);
}
END_TEST

// Small whole numbers give the ties: the axes, the diagonals and no way at all.
TEST(bearings_have_the_bits_of_those_measured_one_at_a_time) {
    Random random = random_stream(2, 0);
    int wrong = 0;
    for (int round = 0; round < 20000; round++) {
        Bearing bearings[4];
        for (int i = 0; i < 4; i++) {
            const float x = random_range(&random, -3, 3) * (round % 3 ? 1 : 700);
            const float y = random_range(&random, -3, 3);
            bearings[i].way = round % 2 ? vec(x, y) : vec(truncf(x), truncf(y));
        }
        bearings_measure(bearings, 4);
        for (int i = 0; i < 4; i++) {
            const float angle = vec_angle(bearings[i].way);
            const Vec direction = vec_from_angle(angle);
            wrong += bearings[i].angle != angle || bearings[i].direction.x != direction.x ||
                     bearings[i].direction.y != direction.y ||
                     !signbit(bearings[i].angle) != !signbit(angle);
        }
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST
