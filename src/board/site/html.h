// This is what a site's pages share: their names, their frame, and the way that they show a run.
#pragma once

#include "board/board.h"
#include "board/site/folder.h"
#include "ui/readout.h"

#define SITE_INDEX "index.html"
#define SITE_REJECTED "rejected.html"
#define SITE_STYLE SITE_FILES "style.css"

enum {
    RUNS_A_PAGE = 500 // A longer ranking goes on in further pages, which a phone can still load.
};

// These names stay the same from one day's site to the next, and have only letters, digits and
// "-./". The page is the one that lists the run at `index` of the ranking.
ShortText page_name(const BoardCategory *category, size_t index);
ShortText picture_name(const BoardCategory *category);
// `extension` is ".wlr" for the replay, and ".html" for the page that leads to the player.
ShortText run_file_name(const BoardRun *run, const char *extension);

// Appends markup as buffer_printf does, but knows only %s, %d and %zu. Each string is escaped, so a
// user's text stays text within an element or a double-quoted attribute.
void html_printf(Buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
// `heading` is NULL on the first page.
void html_begin(Buffer *out, const char *site_title, const char *heading);
void html_end(Buffer *out);

void html_runner(Buffer *out, const BoardRun *run);
// Appends the same, with a mark if the run seems a copy.
void html_runner_flagged(Buffer *out, const BoardRun *run);
// Appends the links to download a run and, if it is `watchable`, to watch it.
void html_run_links(Buffer *out, const BoardRun *run, bool watchable);
// Returns the time or the score, whichever the run is ranked by.
Readout run_result(const BoardRun *run);
