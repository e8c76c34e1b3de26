#include "platform/os/files.h"

#include "platform/os/os_native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_READ = 4096,
    NAME_ATTEMPTS = 100000,
    TEMPORARIES_CHECKED = 4,
    ABANDONED_SECONDS = 24 * 60 * 60,
};

static bool fail_too_large(OsError *error, size_t limit) {
    const size_t mebibyte = (size_t)1 << 20;
    const bool whole = limit > 0 && limit % mebibyte == 0;
    return os_fail(error, OS_TOO_LARGE, "it is larger than the limit of %zu %s",
                   whole ? limit / mebibyte : limit, whole ? "MiB" : "bytes");
}

// `expected` is only a hint: a pipe has no size, and a file may grow meanwhile.
static bool read_to_end(FILE *file, size_t expected, size_t limit, Buffer *data, OsError *error) {
    data->capacity = expected > 0 ? expected + 1 : FIRST_READ;
    for (;;) {
        data->bytes = memory_resize(data->bytes, data->capacity, 1);
        data->size += fread(data->bytes + data->size, 1, data->capacity - data->size, file);
        if (ferror(file)) {
            return os_fail_errno(error, errno);
        }
        if (data->size > limit) {
            return fail_too_large(error, limit);
        }
        if (data->size < data->capacity) {
            data->bytes[data->size] = '\0';
            return true;
        }
        data->capacity = data->capacity > limit / 2 ? limit + 1 : data->capacity * 2;
    }
}

static FILE *open_file(const char *path, NativeMode mode, OsError *error) {
    FILE *file = native_open(path, mode);
    if (!file) {
        os_fail_errno(error, errno);
    }
    return file;
}

bool file_read(const char *path, size_t limit, Buffer *data, OsError *error) {
    *data = (Buffer){0};
    const FileInfo info = file_info(path);
    if (info.is_folder) {
        return os_fail_errno(error, EISDIR);
    }
    if (info.size > limit) {
        return fail_too_large(error, limit);
    }
    FILE *file = open_file(path, NATIVE_READ, error);
    if (!file) {
        return false;
    }
    const bool ok = read_to_end(file, (size_t)info.size, limit, data, error);
    fclose(file);
    if (!ok) {
        buffer_free(data);
    }
    return ok;
}

FILE *file_stream_create(const char *path, OsError *error) {
    return open_file(path, NATIVE_CREATE, error);
}

FILE *file_stream_append(const char *path, OsError *error) {
    return open_file(path, NATIVE_APPEND, error);
}

bool file_stream_write(FILE *stream, const void *bytes, size_t size, OsError *error) {
    return size == 0 || fwrite(bytes, 1, size, stream) == size || os_fail_errno(error, errno);
}

bool file_stream_flush(FILE *stream, OsError *error) {
    return fflush(stream) == 0 || os_fail_errno(error, errno);
}

bool file_stream_close(FILE *stream, OsError *error) {
    return !stream || fclose(stream) == 0 || os_fail_errno(error, errno);
}

// If the steps before have failed, their error stands.
static bool close_after(FILE *file, bool ok, OsError *error) {
    return file_stream_close(file, ok ? error : NULL) && ok;
}

// It lies in the same folder, because a rename is atomic only within one file system.
static Path temporary_beside(const char *path, int number) {
    return path_join(path_dirname(path).text, path_format(".waylay-%d.tmp", number).text);
}

// A program that is killed while it saves leaves its temporary file. Each takes the lowest free
// number, so a later save finds it without listing the folder.
static void remove_abandoned_beside(const char *path) {
    for (int number = 0; number < TEMPORARIES_CHECKED; number++) {
        const Path temporary = temporary_beside(path, number);
        const FileInfo info = file_info(temporary.text);
        if (info.exists && info.modified < os_unix_time() - ABANDONED_SECONDS) {
            file_remove(temporary.text, NULL);
        }
    }
}

static FILE *create_temporary_beside(const char *path, Path *temporary) {
    for (int number = 0; number < NAME_ATTEMPTS; number++) {
        *temporary = temporary_beside(path, number);
        FILE *file = native_open(temporary->text, NATIVE_CREATE);
        if (file || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

// Only a file that may replace another waits for the disk, since only then is there one to lose.
static bool write_and_rename(const char *path, const void *bytes, size_t size, bool replace,
                             OsError *error) {
    Path temporary;
    FILE *file = create_temporary_beside(path, &temporary);
    if (!file) {
        return replace && errno == ENOENT ? os_fail(error, OS_MISSING, "its folder does not exist")
                                          : os_fail_errno(error, errno);
    }
    bool ok = !replace || native_inherit_permissions(file, path);
    ok = ok && file_stream_write(file, bytes, size, NULL) && fflush(file) == 0;
    ok = ok && (!replace || native_sync(file));
    ok = close_after(file, ok || os_fail_errno(error, errno), error);
    if (ok && (replace ? file_rename : native_rename_new)(temporary.text, path, error)) {
        remove_abandoned_beside(path);
        return true;
    }
    file_remove(temporary.text, NULL);
    return false;
}

bool file_write(const char *path, const void *bytes, size_t size, OsError *error) {
    if (!path[0]) {
        return os_fail(error, OS_FAILED, "the file's name is empty or too long");
    }
    if (folder_exists(path)) {
        return os_fail_errno(error, EISDIR);
    }
    if (native_is_device(path)) {
        FILE *device = file_stream_append(path, error);
        return device && close_after(device, file_stream_write(device, bytes, size, error), error);
    }
    const Path target = native_is_link(path) ? path_real(path) : path_from("");
    return write_and_rename(target.text[0] ? target.text : path, bytes, size, true, error);
}

bool file_write_new(const char *path, const void *bytes, size_t size, OsError *error) {
    return write_and_rename(path, bytes, size, false, error);
}

bool file_exists(const char *path) {
    return file_info(path).exists;
}

bool folder_exists(const char *path) {
    return file_info(path).is_folder;
}

bool file_is_device(const char *path) {
    return native_is_device(path) && !folder_exists(path);
}

// This puts "-2", "-3"... after the first `split` bytes of `path` until the name is free.
static Path unused_name(const char *path, size_t split) {
    Path name = path_from(path);
    for (int number = 2; file_exists(name.text) || native_is_link(name.text); number++) {
        name = path_format("%.*s-%d%s", (int)split, path, number, path + split);
    }
    return name;
}

Path file_unused_name(const char *path) {
    return unused_name(path, (size_t)(path_basename(path) - path) + strlen(path_stem(path).text));
}

bool file_keep_aside(const char *path, Path *kept, OsError *error) {
    const Path wanted = path_format("%s.unreadable", path);
    const Path name = unused_name(wanted.text, strlen(wanted.text));
    if (kept) {
        *kept = name;
    }
    return file_rename(path, name.text, error);
}

static bool list_sorted(const char *path, bool with_hidden, StringList *names, OsError *error) {
    *names = (StringList){0};
    StringList all = {0};
    if (!native_list(path, &all)) {
        return os_fail_errno(error, errno);
    }
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (name[0] != '.' || (with_hidden && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)) {
            string_list_add(names, name);
        }
    }
    string_list_free(&all);
    string_list_sort(names);
    return true;
}

bool folder_list(const char *path, StringList *names, OsError *error) {
    return list_sorted(path, false, names, error);
}

// This gives the outermost folder on the way to `path` that does not exist yet.
static Path first_missing(const char *path) {
    Path missing = path_from(path);
    for (;;) {
        const Path parent = path_dirname(missing.text);
        if (file_exists(parent.text) || strcmp(parent.text, missing.text) == 0) {
            return missing;
        }
        missing = parent;
    }
}

bool folder_make(const char *path, OsError *error) {
    while (!folder_exists(path)) {
        const Path next = first_missing(path);
        if (!native_make_folder(next.text, false)) {
            const int code = errno;
            // Another copy of the game may have made it meanwhile.
            if (!folder_exists(next.text)) {
                return os_fail_errno(error, code == EEXIST ? ENOTDIR : code);
            }
        }
    }
    return true;
}

Path folder_make_temporary(OsError *error) {
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        const unsigned long long moment = (unsigned long long)(os_seconds() * 1e6);
        const Path name = path_format("waylay-%u-%llx", (unsigned)os_process_id(), moment);
        const Path folder = path_join(native_temporary_folder().text, name.text);
        if (native_make_folder(folder.text, true)) {
            return folder;
        }
        if (errno != EEXIST) {
            break;
        }
    }
    os_fail_errno(error, errno);
    return path_from("");
}

bool folder_remove_all(const char *path, OsError *error) {
    StringList list = {0};
    const bool has_contents = folder_exists(path) && !native_is_link(path);
    bool ok = !has_contents || list_sorted(path, true, &list, error);
    for (size_t i = 0; ok && i < list.count; i++) {
        ok = folder_remove_all(path_join(path, list.items[i]).text, error);
    }
    string_list_free(&list);
    return ok && file_remove(path, error);
}

FolderLock folder_lock(const char *path, double seconds) {
    const double pause = 0.002;
    const double until = os_seconds() + seconds;
    FolderLock lock = {0};
    for (;;) {
        lock.held = native_lock(path, &lock.handle);
        if (lock.held || errno != EBUSY || os_seconds() >= until) {
            return lock;
        }
        os_sleep(pause);
    }
}

void folder_unlock(FolderLock *lock) {
    if (lock->held) {
        native_unlock(lock->handle);
    }
    *lock = (FolderLock){0};
}
