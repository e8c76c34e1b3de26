// The screens share the input, settings, progress and sound. stack.h runs the screens, and loop.h
// gives them a window. A test gives them a canvas in memory and fills in the Input.
#pragma once

#include "app/catalog.h"
#include "app/menu/attract.h"
#include "app/profile/ids.h"
#include "app/profile/settings.h"
#include "app/seating.h"
#include "audio/audio.h"
#include "io/library/library.h"
#include "io/livesplit_link.h"
#include "ui/toasts.h"
#include "ui/widgets.h"

typedef struct Screen Screen;

// The top screen asks these of the loop. They are cleared before each frame.
typedef struct {
    bool motion;  // The next frame is drawn even if nothing happens.
    bool playing; // The keys and the pointer are a player's controls.
    bool text;    // The player is typing.
    bool pause_audio;
    bool own_cursor; // The system's pointer is hidden.
} ScreenNeeds;

typedef struct {
    Input input;
    Seating seating;
    Ui ui;
    Canvas *canvas;
    double seconds;     // This much time has passed since the last frame.
    float frame_budget; // Drawing the field may take so many seconds, or any with 0.
    ScreenNeeds needs;

    Settings settings, saved_settings;
    Progress progress;
    Catalog catalog;
    Library library;
    Audio *audio;             // This may be NULL, and is not owned.
    LiveSplitLink *livesplit; // This is NULL while that option is off.
    int livesplit_port;
    Attract attract;
    Toasts toasts;
    FILE *log; // This gets every problem in full, and may be NULL.

    Screen *screens; // The stack is empty once the player has quit.
    size_t screen_count, screen_capacity;
    bool has_run;     // A run is being played or watched, on top or under a menu.
    float screen_age; // The top screen has been on top for so many seconds.
    float frame_time; // This is a running mean, in seconds.
    bool audio_paused, minimized;
} App;

// It reads the settings, progress and catalog. The App has no screen yet.
App *app_create(FILE *log);
// It saves the settings too. Close the screens first, with app_close_screens.
void app_free(App *app);

// It prints the problems, and frees them.
void app_log(const App *app, Problems *problems);
// It shows the first few as toasts, then does the same.
void app_report(App *app, Problems *problems);
// It writes settings.txt if a setting has changed.
void app_save_settings(App *app);
// It makes the runs of another profile the player's own. With 0 it only sees that they have an id.
void app_add_profile(App *app, uint64_t profile);
void app_reload_catalog(App *app);
ChosenRivals app_load_rivals(App *app);
// It gives a new run's options, with the chosen difficulty, number of players and hulls.
RunOptions app_run_options(const App *app);
