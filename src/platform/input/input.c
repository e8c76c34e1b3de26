#include "platform/input/input.h"

#include "core/text.h"

#include <string.h>

enum {
    IS_HELD = 1,
    WAS_PRESSED = 2,
    WAS_RELEASED = 4,
};

bool input_held(const Input *input, Key key) {
    return input->keys[key] & IS_HELD;
}

bool input_pressed(const Input *input, Key key) {
    return input->keys[key] & WAS_PRESSED;
}

bool input_released(const Input *input, Key key) {
    return input->keys[key] & WAS_RELEASED;
}

static unsigned modifier_if_held(const Input *input, Key left, Key right, Modifier modifier) {
    return input_held(input, left) || input_held(input, right) ? modifier : 0;
}

unsigned input_modifiers(const Input *input) {
#ifdef __APPLE__
    unsigned held = modifier_if_held(input, KEY_LEFT_SYSTEM, KEY_RIGHT_SYSTEM, MODIFIER_COMMAND);
#else
    unsigned held = modifier_if_held(input, KEY_LEFT_CTRL, KEY_RIGHT_CTRL, MODIFIER_COMMAND);
#endif
#ifdef __EMSCRIPTEN__
    held |= modifier_if_held(input, KEY_LEFT_SYSTEM, KEY_RIGHT_SYSTEM, MODIFIER_COMMAND);
#endif
    held |= modifier_if_held(input, KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, MODIFIER_SHIFT);
    return held | modifier_if_held(input, KEY_LEFT_ALT, KEY_RIGHT_ALT, MODIFIER_ALT);
}

bool input_shortcut(const Input *input, unsigned modifiers, char letter) {
    return input->stroke != KEY_NONE && input->letter == letter &&
           input_modifiers(input) == modifiers;
}

void input_consume(Input *input) {
    for (int key = 0; key < KEY_COUNT; key++) {
        input->keys[key] &= (uint8_t)~WAS_PRESSED;
    }
    for (int pad = 0; pad < MAX_PADS; pad++) {
        input->pads[pad].pressed = 0;
    }
    input->stroke = KEY_NONE;
    input->repeat = input->double_click = false;
    input->letter = input->typed[0] = '\0';
    input->wheel = vec(0, 0);
}

static uint32_t pad_bit(Key key) {
    return key_device(key) == DEVICE_PAD ? 1U << (key - KEY_PAD_A) : 0;
}

bool pad_held(const Pad *pad, Key key) {
    return pad->held & pad_bit(key);
}

bool pad_pressed(const Pad *pad, Key key) {
    return pad->pressed & pad_bit(key);
}

int input_pad_count(const Input *input) {
    int count = 0;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        count += input->pads[pad].connected;
    }
    return count;
}

Vec stick_without_dead_zone(Vec stick, float radius) {
    // Worn sticks stop short of the rim.
    const float rim = 0.95f;
    const float reach = float_clamp((vec_length(stick) - radius) / (rim - radius), 0, 1);
    return vec_scale(vec_normalize(stick), reach);
}

void input_next_frame(Input *input) {
    input_consume(input);
    for (int key = 0; key < KEY_COUNT; key++) {
        input->keys[key] &= IS_HELD;
    }
    input->mouse_moved = input->active = input->focus_lost = false;
    input->pad_added = input->pad_removed = input->quit = false;
    input->dropped.text[0] = '\0';
    input->dropped_text = NULL;
    for (int i = 0; i < MAX_FINGERS; i++) {
        input->fingers[i].landed = input->fingers[i].lifted = false;
    }
}

static void key_change(Input *input, Key key, bool down) {
    input->active = true;
    if (!down) {
        if (input_held(input, key)) {
            input->keys[key] = (uint8_t)((input->keys[key] & ~IS_HELD) | WAS_RELEASED);
        }
        return;
    }
    input->keys[key] |= IS_HELD | WAS_PRESSED;
    input->device = key_device(key);
    input->stroke = key;
    input->repeat = false;
    input->letter = '\0';
    if (key >= KEY_A && key <= KEY_0) {
        input->letter = key_name(key).text[0];
    }
}

void input_set_key(Input *input, Key key, bool down) {
    if (key_device(key) == DEVICE_PAD) {
        input_set_pad_key(input, 0, key, down);
    } else if (key != KEY_NONE) {
        key_change(input, key, down);
    }
}

void input_set_pad_key(Input *input, int pad, Key key, bool down) {
    Pad *state = &input->pads[pad];
    if (pad_held(state, key) == down) {
        return;
    }
    state->held ^= pad_bit(key);
    state->pressed |= down ? pad_bit(key) : 0;
    for (int other = 0; !down && other < MAX_PADS; other++) {
        if (pad_held(&input->pads[other], key)) {
            return;
        }
    }
    key_change(input, key, down);
}

void input_move_mouse(Input *input, Vec position) {
    input->mouse = position;
    input->mouse_moved = input->active = true;
    input->device = DEVICE_MOUSE;
}

void input_type(Input *input, const char *text) {
    const size_t used = strlen(input->typed);
    span_copy(span_of(text), input->typed + used, sizeof input->typed - used);
    input_compose(input, "", 0);
}

void input_compose(Input *input, const char *text, int caret) {
    Composition *composition = &input->composition;
    span_copy(span_of(text), composition->text, sizeof composition->text);
    Span rest = span_of(composition->text);
    for (; caret != 0 && rest.length > 0; caret--) {
        text_next_character(&rest);
    }
    composition->caret = (size_t)(rest.start - composition->text);
    input->active = true;
}

static Finger *finger_slot(Input *input, int64_t id) {
    Finger *vacant = NULL;
    for (int i = MAX_FINGERS - 1; i >= 0; i--) {
        Finger *finger = &input->fingers[i];
        if (finger->down && finger->id == id) {
            return finger;
        }
        vacant = finger->down || finger->lifted ? vacant : finger;
    }
    return vacant;
}

void input_set_finger(Input *input, int64_t id, Vec at, FingerChange change) {
    Finger *finger = finger_slot(input, id);
    if (!finger || (!finger->down && change != FINGER_LANDS)) {
        return;
    }
    if (change == FINGER_LANDS) {
        *finger = (Finger){.id = id, .landed = true, .start = at};
    }
    finger->at = at;
    finger->down = change != FINGER_LIFTS;
    finger->lifted = change == FINGER_LIFTS;
    input->device = DEVICE_TOUCH;
    input->active = true;
}

float input_units_per_point(const Input *input) {
    return input->units_per_point > 0 ? input->units_per_point : 1;
}

bool input_prefers_touch(const Input *input) {
    // A phone must look right before the first touch, and while its own keyboard types.
    const float phone_units_a_point = 1.5f;
    return input->device == DEVICE_TOUCH ||
           (input->handheld && input->units_per_point > phone_units_a_point);
}
