// The JSON Lines that `waylay sim` prints. Each function appends whole lines.
#pragma once

#include "core/json.h"
#include "replay/run.h"

// Those of the last step, or of a level's start.
void sim_lines_events(Json *json, const Run *run);
void sim_lines_state(Json *json, const Run *run);
void sim_lines_end(Json *json, const Run *run);
