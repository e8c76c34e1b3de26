#include "io/library/library.h"

#include "core/hash.h"

#include <stdlib.h>

static int shortest_first(const void *first, const void *second) {
    return *(const int32_t *)first - *(const int32_t *)second;
}

static int32_t usual_segment(const LibraryRun *runs, size_t count, size_t index) {
    int32_t recent[RECENT_RUNS];
    size_t found = 0;
    for (size_t i = count; i-- > 0 && found < RECENT_RUNS;) {
        const RunTimes *times = runs[i].times;
        if (index < times->split_count) {
            recent[found++] = segment_ticks(times->splits, index);
        }
    }
    ARRAY_SORT(recent, found, shortest_first);
    return found > 0 ? (recent[(found - 1) / 2] + recent[found / 2]) / 2 : NONE;
}

static void history_add(History *history, LibraryRun run) {
    const Outcome outcome = run.times->outcome;
    if (outcome.result != RESULT_WON) {
        history->segments[run.times->split_count].ended++;
        return;
    }
    history->wins++;
    if (history->best_count == 0 ||
        outcome.ticks < history->bests[history->best_count - 1].times->outcome.ticks) {
        ARRAY_PUSH(history->bests, history->best_count, history->best_capacity, run);
    }
}

History library_history(const Library *library, uint64_t category, uint32_t allowed) {
    History history = {0};
    history.records = library_records(library, category, allowed, &history.best);
    history.segments = memory_zeroed(history.records.count + 1, sizeof *history.segments);
    LibraryRun *runs = NULL;
    size_t count = 0, capacity = 0;
    for (size_t i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];
        for (size_t part = 0; part <= entry->level_count; part++) {
            const LibraryRun run = {entry, entry_times(entry, part)};
            if (run.times->category == category && entry_counts(entry, allowed)) {
                ARRAY_PUSH(runs, count, capacity, run);
                history_add(&history, run);
            }
        }
    }
    for (size_t i = 0; i <= history.records.count; i++) {
        history.segments[i].usual = usual_segment(runs, count, i);
    }
    free(runs);
    return history;
}

void history_free(History *history) {
    records_free(&history->records);
    free(history->bests);
    free(history->segments);
    *history = (History){0};
}

uint64_t rival_id(const ReplayEntry *entry) {
    return entry->profile ? hash_u64(label_hash(entry->runner), entry->profile) | 1
                          : label_hash(entry->name);
}

typedef struct {
    LibraryRun run;
    uint64_t id;
    bool same_category;
} RivalRun;

static int best_first(const void *first, const void *second) {
    const RivalRun *a = first, *b = second;
    const RunTimes *x = a->run.times, *y = b->run.times;
    int order = COMPARE(b->same_category, a->same_category);
    order = order ? order : COMPARE(a->run.entry->assists != 0, b->run.entry->assists != 0);
    order = order ? order
                  : merit_compare(merit_of_times(x->outcome, x->splits, x->split_count),
                                  merit_of_times(y->outcome, y->splits, y->split_count));
    return order ? order : COMPARE(a->run.entry, b->run.entry);
}

static int by_rival(const void *first, const void *second) {
    const RivalRun *a = first, *b = second;
    return a->id == b->id ? best_first(a, b) : COMPARE(a->id, b->id);
}

LibraryRun *library_rivals(const Library *library, uint64_t version, const RunOptions *options,
                           size_t *count) {
    const uint64_t category = run_category(version, options);
    RivalRun *runs = NULL;
    size_t found = 0, capacity = 0;
    for (size_t i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];
        const bool is_rival = !entry->own && !entry->error[0] && entry->options.first_wave == 0;
        for (size_t part = 0; is_rival && part <= entry->level_count; part++) {
            const RunTimes *times = entry_times(entry, part);
            if (times->category == run_category(version, &entry->options)) {
                const RivalRun run = {{entry, times}, rival_id(entry), times->category == category};
                ARRAY_PUSH(runs, found, capacity, run);
            }
        }
    }
    ARRAY_SORT(runs, found, by_rival);
    *count = 0;
    for (size_t i = 0; i < found; i++) {
        if (*count == 0 || runs[*count - 1].id != runs[i].id) {
            runs[(*count)++] = runs[i];
        }
    }
    ARRAY_SORT(runs, *count, best_first);
    LibraryRun *bests = memory_zeroed(*count + 1, sizeof *bests);
    for (size_t i = 0; i < *count; i++) {
        bests[i] = runs[i].run;
    }
    free(runs);
    return bests;
}
