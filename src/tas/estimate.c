// These guess what is left of a run, in ticks or in points.
#include "tas/search.h"

#include "autopilot/foes.h"
#include "core/memory.h"

#include <stdlib.h>

// These are all in ticks.
static const float LONGEST_KILL = 400, LONGEST_BOSS_KILL = 3000;
static const float WAVE_TO_BEGIN = 150;
static const float WHOLE_HULL = 60, LAST_HULL = 300, WHOLE_VITAL = 900;
static const float MISSILE = 20, TRAP = 40;
static const float LAP = 1e5f;

// Kinds form no circles, so a few rounds settle all that nest as deep as real ones do.
enum {
    NESTING = 6
};

static float kill_ticks(const Sim *sim, const Kind *kind) {
    const Weapon *gun = sim_weapon(sim, sim_player_kind(sim)->weapon);
    const int32_t harm = weapon_harm(gun, kind);
    const float longest = kind->boss ? LONGEST_BOSS_KILL : LONGEST_KILL;
    return harm == 0 ? longest
                     : float_min((float)kind->health / (float)harm * (float)gun->reload, longest);
}

static float offspring_ticks(const Estimator *estimator, const Kind *kind) {
    return kind->split == NONE ? 0 : (float)kind->splits * estimator->whole_ticks[kind->split];
}

Estimator estimator_create(const Sim *sim) {
    const Level *level = sim->level;
    const size_t kinds = (size_t)sim->rules.kind_count;
    Estimator estimator = {memory_zeroed(kinds, sizeof(float)), memory_zeroed(kinds, sizeof(float)),
                           0};
    for (int round = 0; round < NESTING; round++) {
        for (size_t i = 0; i < kinds; i++) {
            const Kind *kind = &sim->rules.kinds[i];
            float whole = estimator.own_ticks[i] = kill_ticks(sim, kind);
            for (int32_t part = 0; part < kind->part_count; part++) {
                whole += estimator.whole_ticks[level->parts[kind->first_part + part].kind];
            }
            estimator.whole_ticks[i] = whole + offspring_ticks(&estimator, kind);
        }
    }
    float foes = 1;
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        estimator.usual_ticks += (float)spawn->count * estimator.whole_ticks[spawn->entrance.kind];
        foes += (float)spawn->count;
    }
    estimator.usual_ticks /= foes;
    return estimator;
}

void estimator_free(Estimator *estimator) {
    free(estimator->own_ticks);
    free(estimator->whole_ticks);
}

static float health_share(const Actor *actor) {
    return int_ratio(actor->health, actor->max_health);
}

static float importance(const Sim *sim, const Entrance *entrance, const float *weights) {
    const bool key = entrance && (entrance->tag != NONE || sim->rules.kinds[entrance->kind].boss);
    return key ? 1 + weights[WEIGHT_KEY_FOES] : 1;
}

static const Entrance *entrance_of(const Sim *sim, const Actor *actor) {
    if (actor->spawn != NONE) {
        return &sim->level->spawns[actor->spawn].entrance;
    }
    return actor->placement != NONE ? &sim->level->placements[actor->placement].entrance : NULL;
}

static float distance_to(const Sim *sim, Vec point) {
    float nearest = ENDLESS;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        nearest = float_min(nearest, vec_distance(sim->world.players[seat].position, point));
    }
    return nearest;
}

static float walk_ticks(const Sim *sim, float distance) {
    return distance < ENDLESS ? distance / float_max(per_tick(sim_player_kind(sim)->speed), 1) : 0;
}

static float living_ticks(const Estimator *estimator, const Sim *sim, const float *weights) {
    float ticks = 0;
    float nearest = ENDLESS;
    for (const Actor *actor = sim->actors; actor < sim->actors + sim->world.actor_count; actor++) {
        const Kind *kind = sim_kind(sim, actor);
        if (kind->vital) {
            ticks += WHOLE_VITAL * weights[WEIGHT_HEALTH] * (1 - health_share(actor));
        } else if (actor_alive(actor) && actor->team != TEAM_PLAYER && foe_is_needed(sim, actor)) {
            ticks += importance(sim, entrance_of(sim, actor), weights) *
                     (health_share(actor) * estimator->own_ticks[actor->kind] +
                      offspring_ticks(estimator, kind));
            nearest = float_min(nearest, distance_to(sim, actor->position));
        }
    }
    // A foe's death may leave the next one further off, which must not make it a loss.
    return ticks + 0.1f * weights[WEIGHT_DISTANCE] * float_min(walk_ticks(sim, nearest), 200);
}

static float coming_ticks(const Estimator *estimator, const Sim *sim, const float *weights) {
    const Level *level = sim->level;
    float ticks = 0;
    float last_entry = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const int32_t left = spawn->count - sim->spawns[i].spawned;
        if (left == 0 || sim->waves[spawn->wave].over || !sim_spawns_foes(sim, spawn)) {
            continue;
        }
        ticks += (float)left * estimator->whole_ticks[spawn->entrance.kind] *
                 importance(sim, &spawn->entrance, weights);
        if (sim_wave_runs(sim, spawn->wave)) {
            const Ticks wait =
                level->waves[spawn->wave].delay + spawn->after - sim->waves[spawn->wave].clock;
            last_entry = float_max(last_entry, float_min((float)wait, WAVE_TO_BEGIN));
        }
    }
    return ticks + last_entry;
}

// A wave that waits for a player is worth more than any walk, so that reaching it is never a loss.
static float waiting_ticks(const Sim *sim, const float *weights) {
    const Level *level = sim->level;
    const float across = walk_ticks(sim, vec_length(field_size(&sim->map)));
    float ticks = 0;
    float nearest = ENDLESS;
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (sim->waves[i].began_tick != NONE || sim->waves[i].over) {
            continue;
        }
        ticks += WAVE_TO_BEGIN + (wave->within > 0 ? across * weights[WEIGHT_DISTANCE] : 0);
        if (wave->within > 0 && (!wave_is_queued(wave) || i == sim->world.next_wave)) {
            nearest = float_min(nearest, distance_to(sim, wave->near));
        }
    }
    return ticks + 0.5f * weights[WEIGHT_DISTANCE] * walk_ticks(sim, nearest);
}

static float crew_ticks(const Sim *sim, const float *weights) {
    float ticks = 0;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Player *player = &sim->world.players[seat];
        const Actor *hull = sim_player(sim, seat);
        const float left = (float)player->lives - (hull ? 1 - health_share(hull) : 0);
        ticks += weights[WEIGHT_HEALTH] *
                 (WHOLE_HULL * (2 * (float)player->deaths - left) - LAST_HULL * float_min(left, 1));
        ticks -= weights[WEIGHT_STOCK] *
                 (TRAP * (float)player->traps + (hull ? MISSILE * (float)hull->hull.missiles : 0));
    }
    for (const Actor *actor = sim->actors; actor < sim->actors + sim->world.actor_count; actor++) {
        ticks -= actor->trap && actor_alive(actor) ? weights[WEIGHT_STOCK] * TRAP : 0;
    }
    return ticks;
}

// An escape takes a foe off the field, and costs the more the nearer the limit is.
static float escape_ticks(const Estimator *estimator, const Sim *sim, const float *weights) {
    if (sim->level->escapes == NONE) {
        return 0;
    }
    const float escapes = (float)sim->world.escapes;
    const float used = escapes / (float)(sim->level->escapes + 1);
    return weights[WEIGHT_ESCAPES] * estimator->usual_ticks * escapes * (1 + 2 * used * used);
}

// Foes that live are worth what they would pay later, so that a convoy is not shot too soon.
static float points_to_come(const Sim *sim, const float *weights) {
    const Tuning *tuning = &sim->rules.tuning;
    const World *world = &sim->world;
    float points = 0;
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        const SpawnProgress *progress = &sim->spawns[i];
        const int32_t left = sim_spawn_left(sim, i);
        if (left == 0 || sim->waves[spawn->wave].over || !sim_spawns_foes(sim, spawn)) {
            continue;
        }
        const float worth = (float)left * (float)sim->rules.kinds[spawn->entrance.kind].score;
        const bool whole = sim_is_convoy(sim, spawn) && !progress->escaped &&
                           (progress->deadline == 0 || world->tick <= progress->deadline);
        const float ambushed = worth * (1 + tuning->ambush_pay) / 2;
        points +=
            whole ? ambushed + (ambushed + (float)progress->worth) * tuning->waylay_bonus : worth;
    }
    float crates = (float)world->cargo;
    for (int32_t i = 0; i < world->pickup_count; i++) {
        crates += sim->rules.items[sim->pickups[i].item].effect == EFFECT_CARGO ? 0.7f : 0;
    }
    const float loaded = tuning->cargo_step > 0 ? crates / (float)tuning->cargo_step : 0;
    return points * (1 + loaded) * float_min(weights[WEIGHT_STOCK], 1.5f);
}

float estimate(const Estimator *estimator, const Sim *sim, Objective objective,
               const float weights[WEIGHT_COUNT]) {
    if (objective == BY_SCORE) {
        const float points = (float)sim->world.score + points_to_come(sim, weights) + 1;
        return points * (crew_ticks(sim, weights) / 20000 - 1);
    }
    return living_ticks(estimator, sim, weights) + coming_ticks(estimator, sim, weights) +
           waiting_ticks(sim, weights) + crew_ticks(sim, weights) +
           escape_ticks(estimator, sim, weights) - LAP * (float)sim->world.lap;
}
