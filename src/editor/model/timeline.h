// This shows any moment of a level, from the real simulation: one wave against a player who stands
// still and cannot be hurt, or all of it as the autopilot plays. Work is done a slice at a time, so
// that a long level never holds up a frame.
#pragma once

#include "autopilot/autopilot.h"
#include "replay/run.h"
#include "view/view.h"

enum {
    TIMELINE_MOST_TICKS = 20 * 60 * TICKS_PER_SECOND,
    TIMELINE_LANES = 8,
    LANE_MEMBERS = 100,
};

typedef enum {
    TIMELINE_WAVE,
    TIMELINE_LEVEL
} TimelineMode;

// A mark is what happened to the autopilot: EVENT_WAVE, EVENT_DAMAGE, EVENT_DEATH or EVENT_ESCAPE.
typedef struct {
    EventType type;
    int32_t tick;
    int32_t wave;
    bool aside; // A triggered wave with no spawns leaves the wave before it as the one in play.
} TimelineMark;

// A lane is what became of one of the wave's spawns.
typedef struct {
    Ticks entered[LANE_MEMBERS]; // These are when its first members came in.
    int32_t count;
    Ticks escaped, gone; // The first member escaped and the last ended then; 0 means not yet.
} SpawnLane;

// A zeroed Timeline shows nothing.
typedef struct {
    TimelineMode mode;   // Set this and `phase` before timeline_show.
    int32_t phase;       // In TIMELINE_WAVE, bosses skip this many phases.
    bool playing, loops; // The caller may set these.
    int32_t tick;        // This is the playhead. `sim` may still be on its way there.
    float fraction;
    int32_t length; // In TIMELINE_LEVEL, this is as far as the autopilot has come.
    Sim *sim;
    View *view;
    TimelineMark *marks;
    size_t mark_count, mark_capacity;
    SpawnLane lanes[TIMELINE_LANES]; // Only TIMELINE_WAVE fills these.

    Level level;    // It shares its arrays with the one shown, but for the waves and kinds.
    uint64_t floor; // The floor's picture is kept while this hash stays the same.
    Sim *ahead;     // This run goes ahead of the playhead, and finds the marks and lanes.
    Autoplay autopilot;
    Controls *controls;
    size_t control_capacity;
    Snapshot **snapshots;
    size_t snapshot_count, snapshot_capacity, snapshot_bytes;
} Timeline;

// It starts again with this level, which must last until the next call. The playhead stays.
void timeline_show(Timeline *timeline, const Level *level, int32_t wave, const char *folder);
void timeline_free(Timeline *timeline);

void timeline_seek(Timeline *timeline, int32_t tick);
// It moves a playing playhead on by `seconds`, and works for about `budget` seconds.
void timeline_advance(Timeline *timeline, float seconds, double budget);
// It returns whether timeline_advance has more to do.
bool timeline_busy(const Timeline *timeline);
// It returns whether `length` is final.
bool timeline_complete(const Timeline *timeline);
bool timeline_at_end(const Timeline *timeline);
// It returns the tick at which the autopilot reached a wave, or NONE.
int32_t timeline_wave_start(const Timeline *timeline, int32_t wave);
int32_t timeline_wave_at_playhead(const Timeline *timeline);

// It returns how many phases the wave's longest-lived boss has, or 1 if there is no such boss.
int32_t timeline_phase_count(const Timeline *timeline);
// It returns a run of `source` that stands at the moment shown, or NULL at the start or the end.
Run *timeline_run(const Timeline *timeline, const LevelSource *source);
