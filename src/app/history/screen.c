// This screen has the history and rivals of a level, a sector or a full run, and can also start it.
#include "app/history/pages.h"
#include "app/menu/cards.h"
#include "app/menu/dialogs.h"
#include "app/race/race.h"
#include "core/memory.h"
#include "io/replay_file.h"

#include <stdlib.h>

enum {
    TAB_HISTORY,
    TAB_RIVALS,
    TAB_COUNT,
};

typedef struct {
    int tab;
    Path path;
    char *sector; // This is NULL unless the run is of one sector.
    Plan plan;
    Level *level; // This is the plan's first level.
    uint64_t version, place;

    // These follow the library and the choices made.
    uint32_t revision;
    uint64_t category;
    HistoryPage page;
    RivalsPage rivals;

    Path chosen; // A dialog is about this former best, unless the path is empty.
    int32_t chosen_stage;
    PracticeDialog practice;
} HistoryScreen;

static void library_follow(HistoryScreen *screen, const App *app) {
    const Library *library = &app->library;
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const uint64_t category = run_category(screen->version, &options);
    if (screen->revision == library->revision && screen->category == category) {
        return;
    }
    screen->revision = library->revision;
    screen->category = category;
    HistoryPage *page = &screen->page;
    history_free(&page->history);
    page->history = library_history(library, category, settings_assists(&app->settings));
    // Release 1.0.0 did not count attempts, and a full run's levels are attempts of another place.
    page->attempts =
        int_max(library_attempts(library, screen->place, &options), page->history.records.runs);
    Replay *best = page->history.best.entry ? library_run_load(page->history.best) : NULL;
    if (best) {
        records_name_splits(&page->history.records, best);
    }
    replay_free(best);
    free(screen->rivals.runs);
    screen->rivals.runs = library_rivals(library, screen->version, &options, &screen->rivals.count);
}

static Transition transition_to_start(const HistoryScreen *screen, RunOptions options) {
    Transition next = {.to = TO_PLAY};
    next.plan = plan_for_sector(screen->path.text, screen->sector, options, &next.problems);
    return next;
}

static Transition transition_to_segment(const HistoryScreen *screen, RunOptions options,
                                        size_t segment) {
    const Plan *plan = &screen->plan;
    if (plan->playlist.campaign && segment < plan->playlist.count) {
        return transition_to_level(plan->playlist.levels[segment].path, options);
    }
    Transition next = transition_to_start(screen, options);
    next.plan.practice_wave =
        plan->playlist.campaign ? 0 : wave_after_splits(screen->level, 0, segment);
    return next;
}

static Transition best_dialog_frame(HistoryScreen *screen, App *app) {
    enum {
        WATCH,
        RACE,
        PRACTISE,
        CLOSE,
        ACTIONS
    };
    static const char *const buttons[ACTIONS] = {"Watch", "Race it", "Practise", "Close"};
    const int answer =
        ui_dialog(&app->ui, "A best of yours", screen->chosen.text, buttons, ACTIONS);
    Transition next = transition_to(TO_SAME);
    if (answer == WATCH) {
        next = transition_to_path(TO_VIEWER, screen->chosen.text);
        next.only_stage = screen->chosen_stage == NONE ? 0 : (size_t)screen->chosen_stage + 1;
    } else if (answer == RACE) {
        next = transition_to_start(screen, settings_run_options(&app->settings, &app->progress));
        next.plan.rival = screen->chosen;
    } else if (answer == PRACTISE) {
        practice_dialog_open(&screen->practice, &app->toasts, screen->chosen.text,
                             screen->chosen_stage);
    }
    if (answer != UI_UNANSWERED) {
        screen->chosen = path_from("");
    }
    return next;
}

static Transition drop_take(HistoryScreen *screen, App *app, const char *path) {
    if (!replay_file_is(path)) {
        return transition_to_file(path, settings_run_options(&app->settings, &app->progress));
    }
    Problems problems = {0};
    const ReplayEntry *entry = library_import(&app->library, path, &problems);
    if (entry && !entry->own) {
        rivals_choose(&screen->rivals.chosen, rival_id(entry), true, &problems);
        screen->tab = TAB_RIVALS;
    }
    if (entry) {
        toast_tell(&app->toasts, "%s run of %s is in Replays", entry->own ? "Your" : "A rival's",
                   entry->title);
    }
    toasts_report(&app->toasts, &problems);
    return transition_to(TO_SAME);
}

static Transition bar_frame(const HistoryScreen *screen, App *app, Rect bar) {
    ui_prefer_next(&app->ui);
    const float unit = (bar.w - 4 * MENU_GAP) / 100;
    const bool start = ui_option(&app->ui, cut_left(&bar, 14 * unit, MENU_GAP), "play",
                                 screen->plan.playlist.campaign ? "Start the run" : "Play", true);
    menu_setting(app, cut_left(&bar, 23 * unit, MENU_GAP), "difficulty");
    menu_setting(app, cut_left(&bar, 19 * unit, MENU_GAP), "co_op");
    menu_setting(app, cut_left(&bar, 24 * unit, MENU_GAP), "ghost");
    const Destination to = hangar_button(app, bar) ? TO_HANGAR : TO_SAME;
    return start ? transition_to_start(screen, settings_run_options(&app->settings, &app->progress))
                 : transition_to(to);
}

// A long name stops short of the tabs.
static Rect page_begin(const HistoryScreen *screen, App *app) {
    const char *campaign = screen->plan.playlist.campaign;
    const Rect area = menu_begin(app, "");
    text_drawf(app->canvas, ui_fitted(ui_bold(36, UI_TEXT), area.w - 480),
               vec(area.x + 38, area.y - 40), "%s%s",
               campaign ? campaign : level_text(screen->level, screen->level->name),
               campaign && !screen->sector ? ": full run" : "");
    return area;
}

static Transition history_frame(App *app, void *state) {
    static const char *const tabs[TAB_COUNT] = {"History", "Rivals"};
    HistoryScreen *screen = state;
    const Plan *plan = &screen->plan;
    if (app->input.dropped.text[0]) {
        const Transition opened = drop_take(screen, app, app->input.dropped.text);
        if (opened.to != TO_SAME) {
            return opened;
        }
    }
    Rect area = page_begin(screen, app);
    menu_tabs(&app->ui, &screen->tab, tabs, TAB_COUNT);
    Transition next = bar_frame(screen, app, cut_bottom(&area, 44, 12));
    library_follow(screen, app);
    const History *history = &screen->page.history;
    HistoryChoice choice = {.segment = NONE};
    if (screen->tab == TAB_HISTORY) {
        choice = history_page_frame(&screen->page, &app->ui, area);
    } else {
        choice.help = rivals_page_frame(&screen->rivals, app, area,
                                        history->wins > 0 ? history->records.best.ticks : NONE);
    }
    if (choice.run.entry) {
        screen->chosen = entry_path(choice.run.entry);
        screen->chosen_stage = choice.run.times->stage;
    } else if (choice.segment != NONE) {
        next = transition_to_segment(screen, settings_run_options(&app->settings, &app->progress),
                                     (size_t)choice.segment);
    }
    const char *help = menu_help(&app->ui, choice.help);
    if (!help[0] && plan->playlist.campaign) {
        help = "Every level in order, on one timer. Failed attempts count.";
    }
    next = menu_end(&app->ui, help, next);
    if (next.to == TO_SAME && screen->practice.replay) {
        return practice_dialog_frame(&screen->practice, &app->ui, &app->catalog);
    }
    return next.to == TO_SAME && screen->chosen.text[0] && !choice.run.entry
               ? best_dialog_frame(screen, app)
               : next;
}

static void history_close(App *app, void *state) {
    HistoryScreen *screen = state;
    (void)app;
    practice_dialog_close(&screen->practice);
    history_free(&screen->page.history);
    free(screen->rivals.runs);
    free(screen->sector);
    level_destroy(screen->level);
    plan_free(&screen->plan);
}

static bool history_open(App *app, void *state, Transition *from) {
    HistoryScreen *screen = state;
    Plan *plan = &screen->plan;
    *plan = plan_for_sector(from->path.text, from->sector,
                            settings_run_options(&app->settings, &app->progress), &from->problems);
    screen->level =
        plan->playlist.count > 0 ? source_read(&plan->playlist.levels[0], &from->problems) : NULL;
    if (!screen->level) {
        return false;
    }
    screen->tab = from->to == TO_RIVALS ? TAB_RIVALS : TAB_HISTORY;
    screen->path = from->path;
    screen->sector = from->sector ? string_copy(from->sector) : NULL;
    screen->version = plan_version(plan);
    screen->place = label_hash(plan_place(plan, &app->catalog).text);
    screen->page.by_level = plan->playlist.campaign != NULL;
    screen->rivals.chosen = rivals_load_or_warn(&app->toasts);
    library_rescan(&app->library);
    return true;
}

const ScreenType HISTORY_SCREEN = {.name = "history",
                                   .size = sizeof(HistoryScreen),
                                   .failure = "This cannot be played",
                                   .takes_drops = true,
                                   .open = history_open,
                                   .frame = history_frame,
                                   .close = history_close};
