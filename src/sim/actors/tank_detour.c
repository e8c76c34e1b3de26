// The mesh knows only walls. A detour round the turrets and targets on a route is a flood over a
// small lattice, pulled straight.
#include "sim/actors/tank.h"

#include "sim/nav/navigator.h"
#include "sim/space/space.h"

// Replays depend on these.
enum {
    SPACING = TILE_SIZE / 2, // This puts points along the middle of every gap.
    SPAN = 12,               // The lattice has this many points to each side of the obstacle.
    ACROSS = 2 * SPAN + 1,
    POINTS = ACROSS * ACROSS,
    MOST_BLOCKERS = 32,
};

typedef struct {
    const Tank *tank;
    Vec origin; // The lattice starts here.
    int32_t blocker_count;
    Vec blockers[MOST_BLOCKERS];
    float gaps[MOST_BLOCKERS]; // The tank keeps this far from the centre of each.
    bool tried[POINTS];
    int16_t onward[POINTS]; // This is the next point towards the way's end, or NONE.
} Detour;

static void detour_list_blockers(Detour *detour, Vec centre) {
    const Sim *sim = detour->tank->sim;
    // One of them may be its foe.
    const BodyArea lattice = {centre, SPAN * SPACING * 1.5f, any_team_with(BODY_OBSTACLE),
                              .most = MOST_BLOCKERS + 1};
    const ActorList near = bodies_in_area(sim, &lattice);
    for (int32_t i = 0; i < near.count && detour->blocker_count < MOST_BLOCKERS; i++) {
        const Actor *other = near.actors[i];
        if (other->id != detour->tank->brain->foe) {
            detour->blockers[detour->blocker_count] = other->position;
            detour->gaps[detour->blocker_count++] =
                detour->tank->radius + sim_kind(sim, other)->radius;
        }
    }
}

// A hull slides off what it only grazes, so a line may be tested with a `share` of the room.
static bool detour_clear(const Detour *detour, Vec from, Vec to, float share) {
    for (int32_t i = 0; i < detour->blocker_count; i++) {
        const Vec blocker = detour->blockers[i];
        const float gap = detour->gaps[i] * share;
        if (vec_distance_squared(nearest_on_line(from, to, blocker), blocker) < gap * gap) {
            return false;
        }
    }
    return walls_fit_line(&detour->tank->sim->map, from, to, detour->tank->radius * share);
}

// Returns the first clear place on the route that is well past the obstacle, or else its end.
static Vec detour_end(const Detour *detour, const Actor *obstacle) {
    const Tank *tank = detour->tank;
    const float past = tank->radius + sim_kind(tank->sim, obstacle)->radius + SPACING;
    Vec at = tank->actor->position;
    float before = vec_distance(at, obstacle->position);
    for (int32_t next = tank->walker->next, steps = 0;
         next < tank->walker->route.count && steps < 4 * ACROSS; steps++) {
        const Vec leg = vec_sub(tank->walker->route.corners[next], at);
        at = vec_add(at, vec_limit(leg, SPACING));
        next += vec_length(leg) <= SPACING;
        const float distance = vec_distance(at, obstacle->position);
        if (distance > past && distance > before && detour_clear(detour, at, at, 0.99f)) {
            break;
        }
        before = distance;
    }
    return at;
}

static Vec detour_point(const Detour *detour, int32_t index) {
    const int32_t row = index / ACROSS;
    return vec_step(detour->origin, vec((float)(index % ACROSS), (float)row), SPACING);
}

static bool detour_joins(const Detour *detour, int32_t index, Vec place) {
    const Vec point = detour_point(detour, index);
    return vec_distance_squared(point, place) <= 2 * SPACING * SPACING &&
           detour_clear(detour, point, place, 0.6f);
}

static bool detour_visit(Detour *detour, int32_t index, int32_t onward) {
    const Vec point = detour_point(detour, index);
    if (detour->tried[index]) {
        return false;
    }
    detour->tried[index] = true;
    detour->onward[index] = (int16_t)onward;
    return detour_clear(detour, point, point, 1);
}

// Floods back from the end. Returns the point at which the tank joins, or NONE.
static int32_t detour_flood(Detour *detour, Vec end) {
    int32_t queue[POINTS];
    int32_t count = 0;
    for (int32_t index = 0; index < POINTS; index++) {
        if (detour_joins(detour, index, end) && detour_visit(detour, index, NONE)) {
            queue[count++] = index;
        }
    }
    for (int32_t taken = 0; taken < count; taken++) {
        const int32_t index = queue[taken];
        if (detour_joins(detour, index, detour->tank->actor->position)) {
            return index;
        }
        const int32_t col = index % ACROSS;
        const int32_t beside[] = {col > 0 ? index - 1 : NONE, col < ACROSS - 1 ? index + 1 : NONE,
                                  index - ACROSS, index + ACROSS};
        for (int32_t i = 0; i < 4; i++) {
            if (beside[i] >= 0 && beside[i] < POINTS && detour_visit(detour, beside[i], index)) {
                queue[count++] = beside[i];
            }
        }
    }
    return NONE;
}

static void detour_write_route(const Detour *detour, int32_t first, Vec end) {
    Walker *walker = detour->tank->walker;
    NavRoute *route = &walker->route;
    Vec from = detour->tank->actor->position;
    walker_halt(detour->tank->sim, detour->tank->actor);
    for (int32_t index = first; index != NONE && route->count < NAV_ROUTE_CORNERS - 1;
         index = detour->onward[index]) {
        const int32_t onward = detour->onward[index];
        if (!detour_clear(detour, from, onward == NONE ? end : detour_point(detour, onward),
                          0.95f)) {
            from = detour_point(detour, index);
            route->corners[route->count++] = from;
        }
    }
    route->corners[route->count++] = end;
    route->clipped = true;
    walker->detouring = true;
}

bool tank_detour(const Tank *tank, const Actor *obstacle) {
    const Vec centre = obstacle->position;
    Detour detour = {.tank = tank,
                     .origin = {(floorf(centre.x / SPACING) - SPAN) * SPACING,
                                (floorf(centre.y / SPACING) - SPAN) * SPACING}};
    detour_list_blockers(&detour, centre);
    const Vec end = detour_end(&detour, obstacle);
    const int32_t first = detour_clear(&detour, end, end, 0.9f) ? detour_flood(&detour, end) : NONE;
    if (first != NONE) {
        detour_write_route(&detour, first, end);
    }
    return first != NONE;
}
