// This makes and frees a run, and adds its events.
#include "core/memory.h"
#include "sim/actors/actors.h"
#include "sim/ambush/ambush.h"
#include "sim/combat/combat.h"
#include "sim/nav/navigator.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"
#include "sim/waves/waves.h"

#include <stdlib.h>
#include <string.h>

static const int32_t RULES_1_PICKUPS = 1024;
static const float MOST_MEMBERS = 1000000;

RunOptions run_options_default(void) {
    return (RunOptions){
        .seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1, .rules_version = RULES_VERSION};
}

void run_options_set_hull(RunOptions *options, HullType hull) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options->hulls[seat] = seat < options->players ? hull : HULL_WRECKER;
    }
}

int32_t run_options_hulls(const RunOptions *options) {
    int32_t hulls = 0;
    for (int32_t seat = 0; seat < int_min(options->players, MAX_PLAYERS); seat++) {
        hulls |= (int32_t)options->hulls[seat] << 4 * seat;
    }
    return hulls;
}

// Returns a zeroed array that is no part of the state, and that sim_free() frees.
static void *add_array(Sim *sim, int32_t count, size_t item_size) {
    void *items = memory_zeroed((size_t)count, item_size);
    ARRAY_PUSH(sim->arrays, sim->array_count, sim->array_capacity,
               ((SimArray){items, item_size, NULL}));
    return items;
}

static void *add_copy(Sim *sim, const void *items, int32_t count, size_t item_size) {
    void *copy = add_array(sim, count, item_size);
    return count > 0 ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

// Returns an array of the state, with `*count` items in use and room for at least `room`. The rest
// is not zeroed, which would add milliseconds to each edit in the editor.
static void *add_state(Sim *sim, const int32_t *count, int32_t room, size_t item_size) {
    void *items = memory_resize(NULL, (size_t)int_max(*count, room), item_size);
    ARRAY_PUSH(sim->arrays, sim->array_count, sim->array_capacity,
               ((SimArray){items, item_size, count}));
    return memset(items, 0, (size_t)*count * item_size);
}

// Arrays are as long as the limits, and take memory only as they fill. Sizing them from the level
// would make that estimate one more rule for replays to depend on.
static void allocate(Sim *sim) {
    const Level *level = sim->level;
    const World *world = &sim->world;
    Rules *rules = &sim->rules;
    *rules = level->rules;
    rules->kinds = add_state(sim, &rules->kind_count, 0, sizeof(Kind));
    rules->weapons = add_state(sim, &rules->weapon_count, 0, sizeof(Weapon));
    sim_reset_kinds_and_weapons(sim);
    sim->actors = add_state(sim, &world->actor_count, MAX_ACTORS, sizeof(Actor));
    sim->walkers = add_state(sim, &world->walker_count, MAX_ACTORS, sizeof(Walker));
    sim->shots = add_state(sim, &world->shot_count, LIMIT_SHOTS, sizeof(Shot));
    sim->pickups = add_state(sim, &world->pickup_count, MAX_PICKUPS, sizeof(Pickup));
    sim->bends = add_state(sim, &world->bend_count, level->waypoint_count, sizeof(Bend));
    sim->waves = add_state(sim, &level->wave_count, 0, sizeof(WaveProgress));
    sim->spawns = add_state(sim, &level->spawn_count, 0, sizeof(SpawnProgress));
    sim->respawn_ticks = add_state(sim, &level->placement_count, 0, sizeof(int32_t));
    sim->doors_open = add_state(sim, &level->door_count, 0, sizeof(bool));
    sim->door_ticks = add_state(sim, &level->door_count, 0, sizeof(int32_t));
    sim->wall_damage = add_state(sim, &level->breakable_count, 0, sizeof(int32_t));
    sim->tag_dead_ticks = add_state(sim, &level->tag_count, 0, sizeof(int32_t));
    sim->perk_timers = add_state(sim, &rules->perk_rule_count, 0, sizeof(PerkTimer));

    sim->waypoints = add_copy(sim, level->waypoints, level->waypoint_count, sizeof(Waypoint));
    sim->routes = add_array(sim, level->path_count, sizeof(RouteUse));
    sim->cleared = add_array(sim, level->wave_count, sizeof(WaveProgress));
    sim->messages = add_array(sim, MAX_COMMANDS_A_TICK, sizeof *sim->messages);
    sim->tag_scratch = add_array(sim, level->tag_count, 1);
    sim->perk_notes = add_array(sim, 1, sizeof(PerkNotes));
    sim->navigator = add_array(sim, 1, sizeof(Navigator));
    sim->events = array_reserve(NULL, &sim->event_capacity, FLOOD_OF_EVENTS, sizeof(Event));
    sim->bodies = bodies_create(&level->map);
    // A field that never changes can be 16 times as large, so it is shared with the level.
    sim->map = level->map;
    if (level_walls_change(level)) {
        sim->map.walls = add_copy(sim, level->map.walls, level->map.cols * level->map.rows, 1);
        sim->map_scratch = add_array(sim, level->map.cols * level->map.rows, 1);
    }
}

void sim_free(Sim *sim) {
    if (!sim) {
        return;
    }
    navigator_free(sim->navigator);
    bodies_free(sim->bodies);
    for (int32_t i = 0; i < sim->array_count; i++) {
        free(sim->arrays[i].items);
    }
    free(sim->arrays);
    free(sim->events);
    free(sim);
}

void sim_reset_kinds_and_weapons(Sim *sim) {
    const Rules *original = &sim->level->rules;
    memcpy(sim->rules.kinds, original->kinds, (size_t)original->kind_count * sizeof(Kind));
    memcpy(sim->rules.weapons, original->weapons, (size_t)original->weapon_count * sizeof(Weapon));
}

void sim_fit_hulls(Sim *sim) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t kind = level_hull_kind(sim->level, sim->options.hulls[seat]);
        sim->seat_kinds[seat] = kind == NONE ? sim->level->player_kind : kind;
        if (sim->seat_kinds[seat] != sim->level->player_kind) {
            kind_fit_hull(&sim->rules.kinds[kind], sim_player_kind(sim));
        }
    }
}

static int32_t grown(int32_t count, float factor) {
    return int_max(count, (int32_t)float_min((float)count * factor + 0.5f, MOST_MEMBERS));
}

// With more players, the run uses a copy of the level that has longer convoys. Half of the growth
// is length and half is density, so that a convoy takes not much longer to pass.
static void scale_level_to_crew(Sim *sim) {
    const Level *level = sim->level;
    const float factor =
        level_coop_factor(level, level->rules.tuning.coop_convoy, sim->options.players);
    if (factor == 1) {
        return;
    }
    Level *scaled = add_copy(sim, level, 1, sizeof *level);
    scaled->spawns = add_copy(sim, level->spawns, level->spawn_count, sizeof(Spawn));
    for (Spawn *spawn = scaled->spawns; spawn < scaled->spawns + level->spawn_count; spawn++) {
        // A formation has a shape that its designer fitted to the field.
        if (sim_is_convoy(sim, spawn) && spawn->formation == FORMATION_NONE &&
            spawn->entrance.end != END_FORM) {
            spawn->count = grown(spawn->count, factor);
            spawn->every = (Ticks)ceilf((float)spawn->every * 2 / (1 + factor));
        }
    }
    scaled->escapes = level->escapes == NONE ? NONE : grown(level->escapes, factor);
    sim->level = scaled;
}

void sim_prepare_offspring(Sim *sim) {
    for (int32_t i = 0; i < sim->rules.kind_count; i++) {
        navigator_prepare(sim, sim->rules.kinds[i].split);
        navigator_prepare(sim, sim->rules.kinds[i].brood);
        navigator_prepare(sim, sim->rules.kinds[i].becomes);
    }
}

static void prepare_meshes(Sim *sim) {
    for (int32_t i = 0; i < sim->level->placement_count; i++) {
        navigator_prepare(sim, sim->level->placements[i].entrance.kind);
    }
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        navigator_prepare(sim, sim->level->spawns[i].entrance.kind);
    }
    if (sim_player_kind(sim)->traps > 0) {
        navigator_prepare(sim, sim_player_kind(sim)->trap);
    }
    for (int32_t i = 0; i < sim->rules.perk_rule_count; i++) {
        navigator_prepare(sim, sim->rules.perk_rules[i].put);
    }
    sim_prepare_offspring(sim);
}

Sim *sim_create(const Level *level, const RunOptions *options) {
    Sim *sim = memory_zeroed(1, sizeof *sim);
    sim->level = level;
    sim->options = *options;
    sim->options.players = int_clamp(options->players, 1, MAX_PLAYERS);
    sim->options.first_wave = int_max(int_min(options->first_wave, level->wave_count - 1), 0);
    sim->world.arena = level->wave_count > 0 ? level->waves[sim->options.first_wave].arena : 0;
    sim->pickup_limit = options->rules_version < 2 ? RULES_1_PICKUPS : MAX_PICKUPS;
    sim->flips_formations = options->rules_version >= 2;
    allocate(sim);
    for (int32_t i = 0; i < level->door_count; i++) {
        sim->doors_open[i] = level->doors[i].open;
        sim->door_ticks[i] = NONE;
    }
    terrain_repaint(sim);
    scale_level_to_crew(sim);
    sim_fit_hulls(sim);
    prepare_meshes(sim);
    if (sim->world.arena == 0) {
        sim->world.portals[PORTAL_BLUE] = level->portals[PORTAL_BLUE];
        sim->world.portals[PORTAL_ORANGE] = level->portals[PORTAL_ORANGE];
    }
    wave_cues_start(sim);
    players_start(sim);
    waves_start(sim);
    waves_step(sim);
    navigator_follow_walls(sim);
    routes_step(sim);
    score_step(sim);
    bodies_index(sim);
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        if (turret_stands(&sim->actors[i])) {
            turret_shine(sim, &sim->actors[i]);
        }
    }
    return sim;
}

Event *sim_event_beyond_flood(Sim *sim, EventType type) {
    if (!sim->every_event &&
        (type == EVENT_HEAL || type == EVENT_DAMAGE || type == EVENT_BLOCKED)) {
        return NULL;
    }
    sim->events = array_reserve(sim->events, &sim->event_capacity, (size_t)sim->event_count + 1,
                                sizeof *sim->events);
    return &sim->events[sim->event_count++];
}

void sim_say(Sim *sim, const char *text) {
    sim_emit(sim, (Event){EVENT_MESSAGE, .text = text, .at = sim->world.players[0].position});
}

void actor_emit(Sim *sim, const Actor *actor, EventType type, int32_t amount) {
    sim_emit(sim, (Event){type, .id = actor->id, .subject = actor->kind, .amount = amount,
                          .team = actor->team, .at = actor->position, .angle = actor->facing});
}
