// This lets the autopilot play a Game.
#pragma once

#include "autopilot/autopilot.h"
#include "support/game.h"

// It plays every seat, to the level's end or for `seconds`.
static inline Game *fly(Game *game, AutopilotOptions options, int32_t seconds) {
    Autoplay play = {.options = options};
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && !sim_over(game->sim); tick++) {
        const StepInput input = autoplay_input(&play, game->sim);
        game_step(game, &input);
    }
    autoplay_stop(&play);
    return game;
}

static inline Game *fly_level(const char *level, int32_t seconds) {
    return fly(game_start(level), (AutopilotOptions){0}, seconds);
}
