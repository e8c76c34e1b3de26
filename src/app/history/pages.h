// The history screen has these two pages.
#pragma once

#include "app/app.h"
#include "app/profile/ids.h"
#include "io/library/library.h"

typedef struct {
    History history;
    int32_t attempts;
    bool by_level; // Its segments are levels, and not waves.
    UiScroll bests_scroll, segments_scroll;
} HistoryPage;

typedef struct {
    LibraryRun run;  // a former best that was chosen
    int32_t segment; // or a segment, else NONE
    const char *help;
} HistoryChoice;

// The History page has the player's figures, former bests and segments.
HistoryChoice history_page_frame(HistoryPage *page, Ui *ui, Rect area);

typedef struct {
    LibraryRun *runs; // from library_rivals
    size_t count;
    ChosenRivals chosen;
    UiScroll scroll;
} RivalsPage;

// The Rivals page lists everyone with a run of these levels, and which of them race as ghosts.
// `best` is the player's best time, or NONE. It returns a line of help.
const char *rivals_page_frame(RivalsPage *list, App *app, Rect area, int32_t best);
