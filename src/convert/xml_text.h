// Text for XML, within an element or between an attribute's double quotes.
#pragma once

#include "core/text.h"

// A character that XML forbids, or that could drive a terminal, becomes U+FFFD.
void xml_append_text(Buffer *out, Span text);
