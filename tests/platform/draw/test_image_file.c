#include "core/memory.h"
#include "platform/draw/image_file.h"
#include "platform/os/files.h"
#include "support/leaks.h"
#include "support/scratch.h"
#include "support/test.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define SVG(body)                                                                                  \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "          \
    "viewBox='0 0 40 20'>" body "</svg>"
#define LEFT(attributes) "<rect width='20' height='20' " attributes "/>"
#define WHOLE(attributes) "<rect width='40' height='20' fill='#ffa500' " attributes "/>"
#define ORANGE UINT32_C(0xffffa500)

static void expect_halves(const char *path, Ink left, Ink right) {
    Bitmap *bitmap = image_file_read(path, 40, false);
    ck_assert_ptr_nonnull(bitmap);
    ck_assert_int_eq(bitmap->width, 2 * bitmap->height);
    const Ink *row = bitmap_row(bitmap, bitmap->height / 2);
    ck_assert_uint_eq(row[bitmap->width / 4], left);
    ck_assert_uint_eq(row[bitmap->width * 3 / 4], right);
    free(bitmap);
}

static void expect_problem(const char *path, const char *words) {
    Buffer problem = {0};
    // Pango and fontconfig keep their tables of fonts.
    LEAKS_IGNORE_BEGIN();
    image_file_describe_problem(path, &problem);
    LEAKS_IGNORE_END();
    ck_assert_msg(words ? strstr(buffer_text(&problem), words) != NULL : problem.size == 0,
                  "%s: '%s'", path, buffer_text(&problem));
    buffer_free(&problem);
}

// Each is orange on the left and clear on the right.
static const struct {
    const char *svg, *named;
} drawings[] = {
    {SVG("<style>.a{fill:#ffa500}g>.b{display:none}</style>" LEFT("class='a'") "<g>" WHOLE(
         "class='b'") "</g>"),
     "<style> on line 1"},
    {SVG("<clipPath id='c'>" LEFT("") "</clipPath>" WHOLE("clip-path='url(#c)'")),
     "<rect clip-path>"},
    {SVG("<mask id='m'>" LEFT("fill='#fff'") "</mask>" WHOLE("style='mask: url(#m)'")),
     "<rect mask>"},
    {SVG("<defs>" LEFT("id='r'") "</defs>\n<use xlink:href='#r' fill='#ffa500'/>"),
     "<use> on line 2"},
    {SVG(LEFT("fill='orange'")), "<rect fill>"},
    {SVG(LEFT("fill='#ffa500'") WHOLE("visibility='hidden'")), "<rect visibility>"},
    {SVG(LEFT("fill='url(#g)'") "<defs><linearGradient id='g'><stop "
                                "stop-color='#ffa500'/></linearGradient></defs>"),
     "<linearGradient after its use>"},
    {SVG("<filter id='f'><feFlood flood-color='#ffa500'/></filter>" LEFT("filter='url(#f)'")),
     "<rect filter>"},
    {SVG("<g transform='translate(20)'><g transform='rotate(90) scale(2)'><rect width='10' "
         "height='10' fill='#ffa500'/></g></g>"),
     NULL},
    {"<svg xmlns='http://www.w3.org/2000/svg' width='2in' height='25.4mm'><rect width='72pt' "
     "height='96' fill='#ffa500'/></svg>",
     NULL},
    {"<svg width='8' height='4'><rect width='4' height='4' fill='#ffa500'/></svg>", NULL},
};

TEST_LOOP(an_svg_is_drawn_whole_and_what_needs_librsvg_is_named, COUNT_OF(drawings)) {
    const Path path = scratch_write("a.svg", drawings[_i].svg);
    expect_problem(path.text, drawings[_i].named);
#ifndef _WIN32
    expect_halves(path.text, ORANGE, 0);
#endif
}
END_TEST

static const struct {
    const char *svg, *words;
} faults[] = {
    {SVG(LEFT("opacity='0'")), "is invisible"},
    {SVG(LEFT("x='100'")), "is invisible"},
    {SVG("<text y='18' font-size='20'>MM</text>"), "<text>"},
    {SVG("\n<g>"), "at line 2"},
};

TEST_LOOP(a_faulty_svg_is_explained, COUNT_OF(faults)) {
    expect_problem(scratch_write("a.svg", faults[_i].svg).text, faults[_i].words);
}
END_TEST

TEST(an_svg_reads_no_other_file) {
    const Path outside = scratch_write("outside.svg", SVG(WHOLE("id='r'")));
    const Path svg =
        path_format(SVG(LEFT("fill='#ffa500'") "<use xlink:href='../outside.svg#r'/><image "
                                               "width='40' height='20' xlink:href='file://%s'/>"),
                    outside.text);
    const Path path = scratch_write("level/a.svg", svg.text);
    expect_halves(path.text, ORANGE, 0);
    expect_problem(path.text, "links to another file");
}
END_TEST

TEST(the_games_sprites_need_no_librsvg) {
    StringList list;
    ck_assert(folder_list(path_sprites("").text, &list, NULL));
    for (size_t i = 0; i < list.count; i++) {
        Buffer problem = {0};
        image_file_describe_problem(path_sprites(list.items[i]).text, &problem);
        // They are always drawn by SDL2_image, and so their gradients look alike everywhere.
        ck_assert_msg(problem.size == 0 || strstr(problem.bytes, "not userSpaceOnUse"), "%s %s",
                      list.items[i], problem.bytes);
        buffer_free(&problem);
    }
    string_list_free(&list);
}
END_TEST

// Each row is two pixels: one that shows, and one that a colour key or its alpha hides.
static const struct {
    int type, depth;
    const char *row;
    Ink shown;
} pngs[] = {
    {PNG_COLOR_TYPE_GRAY, 1, "\x80", 0xffffffff},
    {PNG_COLOR_TYPE_GRAY, 2, "\x80", 0xffaaaaaa},
    {PNG_COLOR_TYPE_GRAY, 4, "\x50", 0xff555555},
    {PNG_COLOR_TYPE_GRAY, 8, "\x60\0", 0xff606060},
    {PNG_COLOR_TYPE_GRAY, 16, "\x60\x60\0\0", 0xff606060},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\x60\xff\x60\0", 0xff606060},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 16, "\x60\x60\xff\xff\x60\x60\0\0", 0xff606060},
    {PNG_COLOR_TYPE_PALETTE, 1, "\x80", ORANGE},
    {PNG_COLOR_TYPE_PALETTE, 8, "\1\0", ORANGE},
    {PNG_COLOR_TYPE_RGB, 8, "\xff\xa5\0\0\0\0", ORANGE},
    {PNG_COLOR_TYPE_RGB, 16, "\xff\xff\xa5\xa5\0\0\0\0\0\0\0\0", ORANGE},
    {PNG_COLOR_TYPE_RGBA, 8, "\xff\xa5\0\xff\xff\xff\xff\0", ORANGE},
    {PNG_COLOR_TYPE_RGBA, 16, "\xff\xff\xa5\xa5\0\0\xff\xff\xff\xff\0\0\0\0\0\0", ORANGE},
};

TEST_LOOP(every_kind_of_png_keeps_its_colour_and_transparency_and_stays_sharp, 2 * COUNT_OF(pngs)) {
    const Path path = scratch_path("a.png");
    const int type = pngs[_i / 2].type;
    FILE *file = fopen(path.text, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 2, 1, pngs[_i / 2].depth, type, _i % 2, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 255}, {255, 165, 0}}, 2);
    }
    if (!(type & PNG_COLOR_MASK_ALPHA)) {
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    }
    png_write_info(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        png_write_row(png, (png_const_bytep)pngs[_i / 2].row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    expect_halves(path.text, pngs[_i / 2].shown, 0);
    expect_problem(path.text, NULL);
    Bitmap *large = image_file_read(path.text, 64, false);
    ck_assert_int_eq(large->width, 64);
    free(large);
}
END_TEST
