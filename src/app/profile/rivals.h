// The rivals whom the player has chosen to race, on every level, in rivals.txt.
#pragma once

#include "io/library/library.h"

enum {
    MAX_CHOSEN_RIVALS = 64
};

typedef struct {
    uint64_t ids[MAX_CHOSEN_RIVALS]; // see rival_id
    size_t count;
} ChosenRivals;

ChosenRivals rivals_load(Problems *problems);
bool rival_is_chosen(const ChosenRivals *rivals, uint64_t id);
// Changes one, and saves. With no room for another, the one chosen first goes.
void rivals_choose(ChosenRivals *rivals, uint64_t id, bool chosen, Problems *problems);
