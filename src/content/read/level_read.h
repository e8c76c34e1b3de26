// This turns text into a Level. It refuses only what cannot be run, because stored replays come
// through here too; what is merely unwise is for content/check/design.h.
#pragma once

#include "content/level.h"
#include "core/problems.h"

enum {
    WAVE_FORMAT = 1,
    DATA_FILE_COUNT = 3,
};

// These files in data/ hold tuning, weapons and kinds. Pass them in this order.
extern const char *const DATA_FILES[DATA_FILE_COUNT];

// This is a file's name, for messages, and its bytes as they were saved.
typedef struct {
    const char *file;
    Span bytes;
} Source;

// `source` carries the files that it includes (content/read/includes.h). `data` is the DATA_FILES,
// apart or decoded and joined with line ends. Every problem is added to `problems`. After an error
// the result is false, and `level` is empty. Nothing passed in need outlive the call.
bool level_read(Level *level, Source source, const Source *data, size_t data_count,
                Problems *problems);

// Commas between a path's points ("1,2, 3,4") join them into one word: this takes the first off it.
Span level_take_point(Span *word);
