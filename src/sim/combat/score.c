// Points are multiplied by a chain of kills, or by a multiplier that cargo raises.
#include "sim/combat/combat.h"

// These are far beyond any run, and only keep the sums from overflowing.
enum {
    MOST_CARGO = 1000000,
    MOST_MULTIPLIER = 16000000,
};
static const int64_t MOST_SCORE = INT64_C(1) << 53;

bool sim_scores_cargo(const Sim *sim) {
    const int32_t scoring = sim->rules.tuning.scoring;
    return scoring == SCORING_CARGO || (scoring == SCORING_AUTO && sim_has_ambush(sim));
}

// An actor that no wave brought counts for the wave under way.
static WaveProgress *wave_credited(Sim *sim, const Actor *actor) {
    if (actor->spawn != NONE) {
        return &sim->waves[sim->level->spawns[actor->spawn].wave];
    }
    return sim->world.open_wave < sim->world.next_wave ? &sim->waves[sim->world.open_wave] : NULL;
}

static void award(Sim *sim, int64_t worth, int32_t factor, ScoreSource source, const Actor *about) {
    World *world = &sim->world;
    const int64_t room = MOST_SCORE - world->score;
    const int64_t points = worth > room / factor ? room : worth * factor;
    if (points <= 0) {
        return;
    }
    world->score += points;
    world->sources[source] += points;
    WaveProgress *wave = wave_credited(sim, about);
    if (wave) {
        wave->score += points;
    }
    sim_emit(sim, (Event){EVENT_SCORE, .amount = points < INT32_MAX ? (int32_t)points : INT32_MAX,
                          .subject = factor, .team = (int32_t)source, .at = about->position});
}

static void set_chain(World *world, int32_t chain) {
    world->chain = chain;
    world->best_chain = int_max(world->best_chain, chain);
}

void score_kill(Sim *sim, const Actor *actor, ScoreSource source) {
    World *world = &sim->world;
    const Tuning *tuning = &sim->rules.tuning;
    if (!actor_worth_points(actor)) {
        return;
    }
    world->kills += world->kills < INT32_MAX;
    int64_t worth = sim_kind(sim, actor)->score;
    if (!sim_scores_cargo(sim)) {
        set_chain(world, int_min(world->chain + 1, tuning->chain_max));
        world->chain_until = world->tick + tuning->chain_time;
    } else if (source != SOURCE_GUN) {
        worth = (int64_t)((float)worth * tuning->ambush_pay);
    }
    if (actor->spawn != NONE) {
        sim->spawns[actor->spawn].worth += worth;
    }
    award(sim, worth, world->chain, source, actor);
}

void score_waylay(Sim *sim, const Actor *last) {
    const int64_t percent = (int64_t)(sim->rules.tuning.waylay_bonus * 100 + 0.5f);
    const int64_t worth = sim->spawns[last->spawn].worth;
    award(sim, (worth < MOST_SCORE / 100 ? worth : MOST_SCORE / 100) * percent / 100,
          sim->world.chain, SOURCE_WAYLAY, last);
}

void score_bonus(Sim *sim, int32_t points, ScoreSource source, const Actor *about) {
    award(sim, points, 1, source, about);
}

void score_share(Sim *sim, int32_t percent, const Actor *about) {
    const int64_t hundredth = sim->world.score / 100;
    const bool fits = hundredth < MOST_SCORE / int_max(percent, 1);
    award(sim, fits ? hundredth * percent : MOST_SCORE, 1, SOURCE_PICKUP, about);
}

static void update_multiplier(Sim *sim) {
    World *world = &sim->world;
    const Tuning *tuning = &sim->rules.tuning;
    const int32_t loaded = 1 + (tuning->cargo_step > 0 ? world->cargo / tuning->cargo_step : 0);
    const float boost = 1 + tuning->call_bonus * (float)int_max(world->waves_alive - 1, 0);
    set_chain(world, (int32_t)float_min(ceilf((float)loaded * boost), MOST_MULTIPLIER));
}

void score_load_cargo(Sim *sim, int32_t crates) {
    if (sim_scores_cargo(sim)) {
        sim->world.cargo = int_min(sim->world.cargo + crates, MOST_CARGO);
        update_multiplier(sim);
    }
}

void score_setback(Sim *sim, float share, Vec at) {
    const int32_t lost = (int32_t)ceilf((float)sim->world.cargo * share);
    if (!sim_scores_cargo(sim)) {
        sim->world.chain = 0;
    } else if (lost > 0) {
        score_load_cargo(sim, -lost);
        sim_emit(sim, (Event){EVENT_SPILL, .amount = lost, .at = at});
    }
}

void score_step(Sim *sim) {
    World *world = &sim->world;
    if (!sim_scores_cargo(sim)) {
        world->chain = world->tick >= world->chain_until ? 0 : world->chain;
        return;
    }
    world->waves_alive = 0;
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        world->waves_alive += sim_wave_has_foes(sim, i);
    }
    update_multiplier(sim);
}
