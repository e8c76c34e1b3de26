// These tell what is where. For searches, each actor is indexed as a body once a step, after all
// have moved. Ties go to the older actor.
#pragma once

#include "sim/internal.h"

// An actor that is outside the field or out of phase has no flags. Within a step, a body gains
// none but BODY_TURRET and BODY_HURT.
typedef enum {
    BODY_LIVING = 1,
    BODY_SHOOTABLE = 2, // It is living, and not dashing.
    BODY_BLOCKING = 4,  // It is on the floor, and in a hull's way.
    BODY_OBSTACLE = 8,  // It is blocking, and no hull.
    BODY_TURRET = 16,   // It is a turret or a wreck on the floor. All other flags are the living's.
    // These three are hints. A body without one has no such need or trait, but one with it may not
    // have it either, so whoever searches for one must still ask the actor.
    BODY_HURT = 32,
    BODY_UNGUARDED = 64,
    BODY_MINE = 128,
} BodyFlag;

// A search wants the bodies of `team` that have one of `mate_flags`, and those of other teams that
// have one of `foe_flags`.
typedef struct {
    int32_t team;
    unsigned mate_flags, foe_flags;
} BodyFilter;

static inline BodyFilter any_team_with(unsigned flags) {
    return (BodyFilter){NONE, flags, flags};
}

// The best body so far is measured by a fraction of a line, or by a squared distance.
typedef struct {
    int32_t index; // It is NONE until one is found.
    float measure;
} BestBody;

typedef struct Bodies Bodies;

Bodies *bodies_create(const TileMap *map);
void bodies_free(Bodies *bodies);
void bodies_index(Sim *sim);
// Returns how many tests the searches have made since the last call.
int64_t bodies_take_tests(Bodies *bodies);
// Call this after an actor has died or left the floor within the step.
void bodies_update_flags(Sim *sim, const Actor *actor);
// Gives or takes BODY_HURT or BODY_UNGUARDED. Taking one is never needed, but spares later
// searches.
void bodies_set_hint(Sim *sim, const Actor *actor, BodyFlag hint, bool holds);

// A sweep is a circle that moves along a line.
typedef struct {
    Vec from, to;
    float radius;
    unsigned flags;      // The sweep meets only bodies that have one of these.
    int32_t spared_team; // It passes through this team, which may be NONE.
    Id spared;           // It passes through this actor, which may be 0.
    float duration;      // It takes this last part of the tick; 0 meets bodies where they ended.
    bool bullet;         // It meets hitboxes, not whole radii.
    bool entering;       // It ignores the bodies that it starts inside.
    // bodies_foresee() sets the rest, which hold only for the sweep as it was then.
    bool clear_of_walls;
    bool foreseen;
    BestBody first; // If it was foreseen, it meets this body first, unless that has died since.
} Sweep;

enum {
    SWEEP_BATCH = 64
};

// Works out what each of up to SWEEP_BATCH sweeps of a whole tick will meet, which is quicker than
// one at a time. Bodies must not move or gain the sweeps' flags, nor walls appear, before they are
// used.
void bodies_foresee(const Sim *sim, Sweep *sweeps, int32_t count);

// Returns the first actor met at or before `*fraction` of the way, and updates that; or NULL.
Actor *bodies_sweep(const Sim *sim, const Sweep *sweep, float *fraction);

// Returns the nearest living actor within `range` that is visible and not of `team`, or NULL.
const Actor *bodies_nearest_foe(const Sim *sim, Vec from, float range, int32_t team);

// Returns the nearest living actor in the field that is not of the hunter's team, or NULL. This
// alone is for use while actors move, by the one whose turn it is.
const Actor *bodies_nearest_prey(const Sim *sim, const Actor *hunter);

// Returns whether a mine sees a point, within `reach` times the radius of its ring.
static inline bool mine_ring_holds(const Sim *sim, const Actor *mine, Vec point, float reach) {
    const float trip = sim_kind(sim, mine)->trip * reach;
    return vec_distance_squared(mine->position, point) < trip * trip &&
           walls_visible(&sim->map, mine->position, point);
}

// An area can ask this of a body's centre, besides its edge being in reach.
typedef enum {
    RING_NONE,
    RING_SEEN,   // It is nearer than `reach`, and visible from the area's centre.
    RING_SEEING, // It is a mine that sees the area's centre, within its holding reach.
} RingTest;

// An area holds the bodies that pass its filter, and whose edge is nearer than `reach`.
typedef struct {
    Vec centre;
    float reach;
    BodyFilter filter;
    RingTest ring;
    int32_t most;      // Only this many of the oldest are wanted; 0 wants all.
    const Actor *also; // If all are wanted, this one need only be living to pass the filter.
} BodyArea;

typedef struct {
    Actor *const *actors;
    int32_t count;
} ActorList;

// Lists an area's actors, oldest first. The list lasts until the next call. In a pile, the cost
// follows the length of the list, so ask for no more than is needed.
ActorList bodies_in_area(const Sim *sim, const BodyArea *area);

static inline ActorList bodies_within(const Sim *sim, Vec centre, float reach, unsigned flags) {
    return bodies_in_area(sim, &(BodyArea){centre, reach, .filter = any_team_with(flags)});
}

typedef enum {
    STOP_NOTHING,
    STOP_WALL,
    STOP_ACTOR,
    STOP_PORTAL
} TraceStop;

// A trace follows a laser or a shot to the first wall, actor or open portal.
typedef struct {
    TraceStop stop;
    float fraction; // This much of the sweep was travelled.
    Vec end;
    Vec normal;        // With STOP_WALL, this points out of the wall.
    Actor *actor;      // This is NULL but with STOP_ACTOR.
    PortalColour exit; // With STOP_PORTAL, it goes on from here.
} Trace;

// With a NULL `pass`, portals are not there.
Trace trace_sweep(const Sim *sim, const Sweep *sweep, const PortalPass *pass);
Laser trace_laser(const Sim *sim, const Actor *turret);

// This fits a one-tile corridor, so it only keeps a portal out of corners.
static const float PORTAL_CLEARANCE = 12;

// Replaces the portal of that colour.
void portal_open(Sim *sim, PortalColour colour, Vec at, float facing);
// Notes that the thing `id` has come out of `exit`, and is at `at`.
void portal_pass_begin(Sim *sim, PortalPass *pass, PortalColour exit, Id id, Vec at);
// Notes whether it has left the ring.
void portal_pass_update(const Sim *sim, PortalPass *pass, Vec centre, float radius);

// Call this after Sim.doors_open or Sim.wall_damage has been changed from outside.
void terrain_repaint(Sim *sim);
// Damages the wall that a shot has stopped at, if that is breakable.
void terrain_hit(Sim *sim, const Shot *shot, const Weapon *weapon);
// Damages the breakable walls that face a blast.
void terrain_blast(Sim *sim, Vec centre, const Weapon *weapon);
