#include "core/memory.h"
#include "core/number.h"
#include "core/random.h"
#include "support/test.h"

#include <string.h>

static const struct {
    const char *text;
    NumberStatus status;
    double value;
} NUMBERS[] = {
    {"12", NUMBER_OK, 12},           {"-0.5", NUMBER_OK, -0.5},
    {"+.25", NUMBER_OK, 0.25},       {"5e1", NUMBER_OK, 50},
    {"141.333", NUMBER_OK, 141.333}, {"−3", NUMBER_OK, -3},
    {"–3", NUMBER_OK, -3},           {"0,4", NUMBER_OK, 0.4},
    {"0,125", NUMBER_OK, 0.125},     {"1234,567", NUMBER_OK, 1234.567},
    {"1e-9999999999", NUMBER_OK, 0}, {"0.1000000000000000000000000", NUMBER_OK, 0.1},
    {"1,500", NUMBER_AMBIGUOUS, 7},  {"1,000,000", NUMBER_AMBIGUOUS, 7},
    {"1e39", NUMBER_TOO_LARGE, 7},   {"1e99999999999999999999", NUMBER_TOO_LARGE, 7},
    {"nan", NUMBER_INVALID, 7},      {"inf", NUMBER_INVALID, 7},
    {"", NUMBER_INVALID, 7},         {"-", NUMBER_INVALID, 7},
    {"1e", NUMBER_INVALID, 7},       {"3px", NUMBER_INVALID, 7},
    {"0x10", NUMBER_INVALID, 7},     {"1.2.3", NUMBER_INVALID, 7},
};

TEST_LOOP(numbers_are_read_exactly_or_refused, COUNT_OF(NUMBERS)) {
    double value = 7;
    ck_assert_int_eq(number_read(span_of(NUMBERS[_i].text), &value), NUMBERS[_i].status);
    ck_assert_double_eq(value, NUMBERS[_i].value);
}
END_TEST

TEST(whole_numbers_have_no_fraction) {
    int64_t value = 0;
    ck_assert_int_eq(number_read_whole(span_of("3.0"), &value), NUMBER_OK);
    ck_assert_int_eq(value, 3);
    ck_assert_int_eq(number_read_whole(span_of("3.5"), &value), NUMBER_NOT_WHOLE);
    ck_assert_int_eq(number_read_whole(span_of("3.000"), &value), NUMBER_GROUPED);
    ck_assert_int_eq(number_read_whole(span_of("3000.000"), &value), NUMBER_OK);
    ck_assert_int_eq(number_read_whole(span_of("1e30"), &value), NUMBER_TOO_LARGE);
}
END_TEST

TEST(points_are_read_where_they_have_one_meaning) {
    static const char *const forms[] = {"1.5,-200", "1.5 , −200", "1,5;-200", "(1.5, -2e2)"};
    Vec point;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        point = vec(0, 0);
        ck_assert_int_eq(number_read_point(span_of(forms[i]), &point), NUMBER_OK);
        ck_assert(point.x == 1.5f && point.y == -200);
    }
    ck_assert_int_eq(number_read_point(span_of("1,5,200"), &point), NUMBER_AMBIGUOUS);
    ck_assert_int_eq(number_read_point(span_of("15"), &point), NUMBER_NOT_A_POINT);
}
END_TEST

TEST(numbers_are_written_as_a_person_would) {
    ck_assert_str_eq(number_text(0.4f).text, "0.4");
    ck_assert_str_eq(number_text(-1200).text, "-1200");
    ck_assert_str_eq(number_text(141.333f).text, "141.333");
    ck_assert_str_eq(number_text(0.001f).text, "0.001");
    ck_assert_str_eq(number_text(-0.0f).text, "0");
    ck_assert_str_eq(number_text_fixed(-0.0001, 3).text, "0.000");
    ck_assert_str_eq(number_text_fixed(-12.3456, 3).text, "-12.346");
}
END_TEST

TEST(every_float_reads_back_as_itself) {
    Random random = random_stream(2, 0);
    for (int i = 0; i < 20000; i++) {
        const uint32_t bits = i == 0 ? 0x7F7FFFFF : i == 1 ? 1 : (uint32_t)random_next(&random);
        float value;
        float read = 0;
        memcpy(&value, &bits, sizeof value);
        number_read_float(span_of(number_text(value).text), &read);
        if (isfinite(value) && read != value) {
            ck_abort_msg("%a came back as %a", (double)value, (double)read);
        }
    }
}
END_TEST

TEST(seconds_round_to_the_nearest_tick_and_back) {
    ck_assert_int_eq(ticks_from_seconds(0.06), 4);
    ck_assert_int_eq(ticks_from_seconds(1e30), 1000000000);
    ck_assert_str_eq(number_text_seconds(24).text, "0.4");
    for (int32_t ticks = 0; ticks < 240; ticks++) {
        double seconds = -1;
        number_read(span_of(number_text_seconds(ticks).text), &seconds);
        ck_assert_int_eq(ticks_from_seconds(seconds), ticks);
    }
}
END_TEST
