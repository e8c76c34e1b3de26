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

// This gives the time between one of these splits and the one before.
int32_t segment_ticks(const int32_t *splits, size_t index);

// Runs are put in order by this.
typedef struct {
    bool won;
    size_t splits; // This is 0 for a win.
    int32_t tick;  // This is the tick of the win, or else of the last split.
} Merit;

Merit merit_of_times(Outcome outcome, const int32_t *splits, size_t count);
// The result is below 0 if `a` is the better: the faster win or, with no win, the run that passed
// more splits, sooner.
int merit_compare(Merit a, Merit b);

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
    // The rest holds once `runs` is above 0. Of runs of equal merit, the first stays the best.
    int32_t best_run;
    Outcome best;
    Merit best_merit;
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
