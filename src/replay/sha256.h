// SHA-256 tells official levels from altered ones.
#pragma once

#include "core/text.h"

enum {
    SHA256_DIGITS = 64
};

typedef struct {
    char text[SHA256_DIGITS + 1]; // The digits are in lower case, as sha256sum prints them.
} Sha256;

Sha256 sha256_of(Span bytes);
