// The choices that a search makes: a strategy for a whole pass, and a tactic for a moment of it.
#pragma once

#include "autopilot/autopilot.h"
#include "tas/estimate.h"

typedef struct {
    Style style;
    bool sprays;     // It holds fire down, target or none.
    int32_t segment; // So many ticks pass between choices.
    float weights[WEIGHT_COUNT];
} Strategy;

// It replaces the strategy's style for the first `ticks` of a segment.
typedef struct {
    Style style;
    int32_t ticks;
    uint16_t held, pressed; // These buttons are added throughout, and on the first tick.
} Tactic;

Strategy strategy_random(Objective objective, Random *random);
// Gives one that differs in a few things.
Strategy strategy_vary(const Strategy *strategy, Objective objective, Random *random);
Tactic tactic_random(const Strategy *strategy, Random *random);
