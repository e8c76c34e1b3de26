// The state of a run is plain records that hold no pointers. Code outside `sim` only reads it.
#pragma once

#include "content/level.h"
#include "core/random.h"
#include "sim/controls.h"

// An id names an actor, shot or pickup. Ids rise from 1 and are never used again, so that of a dead
// actor finds nothing and a lower id is older. 0 is nobody.
typedef uint64_t Id;

typedef enum {
    MODE_NONE,
    MODE_IDLE, // A turret's modes start here.
    MODE_PRIMING,
    MODE_FIRING,
    MODE_SEARCH,
    MODE_FALLING,
    MODE_DEAD,
    MODE_ROAM, // A tank's modes start here.
    MODE_CHASE,
    MODE_REVERSE,
    MODE_COUNT,
} Mode;

const char *mode_name(Mode mode);

// Points come from one of these. The first four are also what can kill.
typedef enum {
    SOURCE_GUN, // The players' own guns and missiles count as this, and so do their allies'.
    SOURCE_TRAP,
    SOURCE_CROSSFIRE, // A foe's laser, shot or blast counts as this.
    SOURCE_FALL,      // A falling turret counts as this.
    SOURCE_WAYLAY,
    SOURCE_PICKUP,
    SOURCE_COUNT,
} ScoreSource;

const char *score_source_name(ScoreSource source);

// A cause tells perks what a shot or an attack counts as.
typedef struct {
    uint8_t origin;     // This is a Family, or FAMILY_COUNT + a perk's index in World.perks.
    uint8_t generation; // This counts the perks in a row that led to the attack.
} Cause;

// A fire goes on hurting an actor after the hit that lit it.
typedef struct {
    int32_t left; // This much damage is still to come.
    Cause cause;
    uint8_t source; // This is a ScoreSource.
} Fire;

// A trigger keeps the timing of one weapon.
typedef struct {
    Ticks wait;      // The next volley comes after this long.
    Ticks windup;    // This much of the warning before an attack is left.
    int32_t volleys; // This many are left in the attack under way.
    int32_t weapon;  // The attack under way uses this weapon.
    float spiral;
    int32_t fired; // This counts volleys, which turn the spirals of `with` weapons.
    bool chained;  // The next attack with the weapon `first` uses `next` in its place.
    int32_t first, next;
} Trigger;

// This keeps a thing from passing a portal again too soon, or before it has left the ring.
typedef struct {
    int32_t free_tick;
    int8_t inside; // The thing came out of this colour and still touches it; or this is NONE.
} PortalPass;

// In place of a path's index, this stands for the console's waypoints.
enum {
    PATH_DROPPED = -2
};

typedef struct {
    int32_t path;      // This is an index in Level.paths, PATH_DROPPED or NONE.
    int32_t index;     // The flyer heads for this waypoint.
    int32_t direction; // This is 1 or -1, or 0 once the flyer has stopped.
    Ending end;
    Ticks pause;
    Vec start;
    Vec offset;  // The flyer keeps this far from its path, and a part from its parent.
    bool ported; // A flyer passes only one portal between two waypoints.
    Vec slot;    // With END_FORM, the flyer makes for this place whenever it has no path.
    float slot_facing;
    int32_t rest_tick; // The flyer last came to rest in its slot on this tick.
} Flight;

// A laser runs from the turret to `end` and, if `through` a portal, on from `exit` to `exit_end`.
typedef struct {
    Vec end, exit, exit_end;
    bool through;
    Id hit;
} Laser;

typedef struct {
    float rest;  // The head sweeps about this angle.
    float swing; // The sweep under way turns this many degrees from `rest`.
    float rise;  // The sweep under way tilts the head this many degrees.
    Ticks swept; // The sweep under way has lasted this long.
    float tilt;  // The head's present tilt is only drawn, and no rule reads it.
    Id target;
    Laser laser;  // The laser is off while the turret falls or is dead.
    float height; // A falling turret is this many px above the floor.
    float climb;  // This is its upward speed, in px/s.
    Vec velocity;
    int32_t passes; // This counts the portals that it has passed in this fall.
    Ticks blind;    // While the turret lingers, its laser has hit nothing for this long.
    float post;     // A trap turns back to this angle, at which it was set down.
} Turret;

// A mine is a target with a `trip`. Its mode is `priming` while it has a tripper.
typedef struct {
    Id tripper;   // The mine waits for this foe, or this is 0.
    Ticks waited; // A tripper has been inside its ring for this long.
} Mine;

// Players and tanks have a hull.
typedef struct {
    bool homing_on;
    uint16_t held; // These are the last tick's buttons.
    int32_t missiles;
    Ticks restocking; // This much time has been spent on the next missile.
    Trigger launcher;
    Ticks dashing; // This much of a dash is left. Nothing hurts a dashing hull.
    Ticks dash_wait;
    Vec dash_direction;
} Hull;

typedef struct {
    Id id;
    Vec position;
    Vec previous; // This was the position a tick ago. A jump sets both.
    float facing; // The body faces this way, or a turret's head does.
    float aim;    // The weapon points this way.
    int32_t kind;
    Role role;
    int32_t team;
    int32_t health; // A wreck has 0.
    int32_t max_health;
    Mode mode;
    int32_t mode_tick; // The mode began on this tick.
    int32_t born_tick;
    int32_t hurt_tick;     // This is NONE until the actor first takes damage.
    int32_t safe_until;    // The actor is shielded before this tick.
    int32_t guarded_until; // A guard or its own parts keep it from harm before this tick.
    int32_t touch_tick;    // Its touch can next hurt on this tick.
    bool gone;             // A gone actor is removed at the end of the step.
    bool scores;           // This is false after a respawn, so that no score is endless.
    bool trap;             // A player set it down, or set down the actor that it came from.
    int32_t attacks;       // This counts the attacks begun. A trap is spent after its `missiles`.
    int32_t player;        // This is a player's seat, or NONE.
    int32_t placement;     // This `place` line made the actor, or this is NONE.
    int32_t spawn;         // This `spawn` line made it or its parent, or this is NONE.
    int32_t walker;        // This is a bot's or tank's index in Sim.walkers, or NONE.
    int32_t brooded;       // This counts the offspring that it has released in this phase.
    int32_t phase_below;   // Its phase began at this percentage of health, or INT32_MAX.
    Id parent;             // A part rides on this actor.
    float orbit;           // Its parts have circled by this many degrees.
    Vec push;              // A blast has given it this speed, in px/s, which fades.
    Vec shove;             // Its next move adds this, out of other hulls or towards a pull.
    int32_t chilled_until; // The actor goes at half speed before this tick.
    Fire fire;
    Cause cause; // Its attacks count as this. A hull's follows the trigger that it is working.
    Random random;
    Trigger trigger;
    PortalPass pass;
    union {
        Flight flight; // Flyers use this, and bots use only its `path`.
        Turret turret;
        Hull hull;
        Mine mine;
    };
} Actor;

static inline bool actor_alive(const Actor *actor) {
    return actor->health > 0 && !actor->gone;
}

// The HUD and the sound give their alarms together, at three tenths.
static inline bool actor_health_is_low(const Actor *actor) {
    return (int64_t)actor->health * 10 <= (int64_t)actor->max_health * 3;
}

static inline bool actor_has_hull(const Actor *actor) {
    return actor->role == ROLE_PLAYER || actor->role == ROLE_TANK;
}

static inline bool actor_dashing(const Actor *actor) {
    return actor_has_hull(actor) && actor->hull.dashing > 0;
}

// Returns whether a shield, a guard or its own parts block every hit.
static inline bool actor_guarded(const Actor *actor, int32_t tick) {
    return tick < actor->safe_until || tick < actor->guarded_until;
}

// Returns whether it is a flyer that has left all paths to chase its prey.
static inline bool actor_hunts(const Actor *actor) {
    return actor->role == ROLE_DRONE && !actor->parent && actor->flight.path == NONE &&
           actor->flight.end == END_HUNT;
}

// Returns its radius against bullets.
static inline float kind_hitbox(const Kind *kind) {
    return kind->hitbox > 0 ? kind->hitbox : kind->radius;
}

// Returns how far it moved in the last tick.
static inline Vec actor_motion(const Actor *actor) {
    return vec_sub(actor->position, actor->previous);
}

// An actor that is out of phase can neither shoot nor be shot.
static inline bool actor_phased(const Actor *actor, const Kind *kind, int32_t tick) {
    return kind->phased > 0 &&
           (tick - actor->born_tick) % (kind->solid + kind->phased) >= kind->solid;
}

// This is a point on a navigation mesh (see sim/nav.h).
typedef struct {
    Vec at;
    int32_t cell; // This is NONE if there is no point.
} NavPoint;

enum {
    NAV_ROUTE_CORNERS = 64
};

typedef struct {
    int32_t count; // This is 0 if there is no route.
    bool found;    // The search reached the goal. If not, this is its most promising start.
    bool clipped;  // It goes on past the corners that fit here.
    float length;  // This is the length of the whole route, even if it is clipped.
    Vec corners[NAV_ROUTE_CORNERS]; // These follow the start, and the last is the goal.
} NavRoute;

typedef enum {
    REQUEST_NONE,
    REQUEST_WAITING,
    REQUEST_ANSWERED, // The route is new, and its owner has not looked at it yet.
} RequestState;

typedef enum {
    PATROL_LOST,    // The bot has no waypoint.
    PATROL_JOINING, // The bot sees no waypoint, and is comparing routes to them.
    PATROL_WALKING,
    PATROL_RESTING, // The bot stands on the waypoint that it reached.
} PatrolState;

typedef struct {
    PatrolState state;
    int32_t index;     // This is the bot's waypoint or, while it joins, the nearest so far.
    int32_t direction; // This is 1 or -1.
    int32_t trying;    // A joining bot has asked for the route to this waypoint.
    float shortest;    // A joining bot's route to `index` is this long.
    Vec aim;           // Waypoint `index` was here when it was chosen.
    Ticks spent;       // The bot has spent this long making for the waypoint.
    Ticks pause;       // This much of its rest is left.
} Patrol;

// A brain is what a tank remembers between ticks.
typedef struct {
    Id foe;        // This is 0 if the tank has no foe.
    Ticks looked;  // The tank last looked for a foe this long ago.
    bool holding;  // The tank is standing off from its foe.
    Id obstacle;   // The tank is driving round this actor, or this is 0.
    int32_t side;  // It keeps the obstacle on its left (1) or right (-1).
    Vec heading;   // It last drove this way to its corner. In reverse, this is the way back.
    float gained;  // This is the headway, in px, that it has made while `stalled`.
    Ticks stalled; // It has made too little headway for this long.
    Vec stuck_at;
} Brain;

// Each bot and tank has a walker, which starts zeroed.
typedef struct {
    Controls controls; // A tank makes its next move by these.
    RequestState request;
    NavPoint goal;
    int32_t misses; // Each search in a row that gave up doubles the next one's limit.
    bool cut_off;   // The walls have changed, and a bot must plan its way again.
    bool strayed;   // The walker has left its route's line, so a wall may be in the way.
    bool detouring; // The route only leads past an obstacle.
    Patrol patrol;
    Brain brain;
    int32_t next; // The walker heads for this corner of the route.
    NavRoute route;
} Walker;

// The queue says who waits for a route, and how far the search has come. It starts zeroed.
typedef struct {
    Id last;         // This actor had the latest turn. Turns go round in order of age.
    int32_t waiting; // At most this many actors wait for a turn.
    bool searching;  // A search for `last` is under way, and the rest is enough to run it again.
    float radius;
    NavPoint from, to;
    int32_t limit;
    int32_t work_done;
} RouteQueue;

// Returns the corners that it has yet to reach, the next one first.
static inline const Vec *walker_corners(const Walker *walker, int32_t *count) {
    *count = walker->route.count - walker->next;
    return walker->route.corners + walker->next;
}

static inline bool walker_has_route(const Walker *walker) {
    return walker->next < walker->route.count;
}

// In place of a weapon's index, these stand for the portal gun's shots.
enum {
    BOLT_BLUE = -2,
    BOLT_ORANGE = -3
};

typedef struct {
    Id id;
    Id owner;
    Id target; // A homing missile chases this actor, and a piercing shot hit it last.
    Vec position;
    Vec previous; // This was the position a tick ago. A portal sets both.
    Vec direction;
    float speed;
    int32_t weapon;
    int32_t team;
    int32_t born_tick;
    PortalPass pass;
    uint8_t pierced; // This counts the actors that the shot has passed through.
    bool hurts_all;
    bool ported;    // The shot has been through a portal.
    bool grazed;    // A dash has passed through the shot.
    uint8_t source; // This is the ScoreSource of its kills.
    uint8_t bounced;
    Cause cause;
} Shot;

typedef struct {
    Id id;
    Vec position, previous;
    int32_t item;
    int32_t expiry_tick; // This is NONE if the pickup never fades.
    Vec drift;           // Cargo bursts outwards by this many px a tick, which fades.
    Id choice;           // All the pickups of a choice hold the first one's id, and others hold 0.
    int32_t cue;         // This is the choice's index in Level.cues.
    bool armed;          // A choice can be taken only after a tick on which no player touched it.
} Pickup;

typedef enum {
    TOW_NOTHING,
    TOW_WAYPOINT,
    TOW_ACTOR, // The actor is a wreck or a trap.
} TowType;

// A tow is what a hook holds, or would take.
typedef struct {
    TowType type;
    int32_t path, index; // These name a waypoint. `index` counts a curve's fillers too.
    Id actor;
    Id holder; // This hull holds the load.
    Vec grip;  // The load was this far from the hull when it was taken.
} Tow;

// A bend is a waypoint that the hook has moved.
typedef struct {
    int32_t path, index;
    Vec at;
} Bend;

typedef struct {
    Id actor;      // This is 0 while the player waits to respawn, or is out.
    int32_t lives; // These include the one in play.
    int32_t respawn_tick;
    Vec position; // The hull is here, or last was.
    bool homing_on;
    uint16_t held;               // These are the last tick's buttons, alive or not.
    int32_t gun, homing, rocket; // These are weapons from pickups, or NONE for the kind's own.
    int32_t damage_taken;
    int32_t deaths;
    Tow tow;
    int32_t traps;   // This many are in stock.
    int32_t crates;  // These count towards the next trap.
    Ticks refilling; // This much time has been spent on the next trap.
    Ticks reviving;  // A partner has spent this long beside a player who is out.
} Player;

typedef struct {
    int32_t began_tick; // This is NONE until the wave begins.
    bool over;
    Ticks clock; // This is the time since it began, including all that was skipped.
    Ticks skip;  // The next tick adds this to the clock.
    bool called; // A player began the wave, or ended its delay.

    // The rest are for the results, and no rule reads them.
    int32_t ended_tick;
    int64_t score;
    int32_t damage_taken; // All players together took this much while the wave ran.
    int32_t escapes;
    int32_t convoys, waylaid; // These count the convoys that have ended, and those waylaid.
} WaveProgress;

typedef struct {
    int32_t spawned;
    int32_t living; // This counts offspring and parts too.
    bool escaped;
    bool cancelled; // The death of its wave's boss has ended the spawn.
    int32_t losses;
    int32_t deadline; // A convoy can be waylaid up to this tick. It is 0 until the clock starts.
    int64_t worth;    // Its dead were worth these points, before the multiplier.
} SpawnProgress;

typedef struct {
    int32_t item;
    int32_t rank;       // Ranks count from 1.
    int32_t acted_tick; // The perk was taken or last acted on this tick. No rule reads this.
} HeldPerk;

// A timer counts each seat's moments for one PerkRule, and says when the rule may next act.
typedef struct {
    int32_t held; // This is 1 + the perk's index in World.perks, or 0 until it is taken.
    int32_t counts[MAX_PLAYERS];
    int32_t ready_ticks[MAX_PLAYERS];
} PerkTimer;

typedef enum {
    RESULT_UNFINISHED,
    RESULT_WON,
    RESULT_LOST
} Result;

enum {
    MAX_DROPPED_WAYPOINTS = 256
};

typedef struct {
    int32_t tick;
    Result result;
    bool assisted; // A console command has changed the run.
    Id last_id;
    int32_t actor_count, walker_count, shot_count, pickup_count, bend_count;

    Player players[MAX_PLAYERS];
    Portal portals[PORTAL_COUNT];

    // The first three are the level's wave_count if there is no such wave.
    int32_t open_wave;   // This is the first unfinished wave that a win waits for.
    int32_t queue_head;  // This is the first queued wave that is not over.
    int32_t next_wave;   // This is the first queued wave that has not begun.
    int32_t queue_tick;  // The queued wave before that began on this tick.
    int32_t latest_wave; // This wave, queued or not, began last in this lap; or it is NONE.

    bool vital_lost;
    bool got_away;             // A player has taken an item that wins.
    int32_t arena, arena_tick; // Play is in this one of Level.arenas, since this tick.

    // These are for the picture and the sound, and no rule reads them.
    int32_t radio, radio_tick; // This is the latest `say` in Level.cues, or NONE, and its tick.
    int32_t look, look_before, look_tick; // One of Level.looks followed another on this tick.

    int32_t lap; // This counts the repeats so far.
    int32_t escapes;
    int32_t kills;
    int64_t score;
    int32_t chain;       // This multiplies points. It counts kills in a row, unless cargo sets it.
    int32_t chain_until; // A run of kills ends on this tick.
    int32_t cargo;       // This many crates are in the hold.
    int32_t waves_alive; // This many had a living foe as the tick began, if cargo scores.
    bool call_pending;   // A player has called within this tick.

    // These are for the results, and no rule reads them.
    int64_t sources[SOURCE_COUNT]; // These add up to `score`.
    int32_t best_chain;
    int32_t convoys, waylaid; // These are as in WaveProgress, through all laps.
    int32_t longest_waylaid;

    // These are the crew's perks, in the order taken, and what they add up to.
    int32_t perk_count;
    uint32_t awaited; // This has a bit for each PerkMoment that the perks answer.
    float boosts[FAMILY_COUNT][BOOST_COUNT];
    HeldPerk perks[LIMIT_PERKS];

    RouteQueue route_queue;
    int32_t dropped_count;
    Waypoint dropped[MAX_DROPPED_WAYPOINTS];
} World;
