// The ambush is made of the hook and the routes that it bends, traps, convoys and the call.
#pragma once

#include "sim/internal.h"

// Takes, tows and lets go, once all have moved.
void hooks_step(Sim *sim, const StepInput *input);
// Moves a written waypoint. A curve follows it.
void route_bend(Sim *sim, int32_t path, int32_t index, Vec at);
// Works out Sim.routes, and straightens those that no wave needs any more.
void routes_step(Sim *sim);
// Call this after a snapshot has replaced the bends.
void routes_restored(Sim *sim);

// Refills a player's stock with time, and sets a trap down on a press. Call it before hull_act().
void traps_supply(Sim *sim, const Actor *hull, Controls controls);
void trap_leave_if_spent(Sim *sim, Actor *trap);
// The bodies must be indexed.
void mine_think(Sim *sim, Actor *mine);

// Notes that one of a spawn has died or left. It is the `last` if no other is alive or to come.
void convoy_note_end(Sim *sim, const Actor *actor, bool last);
// Call this just before waves_step().
void pacing_step(Sim *sim);
