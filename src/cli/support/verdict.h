// A verdict is what `waylay verify` prints about one file.
#pragma once

#include "replay/official.h"

typedef struct {
    const char *file;
    const Replay *replay;   // It is NULL if the file failed.
    const Release *release; // It is NULL unless the run is official.
    const char *error;      // This says why the file failed.
    int32_t desync;         // This is the tick at which it left its recording, or NONE.
} Verdict;

// Appends one line of JSON.
void verdict_json(const Verdict *verdict, Buffer *out);
// Appends a few lines for people, about a file that passed.
void verdict_text(const Verdict *verdict, Buffer *out);
