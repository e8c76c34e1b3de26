#include "sim/crew.h"

void crew_fit_hulls(Sim *sim) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t kind = level_hull_kind(sim->level, sim->options.hulls[seat]);
        sim->seat_kinds[seat] = kind == NONE ? sim->level->player_kind : kind;
        if (sim->seat_kinds[seat] != sim->level->player_kind) {
            kind_fit_hull(&sim->rules.kinds[kind], sim_player_kind(sim));
        }
    }
}

void crew_revive(Sim *sim) {
    const Tuning *tuning = &sim->rules.tuning;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        Player *player = &sim->world.players[seat];
        if (!sim_awaits_revive(sim, seat)) {
            continue;
        }
        const Actor *partner = nearest_player(sim, player->position);
        const bool tended =
            partner && vec_distance(partner->position, player->position) <= tuning->coop_reach;
        // It drains as slowly as it fills, so that a dodge does not undo it.
        player->reviving = int_max(player->reviving + (tended ? 1 : -1), 0);
        if (player->reviving >= tuning->coop_revive) {
            player->reviving = 0;
            player->lives = 1;
        }
    }
}
