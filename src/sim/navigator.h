// The meshes of a run, and the queue in which bots and tanks wait for routes.
#pragma once

#include "sim/walkers.h"

// The mesh that a kind finds its way on; NULL unless a bot or tank of its size has been prepared.
const NavMesh *navigator_mesh(const Sim *sim, const Kind *kind);

static inline const Walker *sim_walker(const Sim *sim, const Actor *actor) {
    return actor->walker == NONE ? NULL : &sim->walkers[actor->walker];
}

// For the rules' own use: asks for a route from wherever the walker is when its turn comes. It
// keeps its old route until the answer. Asking again before its turn only changes the goal.
void navigator_ask(Sim *sim, const Actor *actor, NavPoint goal);
void navigator_withdraw(Sim *sim, const Actor *actor);
