#include "app/menu/menu.h"

#include "app/presenter.h"
#include "core/number.h"

enum {
    HEADING_HEIGHT = 84
};

float ease_in_time(float seconds, float duration) {
    const float left = 1 - color_fraction(seconds / duration);
    return 1 - left * left * left;
}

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

bool prompts_are_buttons(const Ui *ui) {
    return input_prefers_touch(ui->input) && ui->input->device != DEVICE_PAD;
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

void slant_draw(Canvas *canvas, Rect rect, float lean, Color color) {
    const Vec corners[] = {{rect.x + lean, rect.y},
                           {rect.x + rect.w + lean, rect.y},
                           {rect.x + rect.w, rect.y + rect.h},
                           {rect.x, rect.y + rect.h}};
    canvas_polygon(canvas, corners, 4, color);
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
        return next.to == TO_SAME ? transition_to(TO_BACK) : next;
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

void menu_shutters(Canvas *canvas, float age) {
    const int count = 10;
    const Rect screen = canvas_bounds(canvas);
    const float lean = screen.h * 0.3f, pitch = (screen.w + lean) / (float)count;
    for (int i = 0; i < count; i++) {
        const float closed = 1 - ease_in_time(age - 0.01f * (float)i, 0.3f);
        if (closed > 0.004f) {
            const float right = pitch * (float)(i + 1) - lean, width = (pitch + 2) * closed;
            slant_draw(canvas, (Rect){right - width, 0, width, screen.h}, lean, UI_BACKDROP);
        }
    }
}

static bool prompt_button(Ui *ui, Vec *at, const char *label) {
    const float height = ui_thumb_height(ui, FOOTER_HEIGHT);
    const TextStyle style = ui_aligned(ui_bold(20, UI_TEXT), TEXT_CENTER);
    const Rect area = {at->x, at->y - height / 2,
                       float_max(text_width(style, label) + 44, 2 * FOOTER_HEIGHT), height};
    ui_plate(ui, rect_around(rect_center(area), area.w, FOOTER_HEIGHT - 8), (UiItem){0}, false);
    text_draw(ui->canvas, style, rect_center(area), label);
    at->x += area.w + 12;
    return rect_contains(area, ui->input->mouse) && !ui->had_modal &&
           input_pressed(ui->input, KEY_MOUSE_LEFT);
}

bool prompt_show(Ui *ui, Vec *at, Key key, Key pad, const char *label) {
    const float cap_height = 24, gap = 8, margin = 22;
    const Input *input = ui->input;
    const Key shown = input->device == DEVICE_PAD ? pad : key;
    if (shown == KEY_NONE) {
        return false;
    }
    if (prompts_are_buttons(ui)) {
        return prompt_button(ui, at, label[0] ? label : key_label(key).text);
    }
    const float cap = ui_key_cap(ui->canvas, *at, cap_height, key_label(shown).text);
    TextStyle style = ui_plain(17, UI_MUTED);
    const Rect area = {at->x, at->y - 20, cap + (label[0] ? gap + text_width(style, label) : 0),
                       40};
    const bool hovered = rect_contains(area, input->mouse) && !ui->had_modal;
    style.color = hovered && input->device == DEVICE_MOUSE ? UI_TEXT : UI_MUTED;
    const float width = text_draw(ui->canvas, style, vec(at->x + cap + gap, at->y), label);
    at->x += cap + (label[0] ? gap + width + margin : 4);
    return hovered && input_pressed(input, KEY_MOUSE_LEFT);
}

bool prompt_run(Ui *ui, Vec *at, Key key, Key pad, const char *label) {
    const bool pressed = input_pressed(ui->input, key) || input_pressed(ui->input, pad);
    return prompt_show(ui, at, key, pad, label) || (pressed && !ui_wants_keys(ui));
}

static void percent_slider(Ui *ui, Rect rect, const Setting *setting, int *field) {
    char shown[16];
    snprintf(shown, sizeof shown, "%d%%", *field);
    float value = (float)*field;
    const UiRange range = {(float)setting->low, (float)setting->high, 5, shown};
    if (ui_slider(ui, rect, setting->key, setting->label, &value, range)) {
        *field = (int)value;
    }
}

// Left and right step it, for a player with no keyboard.
static void number_field(App *app, Rect rect, const Setting *setting, int *field) {
    Ui *ui = &app->ui;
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
        toast_warn(&app->toasts, UI_WARNING, "%s takes a whole number from %d to %d",
                   setting->label, setting->low, setting->high);
    }
}

static void name_field(App *app, Rect rect, const Setting *setting) {
    char name[LONGEST_SETTING];
    span_copy(span_of(setting_name(&app->settings, setting)), name, sizeof name);
    if (ui_text_field(&app->ui, rect, setting->key, setting->label, name, (size_t)setting->high)) {
        setting_set_name(&app->settings, setting, span_of(name));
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
        name_field(app, rect, setting);
        break;
    case SETTING_NUMBER:
        number_field(app, rect, setting, field);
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

const char *menu_setting_help(const Ui *ui) {
    const Setting *setting = menu_focused_setting(ui);
    return setting ? setting->help : "";
}

bool menu_play_button(Ui *ui, Rect *column, const char *about, const char *label) {
    text_draw_wrapped(ui->canvas, ui_plain(20, color_mix(UI_MUTED, UI_TEXT, 0.6f)),
                      cut_top(column, 92, 8), about);
    return ui_option(ui, cut_top(column, 60, 18), "play", label, true);
}

void menu_wave_choice(Ui *ui, Rect rect, const Level *level, int *wave) {
    const int count = int_max(level->wave_count, 1);
    char shown[32];
    snprintf(shown, sizeof shown, "%d of %d", *wave + 1, count);
    *wave = (*wave + ui_stepper(ui, rect, "wave", "From wave", shown) + count) % count;
}

void figure_draw(Canvas *canvas, Vec at, const char *caption, TextStyle style, const char *figure) {
    text_draw(canvas, ui_caption(UI_MUTED), vec(at.x, at.y + 7), caption);
    text_draw(canvas, style, vec(at.x, at.y + 22 + style.size * 0.42f), figure);
}

void medal_draw(Canvas *canvas, Vec center, float size, Medal medal) {
    static const char *const sprites[] = {"medal_gold", "medal_silver", "medal_bronze",
                                          "medal_none"};
    canvas_sprite(canvas, sprite_find(sprites[medal]), center, size, 0);
}

void errors_summarize(const Problems *problems, Buffer *out) {
    const size_t most = 6;
    size_t shown = 0;
    for (size_t i = 0; i < problems->count && shown < most; i++) {
        const Problem *problem = &problems->items[i];
        if (problem->severity != SEVERITY_ERROR) {
            continue;
        }
        buffer_printf(out, "%s%s", shown++ > 0 ? "\n" : "", path_basename(problem->file));
        if (problem->line > 0) {
            buffer_printf(out, ":%d:%d", problem->line, problem->column);
        }
        buffer_printf(out, ": %s", problem->message);
    }
    if (problems->errors > shown) {
        buffer_printf(out, "\nand %zu more", problems->errors - shown);
    }
}
