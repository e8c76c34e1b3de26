// A runner's additions to the HUD.
#pragma once

#include "app/menu/tags.h"
#include "app/play/session.h"

enum {
    INPUT_DISPLAY_HEIGHT = 72
};

// Ticks behind the best run: at the last split or, once it is overdue, at the next. False if the
// best run has neither.
bool live_difference(const Records *records, const Run *run, int32_t *difference);
// One row of a split list: name, difference and time.
void split_row_draw(Canvas *canvas, const Palette *palette, Rect row, const Session *session,
                    size_t index);

// Each player's controls, side by side in the INPUT_DISPLAY_HEIGHT above `bottom`.
void input_displays_draw(Canvas *canvas, const Palette *palette, float bottom,
                         const Controls *controls, int32_t players);

// The split list, input display and tags, as the settings want them. `split_age` is the time since
// the last split, in seconds.
void overlays_draw(const App *app, const Session *session, const Controls *controls,
                   float split_age);
// Shows how far it has come, once that has taken a moment of `age`. True if the player gives up.
bool catch_up_panel_run(const CatchUp *catch_up, Ui *ui, float age);
