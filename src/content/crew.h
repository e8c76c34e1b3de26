// This is what the players' hulls and number change in a level.
#pragma once

#include "content/level.h"

// This gives NONE if the level's data has no such hull, as in an older replay.
int32_t level_hull_kind(const Level *level, HullType hull);
// This makes `hull` the player's kind with the hull's own keys and factors. A second call changes
// nothing.
void kind_fit_hull(Kind *hull, const Kind *player);

// This says whether the level asks for any tool of the ambush. Only then does co-op change it.
bool level_has_ambush(const Level *level);
// This gives 1, plus `share` for each player after the first.
float level_coop_factor(const Level *level, float share, int32_t players);

typedef struct {
    Ticks times[MEDAL_COUNT];
    int32_t scores[MEDAL_COUNT];
} Pars;

Pars level_pars(const Level *level, int32_t players);
