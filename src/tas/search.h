// This searches for better controls for one level of a replay.
//
// Changing recorded controls at random would only throw the rest of the run out of step. So the
// autopilot plays, in many styles. Trials first find a strategy that suits the level. Each pass
// after them is a beam search: every second or so it tries tactics from each branch that it has
// kept, and keeps those that the estimate likes best. Only a real result replaces the best run.
#pragma once

#include "autopilot/autopilot.h"
#include "tas/improve.h"

typedef struct {
    Result result;
    int32_t ticks;
    int64_t score;
} StageOutcome;

// A win is never traded away. By score, points are never given up, and by time only for a win.
bool outcome_beats(StageOutcome outcome, StageOutcome other, Objective objective);

typedef struct {
    StageOutcome outcome;
    Controls *controls; // Each tick has one for each player.
} BestRun;

// This hears every few milliseconds how many ticks were simulated, and what that has changed.
typedef void SearchReport(void *context, int64_t work, StageOutcome before, StageOutcome now);

// The range and the limits in `options` are this stage's own, and its `report` is not used. The
// same work gives the same result on any number of cores. The caller frees the controls.
BestRun stage_search(const Replay *replay, size_t stage, const ImproveOptions *options,
                     SearchReport *report, void *context);

// No one set of weights suits every level, so the search varies them. Each is about 1.
typedef enum {
    WEIGHT_ESCAPES,
    WEIGHT_HEALTH,
    WEIGHT_STOCK,    // Missiles and traps are worth keeping.
    WEIGHT_DISTANCE, // It is good to be near the next foe, or a place that starts a wave.
    WEIGHT_KEY_FOES, // A boss or a tagged foe holds up what follows.
    WEIGHT_COUNT
} Weight;

// An estimate guesses how good a moment of a run is, so that a search can compare moments of the
// same tick. The estimator holds what is the same at every moment of a level.
typedef struct {
    float *own_ticks;   // For each kind, the gun takes this long to kill it.
    float *whole_ticks; // This adds its parts, and what it splits into.
    float usual_ticks;  // This is the mean of that over the level's spawns.
} Estimator;

Estimator estimator_create(const Sim *sim);
void estimator_free(Estimator *estimator);

// Lower is better. By time it is roughly the ticks that are left, and by score the negative of the
// points that the run may end with.
float estimate(const Estimator *estimator, const Sim *sim, Objective objective,
               const float weights[WEIGHT_COUNT]);

// A strategy is a way to play for a whole pass of the search.
typedef struct {
    Style style;
    bool sprays;     // This holds fire down, target or none.
    int32_t segment; // This many ticks pass between choices.
    float weights[WEIGHT_COUNT];
} Strategy;

// A tactic replaces the strategy's style for the first `ticks` of a segment.
typedef struct {
    Style style;
    int32_t ticks;
    uint16_t held, pressed; // These buttons are added throughout, and on the first tick.
} Tactic;

Strategy strategy_random(Objective objective, Random *random);
// Gives one that differs in a few things.
Strategy strategy_vary(const Strategy *strategy, Objective objective, Random *random);
Tactic tactic_random(const Strategy *strategy, Random *random);

// Every branch of a search shares this. It never changes, so all cores read it.
typedef struct {
    const Replay *replay; // This gives the console's lines, and the controls to fall back on.
    size_t index;         // This is an index in the replay's stages.
    Level *level;
    RunOptions options;
    Objective objective;
    Estimator estimator;
} SearchStage;

// Each core plays in a workspace of its own, which starts zeroed.
typedef struct {
    Sim *sim;
    Autopilot *pilots[MAX_PLAYERS];
} Workspace;

// Gives the workspace's Sim, which is at tick 0 the first time.
Sim *workspace_sim(Workspace *workspace, const SearchStage *stage);
void workspace_free(Workspace *workspace);

typedef struct Segment Segment;

// A branch is one way that a level could have gone so far.
typedef struct {
    Snapshot *state;
    Autopilot *pilots[MAX_PLAYERS]; // These are NULL before its first segment.
    Segment *last;                  // Branches share the segments that they have in common.
    const Strategy *strategy;       // With NULL, the branch holds the replay's own controls.

    StageOutcome outcome;
    Vec position; // The first player is here.
    float cost;   // The estimate gives this.
} Branch;

// The branch starts where `sim` is, with no controls of its own.
Branch branch_start(const Sim *sim, const Strategy *strategy);
// Plays on from `parent` until tick `until`. It changes only the workspace, so cores can do it at
// once.
Branch branch_grow(const Branch *parent, const Strategy *strategy, const Tactic *tactic,
                   int32_t until, const SearchStage *stage, Workspace *workspace);
// Joins a grown branch's controls to its parent's. One core at a time may do this, or free one.
void branch_attach(Branch *branch, const Branch *parent);
void branch_free(Branch *branch);

// Writes its controls at their ticks, from the one that it started at.
void branch_copy_controls(const Branch *branch, int32_t players, Controls *controls);
// Plays `controls` on from where `sim` is, for one tick.
void search_stage_step(const SearchStage *stage, Sim *sim, const Controls *controls);
