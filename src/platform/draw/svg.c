#include "platform/draw/svg.h"

#include "core/memory.h"
#include "core/vec.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#if SDL_IMAGE_MINOR_VERSION < 6
#error "Waylay needs SDL_image 2.6 or later."
#endif

Bitmap *svg_draw_basic(Span svg, int side) {
    SDL_RWops *source = SDL_RWFromConstMem(svg.start, (int)svg.length);
    if (!source) {
        return NULL;
    }
    // The surface is always RGBA32.
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, side, side);
    SDL_RWclose(source);
    Bitmap *bitmap = NULL;
    if (surface && surface->w > 0 && surface->h > 0) {
        bitmap = bitmap_create(surface->w, surface->h);
        memcpy(bitmap->pixels, surface->pixels, (size_t)surface->h * (size_t)surface->pitch);
        bitmap_convert_rgba(bitmap);
    }
    SDL_FreeSurface(surface);
    return bitmap;
}

// Except on Windows, a symbol is also looked for in the libraries that the first one needs.
static const char *const LIBRARIES[] = {
#if defined(_WIN32)
    "librsvg-2-2.dll",
    "libcairo-2.dll",
    "libgobject-2.0-0.dll",
#elif defined(__APPLE__)
    "@executable_path/../Frameworks/librsvg-2.2.dylib",
    "/opt/homebrew/lib/librsvg-2.2.dylib",
    "/usr/local/lib/librsvg-2.2.dylib",
#else
    "librsvg-2.so.2",
#endif
};

typedef struct {
    double x, y, width, height;
} RsvgRectangle;

// These are declared as in librsvg 2.52, cairo and GObject.
static struct {
    void *(*rsvg_handle_new_from_data)(const char *bytes, size_t size, void *error);
    void (*rsvg_handle_set_dpi)(void *handle, double dpi);
    int (*rsvg_handle_get_intrinsic_size_in_pixels)(void *handle, double *width, double *height);
    void (*rsvg_handle_get_intrinsic_dimensions)(void *handle, int *has_width, void *width,
                                                 int *has_height, void *height, int *has_box,
                                                 RsvgRectangle *box);
    int (*rsvg_handle_render_document)(void *handle, void *cairo, const RsvgRectangle *viewport,
                                       void *error);
    void *(*cairo_image_surface_create_for_data)(void *pixels, int format, int width, int height,
                                                 int stride);
    void *(*cairo_create)(void *surface);
    void (*cairo_destroy)(void *cairo);
    void (*cairo_surface_destroy)(void *surface);
    void (*g_object_unref)(void *object);
} api;

static bool function_load(void *const *libraries, const char *name, void *function) {
    void *symbol = NULL;
    for (size_t i = 0; i < COUNT_OF(LIBRARIES) && !symbol; i++) {
        symbol = libraries[i] ? SDL_LoadFunction(libraries[i], name) : NULL;
    }
    memcpy(function, &symbol, sizeof symbol);
    return symbol != NULL;
}

static bool librsvg_open(void) {
    static bool tried;
    static bool installed;
    if (tried) {
        return installed;
    }
    tried = true;
    void *libraries[COUNT_OF(LIBRARIES)];
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        libraries[i] = SDL_LoadObject(LIBRARIES[i]);
    }
#define LOAD(name) function_load(libraries, #name, &api.name)
    installed = LOAD(rsvg_handle_new_from_data) && LOAD(rsvg_handle_set_dpi) &&
                LOAD(rsvg_handle_get_intrinsic_size_in_pixels) &&
                LOAD(rsvg_handle_get_intrinsic_dimensions) && LOAD(rsvg_handle_render_document) &&
                LOAD(cairo_image_surface_create_for_data) && LOAD(cairo_create) &&
                LOAD(cairo_destroy) && LOAD(cairo_surface_destroy) && LOAD(g_object_unref);
    return installed;
}

static Bitmap *handle_draw(void *handle, int side) {
    enum {
        CAIRO_FORMAT_ARGB32 = 0 // This has the same layout as Ink.
    };
    RsvgRectangle box = {0};
    api.rsvg_handle_set_dpi(handle, 96);
    if (!api.rsvg_handle_get_intrinsic_size_in_pixels(handle, &box.width, &box.height)) {
        api.rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
    }
    const double longer = fmax(box.width, box.height);
    if (!(box.width > 0 && box.height > 0 && longer < HUGE_VAL)) {
        return NULL;
    }
    Bitmap *bitmap =
        bitmap_create((int)ceil(box.width / longer * side), (int)ceil(box.height / longer * side));
    void *surface =
        api.cairo_image_surface_create_for_data(bitmap->pixels, CAIRO_FORMAT_ARGB32, bitmap->width,
                                                bitmap->height, bitmap->width * (int)sizeof(Ink));
    void *cairo = api.cairo_create(surface);
    const bool drawn = api.rsvg_handle_render_document(
        handle, cairo, &(RsvgRectangle){0, 0, bitmap->width, bitmap->height}, NULL);
    api.cairo_destroy(cairo);
    api.cairo_surface_destroy(surface);
    if (!drawn) {
        free(bitmap);
    }
    return drawn ? bitmap : NULL;
}

Bitmap *svg_draw_full(Span svg, int side) {
    // librsvg would unpack gzip, to any size.
    if (span_starts_with(svg, "\x1f\x8b") || !librsvg_open()) {
        return NULL;
    }
    // A document that is given as bytes has no address, and so may load no file and no URL.
    void *handle = api.rsvg_handle_new_from_data(svg.start, svg.length, NULL);
    if (!handle) {
        return NULL;
    }
    Bitmap *bitmap = handle_draw(handle, side);
    api.g_object_unref(handle);
    return bitmap;
}
