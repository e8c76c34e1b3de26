// The endless mode's level, built from a seed.
#pragma once

#include <stdint.h>

// A whole wave file, the same bytes on every machine. The caller frees it.
char *endless_text(uint64_t seed);
