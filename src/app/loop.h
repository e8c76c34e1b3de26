// The loop runs the app in a window.
#pragma once

#include "app/stack.h"
#include "platform/window.h"

typedef struct {
    App *app;
    Window *window;
    double drawn_at, due_at; // The last frame was drawn, and the next is due, at these times.
    bool started;            // The first frame is up.
    bool fullscreen, vsync, cursor_hidden, cursor_confined;
} Loop;

// It opens the window, as the app's settings say.
bool loop_open(Loop *loop, App *app, OsError *error);
// It reads input, steps and draws, with no wait of its own. It returns how many seconds may pass
// before the next call.
double loop_frame(Loop *loop);

// It frees the app too.
void loop_close(Loop *loop);

// It says which screen to open first, over the title.
typedef Transition FirstScreen(const App *app, const void *context);

// It runs the game from start to quit. `opening` may be NULL. If the game cannot start, it prints
// why and returns false.
bool app_launch(FirstScreen *opening, const void *context);
