// The History page: the player's figures, former bests and segments.
#pragma once

#include "app/app.h"
#include "io/library/library.h"

typedef struct {
    History history;
    int32_t attempts;
    bool by_level; // Its segments are levels, and not waves.
    UiScroll bests_scroll, segments_scroll;
} Past;

typedef struct {
    LibraryRun run;  // a former best that was chosen
    int32_t segment; // or a segment, else NONE
    const char *help;
} PastChoice;

PastChoice past_frame(Past *past, App *app, Rect area);
