#include "app/menu/menu.h"

#include "app/presenter.h"
#include "core/number.h"

enum {
    MENU_WIDTH = 1160,
    HEADING_HEIGHT = 84,
};

void menu_backdrop(App *app, float shade) {
    const Rect screen = canvas_bounds(app->canvas);
    if (app->has_run) {
        canvas_gradient(app->canvas, screen, UI_PANEL, UI_BACKDROP);
        return;
    }
    audio_play_music(app->audio, "title");
    attract_draw(&app->attract, &app->catalog, app->canvas, presenter_options(&app->settings),
                 app->ui.seconds);
    if (shade > 0) {
        canvas_rect(app->canvas, screen, color_fade(UI_BACKDROP, shade));
    }
    app->needs.motion = true;
}

static Rect page_of(Ui *ui) {
    const float margins = 36;
    const Rect screen = ui_page(ui, UI_NARROW_PAGE, CANVAS_HEIGHT);
    return rect_around(rect_center(screen), float_min(MENU_WIDTH, screen.w - margins),
                       CANVAS_HEIGHT);
}

bool menu_tabs(Ui *ui, int *index, const char *const *names, int count) {
    const float cap = 24;
    const Rect page = page_of(ui);
    const float width = float_min(170 * (float)count + 80, page.w - 190);
    const float height = ui_thumb_height(ui, 44);
    Rect row = {page.x + page.w - width, page.y + 70 - height, width, height};
    const bool pad = ui->input->device == DEVICE_PAD;
    if (count > 1 && !prompts_are_buttons(ui)) {
        const KeyText back = key_label(pad ? KEY_PAD_LEFT_BUMPER : KEY_Q);
        const KeyText on = key_label(pad ? KEY_PAD_RIGHT_BUMPER : KEY_E);
        const float on_width = ui_key_cap(NULL, vec(0, 0), cap, on.text);
        cut_left(&row, ui_key_cap(ui->canvas, rect_left(row), cap, back.text), 10);
        ui_key_cap(ui->canvas, rect_left(cut_right(&row, on_width, 10)), cap, on.text);
    }
    const bool turned = ui_tabs(ui, row, index, names, count);
    if (turned) {
        ui->focus = 0;
    }
    return turned;
}

Rect menu_begin(App *app, const char *heading) {
    menu_backdrop(app, 0.82f);
    const float arrival = ease_in_time(app->screen_age, 0.22f);
    canvas_set_opacity(app->canvas, 0.2f + 0.8f * arrival);
    Rect page = page_of(&app->ui);
    const Vec at = vec(page.x - 16 * (1 - arrival), page.y + 48);
    slant_draw(app->canvas, (Rect){at.x, at.y - 13, 8, 26}, 8, UI_ACCENT);
    slant_draw(app->canvas, (Rect){at.x + 13, at.y - 13, 4, 26}, 8, color_fade(UI_ACCENT, 0.5f));
    text_draw(app->canvas, ui_fitted(ui_bold(36, UI_TEXT), page.w - 38), vec(at.x + 38, at.y),
              heading);
    cut_top(&page, HEADING_HEIGHT, 4);
    cut_bottom(&page, FOOTER_HEIGHT, 12);
    return page;
}

Transition menu_end(Ui *ui, const char *help, Transition next) {
    canvas_set_opacity(ui->canvas, 1);
    Rect screen = canvas_bounds(ui->canvas);
    const Rect page = page_of(ui), bar = cut_bottom(&screen, FOOTER_HEIGHT, 0);
    ui_cover(ui, bar);
    canvas_rect(ui->canvas, bar, UI_BACKDROP);
    canvas_rect(ui->canvas, (Rect){bar.x, bar.y, bar.w, 1}, UI_EDGE);
    Vec at = vec(page.x, rect_center(bar).y);
    const bool clicked = prompt_show(ui, &at, KEY_ESCAPE, KEY_PAD_B, "Back");
    if (!prompts_are_buttons(ui)) {
        prompt_show(ui, &at, KEY_ENTER, KEY_PAD_A, "Select");
    }
    text_draw(ui->canvas,
              ui_fitted(ui_aligned(ui_plain(17, UI_MUTED), TEXT_RIGHT), page.x + page.w - at.x),
              vec(page.x + page.w, at.y), help);
    if (clicked || ui_take(ui, UI_BACK)) {
        ui->sound = "menu_back";
        next.to = next.to == TO_SAME ? TO_BACK : next.to;
    }
    return next;
}

Rect menu_pin(Ui *ui, Rect row) {
    if (!ui_page_scrolls(ui)) {
        return row;
    }
    Rect screen = canvas_bounds(ui->canvas);
    const Rect bar = cut_bottom(&screen, ui_thumb_height(ui, row.h) + 8, 0);
    ui_cover(ui, bar);
    canvas_rect(ui->canvas, bar, UI_BACKDROP);
    return rect_around(rect_center(bar), row.w, bar.h - 8);
}

static void percent_slider(Ui *ui, Rect rect, const Setting *setting, int *field) {
    const ShortText shown = short_text("%d%%", *field);
    float value = (float)*field;
    const UiRange range = {(float)setting->low, (float)setting->high, 5, shown.text};
    if (ui_slider(ui, rect, setting->key, setting->label, &value, range)) {
        *field = (int)value;
    }
}

// Left and right step it, for a player with no keyboard.
static void number_field(Ui *ui, Toasts *toasts, Rect rect, const Setting *setting, int *field) {
    char text[12];
    snprintf(text, sizeof text, "%d", *field);
    int64_t number = 0;
    if (!ui_text_field(ui, rect, setting->key, setting->label, text, sizeof text)) {
        const UiItem item = {.focused = ui_has_focus(ui, setting->key)};
        *field = int_clamp(*field + ui_item_step(ui, item), setting->low, setting->high);
    } else if (number_read_whole(span_trim(span_of(text)), &number) == NUMBER_OK &&
               number >= setting->low && number <= setting->high) {
        *field = (int)number;
    } else {
        toast_warn(toasts, UI_WARNING, "%s takes a whole number from %d to %d", setting->label,
                   setting->low, setting->high);
    }
}

static void name_field(Ui *ui, Settings *settings, Rect rect, const Setting *setting) {
    char name[LONGEST_SETTING];
    span_copy(span_of(setting_name(settings, setting)), name, sizeof name);
    if (ui_text_field(ui, rect, setting->key, setting->label, name, (size_t)setting->high)) {
        setting_set_name(settings, setting, span_of(name));
    }
}

bool menu_setting(App *app, Rect rect, const char *key) {
    const Setting *setting = setting_for_key(span_of(key));
    int *field = setting_field(&app->settings, setting);
    const int before = *field;
    bool on = before != 0;
    switch (setting->type) {
    case SETTING_SWITCH:
        ui_toggle(&app->ui, rect, setting->key, setting->label, &on);
        *field = on;
        break;
    case SETTING_CHOICE:
        ui_choice(&app->ui, rect, setting->key, setting->label, field, setting->labels,
                  setting_choice_count(setting));
        break;
    case SETTING_PERCENT:
        percent_slider(&app->ui, rect, setting, field);
        break;
    case SETTING_NAME:
        name_field(&app->ui, &app->settings, rect, setting);
        break;
    case SETTING_NUMBER:
        number_field(&app->ui, &app->toasts, rect, setting, field);
        break;
    }
    return *field != before;
}

const Setting *menu_focused_setting(const Ui *ui) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (ui_has_focus(ui, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

const char *menu_help(const Ui *ui, const char *otherwise) {
    const Setting *setting = menu_focused_setting(ui);
    return setting ? setting->help : otherwise;
}

void menu_wave_choice(Ui *ui, Rect rect, const Level *level, int *wave) {
    const int count = int_max(level->wave_count, 1);
    *wave =
        (*wave + count_stepper(ui, rect, "wave", "From wave", *wave + 1, count) + count) % count;
}
