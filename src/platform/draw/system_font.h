// This asks the system which of its fonts would show a letter.
#pragma once

#include "platform/os/paths.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Path path;
    long index; // This picks the face within the file, as FreeType counts.
} FontFile;

// This gives the system's first, second or later `choice`, counted from 0, or returns false when
// there are no more. The font may still lack the letter.
bool system_font_find(bool bold, uint32_t letter, int choice, FontFile *file);
