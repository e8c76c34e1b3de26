#include "editor/panels/panels.h"

#include "core/number.h"
#include "editor/field/field.h"

#include <stdlib.h>
#include <string.h>

void panel_place_row(Form *form, const Thing *thing) {
    Model *model = form->model;
    const bool optional = thing->entrance && thing->entrance->path != NONE;
    const FormRow row = {thing->type == THING_SPAWN ? "from" : "at",
                         .help = "X,Y in pixels from the top left",
                         .own = optional && !thing->follows};
    Value value = value_from(thing->follows ? "" : point_text(thing->at).text);
    Vec at;
    if (!form_text(form, row, &value)) {
        return;
    }
    const NumberStatus status = number_read_point(span_trim(span_of(value.text)), &at);
    if (optional && statement_is_blank(value.text)) {
        statement_remove_keys(model_edit_line(model, "Edit value", thing->line), "at from tile");
    } else if (status != NUMBER_OK || float_max(fabsf(at.x), fabsf(at.y)) > LIMIT_COORDINATE) {
        model_refuse(model, "'%s' is no place: write X,Y within %d px", value.text,
                     LIMIT_COORDINATE);
    } else if (thing->follows) {
        statement_set_place(model_edit_line(model, "Move", thing->line), at);
    } else {
        edit_move(model, vec_sub(at, thing->at));
    }
}

void panel_name_row(Form *form, FieldType type, int32_t line) {
    Value name = value_of(span_unquote(statement_word(model_line(form->model, line), 1)));
    if (form_text(form, (FormRow){.key = "name", .help = "Renaming changes every use too"},
                  &name)) {
        edit_rename(form->model, type, line, value_of(span_trim(span_of(name.text))).text);
    }
}

void panel_entrance_row(Form *form, const Entrance *entrance, int32_t count, int32_t wave) {
    Ui *ui = form->ui;
    const Level *level = form->model->level;
    const char *path = level_name_at(level, FIELD_PATH, entrance->path);
    const char *kind = level_name_at(level, FIELD_KIND, entrance->kind);
    char *title = count ? string_format("%d × %s", count, kind) : string_format("%s", kind);
    Rect row = form_row(form, 40);
    ui->disabled = entrance->line == 0;
    const UiItem item = ui_labelled_item(ui, row, "entrance", title);
    if (item.visible) {
        ui_plate(ui, row, item, false);
        draw_kind(ui->canvas, form->art, level, entrance->kind, rect_center(cut_left(&row, 44, 0)),
                  36, 270);
        text_draw(ui->canvas, ui_fitted(ui_bold(15, UI_TEXT), row.w - 70), vec(row.x, row.y + 13),
                  title);
        text_drawf(ui->canvas, ui_fitted(ui_plain(13, UI_MUTED), row.w - 8), vec(row.x, row.y + 29),
                   "%s %s", path ? "along" : "at", path ? path : point_text(entrance->at).text);
    }
    if (item.visible && wave != NONE) {
        text_drawf(ui->canvas, ui_aligned(ui_plain(13, UI_WARNING), TEXT_RIGHT),
                   vec(row.x + row.w - 8, row.y + 13), "wave %d", wave + 1);
    }
    ui->disabled = false;
    free(title);
    if (item.activated) {
        form->requests.line = entrance->line;
    }
}

bool panel_shows_kind_key(const SidePanel *panel, const Field *field, const Kind *kind) {
    static const char *const usual[] = {
        [ROLE_PLAYER] = "health speed weapon homing rocket missiles restock dash portals",
        [ROLE_DRONE] = "health speed team weapon drop vital",
        [ROLE_TURRET] = "health team weapon priming track drop vital",
        [ROLE_BOT] = "health speed sight team weapon drop vital",
        [ROLE_TANK] = "health speed sight team weapon drop vital",
        [ROLE_TARGET] = "health team weapon drop vital",
    };
    const bool suits = !field->roles || field->roles >> kind->role & 1;
    return field_is(field, usual[kind->role]) || (panel->all_keys && suits);
}

void panel_selection_key(Form *form, const char *key, bool of_waypoints, bool always) {
    const size_t most_compared = 200;
    Model *model = form->model;
    const Field *first = NULL;
    FormRow row = {.key = key};
    Buffer shown = {0}, other = {0};
    for (size_t i = 0, seen = 0; i < model->things.count && seen < most_compared; i++) {
        const Thing *thing = &model->things.items[i];
        if (!thing->selected || (thing->type == THING_WAYPOINT) != of_waypoints) {
            continue;
        }
        const void *record;
        const Field *field = thing_field(thing, model->level, key, &record);
        seen++;
        if (field) {
            buffer_truncate(&other, 0);
            field_write(field, record, model->level, first ? &other : &shown);
            row.mixed |= first && strcmp(buffer_text(&other), buffer_text(&shown)) != 0;
            row.own |= of_waypoints
                           ? waypoint_gives(record, field)
                           : statement_value(model_line(model, thing->line), field->key, NULL);
            first = first ? first : field;
        }
    }
    Value value = value_of(span_unquote(buffer_span(&shown)));
    if (first && (always || row.own) && form_field(form, row, first, NULL, &value)) {
        edit_selection_key(model, key, value.text, of_waypoints);
    }
    buffer_free(&shown);
    buffer_free(&other);
}

void panel_waypoint_keys(Form *form) {
    for (size_t i = 0; i < WAYPOINT_FIELDS.count; i++) {
        panel_selection_key(form, WAYPOINT_FIELDS.fields[i].key, true, true);
    }
}
