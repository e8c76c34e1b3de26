// These rows edit what is selected.
#include "editor/panels/panels.h"

#include "core/number.h"

static void getting_started(Form *form) {
    static const struct {
        EditorAction action;
        const char *text;
    } steps[] = {
        {(EditorAction)TOOL_CURVE, "Draw a route; flyers take it"},
        {(EditorAction)TOOL_RECTANGLE, "Put up some walls"},
        {(EditorAction)TOOL_TURRET, "Add a turret"},
        {DO_PREVIEW, "Watch the wave"},
        {DO_PLAY_HERE, "Play it; Esc comes back"},
        {DO_ADD_WAVE, "Add the next wave"},
        {DO_SAVE, "Save"},
        {DO_HELP, "See all the shortcuts"},
    };
    Ui *ui = form->ui;
    form_heading(form, "NOTHING IS SELECTED");
    form_note(form, "Click a thing or a route to edit it, or drag round several.");
    form_heading(form, "FROM IDEA TO PLAY");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const Rect row = form_row(form, 34);
        const UiItem item = ui_labelled_item(ui, row, "step", steps[i].text);
        ui_plate(ui, row, item, false);
        ui_key_cap(ui->canvas, rect_left(rect_inset(row, 7)), 20,
                   action_shortcut(steps[i].action)->keys);
        text_left(ui->canvas, ui_plain(15, UI_TEXT), rect_inset(row, 66), steps[i].text);
        if (item.activated) {
            form->requests.action = (int)steps[i].action;
        }
    }
}

static Value subject_of(const Model *model, const Thing *thing) {
    const char *line = model_line(model, thing->line);
    const Entrance *entrance = thing->entrance;
    return value_of(entrance ? span_of(level_name_at(model->level, FIELD_KIND, entrance->kind))
                             : span_unquote(statement_word(line, 1)));
}

// This is the row for the second word of a line: a kind, an item, a sprite or a material.
static void subject_row(Form *form, const Thing *const *things, size_t count, FieldType type,
                        const char *key) {
    Value value = {0};
    for (size_t i = 0; i < count; i++) {
        if (thing_subject_type(things[i]) == type) {
            const Value own = subject_of(form->model, things[i]);
            value =
                !value.text[0] || span_is(span_of(own.text), value.text) ? own : (Value){"(mixed)"};
        }
    }
    if (value.text[0] &&
        form_pick(form, (FormRow){.key = key}, (Offer){type, .words = MATERIAL_NAMES}, &value)) {
        edit_selection_subject(form->model, type, value.text);
    }
}

static void wave_row(Form *form) {
    Model *model = form->model;
    bool any = false;
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        any |= thing->selected && thing->wave != NONE && thing->type != THING_TRIGGER;
    }
    if (!any || model->level->wave_count < 2) {
        return;
    }
    const int32_t wave = model->wave + ui_stepper(form->ui, form_row(form, 26), "wave", "in wave",
                                                  number_text((float)model->wave + 1).text);
    for (size_t i = 0; wave != model->wave && wave >= 0 && wave < model->level->wave_count &&
                       i < model->things.count;
         i++) {
        const Thing *thing = &model->things.items[i];
        if (thing->selected && thing->wave != NONE && thing->type != THING_TRIGGER) {
            edit_move_to_wave(model, thing->line, wave);
        }
    }
}

// It gives a row to each key of the things' tables. A key that several tables have gets one.
static void key_rows(Form *form, const Thing *const *things, size_t count) {
    const FieldTable *tables[THING_PATH_COPY + 1] = {0};
    Buffer shown = {0};
    buffer_append_text(&shown, count == 1 && thing_is_box(things[0]) ? "at from near"
                                                                     : "at from near tile");
    for (size_t i = 0; i < count; i++) {
        tables[things[i]->type] = things[i]->table;
    }
    for (int type = 0; type < THING_WAYPOINT; type++) {
        for (size_t i = 0; tables[type] && i < tables[type]->count; i++) {
            const char *key = tables[type]->fields[i].key;
            if (!statement_is(key, shown.bytes)) {
                buffer_printf(&shown, " %s", key);
                panel_selection_key(form, key, false, true);
            }
        }
    }
    buffer_free(&shown);
}

static void kind_rows(Form *form, const Thing *const *things, size_t count) {
    const Level *level = form->model->level;
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        any |= things[i]->type == THING_PLACED || things[i]->type == THING_SPAWN;
    }
    if (!any) {
        return;
    }
    form_heading(form, count == 1 ? "FOR THIS LINE ALONE" : "FOR THESE LINES ALONE");
    for (const Field *field = KIND_FIELDS.fields; field < KIND_FIELDS.fields + KIND_FIELDS.count;
         field++) {
        bool usual = false;
        for (size_t i = 0; i < count && !usual; i++) {
            const Entrance *entrance = things[i]->entrance;
            usual = entrance &&
                    panel_shows_kind_key(form->panel, field, &level->rules.kinds[entrance->kind]);
        }
        panel_selection_key(form, field->key, false, usual);
    }
    form_toggle(form, "Show all keys", &form->panel->all_keys);
}

static void door_rows(Form *form, const Thing *door) {
    const Level *level = form->model->level;
    form_heading(form, "WHAT WORKS IT");
    for (int32_t i = 0; i < level->cue_count; i++) {
        const WaveCue *cue = &level->cues[i];
        const ShortText label = short_text("Wave %d %s it", cue->wave + 1,
                                           cue->type == WAVE_CUE_OPEN ? "opens" : "closes");
        if (cue->type <= WAVE_CUE_CLOSE && cue->subject == door->index && cue->wave != NONE &&
            ui_button(form->ui, form_row(form, 28), "cue", label.text)) {
            form->requests.wave = cue->wave;
            form->panel->tab = TAB_WAVE;
        }
    }
    const int clicked =
        form_buttons(form, (const char *[]){"Open in this wave", "Close in this wave", NULL});
    if (clicked != NONE) {
        edit_add_door_cue(form->model, form->model->wave,
                          level_name_at(level, FIELD_DOOR, door->index), clicked == 0);
    }
    form_note(form, "Or press K, and drag to it from an actor that must die or a place that the "
                    "player must reach.");
}

static void heading(Form *form, const Thing *thing) {
    static const char *const names[THING_PATH_COPY + 1] = {[THING_START] = "PLAYER START",
                                                           [THING_PLACED] = "THERE FROM THE START",
                                                           [THING_MAP_TURRET] = "TURRET IN THE MAP",
                                                           [THING_PICKUP] = "PICKUP",
                                                           [THING_CHOICE] = "CHOICE",
                                                           [THING_SPAWN] = "SPAWN",
                                                           [THING_TRIGGER] = "TRIGGER",
                                                           [THING_SCENERY] = "SCENERY",
                                                           [THING_DOOR] = "DOOR",
                                                           [THING_AREA] = "SURFACE"};
    if (thing->type == THING_PORTAL) {
        form_heading(form, thing->index == PORTAL_BLUE ? "BLUE PORTAL" : "ORANGE PORTAL");
    } else if (thing->wave == NONE) {
        form_heading(form, names[thing->type]);
    } else {
        form_heading(form, short_text("%s IN WAVE %d", names[thing->type], thing->wave + 1).text);
    }
}

// `things` are the first few of the selection that are no waypoints.
static void thing_rows(Form *form, const Thing *const *things, size_t count, bool single) {
    const Thing *first = things[0];
    if (things_have_selected(&form->model->things, THING_MAP_TURRET)) {
        form_note(form, "A turret that is drawn in the map needs a line of its own to have keys.");
        if (form_button(form, "Give it a line")) {
            form->requests.edit = LATE_FREE_TURRETS;
        }
    }
    subject_row(form, things, count, FIELD_KIND, "kind");
    subject_row(form, things, count, FIELD_ITEM, "item");
    subject_row(form, things, count, FIELD_ASSET, "picture");
    subject_row(form, things, count, FIELD_CHOICE, "material");
    if (single && first->type == THING_DOOR) {
        panel_name_row(form, FIELD_DOOR, first->line);
    } else if (single && first->type == THING_CHOICE) {
        panel_choice_items(form, &form->model->level->cues[first->index]);
    }
    if (single && first->type != THING_MAP_TURRET && !thing_is_box(first)) {
        panel_place_row(form, first);
    }
    key_rows(form, things, count);
    wave_row(form);
    kind_rows(form, things, count);
    if (single && first->type == THING_DOOR) {
        door_rows(form, first);
    }
}

void panel_selection(Form *form) {
    const Things *things = &form->model->things;
    const size_t count = things_selected_count(things);
    const Thing *bodies[64];
    size_t body_count = 0;
    for (size_t i = 0; i < things->count && body_count < COUNT_OF(bodies); i++) {
        if (things->items[i].selected && !thing_is_path(&things->items[i])) {
            bodies[body_count++] = &things->items[i];
        }
    }
    if (count == 0) {
        getting_started(form);
        return;
    }
    if (things_selected_path(things) != NONE) {
        panel_path(form, things_selected_path(things));
    } else if (count == 1 && body_count == 1) {
        heading(form, bodies[0]);
        thing_rows(form, bodies, 1, true);
    } else {
        form_heading(form, short_text("%zu THINGS", count).text);
        form_note(form, "A change here goes to each that has the key.");
        if (body_count > 0) {
            thing_rows(form, bodies, body_count, false);
        } else {
            panel_waypoint_keys(form);
        }
    }
    form_row(form, 4);
    const int clicked = form_buttons(form, (const char *[]){"Duplicate", "Delete", NULL});
    if (clicked != NONE) {
        form->requests.action = clicked == 0 ? DO_DUPLICATE : DO_DELETE;
    }
}
