// A recorder saves a run as it is played, so that a killed game loses a second at most. It also
// keeps the run's real time. A failed write never stops play: it becomes a warning.
#pragma once

#include "io/library/library.h"

typedef struct Recorder Recorder;

// This records into a new file of the library, as an attempt of its first profile at `place`, which
// names a level or pack. The file appears with the first tick, so a run with none leaves nothing.
// The run must be set up, and only grow until recorder_close: close it before run_load.
Recorder *recorder_open(Run *run, Library *library, const char *place, const char *runner);
// This does the same for a run from run_continue, which goes on in its own file at `path`.
Recorder *recorder_reopen(Run *run, Library *library, const char *path);
// Call it every frame, also while paused. It writes about once a second and never waits for the
// disk.
void recorder_update(Recorder *recorder);
// This tells the player why the run is not being saved, and is NULL while all is well.
const char *recorder_warning(const Recorder *recorder);

typedef struct {
    Path path;         // It is empty if no file was left.
    char warning[256]; // It is empty if all went well.
} Recorded;

// This repacks the file, adds it to the library, prunes old attempts and frees the recorder, which
// may be NULL.
Recorded recorder_close(Recorder *recorder);
// This frees the recorder and removes its file, for an attempt that is not worth keeping.
void recorder_discard(Recorder *recorder);
