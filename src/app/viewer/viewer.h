// The replay viewer's state, shared by the screen and its bar.
#pragma once

#include "app/menu/tags.h"
#include "app/play/reload.h"
#include "app/presenter.h"
#include "app/transition.h"
#include "tas/live_script.h"

enum {
    VIEWER_BAR_HEIGHT = 104,
};

typedef struct {
    Path path;
    Path folder;    // of the levels' own sprites and sounds
    Replay *replay; // With a live script, these two are its own.
    Playback *playback;
    int32_t goal;       // It is the tick that a seek is still making for, or NONE.
    int32_t seek_start; // So much was indexed when that seek began.
    double waited;      // It counts the seconds that a seek or an edit has taken so far.

    LiveScript *live; // It is NULL unless a script is being edited.
    Path script;
    Reload reload;
    bool returning; // After an edit, it goes to `return_place` once the run gets there.
    ScriptPlace return_place;

    Presenter presenter;
    size_t stage; // that the presenter shows
    Stepper stepper;
    int speed; // notches above real time, or below
    bool paused, rewinding, scrubbing;
    bool shows_inputs, shows_details;
    bool indexed;
    bool official;      // a release shipped its level and tuning
    bool other_version; // its levels or tuning are not those installed
    float idle;         // seconds since the player last did anything
} Viewer;

// Spends a part of this frame on a seek, on an edited script's run or on the index.
void viewer_work(Viewer *viewer, App *app);
// Whether a seek or an edit has yet to arrive.
bool viewer_is_waiting(const Viewer *viewer);
// Gives the tick that is shown, or that soon will be.
int32_t viewer_tick(const Viewer *viewer);
// Turns to the live script's run, after an edit has replaced it.
void viewer_adopt_run(Viewer *viewer, App *app);
// Plays or rewinds by the time of this frame.
void viewer_advance(Viewer *viewer, App *app);
bool viewer_at_end(const Viewer *viewer);

double viewer_speed(const Viewer *viewer);
// One notch faster, or slower with -1.
void viewer_change_speed(Viewer *viewer, int step);
// A far seek goes on through the next frames.
void viewer_seek(Viewer *viewer, App *app, int32_t tick);
// From the start again, if it has ended.
void viewer_toggle_pause(Viewer *viewer, App *app);
// Pauses, and moves one tick either way.
void viewer_frame_step(Viewer *viewer, App *app, int step);
Transition viewer_take_over(const Viewer *viewer, App *app);

#define SCRIPT_END ((ScriptPlace){SIZE_MAX, 0})
// It pauses at the script's breakpoint or, if that has none, at `otherwise`.
void viewer_go_to_breakpoint(Viewer *viewer, ScriptPlace otherwise);

// Draws the hitboxes, and a panel that ends above `bottom` with the figures and the script.
void viewer_details_draw(const Viewer *viewer, Canvas *canvas, float fraction, float bottom);

// What a moderator asks of the run: its level, category, assists and pauses.
Tags viewer_tags(const Viewer *viewer);

// Whether a player is behind a bar that begins at `top`, which then lets the field show through.
bool viewer_bar_hides_player(const Viewer *viewer, Rect screen, float top);
// The bar is taller for thumbs.
float viewer_bar_height(const Ui *ui);
// The seek bar and the prompts, which also take their keys.
Transition viewer_bar_run(Viewer *viewer, App *app, Rect bar);
