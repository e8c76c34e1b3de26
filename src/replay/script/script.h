// An input script is a run as text. docs/command-line.md describes them.
#pragma once

#include "replay/playback.h"

enum {
    SCRIPT_FORMAT = 1,
    // In a script's controls, this button hands the seat to the autopilot. No replay holds it.
    SCRIPT_AUTOPILOT = 1 << 15,
    // The statement `autopilot` holds that button for so long.
    SCRIPT_HAND_OVER_TICKS = 30 * 60 * TICKS_PER_SECOND,
};

// This is a moment of a script: `tick` of that stage's ticks come before it.
typedef struct {
    size_t stage;
    int32_t tick;
} ScriptPlace;

// This is a line that holds controls for at least a tick.
typedef struct {
    ScriptPlace place;
    int32_t ticks;
    int32_t number;    // It counts from 1.
    const char *start; // It points into the script's text.
} ScriptLine;

// This says where a script's lines fall in its run. Free `lines`.
typedef struct {
    ScriptLine *lines;
    size_t count, capacity;
    bool breaks;
    ScriptPlace breakpoint; // The last `break` counts.
} ScriptMap;

static inline bool controls_equal(Controls a, Controls b) {
    return a.move_x == b.move_x && a.move_y == b.move_y && a.aim == b.aim && a.buttons == b.buttons;
}

// The text must be decoded. The result holds only what a script says: options (`defaults`, where it
// says none), assists, controls, console lines and pauses. Its levels have a `file`, which is ""
// where the script names none, and no text. It is NULL if there are errors. The map is zeroed, or
// NULL if it is not wanted.
Replay *script_read(const char *file, const char *text, const RunOptions *defaults, ScriptMap *map,
                    Problems *problems);

// This appends the script that gives the same run. Comments give the tick once a second, and each
// wave and death among a playback's marks.
void script_write(const Replay *replay, const Mark *marks, size_t mark_count, Buffer *out);
