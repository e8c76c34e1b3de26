#include "autopilot/ambush/plan.h"

#include "core/hash.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    TRAILS_A_TICK = 4, // It appraises no more, which bounds the cost of a tick.
    BEND_BEARINGS = 8,
    MOST_BENT_POINTS = 6,
    MOST_PIECES = 512,
    MOST_ENTRIES = 3,
    EXIT_BEARINGS = 12,
    MOST_LED_LASERS = 3,
    LED_POINTS = 6,      // It tries to aim a laser at so many points of a trail.
    LONGEST_PATH = 4096, // A path with more points is not worth copying.
};
// A first move, and a further one, must gain these shares of a convoy's worth.
static const float LEAST_GAIN = 0.04f;
static const float FURTHER_GAIN = 0.2f;
static const float BOLT_TICKS = 50; // In this time both are aimed, and land.
// At this reaction time it would overlook every move.
static const uint64_t BLIND_REACTION_TICKS = 70;

typedef struct {
    PlanSearch *search;
    Terrain terrain;
    Sim trial; // This shallow copy of the run has its own waypoints and portals.
    Trail trail;
    int32_t listed; // So many moves have come up in this tick, tried or not.
    int32_t budget; // It may appraise so many more trails.
} Planner;

// Every tick lists the same moves. This says whether the next is one to try now.
static bool is_due(Planner *planner) {
    if (planner->listed++ < planner->search->tried || planner->budget <= 0) {
        return false;
    }
    const AutopilotOptions *options = planner->terrain.agent->options;
    const uint64_t chance = hash_u64(hash_u64(options->seed, (uint64_t)planner->search->tried++),
                                     (uint64_t)planner->terrain.agent->tick);
    return (chance >> 20) % BLIND_REACTION_TICKS >=
           (uint64_t)int_min(options->reaction_ticks, (int32_t)BLIND_REACTION_TICKS - 10);
}

static void consider(Planner *planner, const Terrain *terrain, AmbushPlan plan, Vec free_at) {
    planner->budget--;
    trail_follow(&planner->trail, &planner->trial, terrain->prey);
    plan.tactic = tactic_of(terrain, &planner->trail, free_at, plan.ticks);
    if (plan.move != MOVE_NONE) {
        plan.tactic.value -= (planner->search->moved ? FURTHER_GAIN : LEAST_GAIN) +
                             (terrain->prey->lone ? fabsf(plan.tactic.value) / 5 : 0);
    }
    if (plan.tactic.value > planner->search->best.tactic.value) {
        planner->search->best = plan;
    }
}

// Only the legs near it change.
static void move_point(const WavePath *path, Waypoint *points, int32_t index, Vec to) {
    points[index].at = to;
    for (int32_t i = 0; path->curved && i < path->count - 1; i++) {
        if (points[i].number != NONE && abs(points[i].number - points[index].number) <= 2) {
            curve_fit_leg(points, path->count, i);
        }
    }
}

static void try_bend(Planner *planner, AmbushPlan plan, Vec to, float arrival) {
    if (!is_due(planner)) {
        return;
    }
    const Terrain *terrain = &planner->terrain;
    const Agent *agent = terrain->agent;
    const Sim *sim = agent->sim;
    const WavePath *path = &sim->level->paths[plan.path];
    Waypoint *points = &planner->trial.waypoints[path->first];
    const Vec now = points[plan.index].at;
    const Vec home = sim_waypoint_home(sim, plan.path, plan.index);
    const Vec pull = vec_sub(to, now);
    // It can push a waypoint ahead of it into a laser, and stay out itself.
    if (terrain_meets_laser(terrain, plan.stand, vec_add(plan.stand, pull))) {
        plan.stand = vec_step(now, vec_normalize(pull), 24 - sim_hook_reach(sim, agent->kind));
        if (!terrain_can_stand(terrain, plan.stand) ||
            terrain_meets_laser(terrain, plan.stand, vec_add(plan.stand, pull))) {
            return;
        }
    }
    const Vec release = vec_add(plan.stand, pull);
    plan.to = to;
    plan.ticks = terrain_ticks(terrain, agent->at, plan.stand) +
                 terrain_ticks(terrain, plan.stand, release) /
                     float_max(sim_hook_pace(sim, agent->kind), 0.1f);
    if (plan.ticks > arrival || vec_distance(to, now) < 40 ||
        vec_distance(to, home) > sim_hook_leash(sim, agent->kind) ||
        !terrain_can_stand(terrain, release) ||
        (sim->routes[plan.path].patrol && !walls_fit_line(agent->map, now, to, 15))) {
        return;
    }
    move_point(path, points, plan.index, to);
    consider(planner, terrain, plan, release);
    move_point(path, points, plan.index, now);
}

static void try_bends_of(Planner *planner, int32_t index, float arrival) {
    const Terrain *terrain = &planner->terrain;
    const Agent *agent = terrain->agent;
    const Sim *sim = agent->sim;
    const int32_t path = terrain->prey->walk.flight.path;
    const Vec now = sim->waypoints[sim->level->paths[path].first + index].at;
    const NavPoint stand =
        travel_landing(terrain->travel, agent, now, sim_hook_reach(sim, agent->kind) - 12);
    if (stand.cell == NONE) {
        return;
    }
    const AmbushPlan plan = {MOVE_BEND, .stand = stand.at, .path = path, .index = index};
    const Vec home = sim_waypoint_home(sim, path, index);
    for (int32_t i = 0; i < 2 * BEND_BEARINGS; i++) {
        const float share = i % 2 ? 0.55f : 0.97f;
        const Vec way = vec_from_angle(180 * (float)i / BEND_BEARINGS);
        try_bend(planner, plan, vec_step(home, way, share * sim_hook_leash(sim, agent->kind)),
                 arrival);
    }
    for (int32_t colour = 0; portals_open(sim) && colour < PORTAL_COUNT; colour++) {
        try_bend(planner, plan, sim->world.portals[colour].at, arrival);
    }
    for (int32_t i = 0; i < terrain->laser_count; i++) {
        const KillLine *laser = &terrain->lasers[i];
        const Vec nearest = nearest_on_line(laser->from, laser->to, now);
        try_bend(planner, plan, vec_step(nearest, vec_towards(now, nearest), 20), arrival);
    }
    for (int32_t i = 0; i < terrain->mine_count; i++) {
        try_bend(planner, plan, terrain->mines[i], arrival);
    }
}

static void try_bends(Planner *planner) {
    const Prey *prey = planner->terrain.prey;
    const Sim *sim = planner->terrain.agent->sim;
    int32_t count;
    const Waypoint *points = sim_path(sim, prey->walk.flight.path, &count);
    // A trail keeps to one route, so only that is copied: a long level has thousands of waypoints.
    const size_t first = (size_t)(points - sim->waypoints);
    planner->trial.waypoints = memory_resize(NULL, first + (size_t)count, sizeof *points);
    memcpy(planner->trial.waypoints + first, points, (size_t)count * sizeof *points);
    RouteWalk walk = prey->walk;
    float arrival = prey->wait;
    int32_t tried = 0;
    RoutePiece piece;
    for (int32_t pieces = 0; pieces < int_min(2 * count, MOST_PIECES) && tried < MOST_BENT_POINTS &&
                             trail_next_piece(sim, &walk, &piece);
         pieces++) {
        arrival += vec_distance(piece.from, piece.to) / flight_stride(prey->kind->speed);
        if (!piece.swallowed && waypoint_is_loose(points, count, piece.index)) {
            try_bends_of(planner, piece.index, arrival - 30);
            tried++;
        }
    }
    free(planner->trial.waypoints);
    planner->trial.waypoints = sim->waypoints;
}

// The trial's portals are at the plan's marks. `led` is the turret that shines into one, or NULL.
static void try_pair(Planner *planner, AmbushPlan plan, const Actor *led, float latest) {
    const Portal *portals = planner->trial.world.portals;
    Terrain terrain = planner->terrain;
    terrain.portals_free = false;
    terrain.laser_count = 0;
    for (int32_t i = 0; i < planner->terrain.laser_count; i++) {
        terrain.lasers[terrain.laser_count] = planner->terrain.lasers[i];
        terrain.laser_count += !planner->terrain.lasers[i].led;
    }
    if (led) {
        terrain_add_laser(&terrain, led, portals[PORTAL_ORANGE].at, portals[PORTAL_ORANGE].facing,
                          true);
    }
    BoltPlan *exit = &plan.bolts[PORTAL_ORANGE];
    BoltPlan *entry = &plan.bolts[PORTAL_BLUE];
    planner->budget--;
    if (!portals[PORTAL_BLUE].open || !portals[PORTAL_ORANGE].open ||
        vec_distance(portals[PORTAL_BLUE].at, portals[PORTAL_ORANGE].at) < 100 ||
        !terrain_place_bolt(&terrain, terrain.agent->at, exit) ||
        !terrain_place_bolt(&terrain, exit->stand, entry)) {
        return;
    }
    plan.ticks = terrain_ticks(&terrain, terrain.agent->at, exit->stand) +
                 terrain_ticks(&terrain, exit->stand, entry->stand) + BOLT_TICKS;
    if (plan.ticks < latest) {
        consider(planner, &terrain, plan, entry->stand);
    }
}

// The entry goes where the route leaves the floor, between two trail points.
static void try_diverting(Planner *planner, TrailPoint before, Vec after) {
    const Agent *agent = planner->terrain.agent;
    Portal *portals = planner->trial.world.portals;
    AmbushPlan plan = {.move = MOVE_PORTALS};
    portals[PORTAL_BLUE] = portal_by_bolt(agent, before.at, vec_towards(before.at, after),
                                          &plan.bolts[PORTAL_BLUE].mark);
    const Vec middle = walls_slide(agent->map, portals[PORTAL_BLUE].at, agent->radius,
                                   vec_polar(portals[PORTAL_BLUE].facing, 200));
    for (int32_t i = 0; i < EXIT_BEARINGS; i++) {
        if (is_due(planner)) {
            const Vec way = vec_from_angle(7 + 360 * (float)i / EXIT_BEARINGS);
            portals[PORTAL_ORANGE] =
                portal_by_bolt(agent, middle, way, &plan.bolts[PORTAL_ORANGE].mark);
            try_pair(planner, plan, NULL, before.tick);
        }
    }
}

// The entry goes where a laser ends, and the exit on a wall that faces the trail.
static void try_leading(Planner *planner, const KillLine *laser, const Trail *trail) {
    const Agent *agent = planner->terrain.agent;
    Portal *portals = planner->trial.world.portals;
    AmbushPlan plan = {.move = MOVE_PORTALS};
    portals[PORTAL_BLUE] = portal_by_bolt(agent, laser->from, vec_towards(laser->from, laser->to),
                                          &plan.bolts[PORTAL_BLUE].mark);
    if (sim_kind(agent->sim, laser->turret)->weakness != WEAKNESS_NONE) {
        // One that is too heavy to fall shines into a portal under it, whichever way it turns.
        portals[PORTAL_BLUE].at = plan.bolts[PORTAL_BLUE].mark = laser->from;
    }
    const int32_t points = planner->terrain.prey->walk.flight.path == NONE ? 1 : LED_POINTS;
    for (int32_t i = 0; i < 4 * points; i++) {
        const TrailPoint *point = &trail->points[(2 * (i / 4) + 1) * trail->count / (2 * points)];
        if (is_due(planner) && point->open) {
            portals[PORTAL_ORANGE] =
                portal_by_bolt(agent, point->at, vec_from_angle(90 * (float)(i % 4)),
                               &plan.bolts[PORTAL_ORANGE].mark);
            try_pair(planner, plan, laser->turret,
                     planner->terrain.prey->lone ? ENDLESS : point->tick);
        }
    }
}

static void try_portals(Planner *planner) {
    const Terrain *terrain = &planner->terrain;
    const Sim *sim = terrain->agent->sim;
    planner->trial.world.portals[PORTAL_BLUE].open = false;
    Trail bare;
    trail_follow(&bare, &planner->trial, terrain->prey);
    const bool diverts = sim->rules.tuning.portal_flyers && terrain->prey->walk.flies;
    int32_t tried = 0;
    for (int32_t i = 1; diverts && i < bare.count && tried < MOST_ENTRIES; i++) {
        if (bare.points[i - 1].open && !bare.points[i].open) {
            try_diverting(planner, bare.points[i - 1], bare.points[i].at);
            tried++;
        }
    }
    Shortlist strongest = {.limit = MOST_LED_LASERS};
    for (int32_t i = 0; i < terrain->laser_count && bare.count > 0; i++) {
        const Kind *kind = sim_kind(sim, terrain->lasers[i].turret);
        const float rate = prey_turret_rate(sim, terrain->prey, terrain->lasers[i].turret);
        if (rate > 0 && !terrain->lasers[i].led && (terrain->prey->lone || kind->linger > 0)) {
            shortlist_offer(&strongest, i, -rate);
        }
    }
    for (int32_t i = 0; i < strongest.count; i++) {
        try_leading(planner, &terrain->lasers[strongest.items[i]], &bare);
    }
    memcpy(planner->trial.world.portals, sim->world.portals, sizeof sim->world.portals);
}

bool plan_search_step(PlanSearch *search, const Terrain *terrain, bool may_bend) {
    const Agent *agent = terrain->agent;
    const Sim *sim = agent->sim;
    const int32_t path = terrain->prey->walk.flight.path;
    const int32_t budget = agent->options->reaction_ticks > 0 ? 1 : TRAILS_A_TICK;
    Planner planner = {search, *terrain, *sim, .budget = budget};
    if (may_bend && agent->kind->hook && agent_may(agent, BUTTON_HOOK) && path != NONE &&
        sim->routes[path].live && sim->level->paths[path].count < LONGEST_PATH) {
        try_bends(&planner);
    }
    if (terrain->portals_free && planner.budget > 0) {
        try_portals(&planner);
    }
    // The last appraisal is the thorough one, and gets a tick to itself.
    if (planner.budget < budget) {
        return false;
    }
    // This comes last because its traps are set just as planned, with no second look.
    consider(&planner, terrain, (AmbushPlan){.move = MOVE_NONE}, agent->at);
    return true;
}
