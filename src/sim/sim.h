// These are the rules. A level, a seed and each tick's controls give the same run on every machine.
// Code outside this folder changes a Sim only through these functions, and asks about it through
// sim/query.h.
#pragma once

#include "sim/state.h"

// This rises with any change of behaviour. docs/developers/architecture.md says how old replays
// keep theirs.
enum {
    RULES_VERSION = 2
};

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    int32_t players;             // This is from 1 to MAX_PLAYERS.
    HullType hulls[MAX_PLAYERS]; // An empty seat has HULL_WRECKER.
    int32_t first_wave;          // Waves count from 0.
    int32_t rules_version;
    bool plain; // Searches try every actor, which is slow but must give the same result.
} RunOptions;

// Returns seed 1, normal difficulty, one player, the first wave and today's rules.
RunOptions run_options_default(void);
// Gives every player this hull.
void run_options_set_hull(RunOptions *options, HullType hull);
// Returns the seats' hulls as one number, which is 0 when all drive the first.
int32_t run_options_hulls(const RunOptions *options);

enum {
    MAX_COMMAND_LENGTH = 255,
    MAX_COMMANDS_A_TICK = 64
};

typedef struct {
    Controls controls[MAX_PLAYERS];
    const char *const *commands; // These console lines run before anything moves.
    int32_t command_count;
} StepInput;

// An event tells what happened in a step, at the place `at`. Events are output only, and no rule
// reads them.
typedef enum {
    EVENT_SPAWN,    // Actor `id`, of kind `subject` and of `team`, appears.
    EVENT_WAYPOINT, // Actor `id` reaches its waypoint number `amount`.
    EVENT_DESPAWN,  // Actor `id`, of kind `subject` and of `team`, leaves alive.
    EVENT_DEATH,    // Actor `id`, of kind `subject` and of `team`, dies.
    EVENT_FIRE,     // `other` of `team` fires shot `id` at `angle`. `subject` is a weapon or BOLT.
    EVENT_RETARGET, // Missile `id` of `team` seeks `other`, or 0. `amount` is 1 if that is new.
    EVENT_EXPLODE,  // Shot `id` of weapon `subject` and of `team` blasts a radius of `amount`.
    EVENT_DAMAGE,   // Actor `id`, of kind `subject` and of `team`, loses `amount` health.
    EVENT_MODE,     // Actor `id` takes the Mode `amount`.
    EVENT_TELEPORT, // `id` leaves the portal of colour `subject`. `amount` counts a fall's passes.
    EVENT_WAVE,     // Wave `amount` begins. The index counts on through repeats.
    EVENT_MESSAGE,  // The game or the console says `text`.
    EVENT_CLEARED,  // Wave `amount` is over. `subject` is 1 if that is a split.
    EVENT_ESCAPE,   // Actor `id` escapes, which makes `amount` so far.
    EVENT_SCORE,    // `amount` points come at the factor `subject`. `team` is the ScoreSource.
    EVENT_IMPACT,   // A bullet of weapon `subject` and `team` hits `other`, or a wall, at `angle`.
    EVENT_BLOCKED,  // A hit does not hurt actor `id`.
    EVENT_WINDUP,   // Actor `id` will attack in `amount` ticks.
    EVENT_DASH,     // Actor `id` dashes along `angle`.
    EVENT_EMPTY,    // Player `id` asks for a missile and has none.
    EVENT_PICKUP,   // `other` takes pickup `id`, which is item `subject`.
    EVENT_PORTAL,   // The portal of colour `subject` opens, facing `angle`.
    EVENT_LAND,     // Turret `id` lands on `amount` actors.
    EVENT_PHASE,    // Actor `id` becomes kind `subject`.
    EVENT_HEAL,     // `other` heals actor `id` by `amount`.
    EVENT_RESULT,   // The level ends with the Result `amount`.
    EVENT_HOOK,     // Player `id` takes waypoint number `amount` of path `subject`.
    EVENT_UNHOOK,   // The player lets that waypoint go.
    EVENT_TOW,      // Player `id` takes the wreck or trap `other`.
    EVENT_UNTOW,    // The player lets that load go.
    EVENT_TRAP,     // Player `other` sets trap `id`, of kind `subject`, facing `angle`.
    EVENT_NO_TRAP,  // Player `id` asks for a trap and has none.
    EVENT_CALL,     // A player calls wave `amount`.
    EVENT_WAYLAID,  // The last of the `amount` members of spawn `subject` falls in time.
    EVENT_GRAZE,    // Player `id` dashes through shot `other`.
    EVENT_SPILL,    // An escape or a death costs `amount` crates.
    EVENT_DOOR,     // Door `subject` opens if `amount` is 1, and closes if it is 0.
    EVENT_WALL,     // A breakable wall is hit, and has `amount` strength left. At 0 it breaks.
    EVENT_SAY,      // Cue `subject` says `text` on the radio.
    EVENT_CHOICE,   // Cue `subject` lays out its choice.
    EVENT_DIVE,     // Flyer `id` leaves its slot.
    EVENT_ARC,      // Lightning of weapon `subject` leaps `amount` px along `angle` to actor `id`.
    EVENT_TYPE_COUNT,
} EventType;

typedef struct {
    EventType type;
    int32_t subject;
    int32_t amount;
    int32_t team;
    Id id, other;
    Vec at;
    float angle;
    const char *text; // The text lasts until the next step.
} Event;

// This says what a path is being used for. All are false in a level with no hook.
typedef struct {
    bool live;   // The path is flown, or its wave runs or is next, so the hook can bend it.
    bool patrol; // A bot walks the path, so its waypoints stay out of walls.
    bool needed; // The path is live, or a later wave uses it, so its bends last.
    bool bent;
} RouteUse;

// A blow is the damage that is being dealt, which perks ask about if it kills.
typedef struct {
    Cause cause;
    Vec way;
} Blow;

enum {
    WALL_BROKEN = INT32_MAX
};

typedef struct {
    const Level *level; // The caller owns it. In co-op, this may be a copy with longer convoys.
    RunOptions options;

    // This is the state, which a snapshot copies. Actors, shots and pickups are in order of age.
    World world;
    Rules rules; // These are the level's rules, as the console has changed them.
    Actor *actors;
    Walker *walkers;
    Shot *shots;
    Pickup *pickups;
    Bend *bends;
    // Each of these has an item for each wave, spawn, placement and so on of the level.
    WaveProgress *waves;
    SpawnProgress *spawns;
    int32_t *respawn_ticks; // A placement comes back on this tick, or has NONE.
    bool *doors_open;
    int32_t *door_ticks;     // A door last moved on this tick, or has NONE.
    int32_t *wall_damage;    // A breakable wall has WALL_BROKEN once it is gone.
    int32_t *tag_dead_ticks; // All with a tag have been gone since this tick, or it is NONE.
    PerkTimer *perk_timers;  // There is one for each of Rules.perk_rules.

    // These are derived from the state.
    TileMap map;         // These are the walls as they are now. Use them in place of the level's.
    Waypoint *waypoints; // These are the level's waypoints, with the bends.
    RouteUse *routes;    // There is one for each path.
    int32_t seat_kinds[MAX_PLAYERS];

    // These tell what the last step did, or the start at tick 0.
    Event *events;
    int32_t event_count;
    WaveProgress *cleared; // These waves ended in a split. A repeat may have rewound them since.
    int32_t cleared_count;
    bool every_event; // Without this, a pile's millions of heals and hits are cut short.
    int64_t work;     // This is the cost of the run so far, which is the same on every machine.

    // Only the rules use the rest.
    bool flips_formations; // Before rules 2, a formation on a mirrored path was only turned.
    int32_t pickup_limit;
    bool any_gone; // An actor has been removed, and its gap is not closed yet.
    Blow blow;
    uint8_t *map_scratch, *tag_scratch;
    char (*messages)[2 * MAX_COMMAND_LENGTH];
    int32_t message_count, array_count;
    size_t event_capacity, array_capacity;
    struct SimArray *arrays;
    struct PerkNotes *perk_notes;
    struct Bodies *bodies;
    struct Navigator *navigator;
} Sim;

Sim *sim_create(const Level *level, const RunOptions *options);
// Does nothing for NULL.
void sim_free(Sim *sim);

// Advances one tick. Once sim_over(), it only empties the events.
void sim_step(Sim *sim, const StepInput *input);
// A run is over once it is won, lost, or at the limit of 24 hours.
bool sim_over(const Sim *sim);
const char *result_name(Result result);

uint64_t sim_hash(const Sim *sim);

// A snapshot is a copy of the state, no larger than what is alive. It fits any Sim of the same
// level and options.
typedef struct Snapshot Snapshot;
Snapshot *snapshot_take(const Sim *sim);
void snapshot_restore(Sim *sim, const Snapshot *snapshot);
size_t snapshot_size(const Snapshot *snapshot);
void snapshot_free(Snapshot *snapshot);

// These console commands reach the rules. Each answers with a message event.
//   homing             switches the first player's missiles
//   set NAME VALUE     changes tuning
//   spawn KIND [X,Y]   by default, ahead of the first player
//   waypoint [clear]   drops a waypoint where the first player stands, or forgets them all
//   bot [KIND]         spawns a bot that walks those waypoints
//   phase              takes each boss to its next phase
// All but `waypoint` mark the run as assisted, if they succeed.
bool command_is_known(const char *line);

// Adds a shot that has already flown for `age` ticks. The benchmark keeps its battles full with it.
void sim_stage_shot(Sim *sim, const Actor *owner, int32_t weapon, float angle, Ticks age);
