// A `spawn` whose members all die within a short time is waylaid, and spills its cargo.
#include "sim/ambush/ambush.h"

#include "sim/combat/combat.h"
#include "sim/perks/perks.h"

// Replays depend on these.
enum {
    SHORT_CONVOY = 10, // Up to this length, its first loss starts the clock.
    MOST_CRATES = 200,
};

bool sim_is_convoy(const Sim *sim, const Spawn *spawn) {
    const Kind *kind = &sim->rules.kinds[spawn->entrance.kind];
    return sim_scores_cargo(sim) && spawn->count >= sim->rules.tuning.waylay_least &&
           kind->team != TEAM_PLAYER && !kind->hunts && kind->role != ROLE_TURRET &&
           kind->role != ROLE_TARGET;
}

int32_t sim_convoy_spare(const Sim *sim, const Spawn *spawn) {
    return (int32_t)((float)int_max(spawn->count - SHORT_CONVOY, 0) *
                     sim->rules.tuning.waylay_spare);
}

Ticks sim_convoy_time(const Sim *sim, const Spawn *spawn) {
    const Tuning *tuning = &sim->rules.tuning;
    const float added = tuning->waylay_each * TICKS_PER_SECOND * (float)spawn->count;
    return tuning->waylay_time + (Ticks)float_min(added + 0.5f, LIMIT_RUN_TICKS);
}

static void spill(Sim *sim, const Spawn *spawn, float each, Vec at) {
    const float crates = ceilf((float)spawn->count * each);
    pickups_spill(sim, level_find_item(sim->level, "cargo"),
                  (int32_t)float_min(crates, MOST_CRATES), at);
}

// Returns 1 if traps, crossfire or falls killed them all. The gun's kills pay and spill less.
static float share_ambushed(const Sim *sim, int32_t index) {
    const Spawn *spawn = &sim->level->spawns[index];
    const float most = (float)spawn->count * (float)sim->rules.kinds[spawn->entrance.kind].score *
                       sim->rules.tuning.ambush_pay;
    return most > 0 ? float_min((float)sim->spawns[index].worth / most, 1) : 1;
}

static void waylay(Sim *sim, const Actor *last) {
    const Spawn *spawn = &sim->level->spawns[last->spawn];
    World *world = &sim->world;
    sim->waves[spawn->wave].waylaid++;
    world->waylaid += world->waylaid < INT32_MAX;
    world->longest_waylaid = int_max(world->longest_waylaid, spawn->count);
    sim_emit(sim, (Event){EVENT_WAYLAID, .amount = spawn->count, .subject = last->spawn,
                          .at = last->position});
    score_waylay(sim, last);
    perks_note(sim, (PerkNote){MOMENT_WAYLAY, last->position, last->facing, .weapon = NONE});
    spill(sim, spawn, sim->rules.tuning.cargo_spill * share_ambushed(sim, last->spawn),
          last->position);
}

void convoy_note_end(Sim *sim, const Actor *actor, bool last) {
    const Spawn *spawn = &sim->level->spawns[actor->spawn];
    SpawnProgress *progress = &sim->spawns[actor->spawn];
    if (!sim_is_convoy(sim, spawn) || progress->cancelled) {
        return;
    }
    if (actor->health == 0 && progress->deadline == 0 &&
        ++progress->losses > sim_convoy_spare(sim, spawn)) {
        progress->deadline = sim->world.tick + sim_convoy_time(sim, spawn);
    }
    if (!last) {
        return;
    }
    sim->waves[spawn->wave].convoys++;
    sim->world.convoys += sim->world.convoys < INT32_MAX;
    if (progress->escaped) {
        return;
    }
    if (sim->world.tick <= progress->deadline) {
        waylay(sim, actor);
    } else {
        spill(sim, spawn, sim->rules.tuning.cargo_scraps, actor->position);
    }
}

Grade wave_grade(const WaveProgress *wave) {
    return (Grade)((wave->damage_taken > 0) + (wave->escapes > 0) +
                   (wave->waylaid < wave->convoys) + (wave->convoys > 0 && wave->waylaid == 0));
}
