// These count how many actors can be alive at once, with what is placed and one wave, if nothing
// kills any.
#pragma once

#include "content/check/report.h"
#include "content/level.h"

typedef struct {
    const int32_t *weights; // An actor of each kind counts as so many.
    int32_t most;           // It is at least 1,000.
    const char *what;
} CrowdLimit;

// This reports the line at which each wave passes the limit.
void crowd_check(const Level *level, const CrowdLimit *limit, Report *report);
// This limits the actors that must act on each of their neighbours in turn, as no search can make
// that cheaper than their number times their neighbours'.
void crowd_check_area_actors(const Level *level, Report *report);

// This returns the ticks from the end of its wave's delay to its last member.
static inline double spawn_last_tick(const Spawn *spawn) {
    return spawn->after + (double)spawn->every * (spawn->count - 1);
}
