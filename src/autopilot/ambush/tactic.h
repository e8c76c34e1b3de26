// A tactic is the best use of lasers, mines, other traps, a drop or the gun against one trail.
// All times here are in ticks from now, and the hull is free to set out from `from` at `ready`.
#pragma once

#include "autopilot/ambush/terrain.h"

// A drop lets a turret or a wreck fall through the portals, on a foe that a fall can hurt.
typedef struct {
    Id load;     // It is 0 if there is none, so that a trap must be set to serve.
    Portal exit; // The load comes out here.
    BoltPlan exit_bolt, load_bolt;
    float tick;  // The prey is under it then.
    float kills; // It takes this share of the prey's health.
} Drop;

// Plans the soonest drop, or returns false if there is none.
bool drop_plan(const Terrain *terrain, const Trail *trail, Vec from, float ready, Drop *drop);
// Returns whether the load would land on the prey, if a bolt left for it at `wait`.
bool drop_would_hit(const Agent *agent, const Actor *prey, const Actor *load, Vec landing,
                    float wait);

typedef struct {
    Vec sites[MOST_PLANNED_TRAPS]; // These are in addition to the mines that are down.
    int32_t count;
    float laid, blast; // The last one is down, and they go off, at these times.
    float kills;       // So many members die.
    bool kills_head;
    bool disturbed; // Another foe may set it off first.
} Minefield;

typedef struct {
    int32_t first; // The field begins at this trail point.
    int32_t most;  // It may have so many new mines.
    bool linked;   // They lie so close that any sets off all.
} MineOrder;

// Returns whether a foe at a point trips a mine that is down.
bool minefield_is_at(const Terrain *terrain, Vec point);
// Plans mines for as far as the prey is long, or returns false if none can be there in time.
bool minefield_plan(const Terrain *terrain, const Trail *trail, MineOrder order, Vec from,
                    float ready, Minefield *field);

typedef struct {
    float value; // The unit is what a convoy is worth to the gun alone.
    Vec traps[MOST_PLANNED_TRAPS];
    int32_t trap_count;
    Vec mark;       // The traps face this point.
    float spring;   // The ambush is sprung at this time.
    Vec vantage;    // The hull should be here then.
    bool holds;     // It pays to hold fire until then.
    bool at_spring; // The traps must wait until then too.
    bool passing;   // A laser takes each member in turn, from the spring on.
    bool unaided;   // The traps kill all with no help.
    Drop drop;      // If it has a `load`, this is done in place of traps.
} AmbushTactic;

AmbushTactic tactic_of(const Terrain *terrain, const Trail *trail, Vec from, float ready);
