// The terrain is what a field offers against one prey. It stays the same while routes are tried.
#pragma once

#include "autopilot/ambush/prey.h"
#include "autopilot/move/travel.h"

enum {
    MOST_PLANNED_TRAPS = 8,
    MOST_KNOWN_MINES = 24,
    MOST_KNOWN_LASERS = 16,
    MOST_PASSERS = 128,
};

typedef struct {
    const Actor *turret;
    Vec from, to;
    bool led; // It comes out of a portal.
} KillLine;

// A passer is another foe, which would set off a mine too soon.
typedef struct {
    Vec at;
    float reach;
    float tick; // It is here so many ticks from now.
    bool stays;
} Passer;

typedef struct {
    const Agent *agent;
    const Travel *travel;
    const Prey *prey;
    int32_t island;
    const Kind *trap; // It is NULL if there is none to set.
    int32_t stock;
    const Kind
        *mine; // It sets mines of this kind, or else those that are down have it; or this is NULL.
    Vec mines[MOST_KNOWN_MINES];
    int32_t mine_count;
    KillLine lasers[MOST_KNOWN_LASERS];
    int32_t laser_count;
    Passer passers[MOST_PASSERS];
    int32_t passer_count;
    const Actor *bomb_target; // The prey's own blasts should hurt this. It may be NULL.
    bool traps_are_dear;      // Later convoys need them, and only cargo brings more.
    bool portals_free; // It has the portal gun, and nothing depends on where the portals are.
} Terrain;

// It may set up to `stock` traps, and with `may_open` move the portals.
Terrain terrain_survey(const Agent *agent, const Travel *travel, const Prey *prey, int32_t stock,
                       bool may_open);
void terrain_add_laser(Terrain *terrain, const Actor *turret, Vec from, float facing, bool led);

bool terrain_can_stand(const Terrain *terrain, Vec at);
// Returns whether a foe's laser lies on the way between two points, or close to it.
bool terrain_meets_laser(const Terrain *terrain, Vec from, Vec to);
// Estimates the ticks that the hull takes from one point to another.
float terrain_ticks(const Terrain *terrain, Vec from, Vec to);

// Counts the members that a laser kills along a trail, and lowers `first` to when that begins.
float terrain_laser_kills(const Terrain *terrain, const Trail *trail, const KillLine *laser,
                          float *first);

// This is a bolt of the portal gun.
typedef struct {
    Vec mark;  // It is on a wall, or is a turret's centre.
    Vec stand; // The bolt gets there from here.
} BoltPlan;

// Returns the portal that a bolt along a line would open, and sets `mark` to its spot on the wall.
Portal portal_by_bolt(const Agent *agent, Vec from, Vec direction, Vec *mark);
// Returns whether a bolt from a point gets to a mark, past walls and other turrets.
bool bolt_reaches(const Agent *agent, Vec from, Vec mark);
// Sets `stand` to a place near `from`, or `from` itself. Returns false if it found none.
bool terrain_place_bolt(const Terrain *terrain, Vec from, BoltPlan *bolt);
