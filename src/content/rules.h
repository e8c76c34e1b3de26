// These are the numbers that a run plays by: tuning, kinds, weapons and items. They come from the
// files in data/, then from the level. The row of each member in content/fields/of_rules.c has its
// key, unit, range and default. A member that refers to a kind, weapon, item or path is an index,
// or NONE.
#pragma once

#include "content/perks.h"
#include "core/units.h"

#include <stdbool.h>
#include <stdint.h>

// This index refers to nothing.
enum {
    NONE = -1
};
enum {
    TEAM_PLAYER,
    TEAM_ENEMY
};

typedef int32_t Ticks;
typedef int32_t Flag;   // It is 0 or 1.
typedef int32_t TextId; // It is for level_text(), and 0 gives "".

// This is a set of the fields of one table. Each has a bit, by its place there.
typedef struct {
    uint64_t words[4];
} FieldSet;

// A role decides which code runs an actor. Only the kinds of these names have no `base`.
typedef enum {
    ROLE_PLAYER,
    ROLE_DRONE,
    ROLE_TURRET,
    ROLE_BOT,
    ROLE_TANK,
    ROLE_TARGET
} Role;
extern const char *const ROLE_NAMES[ROLE_TARGET + 1];

// A weakness is the one way to hurt a kind in full. The order is that of the sim's ScoreSource.
typedef enum {
    WEAKNESS_NONE,
    WEAKNESS_TRAP,
    WEAKNESS_CROSSFIRE,
    WEAKNESS_FALL,
} Weakness;

// Each hull but the first is the kind `hull_NAME`. Replays store these numbers.
typedef enum {
    HULL_WRECKER, // This is the level's `player`, as it is.
    HULL_TUG,
    HULL_SAPPER,
    HULL_SKIRMISHER,
    HULL_GUNSHIP,
    HULL_TYPE_COUNT
} HullType;
// This ends with NULL.
extern const char *const HULL_NAMES[HULL_TYPE_COUNT + 1];

// These factors say how a hull differs from the level's player. The key of `x` is `x_factor`.
typedef struct {
    float health, speed, missiles, traps;
    float reload; // This applies to whichever gun it carries.
    float dash;   // This applies to `dash.reload`.
    float hook;   // This applies to `hook.reach` and `hook.leash`.
    float tow;    // This applies to `hook.pace`, which stops at 1.
} HullFactors;

// `enemy NAME base=KIND KEY=VALUE...` defines one. A `place`, `turret` or `spawn` line with kind
// keys gets an unnamed kind of its own, whose `name` is its base's.
typedef struct {
    TextId name;
    int32_t base; // This is an earlier kind, or NONE.
    FieldSet own; // It sets these fields itself, and the rest follow its base.
    Role role;
    int32_t line;                   // This is 0 for a kind from data/ or an include.
    int32_t first_part, part_count; // These index Level.parts. A kind with none has its base's.

    int32_t health;
    float speed;
    float radius;
    float hitbox; // This is its radius against bullets, or 0 for `radius`.
    float sight;
    int32_t team;
    int32_t weapon;
    Ticks reload; // With 0, it is the weapon's own.
    Ticks windup; // This is the warning before each attack. Turrets, tanks and players have none.
    int32_t score;
    TextId sprite;    // This is a sprite's name, or a file in the level's folder.
    Flag boss;        // It shows a health bar.
    Flag vital;       // Its death loses the level.
    int32_t weakness; // This is a Weakness.
    float resist;     // With a weakness, this share is taken off all other damage.

    int32_t touch;   // This damages a foe on the ground that it touches.
    Flag ram;        // That touch destroys it.
    Flag hunts;      // Such a flyer ignores paths and flies at the nearest player.
    int32_t armor;   // This is taken off every hit.
    float shield;    // So many degrees of its front stop direct hits.
    Ticks solid;     // It is solid for this long, and then phased.
    Ticks phased;    // It cannot shoot or be shot for this long.
    Flag intangible; // Nothing sees or hits it.
    float aura;      // This is the reach of `heal` and `guard`.
    int32_t heal;    // Its teammates gain this much health a second.
    Flag guard;      // Its teammates take no damage, unless they guard too.
    int32_t blast;   // It fires this weapon as it dies.
    int32_t split;   // It leaves this kind as it dies. `split` and `brood` form no circle.
    int32_t splits;  // It leaves this many.
    int32_t brood;   // It releases this kind as it goes.
    int32_t broods;  // It releases this many in all.
    Ticks hatch;     // This is the time between them.
    int32_t drop;    // It may leave this item.
    float chance;    // This is the chance of the drop, from 0 to 1.

    float spin;      // Its parts circle it by this many degrees a second.
    Flag sheltered;  // It takes no damage while one of its parts lives.
    int32_t becomes; // Its next phase is this kind, of the same role and, on the ground, radius.
    int32_t below;   // That phase begins once its health is under this percentage.
    int32_t route;   // It circuits this path on entering this phase.

    Ticks priming;
    Ticks search;      // A turret searches for at least this long.
    Ticks sweep;       // A sweep takes this long each way.
    float sweep_ahead; // These three give the ellipse that a sweep aims at.
    float sweep_side;
    float sweep_rise;
    float track; // It follows its target by this many degrees a second.

    Ticks patience; // A bot has this long to reach a goal.

    Ticks look;     // A tank looks for a foe this often.
    float standoff; // It drives this near to a foe that it sees.
    float reverse;  // It backs this far when it is stuck.

    int32_t homing; // These two weapons are the missiles of players and tanks.
    int32_t rocket;
    int32_t missiles; // This is the stock of them.
    Ticks restock;    // One missile comes back in this time or, with 0, never.
    Flag dash;
    Flag portals; // Only players use this and the four below.
    Flag hook;
    Flag call;
    int32_t trap;  // This is the kind that it puts down as a trap.
    int32_t traps; // This is the stock at the start, and the most that loot refills it to.

    float trip;   // Above 0, a target is a mine, which foes within this set off.
    Ticks linger; // A turret stays primed or firing this long with nothing in its laser.

    HullFactors factors;
    int32_t dash_damage; // Every foe that its dash overlaps takes this each tick.
    Ticks trap_refill; // One trap comes back in this time, if it is not 0 and beats `trap.refill`.
} Kind;

typedef enum {
    PATTERN_AIMED,  // It fires one shot.
    PATTERN_FAN,    // It fires `count` shots across `spread` degrees.
    PATTERN_RING,   // It fires `count` shots all round, and aims the first.
    PATTERN_SPIRAL, // It is a ring that ignores the aim and turns by `spin` each volley.
    PATTERN_BURST,  // It fires `count` aimed shots, `gap` apart.
} Pattern;

// `weapon NAME [base=WEAPON] KEY=VALUE...` defines one. The default base is `gun`, which has none.
// In `set`, `missile` is another name for the weapon `homing`.
typedef struct {
    TextId name;
    int32_t base; // This is an earlier weapon, or NONE.
    FieldSet own;
    int32_t line;

    int32_t damage;
    float speed;
    float accel; // This is in px/s², and may be negative. The speed stops at 0.
    float radius;
    Ticks life;
    Ticks reload;
    int32_t splash;
    float splash_radius;
    int32_t pierce; // It passes through this many actors, and hurts each.
    Flag friendly;  // It hurts any team, as all a turret's shots do.
    Flag lead;      // An enemy aims it where its target will be.

    Ticks interval; // A homing missile thinks this often. With 0, it does not home.
    Ticks delay;    // It first thinks after this long.
    float turn;
    float range;

    int32_t pattern; // This is a Pattern.
    int32_t count;
    float spread;
    float spin;
    float jitter;    // This is the random error, in degrees either way.
    int32_t volleys; // One attack fires the pattern this often, `gap` apart.
    Ticks gap;

    float angle;    // This fixed direction replaces the aim, unless it is NONE.
    float curve;    // Its shots turn clockwise by this many degrees a second.
    int32_t bounce; // A bullet glances off this many walls.
    float seek;     // A shot turns towards a foe ahead by this many degrees a second.
    Ticks chill;    // Its victims move at half speed for this long.
    int32_t burn;   // This further damage comes over time.
    float pull;     // It drags flyers within `range` at this speed, and then hits no actor.
    // These three are never inherited. `burst` and `with` form no circle.
    int32_t burst; // This weapon fires one volley where each shot ends.
    int32_t with;  // This weapon fires one volley with each of this one's.
    int32_t then;  // This is the weapon of the next attack.

    int32_t upgrade; // An upgrade item turns it into this weapon.
    TextId sprite;
    TextId sound;  // This is a sound's name, or a file in the level's folder.
    int32_t color; // Its light on the players' side is this 0xRRGGBB, unless it is NONE.
} Weapon;

static inline int32_t weapon_volley_shots(const Weapon *weapon) {
    return weapon->pattern == PATTERN_AIMED || weapon->pattern == PATTERN_BURST ? 1 : weapon->count;
}

static inline bool weapon_is_missile(const Weapon *weapon) {
    return weapon->interval > 0 || weapon->splash_radius > 0;
}

typedef enum {
    EFFECT_HEALTH,   // It gives `amount` points of health.
    EFFECT_MISSILES, // It gives `amount` missiles.
    EFFECT_LIFE,     // It gives `amount` lives.
    EFFECT_SHIELD,   // It shields for `amount` seconds.
    EFFECT_SCORE,    // It scores `amount` points.
    EFFECT_GUN,      // It swaps the gun for `weapon`.
    EFFECT_UPGRADE,  // It turns both missiles into their `upgrade`.
    EFFECT_CARGO,    // It gives `amount` crates, for the multiplier, traps and missiles.
    EFFECT_TRAPS,    // It gives `amount` traps.
    EFFECT_PERK,     // It gives the whole crew a rank of whatever its `perk` lines say.
    EFFECT_WIN,      // It ends the level as won, and adds `amount` percent to the score.
} Effect;

// `item NAME effect=EFFECT KEY=VALUE...` defines what a pickup gives.
typedef struct {
    TextId name;
    int32_t line;
    int32_t effect; // This is an Effect.
    int32_t amount;
    int32_t weapon;
    TextId sprite;
    TextId about;   // Its card shows this line.
    int32_t family; // This is a Family.
    int32_t stack;  // This is its highest rank.
} Item;

typedef enum {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT
} Difficulty;

// These factors have the keys `easy.damage`, `normal.reload` and so on.
typedef struct {
    float damage;     // This applies to what players take.
    float shot_speed; // This applies to foes' shots.
    float reload;     // This applies to foes.
} Handicap;

typedef enum {
    SCORING_AUTO, // This is cargo in a level that has the ambush, and otherwise the chain.
    SCORING_CHAIN,
    SCORING_CARGO,
} Scoring;

// `set GROUP.NAME VALUE` sets the member group_name.
typedef struct {
    int32_t player_lives; // The first life counts too.
    Ticks player_respawn;
    Ticks player_grace; // A player is shielded for this long after a respawn.
    float dash_speed;
    Ticks dash_time;
    Ticks dash_reload;
    float hull_turn;    // A hull turns to its travel by this many degrees a second.
    float ground_slack; // The radius against walls is smaller by this.
    float flyer_arrive;
    float shot_muzzle;
    float splash_self;    // The owner takes this share.
    float splash_push;    // This is in px/s, at the blast's centre.
    float splash_damping; // This share of that push is left after each tick.
    Ticks touch_interval; // This is the time between one actor's touches.
    Ticks chain_time;
    int32_t chain_max;
    float pickup_radius;
    float pickup_magnet; // Within this, a pickup slides to a player.
    float pickup_speed;  // It slides this fast.
    Ticks pickup_life;   // A dropped one lasts this long.
    float portal_radius;
    float portal_offset; // A portal stands this far from a wall.
    float portal_speed;  // The portal gun's shot flies this fast.
    Ticks portal_cooldown;
    float fall_height;
    float fall_push;
    float fall_gravity;
    float fall_terminal;
    int32_t fall_damage;  // Whatever a turret lands on takes this.
    int32_t fall_bonus;   // Each portal that it has passed scores this.
    int32_t fall_chain;   // At most this many portals count.
    float route_reach;    // A corner counts as reached within this.
    int32_t route_budget; // Route finding does this much work a tick.
    Ticks route_stuck;    // A tank reverses after this long with no headway.
    float lap_health;     // Each `repeat` adds these two to the factors of foes.
    float lap_speed;
    Handicap handicaps[DIFFICULTY_COUNT];
    int32_t wall_strength; // This much damage breaks a `%` wall.

    // These are for the ambush. Replays of rules 1 set none of these, so 0 is safe for each.
    float hook_reach;
    float hook_leash; // A waypoint can be this far from its home.
    float hook_pace;  // A towing hull keeps this share of its speed.
    Ticks trap_time;  // A trap lasts this long or, with 0, for ever.
    Ticks trap_restock;
    float trap_haste; // A turret works this much faster as a trap.
    Ticks trap_linger;
    Flag portal_flyers;
    Ticks call_lead;  // A spawn keeps this much warning when it comes forward.
    float call_bonus; // Each further wave alive adds this share to the multiplier.
    int32_t scoring;  // This is a Scoring.
    float ambush_pay; // This multiplies a kill by a trap, by crossfire or by a fall.
    int32_t waylay_least;
    Ticks waylay_time;
    float waylay_each;  // Each member adds this many seconds.
    float waylay_spare; // This share of the members beyond ten may die early.
    float waylay_bonus; // This multiplies the convoy's worth.
    float cargo_spill;  // Each member of a waylaid convoy leaves this many crates.
    float cargo_scraps; // Each member of one that died slowly leaves this many.
    int32_t cargo_step; // So many crates add one to the multiplier. With 0, none do.
    int32_t cargo_trap; // So many crates give one trap. With 0, none do.
    float cargo_magnet;
    float cargo_escape; // An escape costs this share of the cargo.
    float cargo_death;
    float dash_graze; // A shot that passes a dashing hull this near charges a missile.

    // Co-op uses these in a level with the ambush. Each player after the first adds each share.
    float coop_convoy;
    float coop_boss;
    float coop_score;
    float coop_time;   // This is added to the divisor of the par times.
    Ticks coop_revive; // With 0, nobody is revived.
    float coop_reach;
} Tuning;

typedef struct {
    Tuning tuning;
    Kind *kinds;
    Weapon *weapons;
    Item *items;
    PerkRule *perk_rules;
    int32_t kind_count, weapon_count, item_count, perk_rule_count;
} Rules;
