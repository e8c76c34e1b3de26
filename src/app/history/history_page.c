#include "app/history/pages.h"

#include "app/menu/draw.h"

enum {
    ROW_HEIGHT = 36,
    ROW_GAP = 4,
    SEGMENTS_WIDTH = 640, // The panel is at least this wide.
    TIME_WIDTH = 86,
    ENDED_WIDTH = 70,
};

static void figures_draw(const HistoryPage *page, Canvas *canvas, Rect row) {
    const Records *records = &page->history.records;
    const int32_t sum = records_sum_of_best(records);
    const bool won = page->history.wins > 0;
    const struct {
        const char *caption;
        Readout figure;
        bool known;
    } figures[] = {{"BEST TIME", readout_time(records->best.ticks), won},
                   {"SUM OF BEST", readout_time(int_max(sum, 0)), won},
                   {"BEST SCORE", readout_score(records->top_score), records->top_score > 0},
                   {"ATTEMPTS", readout_score(page->attempts), true},
                   {"WINS", readout_score(page->history.wins), true}};
    for (int i = 0; i < 5; i++) {
        figure_draw(canvas, rect_moved(rect_column(row, i, 5, 0), 16, 0), figures[i].caption,
                    ui_bold(32, i == 0 && won ? UI_GOOD : UI_TEXT),
                    figures[i].known ? figures[i].figure.text : "—");
    }
}

static int32_t best_ticks(const History *history, size_t index) {
    return history->bests[index].times->outcome.ticks;
}

// The stair goes down with each new best.
static void stair_draw(const History *history, Canvas *canvas, Rect area) {
    canvas_rounded(canvas, area, 6, UI_BACKDROP);
    area = rect_inset(area, 12);
    const size_t count = history->best_count;
    const int32_t first = best_ticks(history, 0), span = first - best_ticks(history, count - 1);
    Vec before = vec(area.x, area.y);
    for (size_t i = 0; i < count; i++) {
        const float y = area.y + area.h * (float)(first - best_ticks(history, i)) / (float)span;
        const Vec start = vec(before.x, y), end = vec(before.x + area.w / (float)count, y);
        const Color color = i + 1 == count ? UI_GOOD : UI_ACCENT;
        canvas_rect(canvas, (Rect){start.x, y, end.x - start.x, area.y + area.h + 6 - y},
                    color_fade(UI_ACCENT, 0.1f));
        canvas_line(canvas, before, start, 2, color_fade(UI_ACCENT, 0.5f));
        canvas_line(canvas, start, end, 2, color);
        canvas_disc(canvas, start, 3.5f, color);
        before = end;
    }
}

static void best_draw(const History *history, size_t index, Canvas *canvas, Rect row) {
    const LibraryRun run = history->bests[index];
    const bool latest = index + 1 == history->best_count;
    text_left(canvas, ui_bold(18, latest ? UI_GOOD : UI_TEXT), cut_left(&row, 88, 0),
              readout_time(best_ticks(history, index)).text);
    const Rect gain_cell = cut_left(&row, 76, 0);
    if (index > 0) {
        const int32_t gain = best_ticks(history, index) - best_ticks(history, index - 1);
        text_left(canvas, ui_plain(16, UI_ACCENT), gain_cell, readout_difference(gain).text);
    }
    const TextStyle quiet = ui_plain(16, UI_MUTED);
    text_right(canvas, quiet, cut_right(&row, 90, 0), date_text(run.entry->began).text);
    if (row.w < 70) {
        return;
    }
    if (run.times->stage != NONE) {
        text_fitted(canvas, quiet, row, "in a run");
    } else if (run.entry->attempt > 0) {
        text_drawf(canvas, ui_fitted(quiet, row.w), rect_left(row), "attempt %d",
                   (int)run.entry->attempt);
    }
}

static Rect panel_begin(Ui *ui, Rect area, const char *caption) {
    ui_panel(ui, area);
    area = rect_inset(area, 16);
    text_left(ui->canvas, ui_caption(UI_ACCENT), cut_top(&area, 16, 12), caption);
    return area;
}

static void bests_frame(HistoryPage *page, Ui *ui, Rect area, HistoryChoice *choice) {
    const History *history = &page->history;
    area = panel_begin(ui, area, "EVERY BEST");
    if (history->best_count == 0) {
        text_center(ui->canvas, ui_plain(18, UI_MUTED), area, "Your first win starts this list.");
    } else if (history->best_count > 1) {
        stair_draw(history, ui->canvas, cut_top(&area, 92, 10));
    }
    Rect rows = rows_begin(ui, area, &page->bests_scroll, history->best_count, ROW_HEIGHT, ROW_GAP);
    for (size_t i = history->best_count; i-- > 0;) {
        const Rect row = cut_top(&rows, ROW_HEIGHT, ROW_GAP);
        const UiItem item =
            plate_item(ui, row, "best", readout_time(best_ticks(history, i)).text, false);
        if (item.visible) {
            best_draw(history, i, ui->canvas, rect_narrowed(row, 12));
        }
        choice->help =
            item.focused ? "Watch this run, race it, or practise from it." : choice->help;
        choice->run = item.activated ? history->bests[i] : choice->run;
    }
    ui_scroll_end(ui);
}

// It gives the best run's time in a segment, or NONE.
static int32_t run_segment(const Records *records, size_t index) {
    const int32_t tick = records->splits[index].personal_best;
    return tick == NONE ? NONE : tick - (index > 0 ? records->splits[index - 1].personal_best : 0);
}

static void time_cell_draw(Canvas *canvas, Rect *row, int32_t ticks, Color color) {
    text_right(canvas, ui_plain(17, color), cut_left(row, TIME_WIDTH, 0),
               ticks == NONE ? "—" : readout_time(ticks).text);
}

// `scale` is the loss that fills the bar.
static void segment_draw(const History *history, size_t index, int32_t scale, Canvas *canvas,
                         Rect row) {
    const SplitRecord *record = &history->records.splits[index];
    const SegmentHistory *segment = &history->segments[index];
    const int32_t in_best = run_segment(&history->records, index);
    const int32_t loss = in_best == NONE ? 0 : in_best - record->best_segment;
    text_left(canvas, ui_fitted(ui_bold(17, UI_TEXT), 130), cut_left(&row, 124, 0), record->name);
    time_cell_draw(canvas, &row, in_best, UI_TEXT);
    time_cell_draw(canvas, &row, record->best_segment, COLOR_GOLD);
    time_cell_draw(canvas, &row, segment->usual, UI_MUTED);
    text_right(canvas, ui_plain(17, segment->ended ? UI_BAD : UI_MUTED),
               cut_right(&row, ENDED_WIDTH, 0),
               segment->ended ? readout_score(segment->ended).text : "—");
    cut_left(&row, 24, 0);
    const Color color = loss == scale ? UI_WARNING : UI_ACCENT;
    text_right(canvas, ui_bold(17, loss > 0 ? color : UI_MUTED), cut_right(&row, 66, 4),
               loss > 0 ? readout_difference(loss).text : "—");
    bar_draw(canvas, rect_around(rect_center(row), row.w, 8), (float)loss / (float)scale,
             UI_BACKDROP, loss > 0 ? color : (Color){0});
}

static void headings_draw(Canvas *canvas, Rect row) {
    const TextStyle style = ui_bold(13, UI_MUTED);
    cut_left(&row, 124, 0);
    text_right(canvas, style, cut_left(&row, TIME_WIDTH, 0), "BEST RUN");
    text_right(canvas, style, cut_left(&row, TIME_WIDTH, 0), "FASTEST");
    text_right(canvas, style, cut_left(&row, TIME_WIDTH, 0), "USUAL");
    text_right(canvas, style, cut_right(&row, ENDED_WIDTH, 0), "ENDED");
    text_right(canvas, style, row, "LOST IN BEST RUN");
}

static void segments_frame(HistoryPage *page, Ui *ui, Rect area, HistoryChoice *choice) {
    const History *history = &page->history;
    const Records *records = &history->records;
    area = panel_begin(ui, area, "WHERE TIME GOES");
    if (records->count == 0) {
        text_center(ui->canvas, ui_plain(18, UI_MUTED), area,
                    page->by_level ? "Win a level in this run to see its time here."
                                   : "Clear a wave to see its time here.");
        return;
    }
    int32_t scale = 1;
    for (size_t i = 0; i < records->count; i++) {
        scale = int_max(scale, run_segment(records, i) - records->splits[i].best_segment);
    }
    const Rect headings = cut_top(&area, 14, 8);
    Rect rows = rows_begin(ui, area, &page->segments_scroll, records->count, ROW_HEIGHT, ROW_GAP);
    for (size_t i = 0; i < records->count; i++) {
        const Rect row = cut_top(&rows, ROW_HEIGHT, ROW_GAP);
        const UiItem item = plate_item(ui, row, "segment", records->splits[i].name, false);
        if (item.visible) {
            segment_draw(history, i, scale, ui->canvas, rect_narrowed(row, 12));
        }
        if (item.focused) {
            choice->help =
                page->by_level
                    ? "Play this level alone. Ended counts the stored runs that stopped here."
                    : "Practise it from where your best run reached it. Ended counts the "
                      "stored attempts that stopped here.";
        }
        choice->segment = item.activated ? (int32_t)i : choice->segment;
    }
    ui_scroll_end(ui);
    headings_draw(ui->canvas, (Rect){rows.x + 12, headings.y, rows.w - 24, headings.h});
}

HistoryChoice history_page_frame(HistoryPage *page, Ui *ui, Rect area) {
    HistoryChoice choice = {.segment = NONE, .help = ""};
    figures_draw(page, ui->canvas, cut_top(&area, 58, 14));
    bests_frame(page, ui, cut_left(&area, float_min(420, area.w - SEGMENTS_WIDTH), 12), &choice);
    segments_frame(page, ui, area, &choice);
    return choice;
}
