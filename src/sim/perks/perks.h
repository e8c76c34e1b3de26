// The other rules take note of the moments that the crew's perks wait for, and the perks answer
// them at the end of the tick.
#pragma once

#include "sim/internal.h"

// These keep any build from running away. Replays depend on them.
enum {
    LAST_GENERATION = 3,    // What this many perks in a row have led to sets off no more.
    MOST_NOTES = 64,        // A tick takes this many notes of one moment.
    MOST_ACTS = 8,          // One rule acts this often in a tick.
    MOST_PERK_SHOTS = 1000, // Perks have this many shots in the air.
};

typedef struct {
    PerkMoment on;
    Vec at;
    float angle;
    const Actor *hull; // The moment is this player's or, with NULL, the nearest one's.
    Cause cause;
    int32_t
        weapon; // This is set for the moments from MOMENT_FIRE to MOMENT_PORTAL, but for a kill.
    int32_t health; // For a hit or a kill, this is the foe's full health.
} PerkNote;

// The list is empty between ticks.
typedef struct PerkNotes {
    PerkNote list[MOST_NOTES * MOMENT_COUNT];
    int32_t count;
    int32_t counts[MOMENT_COUNT];
} PerkNotes;

static inline bool perks_await(const Sim *sim, PerkMoment moment) {
    return sim->world.awaited >> moment & 1;
}

void perks_note(Sim *sim, PerkNote note);
// Ignores a hull that is not a player's.
void perks_note_hull(Sim *sim, PerkMoment moment, const Actor *hull, float angle);
// Ignores a shot that is not on the players' side. `victim` may be NULL.
void perks_note_shot(Sim *sim, PerkMoment moment, const Shot *shot, const Actor *victim);
// Answers the notes. Call it after all else that can kill.
void perks_step(Sim *sim);

// Adds a rank. Past the item's `stack`, it repairs `hull` instead.
void perks_take(Sim *sim, int32_t item, Actor *hull);
Family sim_cause_family(const Sim *sim, Cause cause);
// Returns what the build adds for one tool. The hull's own boosts are those of FAMILY_ANY.
float sim_boost(const Sim *sim, Family tool, Boost boost);

// An act is one rule's answer to one note, at one place.
typedef struct {
    const PerkRule *rule;
    const PerkNote *note;
    Actor *hull;
    int32_t rank;
    Cause cause; // Whatever the act makes has this cause.
    Vec at;
    float angle;
    int32_t *room; // Perks may fire this many more shots.
} PerkAct;

// Does all that the rule asks, once for each rank. Returns whether anything came of it.
bool perk_act(Sim *sim, const PerkAct *act);
