#include "app/play/menus.h"

#include "app/menu/menu.h"

typedef struct {
    Ui *ui;
    const Bindings *bindings;
    Rect column; // This much is left of the column that is being laid out.
    PlayChoice choice;
} PauseMenu;

static void column_begin(PauseMenu *menu, Rect column, const char *heading) {
    text_left(menu->ui->canvas, ui_caption(UI_MUTED), cut_top(&column, 20, 8), heading);
    menu->column = column;
}

// `shortcut` does the same, and its key is shown; ACTION_COUNT is none.
static void button_frame(PauseMenu *menu, PlayChoice choice, const char *label, Action shortcut) {
    Ui *ui = menu->ui;
    const Rect rect = cut_row(&menu->column);
    ui_scope(ui, choice);
    menu->choice = ui_button(ui, rect, "choice", label) ? choice : menu->choice;
    const Device device = ui->input->device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
    const Key key =
        shortcut < ACTION_COUNT ? action_key(menu->bindings, shortcut, device) : KEY_NONE;
    if (key != KEY_NONE && !ui->disabled && !prompts_are_buttons(ui)) {
        const float width = ui_key_cap(NULL, vec(0, 0), 22, key_label(key).text);
        const Vec right = rect_right(rect);
        ui_key_cap(ui->canvas, vec(right.x - width - 12, right.y), 22, key_label(key).text);
    }
}

static void run_column(PauseMenu *menu, const Session *session, Rect column) {
    const bool keeps_run = session->run->replay->campaign && session_level(session) > 0;
    column_begin(menu, column, "THIS RUN");
    button_frame(menu, CHOICE_RESUME, "Resume", ACTION_COUNT);
    button_frame(menu, CHOICE_RETRY, keeps_run ? "Retry level" : "Restart", ACTION_RESTART);
    button_frame(menu, CHOICE_OPTIONS, "Options", ACTION_COUNT);
    const char *leave =
        plan_is_heist(&session->plan) && !session->start ? "Save and leave" : "Leave";
    button_frame(menu, CHOICE_LEAVE, session->plan.type == PLAN_TEST ? "Back to the editor" : leave,
                 ACTION_COUNT);
}

static void practice_column(PauseMenu *menu, const Session *session, int *wave, Rect column) {
    Ui *ui = menu->ui;
    column_begin(menu, column, "PRACTICE");
    button_frame(menu, CHOICE_SAVE, "Save state", ACTION_SAVE);
    ui->disabled = !session->save;
    button_frame(menu, CHOICE_LOAD, "Load state", ACTION_LOAD);
    if (session->run->replay->campaign) {
        ui->disabled = false;
        button_frame(menu, CHOICE_RESTART, "Restart the run", ACTION_COUNT);
        return;
    }
    ui->disabled = session->run->level->wave_count < 2;
    menu_wave_choice(ui, cut_row(&menu->column), session->run->level, wave);
    button_frame(menu, CHOICE_PRACTISE, "Start there", ACTION_COUNT);
    ui->disabled = false;
}

bool action_is_given(const Sim *sim, Action action) {
    const Kind *kind = sim_player_kind(sim);
    const bool homing = kind->missiles > 0 && kind->homing != NONE;
    const bool rockets = kind->missiles > 0 && kind->rocket != NONE;
    const bool given[ACTION_COUNT] = {
        [ACTION_FIRE] = true,
        [ACTION_MISSILE] = homing || rockets,
        [ACTION_DASH] = kind->dash,
        [ACTION_BLUE] = kind->portals,
        [ACTION_ORANGE] = kind->portals,
        [ACTION_HOMING] = homing && rockets,
        [ACTION_HOOK] = kind->hook,
        [ACTION_TRAP] = kind->traps > 0,
        [ACTION_CALL] = kind->call,
    };
    return given[action];
}

static int controls_rows(const Sim *sim) {
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        count += action_is_given(sim, action);
    }
    return (count + 2) / 3;
}

// It reminds the player of the controls, in rows of three. In co-op the second player's key follows
// the first's.
static void controls_draw(const Session *session, const App *app, Rect area) {
    const Bindings *bindings = &app->settings.bindings;
    const Device device = presenter_device(&session->presenter, app);
    const Slot second = seating_partner(&app->seating) == 1 ? SLOT_PARTNER : SLOT_PAD;
    const bool two_keys = app->seating.players > 1 && (second != SLOT_PAD || device != DEVICE_PAD);
    canvas_rect(app->canvas, cut_top(&area, 1, 14), UI_EDGE);
    Rect row = {0};
    int shown = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!action_is_given(session->run->sim, action)) {
            continue;
        }
        row = shown % 3 == 0 ? cut_top(&area, 28, 4) : row;
        Rect cell = rect_column(row, shown++ % 3, 3, 8);
        const Key keys[] = {action_key(bindings, action, device), bindings->keys[action][second]};
        for (int i = 0; i <= two_keys; i++) {
            cut_left(&cell, ui_key_cap(app->canvas, rect_left(cell), 22, key_label(keys[i]).text),
                     6);
        }
        text_fitted(app->canvas, ui_plain(16, UI_MUTED), cell, action_label(action));
    }
}

// It shows each player's device, with a button between neighbours that swaps their pads.
static void seats_frame(Seating *seating, Ui *ui, const Palette *palette, Rect row) {
    const float button_width = 96, gap = 14;
    const float width = (row.w - (button_width + 2 * gap) * (float)(seating->players - 1)) /
                        (float)seating->players;
    for (int32_t seat = 0; seat < seating->players; seat++) {
        if (seat > 0) {
            ui_scope(ui, (uint32_t)seat);
            ui->disabled =
                seating_pad(seating, seat - 1) == NONE && seating_pad(seating, seat) == NONE;
            if (ui_button(ui, cut_left(&row, button_width, gap), "swap", "Swap")) {
                seating_swap(seating, seat - 1, seat);
            }
            ui->disabled = false;
        }
        const Rect cell = cut_left(&row, width, gap);
        const Vec center = rect_center(cell);
        const int32_t pad = seating_pad(seating, seat);
        const char *keys =
            seat == seating_partner(seating) ? "Second player's keys" : "Needs a controller";
        keys = seat == 0 ? "Keys and mouse" : keys;
        text_drawf(ui->canvas, ui_aligned(ui_caption(palette_player(palette, seat)), TEXT_CENTER),
                   vec(center.x, center.y - 12), "PLAYER %d", (int)seat + 1);
        text_center(ui->canvas, ui_fitted(ui_plain(17, UI_TEXT), cell.w), rect_moved(cell, 0, 10),
                    pad == NONE ? keys : ui->input->pads[pad].name);
    }
}

PlayChoice pause_menu_frame(const Session *session, App *app, int *wave, float age) {
    Canvas *canvas = app->canvas;
    const bool co_op = app->seating.players > 1, has_keys = !prompts_are_buttons(&app->ui);
    const float width = co_op ? 500 + 160 * (float)app->seating.players : 700;
    const float controls_height = has_keys ? 10 + 32 * (float)controls_rows(session->run->sim) : 0;
    const float height = controls_height + (co_op ? 460 : 394);
    const Rect screen = ui_page(&app->ui, width, height);
    canvas_set_opacity(canvas, ease_in_time(age, 0.15f));
    canvas_rect(canvas, screen, color_fade(UI_BACKDROP, 0.6f));
    const Rect panel = rect_around(rect_center(screen), width, height);
    ui_panel(&app->ui, panel);
    Rect inside = rect_inset(panel, 32);
    Rect heading = cut_top(&inside, 40, 28);
    cut_left(&heading, text_left(canvas, ui_bold(36, UI_TEXT), heading, "Paused"), 24);
    const Level *level = session->run->level;
    text_right(canvas, ui_fitted(ui_plain(20, UI_ACCENT), heading.w), heading,
               level_text(level, level->name));
    if (has_keys) {
        controls_draw(session, app, cut_bottom(&inside, controls_height, 20));
    }
    PauseMenu menu = {.ui = &app->ui, .bindings = &app->settings.bindings};
    run_column(&menu, session, rect_column(inside, 0, 2, 28));
    practice_column(&menu, session, wave, rect_column(inside, 1, 2, 28));
    if (co_op) {
        seats_frame(&app->seating, &app->ui, settings_palette(&app->settings),
                    cut_bottom(&inside, MENU_ROW, 0));
    }
    canvas_set_opacity(canvas, 1);
    return ui_take(&app->ui, UI_BACK) ? CHOICE_RESUME : menu.choice;
}
