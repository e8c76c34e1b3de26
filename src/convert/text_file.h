// The first step in reading any file that is imported.
#pragma once

#include "core/problems.h"

// Decodes into the empty `text`. False, with an error, past LIMIT_FILE_BYTES or if it is no text.
bool text_file_decode(const char *file, Span bytes, Buffer *text, Problems *problems);
