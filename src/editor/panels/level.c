#include "editor/panels/panels.h"

#include "core/number.h"

static const char AMBUSH_TUNING[] = "hook.reach hook.leash portal.flyers";

static void extent_row(Form *form, const char *label, bool across) {
    const TileMap *map = &form->model->level->map;
    Value value = value_from(short_text("%d", across ? map->cols : map->rows).text);
    int64_t tiles = 0;
    if (!form_text(form, (FormRow){.key = label, .help = "In tiles; 40 by 22 fills the screen"},
                   &value)) {
        return;
    }
    number_read_whole(span_trim(span_of(value.text)), &tiles);
    if (tiles < 1 || tiles > LIMIT_TILES_ACROSS) {
        model_refuse(form->model, "a size is a whole number of tiles, from 1 to %d",
                     LIMIT_TILES_ACROSS);
    } else {
        tiles_resize(form->model, across ? (int32_t)tiles : map->cols,
                     across ? map->rows : (int32_t)tiles);
    }
}

// This row edits `set PREFIX.KEY`.
static void set_row(Form *form, const char *prefix, const Field *field, const void *record) {
    const ShortText words = short_text("set %s%s", prefix, field->key);
    form_setting(form, (FormRow){.key = field->key}, NONE, words.text, field, record);
}

static void set_rows(Form *form, const FieldTable *table, const char *prefix, const char *keys,
                     const void *record) {
    for (size_t i = 0; i < table->count; i++) {
        if (field_is(&table->fields[i], keys)) {
            set_row(form, prefix, &table->fields[i], record);
        }
    }
}

static void survive_row(Form *form) {
    static const Field field = {"survive",  offsetof(Level, survive), FIELD_SECONDS,
                                .least = 1, .most = LIMIT_RUN_TICKS,  .help = "the time to last"};
    form_setting(form, (FormRow){.key = "survive"}, NONE, "goal survive", &field,
                 form->model->level);
}

static void text_row(Form *form, const char *words, const char *help) {
    form_setting(form, (FormRow){.key = words, .help = help}, NONE, words, NULL, NULL);
}

void panel_level(Form *form) {
    const Level *level = form->model->level;
    const Tuning *tuning = &level->rules.tuning;
    const Kind *player = &level->rules.kinds[level->player_kind];
    form_heading(form, "LEVEL");
    text_row(form, "name", "The title");
    text_row(form, "about", "A line for the level list");
    extent_row(form, "columns", true);
    extent_row(form, "rows", false);
    for (size_t i = 0; i < LEVEL_FIELDS.count; i++) {
        const Field *field = &LEVEL_FIELDS.fields[i];
        if (field->type != FIELD_POINT) {
            form_setting(form, (FormRow){.key = field->key}, NONE, field->key, field, level);
        }
        if (field->offset == offsetof(Level, goal) && level->goal == GOAL_SURVIVE) {
            survive_row(form);
        }
    }
    text_row(form, "hint", "A line of help, shown at the start");
    text_row(form, "par time", "Gold, and if you like silver and bronze: 1:10 1:30 2:00");
    text_row(form, "par score", "Gold, and if you like silver and bronze: 12000 9000 6000");

    form_heading(form, "PLAYER");
    set_rows(form, &KIND_FIELDS, "player.",
             "health speed weapon homing rocket missiles restock dash portals", player);
    form_heading(form, "AMBUSH");
    set_rows(form, &KIND_FIELDS, "player.", "hook call trap traps", player);
    set_rows(form, &TUNING_FIELDS, "", AMBUSH_TUNING, tuning);
    panel_cues(form, NONE);
    form_heading(form, "TUNING");
    for (size_t i = 0; i < TUNING_FIELDS.count; i++) {
        const char *key = TUNING_FIELDS.fields[i].key;
        const bool usual = statement_is(key, level->breakable_count ? "player.lives walls.strength"
                                                                    : "player.lives");
        if (usual || (form->panel->all_keys && !statement_is(key, AMBUSH_TUNING))) {
            set_row(form, "", &TUNING_FIELDS.fields[i], tuning);
        }
    }
    form_toggle(form, "Show all keys", &form->panel->all_keys);
}
