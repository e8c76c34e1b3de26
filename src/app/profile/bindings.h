// The bindings say which keys and buttons do what in play.
#pragma once

#include "core/buffer.h"
#include "platform/input/input.h"
#include "sim/sim.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_MISSILE,
    ACTION_DASH,
    ACTION_BLUE,
    ACTION_ORANGE,
    ACTION_HOMING,
    ACTION_HOOK,
    ACTION_TRAP,
    ACTION_CALL,
    ACTION_AIM_UP,
    ACTION_AIM_DOWN,
    ACTION_AIM_LEFT,
    ACTION_AIM_RIGHT,
    ACTION_RESTART, // From here on, they belong to no one player.
    ACTION_PAUSE,
    ACTION_SAVE,
    ACTION_LOAD,
    ACTION_WAYPOINT,
    ACTION_DEBUG,
    ACTION_COUNT,
} Action;

// The settings of 1.0.0 lack these actions.
enum {
    FIRST_ADDED_ACTION = ACTION_HOOK,
    ADDED_ACTIONS = 3,
};

typedef enum {
    SLOT_KEY, // This is a key or a mouse button.
    SLOT_OTHER_KEY,
    SLOT_PAD,
    SLOT_PARTNER, // The second player uses this key in co-op without a pad.
    SLOT_COUNT,
} Slot;

typedef struct {
    Key keys[ACTION_COUNT][SLOT_COUNT];
} Bindings;

typedef struct {
    ControlButton bit;
    const char *caption;
} ActionButton;

// The actions from ACTION_FIRE to ACTION_CALL are buttons of the Controls. The others are zeroed.
extern const ActionButton ACTION_BUTTONS[ACTION_COUNT];

Bindings bindings_default(void);
// The name is for the settings file, and the label for the player.
const char *action_name(Action action);
const char *action_label(Action action);

// It says whether `key` suits the slot. Escape, the console's key and F11 keep their own meanings.
bool binding_allowed(Slot slot, Key key);
// An action that had `key` gets this slot's old one instead, and is returned; else ACTION_COUNT.
Action bindings_assign(Bindings *bindings, Action action, Slot slot, Key key);
// It moves the added actions' defaults off any key that another action has, onto a free one.
// `chosen` has a bit for each slot that the player gave. It appends a line to `notes` for each main
// key moved.
void bindings_make_room(Bindings *bindings, const uint8_t chosen[ACTION_COUNT], Buffer *notes);
// It looks at every device, and is for the actions that belong to no one player.
bool action_pressed(const Bindings *bindings, const Input *input, Action action);
// It gives the key to name in a prompt, or KEY_NONE if that device has none.
Key action_key(const Bindings *bindings, Action action, Device device);
