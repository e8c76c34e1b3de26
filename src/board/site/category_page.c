#include "board/site/pages.h"

#include "replay/splits.h"

#include <stdlib.h>

enum {
    // A page lists so many other categories of its course. The first page lists them all.
    MOST_TABS = 12,
    SPLITS_SHOWN = 300,
    CHART_WIDTH = 360,
    CHART_HEIGHT = 160,
    CHART_MARGIN = 28,
    REIGN_WIDTH = 56, // The standing record gets this much of the chart.
    SECONDS_A_DAY = 24 * 60 * 60,
};

// Returns the time or the score as a difference from that of `other`.
static ShortText result_against(const BoardRun *run, const BoardRun *other) {
    const int64_t ahead = run->outcome.score - other->outcome.score;
    return run->facts.by_score
               ? short_text("%s%s", ahead < 0 ? "−" : "+", readout_score(llabs(ahead)).text)
               : short_text("%s",
                            readout_difference(run->outcome.ticks - other->outcome.ticks).text);
}

static size_t wave_splits(const BoardRun *run) {
    return run->split_count - run->ends_on_finish;
}

// Gives the leader's split that this one compares with, or NONE.
static int32_t leaders_split(const BoardRun *run, const BoardRun *leader, size_t index) {
    if (index < wave_splits(run)) {
        return index < wave_splits(leader) ? (int32_t)index : NONE;
    }
    return leader->ends_on_finish ? (int32_t)leader->split_count - 1 : NONE;
}

static const char *lead_class(int32_t difference) {
    return difference < 0 ? "ahead" : difference > 0 ? "behind" : "muted";
}

static int32_t widest_difference(const BoardRun *run, const BoardRun *leader) {
    int32_t widest = TICKS_PER_SECOND;
    for (size_t i = 0; i < run->split_count; i++) {
        const int32_t other = leaders_split(run, leader, i);
        if (other != NONE) {
            widest = int_max(widest, abs(segment_ticks(run->splits, i) -
                                         segment_ticks(leader->splits, (size_t)other)));
        }
    }
    return widest;
}

static void split_name(const CategoryPage *page, const BoardRun *run, size_t index, Buffer *out) {
    if (page->leader->campaign && index < split_count(page->leader)) {
        html_printf(out, "%s", split_at(page->leader, index).name);
    } else if (index < wave_splits(run)) {
        buffer_printf(out, "Wave %d", (int)index + 1);
    } else {
        buffer_append_text(out, "Finish");
    }
}

static void splits_table(const CategoryPage *page, const BoardRun *run, const Records *records,
                         Buffer *out) {
    const BoardRun *leader = page->category->runs[0];
    const int32_t widest = widest_difference(run, leader);
    buffer_printf(out, "<table><tr><th>Split<th>Time<th>Segment%s",
                  run == leader ? "" : "<th>Behind<th class=\"bars\">Won or lost");
    for (size_t i = 0; i < run->split_count && i < SPLITS_SHOWN; i++) {
        const int32_t other = run == leader ? NONE : leaders_split(run, leader, i);
        const bool gold = page->category->count > 1 && i < wave_splits(run) &&
                          segment_ticks(run->splits, i) == records->splits[i].best_segment;
        buffer_append_text(out, "\n<tr><th>");
        split_name(page, run, i, out);
        buffer_printf(out, "<td>%s<td%s>%s", readout_time(run->splits[i]).text,
                      gold ? " class=\"gold\"" : "",
                      readout_time(segment_ticks(run->splits, i)).text);
        if (other != NONE) {
            const int32_t behind = run->splits[i] - leader->splits[other];
            const int32_t lost =
                segment_ticks(run->splits, i) - segment_ticks(leader->splits, (size_t)other);
            buffer_printf(out,
                          "<td class=\"%s\">%s<td class=\"bars\"><i class=\"%s\" "
                          "style=\"width:%d%%\" title=\"%s\"></i>",
                          lead_class(behind), readout_difference(behind).text, lead_class(lost),
                          50 * abs(lost) / widest, readout_difference(lost).text);
        } else if (run != leader) {
            buffer_append_text(out, "<td><td class=\"bars\">");
        }
    }
    buffer_append_text(out, "</table>");
}

// The figure that the run is not ranked by stands beside the one that it is.
static Readout other_figure(const BoardRun *run) {
    return run->facts.by_score ? readout_time(run->outcome.ticks)
                               : readout_score(run->outcome.score);
}

static void run_row(const CategoryPage *page, const BoardRun *run, const Records *records,
                    Buffer *out) {
    const BoardRun *leader = page->category->runs[0];
    buffer_printf(out, "<details><summary><span class=\"rank r%d\">%d</span>",
                  int_min(run->rank, 4), run->rank);
    html_runner_flagged(out, run);
    buffer_printf(out,
                  "<b>%s</b><span class=\"gap\">%s</span><span class=\"other\">%s</span>"
                  "<time>%s</time></summary><div>",
                  run_result(run).text, run->rank > 1 ? result_against(run, leader).text : "",
                  other_figure(run).text, board_run_date(run).text);
    if (run->copy_of) {
        buffer_append_text(out, "<p class=\"warning\">Its controls match those of a run by ");
        html_runner(out, run->copy_of);
        buffer_append_text(out, ".</p>");
    }
    if (run->split_count > 0) {
        splits_table(page, run, records, out);
    }
    buffer_printf(out, "<p class=\"foot\"><span>%s, score %s</span>",
                  readout_time(run->outcome.ticks).text, readout_score(run->outcome.score).text);
    html_run_links(out, run, page->watchable);
    buffer_append_text(out, "</p></div></details>\n");
}

static void hero(const CategoryPage *page, Buffer *out) {
    const BoardCategory *category = page->category;
    const BoardRun *leader = category->runs[0];
    html_printf(out, "<header class=\"hero\"><img src=\"%s\" alt=\"\"><div><h1>%s</h1><p>",
                picture_name(category).text, category->facts->title);
    Span rest = span_of(category->facts->setup), part;
    for (bool more = true; more;) {
        more = span_split(rest, ',', &part, &rest);
        html_printf(out, "<span class=\"chip\">%s</span> ",
                    short_text("%.*s", (int)part.length, part.start).text);
    }
    buffer_printf(out, "</p><p class=\"record\"><small>%s</small><b>%s</b>",
                  category->facts->by_score ? "Best score" : "Best time", run_result(leader).text);
    html_runner_flagged(out, leader);
    buffer_append_text(out, "</p>");
    html_run_links(out, leader, page->watchable);
    buffer_append_text(out, "</div></header>\n");
}

static void tabs(const CategoryPage *page, Buffer *out) {
    buffer_append_text(out, "<nav class=\"tabs\" aria-label=\"Categories\">");
    for (size_t i = 0; i < page->sibling_count; i++) {
        const BoardCategory *sibling = &page->siblings[i];
        if (i < MOST_TABS || sibling == page->category) {
            buffer_printf(out, "<a href=\"%s\"%s>", page_name(sibling, 0).text,
                          sibling == page->category ? " aria-current=\"page\"" : "");
            html_printf(out, "%s</a>", sibling->facts->setup);
        }
    }
    buffer_append_text(out, "</nav>\n");
}

static void pager(const CategoryPage *page, Buffer *out) {
    buffer_append_text(out, "<nav class=\"tabs\" aria-label=\"Pages\">");
    for (size_t first = 0; first < page->category->count; first += RUNS_A_PAGE) {
        buffer_printf(out, "<a href=\"%s\"%s>From %zu</a>", page_name(page->category, first).text,
                      first == page->first ? " aria-current=\"page\"" : "", first + 1);
    }
    buffer_append_text(out, "</nav>\n");
}

static double merit_of(const BoardRun *run) {
    return run->facts.by_score ? (double)run->outcome.score : run->outcome.ticks;
}

static int scaled(double value, double from, double to, int length) {
    return CHART_MARGIN + (int)((value - from) / (to - from) * (length - 2 * CHART_MARGIN));
}

// Records that are all of one day stand at even steps. A time falls, and a score climbs.
static void chart_point(const BoardCategory *category, size_t index, int *x, int *y) {
    const size_t last = category->record_count - 1;
    const BoardRun *first = category->records[0], *run = category->records[index];
    const BoardRun *leader = category->records[last];
    const int width = CHART_WIDTH - REIGN_WIDTH;
    const bool dated = (double)leader->began - (double)first->began >= SECONDS_A_DAY;
    *x = dated ? scaled((double)run->began, (double)first->began, (double)leader->began, width)
               : scaled((double)index, 0, (double)last, width);
    *y = scaled(merit_of(run), merit_of(first), merit_of(leader), CHART_HEIGHT);
    *y = category->facts->by_score ? CHART_HEIGHT - *y : *y;
}

static void label(const char *style, int x, int y, const char *text, Buffer *out) {
    buffer_printf(out, "<text class=\"%s\" x=\"%d\" y=\"%d\">%s</text>", style, x, y, text);
}

static void chart(const BoardCategory *category, Buffer *out) {
    const BoardRun *first = category->records[0];
    const BoardRun *leader = category->records[category->record_count - 1];
    Buffer steps = {0}, dots = {0};
    int x = 0, y = 0;
    for (size_t i = 0; i < category->record_count; i++) {
        chart_point(category, i, &x, &y);
        buffer_printf(&steps, "%c%d%c%d", i == 0 ? 'M' : 'H', x, i == 0 ? ' ' : 'V', y);
        buffer_printf(&dots, "<circle cx=\"%d\" cy=\"%d\" r=\"3.5\"/>", x, y);
    }
    const int right = CHART_WIDTH - CHART_MARGIN, bottom = CHART_HEIGHT + 11;
    buffer_printf(out,
                  "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"The record over time\">"
                  "<path class=\"area\" d=\"%sH%dV%dH%dZ\"/><path class=\"line\" d=\"%sH%d\"/>%s",
                  CHART_WIDTH, bottom + 5, steps.bytes, right, CHART_HEIGHT - 4, CHART_MARGIN,
                  steps.bytes, right, dots.bytes);
    label("end best", right, y - 8, run_result(leader).text, out);
    label("end", x + CHART_MARGIN, bottom, board_run_date(leader).text, out);
    chart_point(category, 0, &x, &y);
    label("start", x, category->facts->by_score ? y + 16 : y - 8, run_result(first).text, out);
    label("start", x, bottom, board_run_date(first).text, out);
    buffer_append_text(out, "</svg>\n");
    buffer_free(&steps);
    buffer_free(&dots);
}

static void history_section(const BoardCategory *category, bool watchable, Buffer *out) {
    buffer_append_text(out, "<section class=\"history\" id=\"history\"><h2>Record history</h2>"
                            "<div class=\"panel\">\n");
    if (category->record_count > 1) {
        chart(category, out);
    }
    buffer_append_text(out, "<ol reversed>\n");
    for (size_t i = category->record_count; i-- > 0;) {
        const BoardRun *run = category->records[i];
        buffer_printf(out, "<li><span><b>%s</b> <span class=\"ahead\">%s</span></span>",
                      run_result(run).text,
                      i > 0 ? result_against(run, category->records[i - 1]).text : "");
        buffer_printf(out, "<time>%s</time>", board_run_date(run).text);
        html_runner_flagged(out, run);
        html_run_links(out, run, watchable);
        buffer_append_text(out, "</li>\n");
    }
    buffer_append_text(out, "</ol></div></section>\n");
}

void category_page_write(const CategoryPage *page, Buffer *out) {
    const BoardCategory *category = page->category;
    Records records = {0};
    for (size_t i = 0; i < category->count; i++) {
        const BoardRun *run = category->runs[i];
        records_add_times(&records, (int32_t)i, run->outcome, run->splits, wave_splits(run));
    }
    html_begin(out, page->site_title, category->name);
    hero(page, out);
    if (page->sibling_count > 1) {
        tabs(page, out);
    }
    const bool by_score = category->facts->by_score;
    buffer_printf(
        out,
        "<div class=\"columns\"><section class=\"ranking\"><h2>%zu run%s "
        "<a href=\"#history\">Record history</a></h2><div class=\"panel\">\n"
        "<p class=\"head\"><span></span><span>Runner</span><span>%s</span><span "
        "class=\"gap\">Behind</span><span class=\"other\">%s</span><time>Date</time></p>\n",
        category->count, plural_s((int64_t)category->count), by_score ? "Score" : "Time",
        by_score ? "Time" : "Score");
    for (size_t i = page->first; i < category->count && i < page->first + RUNS_A_PAGE; i++) {
        run_row(page, category->runs[i], &records, out);
    }
    if (category->count > RUNS_A_PAGE) {
        pager(page, out);
    }
    buffer_append_text(out,
                       "</div><p class=\"muted\">Open a run for its splits against the leader. "
                       "<span class=\"gold\">Gold</span> is the best segment of all.</p>"
                       "</section>\n");
    history_section(category, page->watchable, out);
    buffer_append_text(out, "</div>\n");
    html_end(out);
    records_free(&records);
}
