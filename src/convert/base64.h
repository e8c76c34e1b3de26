// Base64, as RFC 4648 has it.
#pragma once

#include "core/buffer.h"

#include <stdbool.h>

void base64_encode(const void *bytes, size_t size, Buffer *out);
// Skips space and padding. False at any other character that is no digit.
bool base64_decode(const char *text, Buffer *out);
