// This lists the foes that matter most now, and says what can hurt them from where.
#pragma once

#include "autopilot/forecast.h"

enum {
    MOST_FOES = 24,
    MOST_SHUNNED = 16
};

typedef struct {
    Id id;
    const Actor *actor; // It is found afresh each tick.
    float cost;         // It is in px of distance, and the lowest is dealt with first.
    float escape_ticks; // It is ENDLESS if the foe is not about to escape.
    bool needed;        // The level cannot be won while it lives.
    bool threat;        // It can reach the ward, or soon will.
    bool futile;        // It is not needed, and it respawns or is of use.
} Foe;

typedef struct {
    Id id;
    int32_t until_tick;
} Shunned;

typedef struct {
    Foe list[MOST_FOES];
    int32_t count;
    Id ward;             // This is the nearest actor whose death would lose the level, or 0.
    int32_t survey_tick; // The list is made afresh then.
    Shunned shunned[MOST_SHUNNED];
    int32_t shunned_next;
} Foes;

// Call it once a tick. `kept` stays on the list for as long as it lives.
void foes_update(Foes *foes, const Agent *agent, Id kept);
const Foe *foes_find(const Foes *foes, Id id);

// Returns whether the level, or a wave that it cannot do without, waits for this actor's death.
bool foe_is_needed(const Sim *sim, const Actor *actor);

// Finds the nearest boss that other foes' fire hurts far more than the gun does, or NULL.
const Actor *agent_bomb_target(const Agent *agent);

// Sets a foe or a pickup aside for a while, as one that cannot be got at.
void foes_shun(Foes *foes, Id id, int32_t until_tick);
bool foes_shuns(const Foes *foes, Id id, int32_t tick);

// Returns what a hit takes off, past a kind's resistance and armour.
static inline float kind_harm(const Kind *kind, float damage, ScoreSource source) {
    const bool resists = kind->weakness != WEAKNESS_NONE && kind->weakness != (int32_t)source;
    return float_max((resists ? damage * (1 - kind->resist) : damage) - (float)kind->armor, 0);
}

// Returns the same for a direct hit by the hull. `weapon` may be NULL.
static inline int32_t weapon_harm(const Weapon *weapon, const Kind *kind) {
    return weapon ? (int32_t)(kind_harm(kind, (float)weapon->damage, SOURCE_GUN) + 0.5f) : 0;
}

// Returns whether its death hurts its own side.
static inline bool kind_is_bomb(const Sim *sim, const Kind *kind) {
    const Weapon *blast = sim_weapon(sim, kind->blast);
    return blast && blast->friendly && blast->splash_radius > 0;
}

// Returns how far its shots carry; at most across a screen.
float weapon_range(const Weapon *weapon);
// Returns the shots that one pull of the trigger sends more or less ahead.
int32_t weapon_volley(const Weapon *weapon);
// Returns NULL for a launcher that the hull lacks.
const Weapon *agent_missile(const Agent *agent, bool homing);
// Returns the gun or else a missile that is to be had, if it can hurt this kind; or NULL.
const Weapon *agent_weapon_for(const Agent *agent, const Kind *kind);
// Returns whether the portal gun should deal with this turret, as weapons would take too long.
bool agent_must_drop(const Agent *agent, const Kind *kind);

// Returns whether its shield would stop a shot from `from`, give or take `margin` degrees.
bool shield_faces(const Forecast *foe, const Weapon *weapon, Vec from, float margin);
// Returns whether no wall or open portal stops a shot before it is within `reach` of `mark`.
bool line_is_open(const Agent *agent, Vec from, Vec mark, float reach);
// Finds the first foe but `target` that would take a shot from `from` to `mark` unharmed, or NULL.
const Actor *foes_screen(const Foes *foes, const Agent *agent, const Weapon *weapon, Vec from,
                         const Forecast *mark, Id target);
