#include "ui/touch.h"

#include "ui/layout.h"
#include "ui/theme.h"

// These are in the window's points.
static const float THUMB = 44, SLOP = 9, NEAR_MISS = 12;
// This makes a menu's row and its gap as high as a thumb.
static const float POINTS_A_UNIT = 0.82f;

static float zoom_of(float zoom) {
    return zoom > 0 ? zoom : 1;
}

// It returns the nearest point of a widget that `at` only just misses, or else `at`.
static Vec nearest_widget_point(const Ui *ui, const Input *input, Vec at) {
    const float zoom = zoom_of(ui->touch.last_zoom);
    const Vec point = vec_scale(at, 1 / zoom);
    float least = NEAR_MISS * input_units_per_point(input) / zoom;
    Vec best = point;
    for (size_t i = 0; i < ui->widget_count && !rect_contains(ui->touch.cover, point); i++) {
        const Rect rect = rect_inset(ui->widgets[i].rect, 1);
        const Vec nearest = {float_clamp(point.x, rect.x, rect.x + rect.w),
                             float_clamp(point.y, rect.y, rect.y + rect.h)};
        if (vec_distance(nearest, point) < least) {
            least = vec_distance(nearest, point);
            best = nearest;
        }
    }
    return vec_scale(best, zoom);
}

static void gesture_begin(Ui *ui, Input *input) {
    UiTouch *touch = &ui->touch;
    for (int i = 0; i < MAX_FINGERS && touch->gesture == GESTURE_NONE; i++) {
        if (input->fingers[i].landed) {
            touch->gesture = GESTURE_UNDECIDED;
            touch->finger = i;
            touch->age = touch->speed = 0;
            touch->last_y = input->fingers[i].start.y;
            input->mouse = nearest_widget_point(ui, input, input->fingers[i].start);
        }
    }
}

// A drag up or down scrolls, if anything can. A tap, a long press or any other drag is the mouse's.
static void gesture_decide(UiTouch *touch, Input *input, const Finger *finger) {
    const float long_press = 0.5f;
    const Vec moved = vec_sub(finger->at, finger->start);
    const bool dragged = vec_length(moved) > SLOP * input_units_per_point(input);
    // What lies under the finger is known only after one frame with the mouse there.
    if (dragged && fabsf(moved.y) > fabsf(moved.x) && (touch->can_scroll || finger->landed)) {
        touch->gesture = finger->landed && finger->down ? GESTURE_UNDECIDED : GESTURE_SCROLL;
    } else if (dragged || finger->lifted || touch->age > long_press) {
        touch->gesture = GESTURE_PRESS;
        input_move_mouse(input, input->mouse);
        input_set_key(input, KEY_MOUSE_LEFT, true);
    }
}

static void gesture_follow(UiTouch *touch, Input *input, const Finger *finger, float seconds) {
    touch->age += seconds;
    if (touch->gesture == GESTURE_UNDECIDED) {
        gesture_decide(touch, input, finger);
    } else if (touch->gesture == GESTURE_PRESS &&
               vec_distance(finger->at, finger->start) > SLOP * input_units_per_point(input)) {
        input_move_mouse(input, finger->at);
    }
    if (touch->gesture == GESTURE_SCROLL) {
        touch->drag = touch->last_y - finger->at.y;
        touch->last_y = finger->at.y;
        touch->speed = float_lerp(touch->speed, touch->drag / float_max(seconds, 0.008f),
                                  color_fraction(seconds * 20));
    }
}

void ui_take_fingers(Ui *ui, Input *input, float seconds, bool playing) {
    const float slowest_glide = 60, friction = 3.5f;
    UiTouch *touch = &ui->touch;
    if (!playing) {
        gesture_begin(ui, input);
    }
    // A list that was flung glides on.
    touch->drag = touch->gesture == GESTURE_NONE ? touch->speed * seconds : 0;
    if (touch->gesture == GESTURE_NONE) {
        touch->speed *= fabsf(touch->speed) < slowest_glide ? 0 : expf(-friction * seconds);
        return;
    }
    const Finger *finger = &input->fingers[touch->finger];
    if (!playing) {
        gesture_follow(touch, input, finger, seconds);
    }
    if (playing || !finger->down) {
        input_set_key(input, KEY_MOUSE_LEFT, false);
        touch->gesture = GESTURE_NONE;
    }
    input->device = DEVICE_TOUCH;
}

void ui_ignore_finger(Ui *ui) {
    if (ui->input->fingers[ui->touch.finger].landed) {
        ui->touch.gesture = GESTURE_NONE;
        input_set_key(ui->input, KEY_MOUSE_LEFT, false);
        input_consume(ui->input);
    }
}

float ui_zoom_factor(const Input *input, const Canvas *canvas, float width) {
    const float wanted = POINTS_A_UNIT * input_units_per_point(input);
    return input_prefers_touch(input)
               ? float_max(float_min(wanted, canvas_bounds(canvas).w / width), 1)
               : 1;
}

void ui_zoom(Ui *ui, float width) {
    UiTouch *touch = &ui->touch;
    if (touch->zoom > 0) {
        return;
    }
    touch->zoom = ui_zoom_factor(ui->input, ui->canvas, width);
    touch->plain_scale = canvas_scale(ui->canvas);
    touch->plain_mouse = ui->input->mouse;
    canvas_set_scale(ui->canvas, touch->plain_scale * touch->zoom);
    ui->input->mouse = vec_scale(ui->input->mouse, 1 / touch->zoom);
}

float ui_thumb_height(const Ui *ui, float height) {
    const float thumb = THUMB * input_units_per_point(ui->input) / zoom_of(ui->touch.zoom);
    return input_prefers_touch(ui->input) ? float_max(height, roundf(thumb)) : height;
}

static void drag_take(UiTouch *touch, UiScroll *scroll, float hidden) {
    const float zoom = zoom_of(touch->zoom);
    const float offset = float_clamp(scroll->offset + touch->drag / zoom, 0, hidden);
    if (touch->drag != 0) {
        touch->drag -= (offset - scroll->offset) * zoom;
        scroll->offset = scroll->target = offset;
    }
}

void touch_scroll(Ui *ui, Rect area, UiScroll *scroll, float hidden) {
    if (hidden > 0 && ui_points_at(ui, area)) {
        ui->touch.scrollable = true;
        drag_take(&ui->touch, scroll, hidden);
    }
}

Rect ui_page(Ui *ui, float width, float height) {
    UiTouch *touch = &ui->touch;
    ui_zoom(ui, width);
    Rect page = canvas_bounds(ui->canvas);
    if (touch->zoom == 1 || height <= page.h) {
        return page;
    }
    // The page gives way before a list within it on the way down, and after it on the way up.
    if (touch->page_hidden == 0 && touch->drag > 0 && !ui->had_modal) {
        drag_take(touch, &touch->page, height - page.h);
    }
    touch->page_hidden = height - page.h;
    page.y = -roundf(float_clamp(touch->page.offset, 0, touch->page_hidden));
    page.h = height;
    return page;
}

bool ui_page_scrolls(const Ui *ui) {
    return ui->touch.page_hidden > 0;
}

void ui_cover(Ui *ui, Rect area) {
    ui->touch.next_cover = area;
    ui->touch.cover = (Rect){0};
}

// A wheel, keys or a pad may work a page too.
static void page_follow(Ui *ui) {
    const float notch = 64, margin = 16;
    UiTouch *touch = &ui->touch;
    const Rect screen = canvas_bounds(ui->canvas), focus = ui->focus_rect;
    touch->drag -= ui->input->wheel.y * notch;
    if (ui->input->device != DEVICE_TOUCH && ui->input->device != DEVICE_MOUSE && !ui->editing &&
        ui->time == ui->focus_time && !rect_contains(touch->next_cover, rect_center(focus))) {
        const float bottom = screen.h - touch->next_cover.h - margin;
        touch->drag += touch->zoom *
                       (float_min(focus.y - margin, 0) + float_max(focus.y + focus.h - bottom, 0));
    }
    touch->scrollable = true;
    ui->animating |= touch->drag != 0;
    drag_take(touch, &touch->page, touch->page_hidden);

    const float track = screen.h - touch->next_cover.h - 8;
    const float whole = screen.h + touch->page_hidden;
    const Rect thumb = {screen.w - 8, 4 + track * touch->page.offset / whole, 5,
                        track * screen.h / whole};
    canvas_rounded(ui->canvas, thumb, 2.5f, UI_MUTED);
}

void touch_frame_end(Ui *ui) {
    UiTouch *touch = &ui->touch;
    if (touch->page_hidden == 0) {
        touch->page = (UiScroll){0};
    } else if (!ui->has_modal) {
        page_follow(ui);
    }
    if (touch->zoom > 0) {
        canvas_set_scale(ui->canvas, touch->plain_scale);
        ui->input->mouse = touch->plain_mouse;
    }
    ui->animating |= touch->gesture != GESTURE_NONE || touch->speed != 0;
    touch->can_scroll = touch->scrollable;
    touch->last_zoom = touch->zoom;
    touch->cover = touch->next_cover;
    touch->next_cover = (Rect){0};
    touch->scrollable = false;
    touch->zoom = touch->page_hidden = touch->drag = 0;
}
