#include "app/race/race.h"

#include "app/profile/ids.h"

#include <assert.h>
#include <stdlib.h>

static_assert(MAX_RIVALS + 1 == MAX_GHOSTS, "The view has a place for each ghost.");

static const char BEST_NAME[] = "Your best";

// It says whether the run can set these records.
static bool race_counts(const Race *race, const Replay *run) {
    return !(run->assists & ~(uint32_t)ASSISTS_FROM_OPTIONS) &&
           (run->assists & ASSISTS_FROM_OPTIONS) == race->assists;
}

const Records *race_comparison(const Race *race) {
    return race->raced_splits.runs > 0 ? &race->raced_splits : &race->records;
}

int32_t race_sum_of_best(const Race *race, const Replay *run) {
    return race_counts(race, run) ? records_sum_of_best_with(&race->records, run)
                                  : records_sum_of_best(&race->records);
}

SplitVerdict race_judge(const Race *race, const Replay *run, size_t index) {
    SplitVerdict verdict = records_judge(race_comparison(race), run, index);
    verdict.gold = race_counts(race, run) && records_judge(&race->records, run, index).gold;
    return verdict;
}

void race_take_attempt(Race *race, const Replay *run) {
    if (!race_counts(race, run) || replay_outcome(run).ticks == 0) {
        return;
    }
    if (records_beaten_by(&race->records, run)) {
        ghost_set(&race->best, replay_copy(run), BEST_NAME);
    }
    records_add(&race->records, run);
}

static void records_load(Race *race, const Replay *run, Library *library) {
    // If the best run's file has gone or changed, a scan finds the next best.
    for (int tries = 0; tries < 2; tries++) {
        LibraryRun best;
        library_scan(library, HUGE_VAL);
        records_free(&race->records);
        race->records = library_records(library, replay_category(run), race->assists, &best);
        ghost_set(&race->best, best.entry ? library_run_load(best) : NULL, BEST_NAME);
        if (!best.entry || race->best.replay) {
            break;
        }
        library_rescan(library);
    }
    if (race->best.replay) {
        records_name_splits(&race->records, race->best.replay);
    }
}

// The plan may name the same run by another path, or a copy of it.
static bool is_racing(const Race *race, LibraryRun run) {
    bool racing = false;
    for (size_t i = 0; i < MAX_GHOSTS; i++) {
        const Replay *replay = i == 0 ? race->raced.replay : race->rivals[i - 1].replay;
        racing |= replay && replay->began == run.entry->began &&
                  replay->origin.profile == run.entry->profile &&
                  replay_outcome(replay).ticks == run.times->outcome.ticks;
    }
    return racing;
}

// The plan's own ghosts come first, and the best of the chosen rivals fill the places left.
static void rivals_gather(Race *race, const Plan *plan, const Replay *run, Library *library,
                          Problems *problems) {
    size_t filled = 0;
    for (size_t i = 0; i < MAX_RIVALS; i++) {
        ghost_load(&race->rivals[i], plan->ghosts[i] ? plan->ghosts[i] : "", run);
        filled += plan->ghosts[i] != NULL;
    }
    const ChosenRivals chosen = rivals_load(problems);
    size_t count = 0;
    LibraryRun *runs = library_rivals(library, replay_version(run), &run->options, &count);
    for (size_t i = 0; i < count && filled < MAX_RIVALS && run->options.first_wave == 0; i++) {
        const ReplayEntry *entry = runs[i].entry;
        if (rival_is_chosen(&chosen, rival_id(entry)) && !is_racing(race, runs[i])) {
            ghost_set(&race->rivals[filled++], library_run_load(runs[i]),
                      runner_label(entry->runner, entry->name, entry->named).text);
        }
    }
    free(runs);
}

void race_prepare(Race *race, const Plan *plan, const Replay *run, Library *library,
                  Problems *problems) {
    // Runs with an assist from the options are measured against each other.
    const uint32_t assists = run->assists & ASSISTS_FROM_OPTIONS;
    if (race->category == replay_category(run) && race->assists == assists) {
        return;
    }
    race->category = replay_category(run);
    race->course = ghost_course(run);
    race->assists = assists;
    if (library->recorders > 0) {
        // The session that this one is about to replace has an attempt that is not listed yet.
        library_rescan(library);
    }
    records_load(race, run, library);
    ghost_load(&race->raced, plan->rival.text, run);
    records_free(&race->raced_splits);
    if (race->raced.replay && replay_category(race->raced.replay) == race->category) {
        records_add(&race->raced_splits, race->raced.replay);
    }
    rivals_gather(race, plan, run, library, problems);
}

void race_free(Race *race) {
    ghost_set(&race->best, NULL, "");
    ghost_set(&race->par, NULL, "");
    ghost_set(&race->raced, NULL, "");
    for (size_t i = 0; i < MAX_RIVALS; i++) {
        ghost_set(&race->rivals[i], NULL, "");
    }
    records_free(&race->records);
    records_free(&race->raced_splits);
}

static ViewGhost ghost_view(Ghost *ghost, size_t level, const Sim *sim) {
    return (ViewGhost){ghost_at(ghost, level, sim->world.tick), ghost->name};
}

void race_ghosts(Race *race, GhostChoice choice, size_t level, const Sim *sim,
                 ViewGhost ghosts[MAX_GHOSTS]) {
    ghosts[0] = (ViewGhost){0};
    if (race->raced.replay) {
        ghosts[0] = ghost_view(&race->raced, level, sim);
    } else if (choice == GHOST_BEST) {
        ghosts[0] = ghost_view(&race->best, level, sim);
    } else if (choice == GHOST_PAR && sim->options.first_wave == 0) {
        ghosts[0] = (ViewGhost){ghost_at(&race->par, 0, sim->world.tick), "Author"};
    }
    for (size_t i = 0; i < MAX_RIVALS; i++) {
        ghosts[i + 1] = ghost_view(&race->rivals[i], level, sim);
    }
}

// NONE becomes the largest number, and of equals the player is first.
static int leader_first(const void *first, const void *second) {
    const Standing *a = first, *b = second;
    if (a->tick != b->tick) {
        return (uint32_t)a->tick < (uint32_t)b->tick ? -1 : 1;
    }
    return (a->name ? (int)a->ghost : -1) - (b->name ? (int)b->ghost : -1);
}

size_t race_standings(const Race *race, const Replay *run, Standing standings[MAX_GHOSTS + 1]) {
    const size_t reached = split_count(run);
    size_t count = 0;
    for (size_t i = 0; reached > 0 && i < MAX_GHOSTS; i++) {
        const Ghost *ghost = i == 0 ? &race->raced : &race->rivals[i - 1];
        if (ghost->replay && ghost->course == race->course) {
            const bool has_split = split_count(ghost->replay) >= reached;
            standings[count++] = (Standing){
                ghost->name, i, has_split ? split_at(ghost->replay, reached - 1).tick : NONE};
        }
    }
    if (count > 0) {
        standings[count++] = (Standing){.tick = split_at(run, reached - 1).tick};
        qsort(standings, count, sizeof *standings, leader_first);
    }
    return count;
}
