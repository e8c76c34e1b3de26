// These list the official levels and tuning, from the data folder.
#pragma once

#include "replay/official.h"

// This appends this build's block of data/official.txt.
void release_describe(Buffer *out, Problems *problems);
// This gives the releases of data/official.txt, and then this build.
Releases releases_load(Problems *problems);
