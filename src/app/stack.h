// The screens form a stack, and each frame runs the top one.
#pragma once

#include "app/transition.h"
#include "core/json.h"

// Call it on every turn of the loop. It returns whether a frame would show anything new.
bool app_upkeep(App *app);
// It runs one frame from `app->input`, and never waits.
void app_frame(App *app, Canvas *canvas, double seconds);
// Call it after setting `audio`, which may come later than the first frame.
void app_sound_opened(App *app);

// On false the stack is as it was. Either way the caller frees `next->problems`.
bool app_try(App *app, Transition *next);
// It does the same, but a screen that cannot open gives an alert.
void app_go(App *app, Transition next);
// It closes every screen unasked, which finishes any recording.
void app_close_screens(App *app);

// It gives the top screen's name, or "" with none.
const char *stack_top_name(const ScreenStack *stack);
// It gives the top screen's state if that is this screen, and else NULL.
void *stack_top_state(const ScreenStack *stack, Destination screen);

// It writes {screen, level, tick, result, hash, paused}, for a program that watches the game.
// Unless the top screen plays or shows a run, all but the first are null.
void stack_status(const ScreenStack *stack, Json *json);
