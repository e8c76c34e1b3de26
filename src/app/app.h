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

typedef struct {
    Screen *screens; // The top one is last.
    size_t count, capacity;
} ScreenStack;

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

    ScreenStack stack; // This is empty once the player has quit.
    bool has_run;      // A run is being played or watched, on top or under a menu.
    float screen_age;  // The top screen has been on top for so many seconds.
    float frame_time;  // This is a running mean, in seconds.
    bool audio_paused, minimized;
} App;

// It reads the settings, progress and catalog. The App has no screen yet.
App *app_create(FILE *log);
// It saves the settings too. Close the screens first, with app_close_screens.
void app_free(App *app);

// It writes settings.txt if a setting has changed.
void app_save_settings(App *app);
