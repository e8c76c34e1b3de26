// What a release promised, as text that later builds are held to. docs/compatibility.md explains.
#pragma once

#include "core/buffer.h"

#include <stdbool.h>

// A line for each name that programs and files can use: commands, options, keywords, keys, kinds.
void record_names(Buffer *out);
// A line for each thing that the game reads from the release's `home` folder.
void record_home(const char *release_folder, Buffer *out);

// Runs each line of the release's commands.txt, and appends "$ COMMAND", the JSON lines that it
// prints, and "exit CODE". With `brief`, only the first line of each event and the last are kept.
void record_commands(const char *release_folder, bool brief, Buffer *out);

// The first of the `promised` lines that `today` lacks, or NULL. The caller frees it. A JSON line
// may have gained fields.
char *record_first_missing(const char *promised, const char *today, bool in_order);
