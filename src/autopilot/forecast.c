#include "autopilot/forecast.h"

enum {
    MOST_LEGS = 256, // One advance follows no more, which bounds its cost on any path.
    MEETING_ROUNDS = 3
};
// What steers itself does not hold its course for longer.
static const float STEADY_TICKS = 40;
static const float LONGEST_LEAD_TICKS = 150;

static void make_for_slot(Forecast *forecast, const Flight *flight) {
    const Vec slot = vec_add(flight->slot, flight->offset);
    const float stride = float_max(per_tick(forecast->carrier->speed) * forecast->haste, 0.01f);
    forecast->flight.path = NONE;
    forecast->motion = vec_scale(vec_towards(forecast->centre, slot), stride);
    forecast->motion_ticks = vec_distance(forecast->centre, slot) / stride;
}

static void follow_motion(Forecast *forecast, const Actor *body) {
    const Sim *sim = forecast->sim;
    const Actor *prey = actor_hunts(body) ? nearest_player(sim, body->position) : NULL;
    forecast->flight.path = NONE;
    forecast->motion = actor_motion(body);
    forecast->motion_ticks = STEADY_TICKS;
    if (prey) {
        const float stride = float_max(actor_stride(sim, body, forecast->carrier->speed), 0.01f);
        forecast->motion = vec_scale(vec_towards(body->position, prey->position), stride);
        forecast->motion_ticks = vec_distance(body->position, prey->position) / stride;
    } else if (body->role == ROLE_DRONE && body->flight.end == END_FORM) {
        make_for_slot(forecast, &body->flight);
    } else if (forecast->motion.x != 0 || forecast->motion.y != 0) {
        const Vec end = vec_step(body->position, forecast->motion, STEADY_TICKS);
        const WallHit wall = walls_trace(&sim->map, body->position, end);
        const float body_ticks = forecast->carrier->radius / vec_length(forecast->motion);
        if (wall.hit) {
            forecast->motion_ticks = float_max(STEADY_TICKS * wall.fraction - body_ticks, 0);
        }
    }
}

Forecast forecast_of(const Sim *sim, const Actor *actor) {
    const Actor *parent = actor->parent ? sim_find(sim, actor->parent) : NULL;
    const Actor *body = parent ? parent : actor;
    Forecast forecast = {.sim = sim,
                         .kind = sim_kind(sim, actor),
                         .at = actor->position,
                         .facing = actor->facing,
                         .carrier = sim_kind(sim, body),
                         .centre = body->position,
                         .heading = body->facing,
                         .orbit = body->orbit,
                         .rides = parent != NULL,
                         .mount = parent ? actor->flight.offset : vec(0, 0),
                         .haste = actor_stride(sim, body, TICKS_PER_SECOND)};
    if (body->role == ROLE_DRONE && body->flight.path != NONE) {
        forecast.flight = body->flight;
        forecast.pause = (float)body->flight.pause;
    } else {
        follow_motion(&forecast, body);
    }
    return forecast;
}

Forecast forecast_of_entrance(const Sim *sim, const Entrance *entrance, float wait) {
    const Kind *kind = &sim->rules.kinds[entrance->kind];
    const bool flies = kind->role == ROLE_DRONE && !kind->hunts;
    int32_t count;
    const Waypoint *points = sim_path(sim, entrance->path, &count);
    return (Forecast){.sim = sim,
                      .kind = kind,
                      .at = entrance->at,
                      .facing = entrance->facing,
                      .carrier = kind,
                      .centre = entrance->at,
                      .heading = entrance->facing,
                      .flight = {.path = flies ? entrance->path : NONE,
                                 .direction = 1,
                                 .end = entrance->end,
                                 .start = entrance->at,
                                 .slot = count > 0 ? points[count - 1].at : entrance->at},
                      .pause = wait,
                      .haste = 1};
}

static void pass_waypoint(Forecast *forecast, int32_t count) {
    Flight *flight = &forecast->flight;
    const int32_t next = flight->index + flight->direction;
    if (next >= 0 && next < count) {
        flight->index = next;
    } else if (flight->end == END_LOOP || flight->end == END_CIRCUIT) {
        forecast->centre = flight->end == END_LOOP ? flight->start : forecast->centre;
        flight->index = 0;
    } else if (flight->end == END_PINGPONG && count > 1) {
        flight->direction = -flight->direction;
        flight->index += flight->direction;
    } else {
        flight->direction = 0;
        forecast->escaped = flight->end == END_DESPAWN;
    }
}

// Returns the ticks that were left when it stopped or escaped.
static float fly(Forecast *forecast, float ticks) {
    Flight *flight = &forecast->flight;
    int32_t count;
    const Waypoint *points = sim_path(forecast->sim, flight->path, &count);
    Vec way = vec(0, 0);
    for (int32_t leg = 0; leg < MOST_LEGS && flight->direction != 0 && ticks > 0; leg++) {
        const float waited = float_min(forecast->pause, ticks);
        forecast->pause -= waited;
        ticks -= waited;
        const Waypoint *point = &points[flight->index];
        const float speed = point->speed > 0 ? point->speed : forecast->carrier->speed;
        const float stride = per_tick(speed) * forecast->haste;
        if (ticks <= 0 || stride <= 0) {
            break;
        }
        way = vec_sub(vec_add(point->at, flight->offset), forecast->centre);
        const float needed = vec_length(way) / stride;
        if (needed > ticks) {
            forecast->centre = vec_step(forecast->centre, way, ticks / needed);
            ticks = 0;
        } else {
            forecast->centre = vec_add(forecast->centre, way);
            forecast->pause = (float)point->pause;
            ticks -= needed;
            pass_waypoint(forecast, count);
        }
    }
    const Kind *kind = forecast->carrier;
    if (kind->track <= 0 && kind->part_count == 0 && kind->shield > 0 && vec_dot(way, way) > 0) {
        forecast->heading = vec_angle(way);
    }
    return ticks;
}

void forecast_advance(Forecast *forecast, float ticks) {
    if (forecast->escaped) {
        return;
    }
    float left = ticks;
    if (forecast->flight.path != NONE) {
        left = fly(forecast, ticks);
        ticks -= forecast->escaped ? left : 0;
        if (forecast->flight.direction == 0 && forecast->flight.end == END_FORM) {
            make_for_slot(forecast, &forecast->flight);
        }
    }
    if (forecast->flight.path == NONE) {
        const float moving = float_min(left, forecast->motion_ticks);
        forecast->centre = vec_step(forecast->centre, forecast->motion, moving);
        forecast->motion_ticks -= moving;
    }
    forecast->ticks += ticks;
    forecast->at = forecast->centre;
    forecast->facing = forecast->heading;
    if (forecast->rides) {
        const float spin = forecast->carrier->spin;
        forecast->orbit += per_tick(spin) * ticks;
        const float turn = forecast->heading + forecast->orbit;
        forecast->at = vec_add(forecast->centre, vec_rotate(forecast->mount, vec_from_angle(turn)));
        forecast->facing = turn + (spin != 0 ? vec_angle(forecast->mount) : 0);
    }
}

static float flight_ticks(const Weapon *weapon, float distance) {
    const float speed = weapon->speed;
    const float arrival = sqrtf(float_max(speed * speed + 2 * weapon->accel * distance, 0));
    return distance / float_max(per_tick(speed + arrival) / 2, 0.01f);
}

Forecast forecast_meeting(const Forecast *forecast, Vec from, const Weapon *weapon) {
    const float muzzle = forecast->sim->rules.tuning.shot_muzzle;
    Forecast met = *forecast;
    for (int32_t round = 0; round < MEETING_ROUNDS; round++) {
        const float distance = float_max(vec_distance(from, met.at) - muzzle, 0);
        met = *forecast;
        forecast_advance(&met, 1 + float_min(flight_ticks(weapon, distance), LONGEST_LEAD_TICKS));
    }
    return met;
}
