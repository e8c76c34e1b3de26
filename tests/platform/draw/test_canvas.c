#include "core/random.h"
#include "platform/draw/canvas.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/test.h"

static const Color WHITE = COLOR_INIT(0xffffff);
static const float PI = 3.14159265f;

static Canvas *black_square(void) {
    Canvas *canvas = canvas_create(100, 100);
    canvas_set_scale(canvas, 1);
    canvas_clear(canvas, color_hex(0));
    return canvas;
}

// Each shape is drawn on black, and cleared again.
static void assert_area(Canvas *canvas, float area) {
    ck_assert_float_eq_tol(pixels_area(canvas), area, 1 + area * 0.015f);
    canvas_clear(canvas, color_hex(0));
}

TEST_LOOP(every_ratio_holds_1280_by_720_units, 4) {
    static const struct {
        int width, height;
        float across, down;
    } CASES[] = {{640, 360, 1280, 720},
                 {1920, 1080, 1280, 720},
                 {1024, 768, 1280, 960},
                 {860, 360, 1720, 720}};
    Canvas *canvas = canvas_create(CASES[_i].width, CASES[_i].height);
    ck_assert_float_eq_tol(canvas_bounds(canvas).w, CASES[_i].across, 0.01f);
    ck_assert_float_eq_tol(canvas_bounds(canvas).h, CASES[_i].down, 0.01f);
    canvas_destroy(canvas);
}
END_TEST

TEST_LOOP(shapes_cover_their_true_area_wherever_they_fall, 4) {
    Canvas *canvas = black_square();
    const Vec at = {50 + 0.3f * (float)_i, 50 - 0.17f * (float)_i};
    canvas_disc(canvas, at, 30, WHITE);
    assert_area(canvas, PI * 30 * 30);
    canvas_disc(canvas, at, 0.5f, WHITE);
    assert_area(canvas, PI / 4);
    canvas_ring(canvas, at, 30, 3, WHITE);
    assert_area(canvas, 2 * PI * 30 * 3);
    canvas_ring(canvas, at, 30, 0.5f, WHITE);
    assert_area(canvas, PI * 30);
    canvas_arc(canvas, at, 30, 4, 20 * (float)_i, 270, WHITE);
    assert_area(canvas, 1.5f * PI * 30 * 4);
    canvas_line(canvas, at, vec_add(at, vec(30, -40)), 2, WHITE);
    assert_area(canvas, 100);
    canvas_line(canvas, at, vec_add(at, vec(40, 0)), 0.5f, WHITE);
    assert_area(canvas, 20);
    canvas_polygon(canvas, (Vec[]){at, {at.x, at.y + 40}, {at.x + 30, at.y}}, 3, WHITE);
    assert_area(canvas, 600);
    canvas_rounded(canvas, rect_around(at, 60, 40), 10, WHITE);
    assert_area(canvas, 2400 - (4 - PI) * 100);
    canvas_frame(canvas, rect_around(at, 60, 40), 0, 2, WHITE);
    assert_area(canvas, 2400 - 56 * 36);
    canvas_destroy(canvas);
}
END_TEST

TEST(an_arc_runs_clockwise_from_the_right) {
    Canvas *canvas = black_square();
    canvas_arc(canvas, vec(50, 50), 30, 6, 0, 90, WHITE);
    ASSERT_PIXEL(canvas, 71, 71, 0xffffff, 0);
    ASSERT_PIXEL(canvas, 71, 29, 0, 0);
    canvas_arc(canvas, vec(50, 50), 30, 6, 0, -90, WHITE);
    ASSERT_PIXEL(canvas, 71, 29, 0xffffff, 0);
    ASSERT_PIXEL(canvas, 29, 29, 0, 0);
    canvas_destroy(canvas);
}
END_TEST

TEST(alpha_covers_and_light_adds_up_to_white) {
    Canvas *canvas = black_square();
    canvas_clear(canvas, color_hex(0x804020));
    canvas_rect(canvas, (Rect){0, 0, 10, 10}, color_fade(WHITE, 0.5f));
    ASSERT_PIXEL(canvas, 5, 5, 0xc0a090, 2);
    canvas_set_opacity(canvas, 0.5f);
    canvas_rect(canvas, (Rect){10, 0, 10, 10}, WHITE);
    ASSERT_PIXEL(canvas, 15, 5, 0xc0a090, 2);
    canvas_set_opacity(canvas, 1);
    canvas_set_additive(canvas, true);
    canvas_rect(canvas, (Rect){20, 0, 10, 10}, color_hex(0xc02020));
    ASSERT_PIXEL(canvas, 25, 5, 0xff6040, 0);
    canvas_set_additive(canvas, false);
    canvas_glow(canvas, vec(60.5f, 60.5f), 20, color_hex(0x404040));
    ASSERT_PIXEL(canvas, 60, 60, 0xc08060, 1);
    ASSERT_PIXEL(canvas, 81, 60, 0x804020, 0);
    canvas_destroy(canvas);
}
END_TEST

static float wild_number(Random *random) {
    static const float ODD[] = {0, -1, 1e-8f, 3e6f, -3e6f, 1e30f, INFINITY, -INFINITY, NAN};
    return random_below(random, 6) == 0 ? ODD[random_below(random, 9)]
                                        : random_range(random, -40, 140);
}

TEST(no_number_draws_outside_the_clip) {
    Canvas *canvas = black_square();
    Canvas *image = black_square();
    Random random = random_stream(2, 1);
    canvas_push_clip(canvas, (Rect){20, 30, 70, 60});
    canvas_push_clip(canvas, (Rect){-10, 0, 81, 200});
    for (int round = 0; round < 600; round++) {
        float n[6];
        for (int i = 0; i < 6; i++) {
            n[i] = wild_number(&random);
        }
        const Rect rect = {n[0], n[1], n[2], n[3]};
        const Vec at = {n[0], n[1]};
        canvas_image(canvas, image, rect);
        canvas_gradient(canvas, rect, WHITE, color_hex(0xff0000));
        canvas_rounded(canvas, rect, n[4], WHITE);
        canvas_frame(canvas, rect, n[4], n[5], WHITE);
        canvas_line(canvas, at, vec(n[2], n[3]), n[4], WHITE);
        canvas_polygon(canvas, (Vec[]){at, {n[2], n[3]}, {n[4], n[5]}}, 3, WHITE);
        canvas_disc(canvas, at, n[2], WHITE);
        canvas_arc(canvas, at, n[2], n[3], n[4], n[5], WHITE);
        canvas_glow(canvas, at, n[2], WHITE);
        canvas_sprite(canvas, round % 8 == 0 ? sprite_find("shot_orb") : NULL, at, n[2], n[3]);
    }
    canvas_rect(canvas, canvas_bounds(canvas), WHITE);
    assert_area(canvas, 51 * 60);
    canvas_pop_clip(canvas);
    canvas_rect(canvas, canvas_bounds(canvas), WHITE);
    ck_assert_int_eq(pixels_like(canvas, canvas_bounds(canvas), WHITE, 0), 70 * 60);
    canvas_destroy(image);
    canvas_destroy(canvas);
}
END_TEST

TEST(a_saved_png_reads_back_the_same) {
    Canvas *canvas = black_square();
    canvas_gradient(canvas, canvas_bounds(canvas), color_hex(0xff8000), color_hex(0x0040ff));
    canvas_disc(canvas, vec(20, 30), 9, WHITE);
    ck_assert(canvas_save_png(canvas, scratch_path("εικόνα.png").text, NULL));
    Canvas *again = black_square();
    canvas_sprite(again, sprite_find_in(scratch_path("").text, "εικόνα"), vec(50, 50), 100, 0);
    ck_assert_int_eq(pixels_differing(canvas, again, canvas_bounds(canvas), 0), 0);

    OsError error;
    ck_assert(!canvas_save_png(canvas, scratch_path("no/folder.png").text, &error));
    ck_assert_int_eq(error.fault, OS_MISSING);
    canvas_destroy(again);
    canvas_destroy(canvas);
}
END_TEST
