// The app in a window.
#pragma once

#include "app/app.h"
#include "platform/window.h"

typedef struct {
    App *app;
    Window *window;
    double drawn_at, due_at; // of the last frame and the next
    bool started;            // the first frame is up
    bool fullscreen, vsync, cursor_hidden, cursor_confined;
} Loop;

// Opens the window, as the app's settings say.
bool loop_open(Loop *loop, App *app, OsError *error);
// Reads input, steps and draws, with no wait of its own. Returns how many seconds may pass before
// the next call.
double loop_frame(Loop *loop);
// Calls loop_frame until the player quits.
void loop_run(Loop *loop);
// Frees the app too.
void loop_close(Loop *loop);
