#include "app/menu/hull_card.h"
#include "app/menu/level_card.h"
#include "app/menu/menu.h"
#include "app/play/seat.h"
#include "app/race/catch_up.h"
#include "io/library/library.h"

typedef struct {
    LevelCard card;
    int wave;
    int32_t waves_reached; // by the best run, from 0
    bool has_par, is_users;
    // These follow the choices made.
    Bests bests;
    Path best; // the file of the player's best run, or else of an earlier version's; may be empty
    size_t best_stage; // see Transition.only_stage
    bool best_is_earlier;
    uint32_t revision; // of the library, when that was looked up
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

static void records_draw(const LevelCard *card, Bests bests, App *app, Rect area) {
    const Pars pars = level_pars(card->level, app->settings.co_op + 1);
    const Achievement best = bests.now;
    Rect times = cut_top(&area, 52, 10), scores = cut_top(&area, 52, 0);
    const float width = float_clamp(area.w - 410, 150, 220);
    const Rect time = cut_left(&times, width, 0), score = cut_left(&scores, width, 0);
    figure_draw(app->canvas, vec(time.x, time.y), "BEST TIME", ui_bold(28, UI_TEXT),
                best.ticks > 0 ? readout_time(best.ticks).text : "—");
    figure_draw(app->canvas, vec(score.x, score.y), "BEST SCORE", ui_bold(28, UI_TEXT),
                best.score > 0 ? readout_score(best.score).text : "—");
    pars_draw(app->canvas, times, pars.times, medal_for_time(pars.times, bests.any.ticks), true);
    pars_draw(app->canvas, scores, pars.scores, medal_for_score(pars.scores, bests.any.score),
              false);
}

static void best_find(Briefing *briefing, const App *app) {
    const RunOptions options = app_run_options(app);
    const LevelCard *card = &briefing->card;
    const Library *library = &app->library;
    const uint32_t assists = settings_assists(&app->settings);
    const Bests bests = listing_bests(catalog_find(&app->catalog, card->path.text), card, app);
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

// The choices that only a level without errors has.
static Transition choices_run(Briefing *briefing, App *app, Rect *column) {
    Ui *ui = &app->ui;
    const LevelCard *card = &briefing->card;
    bool changed = menu_setting(app, cut_top(column, MENU_ROW, MENU_GAP), "difficulty");
    changed |= menu_setting(app, cut_top(column, MENU_ROW, MENU_GAP), "co_op");
    Transition next = hangar_button(app, cut_top(column, MENU_ROW, MENU_GAP));
    menu_setting(app, cut_top(column, MENU_ROW, MENU_GAP), "ghost");
    ui->disabled = card->level->wave_count < 2;
    menu_wave_choice(ui, cut_top(column, MENU_ROW, MENU_GAP), card->level, &briefing->wave);
    if (changed || briefing->revision != app->library.revision) {
        best_find(briefing, app);
    }
    const Rect row = cut_top(column, MENU_ROW, MENU_GAP);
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

static Transition column_run(Briefing *briefing, App *app, Rect column) {
    const LevelCard *card = &briefing->card;
    const Rect corner = {column.x + column.w - 160, column.y - MENU_ROW - 14, 160, MENU_ROW};
    const char *about = card->level ? level_text(card->level, card->level->about) : "";
    const bool play =
        menu_play_button(&app->ui, &column, about, card->level ? "Play" : "Show errors");
    Transition next = card->level ? choices_run(briefing, app, &column) : transition_to(TO_SAME);
    if (briefing->is_users && ui_button(&app->ui, corner, "edit", "Edit")) {
        next = transition_to_path(TO_EDITOR, card->path.text);
    }
    if (play) {
        next = transition_to_level(card->path.text, app_run_options(app));
        next.plan.practice_wave = briefing->wave;
        // A run goes on from level to level, so leaving it leads to the list.
        next.replaces = true;
    }
    return next;
}

static Transition briefing_frame(App *app, void *state) {
    Briefing *briefing = state;
    Rect area = menu_begin(app, card_name(&briefing->card));
    const Rect panel = card_panel_cut(&area);
    const Rect records = card_panel_draw(&briefing->card, &app->ui, panel);
    if (briefing->card.level) {
        records_draw(&briefing->card, briefing->bests, app, records);
        card_earlier_draw(app->canvas, panel, briefing->bests.earlier);
    }
    const Transition next = column_run(briefing, app, area);
    const char *practice =
        briefing->wave <= briefing->waves_reached
            ? "Practice, from where your best run reached this wave. It earns no medal."
            : "Practice. No run of yours has reached this wave, so you start it bare.";
    return menu_end(&app->ui, briefing->wave > 0 ? practice : menu_setting_help(&app->ui), next);
}

static void briefing_resume(App *app, void *state) {
    Briefing *briefing = state;
    const Path path = briefing->card.path;
    card_read(&briefing->card, path.text);
    briefing->has_par = file_exists(par_replay_path(path.text).text);
    briefing->wave = briefing->card.level && briefing->wave < briefing->card.level->wave_count
                         ? briefing->wave
                         : 0;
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
    briefing->is_users = listing.shelf && listing.shelf->type >= SHELF_USER_PACK;
    briefing_resume(app, briefing);
    return true;
}

const ScreenType BRIEFING_SCREEN = {.name = "briefing",
                                    .size = sizeof(Briefing),
                                    .open = briefing_open,
                                    .frame = briefing_frame,
                                    .resume = briefing_resume,
                                    .close = briefing_close};
