#include "autopilot/move/travel.h"

enum {
    REVIEW_TICKS = 30,
    WORK_A_TICK = 100, // So much work in a search puts the next one off by a tick.
    PATIENCE_TICKS = 90,
    RECKLESS_TICKS = 300
};
// Walking on is easier to follow than a jump that saves less than this.
static const float PORTAL_FUSS = 200;
static const float HEADWAY = 64;
static const float CORNER_REACH = 7;

void travel_start(Travel *travel, const Agent *agent) {
    *travel = (Travel){.mesh = travel->mesh,
                       .search = travel->search,
                       .map_version = agent->map->version,
                       .way.portal = NONE};
}

// The mesh is no part of its plans: a copied autopilot may have none, or another moment's.
void travel_follow_walls(Travel *travel, const Agent *agent) {
    const NavMesh *mesh = travel->mesh;
    if (!mesh || mesh->map_version != agent->map->version || mesh->radius != agent->radius) {
        travel_free(travel);
        travel->mesh = nav_mesh_create(agent->map, agent->radius);
        travel->search = nav_search_create();
    }
    if (travel->map_version != agent->map->version) {
        travel->map_version = agent->map->version;
        travel->review_tick = agent->tick;
    }
}

void travel_free(Travel *travel) {
    if (travel->mesh) {
        nav_mesh_free(travel->mesh);
        nav_search_free(travel->search);
    }
}

static NavPoint beside(const Travel *travel, Vec point) {
    return nav_mesh_nearest(travel->mesh, point, TILE_SIZE, NONE);
}

int32_t travel_island(const Travel *travel, Vec point) {
    return nav_mesh_island(travel->mesh, beside(travel, point));
}

NavPoint travel_landing(const Travel *travel, const Agent *agent, Vec point, float reach) {
    const int32_t here = travel_island(travel, agent->at);
    NavPoint landing = nav_mesh_nearest(travel->mesh, point, reach, here);
    const Portal *portals = agent->sim->world.portals;
    for (int32_t colour = 0; portals_open(agent->sim) && colour < PORTAL_COUNT; colour++) {
        const int32_t there = travel_island(travel, portals[portal_other((PortalColour)colour)].at);
        if (there == here || travel_island(travel, portals[colour].at) != here) {
            continue;
        }
        const NavPoint beyond = nav_mesh_nearest(travel->mesh, point, reach, there);
        if (beyond.cell != NONE && (landing.cell == NONE || vec_distance(beyond.at, point) <
                                                                vec_distance(landing.at, point))) {
            landing = beyond;
        }
    }
    return landing;
}

static float search(Travel *travel, const Agent *agent, NavPoint from, NavPoint to,
                    NavRoute *route) {
    if (from.cell == NONE || to.cell == NONE) {
        route->count = 0;
        return ENDLESS;
    }
    if (walls_fit_line(agent->map, from.at, to.at, agent->radius)) {
        *route = (NavRoute){
            .count = 1, .found = true, .length = vec_distance(from.at, to.at), .corners = {to.at}};
        return route->length;
    }
    nav_search_begin(travel->search, travel->mesh, from, to, NAV_WORK_LIMIT);
    nav_search_run(travel->search, INT32_MAX);
    nav_search_route(travel->search, route);
    travel->work += nav_search_work(travel->search);
    if (route->count == 0) {
        return ENDLESS;
    }
    return route->length +
           (route->found ? 0 : vec_distance(route->corners[route->count - 1], to.at));
}

static void find_way(Travel *travel, const Agent *agent, NavPoint goal, Way *way) {
    const NavPoint start = beside(travel, agent->at);
    way->portal = NONE;
    way->length = search(travel, agent, start, goal, &way->route);
    const Portal *portals = agent->sim->world.portals;
    for (int32_t colour = 0; portals_open(agent->sim) && colour < PORTAL_COUNT; colour++) {
        const Vec entry = portals[colour].at;
        const Vec exit = portals[portal_other((PortalColour)colour)].at;
        if (vec_distance(start.at, entry) + PORTAL_FUSS + vec_distance(exit, goal.at) >=
            way->length) {
            continue;
        }
        NavRoute route;
        float length = PORTAL_FUSS + search(travel, agent, beside(travel, exit), goal, &route);
        length += search(travel, agent, start, beside(travel, entry), &route);
        if (length < way->length) {
            *way = (Way){route, colour, length};
        }
    }
}

float travel_length(Travel *travel, const Agent *agent, NavPoint goal) {
    Way way;
    find_way(travel, agent, goal, &way);
    return way.length;
}

static bool fits_to(const Agent *agent, Vec point) {
    return walls_fit_line(agent->map, agent->at, point, agent->radius - 2);
}

static bool way_is_stale(const Travel *travel, const Agent *agent, Vec goal) {
    const NavRoute *route = &travel->way.route;
    return agent->tick >= travel->review_tick || vec_distance(goal, travel->goal) > 4 ||
           (agent->self->pass.free_tick - agent->tuning->portal_cooldown == agent->tick) ||
           (route->count > 0 && agent->tick % 8 == 0 &&
            !fits_to(agent, route->corners[travel->next_corner]));
}

// A portal takes nobody who has not left its ring since coming out.
static Vec way_out_of_ring(const Agent *agent, const Portal *portal) {
    const float reach = agent_portal_reach(agent) + 12;
    for (int32_t turn = 0; turn < 8; turn++) {
        const Vec out =
            vec_step(portal->at, vec_from_angle(portal->facing + 45 * (float)turn), reach);
        if (fits_to(agent, out)) {
            return out;
        }
    }
    return vec_step(portal->at, vec_from_angle((float)agent->tick), reach);
}

static float note_headway(Travel *travel, const Agent *agent) {
    if (vec_distance(agent->at, travel->anchor) > HEADWAY + (float)travel->stalled_ticks / 4 ||
        vec_distance(agent->at, travel->goal) < HEADWAY) {
        travel->anchor = agent->at;
        travel->stalled_ticks = 0;
    }
    travel->stalled_ticks = int_min(travel->stalled_ticks + 1, RECKLESS_TICKS);
    const float left =
        (float)(RECKLESS_TICKS - travel->stalled_ticks) / (float)(RECKLESS_TICKS - PATIENCE_TICKS);
    return float_clamp(left * left, 0.02f, 1);
}

MoveWish travel_follow(Travel *travel, const Agent *agent, Vec goal) {
    const NavRoute *route = &travel->way.route;
    if (way_is_stale(travel, agent, goal)) {
        const int32_t work = travel->work;
        find_way(travel, agent, travel_landing(travel, agent, goal, TILE_SIZE), &travel->way);
        travel->goal = goal;
        travel->next_corner = 0;
        travel->review_tick = agent->tick + REVIEW_TICKS + (travel->work - work) / WORK_A_TICK;
        travel->work = work;
    }
    const float caution = note_headway(travel, agent);
    if (route->count == 0) {
        return (MoveWish){agent->at, true, .caution = 1};
    }
    const int32_t portal = travel->way.portal;
    if (portal != NONE && agent->self->pass.inside == portal) {
        return (MoveWish){way_out_of_ring(agent, &agent->sim->world.portals[portal]), false,
                          .caution = caution};
    }
    while (travel->next_corner + 1 < route->count &&
           (vec_distance(agent->at, route->corners[travel->next_corner]) < CORNER_REACH ||
            fits_to(agent, route->corners[travel->next_corner + 1]))) {
        travel->next_corner++;
    }
    const bool last = travel->next_corner + 1 == route->count;
    if (last && (route->clipped || !route->found)) {
        travel->review_tick = int_min(travel->review_tick, agent->tick + REVIEW_TICKS);
    }
    return (MoveWish){route->corners[travel->next_corner], last, .caution = caution};
}

bool travel_suits_dash(const Travel *travel, const Agent *agent, MoveWish wish, Controls controls) {
    const Tuning *tuning = agent->tuning;
    const float length = per_tick(tuning->dash_speed) * (float)tuning->dash_time;
    const Vec ahead = vec_step(agent->at, vec_normalize(controls_move(controls)), length);
    const float gain = vec_distance(agent->at, wish.towards) - vec_distance(ahead, wish.towards);
    return travel->way.route.count > 0 && gain > 0.8f * length && fits_to(agent, ahead);
}
