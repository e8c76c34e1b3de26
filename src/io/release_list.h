// The official levels and tuning, from the data folder.
#pragma once

#include "replay/official.h"

// Appends this build's block of data/official.txt.
void release_describe(Buffer *out, Problems *problems);
// Those of data/official.txt, then this build.
Releases releases_load(Problems *problems);
