// A run in play: its phases, and the tick. screen.c gives it input and draws it.
#pragma once

#include "app/play/console.h"
#include "app/play/menus.h"
#include "app/play/reload.h"
#include "app/play/seat.h"

typedef enum {
    PHASE_PLAYING,
    PHASE_PAUSED,
    PHASE_CONSOLE,
    PHASE_WAITING,     // after a reload or a take-over; any key starts it
    PHASE_CATCHING_UP, // with a recording, to go on from it
    PHASE_ENDED,
} Phase;

typedef struct {
    Session session;
    Phase phase;
    float phase_age;   // seconds
    double stopped_at; // on the system's clock, when play stopped
    Stepper stepper;
    int loading_frames; // how many more may be slow from loading
    Seat seats[MAX_PLAYERS];
    Controls controls[MAX_PLAYERS]; // of the last tick
    bool drop_waypoint;
    float dash_idle;   // seconds since a dash key was last down
    bool hulls_chosen; // The hangar is open over the results, and decides the next attempt's.
    size_t splits_seen;
    float split_age;

    int practice_wave; // the pause menu's choice
    Console console;
    Results results;
    Reload reload;
} Play;

// Starts `plan`, which it takes, in place of any before. `run` is NULL, or one that is under way,
// to go on with. On failure nothing changes.
bool play_start(Play *play, App *app, Plan plan, Run *run, Problems *problems);
void play_free(Play *play, App *app);

// Whether time stands still in this phase.
bool phase_is_stop(Phase phase);
void play_set_phase(Play *play, Ui *ui, Phase phase);
// A new attempt from that wave.
void play_restart(Play *play, App *app, int32_t first_wave);
// A new attempt from where this one began.
void play_again(Play *play, App *app);
// See session_practise.
void play_practise(Play *play, App *app, int32_t wave);
// A frame's work in PHASE_CATCHING_UP. False if the run cannot be continued.
bool play_catch_up(Play *play, App *app);
// What the restart key does: in a full run past its first level, it keeps the run.
void play_retry(Play *play, App *app);
// Restarts at the current wave if the saved file differs from the level in play.
void play_reload(Play *play, App *app);
void play_save_state(Play *play, App *app);
void play_load_state(Play *play, App *app);
// One tick, with a console line if `command` is not NULL.
void play_tick(Play *play, App *app, const char *command);

// Runs a line typed in the console.
void console_command_run(Play *play, App *app, const char *line);
// Appends every word that could stand after `before`, each followed by a NUL.
void console_command_words(const Level *level, const Catalog *catalog, Span before, Buffer *words);
