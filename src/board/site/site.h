// This writes a board as a static site, which needs no script and no server of its own.
#pragma once

#include "board/board.h"

typedef struct {
    const char *folder;
    const char *title;
    const char *player; // Runs link to the game at this address, unless it is NULL.
    const char *assets; // The levels' own sprites are in this folder.
} SiteOptions;

// Says whether the site would leave every file of the user's alone. It writes nothing, and adds an
// error for each file that is in the way.
bool site_fits(const Board *board, const char *folder, Problems *problems);
// Writes a site that fits. The first page comes last, so none of its links is ever dead.
void site_write(const Board *board, const SiteOptions *options, Problems *problems);
