// This writes LiveSplit's splits file (.lss), in game time.
#pragma once

#include "replay/splits.h"

// This is the custom variable that holds a file's category, by which the game knows the open
// splits.
#define SPLITS_LABEL_NAME "waylay"

// A zeroed one is empty.
typedef struct {
    Records records;
    Replay *furthest; // This run shows the most of the category's levels.
    Buffer category_name;
    size_t planned; // This counts the segments, also those that no run has reached.
    bool campaign;
    int32_t first_wave;
    Buffer attempts;
    Buffer *histories; // Each segment that was reached has one.
    size_t history_count, history_capacity;
} SplitsFile;

// This returns false, with nothing added, if its times do not compare with those of the runs
// before.
bool splits_file_add(SplitsFile *file, const Replay *replay);
// This appends the XML. At least one run must have been added.
void splits_file_write(const SplitsFile *file, Buffer *out);
void splits_file_free(SplitsFile *file);
