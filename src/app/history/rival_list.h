// The Rivals page: everyone with a run of these levels, and which of them race as ghosts.
#pragma once

#include "app/app.h"
#include "app/profile/rivals.h"
#include "io/library/library.h"

typedef struct {
    LibraryRun *runs; // from library_rivals
    size_t count;
    ChosenRivals chosen;
    UiScroll scroll;
} RivalList;

// `best` is the player's best time, or NONE. Returns a line of help.
const char *rival_list_frame(RivalList *list, App *app, Rect area, int32_t best);
