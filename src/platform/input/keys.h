// Keys, mouse buttons and pad buttons share one numbering.
#pragma once

#include <stdbool.h>

// A keyboard key is a position, named for what a US keyboard prints there (a USB usage number).
typedef enum {
    KEY_NONE = 0,
    // clang-format off
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE, KEY_MINUS, KEY_EQUALS,
    KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH,
    KEY_SEMICOLON = 51, KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_CAPS_LOCK,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12,
    KEY_INSERT = 73, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_KEYPAD_MINUS = 86, KEY_KEYPAD_PLUS, KEY_KEYPAD_ENTER,
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT, KEY_LEFT_ALT, KEY_LEFT_SYSTEM,
    KEY_RIGHT_CTRL, KEY_RIGHT_SHIFT, KEY_RIGHT_ALT, KEY_RIGHT_SYSTEM,

    KEY_MOUSE_LEFT = 512, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT, KEY_MOUSE_4, KEY_MOUSE_5,
    KEY_WHEEL_UP, KEY_WHEEL_DOWN, // These are pressed and released at once.

    KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_BACK, KEY_PAD_GUIDE, KEY_PAD_START,
    KEY_PAD_LEFT_STICK, KEY_PAD_RIGHT_STICK, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT,
    KEY_PAD_LEFT_TRIGGER, KEY_PAD_RIGHT_TRIGGER,
    // The left stick presses these when it is pushed far.
    KEY_STICK_UP, KEY_STICK_DOWN, KEY_STICK_LEFT, KEY_STICK_RIGHT,
    // clang-format on
    KEY_COUNT,
} Key;

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_MOUSE,
    DEVICE_PAD,
    DEVICE_TOUCH, // No key belongs to it.
} Device;

static inline Device key_device(Key key) {
    if (key >= KEY_PAD_A) {
        return DEVICE_PAD;
    }
    return key >= KEY_MOUSE_LEFT ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

static inline bool key_is_modifier(Key key) {
    return key >= KEY_LEFT_CTRL && key <= KEY_RIGHT_SYSTEM;
}

typedef struct {
    char text[32];
} KeyText;

// The label is what the player's own layout prints on it: KEY_W is "Z" on AZERTY.
KeyText key_label(Key key);
// The name is for files, and is the same everywhere: "w", "space", "mouse_left", "pad_a".
KeyText key_name(Key key);
// Letter case does not count. An unknown name gives KEY_NONE.
Key key_from_name(const char *name);
