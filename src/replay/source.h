// A source is the texts that make a level. A replay holds them, so it outlives changes to files.
#pragma once

#include "content/read/level_read.h"

// Texts are decoded (core/text.h). io/level_file.h fills one in from files.
typedef struct {
    char *path; // Messages use this. A replay keeps only the part after the last separator.
    char *text;
    char *tuning[DATA_FILE_COUNT]; // These are the texts of the DATA_FILES.
} LevelSource;

// This returns NULL if there are errors. Release it with level_destroy.
Level *source_read(const LevelSource *source, Problems *problems);
// It frees a Level from source_read, and accepts NULL.
void level_destroy(Level *level);
LevelSource source_copy(const LevelSource *source);
void source_free(LevelSource *source);

// Records belong to a version: a hash of all that decides how a run plays. Files store these.
// This is the version of the rules and the tuning, whose comments and spacing do not count.
uint64_t tuning_version(const LevelSource *source, int32_t rules_version);
// This gives the version of the level's text with its rules and tuning.
uint64_t source_version(const LevelSource *source, int32_t rules_version);
// This does the same, given the tuning_version.
uint64_t level_version(const LevelSource *source, uint64_t tuning);
// This hashes the levels of a run in their order, starting from 0.
uint64_t course_add(uint64_t course, const LevelSource *source);
// This is the version of a run over `levels` levels.
uint64_t course_version(uint64_t course, int32_t levels, uint64_t tuning);
