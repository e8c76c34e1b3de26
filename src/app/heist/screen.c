#include "app/heist/heist.h"
#include "app/menu/cards.h"
#include "io/level_file.h"

#include <stdlib.h>

enum {
    TAB_ANY_SEED,
    TAB_DAILY,
    TAB_COUNT,
};

typedef struct {
    int tab;
    HeistId chosen; // The daily takes no notice of this.
    HeistId shown;  // `card` shows this one.
    LevelCard card;
    Keypad keypad;
    // Each frame sets these two afresh.
    const char *help;
    Transition next;
} HeistScreen;

static PlanType type_of(const HeistScreen *screen) {
    return screen->tab == TAB_DAILY ? PLAN_DAILY : PLAN_HEIST;
}

static void card_follow(HeistScreen *screen, const Progress *progress, Toasts *toasts) {
    const int32_t top = heist_top_heat(progress);
    if (screen->chosen.heat > top) {
        toast_tell(toasts, "Heat %d is not open yet", (int)screen->chosen.heat);
        screen->chosen.heat = top;
    }
    const HeistId id =
        screen->tab == TAB_DAILY ? (HeistId){daily_seed(os_unix_time()), 1} : screen->chosen;
    if (screen->card.read && screen->shown.seed == id.seed && screen->shown.heat == id.heat) {
        return;
    }
    Problems problems = {0};
    char *text = heist_text(id, &problems);
    card_free(&screen->card);
    screen->card.read = true;
    if (text) {
        card_read_text(&screen->card, HEIST_FILE, text);
    }
    screen->shown = id;
    free(text);
    toasts_report(toasts, &problems);
}

// It draws the arenas in their order, as stops on a route.
static void jobs_draw(const Level *level, Canvas *canvas, Rect area) {
    text_left(canvas, ui_caption(UI_ACCENT), cut_top(&area, 16, 8), "THE JOBS");
    const float pitch = area.h / (float)level->arena_count;
    for (int32_t i = 0; i < level->arena_count; i++) {
        Rect row = cut_top(&area, pitch, 0);
        const Vec stop = rect_center(cut_left(&row, 24, 12));
        if (i + 1 < level->arena_count) {
            canvas_line(canvas, stop, vec(stop.x, stop.y + pitch), 2, color_fade(UI_WARNING, 0.5f));
        }
        canvas_disc(canvas, stop, 12, UI_BACKDROP);
        canvas_ring(canvas, stop, 11, 2, UI_WARNING);
        text_drawf(canvas, ui_aligned(ui_bold(14, UI_WARNING), TEXT_CENTER), stop, "%d",
                   (int)i + 1);
        text_fitted(canvas, ui_bold(19, UI_TEXT), row, level_text(level, level->arenas[i].name));
    }
}

// The records of the mode that Heist grew from, and of an earlier tuning, have no row in the table.
static void earlier_draw(const HeistScreen *screen, const Progress *progress,
                         const RunOptions *options, Canvas *canvas, Rect row) {
    const Path key = heist_key(type_of(screen), screen->shown);
    const Achievement earlier = progress_earlier(progress, key.text, screen->card.tuning, options);
    const Achievement endless = progress_earlier(progress, "endless", 1, options);
    Buffer line = {0};
    if (earlier.score > 0) {
        buffer_printf(&line, "In %s: %s     ", earlier_version_name(earlier),
                      readout_score(earlier.score).text);
    }
    if (endless.score > 0) {
        buffer_printf(&line, "Your best in Endless: %s", readout_score(endless.score).text);
    }
    text_right(canvas, ui_plain(16, UI_WARNING), row, buffer_text(&line));
    buffer_free(&line);
}

static void table_frame(HeistScreen *screen, App *app, Rect area) {
    const PlanType type = type_of(screen);
    const RunOptions options =
        heist_options(type, screen->shown, settings_run_options(&app->settings, &app->progress));
    const HeistTable table =
        heist_table(&app->library, heist_key(type, screen->shown).text, screen->card.tuning,
                    &options, settings_assists(&app->settings));
    const Rect caption = cut_top(&area, 16, 10);
    text_drawf(app->canvas, ui_caption(UI_ACCENT), rect_left(caption),
               type == PLAN_DAILY ? "YOUR BEST TODAY" : "YOUR BEST AT HEAT %d",
               (int)screen->shown.heat);
    earlier_draw(screen, &app->progress, &options, app->canvas, caption);
    if (table.count == 0) {
        canvas_rounded(app->canvas, area, 8, UI_BACKDROP);
        text_center(app->canvas, ui_plain(18, UI_MUTED), area,
                    "No runs yet. Your eight highest scores will stand here.");
        return;
    }
    const Rect headings = cut_top(&area, 14, 6);
    heist_headings_draw(app->canvas, (Rect){area.x + 10, headings.y, area.w - 14, headings.h});
    for (size_t i = 0; i < table.count; i++) {
        const Rect row = cut_top(&area, 29, 3);
        const UiItem item =
            plate_item(&app->ui, row, table.runs[i]->name, table.runs[i]->name, false);
        heist_row_draw(&table, i, app->canvas, (Rect){row.x + 10, row.y, row.w - 14, row.h});
        screen->help = item.focused ? "Watch this run." : screen->help;
        if (item.activated) {
            screen->next = transition_to_path(TO_VIEWER, entry_path(table.runs[i]).text);
        }
    }
}

static void panel_frame(HeistScreen *screen, App *app, Rect area) {
    ui_panel(&app->ui, area);
    area = rect_inset(area, 16);
    Rect top = cut_top(&area, 216, 18);
    card_picture_show(&screen->card, app->canvas, cut_left(&top, float_min(392, top.w - 210), 22));
    if (screen->card.level) {
        jobs_draw(screen->card.level, app->canvas, top);
    }
    table_frame(screen, app, area);
}

static bool continue_button(HeistScreen *screen, Ui *ui, Rect rect, const ReplayEntry *entry) {
    const UiItem item = plate_item(ui, rect, "continue", "Continue", true);
    const Vec center = rect_center(rect);
    text_center(ui->canvas, ui_bold(22, UI_TEXT), rect_moved(rect, 0, -12), "Continue");
    text_drawf(ui->canvas, ui_fitted(ui_aligned(ui_plain(16, UI_TEXT), TEXT_CENTER), rect.w - 16),
               vec(center.x, center.y + 14), "%s  ·  %s  ·  %s", entry->title,
               readout_time(entry->whole.outcome.ticks).text,
               readout_score(entry->whole.outcome.score).text);
    if (item.focused) {
        screen->help = "It stays one run and one replay, which notes the break.";
    }
    return item.activated;
}

static void start_buttons_frame(HeistScreen *screen, App *app, Rect *column) {
    Ui *ui = &app->ui;
    const ReplayEntry *unfinished = heist_unfinished(&app->library);
    text_draw_wrapped(ui->canvas, ui_plain(20, color_mix(UI_MUTED, UI_TEXT, 0.6f)),
                      cut_top(column, 80, 8),
                      screen->tab == TAB_DAILY
                          ? "The same jobs, perks and hull for everyone, until midnight UTC. Try "
                            "as often as you like."
                          : card_about(&screen->card));
    if (unfinished && continue_button(screen, ui, cut_top(column, 68, MENU_GAP), unfinished)) {
        screen->next = transition_to_continue(unfinished, &app->catalog);
    }
    if (ui_option(ui, cut_top(column, unfinished ? MENU_ROW : 60, 18), "play",
                  unfinished ? "New run" : "Play", !unfinished)) {
        screen->next = transition_to_heist(type_of(screen), screen->shown,
                                           settings_run_options(&app->settings, &app->progress));
    }
    if (unfinished && ui_has_focus(ui, "play")) {
        screen->help = "You can still continue the unfinished run from Replays.";
    }
}

static void heat_frame(HeistScreen *screen, App *app, Rect rect) {
    const int32_t top = heist_top_heat(&app->progress);
    const int step =
        count_stepper(&app->ui, rect, "heat", "Heat", screen->chosen.heat, HEIST_HEATS);
    if (step > 0 && screen->chosen.heat == top && top < HEIST_HEATS) {
        toast_tell(&app->toasts, "Finish a heist at heat %d to open heat %d", (int)top,
                   (int)top + 1);
    }
    screen->chosen.heat = (screen->chosen.heat - 1 + step + top) % top + 1;
    if (ui_has_focus(&app->ui, "heat")) {
        screen->help =
            "Each heat adds a hardship to those before. Beat the last boss to open the next.";
    }
}

static void any_seed_frame(HeistScreen *screen, App *app, Rect column) {
    Ui *ui = &app->ui;
    heat_frame(screen, app, cut_row(&column));
    menu_setting(app, cut_row(&column), "difficulty");
    menu_setting(app, cut_row(&column), "co_op");
    if (hangar_button(app, cut_top(&column, MENU_ROW, 18))) {
        screen->next = transition_to(TO_HANGAR);
    }
    seed_field(ui, &app->toasts, cut_row(&column), &screen->chosen, &screen->keypad);
    Rect row = cut_top(&column, MENU_ROW, 0);
    if (ui_button(ui, cut_left(&row, 160, MENU_GAP), "new_seed", "New seed")) {
        screen->chosen.seed = heist_seed_draw(screen->chosen.seed);
    }
    if (ui_button(ui, rect_column(row, 0, 2, MENU_GAP), "copy", "Copy")) {
        seed_copy(screen->chosen.seed, &app->toasts);
    }
    if (ui_button(ui, rect_column(row, 1, 2, MENU_GAP), "paste", "Paste") ||
        (!ui_wants_keys(ui) && input_shortcut(&app->input, MODIFIER_COMMAND, 'v'))) {
        seed_paste(&screen->chosen, &app->toasts);
    }
}

static void daily_frame(const HeistScreen *screen, App *app, Rect column) {
    menu_setting(app, cut_row(&column), "co_op");
    if (ui_button(&app->ui, cut_top(&column, MENU_ROW, 26), "copy", "Copy seed")) {
        seed_copy(screen->shown.seed, &app->toasts);
    }
    const OsDate now = os_utc_date(os_unix_time());
    const int minutes = 24 * 60 - (now.hour * 60 + now.minute);
    const TextStyle style = ui_bold(28, UI_TEXT);
    figure_draw(app->canvas, column, "TODAY", style,
                short_text("%04d-%02d-%02d", now.year, now.month, now.day).text);
    figure_draw(app->canvas, rect_column(column, 1, 2, 0), "NEXT ONE IN", style,
                short_text("%d h %02d min", minutes / 60, minutes % 60).text);
    figure_draw(app->canvas, rect_moved(column, 0, 74), "FOR EVERYONE", ui_bold(22, UI_TEXT),
                "Heat 1  ·  Normal  ·  Wrecker");
}

static Transition heist_frame(App *app, void *state) {
    static const char *const tabs[TAB_COUNT] = {"Any seed", "Daily"};
    HeistScreen *screen = state;
    Rect area = menu_begin(app, "Heist");
    menu_tabs(&app->ui, &screen->tab, tabs, TAB_COUNT);
    card_follow(screen, &app->progress, &app->toasts);
    screen->help = NULL;
    screen->next = transition_to(TO_SAME);
    const Rect panel = card_panel_cut(&area);
    start_buttons_frame(screen, app, &area);
    if (screen->tab == TAB_DAILY) {
        daily_frame(screen, app, area);
    } else {
        any_seed_frame(screen, app, area);
    }
    panel_frame(screen, app, panel);
    const Transition next =
        menu_end(&app->ui, screen->help ? screen->help : menu_help(&app->ui, ""), screen->next);
    if (screen->keypad.open) {
        keypad_frame(&screen->keypad, &app->ui, &app->toasts, &screen->chosen);
    }
    return next.to == TO_SAME && app->input.dropped.text[0]
               ? transition_to_file(app->input.dropped.text,
                                    settings_run_options(&app->settings, &app->progress))
               : next;
}

static void heist_close(App *app, void *state) {
    (void)app;
    card_free(&((HeistScreen *)state)->card);
}

// It offers the heat of the last run again.
static bool heist_open(App *app, void *state, Transition *from) {
    HeistScreen *screen = state;
    (void)from;
    screen->chosen = (HeistId){heist_seed_draw(0), 1};
    for (size_t i = 0; i < app->library.count; i++) {
        PlanType type;
        HeistId id;
        if (heist_of_entry(&app->library.entries[i], &type, &id) && type == PLAN_HEIST) {
            screen->chosen.heat = id.heat;
        }
    }
    screen->chosen.heat = int_min(screen->chosen.heat, heist_top_heat(&app->progress));
    return true;
}

// It takes drops so that pasted text is a seed, unless it is a link.
const ScreenType HEIST_SCREEN = {.name = "heist",
                                 .size = sizeof(HeistScreen),
                                 .takes_drops = true,
                                 .open = heist_open,
                                 .frame = heist_frame,
                                 .close = heist_close};
