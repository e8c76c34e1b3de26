#include "app/history/pages.h"

#include "app/menu/cards.h"
#include "app/menu/tags.h"
#include "app/race/race.h"

enum {
    ROW_HEIGHT = 46,
    ROW_GAP = 5,
    FIGURE_WIDTH = 130,
};

static void tick_box_draw(Canvas *canvas, Vec center, bool ticked, Color color) {
    const Rect box = rect_around(center, 24, 24);
    canvas_rounded(canvas, box, 5, ticked ? color : UI_BACKDROP);
    canvas_frame(canvas, box, 5, 1.5f, ticked ? color : UI_MUTED);
    if (ticked) {
        const Vec corner = vec_add(center, vec(-2, 5));
        canvas_line(canvas, vec_add(center, vec(-7, 0)), corner, 3, UI_BACKDROP);
        canvas_line(canvas, corner, vec_add(center, vec(7, -6)), 3, UI_BACKDROP);
    }
}

// The tags say how the run differs from the player's next.
static void differences_draw(LibraryRun run, const RunOptions *own, Canvas *canvas, Rect area) {
    const RunOptions *theirs = &run.entry->options;
    Tags tags = {0};
    if (run.entry->assists) {
        tags_add(&tags, UI_WARNING, "ASSISTED");
    }
    if (run.times->outcome.result != RESULT_WON) {
        tags_add(&tags, UI_BAD, "NO WIN");
    }
    if (theirs->difficulty != own->difficulty) {
        tags_add(&tags, UI_MUTED, "%s", difficulty_label(theirs->difficulty));
    }
    if (theirs->players != own->players || run_options_hulls(theirs) != run_options_hulls(own)) {
        tags_add(&tags, UI_MUTED, "%s", crew_label(theirs).text);
    }
    if (theirs->seed != own->seed) {
        tags_add(&tags, UI_MUTED, "Other seed");
    }
    tags_draw_row(&tags, canvas, area, 90);
}

static void figures_draw(LibraryRun run, int32_t best, Canvas *canvas, Rect *row) {
    const Outcome outcome = run.times->outcome;
    const TextStyle style = ui_plain(18, UI_TEXT);
    text_right(canvas, ui_plain(16, UI_MUTED), cut_right(row, FIGURE_WIDTH, 0),
               date_text(run.entry->began).text);
    text_right(canvas, style, cut_right(row, FIGURE_WIDTH, 0), readout_score(outcome.score).text);
    const Rect gap = cut_right(row, FIGURE_WIDTH, 0);
    if (best != NONE && outcome.result == RESULT_WON) {
        text_right(canvas, ui_bold(18, best <= outcome.ticks ? UI_GOOD : UI_BAD), gap,
                   readout_difference(best - outcome.ticks).text);
    }
    text_right(canvas, style, cut_right(row, FIGURE_WIDTH, 0), readout_time(outcome.ticks).text);
}

static void headings_draw(Canvas *canvas, Rect row) {
    static const char *const headings[] = {"DATE", "SCORE", "YOUR BEST", "TIME"};
    text_left(canvas, ui_caption(UI_MUTED), row, "GHOST");
    for (int i = 0; i < 4; i++) {
        text_right(canvas, ui_caption(UI_MUTED), cut_right(&row, FIGURE_WIDTH, 0), headings[i]);
    }
}

const char *rivals_page_frame(RivalsPage *list, App *app, Rect area, int32_t best) {
    Ui *ui = &app->ui;
    if (list->count == 0) {
        empty_page_draw(
            app->canvas, area, "No rival has run this yet",
            "Drop someone's replay on this window, open their link, or put their files in",
            replay_folder().text);
        return "";
    }
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const Rect headings = cut_top(&area, 16, 8);
    Rect rows = rows_begin(ui, area, &list->scroll, list->count, ROW_HEIGHT, ROW_GAP);
    size_t racing = 0;
    for (size_t i = 0; i < list->count; i++) {
        const ReplayEntry *entry = list->runs[i].entry;
        const bool chosen = rival_is_chosen(&list->chosen, rival_id(entry));
        const bool races = chosen && racing < MAX_RIVALS;
        const Color color = races ? view_ghost_color(++racing) : UI_MUTED;
        const Path name = runner_label(entry->runner, entry->name, entry->named);
        Rect row = cut_top(&rows, ROW_HEIGHT, ROW_GAP);
        const UiItem item = plate_item(ui, row, entry->name, name.text, races);
        if (item.visible) {
            row = rect_narrowed(row, 16);
            tick_box_draw(app->canvas, rect_center(cut_left(&row, 24, 16)), chosen, color);
            text_fitted(app->canvas, ui_bold(20, races ? color : UI_TEXT), cut_left(&row, 230, 10),
                        name.text);
            figures_draw(list->runs[i], best, app->canvas, &row);
            differences_draw(list->runs[i], &options, app->canvas, row);
        }
        if (item.activated) {
            Problems problems = {0};
            rivals_choose(&list->chosen, rival_id(entry), !chosen, &problems);
            toasts_report(&app->toasts, &problems);
        }
    }
    ui_scroll_end(ui);
    headings_draw(app->canvas, (Rect){rows.x + 16, headings.y, rows.w - 32, headings.h});
    return "A ticked rival races you wherever they have a run. The best five drive at once.";
}
