// A session is the attempts at a Plan. It has the run in play, its recording, and the records and
// ghosts that it races.
#pragma once

#include "app/presenter.h"
#include "app/race/race.h"
#include "io/library/recorder.h"
#include "replay/splits.h"

typedef struct {
    Plan plan;
    Run *run;
    Recorder *recorder; // This is NULL once the attempt is over.
    Path recording;     // This is the file of the attempt that is over, and may be empty.
    bool warned;        // The player has been told that the attempt is not being saved.
    bool told_of_livesplit;
    Presenter presenter;

    int32_t began_tick; // The run's timer stood here when the attempt began.
    Race race;

    // These are the waves that the splits ended. One whose `ended_tick` differs is left from
    // another attempt.
    WaveProgress *cleared;
    size_t cleared_count, cleared_capacity;

    PracticeSave *save;
    PracticeSave *start; // A restart leads here in the practice of a wave. Otherwise it is NULL.
    CatchUp catch_up;    // While it works, `run` waits at tick 0.
} Session;

// It begins a new attempt, in place of the one before. On failure nothing changes.
bool session_start(Session *session, App *app, int32_t first_wave, Problems *problems);
// It does the same with a run that is under way, which it takes. That goes on in `file`, or in a
// new file if this is NULL.
void session_adopt(Session *session, App *app, Run *run, const char *file);
void session_free(Session *session, Audio *audio, Toasts *toasts);

// Call it on every turn of the loop. It writes the recording and feeds LiveSplit.
void session_upkeep(Session *session, LiveSplitLink *livesplit, Toasts *toasts);
// It finishes the recording's file.
void session_finish(Session *session, Toasts *toasts);

// Call it after each step, with the number of splits before that. It keeps the waves that the step
// ended.
void session_keep_cleared(Session *session, size_t splits);

// It says which of the plan's levels is in play.
size_t session_level(const Session *session);
// It says whether the level is won and the plan has another.
bool session_has_next(const Session *session);
// In a run over several levels, it goes on to the next or, if this one is not won, tries it again.
bool session_continue(Session *session, App *app, Problems *problems);

// It begins a new attempt from a wave. It starts to catch up with the replay being raced, the best
// run or the attempt in play, whichever is the first to have reached the wave. With none it starts
// there bare.
bool session_practise(Session *session, App *app, int32_t wave, Problems *problems);
// It starts to catch up with the plan's `continued` run.
bool session_resume(Session *session, App *app, Problems *problems);
// Call it each frame while `catch_up` has a run. On arrival that becomes the attempt.
CatchUpState session_catch_up(Session *session, App *app);

// It ends the attempt, and begins an assisted one at `save`.
void session_load_state(Session *session, App *app, const PracticeSave *save);

// An attempt adds this to the player's progress.
typedef struct {
    Achievement before;            // This was the best until this attempt.
    bool counted;                  // The attempt can set records and earn medals.
    bool unlocked;                 // It opened the next level or heat.
    int32_t points_before, points; // These are campaign_points.
} Awards;

// It gives the level in play, if the catalog has it.
Listing listing_in_play(const Session *session, const Catalog *catalog);
// It saves the progress of a level that has just ended.
Awards awards_record(const Session *session, App *app);
// Call it before an attempt is dropped. The score of a heist counts however it ends.
void awards_record_abandoned(const Session *session, App *app);
