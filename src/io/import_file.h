// These bring in Tiled maps, lists of points and text in other encodings.
#pragma once

#include "core/problems.h"

// This is import_level for the file at `path`, with the files that a map names and the game's data.
// `walls` is a layer's name, or NULL.
bool import_file(const char *path, const char *walls, Buffer *wave, Problems *problems);
// This does the same for contents that are already read. The level's includes lie beside `home`.
bool import_bytes(const char *path, const char *home, const char *walls, Span bytes, Buffer *wave,
                  Problems *problems);
// This goes by the name or, for JSON and XML, by the contents.
bool import_file_is_map(const char *path);

// This appends `bytes`, the contents of the file `path`, as UTF-8 with their line ends as they are.
// It returns false, with an error, if they are not text in that encoding.
bool recode_to_utf8(const char *path, Span bytes, const char *encoding, Buffer *out,
                    Problems *problems);
