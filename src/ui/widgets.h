// A widget's text is sized by the height of `rect`: about 46 suits a menu, 26 a tool panel.
// Those with a value show their label, which may be empty, on the left, and return whether they
// changed the value. ui.h explains `id`.
#pragma once

#include "ui/layout.h"
#include "ui/theme.h"
#include "ui/ui.h"

// It draws a backing for other widgets.
void ui_panel(Ui *ui, Rect rect);
// It draws the backing of one widget, lit as `item` says.
void ui_plate(Ui *ui, Rect rect, UiItem item, bool selected);
// It draws a key's name on a cap, centred on `left.y`. It returns its width; a NULL canvas only
// measures.
float ui_key_cap(Canvas *canvas, Vec left, float height, const char *label);
// It draws a small triangle that points along `direction`.
void ui_arrow(Canvas *canvas, Vec center, Vec direction, float size, Color color);
TextStyle ui_text_style(const Ui *ui, Rect rect);

bool ui_button(Ui *ui, Rect rect, const char *id, const char *label);
// This button stays lit while `selected`, as a tool or a row of a list does.
bool ui_option(Ui *ui, Rect rect, const char *id, const char *label, bool selected);
bool ui_toggle(Ui *ui, Rect rect, const char *id, const char *label, bool *value);

typedef struct {
    float low, high, step;
    const char *shown; // This is the value as text, or NULL to show none.
} UiRange;

bool ui_slider(Ui *ui, Rect rect, const char *id, const char *label, float *value, UiRange range);
// It shows a value between two arrows. It returns the step asked for: -1, 0 or 1.
int ui_stepper(Ui *ui, Rect rect, const char *id, const char *label, const char *shown);
// This one steps through `count` names.
bool ui_choice(Ui *ui, Rect rect, const char *id, const char *label, int *index,
               const char *const *names, int count);
// Tabs take no focus: a click, Q and E, Page Up and Down or the bumpers turn them.
bool ui_tabs(Ui *ui, Rect rect, int *index, const char *const *names, int count);

// It edits a copy of `text`, which may be made afresh each frame. Enter, Tab (which goes on to the
// next field) or a click elsewhere writes the copy back; Escape drops it. Keys that it takes are
// consumed from the Input.
bool ui_text_field(Ui *ui, Rect rect, const char *id, const char *label, char *text,
                   size_t capacity);
// It starts editing the next text field.
void ui_edit_next(Ui *ui);

// It clips to `rect`, and returns where to lay out content `height` high. It follows the wheel, its
// bar and the focus. These do not nest.
Rect ui_scroll_begin(Ui *ui, Rect rect, UiScroll *scroll, float height);
void ui_scroll_end(Ui *ui);

enum {
    UI_UNANSWERED = -1
};

// It asks a question over all else. Call it last in each frame until it returns a button's index.
// The first button starts with the focus, and Escape chooses the last.
int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons,
              int count);
// These do the same with content of your own, which goes in the rectangle returned, `width` by
// `height`.
Rect ui_dialog_begin(Ui *ui, const char *title, float width, float height);
int ui_dialog_end(Ui *ui, Rect content, const char *const *buttons, int count);

// It draws the label of a widget with a value, and returns the space left for the value.
Rect ui_labelled(Ui *ui, Rect rect, const char *label);
