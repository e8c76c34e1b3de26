// The app in a window.
#pragma once

#include "app/stack.h"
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

// Frees the app too.
void loop_close(Loop *loop);

// Says which screen to open first, over the title.
typedef Transition FirstScreen(const App *app, const void *context);

// The game from start to quit. `opening` may be NULL. Returns false if it could not start, having
// printed why.
bool app_launch(FirstScreen *opening, const void *context);
