// A run's state, but for its actors. None of it holds a pointer.
#pragma once

#include "sim/actor.h"
#include "sim/walker.h"

// In place of a weapon's index: the portal gun's shots.
enum {
    BOLT_BLUE = -2,
    BOLT_ORANGE = -3
};

typedef struct {
    Id id;
    Id owner;
    Id target; // a homing missile's; for a piercing shot, the last actor hit
    Vec position;
    Vec previous; // a tick ago; the same as `position` on its first tick and after a portal
    Vec direction;
    float speed;
    int32_t weapon;
    int32_t team;
    int32_t born_tick;
    PortalPass pass;
    uint8_t pierced;
    bool hurts_all;
    bool ported; // has been through a portal
} Shot;

typedef struct {
    Id id;
    Vec position, previous;
    int32_t item;
    int32_t expiry_tick; // or NONE
} Pickup;

typedef struct {
    Id actor;      // 0 while waiting to respawn, or out
    int32_t lives; // the one in play included
    int32_t respawn_tick;
    Vec position; // where it is or last was
    bool homing_on;
    uint8_t held;                // last tick's buttons, alive or not
    int32_t gun, homing, rocket; // as in Hull; kept through a respawn
    int32_t damage_taken;
    int32_t deaths;
} Player;

typedef struct {
    int32_t began_tick; // or NONE
    bool over;
} WaveProgress;

typedef struct {
    int32_t spawned;
    int32_t living; // offspring and parts included
    bool escaped;
} SpawnProgress;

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
    bool assisted; // a console command has changed the run
    Id last_id;
    int32_t actor_count, walker_count, shot_count, pickup_count;

    Player players[MAX_PLAYERS];
    Portal portals[PORTAL_COUNT];

    int32_t open_wave; // the first that is not over
    int32_t next_wave; // the first that has not begun
    int32_t lap;       // repeats so far
    int32_t escapes;
    int32_t kills;
    int64_t score;
    int32_t chain; // kills in a row, up to `chain.max`: the score's factor
    int32_t chain_until;

    RouteQueue routes;
    int32_t dropped_count;
    Waypoint dropped[MAX_DROPPED_WAYPOINTS];
} World;
