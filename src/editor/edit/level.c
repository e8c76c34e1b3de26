#include "editor/edit/edit.h"

#include "content/fields/setting.h"
#include "core/number.h"
#include "core/trig.h"

#include <stdlib.h>

static bool belongs_to_wave(const char *line) {
    return statement_is(line, "wave") || statement_has_trait(line, SYNTAX_OF_WAVE);
}

// A `copy=` counts waves, so those that name a wave from `first` to `last` change by `step`.
static void renumber_copies(Model *model, int32_t first, int32_t last, int32_t step) {
    for (int32_t i = 0; i < model->level->wave_count; i++) {
        const Wave *wave = &model->level->waves[i];
        if (wave->copy != NONE && wave->copy - 1 >= first && wave->copy - 1 <= last) {
            statement_set_key(pending_line(&model->pending, wave->line), "copy",
                              number_text((float)(wave->copy + step)).text);
        }
    }
}

// It adds a wave below the one being edited, and goes on to edit it. It returns where its lines go.
static int32_t insert_wave(Model *model, const char *label, const char *text) {
    model_begin_edit(model, label);
    renumber_copies(model, model->wave + 1, INT32_MAX, 1);
    model->next_wave = model->wave + 1;
    return outline_add_wave(model, model->wave, text);
}

void edit_add_wave(Model *model) {
    insert_wave(model, "Add wave", "wave delay=1");
}

void edit_mirror_wave(Model *model, Mirror mirror) {
    insert_wave(
        model, "Mirror wave",
        short_text("wave copy=%d mirror=%s", model->wave + 1, mirror == MIRROR_X ? "x" : "y").text);
}

void edit_duplicate_wave(Model *model) {
    const int32_t first = model->level->waves[model->wave].line;
    const int32_t last = outline_wave(model, model->wave).last;
    const int32_t place = insert_wave(model, "Duplicate wave", model_line(model, first));
    for (int32_t number = first + 1; number <= last; number++) {
        if (belongs_to_wave(model_line(model, number))) {
            pending_insert(&model->pending, place, "%s", model_line(model, number));
        }
    }
}

// An arena's map, start and theme are no lines of its first wave, and would fall to another arena.
static bool refuse_arena(Model *model, int32_t wave) {
    const Wave *waves = model->level->waves;
    const bool begins = waves[wave].arena != (wave > 0 ? waves[wave - 1].arena : 0);
    if (begins) {
        model_refuse(model, "wave %d begins an arena: change it in the text", wave + 1);
    }
    return begins;
}

void edit_delete_wave(Model *model) {
    if (refuse_arena(model, model->wave)) {
        return;
    }
    const LineRange range = outline_wave(model, model->wave);
    for (int32_t i = 0; i < model->level->wave_count; i++) {
        if (model->level->waves[i].copy == model->wave + 1) {
            model_refuse(model, "wave %d is a copy of this one: delete or change it first", i + 1);
            return;
        }
    }
    PendingEdit *pending = model_begin_edit(model, "Delete wave");
    renumber_copies(model, model->wave + 1, INT32_MAX, -1);
    for (int32_t number = range.first; number <= range.last; number++) {
        if (belongs_to_wave(model_line(model, number))) {
            pending_remove(pending, number);
        }
    }
    if (range.first > 1 && statement_is_blank(model_line(model, range.first - 1))) {
        pending_remove(pending, range.first - 1);
    }
    if (model->level->repeat == model->wave && model->wave + 1 == model->level->wave_count) {
        edit_repeat(model, false);
    }
}

static void move_lines(Model *model, LineRange range, int32_t before) {
    for (int32_t number = range.first; number <= range.last; number++) {
        pending_insert(&model->pending, before, "%s", pending_line(&model->pending, number)->bytes);
        pending_remove(&model->pending, number);
    }
}

void edit_shift_wave(Model *model, int direction) {
    const int32_t other = model->wave + direction;
    if (other < 0 || other >= model->level->wave_count || refuse_arena(model, model->wave) ||
        refuse_arena(model, other)) {
        return;
    }
    const LineRange these = outline_wave(model, model->wave), those = outline_wave(model, other);
    model_begin_edit(model, "Move wave");
    renumber_copies(model, model->wave, model->wave, direction);
    renumber_copies(model, other, other, -direction);
    move_lines(model, these, those.first);
    move_lines(model, those, these.first);
    model->next_wave = other;
}

void edit_repeat(Model *model, bool from_this_wave) {
    PendingEdit *pending = model_begin_edit(model, "Repeat");
    const int32_t line = outline_find(model, outline_whole(model), "repeat", NULL);
    if (line) {
        pending_remove(pending, line);
    }
    if (from_this_wave) {
        pending_insert(pending, outline_wave(model, model->wave).first, "repeat");
    }
}

void edit_move_to_wave(Model *model, int32_t line, int32_t wave) {
    const Span text = span_trim(buffer_span(model_edit_line(model, "Move to wave", line)));
    pending_remove(&model->pending, line);
    things_want(&model->things,
                outline_add(model, "Move to wave", wave, "%.*s", (int)text.length, text.start), 0);
    model->next_wave = wave;
}

static LineRange setting_range(const Model *model, int32_t wave, const char *words) {
    if (wave != NONE) {
        return outline_wave(model, wave);
    }
    if (statement_is(words, "theme player")) {
        return outline_first_arena(model);
    }
    return statement_is(words, "hint music") ? outline_setup(model) : outline_whole(model);
}

static int32_t last_setting(const Model *model, LineRange range, const char *words) {
    const Span second = statement_word(words, 1);
    return outline_find(model, range, statement_syntax(words)->keyword,
                        second.length ? second.start : NULL);
}

int32_t setting_line(const Model *model, int32_t wave, const char *words) {
    return last_setting(model, setting_range(model, wave, words), words);
}

void edit_setting(Model *model, int32_t wave, const char *words, const char *value) {
    PendingEdit *pending = model_begin_edit(model, "Edit setting");
    LineRange range = setting_range(model, wave, words);
    int32_t line = last_setting(model, range, words);
    if (statement_is_blank(value)) {
        for (; line; line = last_setting(model, range, words)) {
            pending_remove(pending, line);
            range.last = line - 1;
        }
    } else if (line && statement_is(words, "name")) {
        Buffer *text = pending_line(pending, line);
        buffer_truncate(text, statement_indent(model_line(model, line)).length);
        buffer_printf(text, "name %s", value);
    } else if (line) {
        statement_set_rest(pending_line(pending, line), statement_word(words, 1).length ? 2 : 1,
                           value);
    } else {
        outline_add(model, "Edit setting", wave, "%s %s", words, value);
    }
}

LineId edit_define(Model *model, FieldType type, int32_t base) {
    const Level *level = model->level;
    const char *original = level_name_at(level, type, base);
    const Quoted name = quoted_word(unused_name(level, type, original).text);
    if (type != FIELD_ITEM) {
        return outline_add(model, "Define", NONE, "%s %s base=%s",
                           type == FIELD_KIND ? "enemy" : "weapon", name.text,
                           quoted_word(original).text);
    }
    // An item can have no base, so its keys are written out.
    const Item *item = &level->rules.items[base];
    Buffer keys = {0};
    for (size_t i = 0; i < ITEM_FIELDS.count; i++) {
        const Field *field = &ITEM_FIELDS.fields[i];
        const bool of_perk = field->offset >= offsetof(Item, about);
        if (field->type == FIELD_TEXT ? item->about : !of_perk || item->effect == EFFECT_PERK) {
            buffer_printf(&keys, " %s=", field->key);
            field_write(field, item, level, &keys);
        }
    }
    const LineId line = outline_add(model, "Define", NONE, "item %s%s", name.text, keys.bytes);
    buffer_free(&keys);
    return line;
}

void edit_add_part(Model *model, int32_t owner, const char *kind) {
    const Kind *carrier = &model->level->rules.kinds[owner];
    const float angles[] = {270, 90, 0, 180};
    const Vec at = vec_polar(angles[carrier->part_count % 4], carrier->radius + TILE_SIZE);
    outline_add(model, "Add part", NONE, "part %s of=%s at=%s", quoted_word(kind).text,
                quoted_word(level_text(model->level, carrier->name)).text, point_text(at).text);
}

// A kind, a weapon and an item may share a name and a key. The reader says which one a `set` means.
static bool sets_another_type(const Level *level, const char *line, FieldType type) {
    const FieldNames names = level_names(&level);
    Rules rules = level->rules;
    Span rest = statement_rest(line, 1), name, value;
    words_take_setting(&rest, &name, &value);
    SettingTarget setting;
    return statement_is(line, "set") &&
           setting_find(&setting, &rules, span_unquote(name), &names, &(Complaint){0}) &&
           setting.type != type && setting.field->type != type;
}

void edit_rename(Model *model, FieldType type, int32_t line, const char *name) {
    const Span old = span_unquote(statement_word(model_line(model, line), 1));
    if (!is_plain_name(name)) {
        model_refuse(model, "a name is one word, with no # = , or quotes");
        return;
    }
    if (!span_is(old, name) && level_find_name(model->level, type, span_of(name)) != NONE) {
        model_refuse(model, "there is a %s called '%s' already", field_type_noun(type), name);
        return;
    }
    for (int32_t number = 1; number <= model->text.count; number++) {
        Buffer renamed = {0};
        if (!sets_another_type(model->level, model_line(model, number), type) &&
            references_rename(model_line(model, number), type, old, name, &renamed)) {
            Buffer *edited = model_edit_line(model, "Rename", number);
            buffer_free(edited);
            *edited = renamed;
        }
    }
}

void edit_remove_uses(Model *model, FieldType type, const char *name) {
    References found = {0};
    for (int32_t number = 1; number <= model->text.count; number++) {
        references_find(model_line(model, number), &found);
        for (size_t i = 0; i < found.count; i++) {
            const Reference *use = &found.items[i];
            if (!reference_is(use, type, span_of(name)) || use->use == NAME_BASE) {
                continue;
            }
            if (!use->key.length || span_is(use->key, "path")) {
                pending_remove(model_begin_edit(model, "Delete"), number);
            } else {
                model_set_key(model, "Delete", number, short_text("%.*s", SPAN_ARGS(use->key)).text,
                              NULL);
            }
        }
    }
    free(found.items);
}

void edit_wave_condition(Model *model, const char *when) {
    Buffer *line = model_edit_line(model, "Edit trigger", model->level->waves[model->wave].line);
    statement_set_key(line, "when", when);
    statement_remove_keys(line, "near within overlap");
}

void edit_subject(Model *model, int32_t line, const char *word) {
    if (*word) {
        statement_set_word(model_edit_line(model, "Edit value", line), 1, word);
    } else {
        pending_remove(model_begin_edit(model, "Delete"), line);
    }
}
