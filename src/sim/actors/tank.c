// A tank's brain roams, chases and reverses, all through the controls that a player has.
#include "sim/actors/tank.h"

#include "sim/combat/combat.h"
#include "sim/nav/navigator.h"
#include "sim/space/space.h"

// Replays depend on these.
enum {
    DRAWS_A_TICK = 4,
    LONG_QUEUE = 16, // Behind this many, there is no hurry to draw a destination.
};
static const float AIMED_WITHIN_DEGREES = 2;

// This is what it knows of its foe on this tick.
typedef struct {
    const Actor *actor; // This is NULL if the tank has no foe.
    float distance;
    bool seen;
} TankFoe;

static void tank_enter(const Tank *tank, Mode mode) {
    if (tank->actor->mode != mode) {
        tank_halt(tank);
        tank->brain->holding = false;
        actor_set_mode(tank->sim, tank->actor, mode);
    }
}

static void tank_look(const Tank *tank) {
    const Actor *actor = tank->actor;
    if (++tank->brain->looked < tank->kind->look) {
        return;
    }
    const Actor *foe =
        bodies_nearest_foe(tank->sim, actor->position, tank->kind->sight, actor->team);
    tank->brain->looked = 0;
    tank->brain->foe = foe ? foe->id : 0;
}

static TankFoe tank_watch_foe(const Tank *tank) {
    const Actor *foe = actor_find_alive(tank->sim, tank->brain->foe);
    if (!foe) {
        tank->brain->foe = 0;
        return (TankFoe){0};
    }
    const Vec from = tank->actor->position;
    const float distance = vec_distance(from, foe->position);
    return (TankFoe){foe, distance,
                     distance <= tank->kind->sight &&
                         walls_visible(&tank->sim->map, from, foe->position)};
}

// Draws within its island's bounds: a point outside them would never be kept.
static void tank_draw_destination(const Tank *tank) {
    const NavMesh *mesh = navigator_mesh(tank->sim, tank->kind);
    const int32_t island = nav_mesh_island(mesh, nav_mesh_enter(mesh, tank->actor->position));
    for (int32_t draw = 0; island != NONE && draw < DRAWS_A_TICK; draw++) {
        const NavBox *bounds = &mesh->islands[island];
        const float x = random_range(&tank->actor->random, bounds->low.x, bounds->high.x);
        const float y = random_range(&tank->actor->random, bounds->low.y, bounds->high.y);
        const NavPoint point = nav_mesh_nearest(mesh, vec(x, y), 0, island);
        if (point.cell != NONE) {
            navigator_ask(tank->sim, tank->actor, point);
            return;
        }
    }
}

static Vec tank_roam(const Tank *tank) {
    Walker *walker = tank->walker;
    const Vec move = tank_drive(tank);
    if (!walker_has_route(walker) && walker->request != REQUEST_WAITING) {
        if (walker->route.clipped) {
            navigator_ask(tank->sim, tank->actor, walker->goal);
        } else if (tank->sim->world.route_queue.waiting < LONG_QUEUE || tank_checks_now(tank)) {
            tank_draw_destination(tank);
        }
    }
    return move;
}

// Keeps its destination on the foe, or as near to it as this hull can get.
static void tank_follow(const Tank *tank, const TankFoe *foe) {
    Walker *walker = tank->walker;
    const NavMesh *mesh = navigator_mesh(tank->sim, tank->kind);
    const Vec from = tank->actor->position;
    const int32_t island = nav_mesh_island(mesh, nav_mesh_enter(mesh, from));
    NavPoint goal = nav_mesh_nearest(mesh, foe->actor->position, 2 * tank->radius, island);
    if (goal.cell == NONE) {
        goal = nav_mesh_nearest(mesh, foe->actor->position, tank->kind->sight, island);
    }
    if (island == NONE || goal.cell == NONE) {
        return;
    }
    if (walls_fit_line(&tank->sim->map, from, goal.at, tank->radius)) {
        navigator_withdraw(tank->sim, tank->actor);
        walker->goal = goal;
        walker_go_straight(walker, goal.at);
    } else if (walker->request != REQUEST_WAITING &&
               (!walker_has_route(walker) || vec_distance(goal.at, walker->goal.at) > TILE_SIZE)) {
        navigator_ask(tank->sim, tank->actor, goal);
    }
}

static Vec tank_chase(const Tank *tank, const TankFoe *foe) {
    Brain *brain = tank->brain;
    const bool held = brain->holding;
    // Once it has stopped, the foe must draw a little further off: or it would stutter after it.
    brain->holding = foe->seen && foe->distance <= tank->kind->standoff + (held ? TILE_SIZE : 0);
    if (brain->holding) {
        tank_halt(tank);
        return vec(0, 0);
    }
    const bool due =
        tank->walker->detouring ? !walker_has_route(tank->walker) : tank_checks_now(tank);
    if (due || held || tank->actor->mode_tick == tank->sim->world.tick) {
        tank->walker->detouring = false;
        tank_follow(tank, foe);
    }
    return tank_drive(tank);
}

static void tank_start_reversing(const Tank *tank) {
    tank_enter(tank, MODE_REVERSE);
    tank->brain->stuck_at = tank->actor->position;
    tank->brain->heading = tank_way_back(tank);
}

// It has backed far enough, or something is behind it too.
static bool tank_has_reversed(const Tank *tank) {
    const Ticks late =
        tank->sim->world.tick - tank->actor->mode_tick - tank->sim->rules.tuning.route_stuck;
    return vec_distance(tank->actor->position, tank->brain->stuck_at) >= tank->kind->reverse ||
           (float)late * tank->stride >= tank->kind->reverse || tank->stride <= 0;
}

static Vec tank_steer(const Tank *tank, const TankFoe *foe) {
    if (tank->actor->mode != MODE_REVERSE && tank_is_stuck(tank)) {
        tank_start_reversing(tank);
    } else if (tank->actor->mode != MODE_REVERSE || tank_has_reversed(tank)) {
        tank_enter(tank, foe->actor ? MODE_CHASE : MODE_ROAM);
        return foe->actor ? tank_chase(tank, foe) : tank_roam(tank);
    }
    return tank->brain->heading;
}

// It does not fire from so near that the splash would reach it.
static bool tank_wants_missile(const Tank *tank, const TankFoe *foe) {
    const Actor *actor = tank->actor;
    const Weapon *missile =
        sim_weapon(tank->sim, sim_missile(tank->sim, actor, actor->hull.homing_on));
    const float gap = foe->distance - tank->kind->radius - sim_kind(tank->sim, foe->actor)->radius;
    return missile && actor->hull.missiles > 0 && gap > missile->splash_radius;
}

// It dashes to close on a foe, along a leg that is long enough for all of the dash.
static bool tank_wants_dash(const Tank *tank, const TankFoe *foe) {
    const Tuning *tuning = &tank->sim->rules.tuning;
    const Walker *walker = tank->walker;
    const float length = per_tick(tuning->dash_speed) * (float)tuning->dash_time;
    return tank->kind->dash && tank->actor->mode == MODE_CHASE && tank->brain->obstacle == 0 &&
           walker_has_route(walker) && foe->distance > tank->kind->standoff + length &&
           vec_distance(tank->actor->position, walker->route.corners[walker->next]) > length;
}

// Its head turns to a foe that it sees, and otherwise looks where the hull goes.
static void tank_work_weapons(const Tank *tank, const TankFoe *foe) {
    Controls *controls = &tank->walker->controls;
    const Actor *actor = tank->actor;
    const float wanted =
        foe->seen ? weapon_aim_at(tank->sim, actor, sim_gun(tank->sim, actor), foe->actor)
                  : actor->facing;
    const float aim = angle_approach(controls_aim(*controls), wanted,
                                     per_tick(tank->sim->rules.tuning.hull_turn));
    controls_set_aim(controls, aim);
    unsigned buttons = tank_wants_dash(tank, foe) ? BUTTON_DASH : 0;
    if (foe->seen && fabsf(angle_between(aim, wanted)) <= AIMED_WITHIN_DEGREES) {
        buttons |= BUTTON_FIRE | (tank_wants_missile(tank, foe) ? BUTTON_MISSILE : 0U);
    }
    controls->buttons = (uint8_t)buttons;
}

void tank_think(Sim *sim, Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    Walker *walker = &sim->walkers[actor->walker];
    const float stride = actor_stride(sim, actor, kind->speed);
    const Tank tank = {sim,   actor, kind, walker, &walker->brain, sim_hull_radius(sim, kind),
                       stride};
    if (walker->request == REQUEST_ANSWERED) {
        walker->request = REQUEST_NONE;
    }
    tank_look(&tank);
    const TankFoe foe = tank_watch_foe(&tank);
    controls_set_move(&walker->controls, tank_steer(&tank, &foe));
    tank_work_weapons(&tank, &foe);
}
