#include "ui/widgets.h"

static float padding_of(Rect rect) {
    return float_min(rect.h * 0.36f, 18);
}

static float corner_of(Rect rect) {
    return rect.h < 34 ? 4 : 6;
}

TextStyle ui_text_style(const Ui *ui, Rect rect) {
    const float size = roundf(float_clamp(rect.h * 0.28f + 7.5f, 11, 22));
    return ui_plain(size, ui->disabled ? color_fade(UI_MUTED, 0.5f) : UI_TEXT);
}

void ui_panel(Ui *ui, Rect rect) {
    canvas_rounded(ui->canvas, rect, 10, UI_PANEL);
    canvas_frame(ui->canvas, rect, 10, 1, UI_EDGE);
}

void ui_plate(Ui *ui, Rect rect, UiItem item, bool selected) {
    const float corner = corner_of(rect);
    const float arrival = item.focused ? color_fraction((float)(ui->time - ui->focus_time) * 8) : 0;
    float light = selected ? 0.2f : 0;
    light += item.focused ? 0.3f - 0.14f * arrival : 0;
    light += item.hovered && ui->mode == UI_TOOLS ? 0.08f : 0;
    light += item.dragged ? 0.08f : 0;
    const Color fill = color_mix(UI_RAISED, UI_ACCENT, light);
    canvas_rounded(ui->canvas, rect, corner, ui->disabled ? color_fade(fill, 0.45f) : fill);
    if (item.focused) {
        canvas_frame(ui->canvas, rect, corner, 2, UI_ACCENT);
    } else if (!ui->disabled) {
        canvas_frame(ui->canvas, rect, corner, 1,
                     selected ? color_fade(UI_ACCENT, 0.7f) : color_fade(UI_EDGE, 0.8f));
    }
}

float ui_key_cap(Canvas *canvas, Vec left, float height, const char *label) {
    const TextStyle style = ui_aligned(ui_bold(roundf(height * 0.58f), UI_TEXT), TEXT_CENTER);
    const Rect cap = {left.x, left.y - height / 2,
                      float_max(height, text_width(style, label) + height * 0.6f), height};
    if (canvas) {
        canvas_rounded(canvas, cap, 4, UI_EDGE);
        canvas_frame(canvas, cap, 4, 1, color_fade(UI_MUTED, 0.55f));
        text_draw(canvas, style, rect_center(cap), label);
    }
    return cap.w;
}

void ui_arrow(Canvas *canvas, Vec center, Vec direction, float size, Color color) {
    const Vec across = vec(-direction.y, direction.x);
    const Vec base = vec_step(center, direction, -size * 0.4f);
    const Vec corners[] = {vec_step(center, direction, size * 0.5f),
                           vec_step(base, across, size * 0.55f),
                           vec_step(base, across, -size * 0.55f)};
    canvas_polygon(canvas, corners, 3, color);
}

bool ui_option(Ui *ui, Rect rect, const char *id, const char *label, bool selected) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    if (item.visible) {
        ui_plate(ui, rect, item, selected);
        TextStyle style = ui_fitted(ui_aligned(ui_text_style(ui, rect), TEXT_CENTER), rect.w - 6);
        style.bold = rect.h >= 34;
        text_draw(ui->canvas, style, rect_center(rect), label);
    }
    return item.activated;
}

bool ui_button(Ui *ui, Rect rect, const char *id, const char *label) {
    return ui_option(ui, rect, id, label, false);
}

static Rect value_area(Rect rect, const char *label) {
    const float padding = padding_of(rect);
    Rect area = {rect.x + padding, rect.y, rect.w - 2 * padding, rect.h};
    return label[0] ? cut_right(&area, area.w * 0.52f, 0) : area;
}

static void label_draw(Ui *ui, Rect rect, const char *label, float until) {
    if (label[0]) {
        const Vec at = vec(rect.x + padding_of(rect), rect_center(rect).y);
        text_draw(ui->canvas, ui_fitted(ui_text_style(ui, rect), until - at.x - 4), at, label);
    }
}

Rect ui_labelled(Ui *ui, Rect rect, const char *label) {
    const Rect area = value_area(rect, label);
    label_draw(ui, rect, label, area.x);
    return area;
}

static bool report_change(Ui *ui, bool changed) {
    if (changed) {
        ui->sound = "menu_adjust";
    }
    return changed;
}

bool ui_toggle(Ui *ui, Rect rect, const char *id, const char *label, bool *value) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    const bool changed = ui_item_step(ui, item) != 0 || item.activated;
    *value ^= changed;
    if (item.visible) {
        ui_plate(ui, rect, item, false);
        const float height = float_min(rect.h * 0.55f, 22);
        const Vec end = rect_right(value_area(rect, label));
        const Rect track = {end.x - height * 2, end.y - height / 2, height * 2, height};
        const TextStyle state = ui_plain(ui_text_style(ui, rect).size, *value ? UI_TEXT : UI_MUTED);
        label_draw(ui, rect, label, track.x - 2 * state.size);
        text_draw(ui->canvas, ui_aligned(state, TEXT_RIGHT), vec(track.x - height / 2, end.y),
                  *value ? "On" : "Off");
        canvas_rounded(ui->canvas, track, height / 2, *value ? UI_ACCENT : UI_BACKDROP);
        canvas_disc(ui->canvas, vec(track.x + height * (*value ? 1.5f : 0.5f), end.y),
                    height * 0.36f, *value ? UI_PANEL : UI_MUTED);
    }
    return report_change(ui, changed);
}

bool ui_slider(Ui *ui, Rect rect, const char *id, const char *label, float *value, UiRange range) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    const TextStyle style = ui_text_style(ui, rect);
    Rect track = value_area(rect, label);
    const Rect shown = cut_right(&track, range.shown ? style.size * 3.4f : 0, 0);
    const float before = *value, span = range.high - range.low;
    const int step = ui_item_step(ui, item);
    const bool dragged = item.dragged && ui->input->mouse.x > track.x - rect.h;
    if (step != 0 || dragged) {
        const float wanted = dragged ? range.low + span * (ui->input->mouse.x - track.x) / track.w
                                     : *value + (float)step * range.step;
        const float steps = roundf((wanted - range.low) / range.step);
        *value = float_clamp(range.low + steps * range.step, range.low, range.high);
    }
    if (item.visible) {
        ui_plate(ui, rect, item, false);
        ui_labelled(ui, rect, label);
        Rect bar = rect_around(rect_center(track), track.w, 6);
        canvas_rounded(ui->canvas, bar, 3, UI_BACKDROP);
        bar.w *= color_fraction((*value - range.low) / span);
        canvas_rounded(ui->canvas, bar, 3, UI_ACCENT);
        canvas_disc(ui->canvas, rect_right(bar), float_min(rect.h * 0.22f, 9), style.color);
        text_right(ui->canvas, style, shown, range.shown ? range.shown : "");
    }
    return report_change(ui, *value != before);
}

int ui_stepper(Ui *ui, Rect rect, const char *id, const char *label, const char *shown) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    Rect area = value_area(rect, label);
    int step = ui_item_step(ui, item);
    if (item.activated) {
        const float x = ui->input->mouse.x;
        step = item.clicked && x > area.x - rect.h / 2 && x < area.x + area.w / 3 ? -1 : 1;
    }
    if (item.visible) {
        const TextStyle style = ui_text_style(ui, rect);
        const Color resting = ui->disabled ? style.color : UI_MUTED;
        const Color arrows = item.focused || item.hovered ? UI_ACCENT : resting;
        const float size = style.size * 0.55f;
        ui_plate(ui, rect, item, false);
        ui_labelled(ui, rect, label);
        ui_arrow(ui->canvas, rect_center(cut_left(&area, size, 2)), vec(-1, 0), size, arrows);
        ui_arrow(ui->canvas, rect_center(cut_right(&area, size, 2)), vec(1, 0), size, arrows);
        text_center(ui->canvas, ui_fitted(style, area.w), area, shown);
    }
    report_change(ui, step != 0);
    return step;
}

bool ui_choice(Ui *ui, Rect rect, const char *id, const char *label, int *index,
               const char *const *names, int count) {
    const int before = *index;
    const int step =
        ui_stepper(ui, rect, id, label, before >= 0 && before < count ? names[before] : "");
    if (step != 0 && count > 0) {
        *index = (int_clamp(before, -1, count) + step + 2 * count) % count;
    }
    return *index != before;
}

bool ui_tabs(Ui *ui, Rect rect, int *index, const char *const *names, int count) {
    const int before = *index;
    const int step = (int)ui_take(ui, UI_NEXT_PAGE) - (int)ui_take(ui, UI_PREVIOUS_PAGE);
    *index = (*index + step + count) % count;
    canvas_rect(ui->canvas, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, UI_EDGE);
    for (int i = 0; i < count; i++) {
        Rect tab = rect_column(rect, i, count, 0);
        const bool hovered = ui_points_at(ui, tab);
        if (hovered && input_pressed(ui->input, KEY_MOUSE_LEFT)) {
            *index = i;
        }
        Color color = hovered ? UI_TEXT : UI_MUTED;
        if (i == before) {
            color = UI_ACCENT;
            canvas_gradient(ui->canvas, tab, color_fade(color, 0), color_fade(color, 0.14f));
            canvas_rect(ui->canvas, (Rect){tab.x, tab.y + tab.h - 3, tab.w, 3}, color);
        }
        const TextStyle style = ui_bold(ui_text_style(ui, rect).size, color);
        text_center(ui->canvas, ui_fitted(style, tab.w - 6), tab, names[i]);
    }
    return report_change(ui, *index != before);
}
