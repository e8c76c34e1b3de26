// A patrol bot walks up one path and back down, for ever.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/nav/navigator.h"

// Replays depend on these.
enum {
    COMPARING_TICKS = 2 * TICKS_PER_SECOND,
    MOST_POINTS_A_TICK = 64, // A curve may have many points in one place.
};

// A towed waypoint moves on every tick, and a new plan each time would leave the bot standing.
static const float BEND_SLACK = 12;

// This gathers what the functions of one bot need, for one tick.
typedef struct {
    Sim *sim;
    Actor *actor;
    const Kind *kind;
    const NavMesh *mesh;
    Walker *walker;
    Patrol *patrol;
    const Waypoint *points;
    int32_t count;
} Bot;

static bool bot_fits(const Bot *bot, Vec to) {
    return walls_fit_line(&bot->sim->map, bot->actor->position, to, bot->mesh->radius);
}

// Finds where it must stand to have reached a waypoint, which is beside one too near a wall.
// There is no point if it cannot get there.
static NavPoint bot_stand_for(const Bot *bot, int32_t index) {
    const Vec at = bot->points[index].at;
    const int32_t island =
        nav_mesh_island(bot->mesh, nav_mesh_enter(bot->mesh, bot->actor->position));
    NavPoint stand = nav_mesh_nearest(bot->mesh, at, 1.5f * bot->mesh->radius, island);
    // The waypoint may be on a wall's face.
    const Vec short_of = vec_step(at, vec_towards(at, stand.at), 0.5f);
    if (island == NONE || !walls_visible(&bot->sim->map, stand.at, short_of)) {
        stand.cell = NONE;
    }
    return stand;
}

static void bot_forget(const Bot *bot) {
    walker_halt(bot->sim, bot->actor);
    *bot->patrol = (Patrol){.state = PATROL_LOST};
}

static void bot_plan(const Bot *bot) {
    Walker *walker = bot->walker;
    walker_halt(bot->sim, bot->actor);
    if (bot_fits(bot, bot->patrol->aim)) {
        walker->goal = (NavPoint){bot->patrol->aim, NONE};
        walker_go_straight(walker, walker->goal.at);
        return;
    }
    walker->goal = bot_stand_for(bot, bot->patrol->index);
    if (walker->goal.cell != NONE && bot_fits(bot, walker->goal.at)) {
        walker_go_straight(walker, walker->goal.at);
    } else if (walker->goal.cell != NONE) {
        navigator_ask(bot->sim, bot->actor, walker->goal);
    }
}

static void bot_head_for(const Bot *bot, int32_t index, int32_t direction) {
    *bot->patrol = (Patrol){.state = PATROL_WALKING,
                            .index = index,
                            .direction = direction,
                            .aim = bot->points[index].at};
    bot_plan(bot);
}

static float bot_distance_to(const Bot *bot, int32_t index) {
    return vec_distance(bot->actor->position, bot->points[index].at);
}

static int32_t bot_nearest_visible(const Bot *bot) {
    int32_t nearest = NONE;
    float least = FLT_MAX;
    for (int32_t i = 0; i < bot->count; i++) {
        const float distance = bot_distance_to(bot, i);
        if (bot->points[i].number != NONE && distance < least &&
            walls_visible(&bot->sim->map, bot->actor->position, bot->points[i].at)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

// Finds the next waypoint after `trying`, by straight distance, that could beat the best route.
static int32_t bot_next_to_try(const Bot *bot) {
    const int32_t last = bot->patrol->trying;
    const float passed = last == NONE ? -1 : bot_distance_to(bot, last);
    int32_t next = NONE;
    float least = bot->patrol->shortest;
    for (int32_t i = 0; i < bot->count; i++) {
        const float distance = bot_distance_to(bot, i);
        if (bot->points[i].number != NONE && distance < least &&
            (distance > passed || (distance == passed && i > last))) {
            next = i;
            least = distance;
        }
    }
    return next;
}

// Asks for one more route, or settles for the shortest: when no other can be shorter, or it has
// stood for long enough.
static void bot_compare_routes(const Bot *bot) {
    Patrol *patrol = bot->patrol;
    const NavRoute *route = &bot->walker->route;
    if (bot->walker->request == REQUEST_ANSWERED && route->count > 0) {
        const Vec end = route->corners[route->count - 1];
        const float rest = route->found ? 0 : vec_distance(end, bot->walker->goal.at);
        if (route->length + rest < patrol->shortest) {
            patrol->shortest = route->length + rest;
            patrol->index = patrol->trying;
        }
    }
    bot->walker->request = REQUEST_NONE;
    walker_forget_route(bot->walker);
    const int32_t next = bot_next_to_try(bot);
    if (patrol->index != NONE &&
        (next == NONE || patrol->spent >= int_min(COMPARING_TICKS, bot->kind->patience / 2))) {
        bot_head_for(bot, patrol->index, 1);
    } else if (next != NONE) {
        patrol->trying = next;
        navigator_ask(bot->sim, bot->actor, bot_stand_for(bot, next));
    }
}

static void bot_join(const Bot *bot) {
    const int32_t visible = bot_nearest_visible(bot);
    if (visible != NONE) {
        bot_head_for(bot, visible, 1);
        return;
    }
    *bot->patrol =
        (Patrol){.state = PATROL_JOINING, .index = NONE, .trying = NONE, .shortest = FLT_MAX};
    bot_compare_routes(bot);
}

// A path of one waypoint keeps it there until the path grows.
static void bot_leave(const Bot *bot) {
    const Patrol *patrol = bot->patrol;
    if (patrol->pause == 0 && bot->count > 1) {
        const int32_t onward = patrol->index + patrol->direction;
        const int32_t direction =
            onward < 0 || onward >= bot->count ? -patrol->direction : patrol->direction;
        bot_head_for(bot, patrol->index + direction, direction);
    }
}

static void bot_arrive(const Bot *bot) {
    const Waypoint *point = &bot->points[bot->patrol->index];
    if (point->number != NONE) {
        actor_emit(bot->sim, bot->actor, EVENT_WAYPOINT, point->number);
    }
    if (point->fire != NONE) {
        weapon_order_attack(bot->sim, bot->actor, point->fire);
    }
    walker_forget_route(bot->walker);
    bot->patrol->state = PATROL_RESTING;
    bot->patrol->pause = point->pause;
    bot_leave(bot);
}

// The console can clear its waypoints and drop others, even between two steps.
static bool bot_path_changed(const Bot *bot) {
    const Patrol *patrol = bot->patrol;
    if (patrol->state == PATROL_JOINING) {
        return int_max(patrol->index, patrol->trying) >= bot->count;
    }
    return patrol->state != PATROL_LOST &&
           (patrol->index >= bot->count ||
            vec_distance_squared(patrol->aim, bot->points[patrol->index].at) > 0);
}

// It keeps its place on a route that the hook moves, and goes past a point that it cannot reach.
static void bot_follow_bends(const Bot *bot) {
    const Patrol *patrol = bot->patrol;
    if (patrol->state != PATROL_WALKING) {
        return;
    }
    if (vec_distance(patrol->aim, bot->points[patrol->index].at) > BEND_SLACK) {
        bot_head_for(bot, patrol->index, patrol->direction);
    } else if (bot->sim->routes[bot->actor->flight.path].bent && !walker_has_route(bot->walker) &&
               bot->walker->request == REQUEST_NONE) {
        bot_leave(bot);
    }
}

static void bot_think(const Bot *bot) {
    Patrol *patrol = bot->patrol;
    Walker *walker = bot->walker;
    if (walker->cut_off && patrol->state == PATROL_WALKING) {
        bot_plan(bot);
    } else if (walker->cut_off && patrol->state == PATROL_JOINING) {
        bot_forget(bot);
    }
    walker->cut_off = false;
    const bool of_level = bot->actor->flight.path >= 0;
    if (of_level) {
        bot_follow_bends(bot);
    }
    if ((!of_level && bot_path_changed(bot)) || patrol->spent >= bot->kind->patience) {
        bot_forget(bot);
    }
    if (patrol->state == PATROL_LOST && bot->count > 0) {
        bot_join(bot);
    } else if (patrol->state == PATROL_JOINING && walker->request == REQUEST_ANSWERED) {
        bot_compare_routes(bot);
    } else if (patrol->state == PATROL_RESTING) {
        bot_leave(bot);
    } else if (patrol->state == PATROL_WALKING && walker->strayed && walker_has_route(walker)) {
        walker->strayed = false;
        if (!bot_fits(bot, walker->route.corners[walker->next])) {
            bot_plan(bot);
        }
    }
    if (walker->request == REQUEST_ANSWERED) {
        walker->request = REQUEST_NONE;
    }
    if (patrol->state == PATROL_RESTING) {
        patrol->pause = int_max(patrol->pause - 1, 0);
    } else if (patrol->state != PATROL_LOST) {
        patrol->spent++;
    }
}

// The speed of a stretch is given at its upper end, whichever way it is walked.
static float bot_stride(const Bot *bot) {
    const int32_t upper = bot->patrol->index + (bot->patrol->direction < 0);
    const float speed = upper < bot->count ? bot->points[upper].speed : 0;
    return actor_stride(bot->sim, bot->actor, speed > 0 ? speed : bot->kind->speed);
}

static bool bot_on_last_leg(const Bot *bot) {
    const NavRoute *route = &bot->walker->route;
    return bot->walker->next == route->count - 1 && route->found && !route->clipped;
}

static bool bot_nears_waypoint(const Bot *bot) {
    return bot_on_last_leg(bot) && bot->points[bot->patrol->index].number != NONE;
}

static void bot_pass_corner(const Bot *bot) {
    Walker *walker = bot->walker;
    if (bot_on_last_leg(bot)) {
        bot_arrive(bot);
    } else if (++walker->next == walker->route.count) {
        bot_plan(bot);
    } else if (bot_fits(bot, walker->goal.at)) {
        walker_go_straight(walker, walker->goal.at);
    }
}

// Passes the corners and a curve's points that lie within one stride, and returns the motion that
// is left. It never goes past a waypoint.
static Vec bot_round_corners(const Bot *bot) {
    Actor *actor = bot->actor;
    float stride = bot_stride(bot);
    for (int32_t i = 0; i < MOST_POINTS_A_TICK && walker_has_route(bot->walker); i++) {
        const Vec leg = vec_sub(bot->walker->route.corners[bot->walker->next], actor->position);
        if (vec_length(leg) > stride || bot_nears_waypoint(bot)) {
            return vec_limit(leg, stride);
        }
        stride -= vec_length(leg);
        actor->position = walls_slide(&bot->sim->map, actor->position, bot->mesh->radius, leg);
        bot_pass_corner(bot);
    }
    return vec(0, 0);
}

static void bot_walk(const Bot *bot) {
    Actor *actor = bot->actor;
    const Vec motion = bot_round_corners(bot);
    const Vec expected = vec_add(actor->position, motion);
    actor_walk(bot->sim, actor, motion);
    bot->walker->strayed |= vec_distance_squared(expected, actor->position) > 0.01f;
    if (vec_dot(motion, motion) > 0) {
        actor->facing = angle_approach(actor->facing, vec_angle(motion),
                                       per_tick(bot->sim->rules.tuning.hull_turn));
    }
    const float arrive = float_max(bot->sim->rules.tuning.flyer_arrive, 0.1f);
    if (bot_nears_waypoint(bot) && vec_distance(actor->position, bot->walker->goal.at) < arrive) {
        bot_arrive(bot);
    }
}

void bot_move(Sim *sim, Actor *actor) {
    Bot bot = {.sim = sim, .actor = actor, .kind = sim_kind(sim, actor)};
    bot.mesh = navigator_mesh(sim, bot.kind);
    bot.walker = &sim->walkers[actor->walker];
    bot.patrol = &bot.walker->patrol;
    int32_t count;
    bot.points = sim_path(sim, actor->flight.path, &count);
    bot.count = count;
    bot_think(&bot);
    if (bot.patrol->state == PATROL_WALKING && walker_has_route(bot.walker)) {
        bot_walk(&bot);
    } else {
        actor_walk(sim, actor, vec(0, 0));
    }
}
