// The history screen has these two pages.
#pragma once

#include "app/app.h"

typedef struct {
    History history;
    int32_t attempts;
    bool by_level; // Its segments are levels, and not waves.
    UiScroll bests_scroll, segments_scroll;
} HistoryPage;

typedef struct {
    LibraryRun run;  // The player chose this former best, unless it is zeroed.
    int32_t segment; // The player chose this segment, unless it is NONE.
    const char *help;
} HistoryChoice;

// The History page has the player's figures, former bests and segments.
HistoryChoice history_page_frame(HistoryPage *page, Ui *ui, Rect area);

typedef struct {
    LibraryRun *runs; // These come from library_rivals.
    size_t count;
    ChosenRivals chosen;
    UiScroll scroll;
} RivalsPage;

// The Rivals page lists everyone with a run of these levels, and which of them race as ghosts.
// `best` is the player's best time, or NONE. It returns a line of help.
const char *rivals_page_frame(RivalsPage *list, App *app, Rect area, int32_t best);
