// A tank drives along its route, round what is in the way, and backwards when it is stuck.
#include "sim/actors/tank.h"

#include "core/memory.h"
#include "sim/nav/navigator.h"
#include "sim/space/space.h"

// Replays depend on these.
enum {
    CHECK_TICKS = 8,
    CORNERS_AHEAD = 3, // A tank that has left its line may skip this many corners.
    HEADWAY_PARTS = 8, // A tank makes headway if it drives one part in this many of its top speed.
};
static const float CLEARANCE = 3; // A tank leaves this many px between itself and an obstacle.

bool tank_checks_now(const Tank *tank) {
    return (tank->actor->id + (Id)tank->sim->world.tick) % CHECK_TICKS == 0;
}

void tank_halt(const Tank *tank) {
    walker_halt(tank->sim, tank->actor);
    tank->brain->obstacle = 0;
    tank->brain->gained = 0;
    tank->brain->stalled = 0;
}

bool tank_is_stuck(const Tank *tank) {
    return tank->brain->stalled >= tank->sim->rules.tuning.route_stuck;
}

// A hull slides off a corner that it only grazes, so the line need not fit all of it.
static bool tank_can_reach(const Tank *tank, Vec to) {
    return walls_fit_line(&tank->sim->map, tank->actor->position, to, tank->radius / 2);
}

static void tank_rejoin_route(const Tank *tank) {
    Walker *walker = tank->walker;
    walker->strayed = false;
    const int32_t skippable = walker->detouring ? 0 : CORNERS_AHEAD;
    for (int32_t i = int_min(walker->next + skippable, walker->route.count - 1); i >= walker->next;
         i--) {
        if (tank_can_reach(tank, walker->route.corners[i])) {
            walker->next = i;
            return;
        }
    }
    if (walker->request != REQUEST_WAITING) {
        navigator_ask(tank->sim, tank->actor, walker->goal);
    }
}

static float tank_clearance(const Tank *tank, const Actor *other) {
    return tank->kind->radius + sim_kind(tank->sim, other)->radius + CLEARANCE;
}

static bool tank_fits_beside(const Tank *tank, const Actor *other, Vec heading, int32_t side) {
    const Vec across = {-heading.y * (float)side, heading.x * (float)side};
    const Vec beside = vec_step(other->position, across, tank_clearance(tank, other) - CLEARANCE);
    return walls_fit_line(&tank->sim->map, beside, beside, tank->radius);
}

// A tank that is going its way, as fast, is one to follow and not to overtake.
static bool tank_follows(const Tank *tank, const Actor *other, Vec heading) {
    const Walker *walker = sim_walker(tank->sim, other);
    return walker && walker_has_route(walker) && vec_dot(walker->brain.heading, heading) > 0 &&
           sim_kind(tank->sim, other)->speed >= tank->kind->speed;
}

// Picks what to drive round. It keeps to the side that it chose for as long as anything is in the
// way, so that it goes round a group and does not dither between two of them.
static void tank_watch_ahead(const Tank *tank) {
    const Actor *actor = tank->actor;
    const Vec leg = vec_sub(tank->walker->route.corners[tank->walker->next], actor->position);
    const Vec heading = vec_normalize(leg);
    Brain *brain = tank->brain;
    const float ahead =
        float_min(vec_length(leg), tank->stride * CHECK_TICKS + 2 * tank->kind->radius);
    const Sweep sweep = {.from = actor->position,
                         .to = vec_step(actor->position, heading, ahead),
                         .radius = tank->kind->radius,
                         .flags = BODY_BLOCKING,
                         .spared_team = NONE,
                         .spared = actor->id};
    float fraction = 1;
    const Actor *other = bodies_sweep(tank->sim, &sweep, &fraction);
    if (!other || other->id == brain->foe || tank_follows(tank, other, heading)) {
        return;
    }
    if (!actor_has_hull(other) && (tank->walker->detouring || tank_detour(tank, other))) {
        brain->obstacle = 0;
        return;
    }
    int32_t side = brain->side;
    if (brain->obstacle == 0) {
        // Dead ahead it passes on the right, and so does a tank that comes the other way.
        side = vec_cross(heading, vec_sub(other->position, actor->position)) > 1 ? -1 : 1;
    }
    if (!tank_fits_beside(tank, other, heading, side)) {
        side = -side;
    }
    brain->side = side;
    brain->obstacle = tank_fits_beside(tank, other, heading, side) ? other->id : 0;
}

// Returns the heading, or the tangent past the obstacle while that is in the way.
static Vec tank_swerve(const Tank *tank, Vec heading, float distance) {
    Brain *brain = tank->brain;
    const Actor *other = actor_find_alive(tank->sim, brain->obstacle);
    if (!other) {
        brain->obstacle = 0;
        return heading;
    }
    const Vec to_other = vec_sub(other->position, tank->actor->position);
    const float clearance = tank_clearance(tank, other);
    const float along = vec_dot(to_other, heading);
    const float cleared = -vec_cross(heading, to_other) * (float)brain->side;
    if (along <= 0 || along > distance + clearance || cleared >= clearance ||
        cleared < -2 * clearance) {
        brain->obstacle = 0;
        return heading;
    }
    const float sine = float_min(clearance / vec_length(to_other), 1);
    tank->walker->strayed = true;
    return vec_rotate(vec_normalize(to_other),
                      vec(sqrtf(1 - sine * sine), sine * (float)brain->side));
}

static void tank_count_headway(const Tank *tank) {
    Brain *brain = tank->brain;
    const float enough = tank->stride * (float)tank->sim->rules.tuning.route_stuck / HEADWAY_PARTS;
    brain->gained += vec_dot(actor_motion(tank->actor), brain->heading);
    brain->stalled++;
    if (brain->gained >= enough) {
        brain->gained = 0;
        brain->stalled = 0;
    }
}

static void tank_pass_corners(const Tank *tank) {
    Walker *walker = tank->walker;
    const float reach = tank->sim->rules.tuning.route_reach;
    while (walker_has_route(walker) &&
           vec_distance_squared(tank->actor->position, walker->route.corners[walker->next]) <=
               reach * reach) {
        walker->next++;
    }
}

Vec tank_drive(const Tank *tank) {
    Walker *walker = tank->walker;
    const Actor *actor = tank->actor;
    const bool checks = tank_checks_now(tank);
    walker->strayed |= !vec_is_zero(actor->shove) || !vec_is_zero(actor->push) ||
                       tank->brain->stalled > 2 * CHECK_TICKS;
    if (checks && walker->strayed && walker_has_route(walker)) {
        tank_rejoin_route(tank);
    }
    if (checks && walker_has_route(walker) && tank->stride > 0) {
        tank_watch_ahead(tank);
    }
    tank_pass_corners(tank);
    if (!walker_has_route(walker) || tank->stride <= 0) {
        return vec(0, 0);
    }
    tank_count_headway(tank);
    const Vec leg = vec_sub(walker->route.corners[walker->next], actor->position);
    const float distance = vec_length(leg);
    const Vec heading = vec_scale(leg, 1 / distance);
    tank->brain->heading = heading;
    const Vec way = tank->brain->obstacle != 0 ? tank_swerve(tank, heading, distance) : heading;
    return distance < tank->stride ? vec_scale(way, distance / tank->stride) : way;
}

Vec tank_way_back(const Tank *tank) {
    static const float TURNS[] = {180, 150, -150, 120, -120, 90, -90};
    const Vec from = tank->actor->position;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        const Vec way = vec_rotate(tank->brain->heading, vec_from_angle(TURNS[i]));
        if (tank_can_reach(tank, vec_step(from, way, tank->kind->reverse + tank->radius / 2))) {
            return way;
        }
    }
    return vec_scale(tank->brain->heading, -1);
}
