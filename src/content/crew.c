#include "content/crew.h"

#include "content/fields/fields.h"

const char *const HULL_NAMES[HULL_TYPE_COUNT + 1] = {"wrecker",    "tug",     "sapper",
                                                     "skirmisher", "gunship", NULL};

int32_t level_hull_kind(const Level *level, HullType hull) {
    if (hull == HULL_WRECKER) {
        return level->player_kind;
    }
    const int32_t kind = level_find_kind(level, short_text("hull_%s", HULL_NAMES[hull]).text);
    return kind != NONE && level->rules.kinds[kind].role == ROLE_PLAYER ? kind : NONE;
}

// A factor neither takes a stock away nor gives one that the level withholds.
static int32_t stock_scaled(int32_t stock, float factor, int32_t most) {
    return stock > 0 ? (int32_t)float_clamp((float)stock * factor + 0.5f, 1, (float)most) : 0;
}

void kind_fit_hull(Kind *hull, const Kind *player) {
    fields_inherit(&KIND_FIELDS, hull, hull->own, player);
    const HullFactors *factors = &hull->factors;
    if (!fields_given(&KIND_FIELDS, hull->own, offsetof(Kind, health))) {
        hull->health = stock_scaled(player->health, factors->health, LIMIT_HEALTH);
    }
    if (!fields_given(&KIND_FIELDS, hull->own, offsetof(Kind, speed))) {
        hull->speed = float_min(player->speed * factors->speed, LIMIT_SPEED);
    }
    if (!fields_given(&KIND_FIELDS, hull->own, offsetof(Kind, missiles))) {
        hull->missiles = stock_scaled(player->missiles, factors->missiles, 9999);
    }
    if (!fields_given(&KIND_FIELDS, hull->own, offsetof(Kind, traps))) {
        hull->traps = stock_scaled(player->traps, factors->traps, 999);
    }
}

bool level_has_ambush(const Level *level) {
    const Kind *kind = &level->rules.kinds[level->player_kind];
    return kind->hook || kind->call || kind->traps > 0 || level->rules.tuning.portal_flyers;
}

float level_coop_factor(const Level *level, float share, int32_t players) {
    return players > 1 && level_has_ambush(level) ? 1 + share * (float)(players - 1) : 1;
}

Pars level_pars(const Level *level, int32_t players) {
    const Tuning *tuning = &level->rules.tuning;
    // A level that is won by lasting cannot be won sooner.
    const float haste = level->goal == GOAL_SURVIVE ? 0 : tuning->coop_time;
    const float pace = level_coop_factor(level, haste, players);
    const double worth = (double)level_coop_factor(level, tuning->coop_score, players);
    Pars pars;
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        const double score = level->par_scores[medal] * worth + 0.5;
        const Ticks time = level->par_times[medal];
        const Ticks seconds = (Ticks)ceilf((float)time / pace / TICKS_PER_SECOND);
        pars.times[medal] = pace == 1 ? time : int_min(time, seconds * TICKS_PER_SECOND);
        pars.scores[medal] = score < INT32_MAX ? (int32_t)score : INT32_MAX;
    }
    return pars;
}
