// This is one line of text being typed, with a caret and a selection. A zeroed LineEdit is empty.
#pragma once

#include "platform/input/input.h"
#include "ui/text.h"

enum {
    LINE_EDIT_CAPACITY = 2048 // This holds the longest title or hint of a level.
};

typedef struct {
    char text[LINE_EDIT_CAPACITY];
    size_t capacity;         // This counts the NUL, and 0 means LINE_EDIT_CAPACITY.
    size_t caret, anchor;    // The selection lies between these byte offsets.
    float scroll;            // This much is hidden on the left.
    Composition composition; // It is shown at the caret, and is no part of the text.
} LineEdit;

// It replaces the text, and puts the caret at its end.
void line_edit_set(LineEdit *edit, const char *text);
// It takes typing, Backspace, Delete, arrows, Home and End (with Shift to select and Ctrl for
// words), and Ctrl+A, C, X and V. It returns whether the text changed.
bool line_edit_keys(LineEdit *edit, const Input *input);
// It puts the caret under a point `x` from the left of its box.
void line_edit_point(LineEdit *edit, TextStyle style, float x, bool selecting);
// It scrolls to keep the caret in `box`. The caret blinks by `time`, in seconds.
void line_edit_draw(LineEdit *edit, Canvas *canvas, TextStyle style, Rect box, double time);
