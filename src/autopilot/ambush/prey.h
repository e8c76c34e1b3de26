// Prey is what is worth an ambush: a convoy, or one foe that the gun would be slow to kill.
#pragma once

#include "autopilot/foes.h"

enum {
    MOST_TRAIL_POINTS = 256
};

// One of the two is set: `spawn` for a convoy or a boss that has yet to enter, else `actor`.
typedef struct {
    int32_t spawn;
    Id actor;
} PreyId;

// This tells how the prey looks now.
typedef struct {
    PreyId id;
    const Kind *kind;   // This is what moves.
    const Kind *victim; // This takes the damage. It is a part's kind while parts shelter the body.
    float health;       // Each member has this much.
    float radius;       // A laser or a blast finds the victim within this.
    RouteWalk walk;     // It starts from the head. Its path is NONE if the prey keeps still.
    float wait;         // The head starts to move in so many ticks.
    float age;          // Its first member was due so many ticks ago. Before then, this is below 0.
    float count;        // So many are alive or to come.
    float length;       // The tail is so many ticks behind the head.
    float width;        // The furthest member is so many px from the route.
    Vec stray;          // The head is this far off the trail.
    bool lone;
    bool waylayable;
} Prey;

static inline bool prey_is(PreyId a, PreyId b) {
    return a.spawn == b.spawn && a.actor == b.actor;
}

// Returns px a tick, which is never 0.
static inline float flight_stride(float speed) {
    return float_max(per_tick(speed), 0.1f);
}

// These return false if it is no prey, or is gone. The actor may be NULL.
bool prey_of(const Agent *agent, PreyId id, Prey *prey);
bool prey_of_actor(const Agent *agent, const Actor *actor, Prey *prey);
// Returns the ticks since a spawn's first member was due, or a guess if its wave has not begun.
float spawn_age(const Sim *sim, int32_t index);
// Returns the ticks of fire that take this much off a kind, or ENDLESS if the gun cannot hurt it.
float gun_ticks(const Agent *agent, const Kind *kind, int32_t health);

// Returns the px from one member to the next.
float prey_gap(const Prey *prey);
// Returns the members that one attack with a weapon kills; a wounded one counts by its share.
float prey_kills(const Prey *prey, const Weapon *weapon, ScoreSource source);
// Returns the same for each tick of steady fire. `reload` is 0 for the weapon's own.
float prey_kill_rate(const Prey *prey, const Weapon *weapon, ScoreSource source, Ticks reload);
float prey_turret_rate(const Sim *sim, const Prey *prey, const Actor *turret);
// Returns the share of one member's health that a blast takes at a distance from its centre.
float prey_blast_share(const Prey *prey, const Weapon *blast, ScoreSource source, float distance);

typedef struct {
    Vec at;
    float tick;  // The head is here so many ticks from now.
    bool open;   // It is over the floor, where it can be shot.
    bool jumped; // It has just come out of a portal.
} TrailPoint;

// A trail is the prey's way across the field, as evenly spaced points.
typedef struct {
    TrailPoint points[MOST_TRAIL_POINTS];
    int32_t count;
} Trail;

// `sim` may be a copy with other waypoints or portals.
void trail_follow(Trail *trail, const Sim *sim, const Prey *prey);
// This is route_walk_next, but it goes on round a route that has no end.
bool trail_next_piece(const Sim *sim, RouteWalk *walk, RoutePiece *piece);
// Returns where the head is at a tick. Before the first point, it is thought to have come straight.
Vec trail_at(const Trail *trail, float tick);
