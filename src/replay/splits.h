// These are a run's splits, and the records that runs are measured against. A single level splits
// by wave, and a campaign run by level. All work on a run in play too. Times are in ticks.
#pragma once

#include "replay/replay.h"

typedef struct {
    char name[96];
    int32_t tick; // This counts from the run's start.
} Split;

// This counts the splits reached so far.
size_t split_count(const Replay *replay);
Split split_at(const Replay *replay, size_t index);
// This gives the tick of each split, in a new array.
int32_t *split_ticks(const Replay *replay);
// This gives a wave of one stage, timed from its start; `index` is below its `split_count`.
Split split_of_stage(const Replay *replay, size_t stage, size_t index);

typedef struct {
    char name[96];
    int32_t personal_best; // This is the best run's time here, or NONE if it never got so far.
    int32_t best_segment;  // This is the least that any run took from the split before.
    int32_t best_segment_run;
} SplitRecord;

// A zeroed Records is empty. Runs are numbered from 0, as they are added.
typedef struct {
    SplitRecord *splits;
    size_t count, capacity;
    int32_t runs;
    // The rest holds once `runs` is above 0. The best run is the fastest win or, with no win, the
    // one that passed the most splits, soonest. Of equals, the first stays.
    int32_t best_run;
    Outcome best;
    int64_t top_score;
} Records;

// The caller chooses which runs count: see replay_category.
void records_add(Records *records, const Replay *replay);
// This adds a run's times alone, under a number that the caller chooses. It names no split.
void records_add_times(Records *records, int32_t run, Outcome outcome, const int32_t *splits,
                       size_t count);
// This names the splits that `replay` has reached.
void records_name_splits(Records *records, const Replay *replay);
// This says whether it would become the best run.
bool records_beaten_by(const Records *records, const Replay *replay);
// This returns NONE until a run has won.
int32_t records_sum_of_best(const Records *records);
// This does the same, with the best segments that `replay` has set so far.
int32_t records_sum_of_best_with(const Records *records, const Replay *replay);
void records_free(Records *records);

typedef struct {
    bool compared;      // The personal best has this split.
    int32_t difference; // The run is ahead if this is below 0.
    bool gold;          // The segment is a new best.
} SplitVerdict;

// This judges a split that `replay` has reached.
SplitVerdict records_judge(const Records *records, const Replay *replay, size_t index);

// This gives a time such as "0:07.350" or "1:02:03.000".
ShortText time_text(int32_t ticks);
