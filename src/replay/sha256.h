// SHA-256 (FIPS 180-4), which tells official levels from altered ones.
#pragma once

#include "core/text.h"

enum {
    SHA256_DIGITS = 64
};

typedef struct {
    char text[SHA256_DIGITS + 1]; // lower-case hexadecimal, as sha256sum prints it
} Sha256;

Sha256 sha256_of(Span bytes);
