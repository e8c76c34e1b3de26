// Lasers and shots share one trace, to the first wall, actor or open portal.
#include "sim/space/space.h"

// What stops at a wall stays this far out of it, so that it can see from there.
static const float WALL_GAP = 0.02f;

static inline float portal_entry(const Sim *sim, PortalColour colour, Vec from, Vec to,
                                 float radius) {
    return circle_entry(vec_sub(from, sim->world.portals[colour].at), vec_sub(to, from),
                        sim->rules.tuning.portal_radius + radius);
}

int32_t trace_portals(const Sim *sim, Vec from, Vec to, float radius, const PortalPass *pass,
                      float *fraction) {
    if (!portals_open(sim) || pass->inside != NONE || sim->world.tick < pass->free_tick) {
        return NONE;
    }
    // Nearly every line is far from both, and then this is the quicker way to show it.
    const float reach =
        sim->rules.tuning.portal_radius + radius + 1 + fabsf(to.x - from.x) + fabsf(to.y - from.y);
    if (float_min(vec_distance_squared(from, sim->world.portals[PORTAL_BLUE].at),
                  vec_distance_squared(from, sim->world.portals[PORTAL_ORANGE].at)) >
        reach * reach) {
        return NONE;
    }
    const float blue = portal_entry(sim, PORTAL_BLUE, from, to, radius);
    const float orange = portal_entry(sim, PORTAL_ORANGE, from, to, radius);
    if (float_min(blue, orange) > *fraction) {
        return NONE;
    }
    *fraction = float_min(blue, orange);
    return blue <= orange ? PORTAL_ORANGE : PORTAL_BLUE;
}

// The nose of the moving circle is what meets a wall.
static WallHit meet_walls(const Sim *sim, const Sweep *sweep) {
    const float length = vec_distance(sweep->from, sweep->to);
    if (length < 1e-3f) {
        return walls_trace(&sim->map, sweep->from, sweep->to);
    }
    const float overshoot = sweep->radius / length;
    WallHit wall =
        walls_trace(&sim->map, sweep->from, vec_lerp(sweep->from, sweep->to, 1 + overshoot));
    if (wall.hit) {
        wall.fraction = float_clamp(wall.fraction * (1 + overshoot) - overshoot, 0, 1);
    }
    return wall;
}

Trace trace_sweep(const Sim *sim, const Sweep *sweep, const PortalPass *pass) {
    const WallHit wall = sweep->clear_of_walls ? (WallHit){.fraction = 1} : meet_walls(sim, sweep);
    float fraction = wall.fraction;
    const int32_t exit = pass && portals_open(sim) ? trace_portals(sim, sweep->from, sweep->to,
                                                                   sweep->radius, pass, &fraction)
                                                   : NONE;
    Actor *actor = bodies_sweep(sim, sweep, &fraction);
    const Vec end = vec_lerp(sweep->from, sweep->to, fraction);
    if (actor) {
        return (Trace){STOP_ACTOR, fraction, end, .actor = actor};
    }
    if (exit != NONE) {
        return (Trace){STOP_PORTAL, fraction, end, .exit = (PortalColour)exit};
    }
    if (wall.hit) {
        return (Trace){STOP_WALL, fraction, vec_step(end, wall.normal, WALL_GAP), wall.normal,
                       .actor = NULL};
    }
    return (Trace){STOP_NOTHING, fraction, sweep->to, .actor = NULL};
}

static Sweep laser_sweep(const Sim *sim, Vec from, float facing, Id spared, int32_t team) {
    const Vec size = field_size(&sim->map);
    return (Sweep){.from = from,
                   .to = vec_step(from, vec_from_angle(facing), size.x + size.y),
                   .flags = BODY_LIVING,
                   .spared_team = team,
                   .spared = spared};
}

Laser trace_laser(const Sim *sim, const Actor *turret) {
    // A trap's laser passes over its own side.
    const int32_t team = turret->trap ? TEAM_PLAYER : NONE;
    const Sweep out = laser_sweep(sim, turret->position, turret->facing, turret->id, team);
    const Trace first = trace_sweep(sim, &out, &(PortalPass){.inside = NONE});
    if (first.stop != STOP_PORTAL) {
        return (Laser){.end = first.end, .hit = first.actor ? first.actor->id : 0};
    }
    // It starts inside the exit, so the only portal left to stop it is the one that it entered.
    const Portal *exit = &sim->world.portals[first.exit];
    const Sweep onward = laser_sweep(sim, exit->at, exit->facing, 0, team);
    const Trace second = trace_sweep(sim, &onward, NULL);
    const float again = portal_entry(sim, portal_other(first.exit), onward.from, onward.to, 0);
    const bool swallowed = again < second.fraction;
    return (Laser){.end = first.end,
                   .through = true,
                   .exit = exit->at,
                   .exit_end = swallowed ? vec_lerp(onward.from, onward.to, again) : second.end,
                   .hit = second.actor && !swallowed ? second.actor->id : 0};
}
