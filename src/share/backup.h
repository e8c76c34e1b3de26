// A backup is all of the player's files in one zip, for a browser, where their folder is hidden.
#pragma once

#include "core/problems.h"
#include "platform/os/os.h"

bool backup_write(const char *path, Problems *problems);
// This tells whether this zip is a backup, and so no pack.
bool backup_is(const char *path);
// This adopts each of its files.
bool backup_restore(const char *path, Problems *problems);

// This adds a file to the player's folder, and loses nothing that is there. Where `name` is taken
// by other bytes, progress, settings and the like gain the lines that they lack, which count
// because they come last. Any other file gets a name of its own.
bool backup_adopt(const char *name, Span bytes, OsError *error);
