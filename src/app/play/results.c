#include "app/play/results.h"

#include "app/menu/cards.h"
#include "view/view.h"

void results_open(Results *results, const Session *session, Awards awards) {
    const bool lost = session->run->sim->world.result == RESULT_LOST;
    *results = (Results){.awards = awards,
                         .defeats = lost ? results->defeats + 1 : 0,
                         .age = view_ended_in_finale(session->presenter.view) ? -2.3f : -1.1f,
                         .splits = {FLT_MAX, FLT_MAX}};
}

typedef struct {
    PlayChoice choices[8];
    const char *labels[8];
    int count;
} ResultButtons;

static void button_add(ResultButtons *buttons, PlayChoice choice, const char *label) {
    buttons->choices[buttons->count] = choice;
    buttons->labels[buttons->count++] = label;
}

static ResultButtons buttons_for(const Results *results, const Session *session,
                                 const Catalog *catalog, const Progress *progress) {
    const bool won = session->run->sim->world.result == RESULT_WON;
    const Listing listing = listing_in_play(session, catalog), next = listing_next(listing);
    const char *again = session->recorder ? "Restart the run" : "Run again";
    ResultButtons buttons = {0};
    if (session->recorder) {
        button_add(&buttons, CHOICE_RETRY, won ? "Next level" : "Retry level");
    } else if (won && next.group && !session->plan.playlist.campaign &&
               listing_unlocked(next, progress)) {
        button_add(&buttons, CHOICE_NEXT_LEVEL, "Next level");
    } else if (won && listing.group && !next.group && listing.group->type == GROUP_CAMPAIGN &&
               progress_won(progress, listing_key(listing).text)) {
        button_add(&buttons, CHOICE_ENDING, "Continue");
    }
    button_add(&buttons, CHOICE_RESTART, session->plan.playlist.campaign ? again : "Retry");
    if (plan_is_heist(&session->plan)) {
        button_add(&buttons, CHOICE_NEW_SEED, "New seed");
        button_add(&buttons, CHOICE_COPY_SEED, "Copy seed");
        button_add(&buttons, CHOICE_TURN_PAGE, results->shows_waves ? "Build" : "Waves");
    }
    if (session->recording.text[0]) {
        button_add(&buttons, CHOICE_WATCH, "Watch");
        button_add(&buttons, CHOICE_KEEP, "Keep replay");
        button_add(&buttons, CHOICE_LINK, "Copy link");
    }
    if (results->awards.points > 0 && !session->plan.playlist.campaign &&
        !plan_is_heist(&session->plan) &&
        hull_next_to_open(results->awards.points) !=
            hull_next_to_open(results->awards.points_before)) {
        button_add(&buttons, CHOICE_HANGAR, "Hangar");
    }
    button_add(&buttons, CHOICE_LEAVE, session->plan.type == PLAN_TEST ? "Editor" : "Leave");
    return buttons;
}

static PlayChoice buttons_frame(const ResultButtons *buttons, Ui *ui, Rect row) {
    PlayChoice choice = CHOICE_NONE;
    for (int i = 0; i < buttons->count; i++) {
        if (ui_button(ui, rect_column(row, i, buttons->count, 10), "choice", buttons->labels[i])) {
            choice = buttons->choices[i];
        }
    }
    return choice;
}

static const char *defeat_cause(const Sim *sim) {
    if (sim->world.result == RESULT_UNFINISHED) {
        return "24 hours ran out";
    }
    const bool escaped = sim->level->escapes != NONE && sim->world.escapes > sim->level->escapes;
    return escaped ? "Too many escaped" : "No lives left";
}

static void heading_draw(const Session *session, Canvas *canvas, Rect area) {
    const Run *run = session->run;
    const bool won = run->sim->world.result == RESULT_WON;
    const bool whole = run->replay->campaign && replay_outcome(run->replay).result == RESULT_WON;
    const bool is_heist = plan_is_heist(&session->plan);
    const char *lost = is_heist ? "RUN OVER" : "DEFEAT";
    const char *level = is_heist ? "YOU GOT AWAY" : "LEVEL CLEAR";
    const char *cleared = whole ? "RUN COMPLETE" : level;
    TextStyle style = ui_bold(42, won || is_heist ? UI_ACCENT : UI_BAD);
    style.spacing = 2;
    cut_left(&area, text_left(canvas, style, area, won ? cleared : lost), 24);

    text_right(canvas, ui_fitted(ui_bold(22, UI_TEXT), area.w), rect_moved(area, 0, -12),
               whole ? run->replay->campaign : level_text(run->level, run->level->name));
    const RunOptions *options = &run->sim->options;
    ShortText about =
        short_text("%s  ·  %s", difficulty_label(options->difficulty), crew_label(options).text);
    if (!won) {
        about = short_text("%s in wave %d  ·  %s", defeat_cause(run->sim),
                           (int)view_wave_number(run->sim, run->sim->world.open_wave), about.text);
    }
    text_right(canvas, ui_plain(16, UI_MUTED), rect_moved(area, 0, 14), about.text);
}

PlayChoice results_frame(Results *results, const Session *session, App *app) {
    results->age += app->ui.seconds;
    const float age = results->age;
    if (age < 0) {
        if (ui_take(&app->ui, UI_BACK) || ui_take(&app->ui, UI_ACCEPT)) {
            results->age = 0;
        }
        return CHOICE_NONE;
    }
    if (plan_is_heist(&session->plan) && session->run->sim->world.result == RESULT_WON &&
        !results->getaway_seen) {
        results->getaway_seen = true;
        return CHOICE_GETAWAY;
    }
    Canvas *canvas = app->canvas;
    const Rect screen = ui_page(&app->ui, 1180, 580);
    const float arrival = ease_in_time(age, 0.25f);
    canvas_set_opacity(canvas, arrival);
    canvas_rect(canvas, screen, color_fade(UI_BACKDROP, 0.55f));
    const Rect panel =
        rect_moved(rect_around(rect_center(screen), 1180, 580), 0, 24 * (1 - arrival));
    ui_panel(&app->ui, panel);
    Rect inside = rect_inset(panel, 32);
    heading_draw(session, canvas, cut_top(&inside, 52, 14));
    canvas_rect(canvas, cut_top(&inside, 1, 22), UI_EDGE);
    Rect row = cut_bottom(&inside, MENU_ROW + 2, 20);
    results_lists_draw(results, session, app, cut_right(&inside, 714, 26));
    results_figures_draw(results, session, app, inside);
    const ResultButtons buttons = buttons_for(results, session, &app->catalog, &app->progress);
    const PlayChoice choice = buttons_frame(&buttons, &app->ui, menu_pin(&app->ui, row));
    canvas_set_opacity(canvas, 1);
    // Leaving would end a full run, which one stray key must not do.
    return !session->recorder && ui_take(&app->ui, UI_BACK) ? CHOICE_LEAVE : choice;
}
