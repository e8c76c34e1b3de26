// The driver plays a run with no window. The first operand is a level, a replay or a pack, and the
// controls come from the replay, a script, the autopilot or nobody.
#pragma once

#include "autopilot/autopilot.h"
#include "cli/cli.h"
#include "io/playlist.h"

// A command takes --inputs, --autopilot, --seed and the rest as its `shared` table.
extern const CliOption DRIVER_OPTIONS[];

// Commands use the first two members. The others are the driver's own.
typedef struct {
    Run *run;          // Its `sim` and `level` are new when a step leaves `sim->world.tick` at 0.
    Playlist playlist; // Its `folder` has the levels' own sprites and sounds.

    const char *path;
    int32_t level;        // This is the index of the level in play.
    Replay *replay;       // This is the operand, or NULL if that is no replay.
    Replay *script;       // This is what --inputs names, or NULL.
    const Replay *inputs; // It is whichever of those two gives the controls, or NULL.
    size_t next_pause;    // It is an index into the pauses of the inputs' stage.
    bool faithful;        // Nothing of the replay is changed, so its checks must hold.
    int32_t limit;        // It stops at this tick, unless this is NONE.
    bool on_autopilot;
    Autoplay autoplay;
    Problems problems;
} Driver;

// Starts at tick 0. With `ticks` the run goes on to there, past the end of its inputs. With NONE it
// stops where they end or, with no inputs, after 30 minutes of one level. It always stops at the
// run's end. After a failure it has printed why, and there is nothing to close.
ExitCode driver_open(Driver *driver, const Arguments *arguments, int32_t ticks);
// Prints a note if the run stopped early or left its replay, and frees it. Returns the command's
// `code` or, if that is fine and a later level could not be loaded, EXIT_BAD_INPUT.
ExitCode driver_close(Driver *driver, ExitCode code);
// Goes one tick on or, between levels, to tick 0 of the next. Returns false at the end.
bool driver_step(Driver *driver);
// Returns how many ticks it will play at most, or NONE if that is not known.
int32_t driver_length(const Driver *driver);

// Returns `options` as --seed, --wave, --difficulty, --players and --hull change them.
RunOptions driver_run_options(const Arguments *arguments, RunOptions options);
// Returns where `watch` would find the sprites and sounds of the replay at `path`.
Path driver_asset_folder(const Replay *replay, const char *path);
