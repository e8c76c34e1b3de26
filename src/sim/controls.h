// What one player holds during one tick. Whole numbers, so that live play and replays agree.
#pragma once

#include "core/vec.h"

typedef enum {
    BUTTON_FIRE = 1,
    BUTTON_MISSILE = 2,
    BUTTON_HOMING = 4, // this and the portals act on the tick that they are first held
    BUTTON_BLUE = 8,
    BUTTON_ORANGE = 16,
    BUTTON_DASH = 32,
} ControlButton;

enum {
    MOVE_FULL = 100,
    AIM_STEPS = 1440
};

typedef struct {
    int8_t move_x, move_y; // -MOVE_FULL to MOVE_FULL; a diagonal is no faster
    uint16_t aim;          // quarter degrees, below AIM_STEPS
    uint8_t buttons;
} Controls;

// Each part of `move` runs from -1 to 1.
void controls_set_move(Controls *controls, Vec move);
void controls_set_aim(Controls *controls, float degrees);
// No longer than 1.
Vec controls_move(Controls controls);
float controls_aim(Controls controls);
