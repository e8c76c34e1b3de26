// Lets the autopilot play a Game.
#pragma once

#include "autopilot/autopilot.h"
#include "support/game.h"

// In every seat, to the level's end or for `seconds`.
static inline Game *fly(Game *game, AutopilotOptions options, int32_t seconds) {
    Autopilot *autopilots[MAX_PLAYERS] = {0};
    for (options.seat = 0; options.seat < game->sim->options.players; options.seat++) {
        autopilots[options.seat] = autopilot_create(&options);
    }
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && !sim_over(game->sim); tick++) {
        StepInput input = {0};
        for (int32_t seat = 0; seat < game->sim->options.players; seat++) {
            input.controls[seat] = autopilot_controls(autopilots[seat], game->sim);
        }
        game_step(game, &input);
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        autopilot_free(autopilots[seat]);
    }
    return game;
}

static inline Game *fly_level(const char *level, int32_t seconds) {
    return fly(game_start(level), (AutopilotOptions){0}, seconds);
}
