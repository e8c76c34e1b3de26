#include "editor/files/assets.h"

#include "audio/game/bank.h"
#include "content/read/includes.h"
#include "core/hash.h"
#include "core/memory.h"

#include <string.h>

enum {
    MOST_ENTRIES = 1000 // A level may lie in a folder as large as a home, which is polled.
};

AssetType asset_type_of(const Field *field) {
    const Span key = span_of(field->key);
    return span_is(key, "sound") ? ASSET_SOUND : span_is(key, "music") ? ASSET_MUSIC : ASSET_SPRITE;
}

static bool is_of_type(const char *name, AssetType type) {
    static const char *const extensions[] = {".svg .png", ".wav .ogg .sound", ".wav .ogg .music",
                                             ".txt .wave",
                                             ".svg .png .wav .ogg .sound .music .txt .wave"};
    const char *dot = strrchr(name, '.');
    for (Span rest = span_of(extensions[type]), word; dot && text_next_word(&rest, &word);) {
        if (span_is(word, dot)) {
            return true;
        }
    }
    return false;
}

static void add_files(StringList *found, const char *folder, const char *prefix, AssetType type) {
    StringList list;
    folder_list(path_join(folder, prefix).text, &list, NULL);
    for (size_t i = 0; i < list.count && found->count < MOST_ENTRIES; i++) {
        if (is_of_type(list.items[i], type)) {
            string_list_add(found, path_format("%s%s", prefix, list.items[i]).text);
        }
    }
    string_list_free(&list);
}

static void add_own(StringList *found, const char *folder, AssetType type) {
    const size_t most_folders = 32;
    StringList list;
    add_files(found, folder, "", type);
    folder_list(folder, &list, NULL);
    for (size_t i = 0, tried = 0; i < list.count && tried < most_folders; i++) {
        if (!strchr(list.items[i], '.')) {
            add_files(found, folder, path_format("%s/", list.items[i]).text, type);
            tried++;
        }
    }
    string_list_free(&list);
}

// A kind's head and wreck come with its body.
static void add_built_in(StringList *found, const char *folder, AssetType type) {
    StringList list;
    folder_list(folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i];
        if (is_of_type(name, type) && !strstr(name, "_head.") && !strstr(name, "_wreck.")) {
            string_list_add(found, path_stem(name).text);
        }
    }
    string_list_free(&list);
}

StringList assets_list(const char *folder, AssetType type) {
    StringList found = {0};
    add_own(&found, folder, type);
    if (type == ASSET_SPRITE || type == ASSET_MUSIC) {
        add_built_in(&found, (type == ASSET_MUSIC ? path_data("music") : path_sprites("")).text,
                     type);
    } else if (type == ASSET_SOUND) {
        Bank bank = {0};
        Problems problems = {0};
        bank_load(&bank, path_data("sounds").text, &problems);
        for (size_t i = 0; i < bank.count; i++) {
            if (!sound_lasts(&bank.sounds[i])) {
                string_list_add(&found, bank.sounds[i].name);
            }
        }
        problems_free(&problems);
        bank_free(&bank);
    } else if (type == ASSET_INCLUDE) {
        string_list_add(&found, PERKS_INCLUDE);
    }
    return found;
}

static uint64_t assets_stamp(const char *folder, const char *skipped) {
    StringList list = assets_list(folder, ASSET_ANY);
    uint64_t stamp = hash_bytes(HASH_START, folder, strlen(folder));
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.items[i], skipped) != 0) {
            stamp = hash_bytes(stamp, list.items[i], strlen(list.items[i]));
            stamp = hash_u64(stamp, file_info(path_join(folder, list.items[i]).text).stamp);
        }
    }
    string_list_free(&list);
    return stamp;
}

bool asset_watch_check(AssetWatch *watch, const DiskFile *level) {
    const uint64_t stamp =
        assets_stamp(disk_file_folder(level).text, path_basename(level->path.text));
    const bool changed = stamp != watch->stamp;
    watch->stamp = stamp;
    watch->changed |= changed;
    return changed;
}
