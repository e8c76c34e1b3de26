#include "app/heist/heist.h"

#include "io/replay_file.h"

#include <string.h>

Transition transition_to_heist(PlanType type, HeistId id, RunOptions chosen) {
    Transition next = {.to = TO_PLAY};
    next.plan = plan_for_heist(type, id, heist_options(type, id, chosen), &next.problems);
    return next;
}

uint64_t heist_seed_draw(uint64_t before) {
    const uint64_t seeds = 1000000;
    const uint64_t clock = (uint64_t)(os_seconds() * 1e6) + (uint64_t)os_unix_time();
    return (before + 1 + clock % (seeds - 1)) % seeds;
}

bool heist_of_entry(const ReplayEntry *entry, PlanType *type, HeistId *id) {
    if (!entry->own || !heist_identify(entry->title, id) || entry->options.first_wave > 0 ||
        (entry->assists & ASSIST_TAKE_OVER)) {
        return false;
    }
    *type = entry->place == label_hash(heist_key(PLAN_DAILY, *id).text) ? PLAN_DAILY : PLAN_HEIST;
    return entry->place == label_hash(heist_key(*type, *id).text);
}

bool heist_can_continue(const ReplayEntry *entry) {
    PlanType type;
    HeistId id;
    const Outcome outcome = entry->whole.outcome;
    return heist_of_entry(entry, &type, &id) && outcome.result == RESULT_UNFINISHED &&
           outcome.ticks < LIMIT_RUN_TICKS;
}

const ReplayEntry *heist_unfinished(const Library *library) {
    bool seen[2] = {false, false};
    for (size_t i = library->count; i-- > 0 && !(seen[0] && seen[1]);) {
        PlanType type;
        HeistId id;
        if (!heist_of_entry(&library->entries[i], &type, &id) || seen[type == PLAN_DAILY]) {
            continue;
        }
        if (heist_can_continue(&library->entries[i])) {
            return &library->entries[i];
        }
        seen[type == PLAN_DAILY] = true;
    }
    return NULL;
}

Transition transition_to_continue(const ReplayEntry *entry, const Catalog *catalog) {
    const Path path = entry_path(entry);
    Transition next = {.to = TO_PLAY};
    Replay *replay = replay_load(path.text, &next.problems);
    if (replay) {
        // The run keeps its own level and tuning, whatever the game has by now.
        next.plan = plan_for_replay(replay, path.text, catalog);
        heist_of_entry(entry, &next.plan.type, &next.plan.heist);
        next.plan.playlist.folder = path_from("");
        next.plan.continued = string_copy(path.text);
    }
    replay_free(replay);
    return next;
}

bool heist_is_done(const Sim *sim) {
    return sim->world.result == RESULT_WON || sim->world.lap > 0;
}

int32_t heist_top_heat(const Progress *progress) {
    for (int32_t heat = HEIST_HEATS - 1; heat > 0; heat--) {
        if (progress_won(progress, heist_key(PLAN_HEIST, (HeistId){.heat = heat}).text)) {
            return heat + 1;
        }
    }
    for (size_t i = 0; i < progress->count; i++) {
        const ProgressEntry *entry = &progress->entries[i];
        if (entry->best.won && span_starts_with(span_of(entry->level), DAILY_KEY)) {
            return 2;
        }
    }
    return 1;
}

HeistTable heist_table(const Library *library, const char *place, uint64_t tuning,
                       const RunOptions *options, uint32_t allowed) {
    const uint64_t wanted = label_hash(place);
    HeistTable table = {0};
    for (size_t i = 0; i < library->count; i++) {
        const ReplayEntry *entry = &library->entries[i];
        const int64_t score = entry->whole.outcome.score;
        if (entry->place != wanted || entry->tuning != tuning || score == 0 ||
            !entry_counts(entry, allowed) || entry->options.first_wave > 0 ||
            entry->options.difficulty != options->difficulty ||
            entry->options.players != options->players) {
            continue;
        }
        size_t rank = table.count;
        for (; rank > 0 && table.runs[rank - 1]->whole.outcome.score < score; rank--) {
            if (rank < HEIST_SCORES_KEPT) {
                table.runs[rank] = table.runs[rank - 1];
            }
        }
        if (rank < HEIST_SCORES_KEPT) {
            table.runs[rank] = entry;
            table.count += table.count < HEIST_SCORES_KEPT;
        }
    }
    return table;
}
