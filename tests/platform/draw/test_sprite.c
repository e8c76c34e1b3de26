#include "platform/draw/bitmap_cache.h"
#include "platform/os/files.h"
#include "support/leaks.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/test.h"

#define SVG(body) "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'>" body "</svg>"

// Its nose, on the right, is red.
static const char ARROW[] = SVG("<rect width='20' height='20' fill='#00f'/>"
                                "<rect x='20' width='20' height='20' fill='#f00'/>");

static Canvas *show(Sprite *sprite, float width, float angle, Color tint) {
    Canvas *canvas = canvas_create(400, 400);
    canvas_set_scale(canvas, 1);
    canvas_clear(canvas, color_hex(0));
    canvas_sprite_tinted(canvas, sprite, vec(200, 200), width, angle, tint);
    return canvas;
}

// Small ones come from the cache of turned sprites, and large ones do not.
TEST_LOOP(a_sprite_turns_about_its_centre_and_takes_its_tint, 2) {
    const float width = _i == 0 ? 40 : 320;
    scratch_write("level/arrow.svg", ARROW);
    Sprite *sprite = sprite_find_in(scratch_path("level").text, "arrow");
    Canvas *canvas = show(sprite, width, 90, color_hex(0x80ffff));
    ASSERT_PIXEL(canvas, 200, 200 + width * 0.45f, 0x800000, 2);
    ASSERT_PIXEL(canvas, 200, 200 - width * 0.45f, 0x0000ff, 2);
    ASSERT_PIXEL(canvas, 200 + width * 0.3f, 210, 0, 0);
    ck_assert_float_eq_tol(sprite_aspect(sprite), 0.5f, 0.02f);
    canvas_destroy(canvas);
}
END_TEST

TEST(a_levels_sprites_come_from_its_folder_only) {
    const Path secret = scratch_write("secret.svg", ARROW);
    scratch_write("level/art/own.svg", ARROW);
    const Path folder = scratch_path("level");
    ck_assert_ptr_nonnull(sprite_find_in(folder.text, "art/own.svg"));
    ck_assert_ptr_null(sprite_find_in(folder.text, "../secret"));
    ck_assert_ptr_null(sprite_find_in(folder.text, "art/../../secret.svg"));
    ck_assert_ptr_null(sprite_find_in(folder.text, secret.text));
    ck_assert_ptr_null(sprite_find_in(NULL, "player"));
    ck_assert_ptr_nonnull(sprite_find("player"));
    ck_assert_ptr_null(sprite_find("../sprites/player"));
}
END_TEST

TEST(a_broken_or_oversized_picture_draws_nothing) {
    static const char HUGE_PNG[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\x06\0\0\0";
    scratch_write("empty.svg", "");
    scratch_write("words.svg", "not a picture");
    scratch_write("sizeless.svg", "<svg></svg>");
    scratch_write_bytes("huge.png", HUGE_PNG, sizeof HUGE_PNG);
    static const char *const NAMES[] = {"empty", "words", "sizeless", "huge"};
    for (size_t i = 0; i < 4; i++) {
        Sprite *sprite = sprite_find_in(scratch_path("").text, NAMES[i]);
        // SDL_image 2.6 keeps 16 bytes of an SVG that it finds to have no size.
        LEAKS_IGNORE_BEGIN();
        Canvas *canvas = show(sprite, 50, 10, color_hex(0xffffff));
        LEAKS_IGNORE_END();
        ck_assert_float_eq(pixels_area(canvas), 0);
        ck_assert_float_eq(sprite_aspect(sprite), 0);
        canvas_destroy(canvas);
    }
}
END_TEST

TEST(a_reload_finds_new_and_changed_files) {
    const Path folder = scratch_path("");
    ck_assert_ptr_null(sprite_find_in(folder.text, "late"));
    for (int version = 0; version < 2; version++) {
        scratch_write("late.svg",
                      version == 0 ? ARROW : SVG("<rect width='40' height='20' fill='#0f0'/>"));
        sprite_reload_custom();
        Canvas *canvas = show(sprite_find_in(folder.text, "late"), 40, 0, color_hex(0xffffff));
        ASSERT_PIXEL(canvas, 210, 200, version == 0 ? 0xff0000 : 0x00ff00, 2);
        canvas_destroy(canvas);
    }
}
END_TEST

TEST(every_built_in_sprite_can_be_read) {
    StringList list;
    ck_assert(folder_list(path_sprites("").text, &list, NULL));
    ck_assert_uint_gt(list.count, 50);
    for (size_t i = 0; i < list.count; i++) {
        Canvas *canvas = canvas_create(64, 64);
        canvas_set_scale(canvas, 1);
        canvas_sprite(canvas, sprite_find(path_stem(list.items[i]).text), vec(32, 32), 64, 0);
        uint32_t any = 0;
        for (int pixel = 0; pixel < 64 * 64; pixel++) {
            any |= canvas_pixels(canvas)[pixel];
        }
        ck_assert_msg(any != 0, "%s is blank", list.items[i]);
        canvas_destroy(canvas);
    }
    string_list_free(&list);
}
END_TEST

TEST(the_cache_keeps_to_its_budget_and_drops_the_least_used) {
    static BitmapCache cache;
    const size_t budget = 3 * 41000 + 500;
    for (uint64_t key = 0; key < 50; key++) {
        bitmap_cache_add(&cache, key, bitmap_create(100, 100), budget);
        ck_assert_ptr_nonnull(bitmap_cache_find(&cache, 0));
        ck_assert_uint_le(cache.bytes, budget);
    }
    ck_assert_ptr_nonnull(bitmap_cache_find(&cache, 48));
    ck_assert_ptr_null(bitmap_cache_find(&cache, 47));
    bitmap_cache_clear(&cache);
    ck_assert_uint_eq(cache.bytes, 0);
}
END_TEST
