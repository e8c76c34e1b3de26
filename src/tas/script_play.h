// These turn an input script into each tick's controls, with the autopilot where it hands over.
#pragma once

#include "autopilot/autopilot.h"
#include "io/playlist.h"
#include "replay/script/script.h"

// Says whether the two give the same run for the same controls.
bool run_options_alike(const RunOptions *a, const RunOptions *b);

// Gives the index of the level that a stage of the script plays, or NONE.
int32_t script_level(const Replay *script, size_t stage, const Playlist *playlist);
// Says whether the playlist has every level of the script. If not, it adds an error about `file`.
bool script_suits(const Replay *script, const char *file, const Playlist *playlist,
                  const char *playlist_path, Problems *problems);

// Says whether any seat is the autopilot's in the step after `place`.
bool script_hands_over(const Replay *script, ScriptPlace place);
// Gives the next step of `sim`. The autopilot starts afresh each time that it is handed the run.
// `lines` must last as long as the result.
StepInput script_input(const Replay *script, size_t stage, const Sim *sim, Autoplay *autoplay,
                       const char *lines[MAX_COMMANDS_A_TICK]);
