// This turns a Tiled map or a list of points into the text of a level that is known to load.
#pragma once

#include "content/read/level_read.h"
#include "convert/tiled/map.h"

#include <stdlib.h>

typedef struct {
    Source source;
    const char *title; // the level's name, unless the map gives one
    const char *walls; // the layer to take walls from, or NULL to go by the layers' names
    FileLoader load;
    const Source *data; // the DATA_FILE_COUNT data files
    // Gives a new text that carries its includes; or NULL, for a level that can have none.
    char *(*attach_includes)(const char *path, const char *text, Problems *problems);
    const char *home; // the level's includes lie beside this file
} Import;

// Fills the empty `wave`. Warnings say what was left out or supplied. After an error: false, and
// `wave` is empty.
bool import_level(const Import *import, Buffer *wave, Problems *problems);

// It says whether a level that has been written loads, with the files that it includes.
static inline bool import_read_back(const Import *import, Buffer *wave, Level *level,
                                    Problems *problems) {
    const char *path = import->source.file;
    char *text = import->attach_includes
                     ? import->attach_includes(import->home, buffer_text(wave), problems)
                     : NULL;
    const Source source = {path, text ? span_of(text) : buffer_span(wave)};
    const bool fine = level_read(level, source, import->data, DATA_FILE_COUNT, problems);
    free(text);
    return fine;
}
