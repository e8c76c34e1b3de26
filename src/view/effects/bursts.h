// Effects are made of these shapes.
#pragma once

#include "view/effects/effects.h"

// A body of this radius smokes when it is hurt, and dies in more than one blast.
static const float HEAVY_BODY = 22;

void burst_add(Effects *effects, Particle particle);
void burst_glow(Effects *effects, Vec at, float radius, Ticks life, Color color);
// A negative radius closes in.
void burst_ring(Effects *effects, Vec at, float radius, Ticks life, Color color);
void burst_trail(Effects *effects, Vec from, Vec to, float width, Ticks life, Color color);

typedef struct {
    int32_t count;
    float reach;
    Color color;
    float angle, spread; // They fly within `spread` degrees either side.
    Ticks delay;
} Sparks;

void burst_spray(Effects *effects, Vec at, Sparks sparks);
// These fly in all directions.
void burst_sparks(Effects *effects, Vec at, int32_t count, float reach, Color color);
// Adds fire, sparks, smoke and a shock ring that reaches `radius`.
void burst_explosion(Effects *effects, Vec at, float radius, Ticks delay);
// Shafts of light come in all directions over `ticks`, and end together after `life`.
void burst_rays(Effects *effects, Vec at, float length, Ticks ticks, Ticks life, Color color);
// A boss shudders as blasts run over it, and then blows apart. `hulk` has its sprite, place, size
// and angle.
void burst_finale(Effects *effects, Particle hulk, float radius);
// Adds a flash and a spark, with no smoke, mark or shake.
void burst_pop(Effects *effects, Vec at, Color color);
// Adds a scorch mark, and this many pieces of debris, where the floor has room for them.
void burst_remains(Effects *effects, Vec at, float radius, int32_t pieces);
// Adds one fireball and a few sparks: an explosion that can be had by the hundred.
void burst_puff(Effects *effects, Vec at, float size, Ticks delay);
// Adds a popup, to whose count each like it adds its own.
void burst_words(Effects *effects, Vec at, const char *text, int32_t count, float size,
                 Color color);
// The amount runs from 0 to 1. Several at once add up to little more than the largest.
void burst_shake(Effects *effects, float amount);

// Moving things leave lines, echoes and smoke behind them, once a tick.
void trails_feed(Effects *effects);

// A blast runs down a waylaid convoy's route, which must be traced after each step's events.
void waylay_trace_convoys(Effects *effects);
// These answer EVENT_WAYLAID, and the EVENT_SCORE that follows it.
void waylay_burst(Effects *effects, const Event *event);
void waylay_add_points(Effects *effects, const Event *event);
