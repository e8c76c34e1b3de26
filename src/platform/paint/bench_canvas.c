#include "platform/paint/bench_canvas.h"

#include "core/memory.h"
#include "core/units.h"
#include "platform/draw/bitmap_cache.h"
#include "platform/paint/gpu.h"

#include <stdlib.h>

struct BenchCanvas {
    Canvas canvas; // It comes first, so that the painter can find the rest.
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    BitmapCache pictures; // It has sprites and glows, upright and at their drawn size.
    SDL_Texture **textures;
    size_t texture_count, texture_capacity;
    uint32_t epoch; // This marks a bitmap whose `atlas_x` is an index into `textures`.
    int draw_calls;
};

static Ink unpremultiplied(Ink ink) {
    const uint32_t alpha = ink >> 24;
    Ink straight = alpha << 24;
    for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
        straight |= SDL_min((ink >> shift & 0xff) * 255 / alpha, 255u) << shift;
    }
    return straight;
}

static SDL_Texture *texture_of(BenchCanvas *bench, Bitmap *bitmap) {
    if (bitmap->atlas_epoch != bench->epoch) {
        Bitmap *straight = bitmap_create(bitmap->width, bitmap->height);
        for (int i = 0; i < bitmap->width * bitmap->height; i++) {
            straight->pixels[i] = unpremultiplied(bitmap->pixels[i]);
        }
        const Uint32 format = bitmap->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        SDL_Texture *texture = SDL_CreateTexture(bench->renderer, format, SDL_TEXTUREACCESS_STATIC,
                                                 bitmap->width, bitmap->height);
        SDL_UpdateTexture(texture, NULL, straight->pixels, bitmap->width * (int)sizeof(Ink));
        free(straight);
        bitmap->atlas_epoch = bench->epoch;
        bitmap->atlas_x = (int)bench->texture_count;
        bench->textures =
            (SDL_Texture **)array_reserve((void *)bench->textures, &bench->texture_capacity,
                                          bench->texture_count + 1, sizeof(SDL_Texture *));
        bench->textures[bench->texture_count++] = texture;
    }
    return bench->textures[bitmap->atlas_x];
}

static void copy(Canvas *canvas, Bitmap *bitmap, SDL_Rect from, SDL_Point corner, float angle,
                 Ink tint) {
    BenchCanvas *bench = (BenchCanvas *)canvas;
    SDL_Texture *texture = texture_of(bench, bitmap);
    const bool adds = tint >> 24 == 0;
    const Ink straight = adds ? tint | 0xff000000u : unpremultiplied(tint);
    const SDL_BlendMode covering = bitmap->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_SetTextureBlendMode(texture, adds ? SDL_BLENDMODE_ADD : covering);
    SDL_SetTextureColorMod(texture, (Uint8)(straight >> 16), (Uint8)(straight >> 8),
                           (Uint8)straight);
    SDL_SetTextureAlphaMod(texture, (Uint8)(straight >> 24));
    const SDL_Rect to = {corner.x + from.x, corner.y + from.y, from.w, from.h};
    SDL_RenderCopyEx(bench->renderer, texture, &from, &to, (double)angle, NULL, SDL_FLIP_NONE);
    bench->draw_calls++;
}

// An opaque picture is taken to be the floor.
static void plain_stamp(Canvas *canvas, Bitmap *bitmap, int x, int y, Ink tint) {
    const SDL_Point corner = {x + bitmap->left, y + bitmap->top};
    const int width = bitmap->opaque ? TILE_SIZE : bitmap->width;
    const int height = bitmap->opaque ? TILE_SIZE : bitmap->height;
    const PixelArea clip = canvas->clip;
    for (int top = 0; top < bitmap->height && corner.y + top < clip.bottom; top += height) {
        for (int left = 0; left < bitmap->width && corner.x + left < clip.right; left += width) {
            if (corner.x + left + width > clip.left && corner.y + top + height > clip.top) {
                copy(canvas, bitmap, (SDL_Rect){left, top, width, height}, corner, 0, tint);
            }
        }
    }
}

static void plain_stretch(Canvas *canvas, Bitmap *bitmap, Footprint footprint, Ink tint) {
    const SDL_Point corner = {pixel_round(footprint.center.x) - bitmap->width / 2,
                              pixel_round(footprint.center.y) - bitmap->height / 2};
    copy(canvas, bitmap, (SDL_Rect){0, 0, bitmap->width, bitmap->height}, corner, footprint.angle,
         tint);
}

// A NULL sprite is a glow.
static void plain_sprite(Canvas *canvas, Sprite *sprite, Footprint footprint, Ink tint) {
    BenchCanvas *bench = (BenchCanvas *)canvas;
    const int side = int_max(pixel_round(footprint.size.x), 1);
    const uint64_t key = (uint64_t)(sprite ? sprite_serial(sprite) : 0) << 32 | (uint64_t)side;
    Bitmap *picture = bitmap_cache_find(&bench->pictures, key);
    if (!picture) {
        Canvas *scratch = canvas_create(side, side);
        canvas_set_scale(scratch, 1);
        const Vec middle = rect_center(canvas_bounds(scratch));
        canvas_sprite(scratch, sprite, middle, (float)side, 0);
        canvas_blot(scratch, middle, sprite ? 0 : middle.x, color_hex(0xffffff));
        picture = bitmap_cache_add(&bench->pictures, key, scratch->target, SIZE_MAX);
        scratch->target = NULL;
        canvas_destroy(scratch);
    }
    plain_stretch(canvas, picture, footprint, tint);
}

static void plain_glow(Canvas *canvas, Vec center, float radius, Ink ink) {
    plain_sprite(canvas, NULL, (Footprint){center, {2 * radius, 2 * radius}, 0}, ink);
}

static void skip_clear(Canvas *canvas, Ink ink) {
    (void)canvas, (void)ink;
}

static void skip_fill(Canvas *canvas, PixelArea area, Ink top, Ink bottom) {
    (void)canvas, (void)area, (void)top, (void)bottom;
}

static void skip_box(Canvas *canvas, const Box *box, Ink ink) {
    (void)canvas, (void)box, (void)ink;
}

static void skip_polygon(Canvas *canvas, const Vec *corners, int count, Ink ink) {
    (void)canvas, (void)corners, (void)count, (void)ink;
}

static const Ink *plain_read(Canvas *canvas) {
    const BenchCanvas *bench = (BenchCanvas *)canvas;
    SDL_RenderFlush(bench->renderer);
    return bench->surface->pixels;
}

static const Painter PLAIN_PAINTER = {
    .is_software = true,
    .clear = skip_clear,
    .fill = skip_fill,
    .box = skip_box,
    .polygon = skip_polygon,
    .glow = plain_glow,
    .stamp = plain_stamp,
    .stretch = plain_stretch,
    .sprite = plain_sprite,
    .read = plain_read,
};

BenchCanvas *bench_canvas_create(BenchMethod method, int width, int height) {
    // These epochs count down and the atlas's count up, so the two never meet.
    static uint32_t last_epoch;
    const bool plain = method == BENCH_PLAIN;
    BenchCanvas *bench = memory_zeroed(1, sizeof *bench);
    bench->epoch = --last_epoch;
    bench->surface = SDL_CreateRGBSurfaceWithFormat(0, plain ? width : 1, plain ? height : 1, 32,
                                                    SDL_PIXELFORMAT_RGB888);
    bench->renderer = bench->surface ? SDL_CreateSoftwareRenderer(bench->surface) : NULL;
    bench->canvas.painter = plain ? &PLAIN_PAINTER : &GPU_PAINTER;
    bench->canvas.device = bench->renderer && !plain ? gpu_create(bench->renderer) : NULL;
    if (!bench->renderer || (!plain && !bench->canvas.device)) {
        bench_canvas_destroy(bench);
        return NULL;
    }
    canvas_reset(&bench->canvas, width, height);
    return bench;
}

void bench_canvas_destroy(BenchCanvas *bench) {
    if (!bench) {
        return;
    }
    gpu_destroy(bench->canvas.device);
    SDL_DestroyRenderer(bench->renderer); // This frees its textures too.
    SDL_FreeSurface(bench->surface);
    bitmap_cache_clear(&bench->pictures);
    free((void *)bench->textures);
    free(bench);
}

Canvas *bench_canvas_begin(BenchCanvas *bench) {
    canvas_reset(&bench->canvas, bench->canvas.width, bench->canvas.height);
    bench->draw_calls = 0;
    return &bench->canvas;
}

int bench_canvas_finish(BenchCanvas *bench) {
    if (bench->canvas.device) {
        bench->draw_calls = gpu_finish_frame(bench->canvas.device);
    }
    SDL_RenderFlush(bench->renderer);
    return bench->draw_calls;
}
