// The rules: a level, a seed and each tick's controls give the same run on every machine.
// Code outside this folder reads a Sim and changes it only through these functions.
#pragma once

#include "sim/controls.h"
#include "sim/event.h"
#include "sim/world.h"

// Rises with any change of behaviour; docs/architecture.md says how old replays keep theirs.
enum {
    RULES_VERSION = 1
};

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    int32_t players;    // 1 to MAX_PLAYERS
    int32_t first_wave; // from 0
    int32_t rules_version;
    bool plain;     // test every pair with no grid: slow, the same result, and the grid's test
    bool no_player; // for the editor's view of a wave; no replay holds it
} RunOptions;

// Seed 1, normal, one player, the first wave, today's rules.
RunOptions run_options_default(void);

enum {
    MAX_COMMAND_LENGTH = 255,
    MAX_COMMANDS_A_TICK = 64
};

typedef struct {
    Controls controls[MAX_PLAYERS];
    const char *const *commands; // console lines (sim/command.h), run before anything moves
    int32_t command_count;
} StepInput;

typedef struct {
    const Level *level; // not owned
    RunOptions options;

    // The state, which a snapshot copies. Actors, shots and pickups are in order of age.
    World world;
    Rules rules; // the level's, as the console has changed them
    Actor *actors;
    Walker *walkers;
    Shot *shots;
    Pickup *pickups;
    WaveProgress *waves;
    SpawnProgress *spawns;
    int32_t *respawn_ticks; // for each placement, or NONE

    // What the last step did, or the start at tick 0.
    Event *events;
    int32_t event_count;

    // Derived from the state, and no part of it.
    struct Bodies *bodies;
    struct Navigator *navigator;
    char (*messages)[2 * MAX_COMMAND_LENGTH];
    int32_t message_count;
} Sim;

Sim *sim_create(const Level *level, const RunOptions *options);
void sim_free(Sim *sim);

// Advances one tick. Once sim_over(), it only empties the events.
void sim_step(Sim *sim, const StepInput *input);
// Won, lost, or at the limit of 24 hours.
bool sim_over(const Sim *sim);
const char *result_name(Result result);

uint64_t sim_hash(const Sim *sim);

// A copy of the state, no larger than what is alive. It fits any Sim of the same level and options.
typedef struct Snapshot Snapshot;
Snapshot *snapshot_take(const Sim *sim);
void snapshot_restore(Sim *sim, const Snapshot *snapshot);
size_t snapshot_size(const Snapshot *snapshot);
void snapshot_free(Snapshot *snapshot);

// NULL once it is gone; a wreck is still found. Valid until the next step.
const Actor *sim_find(const Sim *sim, Id id);
// The hull in a seat; NULL while that player waits or is out.
const Actor *sim_player(const Sim *sim, int32_t seat);
// The waypoints of a path or of PATH_DROPPED.
const Waypoint *sim_path(const Sim *sim, int32_t path, int32_t *count);
// A wave's index as events give it, counting on through repeats.
int32_t sim_wave_index(const Sim *sim, int32_t wave);
// Whether `goal all` waits for this actor's death.
bool sim_must_destroy(const Sim *sim, const Actor *actor);
bool sim_boss_lives(const Sim *sim);
// A shot's weapon; NULL for a portal bolt.
static inline const Weapon *sim_weapon(const Sim *sim, int32_t weapon) {
    return weapon >= 0 ? &sim->rules.weapons[weapon] : NULL;
}
// Also "blue" and "orange" for the bolts.
const char *sim_weapon_name(const Sim *sim, int32_t weapon);
// The weapons that a hull's two triggers fire now, or NONE.
int32_t sim_gun(const Sim *sim, const Actor *actor);
int32_t sim_missile(const Sim *sim, const Actor *actor);

static inline const Kind *sim_kind(const Sim *sim, const Actor *actor) {
    return &sim->rules.kinds[actor->kind];
}

// Whether the level brings it back after its death.
static inline bool sim_respawns(const Sim *sim, const Actor *actor) {
    return actor->placement != NONE && sim->level->placements[actor->placement].respawn != NONE;
}

static inline const Handicap *sim_handicap(const Sim *sim) {
    return &sim->rules.tuning.handicaps[sim->options.difficulty];
}

// A kind's radius against walls.
static inline float sim_hull_radius(const Sim *sim, const Kind *kind) {
    return float_max(kind->radius - sim->rules.tuning.ground_slack, 2);
}
