#include "app/touch/phone.h"

#include <SDL.h>
#include <check.h>

static Vec size, fingers[MAX_FINGERS];

static void finger_push(Uint32 type, int finger) {
    SDL_Event event = {.tfinger = {.type = type,
                                   .touchId = 1,
                                   .fingerId = 100 + finger,
                                   .x = fingers[finger].x / size.x,
                                   .y = fingers[finger].y / size.y}};
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
}

void phone_open(int width, int height) {
    size = vec((float)width, (float)height);
    desk_open_screen(width, height);
    // A desktop is never handheld, so it must seem to have been touched.
    desk_frames(1);
    app->input.device = DEVICE_TOUCH;
    app->needs.motion = true;
    desk_frames(2);
}

void finger_land(int finger, Vec at) {
    fingers[finger] = at;
    finger_push(SDL_FINGERDOWN, finger);
}

void finger_move(int finger, Vec to) {
    fingers[finger] = to;
    finger_push(SDL_FINGERMOTION, finger);
}

void finger_lift(int finger) {
    finger_push(SDL_FINGERUP, finger);
}

void tap(Vec at) {
    finger_land(5, at);
    desk_frames(1);
    finger_lift(5);
    desk_frames(3);
}

// The finger rests before it lifts, so that nothing glides on.
void swipe(Vec from, Vec to) {
    finger_land(5, from);
    for (int step = 0; step <= 3; step++) {
        finger_move(5, vec_lerp(from, to, (float)step / 3));
        desk_frames(1);
    }
    desk_frame(0.1);
    finger_lift(5);
    desk_frames(2);
}

Rect phone_widget(const char *label) {
    const UiWidget *widget = ui_find(&app->ui, label);
    ck_assert_msg(widget, "the %s screen has no '%s'", stack_top_name(&app->stack), label);
    const float scale = float_max(app->ui.touch.last_zoom, 1) / input_units_per_point(&app->input);
    const Rect rect = widget->rect;
    return (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

void tap_on(const char *label) {
    const float footer = 60;
    for (int tries = 0; tries < 8; tries++) {
        const float y = rect_center(phone_widget(label)).y;
        if (y > 0 && y < size.y - footer) {
            break;
        }
        swipe(vec(size.x / 3, size.y / 2),
              vec(size.x / 3, size.y / 2 + (y < 0 ? 150.0f : -150.0f)));
    }
    tap(rect_center(phone_widget(label)));
}

Vec phone_button(Action action) {
    const TouchControls *touch = &playing()->seats[0].touch;
    int index = 0;
    while (index < touch->button_count && touch->buttons[index].action != action) {
        index++;
    }
    ck_assert_int_lt(index, touch->button_count);
    return vec_scale(touch->buttons[index].center, 1 / touch->point);
}
