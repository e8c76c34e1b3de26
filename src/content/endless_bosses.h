// The wave that ends each round of the endless mode.
#pragma once

#include "content/endless_draft.h"

// `round` counts from 0.
void endless_boss_write(Draft *draft, int32_t round);
