// These read levels and tuning from files. One that fails adds an error to `problems` and returns
// false or NULL. The caller frees each string that is returned.
#pragma once

#include "content/heist/heist.h"
#include "platform/os/files.h"
#include "replay/source.h"

// This reads any file that the user gives, within LIMIT_FILE_BYTES.
bool given_file_read(const char *path, Buffer *data, Problems *problems);
// This reads and decodes a file that people type, within the same limit.
char *text_file_load(const char *path, Problems *problems);

// This gives the text of the level at `path`, with the files that it includes attached.
char *level_text_with_includes(const char *path, const char *text, Problems *problems);
// This does the same, and reads the text from the file.
char *level_text_load(const char *path, Problems *problems);

// This loads the level's text, its includes and the data folder's tuning, and checks none of them.
// On failure `source` is empty.
bool source_load(const char *path, LevelSource *source, Problems *problems);
// This does the same for decoded text that is in memory, such as the editor's.
bool source_from_text(const char *path, const char *text, LevelSource *source, Problems *problems);
// This is source_load and then source_read. Release the level with level_destroy.
Level *level_load(const char *path, Problems *problems);
// This is source_from_text and then source_read.
Level *level_from_text(const char *path, const char *text, Problems *problems);

// This gives this build's recipe for Heist as one text, with all that it includes.
char *heist_recipe(Problems *problems);
// This gives a whole wave file that needs no other, and is the same bytes on every machine.
char *heist_text(HeistId id, Problems *problems);
