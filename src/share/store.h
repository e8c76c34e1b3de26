// These store a file that came from elsewhere among the user's own, and never replace one.
#pragma once

#include "core/text.h"
#include "platform/os/files.h"

// This gives "a/b-2.wave" for "a/b.wave" and 2.
Path path_numbered(const char *path, int number);
// This tells whether a plain file is there with just these bytes.
bool file_holds(const char *path, Span bytes);
// This returns `wanted` or the first of its numbered names that was free or had these bytes
// already. It is empty on failure.
Path file_store(const char *wanted, Span bytes, OsError *error);
