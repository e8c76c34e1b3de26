#include "app/heist/runs.h"
#include "app/links.h"
#include "app/menu/hull_card.h"
#include "app/menu/menu.h"
#include "app/menu/practice_dialog.h"
#include "app/menu/replay_naming.h"
#include "app/menu/tags.h"
#include "app/profile/rivals.h"
#include "app/versions.h"
#include "core/memory.h"
#include "io/library/library.h"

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

typedef struct {
    int filter;
    size_t *rows; // the library's entries that pass the filter, newest first
    size_t row_count, row_room;
    uint32_t revision; // of the library, when `rows` was made
    Versions versions;
    UiScroll scroll;
    Path chosen; // the name of the file that a dialog is about, or empty
    bool deleting, claiming;
    Naming naming;
    PracticeDialog practice;
    ChosenRivals rivals;
} Browser;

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
    switch (filter) {
    case FILTER_BEST:
        return entry->whole.best || has_level_best(entry);
    case FILTER_KEPT:
        return entry->named && entry->own;
    case FILTER_FULL_RUNS:
        return entry->campaign;
    case FILTER_RIVALS:
        return is_rival(entry);
    default:
        return true;
    }
}

static void rows_make(Browser *browser, const Library *library) {
    browser->rows =
        array_reserve(browser->rows, &browser->row_room, library->count, sizeof *browser->rows);
    browser->row_count = 0;
    browser->revision = library->revision;
    for (size_t i = library->count; i-- > 0;) {
        if (entry_passes(&library->entries[i], (Filter)browser->filter)) {
            browser->rows[browser->row_count++] = i;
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
    const char *old = entry->own ? "OLD VERSION" : "OTHER VERSION";
    const char *level_best = has_level_best(entry) ? "LEVEL BEST" : NULL;
    const CrewLabel crew = crew_label(&entry->options);
    const struct {
        const char *text;
        Color color;
    } tags[] = {{entry->own ? NULL : "RIVAL", UI_ACCENT},
                {entry->whole.best ? "BEST" : level_best, other_version ? UI_MUTED : UI_GOOD},
                {entry->format_1 ? "1.0.0"
                 : other_version ? old
                                 : NULL,
                 UI_MUTED},
                {entry->assists ? "ASSISTED" : NULL, UI_WARNING},
                {entry->options.first_wave > 0 ? "PRACTICE" : NULL, UI_WARNING},
                {difficulties[entry->options.difficulty], UI_MUTED},
                {entry->options.players > 1 ? "CO-OP" : NULL, UI_MUTED},
                {run_options_hulls(&entry->options) ? crew.text : NULL, UI_MUTED}};
    for (size_t i = 0; i < COUNT_OF(tags) && area.w > 100; i++) {
        if (tags[i].text) {
            cut_left(&area, tag_draw(canvas, rect_left(area), tags[i].color, tags[i].text), 5);
        }
    }
}

static void entry_draw(const ReplayEntry *entry, Browser *browser, App *app, Rect row) {
    static const char *const results[] = {"Quit", "Won", "Lost"};
    const Color result_colors[] = {UI_MUTED, UI_GOOD, UI_BAD};
    Canvas *canvas = app->canvas;
    const Outcome outcome = entry->whole.outcome;
    const OsDate date = os_local_date(entry->began);
    const TextStyle plain = ui_plain(18, UI_TEXT);
    row = (Rect){row.x + 16, row.y, row.w - 32, row.h};
    text_drawf(canvas, ui_aligned(ui_plain(16, UI_MUTED), TEXT_RIGHT),
               rect_right(cut_right(&row, DATE_WIDTH, 0)), "%04d-%02d-%02d  %02d:%02d", date.year,
               date.month, date.day, date.hour, date.minute);
    const Rect name = cut_left(&row, 300, 12);
    text_draw(canvas, ui_fitted(ui_bold(19, UI_TEXT), name.w), rect_left(name),
              entry_name(entry).text);
    if (entry->error[0]) {
        text_draw(canvas, ui_fitted(ui_plain(17, UI_BAD), row.w), rect_left(row), entry->error);
        return;
    }
    text_draw(canvas, ui_aligned(plain, TEXT_RIGHT), rect_right(cut_right(&row, SCORE_WIDTH, 0)),
              readout_score(outcome.score).text);
    text_draw(canvas, ui_aligned(plain, TEXT_RIGHT), rect_right(cut_right(&row, TIME_WIDTH, 0)),
              readout_time(outcome.ticks).text);
    text_draw(canvas, ui_plain(18, result_colors[outcome.result]),
              rect_left(cut_right(&row, 50, 0)), results[outcome.result]);
    const PlaceVersion run = {entry->place, entry->version};
    entry_tags_draw(entry, versions_differ(&browser->versions, &app->catalog, run, entry->tuning),
                    canvas, row);
}

static void headings_draw(Canvas *canvas, Rect row) {
    const TextStyle left = ui_caption(UI_MUTED), right = ui_aligned(left, TEXT_RIGHT);
    row = (Rect){row.x + 16, row.y, row.w - 32, row.h};
    text_draw(canvas, left, rect_left(row), "RUN");
    text_draw(canvas, right, rect_right(cut_right(&row, DATE_WIDTH, 0)), "DATE");
    text_draw(canvas, right, rect_right(cut_right(&row, SCORE_WIDTH, 0)), "SCORE");
    text_draw(canvas, right, rect_right(cut_right(&row, TIME_WIDTH, 0)), "TIME");
}

// Of thousands of rows, only a page either side of the view and of where it is heading are widgets,
// with the first and the last for the focus to wrap round to. Returns the next such row.
static size_t next_live_row(const Browser *browser, size_t row, float page) {
    const float pitch = ROW_HEIGHT + ROW_GAP, y = (float)row * pitch;
    const float tops[] = {browser->scroll.offset, browser->scroll.target};
    size_t next = browser->row_count - 1;
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        const size_t first = (size_t)float_max((tops[i] - page) / pitch, 0);
        next = y < tops[i] + 2 * page && first < next ? first : next;
    }
    return next > row ? next : row + 1;
}

static void empty_draw(const Browser *browser, App *app, Vec center) {
    const bool rivals = browser->filter == FILTER_RIVALS;
    const char *heading = rivals ? "No rivals yet" : "No replays here yet";
    text_draw(app->canvas, ui_aligned(ui_bold(26, UI_TEXT), TEXT_CENTER),
              vec(center.x, center.y - 40), app->library.scan.wanted ? "Reading replays" : heading);
    text_draw(app->canvas, ui_aligned(ui_plain(18, UI_MUTED), TEXT_CENTER), center,
              rivals ? "Copy someone else's run into the folder below, and race it."
                     : "Every run is recorded. To watch someone else's, drop it on this window.");
}

static void list_run(Browser *browser, App *app, Rect area) {
    Ui *ui = &app->ui;
    const float pitch = ROW_HEIGHT + ROW_GAP;
    if (browser->row_count == 0) {
        empty_draw(browser, app, rect_center(area));
    } else {
        headings_draw(app->canvas, cut_top(&area, 16, 8));
    }
    const Rect rows =
        ui_scroll_begin(ui, area, &browser->scroll, (float)browser->row_count * pitch - ROW_GAP);
    for (size_t i = 0; i < browser->row_count; i = next_live_row(browser, i, area.h)) {
        const ReplayEntry *entry = &app->library.entries[browser->rows[i]];
        const Rect row = {rows.x, rows.y + (float)i * pitch, rows.w, ROW_HEIGHT};
        const UiItem item = ui_item(ui, row, entry->name);
        if (item.visible) {
            ui_plate(ui, row, item, false);
            entry_draw(entry, browser, app, row);
        }
        if (item.activated) {
            browser->chosen = path_from(entry->name);
        }
    }
    ui_scroll_end(ui);
}

static void dialogs_close(Browser *browser) {
    browser->chosen = path_from("");
    browser->deleting = browser->claiming = browser->naming.open = false;
    practice_dialog_close(&browser->practice);
}

static void delete_run(Browser *browser, App *app, const ReplayEntry *entry) {
    static const char *const buttons[] = {"Delete", "Cancel"};
    const int answer = ui_dialog(&app->ui, "Delete this replay?",
                                 entry_passes(entry, FILTER_BEST)
                                     ? "It is your best run: its splits and ghost go too."
                                     : "This cannot be undone.",
                                 buttons, 2);
    OsError error;
    if (answer == 0 && !library_delete(&app->library, entry, &error)) {
        toast_warn(&app->toasts, UI_BAD, "The replay was not deleted: %s", error.text);
    }
    if (answer != UI_UNANSWERED) {
        dialogs_close(browser);
    }
}

// For runs from the player's other computer, or from before profile.txt was lost.
static void claim_run(Browser *browser, App *app, const ReplayEntry *entry) {
    static const char *const buttons[] = {"They are mine", "Cancel"};
    const int answer =
        ui_dialog(&app->ui, "Did you play this run?",
                  "All runs of its profile will count as your own, records too.", buttons, 2);
    if (answer == 0) {
        app_add_profile(app, entry->profile);
    }
    if (answer != UI_UNANSWERED) {
        dialogs_close(browser);
    }
}

typedef enum {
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
    DO_NOTHING,
} ReplayAction;

static ReplayAction action_ask(const Browser *browser, Ui *ui, const ReplayEntry *entry) {
    // A rival's run is never pruned, so it needs no keeping.
    const bool can_claim = is_rival(entry) && entry->profile != 0;
    const char *ghost =
        rival_is_chosen(&browser->rivals, rival_id(entry)) ? "Hide ghost" : "Show ghost";
    const char *keep = entry->named ? "Rename" : "Keep";
    const char *const labels[DO_NOTHING] = {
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
    const char *buttons[DO_NOTHING];
    ReplayAction actions[DO_NOTHING];
    int count = 0;
    for (ReplayAction action = 0; action < DO_NOTHING; action++) {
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

static void ghost_toggle(Browser *browser, App *app, const ReplayEntry *entry) {
    const bool chosen = !rival_is_chosen(&browser->rivals, rival_id(entry));
    Problems problems = {0};
    rivals_choose(&browser->rivals, rival_id(entry), chosen, &problems);
    toast_tell(&app->toasts, chosen ? "This rival now races you wherever they have a run"
                                    : "This rival no longer races you");
    app_report(app, &problems);
}

static Transition actions_run(Browser *browser, App *app, const ReplayEntry *entry) {
    const Path path = entry_path(entry);
    const ReplayAction action = action_ask(browser, &app->ui, entry);
    browser->claiming = action == DO_CLAIM;
    browser->deleting = action == DO_DELETE;
    if (action == DO_KEEP) {
        naming_open(&browser->naming, entry->error[0] ? "Replay" : entry->title,
                    entry->whole.outcome.ticks);
    } else if (action == DO_PRACTISE) {
        practice_dialog_open(&browser->practice, app, path.text, NONE);
    } else if (action == DO_GHOST) {
        ghost_toggle(browser, app, entry);
    } else if (action == DO_LINK) {
        link_copy_replay_file(app, path.text, "");
    } else if (action == DO_CONTINUE) {
        return transition_to_continue(entry, &app->catalog);
    } else if (action == DO_CLOSE) {
        dialogs_close(browser);
    } else if (action == DO_RACE) {
        return transition_to_race(path.text, &app->catalog);
    }
    return transition_to_path(action == DO_WATCH ? TO_VIEWER : TO_SAME, path.text);
}

static Transition dialogs_run(Browser *browser, App *app) {
    const ReplayEntry *entry =
        browser->chosen.text[0] ? library_find(&app->library, browser->chosen.text) : NULL;
    if (!entry) {
        dialogs_close(browser);
    } else if (browser->naming.open) {
        Path path = entry_path(entry);
        naming_frame(&browser->naming, app, &path);
        if (!browser->naming.open) {
            dialogs_close(browser);
        }
    } else if (browser->practice.replay) {
        return practice_dialog_frame(&browser->practice, app);
    } else if (browser->deleting) {
        delete_run(browser, app, entry);
    } else if (browser->claiming) {
        claim_run(browser, app, entry);
    } else {
        return actions_run(browser, app, entry);
    }
    return transition_to(TO_SAME);
}

static Transition browser_frame(App *app, void *state) {
    static const char *const filters[FILTER_COUNT] = {"All", "Bests", "Kept", "Full runs",
                                                      "Rivals"};
    Browser *browser = state;
    const Rect area = menu_begin(app, "Replays");
    const bool turned = menu_tabs(&app->ui, &browser->filter, filters, FILTER_COUNT);
    if (turned) {
        browser->scroll = (UiScroll){0};
    }
    if (turned || browser->revision != app->library.revision) {
        rows_make(browser, &app->library);
    }
    list_run(browser, app, area);
    const Transition back = menu_end(&app->ui, replay_folder().text, transition_to(TO_SAME));
    return back.to == TO_BACK ? back : dialogs_run(browser, app);
}

// The list shows at once, and the scan adds what has changed outside over the next frames.
static void browser_resume(App *app, void *state) {
    Browser *browser = state;
    dialogs_close(browser);
    versions_free(&browser->versions);
    Problems problems = {0};
    browser->rivals = rivals_load(&problems);
    app_report(app, &problems);
    library_rescan(&app->library);
    rows_make(browser, &app->library);
}

static void browser_close(App *app, void *state) {
    Browser *browser = state;
    (void)app;
    versions_free(&browser->versions);
    practice_dialog_close(&browser->practice);
    free(browser->rows);
}

static bool browser_open(App *app, void *state, Transition *from) {
    (void)from;
    browser_resume(app, state);
    return true;
}

const ScreenType REPLAYS_SCREEN = {.name = "replays",
                                   .size = sizeof(Browser),
                                   .resume = browser_resume,
                                   .open = browser_open,
                                   .frame = browser_frame,
                                   .close = browser_close};
