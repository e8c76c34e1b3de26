#include "editor/panels/panels.h"

#include <stdlib.h>

enum {
    MOST_SPAWNS = 200
};

static void spawn_rows(Form *form, const Wave *wave) {
    const Level *level = form->model->level;
    form_heading(form, "SPAWNS");
    for (int32_t i = 0; i < int_min(wave->spawn_count, MOST_SPAWNS); i++) {
        const Spawn *spawn = &level->spawns[wave->first_spawn + i];
        panel_entrance_row(form, &spawn->entrance, spawn->count, NONE);
    }
    Value name = {"any kind"};
    if (form_pick(form, (FormRow){"add", .label = "Add a spawn"}, (Offer){.type = FIELD_KIND},
                  &name)) {
        const int32_t kind = level_find_name(level, FIELD_KIND, span_of(name.text));
        const bool flies = level->rules.kinds[kind].role == ROLE_DRONE;
        int32_t path = flies ? level->path_count - 1 : NONE;
        while (path != NONE && level->paths[path].line == 0) {
            path--;
        }
        edit_add_spawn(form->model, name.text, path);
        form->requests.tool = TOOL_SELECT;
    }
}

// It gives the wave a condition of this type, with a first value for the designer to change.
static void begin_when(Model *model, ConditionType type, const char *tag) {
    Buffer when = {0};
    if (type == WHEN_DEAD) {
        buffer_printf(&when, "dead:%s", tag);
    } else if (type == WHEN_NEAR) {
        buffer_printf(&when, "near:%s", point_text(outline_free_floor(model)).text);
    }
    edit_wave_condition(model, type == WHEN_TIME ? "time:10" : buffer_text(&when));
    buffer_free(&when);
}

static void condition_rows(Form *form, const Wave *wave) {
    static const char *const choices[] = {"in turn", "on a death", "at a place", "at a time", NULL};
    static const Field time = {"time", offsetof(Condition, time), FIELD_SECONDS,
                               .most = LIMIT_RUN_TICKS, .help = "from the start of the level"};
    static const Field dead = {"dead", offsetof(Condition, tag), FIELD_TAG,
                               .help = "it begins when all with this tag are dead"};
    Model *model = form->model;
    const char *tag = level_name_at(model->level, FIELD_TAG, 0);
    const ConditionType type = wave->when.type;
    const FormRow row = {"when", "begins",
                         "In turn after the waves before it, or outside that queue", .own = false};
    Value value = value_from(choices[type]);
    if (form_pick(form, row, (Offer){FIELD_CHOICE, .words = choices}, &value)) {
        const ConditionType picked = (ConditionType)form->picker->index;
        if (picked == WHEN_DEAD && !tag) {
            form->requests.tool = TOOL_LINK;
            form->requests.notice = "Click the actor whose death begins this wave";
        } else if (picked != type) {
            begin_when(model, picked, tag);
        }
    }
    const Field *field = type == WHEN_DEAD ? &dead : type == WHEN_TIME ? &time : NULL;
    if (field && form_field(form, (FormRow){.key = field->key}, field, &wave->when, &value)) {
        char *when = string_format("%s:%s", field->key, value.text);
        model_set_key(model, "Edit trigger", wave->line, "when", when);
        free(when);
    }
}

static void trigger_rows(Form *form, const Wave *wave) {
    bool waits = wave->within > 0;
    condition_rows(form, wave);
    if (wave->when.type != WHEN_NEAR && form_toggle(form, "Waits for the player", &waits)) {
        Buffer *line = model_edit_line(form->model, "Edit value", wave->line);
        statement_set_key(line, "near",
                          waits ? point_text(outline_free_floor(form->model)).text : NULL);
        statement_set_key(line, "within", NULL);
    }
    form_keys(form, wave->line, &WAVE_FIELDS, wave->within > 0 ? "within" : "", wave);
    form_keys(form, wave->line, &WAVE_FIELDS,
              wave_is_queued(wave) ? "delay overlap tag" : "delay optional tag", wave);
    if (wave->copy != NONE || form->model->wave > 0) {
        form_keys(form, wave->line, &WAVE_FIELDS, wave->copy != NONE ? "copy mirror" : "copy",
                  wave);
    }
}

void panel_wave(Form *form) {
    Model *model = form->model;
    const Level *level = model->level;
    const int32_t index = model->wave;
    if (index == NONE) {
        form_heading(form, "NO WAVES");
        if (form_button(form, "Add a wave")) {
            edit_add_wave(model);
        }
        return;
    }
    const Wave *wave = &level->waves[index];
    bool repeats = level->repeat == index;
    form_heading(form, short_text("WAVE %d OF %d", index + 1, level->wave_count).text);
    trigger_rows(form, wave);
    form_setting(
        form,
        (FormRow){.key = "hint",
                  .help = "A line of help. {move} {aim} {fire} {missile} {homing} {dash} {hook} "
                          "{trap} {call} {blue} and {orange} become the player's keys"},
        index, "hint", NULL, NULL);
    form_setting(form, (FormRow){.key = "music"}, index, "music",
                 fields_find(&LEVEL_FIELDS, span_of("music")), NULL);
    if (form_toggle(form, "Repeat from here", &repeats)) {
        edit_repeat(model, repeats);
    }
    spawn_rows(form, wave);
    panel_cues(form, index);
    form_heading(form, "THE WHOLE WAVE");
    const int shift = form_buttons(form, (const char *[]){"Move earlier", "Move later", NULL});
    const int clicked = form_buttons(form, (const char *[]){"Duplicate wave", "Delete wave", NULL});
    const int mirror =
        form_buttons(form, (const char *[]){"Again, mirror X", "Again, mirror Y", NULL});
    if (mirror != NONE) {
        edit_mirror_wave(model, mirror == 0 ? MIRROR_X : MIRROR_Y);
    }
    if (shift != NONE) {
        form->requests.edit = shift == 0 ? LATE_WAVE_EARLIER : LATE_WAVE_LATER;
    } else if (clicked != NONE) {
        form->requests.edit = clicked == 0 ? LATE_WAVE_DUPLICATE : LATE_WAVE_DELETE;
    }
}
