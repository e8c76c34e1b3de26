#include "editor/files/recovery.h"

#include "core/hash.h"
#include "io/level_file.h"

#include <stdlib.h>
#include <string.h>

static const double LOCK_WAIT = 2; // This is in seconds.

// An editor's folder is called "STEM-HASH-PROCESS". Version 1.0.0 left files of that name instead.
static Path name_prefix(const DiskFile *file) {
    if (!file->path.text[0]) {
        return path_from("untitled-new-");
    }
    const Path full = disk_file_full_path(file->path.text);
    char stem[64];
    span_copy(span_of(path_stem(full.text).text), stem, sizeof stem);
    return path_format("%s-%08x-", stem[0] == '.' ? "level" : stem,
                       (unsigned)hash_bytes(HASH_START, full.text, strlen(full.text)));
}

static Path copy_name(const DiskFile *file) {
    return file->outdated ? path_from("outdated.wave")
                          : path_format("%016llx.wave", (unsigned long long)file->disk_hash);
}

void recovery_release(Recovery *recovery) {
    folder_unlock(&recovery->lock);
    *recovery = (Recovery){0};
}

void recovery_remove(Recovery *recovery) {
    const Path folder = recovery->folder;
    if (folder.text[0]) {
        file_remove(recovery->copy.text, NULL);
        recovery_release(recovery);
        folder_remove_all(folder.text, NULL);
    }
}

bool recovery_save(Recovery *recovery, const DiskFile *file, const Model *model, OsError *error) {
    const uint32_t version = line_buffer_version(&model->text);
    if (!disk_file_unsaved(file, model)) {
        recovery_remove(recovery);
        return true;
    }
    if (!folder_exists(recovery->folder.text)) {
        const Path name = path_format("recovery/%s%u", name_prefix(file).text, os_process_id());
        recovery_release(recovery);
        recovery->folder = file_unused_name(path_user(name.text).text);
        if (!folder_make(recovery->folder.text, error)) {
            return false;
        }
        recovery->lock = folder_lock(recovery->folder.text, LOCK_WAIT);
    }
    const Path copy = path_join(recovery->folder.text, copy_name(file).text);
    if (version == recovery->version && file_exists(copy.text)) {
        return true;
    }
    Buffer bytes = {0};
    line_buffer_bytes(&model->text, &bytes);
    const bool saved = file_write(copy.text, buffer_text(&bytes), bytes.size, error);
    buffer_free(&bytes);
    if (saved && strcmp(copy.text, recovery->copy.text) != 0) {
        file_remove(recovery->copy.text, NULL);
        recovery->copy = copy;
    }
    recovery->version = saved ? version : recovery->version;
    return saved;
}

static bool is_newer_copy(const char *path, const char *than) {
    return path_has_extension(path, ".wave") &&
           file_info(path).modified >= file_info(than).modified;
}

static void consider_folder(Recovery *newest, const char *folder) {
    StringList list;
    folder_list(folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path copy = path_join(folder, list.items[i]);
        if (is_newer_copy(copy.text, newest->copy.text)) {
            *newest = (Recovery){.folder = path_from(folder), .copy = copy};
        }
    }
    string_list_free(&list);
}

// On a disk that has no locks, every copy counts as left behind, so that none is lost.
static Recovery newest_left_behind(const DiskFile *file, const char *root, bool has_locks) {
    const Path prefix = name_prefix(file);
    Recovery newest = {0};
    StringList list;
    folder_list(root, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path path = path_join(root, list.items[i]);
        if (!span_starts_with(span_of(list.items[i]), prefix.text)) {
            continue;
        }
        if (folder_exists(path.text)) {
            FolderLock lock = folder_lock(path.text, 0);
            if (lock.held || !has_locks) {
                consider_folder(&newest, path.text);
            }
            folder_unlock(&lock);
        } else if (is_newer_copy(path.text, newest.copy.text)) {
            newest = (Recovery){.copy = path};
        }
    }
    string_list_free(&list);
    return newest;
}

bool recovery_restore(Recovery *recovery, DiskFile *file, Model *model, Problems *problems) {
    const Path root = path_user("recovery");
    FolderLock turn = folder_lock(root.text, LOCK_WAIT); // Two editors may start at once.
    Recovery left = newest_left_behind(file, root.text, turn.held);
    char *text = left.copy.text[0] ? text_file_load(left.copy.text, problems) : NULL;
    Buffer data = {0};
    const bool read = text && given_file_read(left.copy.text, &data, problems);
    const bool saved_since =
        read && file->on_disk && hash_bytes(HASH_START, data.bytes, data.size) == file->disk_hash;
    const bool restored =
        read && !saved_since && model_replace(model, (Span){data.bytes, data.size}, "Recover");
    file->outdated = restored && file->on_disk &&
                     strcmp(path_basename(left.copy.text), copy_name(file).text) != 0;
    if (saved_since || (restored && recovery_save(recovery, file, model, NULL))) {
        file_remove(left.copy.text, NULL);
        recovery_remove(&left);
    }
    buffer_free(&data);
    free(text);
    folder_unlock(&turn);
    return restored;
}
