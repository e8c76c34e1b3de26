// These read and write the words of a script's line that say what is held.
#pragma once

#include "content/rules.h"
#include "core/problems.h"
#include "sim/state.h"

// This gives the seat of "p1" to "p4", or NONE.
int32_t script_seat(Span word);
// This reads the rest of a line. `held` has the line before's controls, of which the aims are kept.
void script_read_controls(const TextLine *line, Span words, Controls held[MAX_PLAYERS],
                          Problems *problems);
// This appends each word after a space. The aim is left out while it is `aim_before`.
void script_write_controls(Controls held, uint16_t aim_before, Buffer *out);
