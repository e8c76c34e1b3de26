// These make the library's entries, and keep them in the index. They are private to this folder.
#pragma once

#include "io/library/library.h"

// These leave `stamp`, `own` and `best` to the library.
ReplayEntry entry_of_replay(const char *name, const Replay *replay);
ReplayEntry entry_of_error(const char *name, const char *error, int64_t modified);
void entry_free(ReplayEntry *entry);

// The index is a file that spares reading every replay at each start. It is only a cache: this
// gives a new array of `*count` entries, and none unless the file is sound and of this release.
ReplayEntry *index_read(const char *path, size_t *count);
// This leaves out the files that could not be read, so that they are tried again.
void index_write(const char *path, const ReplayEntry *entries, size_t count);
