// A run keeps a level, its simulation and its recording in step. It touches no file:
// io/library/recorder.h saves it as it goes.
#pragma once

#include "replay/playback.h"

// Read these freely. Change only `replay->assists`, by adding bits.
typedef struct {
    Level *level; // Both run_next_level and run_load replace this and `sim`.
    Sim *sim;
    Replay *replay;
    int32_t earlier_ticks; // The stages before this one lasted so long.
} Run;

// This returns NULL if the level has errors or no wave `first_wave`, and copies what it needs of
// `source`. To restart, or after a hot reload, start a new one.
Run *run_start(const LevelSource *source, const RunOptions *options, Problems *problems);
// This makes it a run that `levels` won levels complete. Call it before the first step.
void run_set_campaign(Run *run, const char *name, int32_t levels);
// This goes on to a campaign's next level or, if this one is not won, tries it again; the time of a
// failed attempt counts. The run keeps its own tuning. On failure nothing changes.
bool run_next_level(Run *run, const LevelSource *source, Problems *problems);
// The run may be NULL.
void run_free(Run *run);

// This records the input and calls sim_step. Once run_over(), it only empties the events.
void run_step(Run *run, const StepInput *input);
// The level has ended, or the whole run has lasted 24 hours.
bool run_over(const Run *run);
// The timer counts the ticks of all stages.
int32_t run_ticks(const Run *run);
// Call it when play resumes after a pause, a menu or the console.
void run_note_pause(Run *run, double seconds);
// Call it with real time in play that the game could not make up for.
void run_note_lost_time(Run *run, double seconds);
// This stores the state's hash in the recording. recorder_close and run_next_level call it.
void run_seal(Run *run);

// This is a practice save: the state, and the recording up to it. It can be loaded any number of
// times and in any order, also into a later Run.
typedef struct PracticeSave PracticeSave;
PracticeSave *run_save(const Run *run);
// This cuts the recording back to the save, and marks the run as assisted.
void run_load(Run *run, const PracticeSave *save);
// The save may be NULL.
void practice_save_free(PracticeSave *save);

// This starts a new, assisted run that goes on from where `playback` stands.
Run *run_take_over(const Playback *playback);
// This makes `run`, which has played all of `recording`'s controls, that same run again. It gains
// no assist, and the time from its last moment until `now`, in Unix time, is recorded as a break.
void run_continue(Run *run, const Replay *recording, int64_t now);
