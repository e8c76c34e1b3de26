// The viewer's screen, bar and details share this state.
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
    Path folder;    // This holds the levels' own sprites and sounds.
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
    size_t stage; // The presenter shows this stage.
    Stepper stepper;
    int speed; // It plays so many notches above real time, or below.
    bool paused, rewinding, scrubbing;
    bool shows_inputs, shows_details;
    bool indexed;
    bool official;      // A release shipped its level and tuning.
    bool other_version; // Its levels or tuning are not those installed.
    float idle;         // The player last did anything so many seconds ago.
} Viewer;

// It spends a part of this frame on a seek, on an edited script's run or on the index.
void viewer_work(Viewer *viewer, App *app);
// It says whether a seek or an edit has yet to arrive.
bool viewer_is_waiting(const Viewer *viewer);
// It gives the tick that is shown, or that soon will be.
int32_t viewer_tick(const Viewer *viewer);
// It turns to the live script's run, after an edit has replaced it.
void viewer_adopt_run(Viewer *viewer, App *app);
// It plays or rewinds by the time of this frame.
void viewer_advance(Viewer *viewer, App *app);
bool viewer_at_end(const Viewer *viewer);

double viewer_speed(const Viewer *viewer);
// It goes one notch faster, or slower with -1.
void viewer_change_speed(Viewer *viewer, int step);
// A far seek goes on through the next frames.
void viewer_seek(Viewer *viewer, App *app, int32_t tick);
// It plays from the start again if the replay has ended.
void viewer_toggle_pause(Viewer *viewer, App *app);
// It pauses, and moves one tick either way.
void viewer_frame_step(Viewer *viewer, App *app, int step);
Transition viewer_take_over(const Viewer *viewer, App *app);

#define SCRIPT_END ((ScriptPlace){SIZE_MAX, 0})
// It pauses at the script's breakpoint or, if that has none, at `otherwise`.
void viewer_go_to_breakpoint(Viewer *viewer, ScriptPlace otherwise);

// The panels keep to the right, unless that would hide the player.
bool viewer_details_on_left(const Viewer *viewer, Rect screen, float fraction);
// It draws the hitboxes, and a panel that ends above `bottom` with the figures and the script.
void viewer_details_draw(const Viewer *viewer, Canvas *canvas, const ViewFrame *frame,
                         float bottom);

// It gives what a moderator asks of the run: its level, category, assists and pauses.
Tags viewer_tags(const Viewer *viewer);

// It says whether a player is behind a bar that begins at `top`, which then lets the field show
// through.
bool viewer_bar_hides_player(const Viewer *viewer, Rect screen, float top);
// The bar is taller for thumbs.
float viewer_bar_height(const Ui *ui);
// It runs the seek bar and the prompts, which also take their keys.
Transition viewer_bar_frame(Viewer *viewer, App *app, Rect bar);
