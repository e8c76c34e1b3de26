// Recorded runs are raced as ghosts, and practised from.
#pragma once

#include "app/plan.h"
#include "app/profile/settings.h"
#include "io/library/library.h"
#include "platform/os/paths.h"
#include "replay/playback.h"
#include "replay/run.h"
#include "view/view.h"

// A ghost is a replay that keeps pace with a run, to be drawn in it. A zeroed Ghost is none.
typedef struct {
    Replay *replay;
    Playback *playback;
    char name[RUNNER_NAME_SIZE];
    uint64_t course; // This is the replay's ghost_course.
} Ghost;

// It is equal for runs whose splits fall at the same places, whatever their difficulty and hulls.
uint64_t ghost_course(const Replay *replay);

// It takes `replay`, which may be NULL, in place of the one before.
void ghost_set(Ghost *ghost, Replay *replay, const char *name);
// It loads a file to go beside `run`, and names the ghost after its runner. Beside a single level,
// a full run gives its last attempt at that level. There is no ghost if the file cannot be read.
void ghost_load(Ghost *ghost, const char *path, const Replay *run);
// It gives the ghost `tick` ticks into its last attempt at its `level`th level, from 0, or NULL if
// it never got there or has finished. It makes a long jump a little in each call, and gives NULL
// until then.
const Sim *ghost_at(Ghost *ghost, size_t level, int32_t tick);

// It gives the runner's name or, with none, the name that someone gave the file.
Path runner_label(const char *runner, const char *file, bool named);

// An attempt is measured against these records and ghosts. A zeroed Race is empty.
typedef struct {
    Records records; // These are of the attempts before this one.
    uint64_t category, course;
    uint32_t assists; // Those attempts share these assists from the options.
    Ghost best, par;
    Ghost raced;          // This is the plan's `rival`.
    Records raced_splits; // This is empty unless its times compare with this run's.
    Ghost rivals[MAX_RIVALS];
} Race;

// It loads all but the par for attempts like `run`, unless it has them already.
void race_prepare(Race *race, const Plan *plan, const Replay *run, Library *library,
                  Problems *problems);
// It adds an attempt that is over to the records, so that a restart reads no file.
void race_take_attempt(Race *race, const Replay *run);
void race_free(Race *race);

// Differences are measured against the replay being raced, or else the player's best.
const Records *race_comparison(const Race *race);
// It counts the best segments of this attempt too, if that can set records. It returns NONE until a
// run has won.
int32_t race_sum_of_best(const Race *race, const Replay *run);
// It judges a split that the attempt has reached, which is gold only if the attempt can set
// records.
SplitVerdict race_judge(const Race *race, const Replay *run, size_t index);

// It gives the ghosts at the state `sim` of a run's `level`th level. The first is the one being
// raced, or else the one that `choice` asks for.
void race_ghosts(Race *race, GhostChoice choice, size_t level, const Sim *sim,
                 ViewGhost ghosts[MAX_GHOSTS]);

typedef struct {
    const char *name; // This is NULL for the player.
    size_t ghost;     // This is its place in race_ghosts.
    int32_t tick;     // This is NONE if it never reached the split.
} Standing;

// It ranks the player and their rivals at the run's last split, the leader first. It returns how
// many there are, which is 0 with no split or no rival on the same levels.
size_t race_standings(const Race *race, const Replay *run, Standing standings[MAX_GHOSTS + 1]);

// It plays a recording's controls into a new run, a little in each frame, so that the player can go
// on from a wave of it or from its end. A zeroed CatchUp is idle.
typedef struct {
    Replay *recording; // This is of a single level.
    Run *run;          // This is NULL while it is idle.
    int32_t wave;      // It stops where this one begins or, with NONE, at the recording's end.
    int32_t expected;  // That takes about so many ticks.
} CatchUp;

typedef enum {
    CATCH_UP_WORKING,
    CATCH_UP_ARRIVED,
    CATCH_UP_MISSED, // The recording ended first, or no longer plays as it did.
} CatchUpState;

// It takes `recording`. If that level cannot be read, it returns false and is idle.
bool catch_up_start(CatchUp *catch_up, Replay *recording, int32_t wave, Problems *problems);
// It works for about `seconds`.
CatchUpState catch_up_advance(CatchUp *catch_up, double seconds);
// It runs from 0 to 1.
float catch_up_fraction(const CatchUp *catch_up);
void catch_up_free(CatchUp *catch_up);

// It gives the wave that a single level's run is in after this many splits, counted on through
// repeats.
int32_t wave_after_splits(const Level *level, int32_t first_wave, size_t splits);
// It gives the last wave of `level` that a recorded attempt at it can have reached, going by its
// splits.
int32_t last_wave_reached(const Replay *replay, size_t stage, const Level *level);
