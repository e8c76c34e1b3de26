// These treat the players as a group, with their hulls, what their number changes, and revives.
#pragma once

#include "sim/query.h"

// Finds each seat's kind, and fits it to the player's. Call it whenever the kinds have changed.
void crew_fit_hulls(Sim *sim);
// Gives a life to a player who is out, once a partner has stayed beside them.
void crew_revive(Sim *sim);
