// Effects turn a step's events into particles, popups and shake, with random numbers of their own.
#pragma once

#include "view/effects/particles.h"
#include "view/effects/popups.h"

enum {
    SHOTS_LINGER_TICKS = 4, // Shots show for so long after the run, when they no longer move.
    MOST_TRACES = 8,
    TRACE_POINTS = 112,
};

// A trace holds evenly spaced points of a convoy's route. They are kept from the tick before,
// because the rules straighten a route as its last flyer dies.
typedef struct {
    int32_t spawn, count;
    Vec points[TRACE_POINTS];
} ConvoyTrace;

typedef struct {
    // The caller sets these before each effects_feed.
    const Sim *sim;
    Art *art;
    const Palette *palette;
    Rect watched; // Effects are worth making only in this part of the field.

    Particles particles;
    Popups popups;
    Headings headings;
    ConvoyTrace traces[MOST_TRACES];
    int32_t trace_count;
    Random random;
    int32_t deaths_this_tick;
    Id last_shooter;
    // These decay from 1 to 0. The last four follow a hit on a player, an escape, a crate that is
    // scooped up, and a loss of cargo.
    float shake, hurt, escaped, loaded, spilled;
    Ticks finale_in; // A dying boss blows apart after this, or it is 0.
    bool ended_in_finale;
    Ticks aftermath; // The run ended so long ago, up to SHOTS_LINGER_TICKS.
} Effects;

// Call it after each step.
void effects_feed(Effects *effects);
// Forgets them all. What follows depends only on the tick and on what is fed.
void effects_reset(Effects *effects, int32_t tick);
// Returns how far the picture is knocked, in canvas units.
Vec effects_shake(const Effects *effects, float time);
