#include "app/seating.h"

int32_t seating_pad(const Seating *seating, int32_t seat) {
    for (int32_t pad = 0; pad < MAX_PADS; pad++) {
        if (seating->pads[pad].seat == seat) {
            return pad;
        }
    }
    return NONE;
}

int32_t seating_partner(const Seating *seating) {
    for (int32_t seat = 1; seat < seating->players; seat++) {
        if (seating_pad(seating, seat) == NONE) {
            return seat;
        }
    }
    return NONE;
}

// It gives each new pad the last free seat or, with `returning`, only one that it had before.
static void pads_seat(Seating *seating, const Input *input, bool returning) {
    for (int32_t pad = MAX_PADS - 1; pad >= 0; pad--) {
        if (!input->pads[pad].connected || seating->pads[pad].seat != NONE) {
            continue;
        }
        const uint32_t identity = input->pads[pad].identity;
        int32_t seat = seating->players - 1;
        while (seat >= 0 && (seating_pad(seating, seat) != NONE ||
                             (returning && seating->last_pad[seat] != identity))) {
            seat--;
        }
        if (seat >= 0) {
            seating->last_pad[seat] = identity;
        }
        seating->pads[pad].seat = returning ? seat : int_max(seat, 0);
        seating->pads[pad].identity = identity;
    }
}

void seating_update(Seating *seating, const Input *input, int32_t players) {
    const bool afresh = players != seating->players;
    if (afresh) {
        *seating = (Seating){.players = players};
    }
    for (int32_t pad = 0; pad < MAX_PADS; pad++) {
        const Pad *now = &input->pads[pad];
        if (afresh || !now->connected || now->identity != seating->pads[pad].identity) {
            seating->pads[pad].seat = NONE;
        }
    }
    pads_seat(seating, input, true);
    pads_seat(seating, input, false);
}

void seating_swap(Seating *seating, int32_t first, int32_t second) {
    for (int32_t pad = 0; pad < MAX_PADS; pad++) {
        int32_t *seat = &seating->pads[pad].seat;
        if (*seat == first || *seat == second) {
            *seat = *seat == first ? second : first;
        }
    }
    const uint32_t identity = seating->last_pad[first];
    seating->last_pad[first] = seating->last_pad[second];
    seating->last_pad[second] = identity;
}
