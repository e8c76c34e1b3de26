// settings.txt has `KEY VALUE` for each setting, and `bind.ACTION KEY KEY PAD PARTNER` for each
// action.
#include "app/profile/settings.h"

#include "app/profile/user_file.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/suggest.h"

#include <stdlib.h>
#include <string.h>

// Entries number the settings, then the actions.
static size_t entry_count(void) {
    return SETTING_COUNT + ACTION_COUNT;
}

// It returns entry_count() for an unknown key.
static size_t entry_find(Span key) {
    const Setting *setting = setting_for_key(key);
    Span group, name;
    if (setting) {
        return (size_t)(setting - SETTINGS);
    }
    size_t action =
        span_split(key, '.', &group, &name) && span_is(group, "bind") ? 0 : ACTION_COUNT;
    while (action < ACTION_COUNT && !span_is(name, action_name((Action)action))) {
        action++;
    }
    return SETTING_COUNT + action;
}

static bool switch_read(Span value, int *field) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (span_is(value, words[i])) {
            *field = (int)(i % 2);
            return true;
        }
    }
    return false;
}

static void choice_read(const Setting *setting, const TextLine *line, Span value, int *field,
                        Problems *problems) {
    ShortText words = {0};
    for (int i = 0; i < setting_choice_count(setting); i++) {
        if (span_is(value, setting->words[i])) {
            *field = i;
            return;
        }
        words = short_text("%s%s%s", words.text, i > 0 ? ", " : "", setting->words[i]);
    }
    problems_warning(problems, line, value, "%s takes one of %s", setting->key, words.text);
}

static void setting_read(const Setting *setting, const TextLine *line, Span value, int *field,
                         Problems *problems) {
    int64_t number = 0;
    if (setting->type == SETTING_PERCENT && value.length > 0 && span_end(value)[-1] == '%') {
        value = span_trim((Span){value.start, value.length - 1});
    }
    if (setting->type == SETTING_CHOICE) {
        choice_read(setting, line, value, field, problems);
    } else if (setting->type == SETTING_SWITCH) {
        if (!switch_read(value, field)) {
            problems_warning(problems, line, value, "%s takes on or off", setting->key);
        }
    } else if (number_read_whole(value, &number) == NUMBER_OK && number >= setting->low &&
               number <= setting->high) {
        *field = (int)number;
    } else {
        problems_warning(problems, line, value, "%s takes a whole number from %d to %d",
                         setting->key, setting->low, setting->high);
    }
}

// It returns a bit for each slot that the line fills.
static uint8_t binding_read(const TextLine *line, Span value, Key keys[SLOT_COUNT],
                            Problems *problems) {
    uint8_t filled = 0;
    Span word;
    for (Slot slot = 0; slot < SLOT_COUNT && text_next_word(&value, &word); slot++) {
        KeyText name;
        span_copy(word, name.text, sizeof name.text);
        const Key key = key_from_name(name.text);
        if ((key != KEY_NONE || span_is(word, "none")) && binding_allowed(slot, key)) {
            keys[slot] = key;
            filled |= (uint8_t)(1 << slot);
        } else {
            problems_warning(problems, line, word,
                             "'%.*s' cannot be bound here: give two keys, a pad button and the "
                             "second player's key, or none",
                             SPAN_ARGS(word));
        }
    }
    return filled;
}

// Other unknown keys may be a newer game's, so they pass in silence.
static void warn_if_misspelt(const TextLine *line, Span key, Problems *problems) {
    Suggestion nearest = suggest_for(key);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        suggest_consider(&nearest, SETTINGS[i].key);
    }
    char binds[ACTION_COUNT][32];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        snprintf(binds[action], sizeof binds[action], "bind.%s", action_name(action));
        suggest_consider(&nearest, binds[action]);
    }
    if (key.length > 0 && (nearest.best.length > 0 || !user_file_is_key(key))) {
        problems_warning(problems, line, key, "unknown setting '%.*s': %s", SPAN_ARGS(key),
                         suggest_advice(&nearest, "a line is a name, a space and a value").text);
    }
}

Settings settings_load(Problems *problems, Buffer *notes) {
    uint8_t chosen[ACTION_COUNT] = {0};
    Settings settings = settings_default();
    const Path path = path_settings("settings.txt");
    UserFile file = user_file_open(path.text, problems);
    while (problems->warnings < PROBLEMS_KEPT && user_file_next(&file)) {
        const size_t entry = entry_find(file.key);
        if (entry < SETTING_COUNT && SETTINGS[entry].type == SETTING_NAME) {
            setting_set_name(&settings, &SETTINGS[entry], file.value);
        } else if (entry < SETTING_COUNT) {
            setting_read(&SETTINGS[entry], &file.line, span_unquote(file.value),
                         setting_field(&settings, &SETTINGS[entry]), problems);
        } else if (entry < entry_count()) {
            const size_t action = entry - SETTING_COUNT;
            chosen[action] |=
                binding_read(&file.line, file.value, settings.bindings.keys[action], problems);
        } else {
            warn_if_misspelt(&file.line, file.key, problems);
        }
    }
    user_file_close(&file);
    bindings_make_room(&settings.bindings, chosen, notes);
    return settings;
}

static void entry_write(const Settings *settings, size_t entry, Buffer *out) {
    if (entry >= SETTING_COUNT) {
        const Action action = (Action)(entry - SETTING_COUNT);
        buffer_printf(out, "bind.%s", action_name(action));
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            buffer_printf(out, " %s", key_name(settings->bindings.keys[action][slot]).text);
        }
        buffer_append_byte(out, '\n');
        return;
    }
    const Setting *setting = &SETTINGS[entry];
    const int value = setting_value(settings, setting);
    if (setting->type == SETTING_SWITCH) {
        buffer_printf(out, "%s %s\n", setting->key, value ? "on" : "off");
    } else if (setting->type == SETTING_CHOICE) {
        buffer_printf(out, "%s %s\n", setting->key, setting->words[value]);
    } else if (setting->type == SETTING_NAME) {
        buffer_printf(out, "%s \"%s\"\n", setting->key, setting_name(settings, setting));
    } else {
        buffer_printf(out, "%s %d\n", setting->key, value);
    }
}

static bool entry_differs(const Settings *a, const Settings *b, size_t entry) {
    if (entry < SETTING_COUNT && SETTINGS[entry].type == SETTING_NAME) {
        return strcmp(setting_name(a, &SETTINGS[entry]), setting_name(b, &SETTINGS[entry])) != 0;
    }
    if (entry < SETTING_COUNT) {
        return setting_value(a, &SETTINGS[entry]) != setting_value(b, &SETTINGS[entry]);
    }
    const size_t action = entry - SETTING_COUNT;
    return memcmp(a->bindings.keys[action], b->bindings.keys[action], sizeof(Key[SLOT_COUNT])) != 0;
}

bool settings_save(const Settings *settings, const Settings *saved, Problems *problems) {
    const Path path = path_settings("settings.txt");
    UserFile file = user_file_edit(path.text, problems);
    bool *present = memory_zeroed(entry_count() + 1, sizeof *present);
    while (user_file_next(&file)) {
        const size_t entry = entry_find(file.key);
        present[entry] = true;
        if (entry < entry_count() && entry_differs(settings, saved, entry)) {
            entry_write(settings, entry, &file.body);
        } else {
            user_file_keep_line(&file);
        }
    }
    for (size_t entry = 0; entry < entry_count(); entry++) {
        if (!present[entry]) {
            entry_write(settings, entry, &file.body);
        }
    }
    free(present);
    return user_file_save(&file, problems);
}
