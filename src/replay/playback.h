// A playback plays a replay, forwards or from any tick, for a viewer, a ghost or the verifier.
// Ticks here count through all of a campaign run's stages.
#pragma once

#include "replay/replay.h"

enum {
    KEYFRAME_TICKS = 5 * TICKS_PER_SECOND, // A crowded run has them closer together.
    KEYFRAME_BUDGET = 128 * 1024 * 1024,   // Beyond this many bytes, keyframes are thinned out.
};

typedef struct Playback Playback;

// This opens at tick 0, and `replay` must outlive it. It returns NULL if a level in it cannot be
// read; `file` is for that message.
Playback *playback_open(const Replay *replay, const char *file, Problems *problems);
// The playback may be NULL.
void playback_close(Playback *playback);

const Replay *playback_replay(const Playback *playback);
// Ask again after every step or seek. Its `level` lasts until playback_close.
const Sim *playback_sim(const Playback *playback);
size_t playback_stage(const Playback *playback);
int32_t playback_tick(const Playback *playback);
int32_t playback_length(const Playback *playback);
// This gives what a seat held in the last step, for an input display.
Controls playback_controls(const Playback *playback, int32_t seat);

// This goes one tick on or, at a stage's end, to tick 0 of the next. At the replay's end it only
// empties the events, and returns false.
bool playback_step(Playback *playback);
// This goes to `tick`, held within the replay, and returns how many ticks that took to simulate: at
// most KEYFRAME_TICKS in the indexed part of a run within the budget. Ignore the events after it.
int32_t playback_seek(Playback *playback, int32_t tick);
// This does the same, a little at a time: it simulates at most `ticks`, and returns whether it has
// arrived.
bool playback_approach(Playback *playback, int32_t tick, int32_t ticks);

// For a replay that is still being recorded, call it before any indexing, and after each addition.
// `grows` is false for the last time.
void playback_follow(Playback *playback, bool grows);
// This moves the index of `from` into a playback that has none yet, as far as `ticks`. Up to there
// the two replays must be the same. `from` can then only be closed.
void playback_take_index(Playback *playback, Playback *from, int32_t ticks);

// This indexes up to `ticks` more, apart from what is shown: call it each frame with what time
// allows. It returns true once all is indexed. A playback that only steps needs no index.
bool playback_index(Playback *playback, int32_t ticks);
int32_t playback_indexed_ticks(const Playback *playback);
// This replaces KEYFRAME_BUDGET.
void playback_set_budget(Playback *playback, size_t bytes);
size_t playback_index_size(const Playback *playback);

typedef enum {
    MARK_LEVEL, // The mark's number is the stage.
    MARK_WAVE,  // The number is the wave's index, from 0.
    MARK_DEATH, // The number is the player's seat.
} MarkType;

typedef struct {
    MarkType type;
    int32_t tick;
    int32_t number;
} Mark;

// This gives a seek bar the marks of the indexed part, in order. They are valid until the next seek
// or indexing.
const Mark *playback_marks(const Playback *playback, size_t *count);

// This gives the first tick so far at which the state was not the recorded one, or NONE. They
// parted within the second before it.
int32_t playback_desync(const Playback *playback);
