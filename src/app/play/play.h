// These are the phases and the tick of a run in play. screen.c gives it input and draws it.
#pragma once

#include "app/play/console.h"
#include "app/play/menus.h"
#include "app/play/reload.h"
#include "app/play/seat.h"

typedef enum {
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_CONSOLE,
    PHASE_WAITING,     // This follows a reload or a take-over, until any key is pressed.
    PHASE_CATCHING_UP, // A recording is being played, to go on from it.
    PHASE_ENDED,
} Phase;

typedef struct {
    Session session;
    Phase phase;
    float phase_age;   // This is in seconds, like `split_age`.
    double stopped_at; // Play stopped at this os_seconds.
    Stepper stepper;
    int loading_frames; // So many more frames may be slow from loading.
    Seat seats[MAX_PLAYERS];
    Controls controls[MAX_PLAYERS]; // These are the last tick's.
    bool drop_waypoint;
    float dash_idle;   // A dash key was last down so many seconds ago.
    bool hulls_chosen; // The hangar is open over the results, and decides the next attempt's.
    size_t splits_seen;
    float split_age;

    int practice_wave; // The pause menu offers this wave.
    Console console;
    Results results;
    Reload reload;
} Play;

// It starts `plan`, which it takes, in place of any before. `run` is NULL, or one that is under
// way, to go on with. On failure nothing changes.
bool play_start(Play *play, App *app, Plan plan, Run *run, Problems *problems);
void play_free(Play *play, App *app);

// It says whether time stands still in this phase.
bool phase_is_stop(Phase phase);
void play_set_phase(Play *play, Ui *ui, Phase phase);
// It begins a new attempt from that wave.
void play_restart(Play *play, App *app, int32_t first_wave);
// It begins a new attempt from where this one began.
void play_again(Play *play, App *app);
// It begins the attempt that session_practise describes.
void play_practise(Play *play, App *app, int32_t wave);
// It does a frame's work in PHASE_CATCHING_UP, and returns false if the run cannot be continued.
bool play_catch_up(Play *play, App *app);
// The restart key does this. In a full run past its first level, it keeps the run.
void play_retry(Play *play, App *app);
// It restarts at the current wave if the saved file differs from the level in play.
void play_reload(Play *play, App *app);
void play_save_state(Play *play, Audio *audio, Toasts *toasts);
void play_load_state(Play *play, App *app);
// It plays one tick, with a console line if `command` is not NULL.
void play_tick(Play *play, App *app, const char *command);

// It runs a line typed in the console.
void console_command_run(Play *play, App *app, const char *line);
// It appends every word that could stand after `before`, each followed by a NUL.
void console_command_words(const Level *level, const Catalog *catalog, Span before, Buffer *words);
