#include "platform/draw/image_file.h"

#include "platform/draw/canvas.h"
#include "platform/draw/svg.h"
#include "platform/os/files.h"

#include <SDL.h>
#include <SDL_image.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_ART_MAX_SIDE = 128,
    CHECKED_SIDE = 192,
    FAINTEST_ALPHA = 8,
};

static bool is_png(Span file) {
    return span_starts_with(file, "\x89PNG");
}

static void png_take(png_structp png, png_bytep to, size_t size) {
    Span *rest = png_get_io_ptr(png);
    if (size > rest->length) {
        png_longjmp(png, 1);
    }
    memcpy(to, rest->start, size);
    *rest = span_skip(*rest, size);
}

// libpng's own handlers print to the terminal.
static void png_fail(png_structp png, const char *message) {
    (void)message;
    png_longjmp(png, 1);
}

static void png_ignore(png_structp png, const char *message) {
    (void)png, (void)message;
}

// The caller frees `*bitmap`, also after a failure.
static bool png_decode(png_structp png, png_infop info, Bitmap **bitmap) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_user_limits(png, IMAGE_FILE_MAX_SIDE, IMAGE_FILE_MAX_SIDE);
    // This skips every chunk but the picture's own.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const int height = (int)png_get_image_height(png, info);
    *bitmap = bitmap_create((int)png_get_image_width(png, info), height);
    for (int row = 0; row < passes * height; row++) {
        png_read_row(png, (png_bytep)bitmap_row(*bitmap, row % height), NULL);
    }
    bitmap_convert_rgba(*bitmap);
    return true;
}

static bool has_alpha_between(const Bitmap *bitmap, uint32_t least, uint32_t most) {
    for (int i = 0; i < bitmap->width * bitmap->height; i++) {
        if (bitmap->pixels[i] >> 24 >= least && bitmap->pixels[i] >> 24 <= most) {
            return true;
        }
    }
    return false;
}

// A small picture with hard edges is pixel art, which the painters' smoothing would blur.
static Bitmap *pixel_art_enlarge(Bitmap *bitmap, int side) {
    const int longer = int_max(bitmap->width, bitmap->height);
    const int factor = side / longer;
    if (factor < 2 || longer > PIXEL_ART_MAX_SIDE || has_alpha_between(bitmap, 1, 254)) {
        return bitmap;
    }
    Bitmap *large = bitmap_create(bitmap->width * factor, bitmap->height * factor);
    for (int y = 0; y < large->height; y++) {
        for (int x = 0; x < large->width; x++) {
            bitmap_row(large, y)[x] = bitmap_row(bitmap, y / factor)[x / factor];
        }
    }
    free(bitmap);
    return large;
}

static Bitmap *png_draw(Span file, int side) {
    Bitmap *bitmap = NULL;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, png_fail, png_ignore);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, png_take);
    const bool decoded = info && png_decode(png, info, &bitmap);
    png_destroy_read_struct(&png, &info, NULL);
    if (!decoded) {
        free(bitmap);
        return NULL;
    }
    while (int_max(bitmap->width, bitmap->height) > side * 3 / 2) {
        Bitmap *half = bitmap_halved(bitmap);
        free(bitmap);
        bitmap = half;
    }
    return pixel_art_enlarge(bitmap, side);
}

static Bitmap *draw(Span file, int side, bool built_in) {
    if (is_png(file)) {
        return png_draw(file, side);
    }
    Bitmap *bitmap = built_in ? NULL : svg_draw_full(file, side);
    return bitmap ? bitmap : svg_draw_basic(file, side);
}

static bool load(const char *path, Buffer *file) {
    // A pipe has no size, and reading one would wait for ever.
    return file_info(path).size > 0 && file_read(path, IMAGE_FILE_MAX_BYTES, file, NULL);
}

Bitmap *image_file_read(const char *path, int side, bool built_in) {
    Buffer file;
    if (!load(path, &file)) {
        return NULL;
    }
    Bitmap *bitmap = draw(buffer_span(&file), side, built_in);
    buffer_free(&file);
    return bitmap;
}

void image_file_describe_problem(const char *path, Buffer *problem) {
    Buffer file;
    if (!load(path, &file)) {
        buffer_printf(problem, "cannot be read, or is empty or over %d MiB: export it again",
                      IMAGE_FILE_MAX_BYTES >> 20);
        return;
    }
    const Span bytes = buffer_span(&file);
    Bitmap *bitmap = draw(bytes, CHECKED_SIDE, false);
    if (!is_png(bytes)) {
        svg_describe_problem(bytes, problem);
    }
    if (problem->size == 0 && !bitmap && is_png(bytes)) {
        buffer_printf(problem,
                      "cannot be read: it is damaged, or over %d pixels a side: export it again",
                      IMAGE_FILE_MAX_SIDE);
    } else if (problem->size == 0 && !bitmap) {
        buffer_append_text(problem,
                           "cannot be read: give its <svg> a viewBox, or export it as PNG");
    } else if (problem->size == 0 && !has_alpha_between(bitmap, FAINTEST_ALPHA, 255)) {
        buffer_append_text(
            problem,
            "is invisible: show its layers and move them onto the page, or write sprite=none");
    }
    free(bitmap);
    buffer_free(&file);
}

static size_t SDLCALL write_to_buffer(SDL_RWops *stream, const void *bytes, size_t size,
                                      size_t count) {
    buffer_append(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

bool canvas_encode_png(Canvas *canvas, Buffer *png, OsError *error) {
    const int width = canvas_pixel_width(canvas);
    const int height = canvas_pixel_height(canvas);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RWops stream = {.write = write_to_buffer, .hidden.unknown.data1 = png};
    const bool encoded =
        surface &&
        SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGB888, canvas_pixels(canvas), width * 4,
                          SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch) == 0 &&
        IMG_SavePNG_RW(surface, &stream, 0) == 0;
    if (!encoded) {
        os_fail(error, OS_FAILED, "the picture could not be encoded (%s)", SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return encoded;
}

bool canvas_save_png(Canvas *canvas, const char *path, OsError *error) {
    Buffer png = {0};
    const bool saved =
        canvas_encode_png(canvas, &png, error) && file_write(path, png.bytes, png.size, error);
    buffer_free(&png);
    return saved;
}
