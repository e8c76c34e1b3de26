#include "share/gather.h"

#include "audio/game/level_sounds.h"
#include "check/level_check.h"
#include "core/memory.h"
#include "io/level_assets.h"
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
} PackGatherer;

// "./art\\a.png" gives "art/a.png".
static Path normal_name(const char *name) {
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
static void take(PackGatherer *gatherer, const char *path, const char *written) {
    const Path name = normal_name(written);
    const ZipEntry *same = zip_entries_find(gatherer->entries, name.text);
    if (!file_exists(path) || folder_exists(path) || file_is_device(path) ||
        gatherer->problems->errors > 0 || (same && strcmp(same->name, name.text) == 0)) {
        return;
    }
    const char *fault = zip_name_fault(name.text);
    if (same) {
        fault = "differs from another name only in letter case";
    } else if (zip_name_is_hidden(name.text)) {
        fault = "is hidden";
    }
    Buffer data;
    if (fault) {
        problems_fail(gatherer->problems, path, "'%s' %s: rename it", name.text, fault);
    } else if (given_file_read(path, &data, gatherer->problems)) {
        LIST_PUSH(gatherer->entries, ((ZipEntry){string_copy(name.text), data}));
        gatherer->total += data.size;
        if (gatherer->total > LIMIT_ZIP_BYTES || gatherer->entries->count > LIMIT_ZIP_ENTRIES) {
            problems_fail(gatherer->problems, gatherer->folder,
                          "the pack is past the limit of 128 MiB or 4,000 files: split it");
        }
    }
}

static void take_inside(void *context, const char *name) {
    PackGatherer *gatherer = context;
    take(gatherer, path_inside(gatherer->folder, name).text, name);
}

// The others are named in the level's text.
static void take_sounds_folder(PackGatherer *gatherer, const Level *level) {
    LevelSounds *sounds = memory_zeroed(1, sizeof *sounds);
    Problems ignored = {0};
    StringList list;
    level_sounds_find(sounds, level, gatherer->folder, &gatherer->built_in, &ignored);
    folder_list(path_inside(gatherer->folder, "sounds").text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path name = path_join("sounds", list.items[i]);
        const Path path = path_inside(gatherer->folder, name.text);
        for (size_t used = 0; used < sounds->count; used++) {
            if (strcmp(sounds->files[used].path, path.text) == 0) {
                take(gatherer, path.text, name.text);
            }
        }
    }
    string_list_free(&list);
    problems_free(&ignored);
    level_sounds_free(sounds);
    free(sounds);
}

static void take_assets(PackGatherer *gatherer, const Level *level, const char *text) {
    level_assets_visit(level, text, gatherer->folder, !gatherer->carries_includes, take_inside,
                       gatherer);
    take_sounds_folder(gatherer, level);
}

// This returns NULL if the level cannot be read.
static Level *read_and_check(const LevelSource *source, Problems *problems) {
    Level *level = source_read(source, problems);
    if (level) {
        SoundCheck sounds = {0};
        level_check(level, source->path, &sounds, problems);
        sound_check_free(&sounds);
    }
    return level;
}

static void take_level(PackGatherer *gatherer, const char *path) {
    LevelSource source;
    const bool loaded = source_load(path, &source, gatherer->problems);
    Level *level = loaded ? read_and_check(&source, gatherer->problems) : NULL;
    if (level) {
        take(gatherer, path, path_basename(path));
        take_inside(gatherer, path_format("par/%s.wlr", path_stem(path).text).text);
        take_assets(gatherer, level, source.text);
    }
    level_destroy(level);
    source_free(&source);
}

static void take_listing_and_licence(PackGatherer *gatherer) {
    StringList list;
    folder_list(gatherer->folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i];
        const Path stem = path_stem(name);
        const bool is_text = !strchr(name, '.') || path_has_extension(name, ".txt") ||
                             path_has_extension(name, ".md");
        if (span_is(span_of(name), "pack.txt")) {
            take(gatherer, path_join(gatherer->folder, name).text, name);
        } else if (is_text && (span_is(span_of(stem.text), "license") ||
                               span_is(span_of(stem.text), "licence"))) {
            take_inside(gatherer, name);
        }
    }
    string_list_free(&list);
}

bool pack_gather(const char *folder, ZipEntries *entries, Problems *problems) {
    PackGatherer gatherer = {.folder = folder, .entries = entries, .problems = problems};
    Pack pack = pack_load(folder, problems);
    *entries = (ZipEntries){0};
    if (!pack.count && !problems->errors) {
        problems_fail(problems, folder, "this folder has no .wave file: name a folder of levels");
    } else if (!problems->errors && !pack.author[0]) {
        problems_warn_file(problems, folder,
                           "the pack credits nobody: add a line 'author NAME' to its pack.txt");
    }
    bank_load(&gatherer.built_in, path_data("sounds").text, problems);
    take_listing_and_licence(&gatherer);
    for (size_t i = 0; i < pack.count; i++) {
        take_level(&gatherer, pack.levels[i].path);
    }
    replaced_sprites_visit(folder, take_inside, &gatherer);
    bank_free(&gatherer.built_in);
    pack_free(&pack);
    if (problems->errors) {
        zip_entries_free(entries);
    }
    return !problems->errors;
}

static void take_own_assets(const Level *level, const char *text, const char *folder,
                            ZipEntries *entries, Problems *problems) {
    PackGatherer gatherer = {
        .folder = folder, .entries = entries, .carries_includes = true, .problems = problems};
    bank_load(&gatherer.built_in, path_data("sounds").text, problems);
    take_assets(&gatherer, level, text);
    replaced_sprites_visit(folder, take_inside, &gatherer);
    bank_free(&gatherer.built_in);
}

bool level_gather(const LevelSource *source, ZipEntries *entries, Problems *problems) {
    *entries = (ZipEntries){0};
    Level *level = read_and_check(source, problems);
    if (level) {
        const Path name = path_format("%s.wave", path_stem(source->path).text);
        const bool fit = !zip_name_is_hidden(name.text) && !zip_name_fault(name.text);
        ZipEntry entry = {.name = string_copy(fit ? name.text : "level.wave")};
        buffer_append_text(&entry.bytes, source->text);
        LIST_PUSH(entries, entry);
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
