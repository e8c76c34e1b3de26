#include "app/menu/menu.h"

#include "core/memory.h"
#include "platform/os/host.h"

enum {
    ROW_HEIGHT = 36,
    ROW_GAP = 5,
    LABEL_WIDTH = 230,
};

// The prompt gives up after so many seconds, so that a player with only a pad or a mouse can back
// out.
static const float patience = 5;

typedef struct {
    UiScroll scroll;
    bool listening; // It waits for the key of this action and slot.
    Action action;
    Slot slot;
    float seconds_waited;
} BindingsPage;

static void binding_row_frame(BindingsPage *page, Ui *ui, Bindings *bindings, Rect row,
                              Action action) {
    text_left(ui->canvas, ui_plain(19, UI_TEXT), cut_left(&row, LABEL_WIDTH, 0),
              action_label(action));
    const int slots = action < ACTION_RESTART ? SLOT_COUNT : SLOT_PARTNER;
    for (int slot = 0; slot < slots; slot++) {
        const Key key = bindings->keys[action][slot];
        const Rect cell = rect_column(row, slot, SLOT_COUNT, ROW_GAP);
        const ShortText id = short_text("%s %d", action_name(action), slot + 1);
        const UiItem item = plate_item(ui, cell, id.text, id.text, false);
        if (item.visible) {
            const TextStyle style = ui_bold(17, key ? UI_TEXT : color_fade(UI_MUTED, 0.6f));
            text_center(ui->canvas, style, cell, key_label(key).text);
        }
        if (item.activated) {
            *page = (BindingsPage){page->scroll, true, action, (Slot)slot, 0};
        } else if (item.focused && (input_pressed(ui->input, KEY_DELETE) ||
                                    input_pressed(ui->input, KEY_BACKSPACE) ||
                                    input_pressed(ui->input, KEY_PAD_X) ||
                                    (item.hovered && input_pressed(ui->input, KEY_MOUSE_RIGHT)))) {
            bindings_assign(bindings, action, (Slot)slot, KEY_NONE);
            ui->sound = "menu_back";
        }
    }
}

static void bindings_frame(BindingsPage *page, Ui *ui, Bindings *bindings, Rect area) {
    static const char *const headings[SLOT_COUNT] = {"KEY", "OTHER KEY", "CONTROLLER",
                                                     "SECOND PLAYER'S KEY"};
    const Rect heading = cut_top(&area, 20, 8);
    Rect rows = rows_begin(ui, area, &page->scroll, ACTION_COUNT, ROW_HEIGHT, ROW_GAP);
    const Rect columns = {rows.x + LABEL_WIDTH, heading.y, rows.w - LABEL_WIDTH, heading.h};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        binding_row_frame(page, ui, bindings, cut_top(&rows, ROW_HEIGHT, ROW_GAP), action);
    }
    ui_scroll_end(ui);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        text_center(ui->canvas, ui_caption(UI_MUTED),
                    rect_column(columns, slot, SLOT_COUNT, ROW_GAP), headings[slot]);
    }
}

static void key_take(BindingsPage *page, App *app) {
    const Key key = app->input.repeat ? KEY_NONE : app->input.stroke;
    if (key != KEY_NONE && app->input.device != DEVICE_TOUCH && binding_allowed(page->slot, key)) {
        const Action swapped =
            bindings_assign(&app->settings.bindings, page->action, page->slot, key);
        if (swapped != ACTION_COUNT) {
            toast_tell(&app->toasts, "Swapped with %s", action_label(swapped));
        }
        app->ui.sound = "menu_select";
        page->listening = false;
    } else if (key == KEY_ESCAPE || key == KEY_PAD_B || key == KEY_MOUSE_LEFT ||
               page->seconds_waited > patience) {
        app->ui.sound = "menu_back";
        page->listening = false;
    }
}

// It asks for a key. Call it last in a frame.
static void key_prompt_frame(BindingsPage *page, App *app) {
    Canvas *canvas = app->canvas;
    const Rect screen = canvas_bounds(canvas), panel = rect_around(rect_center(screen), 520, 170);
    const Vec center = rect_center(panel);
    if (app->ui.had_modal) {
        key_take(page, app);
    }
    page->seconds_waited += app->ui.seconds;
    app->needs.motion = true;
    ui_modal_begin(&app->ui);
    canvas_rect(canvas, screen, color_fade(UI_BACKDROP, 0.72f));
    ui_panel(&app->ui, panel);
    text_center(canvas, ui_bold(28, UI_TEXT), rect_moved(panel, 0, -38),
                action_label(page->action));
    text_center(canvas, ui_plain(19, UI_ACCENT), rect_moved(panel, 0, 4),
                page->slot == SLOT_PAD ? "Press a controller button"
                                       : "Press a key or mouse button");
    const float left = color_fraction(1 - page->seconds_waited / patience);
    canvas_rounded(canvas, rect_around(vec(center.x, center.y + 50), 4 + 400 * left, 4), 2,
                   UI_MUTED);
    ui_modal_end(&app->ui);
}

typedef struct {
    int page;
    BindingsPage bindings;
    bool confirming;
} OptionsScreen;

static void page_reset(Settings *settings, SettingPage page) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].page == page && SETTINGS[i].type == SETTING_NAME) {
            setting_set_name(settings, &SETTINGS[i], span_of(""));
        } else if (SETTINGS[i].page == page) {
            *setting_field(settings, &SETTINGS[i]) = SETTINGS[i].initial;
        }
    }
    if (page == PAGE_BINDINGS) {
        settings->bindings = bindings_default();
    }
}

static void palette_preview(const Palette *palette, Canvas *canvas, Rect area) {
    const char *const names[] = {"Yours", "Hurts",       "Laser",        "Pickup",
                                 "Route", "Blue portal", "Orange portal"};
    const Color colors[] = {palette->yours,     palette->hurts, palette->laser,
                            palette->pickup,    palette->route, palette->portals[0],
                            palette->portals[1]};
    text_left(canvas, ui_caption(UI_MUTED), cut_top(&area, 16, 14), "COLOURS");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Rect row = cut_top(&area, 26, 10);
        canvas_rounded(canvas, cut_left(&row, 64, 16), 5, colors[i]);
        text_left(canvas, ui_plain(18, UI_TEXT), row, names[i]);
    }
}

static void stick_preview(Canvas *canvas, Rect cell, Vec stick, float dead_zone) {
    const float radius = 58;
    const Vec center = rect_center(cell);
    const Color color = vec_length(stick) > dead_zone ? UI_ACCENT : UI_MUTED;
    canvas_disc(canvas, center, radius, UI_RAISED);
    canvas_ring(canvas, center, radius, 2, UI_EDGE);
    canvas_disc(canvas, center, radius * dead_zone, color_fade(UI_BAD, 0.3f));
    canvas_disc(canvas, vec_step(center, vec_limit(stick, 1), radius), 7, color);
}

static void pads_preview(App *app, Rect area) {
    text_left(app->canvas, ui_caption(UI_MUTED), cut_top(&area, 16, 14), "STICKS");
    Vec left = {0}, right = {0};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        left = vec_add(left, app->input.pads[pad].left);
        right = vec_add(right, app->input.pads[pad].right);
    }
    const Rect row = cut_top(&area, 140, 20);
    const float dead_zone = (float)app->settings.dead_zone / 100;
    stick_preview(app->canvas, rect_column(row, 0, 2, 0), left, dead_zone);
    stick_preview(app->canvas, rect_column(row, 1, 2, 0), right, dead_zone);
    const int count = input_pad_count(&app->input);
    text_drawf(app->canvas, ui_aligned(ui_plain(18, UI_MUTED), TEXT_CENTER),
               rect_center(cut_top(&area, 20, 0)), "%d controller%s connected", count,
               plural_s(count));
    app->needs.motion |= count > 0;
}

static void livesplit_preview(App *app, Rect area) {
    const bool connected = livesplit_connected(app->livesplit);
    const char *waiting = app->livesplit ? "Waiting for its server" : "Off";
    figure_draw(app->canvas, cut_top(&area, 60, 0), "LIVESPLIT",
                ui_bold(22, connected ? UI_GOOD : UI_TEXT), connected ? "Connected" : waiting);
    text_draw_wrapped(app->canvas, ui_plain(17, UI_MUTED), area,
                      "In LiveSplit, choose Control, then Start TCP Server, and compare against "
                      "Game Time.");
    app->needs.motion |= app->livesplit != NULL;
}

// Under the help, some pages show what their settings do.
static void side_draw(const OptionsScreen *options, App *app, Rect area) {
    ui_panel(&app->ui, area);
    Rect inside = rect_inset(area, 24);
    const Setting *setting = menu_focused_setting(&app->ui);
    text_left(app->canvas, ui_bold(22, UI_ACCENT), cut_top(&inside, 22, 12),
              setting ? setting->label : "Reset page");
    text_draw_wrapped(app->canvas, ui_plain(18, UI_TEXT), cut_top(&inside, 110, 20),
                      setting ? setting->help : "Puts this page's settings back as they came.");
    if (options->page == PAGE_ACCESSIBILITY) {
        palette_preview(settings_palette(&app->settings), app->canvas, inside);
    } else if (options->page == PAGE_CONTROLS) {
        pads_preview(app, inside);
    } else if (options->page == PAGE_SPEEDRUN && !host_is_browser()) {
        livesplit_preview(app, inside);
    }
}

static void reset_dialog_frame(OptionsScreen *options, Ui *ui, Settings *settings,
                               const char *page) {
    const ShortText message = short_text("Everything under %s goes back to how it came.", page);
    const int answer = confirm_dialog(ui, "Reset this page?", message.text, "Reset");
    if (answer == 0) {
        page_reset(settings, (SettingPage)options->page);
    }
    options->confirming = answer == UI_UNANSWERED;
}

static Transition options_frame(App *app, void *state) {
    static const char *const pages[PAGE_COUNT] = {"Display",  "Sound",    "Controls",
                                                  "Bindings", "Speedrun", "Accessibility"};
    OptionsScreen *options = state;
    Rect area = menu_begin(app, "Options");
    menu_tabs(&app->ui, &options->page, pages, PAGE_COUNT);
    cut_top(&area, 8, 0);
    const bool is_table = options->page == PAGE_BINDINGS;
    const Rect side = is_table ? (Rect){0} : cut_right(&area, 420, 28);
    Rect reset = is_table ? cut_bottom(&area, 40, 10) : (Rect){0};
    if (is_table) {
        bindings_frame(&options->bindings, &app->ui, &app->settings.bindings, area);
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if ((int)SETTINGS[i].page == options->page &&
            !(SETTINGS[i].desktop_only && host_is_browser())) {
            menu_setting(app, cut_top(&area, 52, MENU_GAP), SETTINGS[i].key);
        }
    }
    reset = is_table ? reset : (Rect){area.x, area.y + 12, area.w, 40};
    options->confirming |= ui_button(&app->ui, cut_right(&reset, 200, 0), "reset", "Reset page");
    if (!is_table) {
        const bool plain = options->page == PAGE_DISPLAY || options->page == PAGE_SOUND;
        side_draw(options, app, (Rect){side.x, side.y, side.w, plain ? 172 : 492});
    }
    const Transition next = menu_end(
        &app->ui, is_table ? "Delete, a right click or X on a controller clears a binding." : "",
        transition_to(TO_SAME));
    if (options->bindings.listening) {
        key_prompt_frame(&options->bindings, app);
    }
    if (options->confirming) {
        reset_dialog_frame(options, &app->ui, &app->settings, pages[options->page]);
    }
    return next;
}

const ScreenType OPTIONS_SCREEN = {
    .name = "options", .size = sizeof(OptionsScreen), .frame = options_frame};
