// A live script is an input script that is being edited, with the run that it gives. After an edit,
// the run is played again from the first tick that changed, a little at a time.
#pragma once

#include "tas/script_play.h"

// Read these freely. Each live_script_edit replaces `run` and `playback`.
typedef struct {
    Path path; // This names the levels.
    Playlist playlist;
    RunOptions defaults;

    char *text; // This is the last script that had no errors.
    Replay *script;
    ScriptMap map;

    Run *run;
    Autoplay autoplay;
    bool finished;      // The run has come to the end of the script, or to its own.
    Playback *playback; // This plays as much of the run as there is.
} LiveScript;

// `path` is a level, a pack or a replay. The script is empty. Returns NULL after an error.
LiveScript *live_script_open(const char *path, Problems *problems);
// Does nothing for NULL.
void live_script_close(LiveScript *live);

// Replaces the script. If it has errors, this changes nothing and returns false.
bool live_script_edit(LiveScript *live, const char *file, const char *text, Problems *problems);
// Plays up to `ticks` more of the script. A later level that has errors ends the run.
void live_script_play(LiveScript *live, int32_t ticks, Problems *problems);

// Gives the run's tick at a place, or its nearest if the run ends sooner. It is NONE until the run
// has been played that far.
int32_t live_script_tick_at(const LiveScript *live, ScriptPlace place);
// Gives the line that holds the step after `place` or, at the end, the last before it; else NULL.
const ScriptLine *live_script_line_at(const LiveScript *live, ScriptPlace place);
// Gives the place that the playback shows.
ScriptPlace live_script_place_shown(const LiveScript *live);
