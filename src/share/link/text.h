// A link's bytes are written in letters and digits alone, so that whatever a chat or mail program
// puts between them can be passed over. docs/developers/links.md specifies it.
#pragma once

#include "core/text.h"

enum {
    LINK_VERSION = 1,
    // Browsers take addresses of this length, so a page may link to one that nobody could send.
    LIMIT_LINK_CHARACTERS = 1000000,
    LINK_NO_TICK = -1,
};

// This appends the part of a link that follows its #. It returns false if that would pass
// LIMIT_LINK_CHARACTERS.
bool link_text_write(Span bytes, Buffer *out);

// This tells whether there is a link, or the start of one, anywhere in `text`.
bool text_has_link(Span text);
// This appends the bytes of the first whole link in `text`, and gives its tick or LINK_NO_TICK. It
// returns what is wrong, as a whole message, or NULL.
const char *link_text_read(Span text, Buffer *bytes, int32_t *tick);
