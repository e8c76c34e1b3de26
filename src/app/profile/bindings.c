#include "app/profile/bindings.h"

#include "core/memory.h"

#include <string.h>

enum {
    KEYPAD_4 = 92,
    KEYPAD_5 = 93,
    KEYPAD_6 = 94,
    KEYPAD_8 = 96,
};

static const struct {
    const char *name, *label;
    Key keys[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    {"up", "Move up", {KEY_W, KEY_UP, KEY_PAD_UP, KEY_UP}},
    {"down", "Move down", {KEY_S, KEY_DOWN, KEY_PAD_DOWN, KEY_DOWN}},
    {"left", "Move left", {KEY_A, KEY_LEFT, KEY_PAD_LEFT, KEY_LEFT}},
    {"right", "Move right", {KEY_D, KEY_RIGHT, KEY_PAD_RIGHT, KEY_RIGHT}},
    {"fire", "Fire", {KEY_MOUSE_LEFT, KEY_F, KEY_PAD_RIGHT_TRIGGER, KEY_PERIOD}},
    {"missile", "Missile", {KEY_MOUSE_RIGHT, KEY_C, KEY_PAD_LEFT_TRIGGER, KEY_SLASH}},
    {"dash", "Dash", {KEY_SPACE, KEY_NONE, KEY_PAD_A, KEY_COMMA}},
    {"blue", "Blue portal", {KEY_Q, KEY_NONE, KEY_PAD_LEFT_BUMPER, KEY_SEMICOLON}},
    {"orange", "Orange portal", {KEY_E, KEY_NONE, KEY_PAD_RIGHT_BUMPER, KEY_APOSTROPHE}},
    {"homing", "Homing on or off", {KEY_H, KEY_NONE, KEY_PAD_Y, KEY_M}},
    {"hook", "Hook", {KEY_LEFT_SHIFT, KEY_MOUSE_4, KEY_PAD_X, KEY_RIGHT_SHIFT}},
    {"trap", "Set a trap", {KEY_V, KEY_U, KEY_PAD_B, KEY_LEFT_BRACKET}},
    {"call", "Call the wave", {KEY_G, KEY_O, KEY_PAD_RIGHT_STICK, KEY_RIGHT_BRACKET}},
    {"aim_up", "Shoot up", {KEY_I, KEY_NONE, KEY_NONE, (Key)KEYPAD_8}},
    {"aim_down", "Shoot down", {KEY_K, KEY_NONE, KEY_NONE, (Key)KEYPAD_5}},
    {"aim_left", "Shoot left", {KEY_J, KEY_NONE, KEY_NONE, (Key)KEYPAD_4}},
    {"aim_right", "Shoot right", {KEY_L, KEY_NONE, KEY_NONE, (Key)KEYPAD_6}},
    {"restart", "Restart", {KEY_R, KEY_NONE, KEY_PAD_BACK, KEY_NONE}},
    {"pause", "Pause", {KEY_P, KEY_MOUSE_MIDDLE, KEY_PAD_START, KEY_NONE}},
    {"save", "Save state", {KEY_F5, KEY_NONE, KEY_NONE, KEY_NONE}},
    {"load", "Load state", {KEY_F9, KEY_NONE, KEY_NONE, KEY_NONE}},
    {"waypoint", "Drop a waypoint", {KEY_N, KEY_NONE, KEY_NONE, KEY_NONE}},
    {"debug", "Debug overlay", {KEY_F3, KEY_NONE, KEY_NONE, KEY_NONE}},
};

const ActionButton ACTION_BUTTONS[ACTION_COUNT] = {
    [ACTION_FIRE] = {BUTTON_FIRE, "FIRE"},       [ACTION_MISSILE] = {BUTTON_MISSILE, "MISSILE"},
    [ACTION_DASH] = {BUTTON_DASH, "DASH"},       [ACTION_BLUE] = {BUTTON_BLUE, "BLUE"},
    [ACTION_ORANGE] = {BUTTON_ORANGE, "ORANGE"}, [ACTION_HOMING] = {BUTTON_HOMING, "HOMING"},
    [ACTION_HOOK] = {BUTTON_HOOK, "HOOK"},       [ACTION_TRAP] = {BUTTON_TRAP, "TRAP"},
    [ACTION_CALL] = {BUTTON_CALL, "CALL"}};

Bindings bindings_default(void) {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.keys[action], actions[action].keys, sizeof bindings.keys[action]);
    }
    return bindings;
}

const char *action_name(Action action) {
    return actions[action].name;
}

const char *action_label(Action action) {
    return actions[action].label;
}

bool binding_allowed(Slot slot, Key key) {
    if (key == KEY_NONE) {
        return true;
    }
    if (key == KEY_ESCAPE || key == KEY_GRAVE || key == KEY_F11 || key >= KEY_STICK_UP) {
        return false;
    }
    return (slot == SLOT_PAD) == (key_device(key) == DEVICE_PAD);
}

Action bindings_assign(Bindings *bindings, Action action, Slot slot, Key key) {
    Action swapped = ACTION_COUNT;
    for (Action other = 0; other < ACTION_COUNT && key != KEY_NONE; other++) {
        for (Slot place = 0; place < SLOT_COUNT; place++) {
            // The partner's keys may double the first player's: in co-op they are the partner's.
            const bool rivals = (place == SLOT_PARTNER) == (slot == SLOT_PARTNER);
            if (rivals && bindings->keys[other][place] == key) {
                bindings->keys[other][place] = bindings->keys[action][slot];
                swapped = other == action ? swapped : other;
            }
        }
    }
    bindings->keys[action][slot] = key;
    return swapped;
}

static int key_uses(const Bindings *bindings, Key key) {
    int uses = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            uses += bindings->keys[action][slot] == key;
        }
    }
    return uses;
}

// It gives the handiest key that nothing uses, or KEY_NONE.
static Key spare_key(const Bindings *bindings, Slot slot) {
    static const Key spares[SLOT_COUNT][16] = {
        [SLOT_KEY] = {KEY_X, KEY_Z, KEY_B, KEY_F, KEY_C, KEY_Q, KEY_E, KEY_1, KEY_2, KEY_3, KEY_4,
                      KEY_5, KEY_T, KEY_Y, KEY_H, KEY_SPACE},
        [SLOT_PAD] = {KEY_PAD_LEFT_TRIGGER, KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER,
                      KEY_PAD_RIGHT_TRIGGER, KEY_PAD_A, KEY_PAD_Y, KEY_PAD_LEFT_STICK, KEY_PAD_BACK,
                      KEY_PAD_DOWN, KEY_PAD_UP, KEY_PAD_LEFT, KEY_PAD_RIGHT},
        [SLOT_PARTNER] = {KEY_SLASH, KEY_PERIOD, KEY_COMMA, KEY_SEMICOLON, KEY_APOSTROPHE, KEY_M,
                          KEY_RIGHT_CTRL, KEY_BACKSLASH, KEY_EQUALS, KEY_MINUS, KEY_0, KEY_9},
    };
    for (size_t i = 0; i < COUNT_OF(spares[slot]); i++) {
        if (spares[slot][i] != KEY_NONE && key_uses(bindings, spares[slot][i]) == 0) {
            return spares[slot][i];
        }
    }
    return KEY_NONE;
}

void bindings_make_room(Bindings *bindings, const uint8_t chosen[ACTION_COUNT], Buffer *notes) {
    static const char *const places[SLOT_COUNT] = {
        [SLOT_KEY] = "", [SLOT_PAD] = " on a controller", [SLOT_PARTNER] = " for player 2"};
    for (int action = FIRST_ADDED_ACTION; action < FIRST_ADDED_ACTION + ADDED_ACTIONS; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            Key *key = &bindings->keys[action][slot];
            if ((chosen[action] >> slot & 1) || key_uses(bindings, *key) < 2) {
                continue;
            }
            *key = spare_key(bindings, slot);
            if (notes && places[slot]) {
                buffer_printf(notes, "%s%s: %s\n", actions[action].label, places[slot],
                              *key ? key_label(*key).text : "nothing is free");
            }
        }
    }
}

bool action_pressed(const Bindings *bindings, const Input *input, Action action) {
    const Key *keys = bindings->keys[action];
    return input_pressed(input, keys[SLOT_KEY]) || input_pressed(input, keys[SLOT_OTHER_KEY]) ||
           input_pressed(input, keys[SLOT_PAD]);
}

Key action_key(const Bindings *bindings, Action action, Device device) {
    const Key *keys = bindings->keys[action];
    if (device == DEVICE_PAD) {
        return keys[SLOT_PAD];
    }
    const bool avoid_mouse = device == DEVICE_KEYBOARD && keys[SLOT_OTHER_KEY] != KEY_NONE &&
                             key_device(keys[SLOT_KEY]) == DEVICE_MOUSE;
    return keys[keys[SLOT_KEY] == KEY_NONE || avoid_mouse ? SLOT_OTHER_KEY : SLOT_KEY];
}
