#include "content/fields/setting.h"

#include "content/statements.h"
#include "core/memory.h"

static const struct {
    FieldType type;
    const FieldTable *table;
} GROUPS[] = {
    {FIELD_KIND, &KIND_FIELDS}, {FIELD_WEAPON, &WEAPON_FIELDS}, {FIELD_ITEM, &ITEM_FIELDS}};

static int32_t find_group(const FieldNames *names, FieldType type, Span name) {
    const int32_t index = names->find(names->context, type, name);
    if (index == NONE && type == FIELD_WEAPON && span_is(name, "missile")) {
        return names->find(names->context, type, span_of("homing"));
    }
    return index;
}

static void point_at_record(SettingTarget *setting, Rules *rules) {
    if (setting->type == FIELD_KIND) {
        setting->record = &rules->kinds[setting->index];
        setting->own = &rules->kinds[setting->index].own;
    } else if (setting->type == FIELD_WEAPON) {
        setting->record = &rules->weapons[setting->index];
        setting->own = &rules->weapons[setting->index].own;
    } else {
        setting->record = &rules->items[setting->index];
    }
}

static bool refuse_name(Span name, Span group, Span key, const FieldNames *names,
                        Complaint *complaint) {
    if (!group.length && (span_is(key, "lives") || fields_find(&KIND_FIELDS, key))) {
        return complain(complaint, "unknown setting '%.*s': did you mean 'player.%.*s'?",
                        SPAN_ARGS(name), SPAN_ARGS(key));
    }
    Suggestion whole = suggest_for(name);
    Suggestion nearest_group = suggest_for(group);
    Suggestion nearest_key = suggest_for(key);
    bool known_group = false;
    fields_suggest(&TUNING_FIELDS, &whole);
    suggest_consider(&nearest_group, "missile");
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        if (find_group(names, GROUPS[i].type, group) != NONE) {
            known_group = true;
            fields_suggest(GROUPS[i].table, &nearest_key);
        } else if (fields_find(GROUPS[i].table, key)) {
            names->suggest(names->context, GROUPS[i].type, &nearest_group);
        }
    }
    const Suggestion *part = known_group ? &nearest_key : &nearest_group;
    if (part->best.length && (!whole.best.length || part->distance <= whole.distance)) {
        const Span best_group = known_group ? group : part->best;
        const Span best_key = known_group ? part->best : key;
        return complain(complaint, "unknown setting '%.*s': did you mean '%.*s.%.*s'?",
                        SPAN_ARGS(name), SPAN_ARGS(best_group), SPAN_ARGS(best_key));
    }
    return complain(complaint, "unknown setting '%.*s': %s", SPAN_ARGS(name),
                    suggest_advice(&whole, "write a name from data/tuning.txt, KIND.KEY or "
                                           "WEAPON.KEY, such as player.health")
                        .text);
}

// Weapons and items were called `mine` or `launcher` before the built-in traps were.
static bool gives_way(const Rules *rules, int32_t index, Span group, Span key,
                      const FieldNames *names) {
    const Kind *kind = &rules->kinds[index];
    if (kind->line != 0 || kind->role != ROLE_TARGET || kind->team != TEAM_PLAYER) {
        return false;
    }
    for (size_t i = 1; i < COUNT_OF(GROUPS); i++) {
        if (find_group(names, GROUPS[i].type, group) != NONE && fields_find(GROUPS[i].table, key)) {
            return true;
        }
    }
    return false;
}

bool setting_find(SettingTarget *setting, Rules *rules, Span name, const FieldNames *names,
                  Complaint *complaint) {
    *setting =
        (SettingTarget){.field = fields_find(&TUNING_FIELDS, name), .record = &rules->tuning};
    if (setting->field) {
        return true;
    }
    Span group, key;
    setting_split_name(name, &group, &key);
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        setting->type = GROUPS[i].type;
        setting->index = find_group(names, setting->type, group);
        setting->field = setting->index == NONE ? NULL : fields_find(GROUPS[i].table, key);
        if (setting->field &&
            !(setting->type == FIELD_KIND && gives_way(rules, setting->index, group, key, names))) {
            setting->table = GROUPS[i].table;
            point_at_record(setting, rules);
            return true;
        }
    }
    refuse_name(name, group, key, names, complaint);
    return false;
}

bool setting_apply(const SettingTarget *setting, Span value, const FieldNames *names,
                   Complaint *complaint) {
    if (!field_read(setting->field, value, names, setting->record, complaint)) {
        return false;
    }
    if (setting->own) {
        fields_add(setting->table, setting->own, setting->field);
    }
    return true;
}

void rules_inherit(Rules *rules) {
    for (int32_t i = 0; i < rules->kind_count; i++) {
        Kind *kind = &rules->kinds[i];
        if (kind->base != NONE) {
            fields_inherit(&KIND_FIELDS, kind, kind->own, &rules->kinds[kind->base]);
        }
    }
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        Weapon *weapon = &rules->weapons[i];
        if (weapon->base != NONE) {
            fields_inherit(&WEAPON_FIELDS, weapon, weapon->own, &rules->weapons[weapon->base]);
        }
    }
}

bool rules_set(Rules *rules, const Level *level, const char *name, const char *value, char *why,
               size_t why_size) {
    const FieldNames names = level_names(&level);
    Complaint complaint;
    SettingTarget setting;
    if (setting_find(&setting, rules, span_trim(span_of(name)), &names, &complaint)) {
        // A run shares its items with the level.
        if ((setting.field->traits & FIELD_FIXED) || setting.type == FIELD_ITEM) {
            complain(&complaint, "%s cannot change during a run: set it in the level's file",
                     setting.field->key);
        } else if (setting_apply(&setting, span_of(value), &names, &complaint)) {
            rules_inherit(rules);
            return true;
        }
    }
    if (why_size) {
        span_copy(span_of(complaint.text), why, why_size);
    }
    return false;
}

bool rules_describe(const Rules *rules, const Level *level, Span name, Buffer *out) {
    const FieldNames names = level_names(&level);
    Rules looked_at = *rules;
    Complaint complaint;
    SettingTarget setting;
    if (!setting_find(&setting, &looked_at, name, &names, &complaint)) {
        buffer_append_text(out, complaint.text);
        return false;
    }
    buffer_printf(out, "%.*s is ", SPAN_ARGS(name));
    field_write(setting.field, setting.record, level, out);
    buffer_printf(out, " (%s): %s", field_range(setting.field).text, setting.field->help);
    return true;
}
