// LiveSplit's splits file (.lss), in game time.
#pragma once

#include "replay/splits.h"

// This is the custom variable that holds a file's category, by which the game knows the open
// splits.
#define SPLITS_LABEL_NAME "waylay"

// A zeroed one is empty.
typedef struct {
    Records records;
    Replay *furthest; // the run that shows the most of the category's levels
    char *category_name;
    size_t planned; // segments, also those that no run has reached
    bool campaign;
    int32_t first_wave;
    Buffer attempts;
    Buffer *histories; // for each segment reached
    size_t history_count, history_capacity;
} SplitsFile;

// It returns false, with nothing added, if its times do not compare with those of the runs before.
bool splits_file_add(SplitsFile *file, const Replay *replay);
// Appends the XML. At least one run must have been added.
void splits_file_write(const SplitsFile *file, Buffer *out);
void splits_file_free(SplitsFile *file);
