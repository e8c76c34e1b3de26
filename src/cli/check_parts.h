// The parts of `waylay check` that need more than the level itself.
#pragma once

#include "core/problems.h"
#include "sim/sim.h"

// Warns of sprites, sounds and music that neither the game nor the level's folder has.
void check_assets(const Level *level, const char *path, Problems *problems);

typedef struct {
    Ticks began, ticks;
    int32_t damage, deaths; // the player's, while this was the latest wave to begin
    int32_t escapes;
    bool cleared;
} Tally;

// How the autopilot fared.
typedef struct {
    Result result;
    int64_t score;
    Tally whole;
    Tally *waves;
    int32_t begun; // how many of them
} Playtest;

// To the level's end, once through the waves of one that has none, or for 30 minutes at most.
Playtest playtest_play(const Level *level, const RunOptions *options);
void playtest_write(const Playtest *playtest, const Level *level, Buffer *out);
// As the member "play".
void playtest_write_json(const Playtest *playtest, const Level *level, Json *json);
void playtest_free(Playtest *playtest);
