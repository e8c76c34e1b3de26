// A link's contents are compressed against the dictionary, a frozen copy of the game's tuning and
// levels. So a campaign run's link need not spell them out, and still opens after they change.
#pragma once

#include "core/text.h"

// Each appends to `out`, which starts empty, and returns what is wrong as a whole message, or NULL.
const char *link_compress(Span contents, Buffer *out);
// It stops as soon as the contents pass LIMIT_FILE_BYTES.
const char *link_decompress(Span packed, Buffer *out);
