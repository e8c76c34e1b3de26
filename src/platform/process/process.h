// These start other programs without a shell, so arguments arrive exactly as given.
#pragma once

#include "platform/os/os.h"

typedef struct Process Process;

typedef struct {
    const char *const *arguments; // The first is the program, and the last is NULL.
    const char *output_path;      // This file takes its stdout. With NULL it shares ours.
    const char *errors_path;      // This does the same for its stderr.
} ProcessOptions;

// A bare name is looked up in PATH. Windows looks beside this program too, and never in the current
// folder. The result is NULL on failure, with OS_MISSING if there is no such program.
Process *process_start(const ProcessOptions *options, OsError *error);
// This waits until its stdin has taken all the bytes, and returns false if it has stopped reading.
bool process_write(Process *process, const void *bytes, size_t size);
bool process_is_running(Process *process);
// This asks it to end (SIGTERM), or with `force` ends it at once (SIGKILL). Windows always forces.
// Call process_wait afterwards.
void process_stop(Process *process, bool force);
// This closes its stdin, waits for its end and frees `process`. It returns the exit code, or 128
// plus the signal that ended it.
int process_wait(Process *process);
