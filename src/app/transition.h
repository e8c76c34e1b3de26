// A screen never opens or closes another. Its frame returns a Transition, which stack.c carries
// out.
#pragma once

#include "app/app.h"
#include "app/plan.h"
#include "replay/run.h"

typedef enum {
    TO_SAME, // The screen stays.
    TO_BACK,
    TO_QUIT,
    TO_TITLE,
    TO_LEVELS,   // It opens at the pack in the folder `path`, if that is given.
    TO_BRIEFING, // It is the page of the level at `path`.
    TO_HISTORY,  // It is of the level at `path`, or of a run of the pack there or its `sector`.
    TO_RIVALS,   // It is the same screen's other page.
    TO_HEIST,
    TO_REPLAYS,
    TO_OPTIONS,
    TO_HANGAR,
    TO_OPENING, // The story leads to the level at `path`, with `options`, if that is given.
    TO_FINALE,  // The story's end leads to TO_ENDING.
    TO_ENDING,  // It has totals for the difficulty and players of `options`.
    TO_GETAWAY, // It ends a heist with the scene in `plan`.
    TO_EDITOR,  // It opens `path`, or a new level if that is empty.
    TO_PLAY,    // It plays `plan`, and goes on with `run` unless that is NULL.
    TO_VIEWER,  // It shows the replay at `path`, with the assets in `folder` if that is given.
    TO_INSTALL, // It installs the zip at `path`.
    TO_LINK,    // It opens what the text `link` holds.
    TO_ALERT,   // It shows `problems` under `heading`.
    DESTINATION_COUNT,
} Destination;

// A zeroed Transition stays on the same screen. It owns its plan, run and problems.
typedef struct {
    Destination to;
    bool replaces;    // The screen that returned it closes.
    bool closes_runs; // Any run closes, with the menus over it. TO_PLAY always does this.
    Path path, folder;
    Path script;       // TO_VIEWER plays this input script on `path`, which may then be a level.
    size_t only_stage; // TO_VIEWER shows just this stage of the replay, from 1, or all with 0.
    bool waits;        // TO_PLAY waits for a key, and TO_VIEWER opens paused at `tick`.
    int32_t tick;
    const char *link; // It is not owned, and must last until the screen has opened.
    RunOptions options;
    Plan plan;
    Run *run;
    const char *heading, *sector;
    Problems problems;
} Transition;

static inline Transition transition_to(Destination to) {
    return (Transition){.to = to};
}

static inline Transition transition_to_path(Destination to, const char *path) {
    return (Transition){.to = to, .path = path_from(path)};
}

// It plays a level's file, or a pack's folder as a full run.
Transition transition_to_level(const char *path, RunOptions options);
// It plays a level that has no saved file; see plan_for_text.
Transition transition_to_text(PlanType type, const char *path, const char *text,
                              RunOptions options);
// It plays a replay's own level, against the replay.
Transition transition_to_race(const char *path, const Catalog *catalog);
// It plays one of a replay's stages from where it reached `wave`, against it. `path` is its file.
Transition transition_to_practice(const Replay *replay, const char *path, size_t stage,
                                  int32_t wave, const Catalog *catalog);
// It watches a replay, installs a zip or plays a level, whichever the file is.
Transition transition_to_file(const char *path, RunOptions options);

// Only `name` and `frame` are required.
typedef struct {
    const char *name;
    size_t size;         // Each function gets a state of this size, which starts zeroed.
    const char *failure; // This is the alert's heading when `open` fails.
    bool is_run;         // It shows a run, and gives way to the next that is played.
    bool takes_drops;    // It sees to dropped files itself.
    // On false, `from->problems` says why, and `close` follows.
    bool (*open)(App *app, void *state, Transition *from);
    // It takes input and draws the whole canvas, between ui_begin and ui_end.
    Transition (*frame)(App *app, void *state);
    // It runs on every turn of the loop, also those that draw nothing, and returns whether to draw.
    bool (*upkeep)(App *app, void *state, bool on_top);
    // The screen is on top again or, if it has no `open`, for the first time. A run must have this,
    // and sets up its sound in it.
    void (*resume)(App *app, void *state);
    // The window is closing. On false it stays open, and this screen comes to the top to ask.
    bool (*may_quit)(App *app, void *state);
    // It releases what the state holds.
    void (*close)(App *app, void *state);
} ScreenType;
