#include "platform/paint/gpu.h"

#include "core/memory.h"
#include "core/trig.h"
#include "platform/paint/pixel_row.h"

#include <stdlib.h>
#include <string.h>

enum {
    GLOW_SIDE = 128,
    MOST_CORNERS_A_CALL = 1 << 19,
    TALL_SCREEN = 1200, // Above this many pixels, sprites and letters need the larger atlas.
    ATLAS_MAX_SHELVES = 256,
    BORDER = 1, // A transparent border keeps filtering from reaching a neighbour in the atlas.
    MOST_QUARTER_STEPS = 48,
    MOST_OUTLINES = 4,
};

typedef struct {
    int top, height, used;
} AtlasShelf;

// The one texture is filled shelf by shelf as bitmaps are first drawn, and emptied when it is full.
typedef struct {
    SDL_Texture *texture;
    int side;
    uint32_t epoch;
    AtlasShelf shelves[ATLAS_MAX_SHELVES];
    int shelf_count;
} Atlas;

struct Gpu {
    SDL_Renderer *renderer;
    Atlas atlas;
    Bitmap *white;
    Bitmap *glow;
    Bitmap *readback;
    SDL_Vertex *corners;
    size_t corner_count, corner_capacity;
    int *indices;
    size_t index_count, index_capacity;
    PixelArea clip; // The triangles that wait have this clip.
    int draw_calls;
};

// This returns NULL if the renderer cannot blend premultiplied pixels.
static SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height) {
    const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    // SDL's software renderer has no custom modes. It is here only to count a benchmark's calls.
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    const SDL_BlendMode mode =
        info.flags & SDL_RENDERER_SOFTWARE ? SDL_BLENDMODE_BLEND : premultiplied;
    if (texture && (SDL_SetTextureBlendMode(texture, mode) != 0 ||
                    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear) != 0)) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    return texture;
}

static AtlasShelf *shelf_for(Atlas *atlas, int width, int height) {
    const int rounded = (height + 7) / 8 * 8;
    int top = 0;
    for (int i = 0; i < atlas->shelf_count; i++) {
        AtlasShelf *shelf = &atlas->shelves[i];
        if (shelf->height >= height && shelf->height <= rounded * 3 / 2 &&
            shelf->used + width <= atlas->side) {
            return shelf;
        }
        top += shelf->height;
    }
    if (atlas->shelf_count == ATLAS_MAX_SHELVES || top + rounded > atlas->side ||
        width > atlas->side) {
        return NULL;
    }
    atlas->shelves[atlas->shelf_count] = (AtlasShelf){top, rounded, 0};
    return &atlas->shelves[atlas->shelf_count++];
}

// This uploads the bitmap unless it is there, and notes in it where it lies. It returns false when
// there is no room.
static bool atlas_place(Atlas *atlas, Bitmap *bitmap) {
    if (bitmap->atlas_epoch == atlas->epoch) {
        return true;
    }
    SDL_Rect slot = {0, 0, bitmap->width + 2 * BORDER, bitmap->height + 2 * BORDER};
    AtlasShelf *shelf = shelf_for(atlas, slot.w, slot.h);
    if (!shelf) {
        return false;
    }
    slot.x = shelf->used;
    slot.y = shelf->top;
    shelf->used += slot.w;
    Bitmap *framed = bitmap_create(slot.w, slot.h);
    for (int y = 0; y < bitmap->height; y++) {
        memcpy(bitmap_row(framed, y + BORDER) + BORDER, bitmap_row(bitmap, y),
               (size_t)bitmap->width * sizeof(Ink));
    }
    SDL_UpdateTexture(atlas->texture, &slot, framed->pixels, slot.w * (int)sizeof(Ink));
    free(framed);
    bitmap->atlas_epoch = atlas->epoch;
    bitmap->atlas_x = slot.x + BORDER;
    bitmap->atlas_y = slot.y + BORDER;
    return true;
}

static void atlas_empty(Gpu *gpu) {
    // Bitmaps outlive an atlas, so no two fillings of any may share a number.
    static uint32_t last_epoch;
    gpu->atlas.epoch = ++last_epoch;
    gpu->atlas.shelf_count = 0;
    atlas_place(&gpu->atlas, gpu->white);
}

static Bitmap *make_glow(void) {
    Bitmap *glow = bitmap_create(GLOW_SIDE, GLOW_SIDE);
    const float radius = (float)GLOW_SIDE / 2;
    for (int y = 0; y < GLOW_SIDE; y++) {
        row_glow(bitmap_row(glow, y), GLOW_SIDE, INK_WHITE, (0.5f - radius) / radius,
                 ((float)y + 0.5f - radius) / radius, 1 / radius);
    }
    return glow;
}

static int atlas_side_for(const Gpu *gpu) {
    SDL_RendererInfo info = {0};
    int height = 0;
    SDL_GetRendererInfo(gpu->renderer, &info);
    SDL_GetRendererOutputSize(gpu->renderer, NULL, &height);
    const int limit = int_min(info.max_texture_width, info.max_texture_height);
    return height > TALL_SCREEN && limit >= 4096 ? 4096 : 2048;
}

Gpu *gpu_create(SDL_Renderer *renderer) {
    Gpu *gpu = memory_zeroed(1, sizeof *gpu);
    gpu->renderer = renderer;
    gpu->white = bitmap_create(4, 4);
    row_fill(gpu->white->pixels, 4 * 4, INK_WHITE);
    gpu->glow = make_glow();
    gpu_reset(gpu);
    if (!gpu->atlas.texture) {
        gpu_destroy(gpu);
        return NULL;
    }
    return gpu;
}

void gpu_destroy(Gpu *gpu) {
    if (!gpu) {
        return;
    }
    SDL_DestroyTexture(gpu->atlas.texture);
    free(gpu->white);
    free(gpu->glow);
    free(gpu->readback);
    free(gpu->corners);
    free(gpu->indices);
    free(gpu);
}

void gpu_reset(Gpu *gpu) {
    gpu->corner_count = 0;
    gpu->index_count = 0;
    SDL_DestroyTexture(gpu->atlas.texture);
    gpu->atlas.side = atlas_side_for(gpu);
    gpu->atlas.texture = texture_create(gpu->renderer, gpu->atlas.side, gpu->atlas.side);
    atlas_empty(gpu);
}

static void submit(Gpu *gpu, SDL_Texture *texture) {
    if (gpu->index_count > 0 && texture) {
        const PixelArea clip = gpu->clip;
        const SDL_Rect rect = {clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top};
        SDL_RenderSetClipRect(gpu->renderer, &rect);
        SDL_RenderGeometry(gpu->renderer, texture, gpu->corners, (int)gpu->corner_count,
                           gpu->indices, (int)gpu->index_count);
        gpu->draw_calls++;
    }
    gpu->corner_count = 0;
    gpu->index_count = 0;
}

int gpu_finish_frame(Gpu *gpu) {
    submit(gpu, gpu->atlas.texture);
    const int draw_calls = gpu->draw_calls;
    gpu->draw_calls = 0;
    if (!gpu->atlas.texture || atlas_side_for(gpu) > gpu->atlas.side) {
        gpu_reset(gpu);
    }
    return draw_calls;
}

// Call it before each shape, with the most corners that the shape may have.
static void gpu_begin_shape(Canvas *canvas, int corners) {
    Gpu *gpu = canvas->device;
    if (memcmp(&gpu->clip, &canvas->clip, sizeof gpu->clip) != 0 ||
        gpu->corner_count > MOST_CORNERS_A_CALL) {
        submit(gpu, gpu->atlas.texture);
        gpu->clip = canvas->clip;
    }
    gpu->corners = array_reserve(gpu->corners, &gpu->corner_capacity,
                                 gpu->corner_count + (size_t)corners, sizeof *gpu->corners);
    // A flat mesh has fewer than two triangles a corner.
    gpu->indices = array_reserve(gpu->indices, &gpu->index_capacity,
                                 gpu->index_count + (size_t)corners * 6, sizeof *gpu->indices);
}

static int add_corner(Gpu *gpu, Vec position, Ink ink, Vec texel) {
    gpu->corners[gpu->corner_count] = (SDL_Vertex){
        {position.x, position.y},
        {(Uint8)(ink >> 16), (Uint8)(ink >> 8), (Uint8)ink, (Uint8)(ink >> 24)},
        {texel.x, texel.y},
    };
    return (int)gpu->corner_count++;
}

static int gpu_corner(Gpu *gpu, Vec position, Ink ink) {
    const Vec white = {(float)(gpu->white->atlas_x + 2), (float)(gpu->white->atlas_y + 2)};
    return add_corner(gpu, position, ink, vec_scale(white, 1 / (float)gpu->atlas.side));
}

static void gpu_triangle(Gpu *gpu, int first, int second, int third) {
    gpu->indices[gpu->index_count++] = first;
    gpu->indices[gpu->index_count++] = second;
    gpu->indices[gpu->index_count++] = third;
}

static void close_quad(Gpu *gpu) {
    const int first = (int)gpu->corner_count - 4;
    gpu_triangle(gpu, first, first + 1, first + 2);
    gpu_triangle(gpu, first, first + 2, first + 3);
}

static void gpu_clear(Canvas *canvas, Ink ink) {
    Gpu *gpu = canvas->device;
    submit(gpu, NULL);
    SDL_SetRenderDrawColor(gpu->renderer, (Uint8)(ink >> 16), (Uint8)(ink >> 8), (Uint8)ink, 0xff);
    SDL_RenderClear(gpu->renderer);
}

static void gpu_fill(Canvas *canvas, PixelArea area, Ink top, Ink bottom) {
    Gpu *gpu = canvas->device;
    gpu_begin_shape(canvas, 4);
    gpu_corner(gpu, vec((float)area.left, (float)area.top), top);
    gpu_corner(gpu, vec((float)area.right, (float)area.top), top);
    gpu_corner(gpu, vec((float)area.right, (float)area.bottom), bottom);
    gpu_corner(gpu, vec((float)area.left, (float)area.bottom), bottom);
    close_quad(gpu);
}

// `source` is the part of the texture, from 0 to 1.
static void add_picture(Canvas *canvas, Rect source, Footprint footprint, Ink tint) {
    static const Vec CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Gpu *gpu = canvas->device;
    const Vec turn = footprint.angle == 0 ? vec(1, 0) : vec_from_angle(footprint.angle);
    gpu_begin_shape(canvas, 4);
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const Vec corner = CORNERS[i];
        const Vec local = {(corner.x - 0.5f) * footprint.size.x,
                           (corner.y - 0.5f) * footprint.size.y};
        add_corner(gpu, vec_add(footprint.center, vec_rotate(local, turn)), tint,
                   vec(source.x + corner.x * source.w, source.y + corner.y * source.h));
    }
    close_quad(gpu);
}

// A picture that is too large for the atlas gets a texture and a draw call of its own.
static void draw_alone(Canvas *canvas, const Bitmap *bitmap, Footprint footprint, Ink tint) {
    Gpu *gpu = canvas->device;
    SDL_Texture *texture = texture_create(gpu->renderer, bitmap->width, bitmap->height);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, bitmap->pixels, bitmap->width * (int)sizeof(Ink));
        submit(gpu, gpu->atlas.texture);
        add_picture(canvas, (Rect){0, 0, 1, 1}, footprint, tint);
        submit(gpu, texture);
        SDL_DestroyTexture(texture);
    }
}

static void gpu_stretch(Canvas *canvas, Bitmap *bitmap, Footprint footprint, Ink tint) {
    Gpu *gpu = canvas->device;
    if (int_max(bitmap->width, bitmap->height) > gpu->atlas.side - 32) {
        draw_alone(canvas, bitmap, footprint, tint);
        return;
    }
    if (!atlas_place(&gpu->atlas, bitmap)) {
        submit(gpu, gpu->atlas.texture);
        atlas_empty(gpu);
        atlas_place(&gpu->atlas, bitmap);
    }
    const float side = (float)gpu->atlas.side;
    const Rect source = {(float)bitmap->atlas_x / side, (float)bitmap->atlas_y / side,
                         (float)bitmap->width / side, (float)bitmap->height / side};
    add_picture(canvas, source, footprint, tint);
}

static void gpu_stamp(Canvas *canvas, Bitmap *bitmap, int x, int y, Ink tint) {
    const Vec size = {(float)bitmap->width, (float)bitmap->height};
    const Vec corner = {(float)(x + bitmap->left), (float)(y + bitmap->top)};
    gpu_stretch(canvas, bitmap, (Footprint){vec_step(corner, size, 0.5f), size, 0}, tint);
}

static void gpu_glow(Canvas *canvas, Vec center, float radius, Ink ink) {
    const Gpu *gpu = canvas->device;
    gpu_stretch(canvas, gpu->glow, (Footprint){center, {2 * radius, 2 * radius}, 0}, ink);
}

static void gpu_sprite(Canvas *canvas, Sprite *sprite, Footprint footprint, Ink tint) {
    Bitmap *bitmap = sprite_bitmap(sprite, footprint.size.x);
    if (bitmap) {
        footprint.size.y = footprint.size.x * (float)bitmap->height / (float)bitmap->width;
        gpu_stretch(canvas, bitmap, footprint, tint);
    }
}

static const Ink *gpu_read(Canvas *canvas) {
    Gpu *gpu = canvas->device;
    submit(gpu, gpu->atlas.texture);
    free(gpu->readback);
    gpu->readback = bitmap_create(canvas->width, canvas->height);
    const SDL_Rect all = {0, 0, canvas->width, canvas->height};
    SDL_RenderReadPixels(gpu->renderer, &all, SDL_PIXELFORMAT_ARGB8888, gpu->readback->pixels,
                         canvas->width * (int)sizeof(Ink));
    return gpu->readback->pixels;
}

// The shapes below have a fringe a pixel wide that fades to nothing.

// This fills between two outlines of `count` corners each.
static void join_outlines(Gpu *gpu, int outer, int inner, int count, bool closed) {
    for (int i = 0; i < (closed ? count : count - 1); i++) {
        const int next = i + 1 < count ? i + 1 : 0;
        gpu_triangle(gpu, outer + i, outer + next, inner + next);
        gpu_triangle(gpu, outer + i, inner + next, inner + i);
    }
}

static void fill_outline(Gpu *gpu, int first, int count) {
    for (int i = 2; i < count; i++) {
        gpu_triangle(gpu, first, first + i - 1, first + i);
    }
}

// This adds the box's edge, grown by `growth`, with `steps` to each quarter turn. It returns the
// first corner.
static int add_box_outline(Gpu *gpu, const Box *box, int steps, float growth, Ink ink) {
    static const Vec QUADRANTS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    static const Vec STARTS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const float radius = float_max(box->radius + growth, 0);
    const Vec straight = {float_max(box->half.x + growth - radius, 0),
                          float_max(box->half.y + growth - radius, 0)};
    const Vec turn = vec_from_angle(90 / (float)steps);
    int last = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        const Vec pivot = {box->center.x + QUADRANTS[quarter].x * straight.x,
                           box->center.y + QUADRANTS[quarter].y * straight.y};
        Vec direction = STARTS[quarter];
        for (int i = 0; i <= steps; i++) {
            last = gpu_corner(gpu, vec_step(pivot, direction, radius), ink);
            direction = vec_rotate(direction, turn);
        }
    }
    return last + 1 - 4 * (steps + 1);
}

static int add_arc_outline(Gpu *gpu, const Box *box, int count, float growth, Ink ink) {
    const Vec turn = vec_from_angle(box->sweep / (float)(count - 1));
    Vec direction = vec_from_angle(box->start);
    int last = 0;
    for (int i = 0; i < count; i++) {
        last = gpu_corner(gpu, vec_step(box->center, direction, float_max(box->radius + growth, 0)),
                          ink);
        direction = vec_rotate(direction, turn);
    }
    return last + 1 - count;
}

static void gpu_box(Canvas *canvas, const Box *box, Ink ink) {
    Gpu *gpu = canvas->device;
    // Chords then stray from the circle by about a tenth of a pixel.
    const int steps = int_clamp(pixel_ceil(sqrtf(box->radius) * 1.6f), 1, MOST_QUARTER_STEPS);
    const bool is_arc = box->sweep > 0;
    const int count = is_arc ? pixel_ceil((float)steps * box->sweep / 90) + 1 : 4 * (steps + 1);
    const float growths[MOST_OUTLINES] = {0.5f, -0.5f, 0.5f - box->stroke, -0.5f - box->stroke};
    const Ink inks[MOST_OUTLINES] = {0, ink, ink, 0};
    gpu_begin_shape(canvas, count * MOST_OUTLINES);
    int outer = 0;
    for (int i = 0; i < (box->stroke > 0 ? MOST_OUTLINES : 2); i++) {
        const int inner = is_arc ? add_arc_outline(gpu, box, count, growths[i], inks[i])
                                 : add_box_outline(gpu, box, steps, growths[i], inks[i]);
        if (i > 0) {
            join_outlines(gpu, outer, inner, count, !is_arc);
        }
        outer = inner;
    }
    if (box->stroke == 0) {
        fill_outline(gpu, outer, count);
    }
}

// This move takes a corner half a pixel outside both of its edges. It is held short at a sharp tip.
static Vec corner_growth(Vec before, Vec corner, Vec after) {
    const Vec along = vec_add(vec_towards(before, corner), vec_towards(corner, after));
    return vec_scale(vec(along.y, -along.x), 1 / float_max(vec_dot(along, along), 0.5f));
}

static void gpu_polygon(Canvas *canvas, const Vec *corners, int count, Ink ink) {
    Gpu *gpu = canvas->device;
    Vec growths[CANVAS_MAX_CORNERS];
    gpu_begin_shape(canvas, 2 * count);
    int last = 0;
    for (int i = 0; i < count; i++) {
        growths[i] =
            corner_growth(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]);
        last = gpu_corner(gpu, vec_add(corners[i], growths[i]), 0);
    }
    for (int i = 0; i < count; i++) {
        gpu_corner(gpu, vec_sub(corners[i], growths[i]), ink);
    }
    join_outlines(gpu, last + 1 - count, last + 1, count, true);
    fill_outline(gpu, last + 1, count);
}

const Painter GPU_PAINTER = {
    .clear = gpu_clear,
    .fill = gpu_fill,
    .box = gpu_box,
    .polygon = gpu_polygon,
    .glow = gpu_glow,
    .stamp = gpu_stamp,
    .stretch = gpu_stretch,
    .sprite = gpu_sprite,
    .read = gpu_read,
};
