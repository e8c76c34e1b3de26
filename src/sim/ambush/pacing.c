// In a level with `call`, nobody waits for a schedule: late spawns come forward on an empty field,
// and a boss's death ends its wave.
#include "sim/ambush/ambush.h"

#include "sim/combat/combat.h"

static bool is_foe_of_wave(const Sim *sim, const Actor *actor, int32_t wave) {
    return actor_alive(actor) && actor->spawn != NONE && actor->team != TEAM_PLAYER &&
           sim->level->spawns[actor->spawn].wave == wave;
}

// What a boss splits into can be a boss too.
static bool bosses_are_dead(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    bool any = false;
    for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        if (sim->rules.kinds[spawn->entrance.kind].boss && sim_spawns_foes(sim, spawn)) {
            if (sim->spawns[i].spawned < spawn->count || sim->spawns[i].escaped) {
                return false;
            }
            any = true;
        }
    }
    for (int32_t i = 0; any && i < sim->world.actor_count; i++) {
        any = !is_foe_of_wave(sim, &sim->actors[i], index) || !sim_kind(sim, &sim->actors[i])->boss;
    }
    return any;
}

// Its escorts fall with it, for no points, and those still to come never do.
static void end_with_bosses(Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        sim->spawns[i].spawned = sim->level->spawns[i].count;
        sim->spawns[i].cancelled = true;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        if (is_foe_of_wave(sim, &sim->actors[i], index)) {
            sim->actors[i].scores = false;
            damage_kill(sim, &sim->actors[i], SOURCE_GUN);
        }
    }
}

// Returns the ticks until a wave's next line of foes begins: 0 if one is entering, and INT32_MAX
// with none to come. Its delay is the player's own to spend.
static Ticks lull_in(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    const Ticks elapsed = sim_wave_elapsed(sim, index);
    Ticks lull = elapsed < 0 || sim_wave_has_foes(sim, index) ? 0 : INT32_MAX;
    for (int32_t i = wave->first_spawn; lull > 0 && i < wave->first_spawn + wave->spawn_count;
         i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        if (sim->spawns[i].spawned < spawn->count && sim_spawns_foes(sim, spawn)) {
            lull = int_min(lull, int_max(spawn->after - elapsed, 0));
        }
    }
    return lull;
}

void pacing_step(Sim *sim) {
    if (!sim_player_kind(sim)->call) {
        return;
    }
    Ticks lull = INT32_MAX;
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        if (sim_wave_runs(sim, i)) {
            if (bosses_are_dead(sim, i)) {
                end_with_bosses(sim, i);
            }
            lull = int_min(lull, lull_in(sim, i));
        }
    }
    const Ticks spare = lull - 1 - sim->rules.tuning.call_lead;
    for (int32_t i = 0; lull < INT32_MAX && spare > 0 && i < sim->level->wave_count; i++) {
        if (sim_wave_runs(sim, i) && lull_in(sim, i) < INT32_MAX) {
            sim->waves[i].skip = spare;
        }
    }
}
