// The seating says which devices each player holds. Alone, a player has them all. In co-op the
// first has the mouse and keys, the partner's keys go to the next who has no pad, and a pad stays
// with its seat until the players swap. A zeroed Seating is ready.
#pragma once

#include "content/rules.h"
#include "platform/input/input.h"

typedef struct {
    int32_t players;
    struct {
        int32_t seat; // This is NONE while the pad is unplugged.
        uint32_t identity;
    } pads[MAX_PADS];
    uint32_t last_pad[MAX_PLAYERS]; // Each seat last had the pad of this identity.
} Seating;

// It seats the pads that have come. One that is back gets its old seat, and another the last seat
// that has none. A spare pad joins the first player.
void seating_update(Seating *seating, const Input *input, int32_t players);
// It gives each of two seats the other's pads.
void seating_swap(Seating *seating, int32_t first, int32_t second);
// It gives the seat's first pad, or NONE.
int32_t seating_pad(const Seating *seating, int32_t seat);
// It gives the seat that has the partner's keys, or NONE.
int32_t seating_partner(const Seating *seating);
