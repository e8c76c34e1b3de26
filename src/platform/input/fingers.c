#include "platform/input/input.h"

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
