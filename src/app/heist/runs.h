// The player's heists: how one starts or goes on, which heats are open, and which runs were best.
#pragma once

#include "app/transition.h"
#include "io/library/library.h"

// `type` is PLAN_HEIST or PLAN_DAILY.
Transition transition_to_heist(PlanType type, HeistId id, const App *app);
// The options of a new run. The daily fixes all but the number of players.
RunOptions heist_options(PlanType type, HeistId id, const App *app);
// A seed other than `before`, and short enough to tell to a friend.
uint64_t heist_seed_draw(uint64_t before);

// Whether the entry is a run of the player's that began as a heist, and then which.
bool heist_of_entry(const ReplayEntry *entry, PlanType *type, HeistId *id);
bool heist_can_continue(const ReplayEntry *entry);
// The latest run that can go on, unless a later one of its type has taken its place. Else NULL.
const ReplayEntry *heist_unfinished(const Library *library);
// For an entry that can go on.
Transition transition_to_continue(const ReplayEntry *entry, const Catalog *catalog);

// Whether the run has beaten the last boss, and then got away or begun another lap.
bool heist_is_done(const Sim *sim);
// The highest heat that the player may choose.
int32_t heist_top_heat(const Progress *progress);

typedef struct {
    const ReplayEntry *runs[HEIST_SCORES_KEPT]; // They last until the library changes.
    size_t count;
} HeistTable;

// The highest scores at a place under this tuning, with the difficulty and players of `options`,
// and no assist but those `allowed`.
HeistTable heist_table(const Library *library, const char *place, uint64_t tuning,
                       const RunOptions *options, uint32_t allowed);
