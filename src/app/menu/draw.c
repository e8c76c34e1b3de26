#include "app/menu/draw.h"

#include "platform/os/os.h"

Readout date_text(int64_t unix_time) {
    const OsDate date = os_local_date(unix_time);
    Readout readout;
    snprintf(readout.text, sizeof readout.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return readout;
}

void figure_draw(Canvas *canvas, Rect cell, const char *caption, TextStyle style,
                 const char *figure) {
    text_draw(canvas, ui_caption(UI_MUTED), vec(cell.x, cell.y + 7), caption);
    text_draw(canvas, style, vec(cell.x, cell.y + 22 + style.size * 0.42f), figure);
}

void bar_draw(Canvas *canvas, Rect bar, float fraction, Color back, Color fill) {
    const float radius = floorf(bar.h / 2);
    canvas_rounded(canvas, bar, radius, back);
    bar.w = float_max(bar.w * fraction, bar.h);
    canvas_rounded(canvas, bar, radius, fill);
}

void empty_page_draw(Canvas *canvas, Rect area, const char *heading, const char *advice,
                     const char *folder) {
    text_center(canvas, ui_bold(26, UI_TEXT), rect_moved(area, 0, -50), heading);
    text_center(canvas, ui_plain(18, UI_MUTED), rect_moved(area, 0, -8), advice);
    text_center(canvas, ui_fitted(ui_plain(18, UI_ACCENT), area.w), rect_moved(area, 0, 22),
                folder);
}

UiItem plate_item(Ui *ui, Rect rect, const char *id, const char *label, bool selected) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    if (item.visible) {
        ui_plate(ui, rect, item, selected);
    }
    return item;
}

int count_stepper(Ui *ui, Rect rect, const char *id, const char *label, int number, int count) {
    return ui_stepper(ui, rect, id, label, short_text("%d of %d", number, count).text);
}

Rect rows_begin(Ui *ui, Rect area, UiScroll *scroll, size_t count, float height, float gap) {
    return ui_scroll_begin(ui, area, scroll, (float)count * (height + gap) - gap);
}

int confirm_dialog(Ui *ui, const char *title, const char *message, const char *yes) {
    return ui_dialog(ui, title, message, (const char *[]){yes, "Cancel"}, 2);
}

float ease_in_time(float seconds, float duration) {
    return ease_out(seconds / duration);
}

void medal_draw(Canvas *canvas, Vec center, float size, Medal medal) {
    static const char *const sprites[] = {"medal_gold", "medal_silver", "medal_bronze",
                                          "medal_none"};
    canvas_sprite(canvas, sprite_find(sprites[medal]), center, size, 0);
}

void slant_draw(Canvas *canvas, Rect rect, float lean, Color color) {
    const Vec corners[] = {{rect.x + lean, rect.y},
                           {rect.x + rect.w + lean, rect.y},
                           {rect.x + rect.w, rect.y + rect.h},
                           {rect.x, rect.y + rect.h}};
    canvas_polygon(canvas, corners, 4, color);
}

void shutters_draw(Canvas *canvas, float age) {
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

bool prompts_are_buttons(const Ui *ui) {
    return input_prefers_touch(ui->input) && ui->input->device != DEVICE_PAD;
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

bool prompt_take(Ui *ui, Vec *at, Key key, Key pad, const char *label) {
    const bool pressed = input_pressed(ui->input, key) || input_pressed(ui->input, pad);
    return prompt_show(ui, at, key, pad, label) || (pressed && !ui_wants_keys(ui));
}

void errors_summarize(const Problems *problems, Buffer *out) {
    const size_t most = 6;
    buffer_truncate(out, 0);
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
