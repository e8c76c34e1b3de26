#include "editor/panels/form.h"

#include "core/number.h"
#include "core/trig.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROW_HEIGHT = 26,
    ROW_GAP = 4,
    RESET_WIDTH = 20,
};

Rect form_row(Form *form, float height) {
    return cut_top(&form->rest, height, ROW_GAP);
}

void form_heading(Form *form, const char *text) {
    const Rect row = form_row(form, 28);
    TextStyle style = ui_fitted(ui_caption(UI_MUTED), row.w);
    style.size = 12;
    text_draw(form->ui->canvas, style, vec(row.x, row.y + 19), text);
}

void form_note(Form *form, const char *text) {
    const TextStyle style = ui_plain(14, UI_MUTED);
    Rect row = form_row(form, text_wrapped_height(style, form->rest.w, text) + 4);
    row.h = 0;
    text_draw_wrapped(form->ui->canvas, style, row, text);
}

int form_buttons(Form *form, const char *const *labels) {
    const Rect row = form_row(form, ROW_HEIGHT + 2);
    int count = 0, clicked = NONE;
    while (labels[count]) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        if (ui_button(form->ui, rect_column(row, i, count, ROW_GAP), "button", labels[i])) {
            clicked = i;
        }
    }
    return clicked;
}

bool form_button(Form *form, const char *label) {
    return form_buttons(form, (const char *[]){label, NULL}) == 0;
}

bool form_toggle(Form *form, const char *label, bool *value) {
    return ui_toggle(form->ui, form_row(form, ROW_HEIGHT), "toggle", label, value);
}

static const char *label_of(FormRow row) {
    return row.label ? row.label : row.key;
}

// It lays out a row, and sets `reset` if its button is clicked.
static Rect row_begin(Form *form, FormRow row, bool *reset) {
    Ui *ui = form->ui;
    Rect rect = form_row(form, ROW_HEIGHT);
    ui_help(ui, rect, "%s", row.help ? row.help : "");
    const Rect button = cut_right(&rect, RESET_WIDTH, 0);
    *reset = false;
    if (row.own) {
        const UiItem item = ui_item(ui, button, short_text("reset %s", row.key).text);
        const Color color = item.hovered ? UI_BAD : UI_ACCENT;
        const Vec at = vec_add(rect_center(button), vec(2, 0));
        canvas_line(ui->canvas, vec(at.x - 4, at.y - 4), vec(at.x + 4, at.y + 4), 1.5f, color);
        canvas_line(ui->canvas, vec(at.x - 4, at.y + 4), vec(at.x + 4, at.y - 4), 1.5f, color);
        ui_help(ui, button, "Take this out of the level, for its default");
        *reset = item.activated;
    }
    return rect;
}

static bool row_end(bool changed, bool reset, Value *value) {
    if (reset) {
        value->text[0] = '\0';
    }
    return changed || reset;
}

bool form_text(Form *form, FormRow row, Value *value) {
    bool reset;
    const Rect rect = row_begin(form, row, &reset);
    const bool changed =
        ui_text_field(form->ui, rect, row.key, label_of(row), value->text, sizeof value->text);
    return row_end(changed, reset, value);
}

bool form_wide_text(Form *form, FormRow row, Value *value) {
    const Rect above = cut_top(&form->rest, 18, 0);
    text_draw(form->ui->canvas, ui_plain(13, UI_MUTED), vec(above.x + 9, above.y + 8),
              label_of(row));
    row.label = "";
    return form_text(form, row, value);
}

bool form_pick(Form *form, FormRow row, Offer offer, Value *value) {
    Ui *ui = form->ui;
    bool reset;
    const Rect rect = row_begin(form, row, &reset);
    const uint32_t owner = (span_hash(span_of(row.key)) + ui->scope * 2) | 1;
    const UiItem item = ui_labelled_item(ui, rect, row.key, label_of(row));
    if (item.visible) {
        ui_plate(ui, rect, item, form->picker->owner == owner);
        Rect box = ui_labelled(ui, rect, label_of(row));
        ui_arrow(ui->canvas, rect_center(cut_right(&box, 8, 4)), vec(0, 1), 7, UI_MUTED);
        text_fitted(ui->canvas, ui_text_style(ui, rect), box, value->text);
    }
    if (item.activated) {
        picker_open(form->picker, owner, rect, offer, value, disk_file_folder(form->file));
    }
    return row_end(picker_take(form->picker, owner, value), reset, value);
}

static double slide_step(const Field *field, double from) {
    if (field->type == FIELD_ANGLE) {
        return 5;
    }
    if (field->type == FIELD_SECONDS || (field->type == FIELD_NUMBER && field->most <= 10)) {
        return 0.05;
    }
    return fabs(from) >= 1000 ? 50 : fabs(from) >= 50 ? 5 : 1;
}

// Dragging a number's name changes it, and a click there starts typing.
static bool slide(Form *form, const Field *field, Value *value) {
    const float step_width = 8;
    Ui *ui = form->ui;
    SidePanel *panel = form->panel;
    const Rect name = {form->rest.x, form->rest.y, form->rest.w * 0.38f, ROW_HEIGHT};
    const UiItem item = ui_item(ui, name, short_text("slide %s", field->key).text);
    if (item.dragged && input_pressed(ui->input, KEY_MOUSE_LEFT)) {
        panel->slide_from = 0;
        panel->slide_x = ui->input->mouse.x;
        panel->slid = false;
        number_read(span_of(value->text), &panel->slide_from);
    }
    const float steps = truncf((ui->input->mouse.x - panel->slide_x) / step_width);
    panel->slid |= item.dragged && steps != 0;
    if (item.clicked && !panel->slid) {
        ui_edit_next(ui);
    }
    if (!item.dragged || !panel->slid || !ui->input->mouse_moved) {
        return false;
    }
    const double unit = field->type == FIELD_SECONDS ? TICKS_PER_SECOND : 1;
    const double number =
        round((panel->slide_from + (double)steps * slide_step(field, panel->slide_from)) * 100) /
        100;
    const float held =
        field->type == FIELD_ANGLE
            ? angle_wrap((float)number)
            : (float)fmin(fmax(number, ceil(field->least / unit * 100) / 100), field->most / unit);
    *value = value_from(number_text(held).text);
    return true;
}

static bool form_flag(Form *form, FormRow row, Value *value) {
    bool reset, on = strcmp(value->text, "on") == 0;
    const Rect rect = row_begin(form, row, &reset);
    const ShortText label = short_text("%s%s", label_of(row), row.mixed ? " (mixed)" : "");
    const bool changed = ui_toggle(form->ui, rect, row.key, label.text, &on);
    *value = value_from(on ? "on" : "off");
    return row_end(changed, reset, value);
}

bool form_field(Form *form, FormRow row, const Field *field, const void *record, Value *value) {
    Buffer text = {0};
    if (record) {
        field_write(field, record, form->model->level, &text);
        *value = value_of(span_unquote(buffer_span(&text)));
        buffer_truncate(&text, 0);
    }
    if (row.mixed) {
        *value = (Value){"(mixed)"};
    }
    buffer_printf(&text, "%s: ", label_of(row));
    for (const char *at = field->help; *at; at++) {
        buffer_append(&text, at, *at != '`');
    }
    buffer_printf(&text, " (%s)", field_range(field).text);
    row.help = text.bytes;
    bool changed;
    if (field->type == FIELD_FLAG) {
        changed = form_flag(form, row, value);
    } else if (field->type == FIELD_CHOICE || field->type == FIELD_ASSET ||
               (field->type >= FIELD_KIND && !field_is(field, "tag"))) {
        const Offer offer = {field->type, field->choices, 0, field->type != FIELD_CHOICE,
                             asset_type_of(field)};
        changed = form_pick(form, row, offer, value);
    } else {
        changed = field->type <= FIELD_SECONDS && slide(form, field, value);
        const Rect rect = form->rest;
        changed |= form_text(form, row, value);
        if (field->type == FIELD_COLOR && strspn(value->text, "0123456789abcdef") == 6) {
            canvas_rounded(form->ui->canvas,
                           (Rect){rect.x + rect.w - RESET_WIDTH - 28, rect.y + 5, 22, 16}, 3,
                           color_hex((uint32_t)strtoul(value->text, NULL, 16)));
        }
    }
    buffer_free(&text);
    return changed;
}

void form_key(Form *form, int32_t line, const Field *field, const void *record) {
    const FormRow row = {field->key,
                         .own = statement_value(model_line(form->model, line), field->key, NULL)};
    Value value;
    if (form_field(form, row, field, record, &value)) {
        model_set_key(form->model, "Edit value", line, field->key, value.text);
    }
}

void form_keys(Form *form, int32_t line, const FieldTable *table, const char *keys,
               const void *record) {
    for (size_t i = 0; i < table->count; i++) {
        if (!keys || field_is(&table->fields[i], keys)) {
            form_key(form, line, &table->fields[i], record);
        }
    }
}

static Value setting_text(const char *line, const char *words) {
    if (statement_is(words, "name")) {
        const Span start = span_trim(span_of(line));
        return value_of(start.length ? span_trim(span_of(start.start + strlen("name"))) : start);
    }
    const Span rest = statement_rest(line, statement_word(words, 1).length ? 2 : 1);
    return value_of(span_unquote(rest));
}

void form_setting(Form *form, FormRow row, int32_t wave, const char *words, const Field *field,
                  const void *record) {
    const int32_t line = setting_line(form->model, wave, words);
    Value value = setting_text(model_line(form->model, line), words);
    row.own = line != 0;
    if (!(field ? form_field(form, row, field, record, &value)
                : form_wide_text(form, row, &value))) {
        return;
    }
    if (field && !statement_is_blank(value.text)) {
        edit_setting(form->model, wave, words, quoted_word(value.text).text);
    } else if (statement_is(words, "hint about")) {
        edit_setting(form->model, wave, words, quoted_prose(value.text).text);
    } else {
        edit_setting(form->model, wave, words, value.text);
    }
}
