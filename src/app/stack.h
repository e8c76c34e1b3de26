// The stack of screens, and the frame that runs the top one.
#pragma once

#include "app/transition.h"
#include "core/json.h"

// Call it on every turn of the loop. Returns whether a frame would show anything new.
bool app_upkeep(App *app);
// One frame, from `app->input`. It never waits.
void app_frame(App *app, Canvas *canvas, double seconds);
// Call it after setting `audio`, which may come later than the first frame.
void app_sound_opened(App *app);

// On false the stack is as it was. Either way the caller frees `next->problems`.
bool app_try(App *app, Transition *next);
// The same, but a screen that cannot open gives an alert.
void app_go(App *app, Transition next);
// Closes every screen unasked, which finishes any recording.
void app_close_screens(App *app);

// The top screen's name, or "" with none.
const char *app_screen_name(const App *app);
// The top screen's state if it is this screen, else NULL.
void *app_top_state(const App *app, Destination screen);

// Writes {screen, level, tick, result, hash, paused}. Unless the top screen plays or shows a run,
// all but the first are null.
void app_status(const App *app, Json *json);
