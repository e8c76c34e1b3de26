// These read and write zips in memory. Every name that passes through here stays within its folder
// on every system.
#pragma once

#include "core/problems.h"

enum {
    LIMIT_ZIP_BYTES = 128 << 20, // This holds both for the zip and for all its files unpacked.
    LIMIT_ZIP_ENTRIES = 4000,
    LIMIT_ZIP_NAME_BYTES = 255,
};

typedef struct {
    char *name; // It is relative, and separated by /.
    Buffer bytes;
} ZipEntry;

// A zeroed one is empty.
typedef struct {
    ZipEntry *items;
    size_t count, capacity;
} ZipEntries;

// This returns why no file may have this name, or NULL if one may.
const char *zip_name_fault(const char *name);
// A name is hidden if any part of it starts with a dot.
bool zip_name_is_hidden(const char *name);
// This reads up to `most` files, which is at least 1,000, but skips hidden ones and those that
// Windows and macOS add. `file` is for messages. After an error, `entries` is empty.
bool zip_entries_read(const char *file, Span zip, size_t most, ZipEntries *entries,
                      Problems *problems);
// The same entries always give the same bytes. They go in `folder` within the zip.
bool zip_entries_write(const ZipEntries *entries, const char *folder, Buffer *zip);
// This finds a name in any letter case, or returns NULL.
const ZipEntry *zip_entries_find(const ZipEntries *entries, const char *name);
void zip_entries_free(ZipEntries *entries);
