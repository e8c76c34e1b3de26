// A perk is an item with `effect=perk`, and each `perk ITEM` line gives it
// one rule: a boost, or something to do at a moment of play.
#pragma once

#include <stdint.h>

enum {
    LIMIT_PERKS = 128,
    LIMIT_PERK_RULES = 1024,
    LIMIT_PERK_RANK = 9,
};

// A perk's family is its colour, and the tool that its shots count as.
typedef enum {
    FAMILY_ANY,
    FAMILY_GUN,
    FAMILY_MISSILE,
    FAMILY_TRAP,
    FAMILY_DASH,
    FAMILY_HOOK,
    FAMILY_PORTAL,
    FAMILY_CARGO,
    FAMILY_HULL,
    FAMILY_COUNT
} Family;

typedef enum {
    BOOST_NONE,
    BOOST_SPEED, // From here on, each adds a share.
    BOOST_HEALTH,
    BOOST_DASH,
    BOOST_HOOK,
    BOOST_MAGNET,
    BOOST_RATE,
    BOOST_DAMAGE,
    BOOST_BLAST,
    BOOST_PIERCE, // From here on, each adds to the weapon key of its name.
    BOOST_BOUNCE,
    BOOST_SEEK,
    BOOST_CHILL,
    BOOST_BURN,
    BOOST_COUNT
} Boost;

typedef enum {
    MOMENT_NONE,
    MOMENT_TIME, // This comes each tick.
    MOMENT_FIRE,
    MOMENT_HIT,
    MOMENT_BLAST,
    MOMENT_KILL,
    MOMENT_PORTAL,
    MOMENT_DASH,
    MOMENT_LAND, // This is the end of a dash.
    MOMENT_GRAZE,
    MOMENT_HURT,
    MOMENT_TRAP,
    MOMENT_UNHOOK,
    MOMENT_CALL,
    MOMENT_WAYLAY,
    MOMENT_CARGO,
    MOMENT_COUNT
} PerkMoment;

typedef enum {
    STANCE_ANY,
    STANCE_STILL,
    STANCE_MOVING,
    STANCE_DASHING,
    STANCE_TOWING,
    STANCE_WOUNDED,
} Stance;

typedef enum {
    SITE_THERE, // This is where the moment happened.
    SITE_HULL,
    SITE_LOAD, // This is what the hook holds.
    SITE_BENDS,
    SITE_TRAPS,
    SITE_PORTALS,
} Site;

// `perk ITEM KEY=VALUE...` defines one, and content/fields/of_perks.c explains each key. A
// reference that is not given is NONE.
typedef struct {
    int32_t item;
    int32_t line;

    int32_t tool;  // It boosts the shots of this Family, or answers its moments.
    int32_t boost; // This is a Boost.
    float by;      // Each rank adds this much.

    int32_t on;     // This is a PerkMoment.
    int32_t stance; // This is a Stance, whose key is `while`.
    int32_t over;   // For a hit or a kill, the foe's full health must be this or more.
    int32_t every;  // It acts on one moment in this many.
    int32_t wait;   // This is in ticks.

    int32_t site; // This is a Site, whose key is `at`.
    int32_t aim;  // This is 0 or 1.
    float reach;
    float turn;
    float fan;

    int32_t fire, arc, reflect; // These are weapons.
    int32_t echo;               // This is 0 or 1.
    int32_t put;                // This is a kind.
    int32_t most;               // Each rank allows this many of those at once.
    int32_t give, drop;         // These are items.
} PerkRule;
