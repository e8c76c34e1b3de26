// profile.txt says whose runs are the player's, with an `id` line for each profile and its own
// first. rivals.txt lists those whom the player has chosen to race, on every level.
#pragma once

#include "io/library/library.h"

// There are none until the player's first run.
Profiles profiles_load(Problems *problems);
// It gives the player an id if they have none, adds `other` unless it is 0, and saves. If that
// fails, `profiles` still has them.
void profiles_add(Profiles *profiles, uint64_t other, Problems *problems);

enum {
    MAX_CHOSEN_RIVALS = 64
};

typedef struct {
    uint64_t ids[MAX_CHOSEN_RIVALS]; // Each is a rival_id.
    size_t count;
} ChosenRivals;

ChosenRivals rivals_load(Problems *problems);
bool rival_is_chosen(const ChosenRivals *rivals, uint64_t id);
// It changes one, and saves. With no room for another, the one chosen first goes.
void rivals_choose(ChosenRivals *rivals, uint64_t id, bool chosen, Problems *problems);
