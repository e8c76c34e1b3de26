// The game keeps these text files for the player. Each has a `format` line, and is changed by
// reading it afresh and writing it whole, so lines from a newer game or a second copy survive.
#pragma once

#include "core/problems.h"
#include "platform/os/files.h"

typedef struct {
    Buffer text;
    TextLine line;
    Span key;    // This is the line's first word. It is empty on a blank or comment line.
    Span value;  // This is the rest of the line, without a comment or an `=` between.
    Buffer body; // The caller appends the new lines here, to be saved.
    bool replaceable;
    FolderLock lock;
} UserFile;

// A missing file is empty. One that cannot be read, or is of a newer format, is moved aside with a
// warning, or else is an error. `path` must last until the file is closed.
UserFile user_file_open(const char *path, Problems *problems);
void user_file_close(UserFile *file);
// It opens the file under a lock, which user_file_save releases. If another copy of the game is
// stuck, it gives up waiting and goes ahead.
UserFile user_file_edit(const char *path, Problems *problems);
// It writes `body` under a format line, and closes the file. A failure is an error.
bool user_file_save(UserFile *file, Problems *problems);

// It moves to the next line, and passes over `format`.
bool user_file_next(UserFile *file);
// It appends that line to `body`, as it is.
void user_file_keep_line(UserFile *file);
// It says whether any version of the game could have written this key.
bool user_file_is_key(Span key);
// It reads sixteen hexadecimal digits that are not all 0.
bool user_file_hash(Span word, uint64_t *hash);
