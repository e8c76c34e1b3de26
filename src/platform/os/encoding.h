// This converts text from another encoding, with the system's own tables.
#pragma once

#include "core/text.h"
#include "platform/os/os.h"

// This appends `bytes` to `out` as UTF-8. `encoding` is a name such as "UTF-16" or "windows-1251".
// It fails, with OS_MISSING if the name is unknown, unless every byte converts exactly.
bool encoding_to_utf8(const char *encoding, Span bytes, Buffer *out, OsError *error);
