// A site is written to this folder. A manifest lists the site's files with their SHA-256, and a
// file is replaced or removed only if it is listed and unchanged. So a user's own file is safe.
#pragma once

#include "core/problems.h"

// All but the pages are in this subfolder.
#define SITE_FILES "board-files/"

typedef struct SiteFolder SiteFolder;

// It writes nothing yet. Each function adds its errors to `problems`.
SiteFolder *site_folder_open(const char *path, Problems *problems);
// Adds an error if a user's file has this name.
bool site_folder_is_free(SiteFolder *folder, const char *name);
// Writes a file, unless it is there already or anything has failed before.
void site_folder_put(SiteFolder *folder, const char *name, Span bytes);
// If nothing has failed, it removes the last site's files that were not put again.
void site_folder_commit(SiteFolder *folder);
void site_folder_close(SiteFolder *folder);
