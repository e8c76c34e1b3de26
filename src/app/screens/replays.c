#include "app/heist/heist.h"
#include "app/links.h"
#include "app/menu/cards.h"
#include "app/menu/dialogs.h"
#include "app/menu/tags.h"
#include "core/memory.h"

#include <stdlib.h>

enum {
    ROW_HEIGHT = 44,
    ROW_GAP = 5,
    DATE_WIDTH = 160,
    SCORE_WIDTH = 110,
    TIME_WIDTH = 100,
};

typedef enum {
    FILTER_ALL,
    FILTER_BEST,
    FILTER_KEPT,
    FILTER_FULL_RUNS,
    FILTER_RIVALS,
    FILTER_COUNT,
} Filter;

typedef enum {
    DO_NOTHING,
    DO_WATCH,
    DO_RACE,
    DO_PRACTISE,
    DO_CONTINUE,
    DO_GHOST,
    DO_LINK,
    DO_CLAIM,
    DO_KEEP,
    DO_DELETE,
    DO_CLOSE,
    DO_COUNT,
} ReplayAction;

typedef struct {
    int filter;
    size_t *rows; // These entries of the library pass the filter, newest first.
    size_t row_count, row_capacity;
    uint32_t revision; // The library had this revision when `rows` was made.
    Versions versions;
    UiScroll scroll;
    Path chosen;         // A dialog is about the file of this name, unless it is empty.
    ReplayAction action; // The player last chose this for it.
    NameDialog naming;
    PracticeDialog practice;
    ChosenRivals rivals;
} ReplaysScreen;

static bool has_level_best(const ReplayEntry *entry) {
    bool best = false;
    for (size_t i = 0; i < entry->level_count; i++) {
        best |= entry->levels[i].best;
    }
    return best;
}

static bool is_rival(const ReplayEntry *entry) {
    return !entry->own && !entry->error[0];
}

static bool entry_passes(const ReplayEntry *entry, Filter filter) {
    const bool passes[FILTER_COUNT] = {[FILTER_ALL] = true,
                                       [FILTER_BEST] = entry->whole.best || has_level_best(entry),
                                       [FILTER_KEPT] = entry->named && entry->own,
                                       [FILTER_FULL_RUNS] = entry->campaign,
                                       [FILTER_RIVALS] = is_rival(entry)};
    return passes[filter];
}

static void rows_make(ReplaysScreen *screen, const Library *library) {
    screen->rows =
        array_reserve(screen->rows, &screen->row_capacity, library->count, sizeof *screen->rows);
    screen->row_count = 0;
    screen->revision = library->revision;
    for (size_t i = library->count; i-- > 0;) {
        if (entry_passes(&library->entries[i], (Filter)screen->filter)) {
            screen->rows[screen->row_count++] = i;
        }
    }
}

static Path entry_name(const ReplayEntry *entry) {
    if (entry->named) {
        return path_stem(entry->name);
    }
    return is_rival(entry) && entry->runner[0]
               ? path_format("%s, by %s", entry->title, entry->runner)
               : path_from(entry->title);
}

// The weightiest come first, and those that do not fit are left out.
static void entry_tags_draw(const ReplayEntry *entry, bool other_version, Canvas *canvas,
                            Rect area) {
    static const char *const difficulties[DIFFICULTY_COUNT] = {"EASY", NULL, "HARD"};
    const RunOptions *options = &entry->options;
    const char *old = entry->own ? "OLD VERSION" : "OTHER VERSION";
    const ShortText crew = crew_label(options);
    const struct {
        bool shown;
        const char *text;
        Color color;
    } tags[] = {
        {!entry->own, "RIVAL", UI_ACCENT},
        {entry_passes(entry, FILTER_BEST), entry->whole.best ? "BEST" : "LEVEL BEST",
         other_version ? UI_MUTED : UI_GOOD},
        {entry->format_1 || other_version, entry->format_1 ? "1.0.0" : old, UI_MUTED},
        {entry->assists != 0, "ASSISTED", UI_WARNING},
        {options->first_wave > 0, "PRACTICE", UI_WARNING},
        {options->difficulty != DIFFICULTY_NORMAL, difficulties[options->difficulty], UI_MUTED},
        {options->players > 1, "CO-OP", UI_MUTED},
        {run_options_hulls(options) != 0, crew.text, UI_MUTED}};
    for (size_t i = 0; i < COUNT_OF(tags) && area.w > 100; i++) {
        if (tags[i].shown) {
            cut_left(&area, tag_draw(canvas, rect_left(area), tags[i].color, tags[i].text), 5);
        }
    }
}

static void entry_draw(const ReplayEntry *entry, Versions *versions, const Catalog *catalog,
                       Canvas *canvas, Rect row) {
    static const char *const results[] = {"Quit", "Won", "Lost"};
    const Color result_colors[] = {UI_MUTED, UI_GOOD, UI_BAD};
    const Outcome outcome = entry->whole.outcome;
    const OsDate date = os_local_date(entry->began);
    const TextStyle plain = ui_plain(18, UI_TEXT);
    text_drawf(canvas, ui_aligned(ui_plain(16, UI_MUTED), TEXT_RIGHT),
               rect_right(cut_right(&row, DATE_WIDTH, 0)), "%s  %02d:%02d",
               date_text(entry->began).text, date.hour, date.minute);
    text_fitted(canvas, ui_bold(19, UI_TEXT), cut_left(&row, 300, 12), entry_name(entry).text);
    if (entry->error[0]) {
        text_fitted(canvas, ui_plain(17, UI_BAD), row, entry->error);
        return;
    }
    text_right(canvas, plain, cut_right(&row, SCORE_WIDTH, 0), readout_score(outcome.score).text);
    text_right(canvas, plain, cut_right(&row, TIME_WIDTH, 0), readout_time(outcome.ticks).text);
    text_left(canvas, ui_plain(18, result_colors[outcome.result]), cut_right(&row, 50, 0),
              results[outcome.result]);
    const PlaceVersion run = {entry->place, entry->version};
    entry_tags_draw(entry, versions_differ(versions, catalog, run, entry->tuning), canvas, row);
}

static void headings_draw(Canvas *canvas, Rect row) {
    const TextStyle style = ui_caption(UI_MUTED);
    text_left(canvas, style, row, "RUN");
    text_right(canvas, style, cut_right(&row, DATE_WIDTH, 0), "DATE");
    text_right(canvas, style, cut_right(&row, SCORE_WIDTH, 0), "SCORE");
    text_right(canvas, style, cut_right(&row, TIME_WIDTH, 0), "TIME");
}

// Of thousands of rows, only a page either side of the view and of where it is heading are widgets,
// with the first and the last for the focus to wrap round to. It returns the next such row.
static size_t next_live_row(const ReplaysScreen *screen, size_t row, float page) {
    const float pitch = ROW_HEIGHT + ROW_GAP, y = (float)row * pitch;
    const float tops[] = {screen->scroll.offset, screen->scroll.target};
    size_t next = screen->row_count - 1;
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        const size_t first = (size_t)float_max((tops[i] - page) / pitch, 0);
        next = y < tops[i] + 2 * page && first < next ? first : next;
    }
    return next > row ? next : row + 1;
}

static void empty_draw(Canvas *canvas, Rect area, bool of_rivals, bool scanning) {
    const char *heading = of_rivals ? "No rivals yet" : "No replays here yet";
    text_center(canvas, ui_bold(26, UI_TEXT), rect_moved(area, 0, -40),
                scanning ? "Reading replays" : heading);
    text_center(canvas, ui_plain(18, UI_MUTED), area,
                of_rivals
                    ? "Copy someone else's run into the folder below, and race it."
                    : "Every run is recorded. To watch someone else's, drop it on this window.");
}

static void list_frame(ReplaysScreen *screen, App *app, Rect area) {
    Ui *ui = &app->ui;
    const float pitch = ROW_HEIGHT + ROW_GAP;
    if (screen->row_count == 0) {
        empty_draw(app->canvas, area, screen->filter == FILTER_RIVALS, app->library.scan.wanted);
    } else {
        headings_draw(app->canvas, rect_narrowed(cut_top(&area, 16, 8), 16));
    }
    const Rect rows = rows_begin(ui, area, &screen->scroll, screen->row_count, ROW_HEIGHT, ROW_GAP);
    for (size_t i = 0; i < screen->row_count; i = next_live_row(screen, i, area.h)) {
        const ReplayEntry *entry = &app->library.entries[screen->rows[i]];
        const Rect row = {rows.x, rows.y + (float)i * pitch, rows.w, ROW_HEIGHT};
        const UiItem item = plate_item(ui, row, entry->name, entry->name, false);
        if (item.visible) {
            entry_draw(entry, &screen->versions, &app->catalog, app->canvas,
                       rect_narrowed(row, 16));
        }
        if (item.activated) {
            screen->chosen = path_from(entry->name);
        }
    }
    ui_scroll_end(ui);
}

static void dialogs_close(ReplaysScreen *screen) {
    screen->chosen = path_from("");
    screen->action = DO_NOTHING;
    practice_dialog_close(&screen->practice);
}

// This and the next return whether the player has answered.
static bool delete_ask(App *app, const ReplayEntry *entry) {
    const char *message = entry_passes(entry, FILTER_BEST)
                              ? "It is your best run: its splits and ghost go too."
                              : "This cannot be undone.";
    const int answer = confirm_dialog(&app->ui, "Delete this replay?", message, "Delete");
    OsError error;
    if (answer == 0 && !library_delete(&app->library, entry, &error)) {
        toast_warn(&app->toasts, UI_BAD, "The replay was not deleted: %s", error.text);
    }
    return answer != UI_UNANSWERED;
}

// The run may be from the player's other computer, or from before profile.txt was lost.
static bool claim_ask(App *app, const ReplayEntry *entry) {
    const int answer = confirm_dialog(
        &app->ui, "Did you play this run?",
        "All runs of its profile will count as your own, records too.", "They are mine");
    if (answer == 0) {
        profile_claim(&app->library, entry->profile, &app->toasts);
    }
    return answer != UI_UNANSWERED;
}

static ReplayAction action_ask(const ReplaysScreen *screen, Ui *ui, const ReplayEntry *entry) {
    // A rival's run is never pruned, so it needs no keeping.
    const bool can_claim = is_rival(entry) && entry->profile != 0;
    const char *ghost =
        rival_is_chosen(&screen->rivals, rival_id(entry)) ? "Hide ghost" : "Show ghost";
    const char *keep = entry->named ? "Rename" : "Keep";
    const char *const labels[DO_COUNT] = {
        [DO_WATCH] = "Watch",
        [DO_RACE] = "Race it",
        [DO_PRACTISE] = "Practise",
        [DO_GHOST] = is_rival(entry) ? ghost : NULL,
        [DO_CONTINUE] = heist_can_continue(entry) ? "Continue" : NULL,
        [DO_LINK] = "Copy link",
        [DO_CLAIM] = can_claim ? "It is mine" : NULL,
        [DO_KEEP] = can_claim ? NULL : keep,
        [DO_DELETE] = "Delete",
        [DO_CLOSE] = "Close",
    };
    const char *buttons[DO_COUNT];
    ReplayAction actions[DO_COUNT];
    int count = 0;
    for (ReplayAction action = 0; action < DO_COUNT; action++) {
        buttons[count] = labels[action];
        actions[count] = action;
        count += labels[action] != NULL;
    }
    const bool signed_run = entry->runner[0] != '\0';
    const Path about = path_format("%s%s%s%s", signed_run ? "Run by " : "", entry->runner,
                                   signed_run ? "\n" : "", entry_path(entry).text);
    const TextStyle style = ui_plain(18, color_mix(UI_MUTED, UI_TEXT, 0.5f));
    const float width = 138 * (float)count;
    const Rect content = ui_dialog_begin(ui, entry_name(entry).text, width,
                                         text_wrapped_height(style, width, about.text) + 1);
    text_draw_wrapped(ui->canvas, style, content, about.text);
    const int answer = ui_dialog_end(ui, content, buttons, count);
    return answer == UI_UNANSWERED ? DO_NOTHING : actions[answer];
}

static void ghost_toggle(ReplaysScreen *screen, Toasts *toasts, const ReplayEntry *entry) {
    const bool chosen = !rival_is_chosen(&screen->rivals, rival_id(entry));
    Problems problems = {0};
    rivals_choose(&screen->rivals, rival_id(entry), chosen, &problems);
    toast_tell(toasts, chosen ? "This rival now races you wherever they have a run"
                              : "This rival no longer races you");
    toasts_report(toasts, &problems);
}

static Transition actions_frame(ReplaysScreen *screen, App *app, const ReplayEntry *entry) {
    const Path path = entry_path(entry);
    const ReplayAction action = screen->action = action_ask(screen, &app->ui, entry);
    if (action == DO_KEEP) {
        name_dialog_open(&screen->naming, entry->error[0] ? "Replay" : entry->title,
                         entry->whole.outcome.ticks);
    } else if (action == DO_PRACTISE) {
        practice_dialog_open(&screen->practice, &app->toasts, path.text, NONE);
    } else if (action == DO_GHOST) {
        ghost_toggle(screen, &app->toasts, entry);
    } else if (action == DO_LINK) {
        link_copy_replay_file(app->settings.site, &app->toasts, path.text, "");
    } else if (action == DO_CONTINUE) {
        return transition_to_continue(entry, &app->catalog);
    } else if (action == DO_CLOSE) {
        dialogs_close(screen);
    } else if (action == DO_RACE) {
        return transition_to_race(path.text, &app->catalog);
    }
    return transition_to_path(action == DO_WATCH ? TO_VIEWER : TO_SAME, path.text);
}

static Transition dialogs_frame(ReplaysScreen *screen, App *app) {
    const ReplayEntry *entry =
        screen->chosen.text[0] ? library_find(&app->library, screen->chosen.text) : NULL;
    bool done = false;
    if (!entry) {
        done = true;
    } else if (screen->practice.replay) {
        return practice_dialog_frame(&screen->practice, &app->ui, &app->catalog);
    } else if (screen->action == DO_KEEP) {
        Path path = entry_path(entry);
        name_dialog_frame(&screen->naming, app, &path);
        done = !screen->naming.open;
    } else if (screen->action == DO_DELETE) {
        done = delete_ask(app, entry);
    } else if (screen->action == DO_CLAIM) {
        done = claim_ask(app, entry);
    } else {
        return actions_frame(screen, app, entry);
    }
    if (done) {
        dialogs_close(screen);
    }
    return transition_to(TO_SAME);
}

static Transition replays_frame(App *app, void *state) {
    static const char *const filters[FILTER_COUNT] = {"All", "Bests", "Kept", "Full runs",
                                                      "Rivals"};
    ReplaysScreen *screen = state;
    const Rect area = menu_begin(app, "Replays");
    const bool turned = menu_tabs(&app->ui, &screen->filter, filters, FILTER_COUNT);
    if (turned) {
        screen->scroll = (UiScroll){0};
    }
    if (turned || screen->revision != app->library.revision) {
        rows_make(screen, &app->library);
    }
    list_frame(screen, app, area);
    const Transition back = menu_end(&app->ui, replay_folder().text, transition_to(TO_SAME));
    return back.to == TO_BACK ? back : dialogs_frame(screen, app);
}

// The list shows at once, and the scan adds what has changed outside over the next frames.
static void replays_resume(App *app, void *state) {
    ReplaysScreen *screen = state;
    dialogs_close(screen);
    versions_free(&screen->versions);
    screen->rivals = rivals_load_or_warn(&app->toasts);
    library_rescan(&app->library);
    rows_make(screen, &app->library);
}

static void replays_close(App *app, void *state) {
    ReplaysScreen *screen = state;
    (void)app;
    versions_free(&screen->versions);
    practice_dialog_close(&screen->practice);
    free(screen->rows);
}

const ScreenType REPLAYS_SCREEN = {.name = "replays",
                                   .size = sizeof(ReplaysScreen),
                                   .resume = replays_resume,
                                   .frame = replays_frame,
                                   .close = replays_close};
