#include "support/pixels.h"
#include "support/test.h"
#include "ui/readout.h"
#include "ui/text.h"

#include <string.h>

static const TextStyle STYLE = {.size = 20, .color = COLOR_INIT(0xffffff)};

static int ink_in(Canvas *canvas, Rect area) {
    return pixels_like(canvas, area, STYLE.color, 200);
}

static Canvas *blank(float scale) {
    Canvas *canvas = canvas_create((int)(400 * scale), (int)(200 * scale));
    canvas_set_scale(canvas, scale);
    canvas_clear(canvas, color_hex(0));
    return canvas;
}

// All the ink is in `box`, and it reaches both of its ends.
static void assert_fills(Canvas *canvas, Rect box) {
    ck_assert_int_eq(ink_in(canvas, rect_inset(box, -1)), ink_in(canvas, canvas_bounds(canvas)));
    ck_assert_int_gt(ink_in(canvas, (Rect){box.x, box.y, 5, box.h}), 0);
    ck_assert_int_gt(ink_in(canvas, (Rect){box.x + box.w - 5, box.y, 5, box.h}), 0);
}

TEST_LOOP(text_lies_where_it_was_measured_at_any_scale, 9) {
    static const float SCALES[] = {0.8f, 1.5f, 3};
    Canvas *canvas = blank(SCALES[_i / 3]);
    TextStyle style = STYLE;
    style.align = (TextAlign)(_i % 3);
    const float width = text_draw(canvas, style, vec(200, 100), "HULL ΔΩ 42 H");
    ck_assert_float_eq(width, text_width(style, "HULL ΔΩ 42 H"));
    assert_fills(canvas, (Rect){200 - width * (float)(_i % 3) / 2, 92, width, 16});
    canvas_destroy(canvas);
}
END_TEST

TEST(a_running_timer_keeps_its_width) {
    ck_assert_float_eq(text_width(STYLE, "1:11.17"), text_width(STYLE, "0:48.00"));
}
END_TEST

TEST(a_long_line_is_cut_to_its_width) {
    Canvas *canvas = blank(1);
    TextStyle style = STYLE;
    style.max_width = 120;
    const float width = text_draw(canvas, style, vec(10, 100), "Much too long to fit in there");
    ck_assert_float_le(width, 120);
    ck_assert_float_gt(width, 100);
    assert_fills(canvas, (Rect){10, 88, width, 24});
    style.max_width = text_width(STYLE, "Just fits");
    ck_assert_float_eq(text_draw(canvas, style, vec(10, 20), "Just fits"), style.max_width);
    canvas_destroy(canvas);
}
END_TEST

TEST(wrapping_breaks_at_spaces_newlines_and_within_long_words) {
    const float line = text_line_height(STYLE);
    const float width = text_width(STYLE, "one two");
    ck_assert_float_eq(text_wrapped_height(STYLE, width, ""), 0);
    ck_assert_float_eq(text_wrapped_height(STYLE, width, "one two"), line);
    ck_assert_float_eq(text_wrapped_height(STYLE, width, "one two one two"), 2 * line);
    ck_assert_float_eq(text_wrapped_height(STYLE, width, "a\n\nb"), 3 * line);
    ck_assert_float_eq(text_wrapped_height(STYLE, 0, "αβγ"), 3 * line);

    Canvas *canvas = blank(1);
    const Rect box = {20, 20, width, 2.5f * line};
    ck_assert_float_eq(text_draw_wrapped(canvas, STYLE, box, "one two one two one two"), 2 * line);
    assert_fills(canvas, (Rect){20, 20, width, 2 * line});
    canvas_destroy(canvas);
}
END_TEST

TEST(a_click_finds_the_gap_where_the_caret_stands) {
    const char *text = "aé€W";
    static const size_t GAPS[] = {0, 1, 3, 6, 7};
    for (size_t i = 0; i < 5; i++) {
        ck_assert_uint_eq(text_offset_at(STYLE, text, text_prefix_width(STYLE, text, GAPS[i]) + 1),
                          GAPS[i]);
    }
    ck_assert_uint_eq(text_offset_at(STYLE, text, 1000), strlen(text));
}
END_TEST

TEST(bad_bytes_and_controls_show_as_placeholders) {
    ck_assert_float_gt(text_width(STYLE, "\xff"), 0);
    ck_assert_float_eq(text_width(STYLE, "\x1b"), text_width(STYLE, "\xff"));
}
END_TEST

TEST(readouts) {
    ck_assert_str_eq(readout_time(0).text, "0:00.00");
    ck_assert_str_eq(readout_time(2839).text, "0:47.32");
    ck_assert_str_eq(readout_time(3599).text, "0:59.98");
    ck_assert_str_eq(readout_time(223380).text, "1:02:03.00");
    ck_assert_str_eq(readout_difference(-72).text, "−1.20");
    ck_assert_str_eq(readout_difference(3750).text, "+1:02.50");
    ck_assert_str_eq(readout_score(999).text, "999");
    ck_assert_str_eq(readout_score(128400).text, "128 400");
    ck_assert_str_eq(readout_score(INT64_MAX).text, "9 223 372 036 854 775 807");
}
END_TEST
