// The game in a window, from start to quit: for the commands that open one.
#pragma once

#include "app/app.h"

// Opens the first screen, over the title. On false the game does not start, and `problems` says
// why.
typedef bool Opening(App *app, const void *context, Problems *problems);

// `opening` may be NULL. Returns once the player has quit, or false if it could not start, having
// printed why.
bool app_launch(Opening *opening, const void *context);
