// The portable half of this folder asks these of the *_posix.c and *_windows.c halves. They are
// private to `platform`.
#pragma once

#include "platform/os/files.h"

#include <time.h>

typedef enum {
    NATIVE_READ,
    NATIVE_CREATE, // This fails with EEXIST when the name is taken.
    NATIVE_APPEND,
} NativeMode;

// This is os_fail for a code from errno.
bool os_fail_errno(OsError *error, int code);

bool native_split_time(time_t moment, bool local, struct tm *parts);
// This is the user's folder for settings or for everything else, leaving WAYLAY_HOME aside.
Path native_user_folder(bool settings);
Path native_temporary_folder(void);

// This folds the facts that a change to a file alters into one number, which is never 0.
uint64_t file_stamp_from(uint64_t identity, uint64_t size, uint64_t moment);

// Unlike file_rename, this fails if `to` exists.
bool native_rename_new(const char *from, const char *to, OsError *error);

// The rest set errno when they fail.
FILE *native_open(const char *path, NativeMode mode);
// This waits until what was flushed is on the disk.
bool native_sync(FILE *file);
// A device or a pipe must be written to and not replaced.
bool native_is_device(const char *path);
// This gives `file` the permissions of `path`, if that exists. It fails if `path` is read-only.
bool native_inherit_permissions(FILE *file, const char *path);
bool native_is_link(const char *path);
bool native_make_folder(const char *path, bool private_to_user);
// This adds every name, "." and ".." included. If it fails, it has added none.
bool native_list(const char *path, StringList *names);
// This locks a folder without waiting. It fails with EBUSY while another has it.
bool native_lock(const char *path, intptr_t *handle);
void native_unlock(intptr_t handle);
