// This draws UTF-8 text in the game's face, sharp at any scale. Sizes and positions are in the
// canvas's units. Measuring needs no canvas, and gives the same at every resolution. Digits all
// have one width, so that a running timer stands still. Bad bytes and control characters draw as a
// placeholder.
//
//   text_draw(canvas, (TextStyle){.size = 20, .color = white, .bold = true}, at, "Hello");
#pragma once

#include "core/buffer.h"
#include "platform/draw/canvas.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TEXT_LEFT,
    TEXT_CENTER,
    TEXT_RIGHT,
} TextAlign;

typedef struct {
    float size; // This is the em. Capitals are about 0.65 of it high.
    Color color;
    bool bold;
    TextAlign align; // This part of the line lies at the given x.
    float spacing;   // This is added between letters.
    float max_width; // If this is above 0, a longer line ends in an ellipsis.
    bool shadow;     // This adds a dark edge, for text over a busy picture.
} TextStyle;

// It draws one line, with the middle of its capitals at `at.y`: centring in a box is centring `at`.
// It returns the width.
float text_draw(Canvas *canvas, TextStyle style, Vec at, const char *text);
// This does the same through printf, up to 511 bytes.
float text_drawf(Canvas *canvas, TextStyle style, Vec at, const char *format, ...)
    PRINTF_LIKE(4, 5);
// It draws lines broken at spaces and newlines to fit `box.w`, from the box's top and aligned
// within it. If `box.h` is above 0, the last line that fits ends in an ellipsis. It returns the
// height used.
float text_draw_wrapped(Canvas *canvas, TextStyle style, Rect box, const char *text);

// These draw one line at half the height of `cell`, and return its width.
float text_left(Canvas *canvas, TextStyle style, Rect cell, const char *text);
float text_center(Canvas *canvas, TextStyle style, Rect cell, const char *text);
float text_right(Canvas *canvas, TextStyle style, Rect cell, const char *text);
// It is text_left with an ellipsis where the cell ends.
float text_fitted(Canvas *canvas, TextStyle style, Rect cell, const char *text);

// These ignore `max_width`.
float text_width(TextStyle style, const char *text);
// It returns the width of the first `length` bytes, which is where a caret stands.
float text_prefix_width(TextStyle style, const char *text, size_t length);
// It returns the byte offset of the gap between characters nearest to `x`, counted from the text's
// start.
size_t text_offset_at(TextStyle style, const char *text, float x);
float text_line_height(TextStyle style);
float text_wrapped_height(TextStyle style, float width, const char *text);
