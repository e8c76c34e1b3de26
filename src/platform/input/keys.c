#include "platform/input/keys.h"

#include "core/text.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)KEY_F12 == (int)SDL_SCANCODE_F12 && (int)KEY_UP == (int)SDL_SCANCODE_UP &&
                   (int)KEY_RIGHT_SYSTEM == (int)SDL_SCANCODE_RGUI &&
                   (int)KEY_MOUSE_LEFT >= (int)SDL_NUM_SCANCODES,
               "keys are SDL's scancodes");
_Static_assert(KEY_PAD_RIGHT - KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "pad keys are in SDL's order");

typedef struct {
    const char *name;
    const char *label; // If it is NULL, the keyboard's layout gives the label.
} NamedKey;

static const NamedKey NAMED_KEYS[KEY_COUNT] = {
    [KEY_NONE] = {"none", "—"},
    [KEY_ENTER] = {"enter", "Enter"},
    [KEY_ESCAPE] = {"escape", "Esc"},
    [KEY_BACKSPACE] = {"backspace", NULL},
    [KEY_TAB] = {"tab", NULL},
    [KEY_SPACE] = {"space", NULL},
    [KEY_MINUS] = {"minus", NULL},
    [KEY_EQUALS] = {"equals", NULL},
    [KEY_LEFT_BRACKET] = {"left_bracket", NULL},
    [KEY_RIGHT_BRACKET] = {"right_bracket", NULL},
    [KEY_BACKSLASH] = {"backslash", NULL},
    [KEY_SEMICOLON] = {"semicolon", NULL},
    [KEY_APOSTROPHE] = {"apostrophe", NULL},
    [KEY_GRAVE] = {"grave", NULL},
    [KEY_COMMA] = {"comma", NULL},
    [KEY_PERIOD] = {"period", NULL},
    [KEY_SLASH] = {"slash", NULL},
    [KEY_CAPS_LOCK] = {"caps_lock", "Caps Lock"},
    [KEY_INSERT] = {"insert", NULL},
    [KEY_HOME] = {"home", NULL},
    [KEY_PAGE_UP] = {"page_up", "Page Up"},
    [KEY_DELETE] = {"delete", NULL},
    [KEY_END] = {"end", NULL},
    [KEY_PAGE_DOWN] = {"page_down", "Page Down"},
    [KEY_RIGHT] = {"right", NULL},
    [KEY_LEFT] = {"left", NULL},
    [KEY_DOWN] = {"down", NULL},
    [KEY_UP] = {"up", NULL},
    [SDL_SCANCODE_KP_0] = {"keypad_0", NULL},
    [SDL_SCANCODE_KP_1] = {"keypad_1", NULL},
    [SDL_SCANCODE_KP_2] = {"keypad_2", NULL},
    [SDL_SCANCODE_KP_3] = {"keypad_3", NULL},
    [SDL_SCANCODE_KP_4] = {"keypad_4", NULL},
    [SDL_SCANCODE_KP_5] = {"keypad_5", NULL},
    [SDL_SCANCODE_KP_6] = {"keypad_6", NULL},
    [SDL_SCANCODE_KP_7] = {"keypad_7", NULL},
    [SDL_SCANCODE_KP_8] = {"keypad_8", NULL},
    [SDL_SCANCODE_KP_9] = {"keypad_9", NULL},
    [SDL_SCANCODE_KP_DIVIDE] = {"keypad_divide", NULL},
    [SDL_SCANCODE_KP_MULTIPLY] = {"keypad_multiply", NULL},
    [SDL_SCANCODE_KP_MINUS] = {"keypad_minus", NULL},
    [SDL_SCANCODE_KP_PLUS] = {"keypad_plus", NULL},
    [SDL_SCANCODE_KP_ENTER] = {"keypad_enter", NULL},
    [SDL_SCANCODE_KP_PERIOD] = {"keypad_period", NULL},
    [KEY_LEFT_CTRL] = {"left_ctrl", NULL},
    [KEY_LEFT_SHIFT] = {"left_shift", NULL},
    [KEY_LEFT_ALT] = {"left_alt", NULL},
    [KEY_RIGHT_CTRL] = {"right_ctrl", NULL},
    [KEY_RIGHT_SHIFT] = {"right_shift", NULL},
    [KEY_RIGHT_ALT] = {"right_alt", NULL},
    [KEY_MOUSE_LEFT] = {"mouse_left", "Left click"},
    [KEY_MOUSE_MIDDLE] = {"mouse_middle", "Middle click"},
    [KEY_MOUSE_RIGHT] = {"mouse_right", "Right click"},
    [KEY_MOUSE_4] = {"mouse_4", "Mouse 4"},
    [KEY_MOUSE_5] = {"mouse_5", "Mouse 5"},
    [KEY_WHEEL_UP] = {"wheel_up", "Wheel up"},
    [KEY_WHEEL_DOWN] = {"wheel_down", "Wheel down"},
    [KEY_PAD_A] = {"pad_a", "A"},
    [KEY_PAD_B] = {"pad_b", "B"},
    [KEY_PAD_X] = {"pad_x", "X"},
    [KEY_PAD_Y] = {"pad_y", "Y"},
    [KEY_PAD_BACK] = {"pad_back", "Back"},
    [KEY_PAD_GUIDE] = {"pad_guide", "Guide"},
    [KEY_PAD_START] = {"pad_start", "Start"},
    [KEY_PAD_LEFT_STICK] = {"pad_left_stick", "L3"},
    [KEY_PAD_RIGHT_STICK] = {"pad_right_stick", "R3"},
    [KEY_PAD_LEFT_BUMPER] = {"pad_left_bumper", "LB"},
    [KEY_PAD_RIGHT_BUMPER] = {"pad_right_bumper", "RB"},
    [KEY_PAD_UP] = {"pad_up", "D-pad up"},
    [KEY_PAD_DOWN] = {"pad_down", "D-pad down"},
    [KEY_PAD_LEFT] = {"pad_left", "D-pad left"},
    [KEY_PAD_RIGHT] = {"pad_right", "D-pad right"},
    [KEY_PAD_LEFT_TRIGGER] = {"pad_left_trigger", "LT"},
    [KEY_PAD_RIGHT_TRIGGER] = {"pad_right_trigger", "RT"},
};

KeyText key_name(Key key) {
    KeyText name = {0};
    if (NAMED_KEYS[key].name) {
        span_copy(span_of(NAMED_KEYS[key].name), name.text, sizeof name.text);
    } else if (key >= KEY_A && key <= KEY_0) {
        name.text[0] = "abcdefghijklmnopqrstuvwxyz1234567890"[key - KEY_A];
    } else if (key >= KEY_F1 && key <= KEY_F12) {
        snprintf(name.text, sizeof name.text, "f%d", (int)(key - KEY_F1) + 1);
    } else {
        snprintf(name.text, sizeof name.text, "key%d", (int)key);
    }
    return name;
}

Key key_from_name(const char *name) {
    // Most keys have only a number, and writing out each of those would be slow.
    const long number = strtol(name + strcspn(name, "123456789"), NULL, 10);
    for (Key key = KEY_A; key < KEY_STICK_UP; key++) {
        const bool could_be = NAMED_KEYS[key].name || key <= KEY_F12 || (long)key == number;
        if (could_be && span_is(span_of(name), key_name(key).text)) {
            return key;
        }
    }
    return KEY_NONE;
}

KeyText key_label(Key key) {
    const char *text = NAMED_KEYS[key].label ? NAMED_KEYS[key].label : "";
    if (!*text && key_device(key) == DEVICE_KEYBOARD) {
        if (SDL_WasInit(SDL_INIT_VIDEO)) {
            text = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
        }
        text = *text ? text : SDL_GetScancodeName((SDL_Scancode)key);
    }
    KeyText label = key_name(key);
    if (*text) {
        span_copy(span_of(text), label.text, sizeof label.text);
    }
    return label;
}
