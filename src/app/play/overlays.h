// These are a runner's additions to the HUD.
#pragma once

#include "app/menu/tags.h"
#include "app/play/session.h"

enum {
    INPUT_DISPLAY_HEIGHT = 72
};

// It gives the ticks behind the best run, at the last split or, once that is overdue, at the next.
// It returns false if the best run has neither.
bool live_difference(const Records *records, const Run *run, int32_t *difference);
// It draws a split's name, difference and time.
void split_row_draw(Canvas *canvas, const Palette *palette, Rect row, const Session *session,
                    size_t index);

// It draws the players' controls side by side, in the INPUT_DISPLAY_HEIGHT above `bottom`.
void input_displays_draw(Canvas *canvas, const Palette *palette, float bottom,
                         const Controls *controls, int32_t players);

// It draws the split list and input display, as the settings want them. `split_age` is the time
// since the last split, in seconds.
void overlays_draw(const App *app, const Session *session, const Controls *controls,
                   float split_age);
// The tags say what kind of attempt this is.
Tags session_tags(const Session *session);
// It shows how far it has come, once that has taken a moment of `age`. It returns true if the
// player gives up.
bool catch_up_panel_frame(const CatchUp *catch_up, Ui *ui, float age);
