// This tab has the kinds, weapons and items that the level defines for itself.
#include "editor/panels/panels.h"

enum {
    MOST_LISTED = 200
};

static void list_rows(Form *form, FieldType type, const char *heading) {
    Model *model = form->model;
    const Level *level = model->level;
    form_heading(form, heading);
    for (int32_t i = 0, listed = 0; level_name_at(level, type, i) && listed < MOST_LISTED; i++) {
        const int32_t line = outline_definition(model, type, i);
        listed += line != 0;
        if (line &&
            ui_button(form->ui, form_row(form, 28), "definition", level_name_at(level, type, i))) {
            form->panel->defined = model_line_id(model, line);
        }
    }
    static const char *const labels[] = {"New kind", "New weapon", "New item"};
    Value base = {"based on"};
    if (form_pick(form, (FormRow){field_type_noun(type), .label = labels[type - FIELD_KIND]},
                  (Offer){.type = type}, &base)) {
        form->panel->defined =
            edit_define(model, type, level_find_name(level, type, span_of(base.text)));
    }
}

static void base_row(Form *form, FieldType type, int32_t line, int32_t base) {
    const char *name = level_name_at(form->model->level, type, base);
    Value value = value_from(name ? name : "");
    const FormRow row = {.key = "base",
                         .help = "It has its base's value for every key that it does not give"};
    if (form_pick(form, row, (Offer){.type = type}, &value)) {
        model_set_key(form->model, "Edit value", line, "base", value.text);
    }
}

static void part_rows(Form *form, int32_t owner) {
    Model *model = form->model;
    const Level *level = model->level;
    const Kind *kind = &level->rules.kinds[owner];
    const Offer flyers = {FIELD_KIND, .roles = FOR_DRONE};
    const uint32_t scope = form->ui->scope;
    form_heading(form, "PARTS THAT RIDE ON IT");
    for (int32_t i = kind->first_part; i < kind->first_part + kind->part_count; i++) {
        const Part *part = &level->parts[i];
        if (part->owner != owner || part->line == 0) {
            continue;
        }
        ui_scope(form->ui, scope + model_line_id(model, part->line));
        Value name = value_from(level_name_at(level, FIELD_KIND, part->kind));
        if (form_pick(form, (FormRow){.key = "part", .own = true}, flyers, &name)) {
            edit_subject(model, part->line, name.text);
        }
        form_keys(form, part->line, &PART_FIELDS, "at", part);
    }
    ui_scope(form->ui, scope);
    Value added = {"a flyer"};
    if (form_pick(form, (FormRow){"add", .label = "Add a part"}, flyers, &added)) {
        edit_add_part(model, owner, added.text);
    }
}

static void perk_rows(Form *form, int32_t item) {
    Model *model = form->model;
    const Rules *rules = &model->level->rules;
    const uint32_t scope = form->ui->scope;
    for (int32_t i = 0; i < rules->perk_rule_count; i++) {
        const PerkRule *rule = &rules->perk_rules[i];
        if (rule->item == item && rule->line != 0) {
            ui_scope(form->ui, scope + model_line_id(model, rule->line));
            form_heading(form, rule->on == MOMENT_NONE ? "A BOOST" : "AN ACTION");
            form_keys(form, rule->line, &PERK_FIELDS,
                      rule->on == MOMENT_NONE ? "boost by tool" : NULL, rule);
            if (form_button(form, "Remove")) {
                pending_remove(model_begin_edit(model, "Remove"), rule->line);
            }
        }
    }
    ui_scope(form->ui, scope);
    const int added = form_buttons(form, (const char *[]){"Add a boost", "Add an action", NULL});
    if (added >= 0) {
        outline_add(model, "Add", NONE, "perk %s %s",
                    quoted_word(level_name_at(model->level, FIELD_ITEM, item)).text,
                    added == 0 ? "boost=damage by=0.25" : "on=kill fire=homing");
    }
}

static void kind_rows(Form *form, int32_t line, const Kind *kind) {
    const bool has_phases = kind->boss || kind->becomes != NONE;
    for (const Field *field = KIND_FIELDS.fields; field < KIND_FIELDS.fields + KIND_FIELDS.count;
         field++) {
        if (panel_shows_kind_key(form->panel, field, kind) ||
            field_is(field, "radius sprite boss") ||
            (has_phases && field_is(field, "becomes below route")) ||
            (kind->part_count > 0 && field_is(field, "spin sheltered")) ||
            statement_value(model_line(form->model, line), field->key, NULL)) {
            form_key(form, line, field, kind);
        }
    }
    form_toggle(form, "Show all keys", &form->panel->all_keys);
}

static void definition_rows(Form *form, FieldType type, int32_t index, int32_t line) {
    const Rules *rules = &form->model->level->rules;
    form_row(form, 6);
    const int clicked = form_buttons(form, (const char *[]){"Back to the list", "Delete", NULL});
    if (clicked == 0) {
        form->panel->defined = 0;
    } else if (clicked == 1) {
        pending_remove(model_begin_edit(form->model, "Delete"), line);
    }
    panel_name_row(form, type, line);
    if (type == FIELD_KIND) {
        base_row(form, type, line, rules->kinds[index].base);
        kind_rows(form, line, &rules->kinds[index]);
        part_rows(form, index);
    } else if (type == FIELD_WEAPON) {
        base_row(form, type, line, rules->weapons[index].base);
        form_keys(form, line, &WEAPON_FIELDS, NULL, &rules->weapons[index]);
    } else {
        const bool is_perk = rules->items[index].effect == EFFECT_PERK;
        form_keys(form, line, &ITEM_FIELDS,
                  is_perk ? "effect sprite about family stack"
                          : "effect amount weapon sprite about",
                  &rules->items[index]);
        if (is_perk) {
            perk_rows(form, index);
        }
    }
}

static void include_rows(Form *form) {
    Model *model = form->model;
    const Offer files = {FIELD_ASSET, .asset = ASSET_INCLUDE};
    const FormRow row = {"include",
                         .help = "Kinds, weapons and tuning from a file that a pack's levels share",
                         .own = true};
    form_heading(form, "SHARED FILES");
    LineRange range = outline_whole(model);
    for (int32_t line; (line = outline_find(model, range, "include", NULL));
         range.last = line - 1) {
        Value name = value_of(span_unquote(statement_rest(model_line(model, line), 1)));
        ui_scope(form->ui, model_line_id(model, line));
        if (form_pick(form, row, files, &name)) {
            edit_subject(model, line, name.text);
        }
    }
    ui_scope(form->ui, form->panel->shown);
    Value added = {"a file"};
    if (form_pick(form, (FormRow){"add", "Include", row.help, .own = false}, files, &added)) {
        outline_add(model, "Add", NONE, "include %s", quoted_word(added.text).text);
    }
}

void panel_kinds(Form *form) {
    for (FieldType type = FIELD_KIND; type <= FIELD_ITEM; type++) {
        const int32_t index = outline_defined_by(form->model, type, form->panel->defined);
        if (index != NONE) {
            definition_rows(form, type, index, outline_definition(form->model, type, index));
            return;
        }
    }
    list_rows(form, FIELD_KIND, "THIS LEVEL'S KINDS");
    list_rows(form, FIELD_WEAPON, "WEAPONS");
    list_rows(form, FIELD_ITEM, "ITEMS");
    include_rows(form);
    form_row(form, 4);
    form_note(form, "What you define here joins the game's own in every list.");
}
