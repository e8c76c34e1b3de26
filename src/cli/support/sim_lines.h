// These append the JSON Lines that `waylay sim` prints.
#pragma once

#include "core/json.h"
#include "replay/run.h"

// The events are those of the last step, or of a level's start. The run's earlier levels used
// `earlier_ids`, which is added to each id so that none is printed for two things.
void sim_lines_events(Json *json, const Run *run, Id earlier_ids);
void sim_lines_state(Json *json, const Run *run, Id earlier_ids);
void sim_lines_end(Json *json, const Run *run);
