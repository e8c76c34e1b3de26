// These tell what a file holds, so that no command mistakes it or replaces it with something else.
#pragma once

#include "core/text.h"

typedef enum {
    FILE_OTHER,
    FILE_LEVEL,
    FILE_SCRIPT,
    FILE_GAME_TEXT, // This is any other text that the game reads, such as pack.txt.
    FILE_POINTS,
    FILE_MAP,
    FILE_SPLITS,
    FILE_REPLAY,
    FILE_PICTURE,
    FILE_SOUND,
    FILE_VIDEO,
    FILE_ZIP,
    FILE_FOLDER, // No file is of this kind, so none may make way for a folder.
} FileKind;

// The contents outrank the name, because a file may be called anything.
FileKind file_kind(const char *path, Span bytes);
// This goes by the name alone.
FileKind file_kind_named(const char *path);
