#include "app/menu/cards.h"
#include "app/race/race.h"

typedef struct {
    LevelCard card;
    int wave;
    int32_t waves_reached; // The best run reached this wave, counted from 0.
    bool has_par, is_users;
    // These follow the choices made.
    Bests bests;
    Path best; // This is the file of the player's best run, or else of an earlier version's, or
               // empty.
    size_t best_stage; // This is for Transition.only_stage.
    bool best_is_earlier;
    uint32_t revision; // The library had this revision when that was looked up.
} Briefing;

static void pars_draw(Canvas *canvas, Rect row, const int32_t pars[MEDAL_COUNT], Medal earned,
                      bool are_times) {
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_COUNT && pars[medal] > 0; medal++) {
        const Vec at = rect_left(rect_column(row, (int)medal, MEDAL_COUNT, 0));
        const bool has = earned <= medal;
        const float opacity = canvas_set_opacity(canvas, has ? 1 : 0.4f);
        medal_draw(canvas, vec(at.x + 18, at.y), 36, medal);
        canvas_set_opacity(canvas, opacity);
        text_draw(canvas, ui_plain(18, has ? UI_TEXT : UI_MUTED), vec(at.x + 42, at.y),
                  (are_times ? readout_time(pars[medal]) : readout_score(pars[medal])).text);
    }
}

static void records_draw(Bests bests, Pars pars, Canvas *canvas, Rect area) {
    const Achievement best = bests.now;
    cut_left(&area, 8, 0);
    Rect times = cut_top(&area, 52, 10), scores = cut_top(&area, 52, 0);
    const float width = float_clamp(area.w - 410, 150, 220);
    figure_draw(canvas, cut_left(&times, width, 0), "BEST TIME", ui_bold(28, UI_TEXT),
                best.ticks > 0 ? readout_time(best.ticks).text : "—");
    figure_draw(canvas, cut_left(&scores, width, 0), "BEST SCORE", ui_bold(28, UI_TEXT),
                best.score > 0 ? readout_score(best.score).text : "—");
    pars_draw(canvas, times, pars.times, medal_for_time(pars.times, bests.any.ticks), true);
    pars_draw(canvas, scores, pars.scores, medal_for_score(pars.scores, bests.any.score), false);
}

// An earlier version's best, if there is one, stands on the picture.
static void earlier_draw(Achievement earlier, Canvas *canvas, Rect picture) {
    if (earlier.ticks == 0 && earlier.score == 0) {
        return;
    }
    const Rect strip = cut_bottom(&picture, 32, 0);
    canvas_rect(canvas, strip, color_fade(UI_BACKDROP, 0.88f));
    Buffer line = {0};
    buffer_printf(&line, "Your best in %s:", earlier_version_name(earlier));
    if (earlier.ticks > 0) {
        buffer_printf(&line, "   %s", readout_time(earlier.ticks).text);
    }
    if (earlier.score > 0) {
        buffer_printf(&line, "   %s points", readout_score(earlier.score).text);
    }
    text_left(canvas, ui_plain(17, UI_WARNING), rect_narrowed(strip, 10), line.bytes);
    buffer_free(&line);
}

static void best_find(Briefing *briefing, const App *app) {
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const LevelCard *card = &briefing->card;
    const Library *library = &app->library;
    const uint32_t assists = settings_assists(&app->settings);
    const Bests bests =
        listing_bests(catalog_find(&app->catalog, card->path.text), card, &app->progress, &options);
    LibraryRun run;
    Records records =
        library_records(library, run_category(card->version, &options), assists, &run);
    briefing->waves_reached =
        run.entry && card->level ? wave_after_splits(card->level, 0, run.times->split_count) : 0;
    // With no win, the best run is only the one that got furthest.
    run = records.best.result == RESULT_WON ? run : (LibraryRun){0};
    records_free(&records);
    // The best on show may be an earlier version's, or from a full run that took an aid later.
    const bool is_earlier = !run.entry && bests.now.ticks == 0;
    const int32_t shown = is_earlier ? bests.earlier.ticks : bests.now.ticks;
    if (!run.entry || shown < run.times->outcome.ticks) {
        const LibraryRun found =
            library_find_win(library, path_basename(card->path.text), &options, shown);
        run = found.entry ? found : run;
    }
    briefing->bests = bests;
    briefing->best = run.entry ? entry_path(run.entry) : path_from("");
    briefing->best_stage = run.entry ? (size_t)(run.times->stage + 1) : 0;
    briefing->best_is_earlier = run.entry && is_earlier;
    briefing->revision = library->revision;
}

// Only a level without errors has these choices.
static Transition choices_frame(Briefing *briefing, App *app, Rect *column) {
    Ui *ui = &app->ui;
    const LevelCard *card = &briefing->card;
    bool changed = menu_setting(app, cut_row(column), "difficulty");
    changed |= menu_setting(app, cut_row(column), "co_op");
    Transition next = transition_to(hangar_button(app, cut_row(column)) ? TO_HANGAR : TO_SAME);
    menu_setting(app, cut_row(column), "ghost");
    ui->disabled = card->level->wave_count < 2;
    menu_wave_choice(ui, cut_row(column), card->level, &briefing->wave);
    if (changed || briefing->revision != app->library.revision) {
        best_find(briefing, app);
    }
    const Rect row = cut_row(column);
    ui->disabled = !briefing->best.text[0];
    if (ui_button(ui, rect_column(row, 0, 2, MENU_GAP), "watch_best",
                  briefing->best_is_earlier ? "Watch old best" : "Watch best")) {
        next = transition_to_path(TO_VIEWER, briefing->best.text);
        next.only_stage = briefing->best_stage;
    }
    ui->disabled = !briefing->has_par;
    if (ui_button(ui, rect_column(row, 1, 2, MENU_GAP), "watch_par", "Watch author")) {
        next = transition_to_path(TO_VIEWER, par_replay_path(card->path.text).text);
    }
    ui->disabled = false;
    const Rect last = cut_top(column, MENU_ROW, 0);
    if (ui_button(ui, rect_column(last, 0, 2, MENU_GAP), "history", "History")) {
        next = transition_to_path(TO_HISTORY, card->path.text);
    }
    if (ui_button(ui, rect_column(last, 1, 2, MENU_GAP), "rivals", "Rivals")) {
        next = transition_to_path(TO_RIVALS, card->path.text);
    }
    return next;
}

static Transition column_frame(Briefing *briefing, App *app, Rect column) {
    const LevelCard *card = &briefing->card;
    const Rect corner = {column.x + column.w - 160, column.y - MENU_ROW - 14, 160, MENU_ROW};
    text_draw_wrapped(app->canvas, ui_plain(20, color_mix(UI_MUTED, UI_TEXT, 0.6f)),
                      cut_top(&column, 92, 8), card_about(card));
    const bool play = ui_option(&app->ui, cut_top(&column, 60, 18), "play",
                                card->level ? "Play" : "Show errors", true);
    Transition next = card->level ? choices_frame(briefing, app, &column) : transition_to(TO_SAME);
    if (briefing->is_users && ui_button(&app->ui, corner, "edit", "Edit")) {
        next = transition_to_path(TO_EDITOR, card->path.text);
    }
    if (play) {
        next = transition_to_level(card->path.text,
                                   settings_run_options(&app->settings, &app->progress));
        next.plan.practice_wave = briefing->wave;
        // A run goes on from level to level, so leaving it leads to the list.
        next.replaces = true;
    }
    return next;
}

static Transition briefing_frame(App *app, void *state) {
    Briefing *briefing = state;
    Rect area = menu_begin(app, card_name(&briefing->card));
    Rect panel = card_panel_cut(&area);
    panel.h = 548;
    ui_panel(&app->ui, panel);
    panel = rect_inset(panel, 16);
    const Rect picture = cut_top(&panel, 380, 18);
    card_picture_show(&briefing->card, app->canvas, picture);
    if (briefing->card.level) {
        records_draw(briefing->bests, level_pars(briefing->card.level, app->settings.co_op + 1),
                     app->canvas, panel);
        earlier_draw(briefing->bests.earlier, app->canvas, picture);
    }
    const Transition next = column_frame(briefing, app, area);
    const char *practice =
        briefing->wave <= briefing->waves_reached
            ? "Practice, from where your best run reached this wave. It earns no medal."
            : "Practice. No run of yours has reached this wave, so you start it bare.";
    return menu_end(&app->ui, briefing->wave > 0 ? practice : menu_help(&app->ui, ""), next);
}

static void briefing_resume(App *app, void *state) {
    Briefing *briefing = state;
    const Path path = briefing->card.path;
    card_read(&briefing->card, path.text);
    briefing->has_par = file_exists(par_replay_path(path.text).text);
    if (!briefing->card.level || briefing->wave >= briefing->card.level->wave_count) {
        briefing->wave = 0;
    }
    best_find(briefing, app);
}

static void briefing_close(App *app, void *state) {
    (void)app;
    card_free(&((Briefing *)state)->card);
}

static bool briefing_open(App *app, void *state, Transition *from) {
    Briefing *briefing = state;
    const Listing listing = catalog_find(&app->catalog, from->path.text);
    briefing->card.path = from->path;
    briefing->is_users = listing.group && listing.group->type >= GROUP_USER_PACK;
    briefing_resume(app, briefing);
    return true;
}

const ScreenType BRIEFING_SCREEN = {.name = "briefing",
                                    .size = sizeof(Briefing),
                                    .open = briefing_open,
                                    .frame = briefing_frame,
                                    .resume = briefing_resume,
                                    .close = briefing_close};
