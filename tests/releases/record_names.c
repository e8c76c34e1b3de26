#include "releases/record.h"

#include "audio/game/bank.h"
#include "cli/commands.h"
#include "content/fields/fields.h"
#include "content/statements.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "support/levels.h"
#include "support/test.h"

static void list_choices(const char *owner, const char *const *choices, Buffer *out) {
    for (size_t i = 0; choices && choices[i]; i++) {
        buffer_printf(out, "%s %s\n", owner, choices[i]);
    }
}

static void list_command(const CliCommand *command, Buffer *out) {
    buffer_printf(out, "command %s\n", command->name);
    const CliOption *option = NULL;
    for (size_t i = 0; (option = cli_option(command, i)); i++) {
        const Path owner = path_format("command %s --%s", command->name, option->name);
        buffer_printf(out, "%s%s\n", owner.text, option->type == OPTION_FLAG ? "" : " VALUE");
        if (option->letter) {
            buffer_printf(out, "%s is -%c\n", owner.text, option->letter);
        }
        list_choices(owner.text, option->choices, out);
    }
}

static void list_keys(Buffer *out) {
    const struct {
        const char *name;
        const FieldTable *table;
    } tables[] = {
        {"level", &LEVEL_FIELDS},    {"set", &TUNING_FIELDS},    {"enemy", &KIND_FIELDS},
        {"weapon", &WEAPON_FIELDS},  {"item", &ITEM_FIELDS},     {"place", &PLACEMENT_FIELDS},
        {"spawn", &SPAWN_FIELDS},    {"wave", &WAVE_FIELDS},     {"waypoint", &WAYPOINT_FIELDS},
        {"path", &PATH_COPY_FIELDS}, {"pickup", &PICKUP_FIELDS}, {"portal", &PORTAL_FIELDS},
        {"part", &PART_FIELDS},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (size_t k = 0; k < tables[i].table->count; k++) {
            const Field *field = &tables[i].table->fields[k];
            const Path owner = path_format("key %s %s", tables[i].name, field->key);
            buffer_printf(out, "%s\n", owner.text);
            list_choices(owner.text, field->choices, out);
        }
    }
}

static void list_built_in_rules(Buffer *out) {
    Level level = test_level("size 40 22\nplayer 640,600\ngoal none\n");
    const FieldType types[] = {FIELD_KIND, FIELD_WEAPON, FIELD_ITEM};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *name = NULL;
        for (int32_t index = 0; (name = level_name_at(&level, types[i], index)); index++) {
            buffer_printf(out, "%s %s\n", field_type_noun(types[i]), name);
        }
    }
    level_free(&level);
}

static void list_files(const char *noun, Path folder, Buffer *out) {
    StringList list;
    ck_assert(folder_list(folder.text, &list, NULL));
    for (size_t i = 0; i < list.count; i++) {
        buffer_printf(out, "%s %s\n", noun, path_stem(list.items[i]).text);
    }
    string_list_free(&list);
}

static void list_sounds(Buffer *out) {
    Bank bank = {0};
    Problems problems = {0};
    ck_assert(bank_load(&bank, path_data("sounds").text, &problems));
    for (size_t i = 0; i < bank.count; i++) {
        buffer_printf(out, "sound %s\n", bank.sounds[i].name);
    }
    bank_free(&bank);
}

void record_names(Buffer *out) {
    for (size_t i = 0; COMMANDS[i]; i++) {
        list_command(COMMANDS[i], out);
    }
    for (size_t i = 0; i < STATEMENT_COUNT; i++) {
        buffer_printf(out, "statement %s\n", STATEMENT_SYNTAX[i].keyword);
    }
    list_keys(out);
    list_built_in_rules(out);
    list_files("sprite", path_sprites(""), out);
    list_files("music", path_data("music"), out);
    list_sounds(out);
    // Progress is stored under these names.
    list_files("campaign", path_data("levels"), out);
    list_files("bonus", path_data("bonus"), out);
}
