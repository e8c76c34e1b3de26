// This turns SDL's events into an Input.
#include "platform/input/input.h"

#include "core/text.h"
#include "platform/os/host.h"

#include <SDL.h>

static SDL_GameController *controllers[MAX_PADS];
// Text that is dropped may come a line at a time.
static Buffer dropped_text;

void input_open_pads(void) {
    // Buttons go by position, as keys do. Without pads the game plays on, so failure is no error.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_close_pads(void) {
    for (int pad = 0; pad < MAX_PADS; pad++) {
        SDL_GameControllerClose(controllers[pad]);
        controllers[pad] = NULL;
    }
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

static int pad_of(SDL_JoystickID id) {
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (controllers[pad] &&
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controllers[pad])) == id) {
            return pad;
        }
    }
    return -1;
}

static Pad pad_describe(SDL_GameController *controller) {
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), guid,
                              sizeof guid);
    const char *serial = SDL_GameControllerGetSerial(controller);
    const char *name = SDL_GameControllerName(controller);
    Pad pad = {.connected = true,
               .identity = span_hash(span_of(guid)) ^ span_hash(span_of(serial ? serial : ""))};
    span_copy(span_of(name ? name : "Controller"), pad.name, sizeof pad.name);
    return pad;
}

static void pad_add(Input *input, int device) {
    if (pad_of(SDL_JoystickGetDeviceInstanceID(device)) >= 0) {
        return;
    }
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (!controllers[pad]) {
            controllers[pad] = SDL_GameControllerOpen(device);
            input->pads[pad] = controllers[pad] ? pad_describe(controllers[pad]) : (Pad){0};
            input->pad_added |= input->pads[pad].connected;
            input->active = true;
            return;
        }
    }
}

static void pad_remove(Input *input, int pad) {
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++) {
        input_set_pad_key(input, pad, key, false);
    }
    SDL_GameControllerClose(controllers[pad]);
    controllers[pad] = NULL;
    input->pads[pad] = (Pad){0};
    input->pad_removed = input->active = true;
}

// There are two thresholds, so that a trembling finger gives one press.
static void axis_as_key(Input *input, int pad, Key key, float value, float press_at) {
    if (value > press_at || value < press_at * 0.6f) {
        input_set_pad_key(input, pad, key, value > press_at);
    }
}

static void pad_move_axis(Input *input, int pad, SDL_GameControllerAxis axis, float value) {
    const float stick_press = 0.65f, trigger_press = 0.3f;
    Pad *state = &input->pads[pad];
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        state->left.x = value;
        axis_as_key(input, pad, KEY_STICK_LEFT, -value, stick_press);
        axis_as_key(input, pad, KEY_STICK_RIGHT, value, stick_press);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        state->left.y = value;
        axis_as_key(input, pad, KEY_STICK_UP, -value, stick_press);
        axis_as_key(input, pad, KEY_STICK_DOWN, value, stick_press);
        break;
    case SDL_CONTROLLER_AXIS_RIGHTX:
        state->right.x = value;
        break;
    case SDL_CONTROLLER_AXIS_RIGHTY:
        state->right.y = value;
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        axis_as_key(input, pad, KEY_PAD_LEFT_TRIGGER, value, trigger_press);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        axis_as_key(input, pad, KEY_PAD_RIGHT_TRIGGER, value, trigger_press);
        break;
    default:
        break;
    }
    if (fabsf(value) > stick_press) {
        input->device = DEVICE_PAD;
    }
}

static void take_pad_event(Input *input, const SDL_Event *event) {
    // Each of these events names its pad in the same member.
    const int pad = pad_of(event->cdevice.which);
    if (pad < 0) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        pad_remove(input, pad);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        pad_move_axis(input, pad, (SDL_GameControllerAxis)event->caxis.axis,
                      (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        input_set_pad_key(input, pad, (Key)(KEY_PAD_A + event->cbutton.button),
                          event->type == SDL_CONTROLLERBUTTONDOWN);
    }
}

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
    case SDL_CONTROLLERDEVICEADDED:
        pad_add(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad_event(input, event);
        break;
    default:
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

// This is true if it can share a frame with the stroke before it without changing that one's
// meaning.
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
