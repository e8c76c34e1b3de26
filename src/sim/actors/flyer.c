// A flyer follows a path, hunts a player, or rides on another actor as its part.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/space/space.h"
#include "sim/waves/waves.h"

// One that tracks faces its prey, and turning on the spot would fling a boss's parts about.
static bool faces_its_travel(const Kind *kind) {
    return kind->track <= 0 && kind->part_count == 0;
}

// `plotted` spares the trigonometry if it is for the same way. It may be NULL.
static inline void fly_towards(const Kind *kind, Actor *flyer, Vec target, float stride,
                               const Bearing *plotted) {
    const Vec way = vec_sub(target, flyer->position);
    if (vec_is_zero(way)) {
        return;
    }
    const bool known = plotted && vec_equal(plotted->way, way);
    const float heading = known ? plotted->angle : vec_angle(way);
    flyer->position = stride * stride >= vec_dot(way, way)
                          ? target
                          : vec_step(flyer->position,
                                     known ? plotted->direction : vec_from_angle(heading), stride);
    if (faces_its_travel(kind)) {
        flyer->facing = heading;
    }
}

void flyers_plot(const Sim *sim, const Actor *actors, int32_t count, FlightPlot *plot) {
    int32_t used = 0;
    for (int32_t i = 0; i < count; i++) {
        const Flight *flight = &actors[i].flight;
        plot->of_actor[i] = NULL;
        if (actors[i].role == ROLE_DRONE && flight->path >= 0) {
            const Vec at = sim->waypoints[sim->level->paths[flight->path].first + flight->index].at;
            plot->bearings[used].way = vec_sub(vec_add(at, flight->offset), actors[i].position);
            plot->of_actor[i] = &plot->bearings[used++];
        }
    }
    while (used % 4 != 0) {
        plot->bearings[used++].way = vec(0, 0);
    }
    bearings_measure(plot->bearings, used);
}

static void finish_path(Sim *sim, Actor *flyer, int32_t count) {
    Flight *flight = &flyer->flight;
    switch (flight->end) {
    case END_DESPAWN:
        waves_escape(sim, flyer);
        break;
    case END_LOOP:
        flyer->position = flyer->previous = flight->start;
        flight->index = 0;
        break;
    case END_CIRCUIT:
        flight->index = 0;
        break;
    case END_PINGPONG:
        flight->direction = count > 1 ? -flight->direction : 0;
        flight->index += flight->direction;
        break;
    case END_HOLD:
        flight->direction = 0;
        break;
    case END_HUNT:
    case END_FORM:
        flight->path = NONE;
        break;
    }
}

static void arrive(Sim *sim, Actor *flyer, const Waypoint *waypoint, int32_t count) {
    Flight *flight = &flyer->flight;
    actor_emit(sim, flyer, EVENT_WAYPOINT, waypoint->number);
    flight->pause = waypoint->pause;
    flight->ported = false;
    if (waypoint->fire != NONE) {
        weapon_order_attack(sim, flyer, waypoint->fire);
    }
    const int32_t next = flight->index + flight->direction;
    if (next >= 0 && next < count) {
        flight->index = next;
    } else {
        finish_path(sim, flyer, count);
    }
}

static void follow_path(Sim *sim, Actor *flyer, const Kind *kind, const Bearing *plotted) {
    Flight *flight = &flyer->flight;
    int32_t count;
    const Waypoint *points = sim_path(sim, flight->path, &count);
    const float speed = points[flight->index].speed;
    float stride = actor_stride(sim, flyer, speed > 0 ? speed : kind->speed);
    Vec target = vec_add(points[flight->index].at, flight->offset);
    // A curve's fillers cost no time, or the flyer would stutter along it.
    while (points[flight->index].number == NONE) {
        const float distance = vec_distance(flyer->position, target);
        if (distance > stride) {
            fly_towards(kind, flyer, target, stride, plotted);
            return;
        }
        stride -= distance;
        flyer->position = target;
        flight->index += flight->direction;
        target = vec_add(points[flight->index].at, flight->offset);
    }
    fly_towards(kind, flyer, target, stride, plotted);
    const float near = sim->rules.tuning.flyer_arrive;
    const float left = vec_distance_squared(flyer->position, target);
    if (left < near * near || left == 0) {
        arrive(sim, flyer, &points[flight->index], count);
    }
}

Vec part_position(const Actor *parent, Vec offset) {
    return vec_add(parent->position,
                   vec_rotate(offset, vec_from_angle(parent->facing + parent->orbit)));
}

static void ride(Sim *sim, Actor *part) {
    const Actor *parent = sim_find(sim, part->parent);
    if (!parent) {
        return;
    }
    if (parent->role == ROLE_PLAYER) {
        // A perk's escort circles by itself, however the hull turns.
        part->position =
            vec_step(parent->position, vec_from_angle(part->orbit), part->flight.offset.x);
        part->facing =
            sim_kind(sim, part)->weapon != NONE ? part->aim : angle_wrap(4 * part->orbit);
    } else {
        const bool circles = sim_kind(sim, parent)->spin != 0;
        const float outwards = circles ? vec_angle(part->flight.offset) : 0;
        part->position = part_position(parent, part->flight.offset);
        part->facing = angle_wrap(parent->facing + parent->orbit + outwards);
    }
    // When the parent jumps, the part must not sweep across the field after it.
    if (vec_distance(part->previous, parent->previous) > vec_length(part->flight.offset) + 1) {
        part->previous = part->position;
    }
}

// Only a rammer flies all the way: on a player's centre it would be behind the gun's muzzle.
static void hunt(const Sim *sim, Actor *flyer, const Kind *kind, Vec prey) {
    float stride = actor_stride(sim, flyer, kind->speed);
    if (!kind->ram) {
        stride = float_clamp(vec_distance(flyer->position, prey) - kind->radius, 0, stride);
    }
    fly_towards(kind, flyer, prey, stride, NULL);
}

static void take_slot(const Sim *sim, Actor *flyer, const Kind *kind) {
    Flight *flight = &flyer->flight;
    const Vec slot = vec_add(flight->slot, flight->offset);
    fly_towards(kind, flyer, slot, actor_stride(sim, flyer, kind->speed), NULL);
    if (flight->direction != 0 && vec_distance_squared(flyer->position, slot) == 0) {
        flight->direction = 0;
        flight->rest_tick = sim->world.tick;
    }
    if (flight->direction == 0 && faces_its_travel(kind)) {
        flyer->facing = angle_approach(flyer->facing, flight->slot_facing,
                                       per_tick(sim->rules.tuning.hull_turn));
    }
}

void flyers_send_diver(Sim *sim, int32_t spawn) {
    Actor *diver = NULL;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        Actor *actor = &sim->actors[i];
        if (actor->spawn == spawn && actor->role == ROLE_DRONE && actor_alive(actor) &&
            actor->flight.end == END_FORM && actor->flight.direction == 0 &&
            (!diver || actor->flight.rest_tick < diver->flight.rest_tick)) {
            diver = actor;
        }
    }
    if (diver) {
        diver->flight.path = sim->level->spawns[spawn].dive;
        diver->flight.index = 0;
        diver->flight.direction = 1;
        actor_emit(sim, diver, EVENT_DIVE, 0);
    }
}

// It passes once between two waypoints, or it could go round through the portals for ever.
static int32_t portal_ahead(const Sim *sim, const Flight *flight, Vec from, Vec to, float radius,
                            float *fraction) {
    const Tuning *tuning = &sim->rules.tuning;
    if (!tuning->portal_flyers || flight->ported || radius > 2 * tuning->portal_radius) {
        return NONE;
    }
    return trace_portals(sim, from, to, radius, &(PortalPass){.inside = NONE}, fraction);
}

// It makes for the next written waypoint, and does not go back for one that lay in the portal.
static void flight_leave_portal(const Sim *sim, Flight *flight, PortalColour exit, float radius) {
    int32_t count;
    const Waypoint *points = sim_path(sim, flight->path, &count);
    const Vec entry = sim->world.portals[portal_other(exit)].at;
    const float mouth = 2 * (sim->rules.tuning.portal_radius + radius);
    flight->ported = true;
    for (int32_t next = flight->index + flight->direction;
         flight->direction != 0 && next >= 0 && next < count &&
         (points[flight->index].number == NONE ||
          vec_distance(vec_add(points[flight->index].at, flight->offset), entry) < mouth);
         next += flight->direction) {
        flight->index = next;
    }
}

static void pass_portal_if_met(Sim *sim, Actor *flyer, const Kind *kind) {
    float fraction = 1;
    const int32_t exit = portal_ahead(sim, &flyer->flight, flyer->previous, flyer->position,
                                      kind->radius, &fraction);
    if (exit != NONE && !flyer->gone) {
        flyer->position = flyer->previous = sim->world.portals[exit].at;
        flight_leave_portal(sim, &flyer->flight, (PortalColour)exit, kind->radius);
        portal_pass_begin(sim, &flyer->pass, (PortalColour)exit, flyer->id, flyer->position);
        // Its shots would otherwise never pass a portal again.
        flyer->pass.inside = NONE;
    }
}

RouteWalk route_walk_entrance(const Sim *sim, const Entrance *entrance) {
    const Kind *kind = &sim->rules.kinds[entrance->kind];
    const Flight flight = {.path = entrance->path, .direction = 1};
    return (RouteWalk){entrance->at, flight, kind->radius, kind->role == ROLE_DRONE};
}

RouteWalk route_walk_flyer(const Sim *sim, const Actor *flyer) {
    return (RouteWalk){flyer->position, flyer->flight, sim_kind(sim, flyer)->radius, true};
}

bool route_walk_next(const Sim *sim, RouteWalk *walk, RoutePiece *piece) {
    Flight *flight = &walk->flight;
    int32_t count;
    const Waypoint *points = sim_path(sim, flight->path, &count);
    if (flight->direction == 0 || flight->index < 0 || flight->index >= count) {
        return false;
    }
    const Vec to = vec_add(points[flight->index].at, flight->offset);
    float fraction = 1;
    const int32_t exit =
        walk->flies ? portal_ahead(sim, flight, walk->at, to, walk->radius, &fraction) : NONE;
    *piece = (RoutePiece){walk->at, to, flight->index, exit != NONE};
    if (exit != NONE) {
        piece->to = vec_lerp(walk->at, to, fraction);
        walk->at = sim->world.portals[exit].at;
        flight_leave_portal(sim, flight, (PortalColour)exit, walk->radius);
    } else {
        walk->at = to;
        flight->ported &= points[flight->index].number == NONE;
        flight->index += flight->direction;
    }
    return true;
}

void flyer_move(Sim *sim, Actor *flyer, const Bearing *plotted) {
    if (flyer->parent) {
        ride(sim, flyer);
        return;
    }
    const Kind *kind = sim_kind(sim, flyer);
    Flight *flight = &flyer->flight;
    const bool hunting = actor_hunts(flyer);
    const Actor *prey = NULL;
    if (hunting || kind->track > 0) {
        prey = flyer->trap ? bodies_nearest_prey(sim, flyer) : nearest_player(sim, flyer->position);
    }
    if (flight->pause > 0) {
        flight->pause--;
    } else if (hunting && prey) {
        hunt(sim, flyer, kind, prey->position);
    } else if (flight->path != NONE && flight->direction != 0) {
        follow_path(sim, flyer, kind, plotted);
    } else if (flight->end == END_FORM) {
        take_slot(sim, flyer, kind);
    }
    if (!vec_is_zero(flyer->shove)) {
        flyer->position = vec_add(flyer->position, flyer->shove);
        flyer->shove = vec(0, 0);
    }
    pass_portal_if_met(sim, flyer, kind);
    if (prey && kind->track > 0) {
        const float bearing = angle_towards(flyer->position, prey->position);
        flyer->facing = angle_approach(flyer->facing, bearing, per_tick(kind->track));
    }
}
