// Opening portals, and what a thing remembers of passing one.
#pragma once

#include "sim/sim.h"

// Nothing passes otherwise.
static inline bool portals_open(const Sim *sim) {
    return sim->world.portals[PORTAL_BLUE].open && sim->world.portals[PORTAL_ORANGE].open;
}

static inline PortalColour portal_other(PortalColour colour) {
    return colour == PORTAL_BLUE ? PORTAL_ORANGE : PORTAL_BLUE;
}

// Replaces the one of its colour.
void portal_open(Sim *sim, PortalColour colour, Vec at, float facing);

// The exit for a circle that touches a portal (of two, the nearer), or NONE.
int32_t portal_exit_under(const Sim *sim, Vec centre, float radius);

// The thing `id` has come out of `exit`, and is at `at`.
void portal_pass_begin(Sim *sim, PortalPass *pass, PortalColour exit, Id id, Vec at);
// Notes whether it has left the ring.
void portal_pass_update(const Sim *sim, PortalPass *pass, Vec centre, float radius);
