#include "ui/text.h"

#include "core/text.h"
#include "platform/draw/font.h"
#include "ui/layout.h"
#include "ui/theme.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    ELLIPSIS = 0x2026,
    PLACEHOLDER = 0xfffd,
    FORMATTED_CAPACITY = 512,
};

// A pen walks along a line, a letter at a time.
typedef struct {
    Span rest;
    uint32_t letter; // This is 0 before the first.
    float x;         // The letter is drawn here.
    float end;       // This is the width so far.
} Pen;

static bool is_digit(uint32_t letter) {
    return letter >= '0' && letter <= '9';
}

static bool pen_advance(Pen *pen, const TextStyle *style) {
    if (pen->rest.length == 0) {
        return false;
    }
    uint32_t letter = text_next_character(&pen->rest);
    letter = character_is_space(letter) ? ' ' : character_is_control(letter) ? PLACEHOLDER : letter;
    float start = pen->end;
    if (pen->letter != 0) {
        const bool steady = is_digit(letter) || is_digit(pen->letter);
        start += style->spacing +
                 (steady ? 0 : font_kerning(style->bold, pen->letter, letter) * style->size);
    }
    const float advance = font_advance(style->bold, letter) * style->size;
    const float cell = is_digit(letter) ? font_advance(style->bold, '0') * style->size : advance;
    pen->letter = letter;
    pen->x = start + (cell - advance) / 2;
    pen->end = start + cell;
    return true;
}

// It returns as much of the text as fits `limit`, and its width.
static Span part_that_fits(const TextStyle *style, Span text, float limit, float *width) {
    Pen pen = {.rest = text};
    const char *end = text.start;
    *width = 0;
    while (pen_advance(&pen, style) && pen.end <= limit) {
        end = pen.rest.start;
        *width = pen.end;
    }
    return span_between(text.start, end);
}

static void draw_letters(Canvas *canvas, const TextStyle *style, Vec origin, Span text,
                         bool ellipsis, Color color) {
    Pen pen = {.rest = text};
    while (pen_advance(&pen, style)) {
        font_draw(canvas, style->bold, pen.letter, vec(origin.x + pen.x, origin.y), style->size,
                  color);
    }
    if (ellipsis) {
        font_draw(canvas, style->bold, ELLIPSIS, vec(origin.x + pen.end, origin.y), style->size,
                  color);
    }
}

static float draw_line(Canvas *canvas, const TextStyle *style, Vec at, Span text, bool ellipsis) {
    // The slack lets text fit a box of exactly its measured width.
    const float limit = style->max_width > 0 ? style->max_width + 0.01f : FLT_MAX;
    float width = 0;
    if (part_that_fits(style, text, limit, &width).length < text.length || ellipsis) {
        const float dots = font_advance(style->bold, ELLIPSIS) * style->size;
        text = part_that_fits(style, text, limit - dots, &width);
        width += dots;
        ellipsis = true;
    }
    const Vec origin = {at.x - width * (float)style->align / 2,
                        at.y + font_capital_height() * style->size / 2};
    if (style->shadow) {
        const float drop = float_max(style->size / 20, 1 / canvas_scale(canvas));
        // The copies overlap, so they fade faster than the text does.
        const float opacity = (float)style->color.a / 255;
        const Color dark = color_fade(color_hex(0x040810), 0.85f * opacity * opacity * opacity);
        for (int corner = 0; corner < 4; corner++) {
            const Vec offset = {corner & 1 ? drop : -drop, corner & 2 ? drop : -drop};
            draw_letters(canvas, style, vec_add(origin, offset), text, ellipsis, dark);
        }
    }
    draw_letters(canvas, style, origin, text, ellipsis, style->color);
    return width;
}

float text_draw(Canvas *canvas, TextStyle style, Vec at, const char *text) {
    return draw_line(canvas, &style, at, span_of(text), false);
}

float text_drawf(Canvas *canvas, TextStyle style, Vec at, const char *format, ...) {
    char text[FORMATTED_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, style, at, text);
}

// It takes one line off `rest`. A word wider than the line is broken.
static Span take_line(const TextStyle *style, Span *rest, float width) {
    const char *start = rest->start;
    const char *end = start;
    const char *last_space = NULL;
    Pen pen = {.rest = *rest};
    while (pen.rest.length > 0 && *end != '\n') {
        pen_advance(&pen, style);
        if (*end == ' ') {
            last_space = end;
        } else if (pen.end > width + 0.01f && end > start) {
            *rest = span_between(last_space ? last_space + 1 : end, span_end(*rest));
            return span_between(start, last_space ? last_space : end);
        }
        end = pen.rest.start;
    }
    *rest = span_between(pen.rest.length > 0 ? end + 1 : end, span_end(*rest));
    return span_between(start, end);
}

float text_draw_wrapped(Canvas *canvas, TextStyle style, Rect box, const char *text) {
    const float line_height = text_line_height(style);
    const float x = box.x + box.w * (float)style.align / 2;
    style.max_width = box.w;
    float height = 0;
    bool full = false;
    for (Span rest = span_of(text); rest.length > 0 && !full;) {
        const Span line = take_line(&style, &rest, box.w);
        full = box.h > 0 && height + 2 * line_height > box.h + 0.01f;
        draw_line(canvas, &style, vec(x, box.y + height + line_height / 2), line,
                  full && rest.length > 0);
        height += line_height;
    }
    return height;
}

float text_wrapped_height(TextStyle style, float width, const char *text) {
    float height = 0;
    for (Span rest = span_of(text); rest.length > 0;) {
        take_line(&style, &rest, width);
        height += text_line_height(style);
    }
    return height;
}

float text_prefix_width(TextStyle style, const char *text, size_t length) {
    float width = 0;
    part_that_fits(&style, (Span){text, length}, FLT_MAX, &width);
    return width;
}

float text_width(TextStyle style, const char *text) {
    return text_prefix_width(style, text, span_of(text).length);
}

size_t text_offset_at(TextStyle style, const char *text, float x) {
    Pen pen = {.rest = span_of(text)};
    const char *gap = text;
    while (pen_advance(&pen, &style) && (pen.x + pen.end) / 2 <= x) {
        gap = pen.rest.start;
    }
    return (size_t)(gap - text);
}

float text_line_height(TextStyle style) {
    return style.size * 1.3f;
}

float text_left(Canvas *canvas, TextStyle style, Rect cell, const char *text) {
    return text_draw(canvas, style, rect_left(cell), text);
}

float text_center(Canvas *canvas, TextStyle style, Rect cell, const char *text) {
    return text_draw(canvas, ui_aligned(style, TEXT_CENTER), rect_center(cell), text);
}

float text_right(Canvas *canvas, TextStyle style, Rect cell, const char *text) {
    return text_draw(canvas, ui_aligned(style, TEXT_RIGHT), rect_right(cell), text);
}

float text_fitted(Canvas *canvas, TextStyle style, Rect cell, const char *text) {
    return text_left(canvas, ui_fitted(style, cell.w), cell, text);
}
