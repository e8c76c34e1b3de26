// The rules turn a flyer at once at a waypoint, but its picture swings round over a few ticks.
#pragma once

#include "sim/query.h"

enum {
    HEADING_SLOTS = 1024
};

typedef struct {
    Id id;
    float previous, angle;
    Vec motion; // It moved this far in its last tick.
} Heading;

// Zeroed, it knows nobody.
typedef struct {
    Heading slots[HEADING_SLOTS];
} Headings;

// Call it after each step.
void headings_follow(Headings *headings, const Sim *sim);
// Returns NULL for an actor that is not followed. It still finds one that has just gone.
const Heading *headings_find(const Headings *headings, Id id);
