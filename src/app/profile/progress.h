// progress.txt holds what the player has achieved. A zeroed Progress is empty.
#pragma once

#include "content/level.h"
#include "core/problems.h"
#include "sim/sim.h"

// This is the best of one version of a level at one difficulty, with one number of players and
// their hulls.
typedef struct {
    Difficulty difficulty;
    int32_t players;
    int32_t hulls; // This is a run_options_hulls.
    bool won;
    int32_t ticks; // This is 0 with no unassisted win.
    int64_t score;
    uint64_t version;                  // This is a source_version, or 0 from release 1.0.0.
    int32_t time_points, score_points; // It earned these medal_points.
} Achievement;

typedef struct {
    char *level; // This is a name such as "campaign/first.wave" or "daily/20260131".
    Achievement best;
    uint32_t older; // This is the next entry in its bucket, counted from 1, or 0 for none.
} ProgressEntry;

enum {
    PROGRESS_BUCKETS = 2048
};

typedef struct {
    ProgressEntry *entries;
    size_t count, capacity;
    uint32_t newest[PROGRESS_BUCKETS]; // The entries are chained by a hash of their level's name.
} Progress;

// A line that cannot be read is reported, and stays in the file.
Progress progress_load(Problems *problems);
void progress_free(Progress *progress);

// It adds what is better than before, and saves, together with whatever the file holds by now. If
// that fails, `progress` still has it, and the next save tries again.
bool progress_record(Progress *progress, const char *level, Achievement achieved,
                     Problems *problems);

// These give all zeros if there is none. Of `options`, they take the difficulty and the players,
// and this first one the hulls too.
Achievement progress_best(const Progress *progress, const char *level, uint64_t version,
                          const RunOptions *options);
// It gives the best time and the best score with any hulls.
Achievement progress_best_of_hulls(const Progress *progress, const char *level, uint64_t version,
                                   const RunOptions *options);
// It gives the best of the version, other than this one, in which the player last began to set
// records.
Achievement progress_earlier(const Progress *progress, const char *level, uint64_t version,
                             const RunOptions *options);
// It gives the best with any hulls in any version. Medals go by this, since they are never taken
// back.
Achievement progress_best_ever(const Progress *progress, const char *level,
                               const RunOptions *options);
// It says whether it was won in any way and any version.
bool progress_won(const Progress *progress, const char *level);
// It says whether it was open in the campaign of release 1.0.0, whose levels came in another order.
bool progress_was_open(const Progress *progress, const char *level);

// Gold is 3, silver 2, bronze 1 and none 0.
static inline int32_t medal_points(Medal medal) {
    return (int32_t)(MEDAL_COUNT - medal);
}

static inline Medal medal_worth(int32_t points) {
    return (Medal)(MEDAL_COUNT - points);
}

// It counts the two medals of `best`. The last place counts those not earned.
static inline void medals_count(Achievement best, int counts[MEDAL_COUNT + 1]) {
    counts[medal_worth(best.time_points)]++;
    counts[medal_worth(best.score_points)]++;
}

// These give MEDAL_COUNT for none.
Medal medal_for_time(const Ticks pars[MEDAL_COUNT], int32_t ticks);
Medal medal_for_score(const int32_t pars[MEDAL_COUNT], int64_t score);

// It adds the points of each campaign level's best medal for time and for score, in any version and
// setup. These open the hulls.
int32_t campaign_points(const Progress *progress);
// It gives the points that open the hull.
int32_t hull_price(HullType hull);
bool hull_is_open(HullType hull, const Progress *progress);
// It gives the first hull that these points do not open, or HULL_TYPE_COUNT.
HullType hull_next_to_open(int32_t points);
