// The autopilot is a competent player in code. It reads a Sim and answers with the Controls that a
// person has. The same options and the same run give the same controls on every machine.
#pragma once

#include "sim/query.h"

enum {
    AUTOPILOT_MAX_REACTION_TICKS = 2 * TICKS_PER_SECOND,
    AUTOPILOT_MAX_AIM_ERROR = 45
};

// All zero is the best player, in the first seat.
typedef struct {
    int32_t seat;
    int32_t reaction_ticks; // A new shot, actor or target goes unnoticed for this long.
    float aim_error;        // The aim drifts up to so many degrees to either side.
    uint64_t seed;          // It seeds that drift and, with the run's own, the choice of perks.
    unsigned withheld;      // It does without these ControlButtons, to show what they are worth.
} AutopilotOptions;

typedef enum {
    MISSILES_WHEN_WORTH,
    MISSILES_AT_ONCE,
    MISSILES_HELD, // It keeps them for what the gun cannot hurt.
    MISSILE_USE_COUNT
} MissileUse;

// A search can choose among other styles of play. All zero is the usual one.
typedef struct {
    bool snaps;   // Its aim turns in one tick, as no hand could.
    bool hasty;   // It shoots convoys down, and ambushes only what defies the gun.
    bool dashes;  // It dashes along any long, straight way.
    bool rockets; // It turns homing off.
    MissileUse missiles;
    float call_ticks; // Above 0, it calls a wave whenever less shooting than this is left.
    float daring;     // From 0 to 1, this is the share of each danger that it ignores.
    float closeness;  // From -1 to 1, this is the share that it takes off its fighting range.
    float greed;      // From -1 up, this is the share that it adds to a pickup's worth.
    float whim;       // It adds up to so many px to each foe's cost, at random by `whim_seed`.
    uint64_t whim_seed;
    Vec detour; // It adds this to the place that it makes for.
} Style;

// An Autopilot plays one seat.
typedef struct Autopilot Autopilot;

// Options outside their limits are clamped.
Autopilot *autopilot_create(const AutopilotOptions *options);
// It accepts NULL.
void autopilot_free(Autopilot *autopilot);
// Returns what to hold in the next step. Call it once before each; it may take over at any tick.
Controls autopilot_controls(Autopilot *autopilot, const Sim *sim);
// Forgets the run. Call it before it is given another Sim, or one that was restored or restarted.
void autopilot_reset(Autopilot *autopilot);
// The style may change at any tick, and lasts until a reset.
void autopilot_set_style(Autopilot *autopilot, const Style *style);
// Gives `to` the plans of `from`, so that it can go on from a snapshot of the same run.
void autopilot_copy(Autopilot *to, const Autopilot *from);

// An Autoplay plays every seat. A zeroed one is the best player, with no run yet.
typedef struct {
    Sim *sim;                 // It is NULL unless autoplay_start made it.
    AutopilotOptions options; // These hold for all seats, so `seat` is not used.
    Autopilot *seats[MAX_PLAYERS];
} Autoplay;

// `level` must outlive the run.
Autoplay autoplay_start(const Level *level, const RunOptions *options, AutopilotOptions pilot);
// Plays one tick of `play->sim`.
void autoplay_step(Autoplay *play);
// Returns what to hold in the next tick of a Sim that the caller steps, as a recorded run does.
StepInput autoplay_input(Autoplay *play, const Sim *sim);
// Frees the run and forgets it. The options stay, so it can go on to another Sim.
void autoplay_stop(Autoplay *play);
