#include "platform/draw/font.h"

#include "platform/draw/bitmap_cache.h"
#include "platform/draw/system_font.h"
#include "platform/os/files.h"
#include "platform/paint/painter.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEASURING_SIZE = 1000,
    LETTER_SLOTS = 1024,
    MAX_FACES = 32,
    UNICODE_END = 0x110000,
    ASCII_END = 127,
    LARGEST_SIZE = 600,
    FINE_BELOW = 40, // Smaller letters are oversampled, and placed to a part of a pixel.
    PHASES = 3,
    GLYPH_BUDGET = 3 << 20,
};

typedef struct {
    char *path;
    long index;
    TTF_Font *measuring;
    TTF_Font *drawing; // It is resized as needed, and NULL if the file cannot be read.
} OpenFace;

typedef struct {
    uint32_t letter;
    uint32_t shown; // This is the letter, or '?' if no face has it.
    OpenFace *face; // It is NULL on a system with no font at all.
    float advance;
} Letter;

typedef struct {
    OpenFace faces[MAX_FACES]; // They are asked for a letter in this order.
    int face_count;
    uint8_t missing[UNICODE_END / 8]; // A bit marks each letter that no face has.
    Letter letters[LETTER_SLOTS];
    bool kerning_known[ASCII_END][ASCII_END];
    int16_t kerning[ASCII_END][ASCII_END];
} FontWeight;

static FontWeight weights[2];
static BitmapCache glyphs;

static TTF_Font *open_unhinted(const FontFile *file) {
    TTF_Font *font = TTF_OpenFontIndex(file->path.text, MEASURING_SIZE, file->index);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
    }
    return font;
}

static void face_add(FontWeight *weight, const FontFile *file) {
    for (int i = 0; i < weight->face_count; i++) {
        if (weight->faces[i].index == file->index &&
            strcmp(weight->faces[i].path, file->path.text) == 0) {
            return;
        }
    }
    if (weight->face_count < MAX_FACES && (TTF_WasInit() || TTF_Init() == 0)) {
        OpenFace *face = &weight->faces[weight->face_count++];
        *face = (OpenFace){string_copy(file->path.text), file->index, open_unhinted(file), NULL};
        face->drawing = face->measuring ? open_unhinted(file) : NULL;
    }
}

static OpenFace *open_face_with(FontWeight *weight, uint32_t letter) {
    for (OpenFace *face = weight->faces; face < weight->faces + weight->face_count; face++) {
        if (face->drawing && TTF_GlyphIsProvided32(face->measuring, letter)) {
            return face;
        }
    }
    return NULL;
}

static OpenFace *face_with(bool bold, uint32_t letter) {
    FontWeight *weight = &weights[bold];
    if (weight->face_count == 0) {
        // The downloads bundle Play. Elsewhere the system has it, or names its usual face.
        FontFile first = {path_data(bold ? "fonts/Play-Bold.ttf" : "fonts/Play-Regular.ttf"), 0};
        if (file_exists(first.path.text) || system_font_find(bold, 'A', 0, &first)) {
            face_add(weight, &first);
        }
    }
    OpenFace *face = open_face_with(weight, letter);
    if (face || letter >= UNICODE_END || weight->missing[letter / 8] & 1U << letter % 8) {
        return face;
    }
    FontFile file;
    for (int choice = 0; !face && system_font_find(bold, letter, choice, &file); choice++) {
        face_add(weight, &file);
        face = open_face_with(weight, letter);
    }
    weight->missing[letter / 8] |= (uint8_t)(face ? 0 : 1U << letter % 8);
    return face;
}

static const Letter *letter_find(bool bold, uint32_t letter) {
    Letter *slot = &weights[bold].letters[letter % LETTER_SLOTS];
    if (slot->letter != letter) {
        *slot = (Letter){letter, letter, face_with(bold, letter), 0};
        if (!slot->face) {
            slot->shown = '?';
            slot->face = face_with(bold, slot->shown);
        }
        int advance = MEASURING_SIZE / 2;
        if (slot->face) {
            TTF_GlyphMetrics32(slot->face->measuring, slot->shown, NULL, NULL, NULL, NULL,
                               &advance);
        }
        // Play's own space is so narrow that short bold words run together.
        slot->advance = float_max((float)advance / MEASURING_SIZE, letter == ' ' ? 0.27f : 0);
    }
    return slot;
}

float font_advance(bool bold, uint32_t letter) {
    return letter_find(bold, letter)->advance;
}

// SDL2_ttf's own kerning call reads only the old `kern` table, so the pair is measured instead,
// between bars that hide its overhangs.
static int16_t measure_kerning(bool bold, uint32_t first, uint32_t second) {
    const OpenFace *face = letter_find(bold, first)->face;
    const char pair[] = {'|', (char)first, (char)second, '|', '\0'};
    int together = 0;
    int bars = 0;
    if (!face || TTF_SizeUTF8(face->measuring, pair, &together, NULL) != 0 ||
        TTF_SizeUTF8(face->measuring, "||", &bars, NULL) != 0) {
        return 0;
    }
    const float apart = (font_advance(bold, first) + font_advance(bold, second)) * MEASURING_SIZE;
    return (int16_t)(together - bars - pixel_round(apart));
}

float font_kerning(bool bold, uint32_t first, uint32_t second) {
    // A pair that starts with f may be measured as its ligature.
    if (first <= ' ' || second <= ' ' || first >= ASCII_END || second >= ASCII_END ||
        first == 'f') {
        return 0;
    }
    FontWeight *weight = &weights[bold];
    if (!weight->kerning_known[first][second]) {
        weight->kerning[first][second] = measure_kerning(bold, first, second);
        weight->kerning_known[first][second] = true;
    }
    return (float)weight->kerning[first][second] / MEASURING_SIZE;
}

float font_capital_height(void) {
    static int height;
    if (height == 0) {
        const OpenFace *face = letter_find(false, 'H')->face;
        height = MEASURING_SIZE * 2 / 3;
        if (face) {
            TTF_GlyphMetrics32(face->measuring, 'H', NULL, NULL, NULL, &height, NULL);
        }
    }
    return (float)height / MEASURING_SIZE;
}

// The result has the letter's coverage in the low byte of each pixel, and is placed from the pen.
static Bitmap *render_outline(const Letter *letter, int size) {
    TTF_Font *font = letter->face->drawing;
    int left = 0;
    int top = 0;
    SDL_Surface *surface = NULL;
    if (TTF_SetFontSize(font, size) == 0 &&
        TTF_GlyphMetrics32(font, letter->shown, &left, NULL, NULL, &top, NULL) == 0) {
        surface = TTF_RenderGlyph32_Shaded(font, letter->shown, (SDL_Color){255, 255, 255, 255},
                                           (SDL_Color){0, 0, 0, 255});
    }
    if (!surface) {
        return bitmap_create(0, 0);
    }
    Bitmap *line = bitmap_create(surface->w, surface->h);
    // The surface starts at the pen and the ascent, unless the letter reaches past them.
    line->left = int_min(left, 0);
    line->top = -int_max(top, TTF_FontAscent(font));
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++) {
            bitmap_row(line, y)[x] = row[x];
        }
    }
    Bitmap *outline = bitmap_trimmed(line);
    free(line);
    SDL_FreeSurface(surface);
    return outline;
}

// `area` is measured from the pen.
static float mean_coverage(const Bitmap *outline, Rect area) {
    area = rect_moved(area, (float)-outline->left, (float)-outline->top);
    const int right = int_min(pixel_ceil(area.x + area.w), outline->width);
    const int bottom = int_min(pixel_ceil(area.y + area.h), outline->height);
    float sum = 0;
    for (int y = int_max(pixel_floor(area.y), 0); y < bottom; y++) {
        const float tall = float_min((float)y + 1, area.y + area.h) - float_max((float)y, area.y);
        for (int x = int_max(pixel_floor(area.x), 0); x < right; x++) {
            const float wide =
                float_min((float)x + 1, area.x + area.w) - float_max((float)x, area.x);
            sum += (float)bitmap_row(outline, y)[x] * wide * tall;
        }
    }
    return float_min(sum / (255 * area.w * area.h), 1);
}

// Widths stay true, so that layout is the same at every size. The height is nudged until capitals
// fill whole pixels, which is most of what hinting would give.
static Bitmap *render_glyph(const Letter *letter, float size, float shift) {
    const int outline_size = pixel_round(size < FINE_BELOW ? size * 4 : size);
    Bitmap *outline = render_outline(letter, outline_size);
    const float capital = size * font_capital_height();
    const float across = (float)outline_size / size;
    const float down =
        size < FINE_BELOW ? across * capital / float_max(roundf(capital), 1) : across;
    Bitmap *glyph = bitmap_create(pixel_ceil((float)outline->width / across) + 2,
                                  pixel_ceil((float)outline->height / down) + 1);
    glyph->left = pixel_floor((float)outline->left / across);
    glyph->top = pixel_floor((float)outline->top / down);
    for (int y = 0; y < glyph->height; y++) {
        for (int x = 0; x < glyph->width; x++) {
            const Rect area = {((float)(glyph->left + x) - shift) * across,
                               (float)(glyph->top + y) * down, across, down};
            const float coverage = mean_coverage(outline, area);
            // Light on dark looks thin when blended in sRGB.
            const float boosted = coverage * (1.3f - 0.3f * coverage);
            bitmap_row(glyph, y)[x] = (uint32_t)pixel_round(boosted * 255) * 0x01010101u;
        }
    }
    Bitmap *trimmed = bitmap_trimmed(glyph);
    free(outline);
    free(glyph);
    return trimmed;
}

void font_draw(Canvas *canvas, bool bold, uint32_t letter, Vec pen, float size, Color color) {
    const Vec at = vec_scale(pen, canvas->scale);
    const float pixels = float_min(size * canvas->scale, LARGEST_SIZE);
    const Letter *found = letter_find(bold, letter);
    if (!found->face || letter == ' ' || !(size * canvas->scale >= 1) ||
        pixel_area_is_empty(canvas_area_near(canvas, at, vec(2 * pixels, 2 * pixels)))) {
        return;
    }
    const bool fine = pixels < FINE_BELOW;
    const int quarters = fine ? pixel_round(pixels * 4) : pixel_round(pixels) * 4;
    const int x = fine ? pixel_floor(at.x) : pixel_round(at.x);
    const int phase = fine ? pixel_floor((at.x - (float)x) * PHASES) : 0;
    const uint64_t key = (uint64_t)found->shown << 32 | (uint64_t)quarters << 8 |
                         (uint64_t)phase << 1 | (uint64_t)bold;
    Bitmap *glyph = bitmap_cache_find(&glyphs, key);
    if (!glyph) {
        glyph = render_glyph(found, (float)quarters / 4, (float)phase / PHASES);
        bitmap_cache_add(&glyphs, key, glyph, GLYPH_BUDGET);
    }
    canvas_stamp(canvas, glyph, x, pixel_round(at.y), color);
}
