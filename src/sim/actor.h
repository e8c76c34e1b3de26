// An actor's state: a player's hull, a flyer, a turret or its wreck, a bot, a tank or a target.
#pragma once

#include "content/level.h"
#include "core/random.h"

// Names an actor, shot or pickup. Ids rise from 1 and are never used again, so that of a dead
// actor finds nothing and a lower id is older. 0 is nobody.
typedef uint64_t Id;

typedef enum {
    MODE_NONE,
    MODE_IDLE, // turrets
    MODE_PRIMING,
    MODE_FIRING,
    MODE_SEARCH,
    MODE_FALLING,
    MODE_DEAD,
    MODE_ROAM, // tanks
    MODE_CHASE,
    MODE_REVERSE,
    MODE_COUNT,
} Mode;

const char *mode_name(Mode mode);

// The timing of one weapon.
typedef struct {
    Ticks wait;      // until the next volley
    Ticks windup;    // left of the warning before an attack; 0 with none under way
    int32_t volleys; // left in the attack under way...
    int32_t weapon;  // ...with this
    float spiral;
} Trigger;

// Keeps a thing from passing a portal again too soon, or before it has left the ring.
typedef struct {
    int32_t free_tick;
    int8_t inside; // the colour that it came out of and still touches, or NONE
} PortalPass;

enum {
    PATH_DROPPED = -2
}; // in place of a path's index: the console's waypoints

typedef struct {
    int32_t path;      // or NONE
    int32_t index;     // the waypoint that it heads for
    int32_t direction; // 1 or -1; 0 once it has stopped
    Ending end;
    Ticks pause;
    Vec start;
    Vec offset; // from the path, in a formation; from its parent, for a part
} Flight;

// From the turret to `end` and, if `through` a portal, on from `exit` to `exit_end`.
typedef struct {
    Vec end, exit, exit_end;
    bool through;
    Id hit;
} Laser;

typedef struct {
    float rest;  // the head's centre
    float swing; // the sweep's furthest turn from there
    float rise;  // and its furthest tilt, in degrees
    Ticks swept; // of the sweep under way
    float tilt;  // of the head, now; for drawing only
    Id target;
    Laser laser;  // off while falling or dead
    float height; // above the floor
    float climb;  // px/s upwards
    Vec velocity;
    int32_t passes; // portals in this fall
} Turret;

// A player's or tank's.
typedef struct {
    int32_t gun, homing, rocket; // weapons from pickups; NONE for the kind's own
    bool homing_on;
    uint8_t held; // last tick's buttons
    int32_t missiles;
    Ticks restocking; // spent on the next missile
    Trigger launcher;
    Ticks dashing; // left; nothing hurts it meanwhile
    Ticks dash_wait;
    Vec dash_direction;
} Hull;

typedef struct {
    Id id;
    Vec position;
    Vec previous; // a tick ago; the same as `position` after a jump
    float facing; // its body's; a turret's head's
    float aim;    // its weapon's
    int32_t kind;
    Role role;
    int32_t team;
    int32_t health; // 0 for a wreck
    int32_t max_health;
    Mode mode;
    int32_t mode_tick; // when the mode began
    int32_t born_tick;
    int32_t hurt_tick;     // when it last took damage, or NONE
    int32_t safe_until;    // shielded before this tick
    int32_t guarded_until; // kept from harm by a guard or its parts before this tick
    int32_t touch_tick;    // when its touch can next hurt
    bool gone;             // removed at the end of this step
    bool scores;           // false after a respawn, so that no score is endless
    int32_t player;        // its seat, or NONE
    int32_t placement;     // the line that made it, or NONE
    int32_t spawn;         // likewise; it and its offspring keep that wave going
    int32_t walker;        // a bot's or tank's index in Sim.walkers, or NONE
    int32_t brooded;
    int32_t phase_below; // the percentage at which it last changed phase
    Id parent;           // a part's
    float orbit;         // how far its parts have circled
    Vec push;            // px/s from a blast, fading
    Vec shove;           // px out of other hulls, on the next move
    Random random;
    Trigger trigger;
    PortalPass pass;
    union {
        Flight flight; // flyers; for a bot, `path` alone
        Turret turret;
        Hull hull;
    };
} Actor;

static inline bool actor_alive(const Actor *actor) {
    return actor->health > 0 && !actor->gone;
}

static inline bool actor_has_hull(const Actor *actor) {
    return actor->role == ROLE_PLAYER || actor->role == ROLE_TANK;
}

static inline bool actor_dashing(const Actor *actor) {
    return actor_has_hull(actor) && actor->hull.dashing > 0;
}

// Its radius against bullets.
static inline float kind_hitbox(const Kind *kind) {
    return kind->hitbox > 0 ? kind->hitbox : kind->radius;
}

// px a tick.
static inline Vec actor_motion(const Actor *actor) {
    return vec_sub(actor->position, actor->previous);
}

// Out of phase: it can neither shoot nor be shot.
static inline bool actor_phased(const Actor *actor, const Kind *kind, int32_t tick) {
    return kind->phased > 0 &&
           (tick - actor->born_tick) % (kind->solid + kind->phased) >= kind->solid;
}
