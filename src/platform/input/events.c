// From SDL's events to an Input.
#include "platform/input/input.h"

#include "platform/input/pads.h"
#include "platform/os/host.h"

#include <SDL.h>

// Text that is dropped may come a line at a time.
static Buffer dropped_text;

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    const Key key = (Key)event->keysym.scancode;
    if (key == KEY_NONE || key_device(key) != DEVICE_KEYBOARD) {
        return;
    }
    // macOS also reports the keys that steer an input method, such as Enter and Backspace.
    if (input->composition.text[0] && event->state == SDL_PRESSED && !key_is_modifier(key)) {
        return;
    }
    if (!event->repeat) {
        input_set_key(input, key, event->state == SDL_PRESSED);
    } else if (input->stroke == KEY_NONE) {
        input->stroke = key;
        input->repeat = input->active = true;
    }
    // Letters of other alphabets keep the US letter of their position, so Ctrl+C works there too.
    const SDL_Keycode symbol = event->keysym.sym;
    if (event->state == SDL_PRESSED && input->stroke == key && symbol > ' ' && symbol < 0x7f) {
        input->letter = (char)symbol;
    }
}

static void take_button(Input *input, const Window *window, const SDL_MouseButtonEvent *event) {
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2) {
        return;
    }
    const bool down = event->state == SDL_PRESSED;
    input->mouse = window_to_canvas(window, vec((float)event->x, (float)event->y));
    input_set_key(input, (Key)(KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT), down);
    input->double_click = down && event->clicks == 2;
}

static void take_wheel(Input *input, const SDL_MouseWheelEvent *event) {
    input->wheel = vec_add(input->wheel, vec(event->preciseX, event->preciseY));
    input->active = true;
    if (event->y != 0) {
        const Key key = event->y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
        input_set_key(input, key, true);
        input_set_key(input, key, false);
    }
}

// A trackpad has fingers too, but they are not on the screen.
static bool is_touch_screen(SDL_TouchID device) {
    return device != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(device) <= SDL_TOUCH_DEVICE_DIRECT;
}

static void take_finger(Input *input, const Window *window, const SDL_TouchFingerEvent *event) {
    const Vec size = window_to_canvas(window, window_size(window));
    const FingerChange change = event->type == SDL_FINGERDOWN ? FINGER_LANDS
                                : event->type == SDL_FINGERUP ? FINGER_LIFTS
                                                              : FINGER_MOVES;
    if (is_touch_screen(event->touchId)) {
        input_set_finger(input, event->fingerId, vec(event->x * size.x, event->y * size.y), change);
    }
}

static void take_dropped_text(Input *input, char *text) {
    buffer_printf(&dropped_text, "%s\n", text);
    input->dropped_text = dropped_text.bytes;
    input->active = true;
    SDL_free(text);
}

static void take_event(Input *input, const Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        input_type(input, event->text.text);
        break;
    case SDL_TEXTEDITING:
        input_compose(input, event->edit.text, event->edit.start);
        break;
    case SDL_TEXTEDITING_EXT:
        input_compose(input, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    case SDL_MOUSEMOTION:
        input_move_mouse(
            input, window_to_canvas(window, vec((float)event->motion.x, (float)event->motion.y)));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(input, window, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(input, &event->wheel);
        break;
    case SDL_DROPFILE:
        input->dropped = path_from(event->drop.file);
        input->active = true;
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        take_dropped_text(input, event->drop.file);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(input, window, &event->tfinger);
        break;
    case SDL_WINDOWEVENT:
        input->focus_lost |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                             event->window.event == SDL_WINDOWEVENT_MINIMIZED;
        input->active = true;
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        input->active = true;
        break;
    case SDL_QUIT:
        // On macOS, Cmd+W also picks Close from SDL's own menu. The key is the game's to use.
        input->quit |= !input_shortcut(input, MODIFIER_COMMAND, 'w');
        input->active = true;
        break;
    default:
        input_take_pad_event(input, event);
        break;
    }
}

static bool event_is_stroke(const SDL_Event *event) {
    return (event->type == SDL_KEYDOWN && !event->key.repeat) ||
           event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
           event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_DROPFILE ||
           event->type == SDL_FINGERUP;
}

static bool event_ends_frame(const SDL_Event *event, PollMode mode) {
    if (mode == POLL_ONE_STROKE) {
        return event_is_stroke(event);
    }
    return event->type == SDL_KEYDOWN && (event->key.keysym.scancode == SDL_SCANCODE_ESCAPE ||
                                          event->key.keysym.scancode == SDL_SCANCODE_GRAVE);
}

// Whether it can share a frame with the stroke before it without changing that one's meaning.
static bool event_follows_stroke(const SDL_Event *event) {
    if (event->type == SDL_KEYUP) {
        return !key_is_modifier((Key)event->key.keysym.scancode);
    }
    return !event_is_stroke(event) && event->type != SDL_MOUSEMOTION &&
           event->type != SDL_MOUSEWHEEL && event->type != SDL_FINGERDOWN;
}

static bool is_mouse_made_by_finger(const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        return event->button.which == SDL_TOUCH_MOUSEID;
    }
    return event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID;
}

void input_poll(Input *input, const Window *window, PollMode mode) {
    input_next_frame(input);
    buffer_free(&dropped_text);
    SDL_PumpEvents();
    input->units_per_point = window_to_canvas(window, vec(1, 0)).x;
    input->handheld = host_is_handheld();
    bool ending = false;
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           (!ending || event_follows_stroke(&event))) {
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (!is_mouse_made_by_finger(&event)) {
            ending |= event_ends_frame(&event, mode);
            take_event(input, window, &event);
        }
    }
    // A finger that lifts over another window is never heard of again.
    for (int i = 0; input->focus_lost && i < MAX_FINGERS; i++) {
        input->fingers[i] = (Finger){0};
    }
    // Not every input method says that it has given up.
    if (input->focus_lost || !SDL_IsTextInputActive()) {
        input->composition = (Composition){0};
    }
}

void input_wait(double seconds) {
    // SDL_WaitEventTimeout wakes every millisecond while pads are watched, which costs more.
    const double nap = 0.034;
    const double until = os_seconds() + seconds;
    while (os_seconds() < until && !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) {
        os_sleep(fmin(nap, fmax(until - os_seconds(), 0)));
        SDL_PumpEvents();
    }
}

void input_want_text(bool wanted) {
    if (wanted && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!wanted && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}
