// An Input is what the player did since the last frame. It is plain data, and a zeroed one is idle:
// input_poll fills it from the window, or a test fills it with input_next_frame and input_set_key.
#pragma once

#include "platform/input/keys.h"
#include "platform/os/paths.h"
#include "platform/window.h"

enum {
    MAX_PADS = 4,
    MAX_FINGERS = 6,
};

typedef enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_COMMAND = 2, // This is Ctrl, or Command on macOS.
    MODIFIER_ALT = 4,
} Modifier;

typedef struct {
    bool connected;
    uint32_t identity; // It survives unplugging. Pads of one model with no serial share it.
    char name[32];
    Vec left, right;        // The sticks run from -1 to 1, with no dead zone.
    uint32_t held, pressed; // Read these with pad_held and pad_pressed.
} Pad;

// A finger keeps its place in Input.fingers until the frame after it lifts.
typedef struct {
    int64_t id;
    bool down;
    bool landed, lifted; // These are for this frame, and a quick tap has both.
    Vec start, at;       // Positions are in the canvas's units.
} Finger;

typedef enum {
    FINGER_LANDS,
    FINGER_MOVES,
    FINGER_LIFTS,
} FingerChange;

// This is what an input method, as for Chinese or Japanese, is putting together. It lasts
// until the finished text arrives as `typed`, and meanwhile the keys are the method's.
typedef struct {
    char text[256]; // It is empty when nothing is being composed.
    size_t caret;   // This is a byte offset into `text`.
} Composition;

typedef struct {
    uint8_t keys[KEY_COUNT]; // Read these with input_held. All pads count as one here.
    Pad pads[MAX_PADS];      // Each keeps its place until it is unplugged.

    Key stroke;       // This was pressed last in this frame or repeats, or it is KEY_NONE.
    bool repeat;      // The stroke comes from a key that is held down.
    char letter;      // The layout puts this ASCII character on the stroke's key, or it is 0.
    char typed[1024]; // This is UTF-8. An input method may give a whole sentence at once.
    Composition composition;

    Vec mouse; // Positions are in the canvas's units.
    bool mouse_moved;
    bool double_click; // This frame's press of a mouse button is a second click.
    Vec wheel;         // This counts notches, and y is positive away from the player.

    Finger fingers[MAX_FINGERS];
    bool handheld;         // See host_is_handheld.
    float units_per_point; // See input_units_per_point.

    Device device; // The player used this one last.
    bool active;   // Something happened in this frame, if only to the window.
    bool focus_lost;
    bool pad_added, pad_removed;
    bool quit;                // The player asked to close the window.
    Path dropped;             // This file was dropped on the window, or it is empty.
    const char *dropped_text; // It lasts until the next poll, and is NULL if there is none.
} Input;

bool input_held(const Input *input, Key key);
// This is true for a press in this frame, even if the key is up again. A repeat does not count.
bool input_pressed(const Input *input, Key key);
bool input_released(const Input *input, Key key);
// This gives the Modifiers that are held.
unsigned input_modifiers(const Input *input);
// This is true if the stroke is `letter` (lower case, by layout) with exactly these Modifiers.
bool input_shortcut(const Input *input, unsigned modifiers, char letter);
// This hides this frame's presses and text from whatever looks next.
void input_consume(Input *input);

bool pad_held(const Pad *pad, Key key);
bool pad_pressed(const Pad *pad, Key key);
int input_pad_count(const Input *input);
// The result is 0,0 within `radius` (0 to 0.9), and then rises to length 1.
Vec stick_without_dead_zone(Vec stick, float radius);

// This gives the canvas's units in a point of the window, which in a browser is a CSS pixel.
float input_units_per_point(const Input *input);
// Menus should suit thumbs if a finger was used last, or this is a phone.
bool input_prefers_touch(const Input *input);

// This forgets the last frame's presses, text and notices. input_poll starts with it.
void input_next_frame(Input *input);
// A pad key goes to the first pad.
void input_set_key(Input *input, Key key, bool down);
void input_set_pad_key(Input *input, int pad, Key key, bool down);
void input_move_mouse(Input *input, Vec position);
void input_set_finger(Input *input, int64_t id, Vec at, FingerChange change);
void input_type(Input *input, const char *text);
// `caret` counts characters; below 0 it stands at the end.
void input_compose(Input *input, const char *text, int caret);

// The rest needs an open window.

typedef enum {
    // A frame takes one press or click and leaves the rest queued, so that none is lost or out of
    // order however slow the frames are.
    POLL_ONE_STROKE,
    // Play takes all that is waiting, but nothing after Escape or the console's key.
    POLL_ALL,
} PollMode;

void input_poll(Input *input, const Window *window, PollMode mode);
// This sleeps until there is an event, at most `seconds`.
void input_wait(double seconds);
// Finding pads takes a while, so show the first frame before this. Pads may come and go after it.
void input_open_pads(void);
void input_close_pads(void);
// Turn this on while a text field has the keys. While it is off, no input method
// can take the game's keys.
void input_want_text(bool wanted);
