#include "app/touch/touch.h"

#include "core/memory.h"

// These are in the window's points.
static const float EDGE = 36, PITCH = 58, AIM_SLOP = 11, MOVE_SLOP = 5, HIT_RADIUS = 32;

float touch_side_inset(const Input *input) {
    return input->device == DEVICE_TOUCH
               ? (EDGE + TOUCH_BUTTON_RADIUS) * input_units_per_point(input)
               : 0;
}

// It places a column from `from`, with `step` from each button to the next.
static void column_place(TouchControls *touch, const Action *actions, size_t count, uint32_t given,
                         Vec from, float step) {
    for (size_t i = 0; i < count; i++) {
        if (given >> actions[i] & 1) {
            touch->buttons[touch->button_count++] = (TouchButton){actions[i], from};
            from.y += step;
        }
    }
}

void touch_lay_out(TouchControls *touch, const Input *input, const Settings *settings, Rect area,
                   uint32_t given) {
    // The most urgent lie nearest to the aiming thumb. What can wait is on the driving side.
    static const Action tools[] = {ACTION_DASH,    ACTION_HOOK, ACTION_TRAP,
                                   ACTION_MISSILE, ACTION_BLUE, ACTION_ORANGE};
    static const Action others[] = {ACTION_PAUSE, ACTION_CALL, ACTION_HOMING};
    const float point = input_units_per_point(input), edge = EDGE * point;
    const float margin = (TOUCH_BUTTON_RADIUS + 4) * point;
    const float left = area.x + edge, right = area.x + area.w - edge;
    const float low = area.y + area.h - margin;
    const float gaps = 5; // All the tools have so many gaps between them.
    const float pitch = float_min(PITCH * point, (area.h - 2 * margin) / gaps);
    touch->area = area;
    touch->point = point;
    touch->swapped = settings->swap_sticks;
    touch->button_count = 0;
    column_place(touch, tools, COUNT_OF(tools), given, vec(touch->swapped ? left : right, low),
                 -pitch);
    column_place(touch, others, COUNT_OF(others), given | 1U << ACTION_PAUSE,
                 vec(touch->swapped ? right : left, low - gaps * pitch), pitch);
}

const Thumb *touch_thumb(const TouchControls *touch, ThumbRole role, Action action) {
    for (const Thumb *thumb = touch->thumbs; thumb < touch->thumbs + MAX_FINGERS; thumb++) {
        if (thumb->role == role && (role != THUMB_ON_BUTTON || thumb->action == action)) {
            return thumb;
        }
    }
    return NULL;
}

// A finger that was down before play began can take a stick, but presses no button.
static Thumb thumb_for(const TouchControls *touch, const Finger *finger) {
    const Vec origin = finger->landed ? finger->start : finger->at;
    Thumb thumb = {.finger = finger->id, .origin = origin};
    float nearest = HIT_RADIUS * touch->point;
    for (int i = 0; finger->landed && i < touch->button_count; i++) {
        const float distance = vec_distance(touch->buttons[i].center, origin);
        if (distance < nearest) {
            nearest = distance;
            thumb.role = THUMB_ON_BUTTON;
            thumb.action = touch->buttons[i].action;
        }
    }
    const bool on_left = origin.x < rect_center(touch->area).x;
    const ThumbRole stick = on_left != touch->swapped ? THUMB_DRIVES : THUMB_AIMS;
    if (thumb.role == THUMB_IDLE && !touch_thumb(touch, stick, ACTION_COUNT)) {
        thumb.role = stick;
    }
    return thumb;
}

// The stick follows a thumb that goes past its rim, so turning back takes no longer for that.
static Vec stick_follow(Thumb *thumb, float point) {
    const float reach = TOUCH_STICK_REACH * point;
    const Vec push = vec_limit(vec_sub(thumb->at, thumb->origin), reach);
    thumb->origin = vec_sub(thumb->at, push);
    return vec_scale(push, 1 / reach);
}

static bool is_aimed(Action action) {
    return action == ACTION_TRAP || action == ACTION_MISSILE || action == ACTION_BLUE ||
           action == ACTION_ORANGE;
}

// An aimed tool's button is a stick too. It acts as the thumb lifts, unless that has come back.
static void button_listen(TouchControls *touch, Thumb *thumb, const Finger *finger) {
    const uint32_t bit = 1U << thumb->action;
    if (!is_aimed(thumb->action)) {
        touch->held |= finger->down ? bit : 0;
        touch->tapped |= finger->landed ? bit : 0;
        return;
    }
    const Vec push = vec_sub(thumb->at, thumb->origin);
    const bool aims = vec_length(push) > AIM_SLOP * touch->point;
    thumb->dragged |= aims;
    touch->aim = aims ? vec_normalize(push) : touch->aim;
    touch->tapped |= finger->lifted && aims == thumb->dragged ? bit : 0;
}

static void aim_listen(TouchControls *touch, Thumb *thumb, const Settings *settings) {
    const Vec push = stick_follow(thumb, touch->point);
    if (vec_length(push) > AIM_SLOP / TOUCH_STICK_REACH && vec_length(touch->aim) == 0) {
        touch->aim = push;
    }
    // With auto-fire, the gun's button holds fire.
    if (vec_length(push) > TOUCH_FIRE_REACH && !settings->auto_fire) {
        touch->held |= 1U << ACTION_FIRE;
    }
}

void touch_listen(TouchControls *touch, const Input *input, const Settings *settings) {
    touch->held = touch->tapped = 0;
    touch->move = touch->aim = vec(0, 0);
    for (int i = 0; i < MAX_FINGERS; i++) {
        const Finger *finger = &input->fingers[i];
        if (finger->landed || finger->id != touch->thumbs[i].finger ||
            !(finger->down || finger->lifted)) {
            touch->thumbs[i].role = THUMB_IDLE;
        }
    }
    for (int i = 0; i < MAX_FINGERS; i++) {
        const Finger *finger = &input->fingers[i];
        Thumb *thumb = &touch->thumbs[i];
        if (thumb->role == THUMB_IDLE && (finger->down || finger->landed)) {
            *thumb = thumb_for(touch, finger);
        }
        thumb->at = finger->at;
        if (thumb->role == THUMB_ON_BUTTON) {
            button_listen(touch, thumb, finger);
        } else if (thumb->role == THUMB_AIMS && finger->down) {
            aim_listen(touch, thumb, settings);
        } else if (thumb->role == THUMB_DRIVES && finger->down) {
            // Full speed comes well before the rim, as a thumb cannot feel where that is.
            touch->move = stick_without_dead_zone(
                vec_scale(stick_follow(thumb, touch->point), 1.4f), MOVE_SLOP / TOUCH_STICK_REACH);
        }
        thumb->role = finger->down ? thumb->role : THUMB_IDLE;
    }
}
