#include "editor/files/disk_file.h"

#include "core/hash.h"
#include "core/memory.h"

#include <string.h>

static uint64_t hash_of(const void *bytes, size_t size) {
    return hash_bytes(HASH_START, bytes, size);
}

static void note_disk(DiskFile *file, const void *bytes, size_t size) {
    file->on_disk = true;
    file->missing = file->outdated = false;
    file->disk_hash = hash_of(bytes, size);
    // The stamp is left unknown, so that a change made since the bytes were read is still noticed.
    file->stamp = file->pending_stamp = 0;
}

DiskFile disk_file_open(const char *path, const Buffer *bytes) {
    DiskFile file = {.path = path_from(path)};
    if (bytes) {
        note_disk(&file, bytes->bytes, bytes->size);
    }
    return file;
}

bool disk_file_unsaved(const DiskFile *file, const Model *model) {
    return file->missing || line_buffer_version(&model->text) != file->saved_version;
}

const char *disk_file_name(const DiskFile *file) {
    return file->path.text[0] ? path_basename(file->path.text) : "New level";
}

Path disk_file_folder(const DiskFile *file) {
    return file->path.text[0] ? path_dirname(file->path.text) : path_user("levels");
}

Path disk_file_full_path(const char *path) {
    const Path folder = path_real(path_dirname(path).text);
    return folder.text[0] ? path_join(folder.text, path_basename(path)) : path_from(path);
}

SaveTarget disk_file_target(const DiskFile *file, const char *path) {
    Buffer data;
    if (!file_exists(path)) {
        return TARGET_FREE;
    }
    if (!file_read(path, LIMIT_FILE_BYTES, &data, NULL)) {
        return TARGET_UNREADABLE;
    }
    const bool known = file->on_disk && hash_of(data.bytes, data.size) == file->disk_hash;
    buffer_free(&data);
    if (!file->path.text[0] ||
        strcmp(disk_file_full_path(path).text, disk_file_full_path(file->path.text).text) != 0) {
        return TARGET_OTHER;
    }
    return known && !file->outdated ? TARGET_FREE : TARGET_CHANGED;
}

bool disk_file_save(DiskFile *file, Model *model, const char *path, OsError *error) {
    Buffer bytes = {0};
    line_buffer_bytes(&model->text, &bytes);
    const bool saved = folder_make(path_dirname(path).text, error) &&
                       file_write(path, buffer_text(&bytes), bytes.size, error);
    if (saved) {
        file->path = path_from(path);
        string_replace(&model->source.path, file->path.text);
        model_end_step(model);
        file->saved_version = line_buffer_version(&model->text);
        note_disk(file, buffer_text(&bytes), bytes.size);
    }
    buffer_free(&bytes);
    return saved;
}

bool disk_file_changed_on_disk(DiskFile *file) {
    if (!file->path.text[0]) {
        return false;
    }
    const FileInfo info = file_info(file->path.text);
    const bool at_rest = info.stamp == file->pending_stamp;
    file->pending_stamp = info.stamp;
    file->missing = at_rest ? file->on_disk && !info.exists : file->missing;
    if (!at_rest || info.stamp == file->stamp) {
        return false;
    }
    file->stamp = info.stamp;
    DiskFile seen = *file;
    seen.outdated = false;
    return disk_file_target(&seen, file->path.text) == TARGET_CHANGED;
}

bool disk_file_reload(DiskFile *file, Model *model) {
    Buffer data;
    const bool loaded = file_read(file->path.text, LIMIT_FILE_BYTES, &data, NULL) &&
                        model_replace(model, (Span){data.bytes, data.size}, "Reload");
    if (loaded) {
        note_disk(file, data.bytes, data.size);
        file->saved_version = line_buffer_version(&model->text);
    }
    buffer_free(&data);
    return loaded;
}
