// These are questions about a run. None of them changes it, so the picture, the sound and the
// autopilot can ask them freely.
#pragma once

#include "content/crew.h"
#include "sim/sim.h"

// These ask about actors.

// Returns NULL once the actor is gone, but still finds a wreck. The result lasts until the next
// step.
const Actor *sim_find(const Sim *sim, Id id);
// Returns the hull in a seat, or NULL while that player waits or is out.
const Actor *sim_player(const Sim *sim, int32_t seat);
// Returns the living player nearest to a point, seen or not; or NULL.
const Actor *nearest_player(const Sim *sim, Vec from);
bool sim_boss_lives(const Sim *sim);
// Returns whether `goal all` waits for this actor's death.
bool sim_must_destroy(const Sim *sim, const Actor *actor);
// Turns a speed in px/s into px a tick, with the lap's factor and any chill.
float actor_stride(const Sim *sim, const Actor *actor, float speed);

static inline const Kind *sim_kind(const Sim *sim, const Actor *actor) {
    return &sim->rules.kinds[actor->kind];
}

static inline const Walker *sim_walker(const Sim *sim, const Actor *actor) {
    return actor->walker == NONE ? NULL : &sim->walkers[actor->walker];
}

// Returns a kind's radius against walls.
static inline float sim_hull_radius(const Sim *sim, const Kind *kind) {
    return float_max(kind->radius - sim->rules.tuning.ground_slack, 2);
}

// Returns whether the level brings it back after its death.
static inline bool sim_respawns(const Sim *sim, const Actor *actor) {
    return actor->placement != NONE && sim->level->placements[actor->placement].respawn != NONE;
}

static inline bool turret_stands(const Actor *actor) {
    return actor->role == ROLE_TURRET && actor->mode != MODE_FALLING && actor->mode != MODE_DEAD;
}

// Returns how much faster than its kind a turret primes, turns and fires.
static inline float turret_haste(const Sim *sim, const Actor *turret) {
    return turret->trap ? sim->rules.tuning.trap_haste : 1;
}

// These ask about weapons and shots.

// These return a hull's weapons, with any upgrades, or NONE.
int32_t sim_gun(const Sim *sim, const Actor *actor);
int32_t sim_missile(const Sim *sim, const Actor *actor, bool homing);
// The portal bolts are named "blue" and "orange".
const char *sim_weapon_name(const Sim *sim, int32_t weapon);
// Returns px/s at the muzzle, on this difficulty.
float shot_speed(const Sim *sim, int32_t weapon, int32_t team);

// Returns a shot's weapon, or NULL for a portal bolt.
static inline const Weapon *sim_weapon(const Sim *sim, int32_t weapon) {
    return weapon >= 0 ? &sim->rules.weapons[weapon] : NULL;
}

static inline const Handicap *sim_handicap(const Sim *sim) {
    return &sim->rules.tuning.handicaps[sim->options.difficulty];
}

// These ask about perks.

// Returns 0 for one that the crew has not taken.
int32_t sim_perk_rank(const Sim *sim, int32_t item);
// Returns a weapon of the players' side, with the boosts of the tool that `cause` counts as.
Weapon sim_boosted_weapon(const Sim *sim, int32_t index, Cause cause);

// This is sim_weapon() with any boosts. The result may point to `boosted`.
static inline const Weapon *sim_shot_weapon(const Sim *sim, const Shot *shot, Weapon *boosted) {
    if (sim->world.perk_count == 0 || shot->team != TEAM_PLAYER || shot->weapon < 0) {
        return sim_weapon(sim, shot->weapon);
    }
    *boosted = sim_boosted_weapon(sim, shot->weapon, shot->cause);
    return boosted;
}

// Returns the factor by which perks have raised something about the players' hulls.
static inline float sim_hull_factor(const Sim *sim, Boost boost) {
    return 1 + sim->world.boosts[FAMILY_ANY][boost];
}

// Returns the perk that made a shot or an actor, or NULL.
static inline const Item *sim_cause_perk(const Sim *sim, Cause cause) {
    return cause.origin < FAMILY_COUNT
               ? NULL
               : &sim->rules.items[sim->world.perks[cause.origin - FAMILY_COUNT].item];
}

enum {
    MOST_PERK_SITES = 8
};

typedef struct {
    Vec at[MOST_PERK_SITES];
    int32_t count;
} PerkSites;

// Lists the newest bends or traps, or the open portals. There are none for any other Site.
PerkSites sim_perk_sites(const Sim *sim, Site site);

// These ask about the players' tools.

static inline const Kind *sim_player_kind(const Sim *sim) {
    return &sim->rules.kinds[sim->level->player_kind];
}

// Returns the player's kind in that seat's hull.
static inline const Kind *sim_seat_kind(const Sim *sim, int32_t seat) {
    return &sim->rules.kinds[sim->seat_kinds[seat]];
}

// These return the tuning as it applies to a player of this kind.
static inline float sim_hook_reach(const Sim *sim, const Kind *kind) {
    return sim->rules.tuning.hook_reach * kind->factors.hook * sim_hull_factor(sim, BOOST_HOOK);
}

static inline float sim_hook_leash(const Sim *sim, const Kind *kind) {
    return sim->rules.tuning.hook_leash * kind->factors.hook * sim_hull_factor(sim, BOOST_HOOK);
}

static inline float sim_hook_pace(const Sim *sim, const Kind *kind) {
    return float_min(
        sim->rules.tuning.hook_pace * kind->factors.tow * sim_hull_factor(sim, BOOST_HOOK), 1);
}

static inline Ticks sim_dash_reload(const Sim *sim, const Kind *kind) {
    const Ticks reload = sim->rules.tuning.dash_reload;
    const float haste = kind->role == ROLE_PLAYER ? sim_hull_factor(sim, BOOST_DASH) : 1;
    const float factor = kind->factors.dash / haste;
    return factor == 1 ? reload : (Ticks)((float)reload * factor);
}

static inline Ticks sim_trap_refill(const Sim *sim, const Kind *kind) {
    const Ticks shared = sim->rules.tuning.trap_restock, own = kind->trap_refill;
    return shared > 0 && own > 0 ? int_min(shared, own) : int_max(shared, own);
}

static inline bool sim_has_ambush(const Sim *sim) {
    return level_has_ambush(sim->level);
}

// Returns whether a partner could bring this player back.
static inline bool sim_awaits_revive(const Sim *sim, int32_t seat) {
    return sim->world.players[seat].lives == 0 && sim->options.players > 1 &&
           sim->rules.tuning.coop_revive > 0 && sim_has_ambush(sim);
}

// Returns what a seat's hook would take now.
Tow sim_hook_target(const Sim *sim, int32_t seat);
// Returns where the thing is. The tow must hold something.
Vec sim_tow_position(const Sim *sim, const Tow *tow);

// A foe that has tripped a mine may stray this many rings' radii from it, so rings need not touch.
#define MINE_HOLDING_REACH 1.35f

// These ask about waves and convoys.

// Returns a wave's index as events give it, counting on through repeats.
int32_t sim_wave_index(const Sim *sim, int32_t wave);
// Returns whether a foe that a wave brought is alive.
bool sim_wave_has_foes(const Sim *sim, int32_t wave);
// Returns the wave that `call` would bring now, or NONE.
int32_t sim_callable_wave(const Sim *sim);
// Returns the queued wave that begins next, in this lap or the next; or NONE if that is in another
// arena.
int32_t sim_coming_wave(const Sim *sim);
// Returns whether convoys are waylaid and cargo makes the multiplier, in place of the chain of
// kills.
bool sim_scores_cargo(const Sim *sim);
// A convoy is a spawn that can be waylaid.
bool sim_is_convoy(const Sim *sim, const Spawn *spawn);
// These return how many of a convoy may die before its clock starts, and how long that then runs.
int32_t sim_convoy_spare(const Sim *sim, const Spawn *spawn);
Ticks sim_convoy_time(const Sim *sim, const Spawn *spawn);

static inline bool sim_wave_runs(const Sim *sim, int32_t wave) {
    return sim->waves[wave].began_tick != NONE && !sim->waves[wave].over;
}

// Returns the ticks since a wave's delay ran out, which is negative until then.
static inline Ticks sim_wave_elapsed(const Sim *sim, int32_t wave) {
    return sim->waves[wave].clock - sim->level->waves[wave].delay;
}

// Returns how many of a spawn are alive or yet to come.
static inline int32_t sim_spawn_left(const Sim *sim, int32_t spawn) {
    return sim->level->spawns[spawn].count - sim->spawns[spawn].spawned + sim->spawns[spawn].living;
}

// Returns how many of a convoy must still die while its clock runs, or 0 if no clock is running.
static inline int32_t sim_left_to_waylay(const Sim *sim, int32_t spawn) {
    const bool runs = sim->spawns[spawn].deadline > sim->world.tick && !sim->spawns[spawn].escaped;
    return runs ? sim_spawn_left(sim, spawn) : 0;
}

// Returns whether the `when` of a triggered wave holds.
static inline bool sim_wave_condition_holds(const Sim *sim, const Wave *wave) {
    return wave->when.type == WHEN_DEAD ? sim->tag_dead_ticks[wave->when.tag] != NONE
                                        : sim->world.tick >= wave->when.time;
}

static inline bool sim_spawns_foes(const Sim *sim, const Spawn *spawn) {
    return sim->rules.kinds[spawn->entrance.kind].team != TEAM_PLAYER;
}

static inline const Arena *sim_arena(const Sim *sim) {
    return &sim->level->arenas[sim->world.arena];
}

// Returns the time until `goal survive` is won.
static inline Ticks sim_time_left(const Sim *sim) {
    return int_max(sim->level->survive - sim->world.tick, 0);
}

typedef enum {
    GRADE_S,
    GRADE_A,
    GRADE_B,
    GRADE_C,
    GRADE_D,
    GRADE_COUNT,
} Grade;

// A wave that is over drops a grade for each of: damage taken, an escape, a convoy not waylaid,
// and no convoy waylaid.
Grade wave_grade(const WaveProgress *wave);

enum {
    FANFARE_STEP_TICKS = 3,
    FEWEST_FANFARE_STEPS = 4,
    MOST_FANFARE_STEPS = 18,
};

// The sound and the picture celebrate a waylaid convoy for this many steps. No rule reads it.
static inline int32_t fanfare_steps_for(int32_t convoy_length) {
    return int_clamp((int32_t)(2 * sqrtf((float)convoy_length)), FEWEST_FANFARE_STEPS,
                     MOST_FANFARE_STEPS);
}

// These ask about paths and portals.

// Returns the waypoints of a path, as it is bent now, or those of PATH_DROPPED.
const Waypoint *sim_path(const Sim *sim, int32_t path, int32_t *count);

// Returns whether the hook can ever take point `index` of a path's `count`.
static inline bool waypoint_is_loose(const Waypoint *points, int32_t count, int32_t index) {
    return index > 0 && index < count - 1 && points[index].number != NONE && !points[index].fixed;
}

// Returns where the level put a waypoint, which is the centre of its leash.
static inline Vec sim_waypoint_home(const Sim *sim, int32_t path, int32_t index) {
    return sim->level->waypoints[sim->level->paths[path].first + index].at;
}

// Nothing passes a portal unless both are open.
static inline bool portals_open(const Sim *sim) {
    return sim->world.portals[PORTAL_BLUE].open && sim->world.portals[PORTAL_ORANGE].open;
}

static inline PortalColour portal_other(PortalColour colour) {
    return colour == PORTAL_BLUE ? PORTAL_ORANGE : PORTAL_BLUE;
}

// Returns the exit for a circle that touches a portal (of two, the nearer), or NONE.
int32_t portal_exit_under(const Sim *sim, Vec centre, float radius);
// Traces only the portals, for bodies that slide along walls by themselves. Returns the exit's
// colour, or NONE.
int32_t trace_portals(const Sim *sim, Vec from, Vec to, float radius, const PortalPass *pass,
                      float *fraction);
// Returns where a turret of a kind first comes down, if it leaves `exit` from rest.
Vec sim_drop_landing(const Sim *sim, const Kind *kind, const Portal *exit);
// Returns where a falling turret next comes down.
Vec sim_fall_landing(const Sim *sim, const Actor *turret);

// A walk follows a flyer's way along a path, a straight piece at a time, through the portals as
// they are now.
typedef struct {
    Vec from, to;
    int32_t index;  // The piece heads for this point of the path.
    bool swallowed; // The piece ends in a portal, and the next starts at the other.
} RoutePiece;

typedef struct {
    Vec at;
    Flight flight;
    float radius;
    bool flies; // A bot passes no portal.
} RouteWalk;

// These start from where the members of an entrance come in, or from where a flyer is.
RouteWalk route_walk_entrance(const Sim *sim, const Entrance *entrance);
RouteWalk route_walk_flyer(const Sim *sim, const Actor *flyer);
// Returns false after the last waypoint.
bool route_walk_next(const Sim *sim, RouteWalk *walk, RoutePiece *piece);

// These test lines and circles against the walls and the field's edge.

typedef struct {
    bool hit;
    float fraction; // This much of the line is clear, which is 1 with no hit.
    Vec normal;     // This points out of the face that was hit.
} WallHit;

WallHit walls_trace(const TileMap *map, Vec from, Vec to);
// Returns whether no wall tile lies on the straight line.
bool walls_visible(const TileMap *map, Vec from, Vec to);
bool walls_fit(const TileMap *map, Vec centre, float radius);
// Returns whether a circle fits all the way from `from` to `to`. Touching a wall is fitting.
bool walls_fit_line(const TileMap *map, Vec from, Vec to, float radius);
// Returns where a circle ends when it moves by `motion`, sliding along what it meets.
Vec walls_slide(const TileMap *map, Vec centre, float radius, Vec motion);
// Returns a place near `centre` where the circle fits; or `centre` if it fits there, or nowhere
// near.
Vec walls_settle(const TileMap *map, Vec centre, float radius);
// Returns the share of its strength that a breakable wall has lost, or 0 for any other tile.
float sim_wall_wear(const Sim *sim, int32_t col, int32_t row);

// Returns the point of a line that is nearest to `point`.
static inline Vec nearest_on_line(Vec from, Vec to, Vec point) {
    const Vec line = vec_sub(to, from);
    const float along = vec_dot(vec_sub(point, from), line);
    const float squared = vec_dot(line, line);
    if (along <= 0) {
        return from;
    }
    return along >= squared ? to : vec_step(from, line, along / squared);
}

// Returns the fraction of `motion` at which a point first comes within `reach` of the origin. That
// is 0 if it starts there, and above 1 if it never does. sweep.c has the same steps for four at
// once.
static inline float circle_entry(Vec start, Vec motion, float reach) {
    const float reach_squared = reach * reach;
    if (vec_dot(start, start) < reach_squared) {
        return 0;
    }
    const float closing = -vec_dot(start, motion);
    const float motion_squared = vec_dot(motion, motion);
    if (closing <= 0 || motion_squared < 1e-12f) {
        return 2;
    }
    // Going by the closest point keeps its precision on a laser that crosses the whole field.
    const float closest = closing / motion_squared;
    const Vec miss = vec_step(start, motion, closest);
    const float spare = reach_squared - vec_dot(miss, miss);
    return spare < 0 ? 2 : float_max(closest - sqrtf(spare / motion_squared), 0);
}
