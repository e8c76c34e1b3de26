// Attempts at a Plan: the run in play, its recording, and the records and ghost that it races.
#pragma once

#include "app/presenter.h"
#include "app/race/race.h"
#include "io/library/recorder.h"
#include "replay/splits.h"

typedef struct {
    Plan plan;
    Run *run;
    Recorder *recorder; // NULL once the attempt is over
    Path recording;     // of the attempt that is over; may be empty
    bool warned;        // that it is not being saved
    bool told_of_livesplit;
    Presenter presenter;

    int32_t began_tick; // The run's timer stood here when the attempt began.
    Race race;

    // The wave that each split ended. One whose `ended_tick` differs is left from another attempt.
    WaveProgress *cleared;
    size_t cleared_count, cleared_capacity;

    PracticeSave *save;
    PracticeSave *start; // Where a restart leads, in the practice of a wave; else NULL.
    CatchUp catch_up;    // While it works, `run` waits at tick 0.
} Session;

// A new attempt, in place of the one before. On failure nothing changes.
bool session_start(Session *session, App *app, int32_t first_wave, Problems *problems);
// The same with a run that is under way, which it takes.
void session_adopt(Session *session, App *app, Run *run);
void session_free(Session *session, App *app);

// On every turn of the loop: writes the recording and feeds LiveSplit.
void session_upkeep(Session *session, App *app);
// Finishes the recording's file.
void session_finish(Session *session, App *app);

// After each step, with the number of splits before it: keeps the waves that it ended.
void session_keep_cleared(Session *session, size_t splits);

// Which of the plan's levels is in play.
size_t session_level(const Session *session);
// Whether the level is won and the plan has another.
bool session_has_next(const Session *session);
// In a run over several levels: goes on to the next or, if this one is not won, tries it again.
bool session_continue(Session *session, App *app, Problems *problems);

// A new attempt from a wave. It starts to catch up with the replay being raced, the best run or the
// attempt in play, whichever is the first to have reached the wave. With none it starts there bare.
bool session_practise(Session *session, App *app, int32_t wave, Problems *problems);
// Starts to catch up with the plan's `continued` run.
bool session_resume(Session *session, App *app, Problems *problems);
// Call it each frame while `catch_up` has a run. On arrival that becomes the attempt.
CatchUpState session_catch_up(Session *session, App *app);

// Ends the attempt, and begins an assisted one at `save`.
void session_load_state(Session *session, App *app, const PracticeSave *save);

// An attempt adds this to the player's progress.
typedef struct {
    Achievement before;            // the best until this attempt
    bool counted;                  // the attempt can set records and earn medals
    bool unlocked;                 // it opened the next level or heat
    int32_t points_before, points; // see campaign_points
} Awards;

// The level in play, if the catalog has it.
Listing listing_in_play(const Session *session, const Catalog *catalog);
// Saves the progress of a level that has just ended.
Awards awards_record(const Session *session, App *app);
// Call it before an attempt is dropped. The score of a heist counts however it ends.
void awards_record_abandoned(const Session *session, App *app);
