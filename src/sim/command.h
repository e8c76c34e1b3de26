// The console commands that reach the rules. Each answers with a message event.
//   homing             switches the first player's missiles
//   set NAME VALUE     changes tuning
//   spawn KIND [X,Y]   by default, ahead of the first player
//   waypoint [clear]   drops a waypoint where the first player stands, or forgets them all
//   bot [KIND]         spawns a bot that walks those waypoints
// All but `waypoint` mark the run as assisted, if they succeed.
#pragma once

#include "sim/sim.h"

void command_run(Sim *sim, const char *line);
// Whether the line's first word is one of the above.
bool command_is_known(const char *line);
