// The perks that the crew has taken, and the moments that they wait for. The rest of the rules
// report here, and sim/perks/perks.h answers at the end of the tick.
#pragma once

#include "sim/query.h"

// These keep any build from running away. Replays depend on them.
enum {
    LAST_GENERATION = 3, // What this many perks in a row have led to sets off no more.
    MOST_NOTES = 64,     // of one moment in a tick
};

typedef struct {
    PerkMoment on;
    Vec at;
    float angle;
    const Actor *hull; // whose it is; NULL for the nearest player's
    Cause cause;
    int32_t weapon; // for the moments from MOMENT_FIRE to MOMENT_PORTAL, but for a kill
    int32_t health; // a foe's full health, for a hit or a kill
} PerkNote;

// It is empty between ticks.
typedef struct PerkNotes {
    PerkNote list[MOST_NOTES * MOMENT_COUNT];
    int32_t count;
    int32_t counts[MOMENT_COUNT];
} PerkNotes;

// Returns what the build adds for one tool. The hull's own boosts are those of FAMILY_ANY.
static inline float sim_boost(const Sim *sim, Family tool, Boost boost) {
    const float shared = sim->world.boosts[FAMILY_ANY][boost];
    return tool == FAMILY_ANY ? shared : shared + sim->world.boosts[tool][boost];
}

Family sim_cause_family(const Sim *sim, Cause cause);

// Adds a rank. Past the item's `stack`, it repairs `hull` instead.
void build_take(Sim *sim, int32_t item, Actor *hull);

static inline bool build_awaits(const Sim *sim, PerkMoment moment) {
    return sim->world.awaited >> moment & 1;
}

void build_note(Sim *sim, PerkNote note);
// A moment of a hull's own, which is ignored unless that is a player's.
void build_note_hull(Sim *sim, PerkMoment moment, const Actor *hull, float angle);
// A moment of a shot's, which is ignored unless that is on the players' side. `victim` may be NULL.
void build_note_shot(Sim *sim, PerkMoment moment, const Shot *shot, const Actor *victim);
