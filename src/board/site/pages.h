// These write the HTML of a site's pages.
#pragma once

#include "board/site/html.h"

// Counts the categories from `first` on that are of the same course.
size_t course_length(const Board *board, size_t first);
// The first page has a card for each course.
void index_page_write(const Board *board, const char *site_title, Buffer *out);
void rejected_page_write(const Board *board, const char *site_title, Buffer *out);

// A category's page has its leader, its ranking with each run's splits, and its record's history.
typedef struct {
    const char *site_title;
    const BoardCategory *category;
    size_t first;                  // The page lists the ranking from this index on.
    const BoardCategory *siblings; // These are the categories of its course, with itself.
    size_t sibling_count;
    const Replay *leader; // It names the splits of a run over several levels.
    bool watchable;       // Runs link to the browser player.
} CategoryPage;

void category_page_write(const CategoryPage *page, Buffer *out);
