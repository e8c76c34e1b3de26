// These small pieces are drawn by many screens. They know nothing of the App.
#pragma once

#include "app/profile/settings.h"
#include "ui/readout.h"
#include "ui/touch.h"
#include "ui/widgets.h"
#include "view/palette.h"

enum {
    MENU_ROW = 46,
    MENU_GAP = 8,
    FOOTER_HEIGHT = 52,
};

// It takes the place of one widget off the top of `column`.
static inline Rect cut_row(Rect *column) {
    return cut_top(column, MENU_ROW, MENU_GAP);
}

static inline Rect rect_narrowed(Rect rect, float margin) {
    return (Rect){rect.x + margin, rect.y, rect.w - 2 * margin, rect.h};
}

static inline const Palette *settings_palette(const Settings *settings) {
    return palette_get((PaletteChoice)settings->palette);
}

// It rises from 0 to 1 over `duration` seconds, and slows down as it does.
float ease_in_time(float seconds, float duration);
// It gives the local date, as in "2026-01-31".
Readout date_text(int64_t unix_time);

// It draws a caption over a figure, from the top left of `cell`.
void figure_draw(Canvas *canvas, Rect cell, const char *caption, TextStyle style,
                 const char *figure);
// It fills `fraction` of the bar, and never less than its round ends.
void bar_draw(Canvas *canvas, Rect bar, float fraction, Color back, Color fill);
// MEDAL_COUNT draws the empty place.
void medal_draw(Canvas *canvas, Vec center, float size, Medal medal);
// It draws `rect` with its top edge moved right by `lean`.
void slant_draw(Canvas *canvas, Rect rect, float lean, Color color);
// Slanted shutters open over the first moments of `age`, as a run's screen arrives.
void shutters_draw(Canvas *canvas, float age);
// It stands in for an empty list, whose files would be in `folder`.
void empty_page_draw(Canvas *canvas, Rect area, const char *heading, const char *advice,
                     const char *folder);

// It is a widget with only its backing drawn, for the caller to draw on.
UiItem plate_item(Ui *ui, Rect rect, const char *id, const char *label, bool selected);
// It shows "2 of 5", and returns the step asked for.
int count_stepper(Ui *ui, Rect rect, const char *id, const char *label, int number, int count);
// It is ui_scroll_begin for `count` rows.
Rect rows_begin(Ui *ui, Rect area, UiScroll *scroll, size_t count, float height, float gap);
// It is ui_dialog with the buttons `yes`, which is 0, and Cancel.
int confirm_dialog(Ui *ui, const char *title, const char *message, const char *yes);

// It says whether prompts are buttons for a thumb, which name no key.
bool prompts_are_buttons(const Ui *ui);
// It shows a key, or a button to a player on a pad, with what that does. It moves `at` along, and
// returns whether it was clicked.
bool prompt_show(Ui *ui, Vec *at, Key key, Key pad, const char *label);
// It does the same, and is true also when that key or button is pressed.
bool prompt_take(Ui *ui, Vec *at, Key key, Key pad, const char *label);

// It replaces `out` with the first few errors, a line each.
void errors_summarize(const Problems *problems, Buffer *out);
