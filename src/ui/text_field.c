#include "ui/widgets.h"

#include "core/text.h"

#include <string.h>

// Ids are odd, so this one is nobody's.
static const UiId any_field = 2;

void ui_edit_next(Ui *ui) {
    ui->edit_next = any_field;
}

static void editing_start(Ui *ui, UiId id, const char *text, size_t capacity) {
    ui->editing = ui->focus = id;
    ui->focus_seen = true; // The frame's end would otherwise hand the focus to a neighbour.
    ui->edit_next = 0;
    ui->reveal_focus = true;
    ui->edit.capacity = capacity;
    line_edit_set(&ui->edit, text);
    ui->edit.anchor = 0;
}

static bool editing_commit(Ui *ui, char *text, size_t capacity) {
    const bool changed = strcmp(text, ui->edit.text) != 0;
    span_copy(span_of(ui->edit.text), text, capacity);
    ui->editing = 0;
    return changed;
}

// It returns the field before the newest widget, or 0.
static UiId field_before(const Ui *ui) {
    for (size_t i = ui->widget_count - 1; i > 0; i--) {
        if (ui->widgets[i - 1].is_field) {
            return ui->widgets[i - 1].id;
        }
    }
    return 0;
}

static bool editing_take_keys(Ui *ui, char *text, size_t capacity) {
    Input *input = ui->input;
    const Key key = input->stroke;
    bool changed = false;
    if (key == KEY_ESCAPE || key == KEY_PAD_B) {
        ui->editing = 0;
    } else if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_PAD_A) {
        changed = editing_commit(ui, text, capacity);
    } else if (key == KEY_TAB) {
        changed = editing_commit(ui, text, capacity);
        ui->edit_next = input_modifiers(input) & MODIFIER_SHIFT ? field_before(ui) : any_field;
    } else {
        line_edit_keys(&ui->edit, input);
    }
    if (key_device(key) != DEVICE_MOUSE) {
        input_consume(input);
    }
    return changed;
}

static bool editing_continue(Ui *ui, UiItem item, Rect box, char *text, size_t capacity) {
    const Input *input = ui->input;
    const bool pressed = input_pressed(input, KEY_MOUSE_LEFT);
    if (pressed && !item.hovered) {
        return editing_commit(ui, text, capacity);
    }
    if (input->double_click) {
        ui->edit.anchor = 0;
        ui->edit.caret = strlen(ui->edit.text);
    } else if (item.dragged && (pressed || input->mouse_moved)) {
        line_edit_point(&ui->edit, ui_text_style(ui, box), input->mouse.x - box.x, !pressed);
    }
    return editing_take_keys(ui, text, capacity);
}

bool ui_text_field(Ui *ui, Rect rect, const char *id, const char *label, char *text,
                   size_t capacity) {
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    Rect box = rect;
    if (item.visible) {
        ui_plate(ui, rect, item, false);
        box = ui_labelled(ui, rect, label);
    }
    bool changed = false;
    if (item.id) {
        ui->widgets[ui->widget_count - 1].is_field = true;
        if (ui->editing == item.id) {
            changed = editing_continue(ui, item, box, text, capacity);
        } else if (item.activated || ui->edit_next == any_field || ui->edit_next == item.id) {
            editing_start(ui, item.id, text, capacity);
        }
    }
    const bool editing = item.id && ui->editing == item.id;
    ui->editing_seen |= editing;
    if (item.visible) {
        const TextStyle style = ui_text_style(ui, rect);
        const Rect well = {box.x - 6, box.y + 3, rect.x + rect.w - box.x + 3, box.h - 6};
        canvas_rounded(ui->canvas, well, 3, UI_BACKDROP);
        if (editing) {
            canvas_frame(ui->canvas, well, 3, 1, UI_ACCENT);
            line_edit_draw(&ui->edit, ui->canvas, style, box, ui->time);
        } else {
            text_fitted(ui->canvas, style, box, text);
        }
    }
    return changed;
}
