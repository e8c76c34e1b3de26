// A player's controls. Code outside `sim` gets them through sim/state.h.
#pragma once

#include "core/vec.h"

#include <stdint.h>

typedef enum {
    BUTTON_FIRE = 1,
    BUTTON_MISSILE = 2,
    BUTTON_HOMING = 4, // This, the portals, the trap and the call act only when first pressed.
    BUTTON_BLUE = 8,
    BUTTON_ORANGE = 16,
    BUTTON_DASH = 32,
    BUTTON_HOOK = 64,
    BUTTON_TRAP = 128,
    BUTTON_CALL = 256,
} ControlButton;

enum {
    MOVE_FULL = 100,
    AIM_STEPS = 1440
};

// What a player holds during one tick is in whole numbers, so that live play and replays agree.
typedef struct {
    int8_t move_x, move_y; // Each is from -MOVE_FULL to MOVE_FULL. A diagonal is no faster.
    uint16_t aim;          // The aim is in quarter degrees, below AIM_STEPS.
    uint16_t buttons;
} Controls;

// Each part of `move` runs from -1 to 1.
void controls_set_move(Controls *controls, Vec move);
void controls_set_aim(Controls *controls, float degrees);
// The result is no longer than 1.
Vec controls_move(Controls controls);
float controls_aim(Controls controls);
