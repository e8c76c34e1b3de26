// The texts that make a level. A replay holds them, so it outlives any change to the files.
#pragma once

#include "content/level.h"
#include "core/problems.h"

enum {
    TUNING_FILE_COUNT = 3
};

// Their names in the data folder, in the order that they are read.
extern const char *const TUNING_FILES[TUNING_FILE_COUNT];

// Texts are decoded (core/text.h). io/level_file.h fills one in from files.
typedef struct {
    char *path; // for messages; a replay keeps only the part after the last separator
    char *text;
    char *tuning[TUNING_FILE_COUNT];
} LevelSource;

// NULL if there are errors. Release it with level_free.
Level *source_read(const LevelSource *source, Problems *problems);
LevelSource source_copy(const LevelSource *source);
void source_free(LevelSource *source);
