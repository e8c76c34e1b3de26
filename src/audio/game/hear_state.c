// These sounds have no event: they follow the state, or build up over several ticks.
#include "audio/game/hear.h"

enum {
    CRATE_RUN_TICKS = 70,
    HIGHEST_CRATE_STEP = 14,
    CRATE_FIGURE = 5, // At the top, a run goes round this many steps.
    COUNTDOWN_SECONDS = 3,
    SURVIVAL_COUNTDOWN_SECONDS = 10,
    LONG_CHAIN = 4,     // The loss of a shorter one is not heard.
    CHARGE_SPEED = 400, // This is in px/s.
    NEWEST_SHOTS = 256, // These are enough to find a missile in, and cost nothing in a swarm.
};

static void hear_towing(const Sim *sim, Cues *cues) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Tow *tow = &sim->world.players[seat].tow;
        if (tow->type == TOW_NOTHING) {
            continue;
        }
        const Vec at = sim_tow_position(sim, tow);
        const Vec home =
            tow->type == TOW_WAYPOINT ? sim_waypoint_home(sim, tow->path, tow->index) : at;
        const float strain =
            vec_distance(at, home) / float_max(sim_hook_leash(sim, sim_seat_kind(sim, seat)), 1);
        cues_play(cues, at, "towing", 1, 12 * float_min(strain, 1));
    }
}

static void hear_clocks(const Sim *sim, Cues *cues) {
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        const SpawnProgress *progress = &sim->spawns[i];
        const Ticks left = progress->deadline - sim->world.tick;
        if (progress->deadline == 0 || progress->escaped || sim_spawn_left(sim, i) == 0) {
            continue;
        }
        if (left > 0) {
            const float spent = 1 - int_ratio(left, sim_convoy_time(sim, spawn));
            cues_announce(cues, "waylay_clock", 12 * spent);
        } else if (left == 0) {
            cues_announce(cues, "waylay_missed", 0);
        }
    }
    const Ticks to_survive = sim->level->goal == GOAL_SURVIVE ? sim_time_left(sim) : NONE;
    if (to_survive % TICKS_PER_SECOND == 0 &&
        to_survive <= SURVIVAL_COUNTDOWN_SECONDS * TICKS_PER_SECOND) {
        cues_announce(cues, "countdown",
                      pentatonic_pitch(SURVIVAL_COUNTDOWN_SECONDS - to_survive / TICKS_PER_SECOND));
    }
    const int32_t wave = sim_callable_wave(sim);
    if (wave != NONE && sim_wave_runs(sim, wave)) {
        const Ticks left = -sim_wave_elapsed(sim, wave);
        if (left % TICKS_PER_SECOND == 0 && left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND) {
            cues_announce(cues, "countdown", 0);
        }
    }
}

// The longer the convoy, the higher it climbs and the louder it ends.
static void hear_fanfare(SoundHistory *history, Cues *cues) {
    if (history->fanfare_steps == 0 || history->fanfare_tick++ % FANFARE_STEP_TICKS != 0) {
        return;
    }
    const int32_t step = history->fanfare_tick / FANFARE_STEP_TICKS;
    const float gain = 0.5f + 0.5f * (float)step / MOST_FANFARE_STEPS;
    if (step < history->fanfare_steps) {
        cues_play(cues, cues->ear, "waylay_step", gain + 0.2f, pentatonic_pitch(step));
    } else {
        cues_play(cues, cues->ear, "waylay_top", gain, 0);
        history->fanfare_steps = 0;
    }
}

// Each crate of a row is a step higher. Those that come within two ticks share a note, so that no
// step of the scale is lost.
static void hear_crate(SoundHistory *history, Vec at, Cues *cues) {
    if (history->crate_wait < CRATE_RUN_TICKS - 1) {
        const int32_t over = history->crates - HIGHEST_CRATE_STEP - 1;
        const int32_t dropped = over < 0 ? 0 : (over / CRATE_FIGURE + 1) * CRATE_FIGURE;
        cues_play(cues, at, "cargo", 1, pentatonic_pitch(history->crates++ - dropped));
        history->crate_wait = CRATE_RUN_TICKS;
    }
}

static void hear_loot(const Sim *sim, SoundHistory *history, Cues *cues) {
    history->crate_wait -= history->crate_wait > 0;
    history->crates = history->crate_wait > 0 ? history->crates : 0;
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->type == EVENT_WAYLAID) {
            history->fanfare_steps =
                int_max(history->fanfare_steps, fanfare_steps_for(event->amount));
            history->fanfare_tick = 0;
        } else if (event->type == EVENT_PICKUP &&
                   sim->rules.items[event->subject].effect == EFFECT_CARGO) {
            hear_crate(history, event->at, cues);
        }
    }
    hear_fanfare(history, cues);
}

void hear_changes(const Sim *sim, SoundHistory *history, Cues *cues) {
    hear_loot(sim, history, cues);
    if (!sim_over(sim)) {
        hear_towing(sim, cues);
        hear_clocks(sim, cues);
    }
    const int32_t chain = sim->world.chain;
    if (sim_scores_cargo(sim) && history->known && chain > int_max(history->chain, 1)) {
        cues_announce(cues, "multiplier", 0);
    } else if (!sim_scores_cargo(sim) && history->chain >= LONG_CHAIN && chain < history->chain) {
        cues_announce(cues, "chain_lost", 0);
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Actor *player = sim_player(sim, seat);
        const bool homing_on = sim->world.players[seat].homing_on;
        const int32_t missiles = player ? player->hull.missiles : NONE;
        if (history->known && homing_on != history->homing_on[seat]) {
            cues_announce(cues, homing_on ? "homing_on" : "homing_off", 0);
        }
        if (history->known && history->missiles[seat] == 0 && missiles > 0) {
            cues_announce(cues, "restock", 0);
        }
        history->homing_on[seat] = homing_on;
        history->missiles[seat] = missiles;
    }
    history->chain = chain;
    history->known = true;
}

// Returns 0 at rest, 1 at full speed and more in a dash.
static float throttle(const Sim *sim, const Actor *actor) {
    const float full = float_max(per_tick(sim_kind(sim, actor)->speed), 0.01f);
    return float_min(vec_length(actor_motion(actor)) / full, 1.5f);
}

static void hear_player(const Sim *sim, const Actor *actor, Cues *cues) {
    const float pace = throttle(sim, actor);
    cues_play(cues, actor->position, "engine", 0.45f + 0.55f * pace, 5 * pace);
    if (actor->safe_until > sim->world.tick) {
        cues_play(cues, actor->position, "shield", 1, 0);
    }
    if (actor_health_is_low(actor)) {
        cues_announce(cues, "low_health", 0);
    }
}

static void hear_turret(const Sim *sim, const Actor *actor, Cues *cues) {
    if (actor->mode == MODE_PRIMING) {
        const Ticks ticks = sim->world.tick - actor->mode_tick;
        const float primed = float_min(
            int_ratio(ticks, sim_kind(sim, actor)->priming) * turret_haste(sim, actor), 1);
        cues_play(cues, actor->position, "priming", 0.4f + 0.6f * primed, 19 * primed);
    } else if (actor->mode == MODE_SEARCH) {
        cues_play(cues, actor->position, "servo", 1, 0);
    } else if (actor->mode == MODE_FALLING) {
        const float pitch = float_clamp(actor->turret.height / 8, 0, 14);
        cues_play(cues, actor->position, "falling", 1, pitch);
    }
}

// Its engines drone, and roar when it charges.
static void hear_boss(const Actor *actor, Cues *cues) {
    const float haste = float_min(vec_length(actor_motion(actor)) / per_tick(CHARGE_SPEED), 1);
    cues_play(cues, actor->position, "boss_engine", 0.25f + 0.75f * haste * haste, 10 * haste);
}

static void hear_missiles(const Sim *sim, Cues *cues) {
    const int32_t count = sim->world.shot_count;
    for (int32_t i = int_max(count - NEWEST_SHOTS, 0); i < count; i++) {
        const Weapon *weapon = sim_weapon(sim, sim->shots[i].weapon);
        if (weapon && weapon->interval > 0) {
            cues_play(cues, sim->shots[i].position, "missile_flight", 1, 0);
        }
    }
}

void hear_lasting(const Sim *sim, Cues *cues) {
    if (sim->world.result != RESULT_UNFINISHED) {
        return;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (sim_kind(sim, actor)->boss && actor_alive(actor) && actor->role != ROLE_TURRET) {
            hear_boss(actor, cues);
        } else if (actor->role == ROLE_TURRET) {
            hear_turret(sim, actor, cues);
        } else if (actor->role == ROLE_TARGET && actor->mode == MODE_PRIMING) {
            const float burnt = int_ratio(actor->mine.waited, sim_kind(sim, actor)->priming);
            cues_play(cues, actor->position, "mine_fuse", 1, 7 * burnt);
        } else if (actor->role == ROLE_PLAYER && actor_alive(actor)) {
            hear_player(sim, actor, cues);
        } else if (actor->role == ROLE_TANK && actor_alive(actor)) {
            cues_play(cues, actor->position, "treads", 0.3f + 0.7f * throttle(sim, actor), 0);
        }
    }
    hear_missiles(sim, cues);
    for (int colour = 0; portals_open(sim) && colour < PORTAL_COUNT; colour++) {
        cues_play(cues, sim->world.portals[colour].at, "portal_hum", 1, 0);
    }
}

const char *hear_music(const Sim *sim, const char **fallback) {
    const Level *level = sim->level;
    *fallback = THEME_NAMES[sim_arena(sim)->theme];
    if (sim->world.result != RESULT_UNFINISHED) {
        return sim->world.result == RESULT_WON ? "victory" : "defeat";
    }
    // A wave that the run has skipped is over, and began before any other.
    int32_t latest = NONE;
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (level->waves[i].music && level->waves[i].arena == sim->world.arena &&
            (sim->waves[i].over || sim_wave_runs(sim, i)) &&
            (latest == NONE || sim->waves[i].began_tick >= sim->waves[latest].began_tick)) {
            latest = i;
        }
    }
    if (latest != NONE) {
        return level_text(level, level->waves[latest].music);
    }
    if (*level_text(level, level->music) && sim->world.arena == 0) {
        return level_text(level, level->music);
    }
    return sim_boss_lives(sim) ? "boss" : *fallback;
}
