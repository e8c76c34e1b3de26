// This turns a Tiled map or a list of points into the text of a level that is known to load.
#pragma once

#include "content/read/level_read.h"
#include "convert/tiled/map.h"

typedef struct {
    Source source;
    const char *title; // The level gets this name, unless the map gives one.
    const char *walls; // Walls come from this layer. If it is NULL, the layers' names decide.
    FileLoader load;
    const Source *data; // These are the DATA_FILE_COUNT data files.
    // This gives a new text that carries its includes. It is NULL if the level can have none.
    char *(*attach_includes)(const char *path, const char *text, Problems *problems);
    const char *home; // The level's includes lie beside this file.
} Import;

// This fills the empty `wave`. Warnings say what was left out or supplied. After an error, `wave`
// is empty.
bool import_level(const Import *import, Buffer *wave, Problems *problems);
