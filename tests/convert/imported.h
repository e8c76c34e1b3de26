// Imports from memory, for the tests of this folder. Results last until the next import.
#pragma once

#include "convert/import.h"

typedef struct {
    bool fine;
    const char *wave, *messages;
    Level level;
} Imported;

// Makes `text` the file at `path`, for maps that name it. The map itself is "maps/test.tmx".
void imported_add_file(const char *path, const char *text);
const Imported *imported_try(const char *map, const char *walls);
// Fails the test if it is refused.
const Imported *imported(const char *map);
