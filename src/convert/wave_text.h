// These write other people's text into a wave file so that it stays text: it can start no
// statement, key or comment.
#pragma once

#include "content/read/name_table.h"
#include "core/memory.h"
#include "core/vec.h"

// This writes the rest of a `name` line or of a comment.
void wave_text_line(Buffer *out, Span text);
// This writes text that came from a level, so only control characters change.
void wave_text_script(Buffer *out, Span text);
// This writes whole lines in the same way.
void wave_text_script_lines(Buffer *out, Span text);
// This writes one word or a key's value, in quotes where it needs them.
void wave_text_word(Buffer *out, Span text);
// This returns what follows the last of `words`: any space, and the comment.
Span wave_text_comment(Span words);
// This writes "X,Y".
void wave_text_point(Buffer *out, Vec point);

// This holds the path names that are taken. A zeroed one has none.
typedef struct {
    StringList taken;
    NameTable last_numbers; // Each name maps to the last number that was put after it, or to 1.
} PathNames;

// This takes a free and valid name that is like `wanted`. With `verbatim`, any that a wave file can
// hold stays as it is; else it is made one plain word. It lasts as long as `names`.
const char *path_names_take(PathNames *names, Span wanted, bool verbatim);
void path_names_free(PathNames *names);

// This appends the spawn for the path that is `index`th among those that nothing flies, and before
// every few a `wave` line.
void wave_text_supplied_spawn(Buffer *out, const char *path, size_t index);
