// These draw the strategies and tactics that a search tries.
#include "tas/search.h"

#include "core/memory.h"
#include "core/trig.h"

static const float LONGEST_CALL_TICKS = 60 * TICKS_PER_SECOND;

static bool chance(Random *random, float share) {
    return random_unit(random) < share;
}

// Gives a factor from 1/most to most.
static float random_factor(Random *random, float most) {
    const float factor = random_range(random, 1, most);
    return chance(random, 0.5f) ? factor : 1 / factor;
}

static int32_t random_segment(Objective objective, Random *random) {
    static const int32_t SEGMENTS[][4] = {
        [BY_TIME] = {40, 60, 90, 150}, [BY_SCORE] = {90, 150, 240, 420}};
    return SEGMENTS[objective][random_below(random, 4)];
}

Strategy strategy_random(Objective objective, Random *random) {
    const bool hurries = objective == BY_TIME;
    Strategy strategy = {.style.snaps = true, .segment = random_segment(objective, random)};
    Style *style = &strategy.style;
    style->hasty = chance(random, hurries ? 0.6f : 0.05f);
    style->dashes = chance(random, 0.7f);
    style->rockets = chance(random, 0.5f);
    style->missiles =
        chance(random, hurries ? 0.4f : 0.1f) ? MISSILES_AT_ONCE : MISSILES_WHEN_WORTH;
    if (chance(random, hurries ? 0.8f : 0.2f)) {
        style->call_ticks = 10 * TICKS_PER_SECOND * random_factor(random, 4);
    }
    style->daring = random_range(random, 0, hurries ? 0.8f : 0.3f);
    style->closeness = random_range(random, -0.1f, 0.5f);
    style->greed = hurries ? random_range(random, -0.9f, 0) : random_range(random, 0, 1);
    strategy.sprays = style->hasty && chance(random, 0.5f);
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        strategy.weights[i] = random_factor(random, 1.5f);
    }
    return strategy;
}

Strategy strategy_vary(const Strategy *strategy, Objective objective, Random *random) {
    const float often = 0.15f;
    const Strategy other = strategy_random(objective, random);
    Strategy varied = *strategy;
    Style *style = &varied.style;
    style->hasty ^= chance(random, objective == BY_TIME ? often : 0);
    style->dashes ^= chance(random, often);
    style->rockets ^= chance(random, often);
    style->missiles = chance(random, 2 * often) ? other.style.missiles : style->missiles;
    style->daring = chance(random, 2 * often) ? other.style.daring : style->daring;
    style->closeness = chance(random, 2 * often) ? other.style.closeness : style->closeness;
    style->greed = chance(random, 2 * often) ? other.style.greed : style->greed;
    varied.sprays = chance(random, often) ? other.sprays : varied.sprays && style->hasty;
    varied.segment = chance(random, 3 * often) ? other.segment : varied.segment;
    // A search can cope with more waves at once than the trial that it learned from.
    if (style->call_ticks > 0) {
        style->call_ticks =
            float_min(style->call_ticks * 1.15f * random_factor(random, 1.7f), LONGEST_CALL_TICKS);
    } else if (chance(random, 3 * often)) {
        style->call_ticks = other.style.call_ticks;
    }
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        varied.weights[i] = float_clamp(varied.weights[i] * random_factor(random, 1.4f), 0.2f, 4);
    }
    return varied;
}

Tactic tactic_random(const Strategy *strategy, Random *random) {
    Tactic tactic = {.style = strategy->style};
    Style *style = &tactic.style;
    tactic.ticks = strategy->segment / (1 + random_below(random, 3));
    style->whim_seed = random_next(random);
    style->whim = chance(random, 0.6f) ? random_range(random, 100, 1200) : 0;
    if (chance(random, 0.5f)) {
        const float angle = random_range(random, 0, 360);
        style->detour = vec_polar(angle, random_range(random, 30, 260));
    }
    if (chance(random, 0.5f)) {
        style->missiles = (MissileUse)random_below(random, MISSILE_USE_COUNT);
    }
    style->rockets ^= chance(random, 0.2f);
    style->dashes ^= chance(random, 0.3f);
    style->daring = chance(random, 0.4f) ? random_unit(random) : style->daring;
    style->closeness = chance(random, 0.4f) ? random_range(random, -0.5f, 0.9f) : style->closeness;
    style->greed = chance(random, 0.3f) ? random_range(random, -1, 1) : style->greed;
    tactic.pressed |= chance(random, style->hasty ? 0.25f : 0.05f) ? BUTTON_TRAP : 0;
    tactic.pressed |= chance(random, 0.1f) ? BUTTON_DASH : 0;
    tactic.held |= chance(random, 0.08f) ? BUTTON_HOOK : 0;
    tactic.held |= chance(random, 0.2f) ? BUTTON_FIRE : 0;
    return tactic;
}
