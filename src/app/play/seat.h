// A seat turns one player's keys, mouse and pad into each tick's Controls. Frames and ticks do not
// line up, so it remembers every press until a tick has seen it.
#pragma once

#include "app/profile/settings.h"
#include "app/seating.h"
#include "app/touch/touch.h"
#include "sim/query.h"

typedef struct {
    int32_t index;
    uint32_t held, tapped, ignored; // Each has a bit for each Action.
    Vec move_stick, aim_stick;
    float aim;
    bool follows_cursor, follows_travel;
    uint16_t buttons;    // These are the last tick's.
    Ticks hook_ticks;    // The hook's button has been down this long.
    bool hook_by_pad;    // That was last pressed on a pad, or on the screen.
    bool hook_latched;   // A tap has left the hook towing.
    TouchControls touch; // Only the first seat's are laid out and heard.
} Seat;

Seat seat_create(int32_t index, const Input *input);
// Call it once a frame, in play.
void seat_listen(Seat *seat, const Input *input, const Settings *settings, const Seating *seating);
// Call it on leaving a menu. The button that closed the menu then does nothing until it is let go.
void seat_ignore_held(Seat *seat);
// Call it once a tick. `cursor` is a point of the field.
Controls seat_controls(Seat *seat, const Settings *settings, const Sim *sim, Vec cursor);
