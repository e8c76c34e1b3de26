// This is the state behind immediate-mode widgets: which has the focus, and how it moves. A widget
// call takes input and draws at once. With a canvas in memory and a made-up Input it needs no
// window.
//
//     ui_begin(ui, canvas, input, seconds);
//     if (ui_button(ui, rect, "play", "Play")) { ... }
//     ui_end(ui);
//
// A widget is known from frame to frame by its id, a word that is never shown, and the current
// ui_scope. Neighbours that share an id are told apart by their order. A label may change freely.
#pragma once

#include "platform/draw/canvas.h"
#include "platform/input/input.h"
#include "ui/line_edit.h"

typedef uint32_t UiId; // No widget has the id 0.

typedef enum {
    UI_MENU,  // Something always has the focus. Arrows, WASD, the pad and hovering move it.
    UI_TOOLS, // Keys reach only dialogs and a text field that is being edited.
} UiMode;

// This is what a key or pad button means in a menu.
typedef enum {
    UI_NOTHING,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_NEXT, // This is Tab.
    UI_PREVIOUS,
    UI_ACCEPT,
    UI_BACK,
    UI_NEXT_PAGE,
    UI_PREVIOUS_PAGE,
} UiAction;

// This is a scrolling area's position. A zeroed one is at the top.
typedef struct {
    float offset, target;
} UiScroll;

typedef struct {
    UiId id;
    Rect rect;
    bool is_field;
    const UiScroll *group; // This is NULL outside a scrolling area.
    char label[48];        // This is its id if it has no label. Tests find it by this.
} UiWidget;

typedef enum {
    GESTURE_NONE,
    GESTURE_UNDECIDED, // The finger is down, and has hardly moved.
    GESTURE_PRESS,     // It holds the mouse's button.
    GESTURE_SCROLL,
} Gesture;

// This is the state behind ui/touch.h. Distances are in units before any zoom.
typedef struct {
    Gesture gesture;
    int finger;                  // This is an index in Input.fingers.
    float age, last_y;           // The age is in seconds since the finger came down.
    float drag, speed;           // `drag` is what is left to scroll in this frame.
    bool scrollable, can_scroll; // Something under it scrolls, in this frame and in the last.
    float zoom, last_zoom;       // Each is 0 for a frame with no ui_zoom.
    float plain_scale;           // These two are what ui_end puts back after a zoom.
    Vec plain_mouse;
    UiScroll page;
    float page_hidden;      // This much of the frame's page is out of sight, once zoomed.
    Rect cover, next_cover; // ui_cover set these in the last frame and in this one.
    bool stays_upright;     // The player would rather not turn the phone.
} UiTouch;

// A zeroed Ui is ready. Read the first group of fields; the rest belong to src/ui.
typedef struct {
    Canvas *canvas;
    Input *input;
    float seconds;     // This much time has passed since the last frame.
    double time;       // This many seconds have passed since the first.
    UiAction action;   // This lasts for the frame, or until a widget takes it.
    const char *sound; // This is NULL unless the frame calls for an interface sound.
    char help[400];    // This is what ui_help said in this frame.
    bool animating;    // The next frame will differ, even with no input.
    UiMode mode;       // A screen may set this.
    bool disabled;     // A screen may set this, to make the next widgets dim and dead.

    UiId focus, pressed, editing, base_focus;
    Rect focus_rect;
    double focus_time;
    bool focus_seen, reveal_focus, focus_next;
    uint32_t scope;
    UiWidget *widgets;
    size_t widget_count, widget_capacity;
    bool in_modal, has_modal, had_modal;
    UiScroll *group;
    const UiScroll *dragged_scroll;
    Rect clip; // This is the visible part of `group`.
    Key repeat_key;
    double repeat_time;
    float guards[KEY_COUNT]; // Each key's ui_guard_key lasts this many seconds more.
    UiId edit_next;
    int edit_next_age;
    bool editing_seen;
    LineEdit edit;
    UiTouch touch;
} Ui;

void ui_begin(Ui *ui, Canvas *canvas, Input *input, float seconds);
void ui_end(Ui *ui);
// It forgets the focus, any edit and this frame's action, for another screen. A key that is held
// from before does not repeat there.
void ui_reset(Ui *ui);
// It keeps a key or button from accepting, going back or clicking until it has been left alone for
// a moment. This is for one that the player may still be tapping for the screen before.
void ui_guard_key(Ui *ui, Key key);
// It returns whether this frame's press would have chosen something, but for its guard.
bool ui_press_refused(const Ui *ui);
void ui_free(Ui *ui);

// It tells the widgets that follow from others with the same id. ui_begin sets the scope to 0.
void ui_scope(Ui *ui, uint32_t scope);
// It gives the focus to the next widget.
void ui_focus_next(Ui *ui);
// This does the same, but only if nothing has the focus. It sets a screen's default.
void ui_prefer_next(Ui *ui);
// It returns whether this frame's action is `action`, which no one else then gets. It returns false
// under a dialog.
bool ui_take(Ui *ui, UiAction action);

// It returns whether the keys belong to a text field or a dialog.
bool ui_wants_keys(const Ui *ui);

// Widgets between these two are alone in taking input, from the next frame on. Draw them last.
void ui_modal_begin(Ui *ui);
void ui_modal_end(Ui *ui);

// This is the behaviour of a widget, for one with a look of its own.
typedef struct {
    UiId id;
    bool visible;   // This is false when it has scrolled out of sight, and need not be drawn.
    bool focused;   // Enter would choose it.
    bool hovered;   // It is under the mouse.
    bool dragged;   // The mouse button went down on it and is still down.
    bool activated; // It was clicked, or accepted with a key.
    bool clicked;   // It was activated with the mouse.
} UiItem;

UiItem ui_item(Ui *ui, Rect rect, const char *id);
// This does the same for one that shows a label, by which tests then find it.
UiItem ui_labelled_item(Ui *ui, Rect rect, const char *id, const char *label);
// It returns whether the widget with this id, in the current scope, has the focus.
bool ui_has_focus(const Ui *ui, const char *id);
// It returns -1 or 1 when left or right is pressed on the focused item, which then keeps the focus.
int ui_item_step(Ui *ui, UiItem item);

// It puts a line in `ui->help` while the mouse is in `rect`, for a status bar to show.
void ui_help(Ui *ui, Rect rect, const char *format, ...) PRINTF_LIKE(3, 4);

// It returns whether the mouse is in `rect`, with no dialog over it.
static inline bool ui_points_at(const Ui *ui, Rect rect) {
    return rect_contains(rect, ui->input->mouse) && ui->in_modal == ui->had_modal;
}
