#include "autopilot/move/firing_position.h"

enum {
    BEARINGS = 16,
    THOROUGH_BEARINGS = 96,
    DEPTHS = 3,
    MOST_SPOTS = THOROUGH_BEARINGS * DEPTHS + 2,
    MOST_WEIGHED = 14,
    MOST_ROUTED = 5,
    GLIMPSES = 5,
    MEETING_STEPS = 90,
    MEETING_TRIES = 4
};
static const float STEP_TICKS = 12;
static const float GLIMPSE_TICKS = 22;
static const float FIGHTING_RANGE = 230;
// These costs are in px of range that is not the best.
static const float WALKING_A_PX = 0.3f;
static const float STAYING = 45;
static const float UNSEEN_GLIMPSE = 55;
static const float NO_LINE = 300;
static const float GRAZING = 160;
static const float IN_BEAM = 260;
static const float IN_PORTAL = 600;
static const float BY_WALL = 35;
static const float ON_ROUTE = 90;
static const float CROWDED_WITHIN = 130;

typedef struct {
    Travel *travel;
    const Agent *agent;
    const Foes *foes;
    const PositionOrder *order;
    const Weapon *weapon; // It is NULL for the portal gun.
    float best_range, longest_range, slack;
    Forecast glimpses[GLIMPSES]; // These follow the foe from the meeting on.
    Beam beams[MOST_BEAMS];
    int32_t beam_count;
    Vec spots[MOST_SPOTS];
    int32_t spot_count;
    Shortlist promising;
} PositionSearch;

// Moves on to the first moment that it is in the open and the hull could be within range.
static bool find_meeting(const PositionSearch *search, Forecast *forecast) {
    const Agent *agent = search->agent;
    Forecast fallback = *forecast;
    bool open = false;
    for (int32_t step = 0; step < MEETING_STEPS && !forecast->escaped; step++) {
        if (!is_in_wall(agent->map, forecast->at)) {
            const float walk = vec_distance(agent->at, forecast->at) - 1.5f * search->best_range;
            if (walk <= agent->stride * forecast->ticks) {
                return true;
            }
            fallback = *forecast;
            open = true;
        }
        forecast_advance(forecast, STEP_TICKS);
    }
    *forecast = fallback;
    return open || field_contains(agent->map, fallback.at);
}

static float range_cost(const PositionSearch *search, Vec spot) {
    const float off = vec_distance(spot, search->glimpses[0].at) - search->best_range;
    return off < 0 ? -off * 0.9f : float_max(off - search->slack, 0) * 0.55f;
}

static bool has_line(const PositionSearch *search, Vec spot, const Forecast *glimpse) {
    const float reach = is_in_wall(search->agent->map, glimpse->at) ? glimpse->kind->radius : 0;
    return !glimpse->escaped && vec_distance(spot, glimpse->at) < search->longest_range &&
           line_is_open(search->agent, spot, glimpse->at, reach);
}

// The hull stops only near its position, and its aim may stray, so a line needs room at its sides.
static bool line_grazes(const PositionSearch *search, Vec spot) {
    const Vec ahead = vec_towards(spot, search->glimpses[0].at);
    const Vec aside = vec_scale(vec(-ahead.y, ahead.x), 10);
    return !has_line(search, vec_add(spot, aside), &search->glimpses[0]) ||
           !has_line(search, vec_sub(spot, aside), &search->glimpses[0]);
}

static float shield_cost(const PositionSearch *search, Vec spot, const Forecast *glimpse) {
    const bool faces = search->weapon && shield_faces(glimpse, search->weapon, spot, 20);
    return faces ? NO_LINE : 0;
}

static void offer(PositionSearch *search, Vec spot, float bonus) {
    const float cost = range_cost(search, spot) + shield_cost(search, spot, &search->glimpses[0]) +
                       WALKING_A_PX * vec_distance(search->agent->at, spot) - bonus;
    search->spots[search->spot_count] = spot;
    shortlist_offer(&search->promising, search->spot_count++, cost);
}

static void offer_bearing(PositionSearch *search, float bearing) {
    const Agent *agent = search->agent;
    const Forecast *prey = &search->glimpses[0];
    const Vec direction = vec_from_angle(bearing);
    const float start = is_in_wall(agent->map, prey->at) ? prey->kind->radius : 0;
    const float far =
        float_min(search->best_range + float_max(search->slack, 120), search->longest_range * 0.9f);
    const Vec from = vec_step(prey->at, direction, start);
    const WallHit wall = walls_trace(agent->map, from, vec_step(from, direction, far));
    const float room = start + far * wall.fraction - (wall.hit ? 2 * agent->radius : 0);
    const float depths[DEPTHS] = {search->best_range * 0.6f, search->best_range, far};
    for (int32_t i = 0; i < DEPTHS && room > prey->kind->radius; i++) {
        offer(search, vec_step(prey->at, direction, float_min(depths[i], room)), 0);
        if (depths[i] >= room) {
            return;
        }
    }
}

static float surroundings_cost(const PositionSearch *search, Vec spot) {
    const Agent *agent = search->agent;
    float cost = walls_fit(agent->map, spot, agent->radius + 24) ? 0 : BY_WALL;
    for (int32_t i = 0; i < search->beam_count; i++) {
        const Beam *beam = &search->beams[i];
        cost += beam_distance(beam, spot) < agent->kind->radius + 22 + beam->blast ? IN_BEAM : 0;
    }
    if (portal_exit_under(agent->sim, spot, agent->kind->radius + 16) != NONE) {
        cost += IN_PORTAL;
    }
    for (int32_t i = 0; i < search->foes->count; i++) {
        const Actor *foe = search->foes->list[i].actor;
        const float gap = vec_distance(spot, foe->position) - sim_kind(agent->sim, foe)->radius;
        cost += foe->id == search->order->id ? 0 : float_max(CROWDED_WITHIN - gap, 0) * 0.6f;
    }
    return cost;
}

// A wreck in the way would take the portal that is meant for the turret.
static bool bolt_is_screened(const PositionSearch *search, Vec spot) {
    const Sim *sim = search->agent->sim;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *other = &sim->actors[i];
        if (other->role == ROLE_TURRET && other->id != search->order->id &&
            line_distance(spot, search->glimpses[0].at, other->position) <
                sim_kind(sim, other)->radius + 2) {
            return true;
        }
    }
    return false;
}

static float spot_cost(const PositionSearch *search, Vec spot) {
    const Forecast *glimpses = search->glimpses;
    if (!has_line(search, spot, &glimpses[0])) {
        return ENDLESS;
    }
    float cost = range_cost(search, spot) + surroundings_cost(search, spot) +
                 shield_cost(search, spot, &glimpses[0]);
    const bool screened = search->weapon
                              ? foes_screen(search->foes, search->agent, search->weapon, spot,
                                            &glimpses[0], search->order->id) != NULL
                              : bolt_is_screened(search, spot);
    cost += screened ? NO_LINE : 0;
    cost += line_grazes(search, spot) ? GRAZING : 0;
    for (int32_t i = 1; i < GLIMPSES; i++) {
        const float gap = line_distance(glimpses[i - 1].at, glimpses[i].at, spot);
        cost += has_line(search, spot, &glimpses[i]) ? 0 : UNSEEN_GLIMPSE;
        cost += shield_cost(search, spot, &glimpses[i]) / GLIMPSES;
        cost += gap < glimpses[i].kind->radius + 45 ? ON_ROUTE : 0;
    }
    return cost;
}

// Straight distances bound the real ones, so few spots need a route.
static bool pick_spot(PositionSearch *search, Vec *position) {
    const Agent *agent = search->agent;
    const Vec *held = search->order->held;
    NavPoint landings[SHORTLIST_ROOM];
    Shortlist best = {.limit = MOST_ROUTED};
    // A position that has brought nothing for long is worth less than any other.
    const float staying = STAYING * (1 - 2 * search->order->boldness);
    for (int32_t i = 0; i < search->promising.count; i++) {
        const Vec spot = search->spots[search->promising.items[i]];
        landings[i] = travel_landing(search->travel, agent, spot, agent->radius);
        const float cost = landings[i].cell == NONE ? ENDLESS : spot_cost(search, landings[i].at);
        if (cost < ENDLESS) {
            const float walk = WALKING_A_PX * vec_distance(agent->at, landings[i].at);
            shortlist_offer(&best, i,
                            cost + walk - (held && vec_distance(spot, *held) < 1 ? staying : 0));
        }
    }
    float lowest = ENDLESS / 100;
    for (int32_t i = 0; i < best.count && best.costs[i] < lowest; i++) {
        const NavPoint landing = landings[best.items[i]];
        const float detour =
            travel_length(search->travel, agent, landing) - vec_distance(agent->at, landing.at);
        if (best.costs[i] + WALKING_A_PX * detour < lowest) {
            lowest = best.costs[i] + WALKING_A_PX * detour;
            *position = landing.at;
        }
    }
    return lowest < ENDLESS / 100;
}

static bool try_bearings(PositionSearch *search, int32_t bearings, Vec *position) {
    const Agent *agent = search->agent;
    search->spot_count = 0;
    search->promising = (Shortlist){.limit = bearings > BEARINGS ? SHORTLIST_ROOM : MOST_WEIGHED};
    offer(search, agent->at, ENDLESS);
    if (search->order->held) {
        offer(search, *search->order->held, ENDLESS);
    }
    // Every other time the bearings lie along the tiles, to look down corridors and through slits.
    const float turn = agent->tick % 2 ? 0 : (float)(agent->tick % 360) * 0.618f;
    for (int32_t i = 0; i < bearings; i++) {
        offer_bearing(search, turn + 360 * (float)i / (float)bearings);
    }
    return pick_spot(search, position);
}

static void choose_ranges(PositionSearch *search) {
    const Agent *agent = search->agent;
    const Forecast *prey = &search->order->foe;
    const Kind *kind = prey->kind;
    search->weapon = agent_must_drop(agent, kind) ? NULL : agent_weapon_for(agent, kind);
    const float carry = search->weapon ? weapon_range(search->weapon) : 2 * FIGHTING_RANGE;
    const float boldness = search->order->boldness;
    const bool still = prey->carrier->speed <= 0;
    search->longest_range = carry + kind->radius;
    search->best_range = float_min(FIGHTING_RANGE, carry * 0.45f) * (1 - 0.7f * boldness) *
                             (1 - agent->style->closeness) +
                         prey->carrier->radius;
    const Weapon *blast = sim_weapon(agent->sim, kind->blast);
    if (blast) {
        search->best_range = float_max(search->best_range, blast->splash_radius + 60);
    }
    search->slack = (still ? 0.8f : 0.2f) * search->best_range * (1 - boldness);
}

bool firing_position_choose(Travel *travel, const Agent *agent, const Foes *foes,
                            const PositionOrder *order, Vec *position) {
    PositionSearch search = {.travel = travel, .agent = agent, .foes = foes, .order = order};
    choose_ranges(&search);
    Forecast forecast = order->foe;
    forecast_advance(&forecast, STEP_TICKS);
    // A flyer may be out of reach over one room and within it over the next.
    for (int32_t tries = 0; tries < MEETING_TRIES && find_meeting(&search, &forecast); tries++) {
        for (int32_t i = 0; i < GLIMPSES; i++) {
            search.glimpses[i] = forecast;
            forecast_advance(&forecast, GLIMPSE_TICKS);
        }
        search.beam_count =
            beams_near(agent, search.glimpses[0].at, search.longest_range, search.beams);
        if (try_bearings(&search, BEARINGS, position) ||
            try_bearings(&search, THOROUGH_BEARINGS, position)) {
            return true;
        }
    }
    return false;
}
