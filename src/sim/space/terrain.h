// Doors move and shots break walls, and these keep Sim.map true to that state.
#pragma once

#include "sim/query.h"

// Call this after Sim.doors_open or Sim.wall_damage has been changed from outside.
void terrain_repaint(Sim *sim);

// Damages the wall that a shot has stopped at, if that is breakable.
void terrain_hit(Sim *sim, const Shot *shot, const Weapon *weapon);
// Damages the breakable walls that face a blast.
void terrain_blast(Sim *sim, Vec centre, const Weapon *weapon);
