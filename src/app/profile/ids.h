// profile.txt says whose runs are the player's, with an `id` line for each profile and its own
// first. rivals.txt lists those whom the player has chosen to race, on every level.
#pragma once

#include "io/library/library.h"
#include "ui/toasts.h"

// There are none until the player's first run.
Profiles profiles_load(Problems *problems);
// It makes the runs of another profile the player's own. With 0 it only sees that they have an id.
// If saving fails, the library still has both.
void profile_claim(Library *library, uint64_t profile, Toasts *toasts);

enum {
    MAX_CHOSEN_RIVALS = 64
};

typedef struct {
    uint64_t ids[MAX_CHOSEN_RIVALS]; // Each is a rival_id.
    size_t count;
} ChosenRivals;

ChosenRivals rivals_load(Problems *problems);
ChosenRivals rivals_load_or_warn(Toasts *toasts);
bool rival_is_chosen(const ChosenRivals *rivals, uint64_t id);
// It changes one, and saves. With no room for another, the one chosen first goes.
void rivals_choose(ChosenRivals *rivals, uint64_t id, bool chosen, Problems *problems);
