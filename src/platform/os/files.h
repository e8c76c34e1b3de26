// Use these functions instead of fopen, which cannot open UTF-8 names on Windows. One that returns
// false or NULL says why in `error`.
#pragma once

#include "core/memory.h"
#include "platform/os/os.h"
#include "platform/os/paths.h"

// This sets `data` to a whole file or pipe, or leaves it empty on failure. More than `limit` bytes
// is OS_TOO_LARGE, at once.
bool file_read(const char *path, size_t limit, Buffer *data, OsError *error);

// This creates or replaces a file in an existing folder. Whatever happens, a crash or a second
// writer included, the file is then the old one or a new one, whole. A link is written through, and
// a device or pipe such as /dev/stdout is written to directly.
bool file_write(const char *path, const void *bytes, size_t size, OsError *error);
// This creates a file that is whole from the moment that it has its name, and fails if the name is
// taken. It does not wait for the disk, so it costs no frame.
bool file_write_new(const char *path, const void *bytes, size_t size, OsError *error);

// A stream is a file that grows. Creating one fails if the name is taken: see file_unused_name.
FILE *file_stream_create(const char *path, OsError *error);
// This opens an existing file at its end.
FILE *file_stream_append(const char *path, OsError *error);
bool file_stream_write(FILE *stream, const void *bytes, size_t size, OsError *error);
// What is flushed outlives a killed process. This does not wait for the disk, so it costs no frame.
bool file_stream_flush(FILE *stream, OsError *error);
// The stream may be NULL.
bool file_stream_close(FILE *stream, OsError *error);

typedef struct {
    bool exists;
    bool is_folder;
    uint64_t size;
    int64_t modified; // This is Unix time, in seconds.
    uint64_t stamp;   // It differs after a change or a replacement, and is 0 if nothing is there.
} FileInfo;

// These four follow links.
FileInfo file_info(const char *path);
bool file_exists(const char *path); // A folder counts too.
bool folder_exists(const char *path);
bool file_is_device(const char *path); // A pipe counts too. Reading either may wait for ever.

// This removes a file, a link or an empty folder.
bool file_remove(const char *path, OsError *error);
// If `to` exists, it is replaced in one step.
bool file_rename(const char *from, const char *to, OsError *error);
// This gives the first of `path`, "NAME-2.EXT", "NAME-3.EXT" and so on that is free.
Path file_unused_name(const char *path);
// This moves a file that could not be understood to "NAME.EXT.unreadable" (or -2, -3...), so that a
// new one can be saved and nothing is lost. `kept` may be NULL.
bool file_keep_aside(const char *path, Path *kept, OsError *error);

// This sets `names` to the files and folders within, in byte order, without hidden ones (".name").
// On failure the list is empty.
bool folder_list(const char *path, StringList *names, OsError *error);
// This makes the folder and its parents. One that exists is fine.
bool folder_make(const char *path, OsError *error);
// This makes a private folder among the system's temporary files. The path is empty on failure.
Path folder_make_temporary(OsError *error);
// This removes a folder and all within it. Links are removed, never followed.
bool folder_remove_all(const char *path, OsError *error);

// A lock keeps other processes that ask for the same folder waiting. The system drops it when its
// holder dies, so it is never stale.
typedef struct {
    bool held;
    intptr_t handle;
} FolderLock;

// It is not `held` if another process still has it after `seconds`, or the folder cannot be locked.
FolderLock folder_lock(const char *path, double seconds);
void folder_unlock(FolderLock *lock);
