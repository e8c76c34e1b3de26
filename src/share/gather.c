#include "share/gather.h"

#include "audio/game/level_sounds.h"
#include "check/level_check.h"
#include "content/read/includes.h"
#include "content/words.h"
#include "core/memory.h"
#include "io/level_file.h"
#include "io/pack.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder;
    ZipEntries *entries;
    size_t total;
    bool carries_includes; // The level's text goes whole, so those need no files.
    Bank built_in;
    Problems *problems;
} PackGathering;

// "./art\\a.png" gives "art/a.png".
static Path tidy_name(const char *name) {
    Path tidy = {{0}};
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, "/\\");
        if (length > 0 && !(length == 1 && *name == '.')) {
            tidy = path_format("%s%s%.*s", tidy.text, tidy.text[0] ? "/" : "", (int)length, name);
        }
    }
    return tidy;
}

// The file goes in under the name that the level uses, which then works on every system.
static void take(PackGathering *gathering, const char *path, const char *written) {
    const Path name = tidy_name(written);
    const ZipEntry *same = zip_entries_find(gathering->entries, name.text);
    if (!file_exists(path) || folder_exists(path) || file_is_device(path) ||
        gathering->problems->errors > 0 || (same && strcmp(same->name, name.text) == 0)) {
        return;
    }
    const char *fault = zip_name_fault(name.text);
    if (same) {
        fault = "differs from another name only in letter case";
    } else if (name.text[0] == '.' || strstr(name.text, "/.")) {
        fault = "is hidden";
    }
    Buffer data;
    if (fault) {
        problems_add(gathering->problems, SEVERITY_ERROR, path, 0, 0, "'%s' %s: rename it",
                     name.text, fault);
    } else if (given_file_read(path, &data, gathering->problems)) {
        const ZipEntry entry = {string_copy(name.text), {data.bytes, data.size, data.size + 1}};
        ZipEntries *entries = gathering->entries;
        ARRAY_PUSH(entries->items, entries->count, entries->capacity, entry);
        if ((gathering->total += data.size) > LIMIT_ZIP_BYTES ||
            entries->count > LIMIT_ZIP_ENTRIES) {
            problems_add(gathering->problems, SEVERITY_ERROR, gathering->folder, 0, 0,
                         "the pack is past the limit of 128 MiB or 4,000 files: split it");
        }
    }
}

static void take_inside(PackGathering *gathering, const char *name) {
    take(gathering, path_inside(gathering->folder, name).text, name);
}

// As the game does, this prefers a drawing to a PNG of the same name.
static void take_sprite(PackGathering *gathering, const char *name) {
    static const char *const companions[] = {"", "_head", "_wreck"};
    const bool has_extension = path_has_extension(name, ".svg") || path_has_extension(name, ".png");
    const int stem = (int)(strlen(name) - (has_extension ? strlen(".svg") : 0));
    for (size_t i = 0; i < COUNT_OF(companions); i++) {
        Path file = path_format("%.*s%s%s", stem, name, companions[i],
                                has_extension ? name + stem : ".svg");
        if (!has_extension && !path_inside(gathering->folder, file.text).text[0]) {
            file = path_format("%s%s.png", name, companions[i]);
        }
        take_inside(gathering, file.text);
    }
}

static void take_asset(void *context, const StatementWord *word) {
    static const char *const sounds[] = {".wav", ".ogg", ".sound", ".music"};
    const PackGathering *gathering = context;
    bool as_named = word->syntax == &STATEMENT_SYNTAX[STATEMENT_INCLUDED];
    if (word->role != WORD_VALUE || word->field.type != FIELD_ASSET ||
        word->syntax == &STATEMENT_SYNTAX[STATEMENT_INCLUDE] ||
        (as_named && (gathering->carries_includes || span_is(word->text, PERKS_INCLUDE)))) {
        return;
    }
    char *name = span_string(word->text);
    for (size_t i = 0; i < COUNT_OF(sounds); i++) {
        as_named |= path_has_extension(name, sounds[i]);
    }
    (as_named ? take_inside : take_sprite)(context, name);
    free(name);
}

// The others are named in the level's text.
static void take_sounds_folder(PackGathering *gathering, const Level *level) {
    LevelSounds *sounds = memory_zeroed(1, sizeof *sounds);
    Problems ignored = {0};
    StringList list;
    level_sounds_find(sounds, level, gathering->folder, &gathering->built_in, &ignored);
    folder_list(path_inside(gathering->folder, "sounds").text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path name = path_join("sounds", list.items[i]);
        const Path path = path_inside(gathering->folder, name.text);
        for (size_t used = 0; used < sounds->count; used++) {
            if (strcmp(sounds->files[used].path, path.text) == 0) {
                take(gathering, path.text, name.text);
            }
        }
    }
    string_list_free(&list);
    problems_free(&ignored);
    level_sounds_free(sounds);
    free(sounds);
}

static void take_assets(PackGathering *gathering, const Level *level, const char *text) {
    const FieldNames names = level_names(&level);
    for (TextLine line = text_lines("", span_of(text)); text_next_line(&line);) {
        words_visit(line.text, &names, take_asset, gathering);
    }
    take_sounds_folder(gathering, level);
}

static void take_level(PackGathering *gathering, const char *path) {
    LevelSource source;
    Level *level = source_load(path, &source, gathering->problems)
                       ? source_read(&source, gathering->problems)
                       : NULL;
    if (level) {
        SoundCheck sounds = {0};
        level_check(level, path, &sounds, gathering->problems);
        sound_check_free(&sounds);
        take(gathering, path, path_basename(path));
        take_inside(gathering, path_format("par/%s.wlr", path_stem(path).text).text);
        take_assets(gathering, level, source.text);
    }
    level_destroy(level);
    source_free(&source);
}

// A picture with the name of one of the game's stands in for it, but the menus keep their own.
static void take_replaced_sprites(PackGathering *gathering) {
    StringList list;
    folder_list(path_sprites("").text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path name = path_stem(list.items[i]);
        if (strcmp(name.text, "logo") != 0 && strcmp(name.text, "icon") != 0) {
            take_sprite(gathering, name.text);
        }
    }
    string_list_free(&list);
}

static void take_listing_and_licence(PackGathering *gathering) {
    StringList list;
    folder_list(gathering->folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i];
        const Path stem = path_stem(name);
        const bool is_text = !strchr(name, '.') || path_has_extension(name, ".txt") ||
                             path_has_extension(name, ".md");
        if (span_is(span_of(name), "pack.txt")) {
            take(gathering, path_join(gathering->folder, name).text, name);
        } else if (is_text && (span_is(span_of(stem.text), "license") ||
                               span_is(span_of(stem.text), "licence"))) {
            take_inside(gathering, name);
        }
    }
    string_list_free(&list);
}

bool pack_gather(const char *folder, ZipEntries *entries, Problems *problems) {
    PackGathering gathering = {.folder = folder, .entries = entries, .problems = problems};
    Pack pack = pack_load(folder, problems);
    *entries = (ZipEntries){0};
    if (!pack.count && !problems->errors) {
        problems_add(problems, SEVERITY_ERROR, folder, 0, 0,
                     "this folder has no .wave file: name a folder of levels");
    } else if (!problems->errors && !pack.author[0]) {
        problems_add(problems, SEVERITY_WARNING, folder, 0, 0,
                     "the pack credits nobody: add a line 'author NAME' to its pack.txt");
    }
    bank_load(&gathering.built_in, path_data("sounds").text, problems);
    take_listing_and_licence(&gathering);
    for (size_t i = 0; i < pack.count; i++) {
        take_level(&gathering, pack.levels[i].path);
    }
    take_replaced_sprites(&gathering);
    bank_free(&gathering.built_in);
    pack_free(&pack);
    if (problems->errors) {
        zip_entries_free(entries);
    }
    return !problems->errors;
}

static void take_own_assets(const Level *level, const char *text, const char *folder,
                            ZipEntries *entries, Problems *problems) {
    PackGathering gathering = {
        .folder = folder, .entries = entries, .carries_includes = true, .problems = problems};
    bank_load(&gathering.built_in, path_data("sounds").text, problems);
    take_assets(&gathering, level, text);
    take_replaced_sprites(&gathering);
    bank_free(&gathering.built_in);
}

bool level_gather(const LevelSource *source, ZipEntries *entries, Problems *problems) {
    *entries = (ZipEntries){0};
    Level *level = source_read(source, problems);
    if (level) {
        SoundCheck sounds = {0};
        level_check(level, source->path, &sounds, problems);
        sound_check_free(&sounds);
        const Path name = path_format("%s.wave", path_stem(source->path).text);
        const bool fit = name.text[0] != '.' && !zip_name_fault(name.text);
        ZipEntry entry = {.name = string_copy(fit ? name.text : "level.wave")};
        buffer_append_text(&entry.bytes, source->text);
        ARRAY_PUSH(entries->items, entries->count, entries->capacity, entry);
        take_own_assets(level, source->text, path_dirname(source->path).text, entries, problems);
    }
    level_destroy(level);
    if (problems->errors) {
        zip_entries_free(entries);
    }
    return !problems->errors;
}

bool replay_has_own_assets(const Replay *replay, const char *folder) {
    ZipEntries entries = {0};
    Problems ignored = {0};
    for (size_t i = 0; *folder && entries.count == 0 && i < replay->stage_count; i++) {
        const LevelSource source = replay_source(replay, i);
        const bool repeats = i > 0 && replay->stages[i].level == replay->stages[i - 1].level;
        Level *level = repeats ? NULL : source_read(&source, &ignored);
        if (level) {
            take_own_assets(level, source.text, folder, &entries, &ignored);
        }
        level_destroy(level);
    }
    const bool has = entries.count > 0;
    zip_entries_free(&entries);
    problems_free(&ignored);
    return has;
}
