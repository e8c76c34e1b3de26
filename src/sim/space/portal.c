// These open portals, and keep what a thing remembers of passing one.
#include "sim/space/space.h"

static bool touches(const Sim *sim, PortalColour colour, Vec centre, float radius) {
    const float reach = sim->rules.tuning.portal_radius + radius;
    return vec_distance_squared(centre, sim->world.portals[colour].at) < reach * reach;
}

void portal_open(Sim *sim, PortalColour colour, Vec at, float facing) {
    sim->world.portals[colour] = (Portal){true, at, facing};
    sim_emit(sim, (Event){EVENT_PORTAL, .subject = (int32_t)colour, .at = at, .angle = facing});
}

int32_t portal_exit_under(const Sim *sim, Vec centre, float radius) {
    if (!portals_open(sim)) {
        return NONE;
    }
    const Portal *portals = sim->world.portals;
    const PortalColour nearer = vec_distance_squared(centre, portals[PORTAL_BLUE].at) <=
                                        vec_distance_squared(centre, portals[PORTAL_ORANGE].at)
                                    ? PORTAL_BLUE
                                    : PORTAL_ORANGE;
    return touches(sim, nearer, centre, radius) ? (int32_t)portal_other(nearer) : NONE;
}

void portal_pass_begin(Sim *sim, PortalPass *pass, PortalColour exit, Id id, Vec at) {
    *pass = (PortalPass){sim->world.tick + sim->rules.tuning.portal_cooldown, (int8_t)exit};
    sim_emit(sim, (Event){EVENT_TELEPORT, .id = id, .subject = (int32_t)exit, .at = at});
}

void portal_pass_update(const Sim *sim, PortalPass *pass, Vec centre, float radius) {
    if (pass->inside != NONE && !touches(sim, (PortalColour)pass->inside, centre, radius)) {
        pass->inside = NONE;
    }
}
