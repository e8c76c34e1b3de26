// What the screens share: input, settings, progress, sound. stack.h runs the screens, and loop.h
// gives them a window; a test gives them a canvas in memory and fills in the Input.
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

// What the top screen asks of the loop. Cleared before each frame.
typedef struct {
    bool motion;      // draw the next frame even if nothing happens
    bool playing;     // the keys and the pointer are a player's controls
    bool text;        // typing
    bool pause_audio; // hold the music
    bool own_cursor;  // hide the pointer
} ScreenNeeds;

typedef struct {
    Input input;
    Seating seating;
    Ui ui;
    Canvas *canvas;     // this frame's
    double seconds;     // since the last frame
    float frame_budget; // seconds that drawing the field may take; 0 for no limit
    ScreenNeeds needs;

    Settings settings, saved_settings;
    Progress progress;
    Catalog catalog;
    Library library;
    Audio *audio;             // may be NULL; not owned
    LiveSplitLink *livesplit; // NULL while that option is off
    int livesplit_port;
    Attract attract;
    Toasts toasts;
    FILE *log; // gets every problem in full; may be NULL

    Screen *screens; // the stack, which is empty once the player has quit
    size_t screen_count, screen_capacity;
    bool has_run;     // a run is being played or watched, on top or under a menu
    float screen_age; // seconds since the top screen came to the top
    float frame_time; // a running mean, in seconds
    bool audio_paused, minimized;
} App;

// It reads the settings, progress and catalog. The App has no screen yet.
App *app_create(FILE *log);
// Saves the settings too. Close the screens first, with app_close_screens.
void app_free(App *app);

// Prints the problems, and frees them.
void app_log(const App *app, Problems *problems);
// Shows the first few as toasts, then does the same.
void app_report(App *app, Problems *problems);
// Writes settings.txt if a setting has changed.
void app_save_settings(App *app);
// Makes the runs of another profile the player's own. With 0 it only sees that they have an id.
void app_add_profile(App *app, uint64_t profile);
void app_reload_catalog(App *app);
ChosenRivals app_load_rivals(App *app);
// The options of a new run, with the chosen difficulty, number of players and hulls.
RunOptions app_run_options(const App *app);
