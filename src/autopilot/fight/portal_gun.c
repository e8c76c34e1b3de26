#include "autopilot/fight/portal_gun.h"

enum {
    BEARINGS = 24,
    SETTLE_TICKS = 6,
    ENDLESS_FALL_PASSES = 6
};
static const float LONGEST_BOLT = 900;
static const float PORTAL_CLEARANCE = 12;

typedef struct {
    PortalColour colour;
    float angle, distance;
} Bolt;

// Returns where a turret that comes out of `exit` from rest lands.
static Vec landing_of(const Agent *agent, const Portal *exit) {
    const Tuning *tuning = agent->tuning;
    const float seconds = sqrtf(2 * tuning->fall_height / tuning->fall_gravity);
    return walls_slide(agent->map, exit->at, PORTAL_CLEARANCE,
                       vec_polar(exit->facing, tuning->fall_push * seconds));
}

// Returns how far the turret would land from both portals and the hull, or below 0 if on one.
static float exit_clearance(const Agent *agent, const Portal *exit, const Actor *turret) {
    const Vec landing = landing_of(agent, exit);
    const float portals =
        float_min(vec_distance(landing, exit->at), vec_distance(landing, turret->position));
    const float hull =
        float_min(vec_distance(landing, agent->at), vec_distance(exit->at, agent->at));
    return float_min(portals, hull) - agent_portal_reach(agent) - 8;
}

static float best_exit_bearing(const Agent *agent, const Actor *turret, float *distance) {
    const float at_turret = angle_to(agent->at, turret->position);
    float best = at_turret + 90;
    float highest = -ENDLESS;
    for (int32_t i = 1; i < BEARINGS; i++) {
        const float bearing = at_turret + 360 * (float)i / BEARINGS;
        const Vec end = vec_step(agent->at, vec_from_angle(bearing), 4 * LONGEST_BOLT);
        const WallHit wall = walls_trace(agent->map, agent->at, end);
        const Vec face = vec_lerp(agent->at, end, wall.fraction);
        const Portal exit = {true, vec_step(face, wall.normal, agent->tuning->portal_offset),
                             vec_angle(wall.normal)};
        const float length = vec_distance(agent->at, face);
        const float merit = float_min(exit_clearance(agent, &exit, turret), 40) * 20 -
                            fabsf(angle_between(at_turret, bearing)) - length / 5;
        if (merit > highest) {
            highest = merit;
            best = bearing;
            *distance = length;
        }
    }
    return best;
}

// A portal on another island may be the only way there, so it stays and serves as the exit.
static bool is_far_door(const Agent *agent, const Travel *travel, const Portal *portal) {
    return portal->open && travel_island(travel, portal->at) != travel_island(travel, agent->at);
}

static bool shoot(PortalGun *gun, Hand *hand, const Agent *agent, Bolt bolt, Controls *controls) {
    if (agent->tick < gun->ready_tick) {
        return false;
    }
    if (hand_point(hand, agent, bolt.angle, controls) < 0.5f) {
        const float flight = bolt.distance / per_tick(agent->tuning->portal_speed);
        controls->buttons |= portal_button(bolt.colour);
        gun->ready_tick = agent->tick + (int32_t)flight + SETTLE_TICKS;
    }
    return true;
}

bool portal_gun_work(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                     const Actor *turret, Controls *controls) {
    const Portal *portals = agent->sim->world.portals;
    const bool loops = turret->mode == MODE_FALLING && turret->turret.passes >= ENDLESS_FALL_PASSES;
    const float range = agent_distance(agent, turret);
    if (!loops && (turret->mode == MODE_FALLING || range > LONGEST_BOLT ||
                   !agent_sees(agent, turret->position))) {
        return false;
    }
    const PortalColour exit =
        is_far_door(agent, travel, &portals[PORTAL_BLUE]) ? PORTAL_BLUE : PORTAL_ORANGE;
    const bool door = is_far_door(agent, travel, &portals[exit]);
    const bool exit_will_do =
        !loops &&
        (door || (portals[exit].open && exit_clearance(agent, &portals[exit], turret) > 0));
    float distance = range;
    const float angle = exit_will_do ? angle_to(agent->at, turret->position)
                                     : best_exit_bearing(agent, turret, &distance);
    const PortalColour colour = exit_will_do ? portal_other(exit) : exit;
    return shoot(gun, hand, agent, (Bolt){colour, angle, distance}, controls);
}

bool portal_gun_uncover(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                        const Foes *foes, Controls *controls) {
    const Portal *portals = agent->sim->world.portals;
    for (int32_t i = 0; agent->kind->portals && i < foes->count; i++) {
        const Actor *foe = foes->list[i].actor;
        const int32_t exit = portal_exit_under(agent->sim, foe->position, PORTAL_CLEARANCE);
        if (exit == NONE || foe->role == ROLE_TURRET || vec_length(actor_motion(foe)) > 0 ||
            !foes_shuns(foes, foe->id, agent->tick)) {
            continue;
        }
        const PortalColour colour = portal_other((PortalColour)exit);
        if (!is_far_door(agent, travel, &portals[colour])) {
            const float away = angle_to(foe->position, agent->at);
            return shoot(gun, hand, agent, (Bolt){colour, away, 2 * LONGEST_BOLT}, controls);
        }
    }
    return false;
}

bool portal_gun_bridge(PortalGun *gun, Hand *hand, const Agent *agent, const Travel *travel,
                       Controls *controls) {
    const Portal *portals = agent->sim->world.portals;
    for (PortalColour far = 0; agent->kind->portals && far < PORTAL_COUNT; far++) {
        const Portal *near = &portals[portal_other(far)];
        if (is_far_door(agent, travel, &portals[far]) &&
            (!near->open || is_far_door(agent, travel, near))) {
            return shoot(gun, hand, agent, (Bolt){portal_other(far), hand->aim, LONGEST_BOLT},
                         controls);
        }
    }
    return false;
}
