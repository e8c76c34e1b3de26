#include "replay/splits.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

size_t split_count(const Replay *replay) {
    return replay->campaign ? (size_t)replay_outcome(replay).levels_won
                            : replay->stages[0].split_count;
}

Split split_of_stage(const Replay *replay, size_t stage, size_t index) {
    const Stage *played = &replay->stages[stage];
    Split split = {"Finish", played->splits[index]};
    if (!played->ends_on_finish || index + 1 < played->split_count) {
        snprintf(split.name, sizeof split.name, "Wave %d",
                 replay_stage_options(replay, stage).first_wave + (int32_t)index + 1);
    }
    return split;
}

Split split_at(const Replay *replay, size_t index) {
    if (!replay->campaign) {
        return split_of_stage(replay, 0, index);
    }
    Split split = {0};
    size_t won = 0;
    for (const Stage *stage = replay->stages; won <= index; stage++) {
        split.tick += stage->ticks;
        if (stage->result == RESULT_WON && won++ == index) {
            span_copy(span_of(replay->levels[stage->level].name), split.name, sizeof split.name);
        }
    }
    return split;
}

int32_t *split_ticks(const Replay *replay) {
    const size_t count = split_count(replay);
    int32_t *ticks = memory_zeroed(count + 1, sizeof *ticks);
    for (size_t i = 0; i < count; i++) {
        ticks[i] = split_at(replay, i).tick;
    }
    return ticks;
}

int32_t segment_ticks(const int32_t *splits, size_t index) {
    return splits[index] - (index > 0 ? splits[index - 1] : 0);
}

static int32_t segment_at(const Replay *replay, size_t index) {
    return split_at(replay, index).tick - (index > 0 ? split_at(replay, index - 1).tick : 0);
}

static size_t best_split_count(const Records *records) {
    size_t count = 0;
    while (count < records->count && records->splits[count].personal_best != NONE) {
        count++;
    }
    return count;
}

Merit merit_of_times(Outcome outcome, const int32_t *splits, size_t count) {
    if (outcome.result == RESULT_WON) {
        return (Merit){.won = true, .tick = outcome.ticks};
    }
    return (Merit){.splits = count, .tick = count > 0 ? splits[count - 1] : 0};
}

int merit_compare(Merit a, Merit b) {
    if (a.won != b.won) {
        return a.won ? -1 : 1;
    }
    return a.splits != b.splits ? COMPARE(b.splits, a.splits) : COMPARE(a.tick, b.tick);
}

static bool is_new_best(const Records *records, Merit merit) {
    return records->runs == 0 || merit_compare(merit, records->best_merit) < 0;
}

bool records_beaten_by(const Records *records, const Replay *replay) {
    int32_t *splits = split_ticks(replay);
    const Merit merit = merit_of_times(replay_outcome(replay), splits, split_count(replay));
    free(splits);
    return is_new_best(records, merit);
}

void records_add_times(Records *records, int32_t run, Outcome outcome, const int32_t *splits,
                       size_t count) {
    const Merit merit = merit_of_times(outcome, splits, count);
    for (size_t i = 0; i < count; i++) {
        if (i == records->count) {
            const SplitRecord first = {.personal_best = NONE, .best_segment = INT32_MAX};
            ARRAY_PUSH(records->splits, records->count, records->capacity, first);
        }
        const int32_t segment = segment_ticks(splits, i);
        if (segment < records->splits[i].best_segment) {
            records->splits[i].best_segment = segment;
            records->splits[i].best_segment_run = run;
        }
    }
    if (is_new_best(records, merit)) {
        records->best_merit = merit;
        records->best_run = run;
        records->best = outcome;
        for (size_t i = 0; i < records->count; i++) {
            records->splits[i].personal_best = i < count ? splits[i] : NONE;
        }
    }
    if (records->runs++ == 0 || outcome.score > records->top_score) {
        records->top_score = outcome.score;
    }
}

void records_name_splits(Records *records, const Replay *replay) {
    for (size_t i = 0, count = split_count(replay); i < count && i < records->count; i++) {
        memcpy(records->splits[i].name, split_at(replay, i).name, sizeof records->splits[i].name);
    }
}

void records_add(Records *records, const Replay *replay) {
    int32_t *splits = split_ticks(replay);
    records_add_times(records, records->runs, replay_outcome(replay), splits, split_count(replay));
    records_name_splits(records, replay);
    free(splits);
}

int32_t records_sum_of_best(const Records *records) {
    if (records->runs == 0 || records->best.result != RESULT_WON) {
        return NONE;
    }
    int32_t sum = 0;
    const size_t count = best_split_count(records);
    for (size_t i = 0; i < count; i++) {
        sum += records->splits[i].best_segment;
    }
    return sum;
}

int32_t records_sum_of_best_with(const Records *records, const Replay *replay) {
    int32_t sum = records_sum_of_best(records);
    const size_t count = sum == NONE ? 0 : best_split_count(records), reached = split_count(replay);
    for (size_t i = 0; i < count && i < reached; i++) {
        sum -= int_max(records->splits[i].best_segment - segment_at(replay, i), 0);
    }
    return sum;
}

void records_free(Records *records) {
    free(records->splits);
    *records = (Records){0};
}

SplitVerdict records_judge(const Records *records, const Replay *replay, size_t index) {
    if (index >= records->count) {
        return (SplitVerdict){0};
    }
    const SplitRecord *record = &records->splits[index];
    const bool compared = record->personal_best != NONE;
    return (SplitVerdict){
        .compared = compared,
        .difference = compared ? split_at(replay, index).tick - record->personal_best : 0,
        .gold = segment_at(replay, index) < record->best_segment,
    };
}

ShortText time_text(int32_t ticks) {
    const int seconds = ticks / TICKS_PER_SECOND;
    const int milliseconds =
        (ticks % TICKS_PER_SECOND * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    if (seconds >= 3600) {
        return short_text("%d:%02d:%02d.%03d", seconds / 3600, seconds / 60 % 60, seconds % 60,
                          milliseconds);
    }
    return short_text("%d:%02d.%03d", seconds / 60, seconds % 60, milliseconds);
}
