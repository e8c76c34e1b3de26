#include "audio/game/hear.h"

#include <string.h>

enum {
    VOLLEY_SHOTS = 7
};

// Larger things sound lower.
static float size_pitch(float size, float usual) {
    return float_clamp(6 * log2f(usual / float_max(size, 1)), -5, 5);
}

static bool is_player(const Sim *sim, Id id) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (id != 0 && sim->world.players[seat].actor == id) {
            return true;
        }
    }
    return false;
}

static void play(Cues *cues, const Event *event, const char *name, float pitch) {
    cues_play(cues, event->at, name, 1, pitch);
}

// What happens far off the screen and matters is heard all the same, from its side.
static void play_within_earshot(Cues *cues, const Event *event, const char *name) {
    cues_play(cues, vec_add(cues->ear, vec_limit(vec_sub(event->at, cues->ear), 360)), name, 1, 0);
}

static void hear_spawn(const Sim *sim, const Event *event, Cues *cues) {
    const Kind *kind = &sim->rules.kinds[event->subject];
    const Actor *ally = event->team == TEAM_PLAYER ? sim_find(sim, event->id) : NULL;
    if (kind->boss) {
        cues_announce(cues, "boss_arrival", 0);
    } else if (sim->world.tick > 0 && kind->role == ROLE_PLAYER) {
        play(cues, event, "respawn", 0);
    } else if (sim->world.tick > 0 && !(ally && ally->trap)) {
        play(cues, event, kind->role == ROLE_DRONE ? "spawn" : "warp_in", 0);
    }
}

static void hear_death(const Sim *sim, const Event *event, Cues *cues) {
    const Kind *kind = &sim->rules.kinds[event->subject];
    if (kind->role == ROLE_PLAYER) {
        play(cues, event, "death_player", 0);
    } else if (kind->boss) {
        play(cues, event, "death_boss", 0);
    } else if (kind->role == ROLE_TURRET) {
        play(cues, event, "death_turret", 0);
    } else if (kind->radius >= 22) {
        play(cues, event, "death_large", size_pitch(kind->radius, 26));
    } else if (kind->radius >= 16) {
        play(cues, event, "death_medium", size_pitch(kind->radius, 17));
    } else {
        play(cues, event, "death_small", size_pitch(kind->radius, 12));
    }
}

static void hear_fire(const Sim *sim, const Event *event, Cues *cues) {
    const Weapon *weapon = sim_weapon(sim, event->subject);
    if (!weapon) {
        play(cues, event, "portal_shot", event->subject == BOLT_BLUE ? 0 : -5);
        return;
    }
    Cue cue = {level_text(sim->level, weapon->sound),
               {.gain = 1},
               weapon_is_missile(weapon) ? "rocket" : "gun"};
    // A player must be able to tell their own fire from the same weapon in other hands.
    if (!is_player(sim, event->other)) {
        cue.params = (SoundParams){.gain = 0.7f, .pitch = event->team == TEAM_PLAYER ? 3 : -3};
    }
    cues_add(cues, event->at, cue);
    // A wall of shots has more weight than one.
    if (event->team != TEAM_PLAYER && weapon->count >= VOLLEY_SHOTS &&
        strcmp(cue.name, "orb") == 0) {
        play(cues, event, "volley", size_pitch((float)weapon->count, 12));
    }
}

static void hear_retarget(const Sim *sim, const Event *event, Cues *cues) {
    const bool ours = event->team == TEAM_PLAYER;
    if (event->amount != 0 && event->other != 0 && (ours || is_player(sim, event->other))) {
        play(cues, event, ours ? "lock_on" : "lock_warning", 0);
    }
}

static void hear_explode(const Sim *sim, const Event *event, Cues *cues) {
    const Weapon *weapon = sim_weapon(sim, event->subject);
    const float radius = weapon ? weapon->splash_radius : 0;
    if (event->team == TEAM_PLAYER && weapon && weapon->color != NONE) {
        play(cues, event, "perk_blast", size_pitch(radius, 80));
    } else if (radius < 80) {
        play(cues, event, "burst", 0);
    } else {
        play(cues, event, "explosion", size_pitch(radius, 100));
    }
}

// Hits rise in pitch as their victim nears its end.
static void hear_damage(const Sim *sim, const Event *event, Cues *cues) {
    if (sim->rules.kinds[event->subject].role == ROLE_PLAYER) {
        play(cues, event, "hurt", 0);
        return;
    }
    if (sim->rules.kinds[event->subject].vital) {
        cues_announce(cues, "vital_hurt", 0);
    }
    const Actor *actor = sim_find(sim, event->id);
    const float left = actor ? int_ratio(actor->health, actor->max_health) : 0;
    play(cues, event, "hit", 7 * (1 - float_clamp(left, 0, 1)));
}

static void hear_mode(const Sim *sim, const Event *event, Cues *cues) {
    static const char *const MINE[MODE_COUNT] = {[MODE_PRIMING] = "mine_trip"};
    static const char *const OTHERS[MODE_COUNT] = {
        [MODE_IDLE] = "turret_rest",  [MODE_PRIMING] = "turret_spot",
        [MODE_FIRING] = "turret_arm", [MODE_SEARCH] = "turret_search",
        [MODE_CHASE] = "tank_alert",  [MODE_REVERSE] = "tank_reverse",
    };
    const Actor *actor = sim_find(sim, event->id);
    play(cues, event, (actor && actor->role == ROLE_TARGET ? MINE : OTHERS)[event->amount], 0);
}

static void hear_teleport(const Sim *sim, const Event *event, Cues *cues) {
    if (event->amount > 0) {
        play(cues, event, "fall_pass", pentatonic_pitch(int_min(event->amount - 1, 10)));
    } else {
        play(cues, event, sim_find(sim, event->id) ? "teleport" : "teleport_shot", 0);
    }
}

static void hear_pickup(const Sim *sim, const Event *event, Cues *cues) {
    static const char *const NAMES[] = {
        [EFFECT_HEALTH] = "pickup_health",   [EFFECT_MISSILES] = "pickup_missiles",
        [EFFECT_LIFE] = "pickup_life",       [EFFECT_SHIELD] = "pickup_shield",
        [EFFECT_SCORE] = "pickup_score",     [EFFECT_GUN] = "pickup_gun",
        [EFFECT_UPGRADE] = "pickup_upgrade", [EFFECT_TRAPS] = "pickup_traps",
        [EFFECT_PERK] = "perk_taken",        [EFFECT_WIN] = NULL,
    };
    play(cues, event, NAMES[sim->rules.items[event->subject].effect], 0);
}

static void hear_score(const Sim *sim, const Event *event, Cues *cues) {
    const bool ambush =
        event->team == SOURCE_TRAP || event->team == SOURCE_CROSSFIRE || event->team == SOURCE_FALL;
    if (sim_scores_cargo(sim)) {
        play(cues, event, ambush ? "bounty" : NULL, 0);
    } else if (event->subject > 1) {
        // A long chain would ring its top note for minutes, so from there it plays a quieter
        // figure.
        static const int32_t FIGURE[] = {0, 2, 1, 3, 0, 1, 4, 2};
        const int32_t top = int_min(sim->rules.tuning.chain_max, 12);
        const bool at_top = event->subject >= top;
        const int32_t note = at_top ? top - FIGURE[sim->world.kills % 8] : event->subject;
        cues_play(cues, cues->ear, "chain", at_top ? 0.7f : 1,
                  pentatonic_pitch(int_max(note - 2, 0)));
    }
}

// An event has a sound that is always the same, a function here, or a branch in hear_event.
static const struct {
    const char *name;
    bool news; // It is heard in the middle, wherever it happens.
    void (*hear)(const Sim *sim, const Event *event, Cues *cues);
} SOUNDS[EVENT_TYPE_COUNT] = {
    [EVENT_WAVE] = {"wave", .news = true},    [EVENT_MESSAGE] = {"message", .news = true},
    [EVENT_CALL] = {"call", .news = true},    [EVENT_SPILL] = {"spill", .news = true},
    [EVENT_SAY] = {"radio", .news = true},    [EVENT_CHOICE] = {"choice", .news = true},
    [EVENT_BLOCKED] = {.name = "blocked"},    [EVENT_DASH] = {.name = "dash"},
    [EVENT_EMPTY] = {.name = "empty"},        [EVENT_PHASE] = {.name = "boss_phase"},
    [EVENT_HEAL] = {.name = "heal"},          [EVENT_DIVE] = {.name = "dive"},
    [EVENT_HOOK] = {.name = "hook"},          [EVENT_TOW] = {.name = "hook"},
    [EVENT_UNHOOK] = {.name = "unhook"},      [EVENT_UNTOW] = {.name = "unhook"},
    [EVENT_TRAP] = {.name = "trap_set"},      [EVENT_NO_TRAP] = {.name = "no_trap"},
    [EVENT_GRAZE] = {.name = "graze"},        [EVENT_SPAWN] = {.hear = hear_spawn},
    [EVENT_DEATH] = {.hear = hear_death},     [EVENT_FIRE] = {.hear = hear_fire},
    [EVENT_ARC] = {.hear = hear_fire},        [EVENT_RETARGET] = {.hear = hear_retarget},
    [EVENT_EXPLODE] = {.hear = hear_explode}, [EVENT_DAMAGE] = {.hear = hear_damage},
    [EVENT_MODE] = {.hear = hear_mode},       [EVENT_TELEPORT] = {.hear = hear_teleport},
    [EVENT_PICKUP] = {.hear = hear_pickup},   [EVENT_SCORE] = {.hear = hear_score},
};

static void hear_event(const Sim *sim, const Event *event, Cues *cues) {
    const EventType type = event->type;
    const int32_t amount = event->amount;
    const bool ours = event->team == TEAM_PLAYER;
    if (SOUNDS[type].hear) {
        SOUNDS[type].hear(sim, event, cues);
    } else if (SOUNDS[type].name) {
        cues_play(cues, SOUNDS[type].news ? cues->ear : event->at, SOUNDS[type].name, 1, 0);
    } else if (type == EVENT_CLEARED && sim->world.result == RESULT_UNFINISHED) {
        cues_announce(cues, "wave_cleared", 0);
    } else if (type == EVENT_IMPACT && event->other == 0) {
        cues_play(cues, event->at, "ricochet", ours ? 1 : 0.5f, 0);
    } else if (type == EVENT_DESPAWN && ours && field_contains(&sim->map, event->at)) {
        play(cues, event, "trap_spent", 0);
    } else if (type == EVENT_WINDUP) {
        play(cues, event, amount > TICKS_PER_SECOND * 2 / 3 ? "windup_long" : "windup", 0);
    } else if (type == EVENT_WAYLAID) {
        cues_play(cues, cues->ear, "waylaid", float_min(0.4f + sqrtf((float)amount) / 15, 1), 0);
    } else if (type == EVENT_ESCAPE) {
        play_within_earshot(cues, event, amount == sim->level->escapes ? "escape_last" : "escape");
    } else if (type == EVENT_DOOR) {
        play_within_earshot(cues, event, amount ? "door_open" : "door_close");
    } else if (type == EVENT_WALL) {
        play(cues, event, amount > 0 ? "wall_chip" : "wall_break", 0);
    } else if (type == EVENT_PORTAL) {
        play(cues, event, "portal_open", event->subject == PORTAL_BLUE ? 0 : -5);
    } else if (type == EVENT_LAND) {
        play(cues, event, amount > 0 ? "crush" : "land", 0);
    }
}

void hear_events(const Sim *sim, Cues *cues) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        hear_event(sim, &sim->events[i], cues);
    }
}
