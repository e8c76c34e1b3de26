#include "io/library/library.h"

#include "content/heist/heist.h"
#include "io/replay_file.h"

#include <stdlib.h>

Records library_records(const Library *library, uint64_t category, uint32_t allowed,
                        LibraryRun *best) {
    Records records = {0};
    LibraryRun leader = {0};
    for (size_t i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];
        for (size_t part = 0; part <= entry->level_count; part++) {
            const RunTimes *times = entry_times(entry, part);
            if (times->category != category || !entry_counts(entry, allowed)) {
                continue;
            }
            records_add_times(&records, (int32_t)i, times->outcome, times->splits,
                              times->split_count);
            if (records.best_run == (int32_t)i && records.best.ticks == times->outcome.ticks) {
                leader = (LibraryRun){entry, times};
            }
        }
    }
    if (best) {
        *best = leader;
    }
    return records;
}

static bool same_setup(const RunOptions *a, const RunOptions *b) {
    return a->difficulty == b->difficulty && a->players == b->players;
}

LibraryRun library_find_win(const Library *library, const char *level_file,
                            const RunOptions *options, int32_t ticks) {
    const uint64_t file = label_hash(level_file);
    for (size_t i = library->count; i-- > 0;) {
        const ReplayEntry *entry = &library->entries[i];
        for (size_t part = 0; part <= entry->level_count; part++) {
            const RunTimes *times = entry_times(entry, part);
            if (times->level_file == file && times->outcome.ticks == ticks &&
                times->outcome.result == RESULT_WON && entry->own &&
                entry->options.seed == options->seed && same_setup(&entry->options, options)) {
                return (LibraryRun){entry, times};
            }
        }
    }
    return (LibraryRun){0};
}

Replay *library_run_load(LibraryRun run) {
    const Path path = entry_path(run.entry);
    if (file_info(path.text).stamp != run.entry->stamp) {
        return NULL;
    }
    Problems problems = {0};
    Replay *replay = replay_load(path.text, &problems);
    problems_free(&problems);
    if (!replay || run.times->stage == NONE) {
        return replay;
    }
    const size_t stage = (size_t)run.times->stage;
    Replay *level = stage < replay->stage_count ? replay_copy_stage(replay, stage) : NULL;
    replay_free(replay);
    return level;
}

int32_t library_attempts(const Library *library, uint64_t place, const RunOptions *options) {
    int32_t last = 0;
    for (size_t i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];
        if (entry->place == place && entry->own && same_setup(&entry->options, options)) {
            last = int_max(last, entry->attempt);
        }
    }
    return last;
}

static bool is_practice(const ReplayEntry *entry) {
    return entry->options.first_wave > 0 || !entry_counts(entry, ASSISTS_FROM_OPTIONS);
}

// Practice is counted apart, so that an evening of it does not push the real attempts out.
static bool can_go(const ReplayEntry *entry, const ReplayEntry *newest) {
    return entry->place == newest->place && entry->whole.outcome.levels_won == 0 &&
           entry->profile == newest->profile && !entry->named &&
           same_setup(&entry->options, &newest->options) &&
           is_practice(entry) == is_practice(newest);
}

// Each seed of a heist is a category of its own, so the best scores go by place and tuning.
static bool has_top_score(const Library *library, const ReplayEntry *entry) {
    const int64_t score = entry->whole.outcome.score;
    HeistId id;
    int places = heist_identify(entry->title, &id) ? HEIST_SCORES_KEPT : 1;
    for (size_t i = library->count; score > 0 && i-- > 0;) {
        const ReplayEntry *other = &library->entries[i];
        if (other->place == entry->place && other->tuning == entry->tuning &&
            other->whole.outcome.score + (other < entry) > score &&
            entry_counts(other, entry->assists) && other->options.first_wave == 0 &&
            same_setup(&other->options, &entry->options) && --places == 0) {
            return false;
        }
    }
    return score > 0;
}

// These records were looked up last, which the next attempt most often shares.
typedef struct {
    uint64_t category;
    uint32_t assists;
    Records records;
} RecordsCache;

// Splits matter in the category in play, and in any other that has a win to measure them by.
static bool holds_split(const Library *library, const ReplayEntry *entry, RecordsCache *cache) {
    const uint64_t category = entry->whole.category;
    if (entry->whole.split_count == 0 || !entry_counts(entry, ASSISTS_FROM_OPTIONS)) {
        return false;
    }
    if (cache->category != category || cache->assists != entry->assists) {
        records_free(&cache->records);
        *cache = (RecordsCache){category, entry->assists,
                                library_records(library, category, entry->assists, NULL)};
    }
    const Records *records = &cache->records;
    const int32_t run = (int32_t)(entry - library->entries);
    bool holds = records->best_run == run;
    for (size_t i = 0; i < records->count; i++) {
        holds |= records->splits[i].best_segment_run == run;
    }
    return holds && (records->best.result == RESULT_WON ||
                     category == library->entries[library->count - 1].whole.category);
}

typedef struct {
    size_t index;
    int32_t attempt;
} Attempt;

static int last_entry_first(const void *first, const void *second) {
    return ((const Attempt *)second)->index > ((const Attempt *)first)->index ? 1 : -1;
}

// This goes by the count of attempts, since the clock can be set back.
static int latest_first(const void *first, const void *second) {
    const int gap = ((const Attempt *)second)->attempt - ((const Attempt *)first)->attempt;
    return gap != 0 ? gap : last_entry_first(first, second);
}

void library_prune(Library *library) {
    const ReplayEntry *newest = &library->entries[library->count - 1];
    Attempt *attempts = NULL;
    size_t count = 0, capacity = 0, doomed = 0;
    for (size_t i = 0; newest->profile != 0 && i < library->count; i++) {
        if (can_go(&library->entries[i], newest)) {
            ARRAY_PUSH(attempts, count, capacity, ((Attempt){i, library->entries[i].attempt}));
        }
    }
    if (count > ATTEMPTS_KEPT) {
        ARRAY_SORT(attempts, count, latest_first);
        RecordsCache cache = {0};
        for (size_t i = ATTEMPTS_KEPT; i < count; i++) {
            const ReplayEntry *entry = &library->entries[attempts[i].index];
            if (entry != newest && !holds_split(library, entry, &cache) &&
                (is_practice(entry) || !has_top_score(library, entry))) {
                attempts[doomed++] = attempts[i];
            }
        }
        records_free(&cache.records);
        ARRAY_SORT(attempts, doomed, last_entry_first);
    }
    for (size_t i = 0; i < doomed; i++) {
        // Another file may have taken the name since it was read.
        const ReplayEntry *entry = &library->entries[attempts[i].index];
        const uint64_t stamp = file_info(entry_path(entry).text).stamp;
        if (stamp == entry->stamp || stamp == 0) {
            library_delete(library, entry, NULL);
        }
    }
    free(attempts);
}
