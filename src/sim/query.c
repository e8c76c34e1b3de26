// These are the names and the small questions that belong to no one rule.
#include "sim/query.h"

const char *mode_name(Mode mode) {
    static const char *const NAMES[MODE_COUNT] = {"none",   "idle",    "priming", "firing",
                                                  "search", "falling", "dead",    "roam",
                                                  "chase",  "reverse"};
    return NAMES[mode];
}

const char *score_source_name(ScoreSource source) {
    static const char *const NAMES[SOURCE_COUNT] = {"gun",  "trap",   "crossfire",
                                                    "fall", "waylay", "pickup"};
    return NAMES[source];
}

const char *result_name(Result result) {
    static const char *const NAMES[] = {"unfinished", "won", "lost"};
    return NAMES[result];
}

bool sim_over(const Sim *sim) {
    return sim->world.result != RESULT_UNFINISHED || sim->world.tick >= LIMIT_RUN_TICKS;
}

const Waypoint *sim_path(const Sim *sim, int32_t path, int32_t *count) {
    if (path < 0) {
        *count = path == PATH_DROPPED ? sim->world.dropped_count : 0;
        return sim->world.dropped;
    }
    *count = sim->level->paths[path].count;
    return &sim->waypoints[sim->level->paths[path].first];
}

const char *sim_weapon_name(const Sim *sim, int32_t weapon) {
    if (weapon >= 0) {
        return level_text(sim->level, sim->rules.weapons[weapon].name);
    }
    if (weapon == NONE) {
        return "none";
    }
    return weapon == BOLT_BLUE ? "blue" : "orange";
}

const Actor *sim_player(const Sim *sim, int32_t seat) {
    return sim_find(sim, sim->world.players[seat].actor);
}

const Actor *nearest_player(const Sim *sim, Vec from) {
    const Actor *nearest = NULL;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Actor *player = sim_player(sim, seat);
        if (player && (!nearest || vec_distance_squared(from, player->position) <
                                       vec_distance_squared(from, nearest->position))) {
            nearest = player;
        }
    }
    return nearest;
}

bool sim_boss_lives(const Sim *sim) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        if (sim_kind(sim, &sim->actors[i])->boss && actor_alive(&sim->actors[i]) &&
            !sim->actors[i].trap) {
            return true;
        }
    }
    return false;
}
