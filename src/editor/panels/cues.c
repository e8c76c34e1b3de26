// These rows edit what acts as a wave begins: doors, the radio, choices and changes of look.
#include "editor/panels/panels.h"

enum {
    MOST_CUES = 100
};

void panel_choice_items(Form *form, const WaveCue *choice) {
    Model *model = form->model;
    for (int32_t i = 0; i < int_min(choice->item_count + 1, LIMIT_CHOICE_ITEMS); i++) {
        const bool adds = i == choice->item_count;
        const ShortText key = short_text("item %d", i + 1);
        Value name = value_from(adds ? "an item"
                                     : level_name_at(model->level, FIELD_ITEM, choice->items[i]));
        const FormRow row = {key.text, adds ? "Add to it" : NULL,
                             .own = !adds && choice->item_count > 2};
        if (!form_pick(form, row, (Offer){.type = FIELD_ITEM}, &name)) {
            continue;
        }
        Buffer items = {0};
        for (int32_t j = 0; j < choice->item_count + adds; j++) {
            const char *item =
                j == i ? name.text : level_name_at(model->level, FIELD_ITEM, choice->items[j]);
            if (*item) {
                buffer_printf(&items, "%s ", quoted_word(item).text);
            }
        }
        const Span keys = statement_rest(model_line(model, choice->line), 1 + choice->item_count);
        buffer_append(&items, keys.start, keys.length);
        buffer_truncate(&items, span_trim(span_of(items.bytes)).length);
        statement_set_rest(model_edit_line(model, "Edit choice", choice->line), 1, items.bytes);
        buffer_free(&items);
    }
}

// The line is written anew, since its `after=` may stand among the words of its text.
static void say_rows(Form *form, const WaveCue *cue) {
    Model *model = form->model;
    Value speaker = value_from(level_text(model->level, cue->speaker));
    Value text = value_from(level_text(model->level, cue->text)), after;
    bool changed =
        form_text(form, (FormRow){"say", .help = "Who speaks on the radio", .own = true}, &speaker);
    changed |= form_wide_text(form, (FormRow){"words", .help = "What they say"}, &text);
    changed |=
        form_field(form, (FormRow){"after", .own = cue->after > 0}, CUE_FIELDS.fields, cue, &after);
    if (changed && !speaker.text[0]) {
        edit_subject(model, cue->line, "");
    } else if (changed) {
        Buffer words = {0};
        buffer_append_text(&words, quoted_word(speaker.text).text);
        statement_set_key(&words, "after", span_is(span_of(after.text), "0") ? NULL : after.text);
        buffer_printf(&words, " %s", quoted_prose(text.text).text);
        statement_set_rest(model_edit_line(model, "Edit radio line", cue->line), 1, words.bytes);
        buffer_free(&words);
    }
}

// A look whose `line` is 0 has yet to be written.
static void look_rows(Form *form, const Look *look, int32_t wave) {
    for (const Field *field = LOOK_FIELDS.fields; field < LOOK_FIELDS.fields + LOOK_FIELDS.count;
         field++) {
        const bool own = statement_value(model_line(form->model, look->line), field->key, NULL);
        const bool timing = field_is(field, "after fade");
        const bool usual =
            timing ? wave != NONE
                   : form->panel->all_keys || field_is(field, "daylight dark tint weather");
        Value value;
        if (look->line && (own || usual)) {
            form_key(form, look->line, field, look);
        } else if (usual && form_field(form, (FormRow){.key = field->key}, field, look, &value)) {
            Buffer text = {0};
            buffer_append_text(&text, "look");
            statement_set_key(&text, field->key, value.text);
            outline_add(form->model, "Add", NONE, "%s", text.bytes);
            buffer_free(&text);
        }
    }
}

static void cue_rows(Form *form, const WaveCue *cue) {
    const Level *level = form->model->level;
    if (cue->type == WAVE_CUE_SAY) {
        say_rows(form, cue);
    } else if (cue->type == WAVE_CUE_CHOICE) {
        const ShortText label = short_text("A choice of %d items", cue->item_count);
        if (ui_button(form->ui, form_row(form, 28), "choice", label.text)) {
            form->requests.line = cue->line;
        }
    } else if (cue->type == WAVE_CUE_LOOK) {
        look_rows(form, &level->looks[cue->subject], cue->wave);
        if (form_button(form, "Delete this look")) {
            edit_subject(form->model, cue->line, "");
        }
    } else {
        Value door = value_from(level_name_at(level, FIELD_DOOR, cue->subject));
        if (form_pick(form, (FormRow){cue->type == WAVE_CUE_OPEN ? "open" : "close", .own = true},
                      (Offer){.type = FIELD_DOOR}, &door)) {
            edit_subject(form->model, cue->line, door.text);
        }
        form_keys(form, cue->line, &CUE_FIELDS, NULL, cue);
    }
    form_row(form, 4);
}

static void add_rows(Form *form, int32_t wave) {
    Model *model = form->model;
    const int clicked = form_buttons(
        form, (const char *[]){"+ Radio", "+ Choice", wave == NONE ? NULL : "+ Look", NULL});
    if (clicked == 1) {
        const LineId line = outline_add(model, "Add", wave, "choice health missiles at=%s",
                                        point_text(outline_free_floor(model)).text);
        things_want(&model->things, line, 0);
        form->requests.tool = TOOL_SELECT;
    } else if (clicked != NONE) {
        outline_add(model, "Add", wave,
                    clicked == 0 ? "say Dispatch Here they come." : "look dark=0.5");
    }
    for (int opens = 1; wave != NONE && model->level->door_count > 0 && opens >= 0; opens--) {
        const FormRow row = {opens ? "add open" : "add close",
                             .label = opens ? "+ Open" : "+ Close"};
        Value door = {"a door"};
        if (form_pick(form, row, (Offer){.type = FIELD_DOOR}, &door)) {
            edit_add_door_cue(model, wave, door.text, opens);
        }
    }
}

void panel_cues(Form *form, int32_t wave) {
    const Model *model = form->model;
    const uint32_t scope = form->ui->scope;
    if (wave == NONE) {
        form_heading(form, "LOOK");
        look_rows(form, &model->level->looks[0], NONE);
    }
    form_heading(form, wave == NONE ? "AS THE LEVEL BEGINS" : "AS IT BEGINS");
    for (int32_t i = 0, shown = 0; i < model->level->cue_count && shown < MOST_CUES; i++) {
        const WaveCue *cue = &model->level->cues[i];
        if (cue->wave == wave && cue->line) {
            ui_scope(form->ui, scope + model_line_id(model, cue->line));
            cue_rows(form, cue);
            shown++;
        }
    }
    ui_scope(form->ui, scope);
    add_rows(form, wave);
}
