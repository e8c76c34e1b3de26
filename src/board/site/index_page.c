#include "board/site/pages.h"

#include <string.h>

static const char *const COURSE_HEADINGS[COURSE_TYPE_COUNT] = {
    [COURSE_FULL_RUN] = "Full runs",
    [COURSE_SECTOR] = "Sectors",
    [COURSE_LEVEL] = "Levels",
    [COURSE_HEIST] = "Heist",
};

static bool same_course(const CategoryFacts *a, const CategoryFacts *b) {
    return a->type == b->type && a->place == b->place && strcmp(a->title, b->title) == 0;
}

size_t course_length(const Board *board, size_t first) {
    size_t end = first + 1;
    while (end < board->category_count &&
           same_course(board->categories[first].facts, board->categories[end].facts)) {
        end++;
    }
    return end - first;
}

static void card(const BoardCategory *categories, size_t count, Buffer *out) {
    html_printf(out,
                "<article><a class=\"cover\" href=\"%s\"><img src=\"%s\" alt=\"\" "
                "loading=\"lazy\"><h3>%s</h3></a>\n",
                page_name(categories, 0).text, picture_name(categories).text,
                categories->facts->title);
    for (const BoardCategory *category = categories; category < categories + count; category++) {
        html_printf(out,
                    "<a class=\"entry\" href=\"%s\"><span class=\"setup\">%s</span>"
                    "<small>%zu run%s</small>",
                    page_name(category, 0).text, category->facts->setup, category->count,
                    plural_s((int64_t)category->count));
        html_runner_flagged(out, category->runs[0]);
        buffer_printf(out, "<b>%s</b></a>\n", run_result(category->runs[0]).text);
    }
    buffer_append_text(out, "</article>\n");
}

void index_page_write(const Board *board, const char *site_title, Buffer *out) {
    html_begin(out, site_title, NULL);
    html_printf(out,
                "<header class=\"intro\"><h1>%s</h1><p><span><b>%zu</b> ranked</span> "
                "<span><b>%zu</b> categor%s</span> "
                "<a href=\"" SITE_REJECTED "\"><b>%zu</b> rejected</a></p></header>\n",
                site_title, board->ranked_count, board->category_count,
                board->category_count == 1 ? "y" : "ies", board->count - board->ranked_count);
    for (size_t first = 0; first < board->category_count;) {
        const CourseType type = board->categories[first].facts->type;
        buffer_printf(out, "<section><h2>%s</h2><div class=\"cards\">\n", COURSE_HEADINGS[type]);
        while (first < board->category_count && board->categories[first].facts->type == type) {
            const size_t count = course_length(board, first);
            card(&board->categories[first], count, out);
            first += count;
        }
        buffer_append_text(out, "</div></section>\n");
    }
    if (board->category_count == 0) {
        buffer_append_text(out, "<p class=\"muted\">No run is ranked yet.</p>\n");
    }
    html_end(out);
}

// Only a file's own name is shown, since its folder is the moderator's business.
void rejected_page_write(const Board *board, const char *site_title, Buffer *out) {
    html_begin(out, site_title, "Rejected runs");
    buffer_append_text(out, "<header class=\"intro\"><h1>Rejected runs</h1></header>\n");
    for (size_t reason = REJECTED_NOT + 1; reason < REJECTION_COUNT; reason++) {
        size_t listed = 0;
        for (const BoardRun *run = board->runs; run < board->runs + board->count; run++) {
            if (run->rejection != reason) {
                continue;
            }
            if (listed++ == 0) {
                buffer_printf(out, "<section class=\"rejected\"><h2>%s</h2><ul class=\"panel\">\n",
                              REJECTION_WORDS[reason]);
            }
            html_printf(out, "<li><b>%s</b>", path_basename(run->file));
            html_runner(out, run);
            html_printf(out, "<span>%s</span></li>\n", run->detail);
        }
        buffer_append_text(out, listed > 0 ? "</ul></section>\n" : "");
    }
    if (board->ranked_count == board->count) {
        buffer_append_text(out, "<p class=\"muted\">There are none.</p>\n");
    }
    html_end(out);
}
