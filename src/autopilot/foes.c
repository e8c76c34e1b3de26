#include "autopilot/foes.h"

enum {
    SURVEY_TICKS = 8
};
// A foe's cost is its distance in px, less these.
static const float GUARD_FIRST = 1100;
static const float MENDER_FIRST = 800;
static const float CARRIER_FIRST = 150;
static const float PART_FIRST = 200;
static const float ARMED_FIRST = 100;
static const float AIMING_AT_US_FIRST = 600;
static const float WAVE_FIRST = 300;
static const float THREAT_FIRST = 900;
static const float CLOCK_FIRST = 700;
static const float BOMB_FIRST = 1200;
static const float RESISTANT_LAST = 300;
static const float HUNTER_NEAR = 260;
static const float ESCAPE_HORIZON_TICKS = 600;
static const float GUARDED_LAST = 1500;
static const float HOPELESS_LAST = 100000;
static const float FURTHEST_SHOT = 720;
static const float THREAT_HORIZON_TICKS = 4 * TICKS_PER_SECOND;
static const float THREAT_MARGIN =
    200; // A foe threatens the ward from so many px beyond its reach.

float weapon_range(const Weapon *weapon) {
    float seconds = (float)weapon->life / TICKS_PER_SECOND;
    if (weapon->accel < 0) {
        seconds = float_min(seconds, weapon->speed / -weapon->accel);
    }
    return float_min((weapon->speed + weapon->accel * seconds / 2) * seconds, FURTHEST_SHOT);
}

int32_t weapon_volley(const Weapon *weapon) {
    return weapon->pattern == PATTERN_FAN || weapon->pattern == PATTERN_BURST ? weapon->count : 1;
}

const Weapon *agent_missile(const Agent *agent, bool homing) {
    return sim_weapon(agent->sim, sim_missile(agent->sim, agent->self, homing));
}

const Weapon *agent_weapon_for(const Agent *agent, const Kind *kind) {
    if (weapon_harm(agent->gun, kind) > 0) {
        return agent->gun;
    }
    const bool stocked =
        agent->self->hull.missiles > 0 || (agent->kind->missiles > 0 && agent->kind->restock > 0);
    for (int32_t homing = 0; stocked && homing < 2; homing++) {
        if (weapon_harm(agent_missile(agent, homing), kind) > 0) {
            return agent_missile(agent, homing);
        }
    }
    return NULL;
}

bool agent_must_drop(const Agent *agent, const Kind *kind) {
    const int32_t most_hits = 100;
    return kind->role == ROLE_TURRET && kind->weakness == WEAKNESS_NONE && agent->kind->portals &&
           agent_may(agent, BUTTON_BLUE) &&
           weapon_harm(agent_weapon_for(agent, kind), kind) * most_hits < kind->health;
}

bool shield_faces(const Forecast *foe, const Weapon *weapon, Vec from, float margin) {
    if (foe->kind->shield <= 0 || weapon_is_missile(weapon)) {
        return false;
    }
    const float off = fabsf(angle_between(foe->facing, angle_to(foe->at, from)));
    return off <= foe->kind->shield / 2 + margin;
}

bool line_is_open(const Agent *agent, Vec from, Vec mark, float reach) {
    const float distance = vec_distance(from, mark);
    if (distance <= reach) {
        return true;
    }
    const float shot_radius = 6;
    const Vec end = vec_lerp(from, mark, 1 - reach / distance);
    float fraction = 1;
    return walls_visible(agent->map, from, end) &&
           trace_portals(agent->sim, from, end, shot_radius, &(PortalPass){.inside = NONE},
                         &fraction) == NONE;
}

const Actor *foes_screen(const Foes *foes, const Agent *agent, const Weapon *weapon, Vec from,
                         const Forecast *mark, Id target) {
    if (weapon->pierce > 0) {
        return NULL;
    }
    const Vec line = vec_sub(mark->at, from);
    float first = circle_entry(vec_scale(line, -1), line, kind_hitbox(mark->kind) + weapon->radius);
    const Actor *screen = NULL;
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *other = foes->list[i].actor;
        const Kind *kind = sim_kind(agent->sim, other);
        const bool immune =
            actor_guarded(other, agent->tick) || weapon_harm(weapon, kind) == 0 ||
            (kind->weakness != WEAKNESS_NONE && kind_is_bomb(agent->sim, mark->kind));
        if (other->id == target || (!immune && kind->shield <= 0)) {
            continue;
        }
        Forecast then = forecast_of(agent->sim, other);
        forecast_advance(&then, mark->ticks);
        const float entry =
            circle_entry(vec_sub(from, then.at), line, kind_hitbox(kind) + weapon->radius);
        if (entry < first && (immune || shield_faces(&then, weapon, from, 0))) {
            first = entry;
            screen = other;
        }
    }
    return screen;
}

void foes_shun(Foes *foes, Id id, int32_t until_tick) {
    foes->shunned[foes->shunned_next] = (Shunned){id, until_tick};
    foes->shunned_next = (foes->shunned_next + 1) % MOST_SHUNNED;
}

bool foes_shuns(const Foes *foes, Id id, int32_t tick) {
    for (int32_t i = 0; i < MOST_SHUNNED; i++) {
        if (foes->shunned[i].id == id && tick < foes->shunned[i].until_tick) {
            return true;
        }
    }
    return false;
}

const Foe *foes_find(const Foes *foes, Id id) {
    for (int32_t i = 0; i < foes->count; i++) {
        if (foes->list[i].id == id) {
            return &foes->list[i];
        }
    }
    return NULL;
}

// An optional wave matters if it moves a door.
static bool is_awaited(const Sim *sim, int32_t tag) {
    const Level *level = sim->level;
    for (int32_t i = 0; tag != NONE && i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (wave->when.type != WHEN_DEAD || wave->when.tag != tag ||
            sim->waves[i].began_tick != NONE) {
            continue;
        }
        bool opens = false;
        for (int32_t cue = wave->first_cue; cue < wave->first_cue + wave->cue_count; cue++) {
            opens |= level->cues[cue].type == WAVE_CUE_OPEN;
        }
        if (opens || !wave->optional) {
            return true;
        }
    }
    return false;
}

bool foe_is_needed(const Sim *sim, const Actor *actor) {
    const Level *level = sim->level;
    const Actor *parent = actor->parent ? sim_find(sim, actor->parent) : NULL;
    const Actor *body = parent ? parent : actor;
    return body->spawn != NONE || sim_must_destroy(sim, body) || level->goal == GOAL_NONE ||
           (level->goal == GOAL_WAVES && level->wave_count == 0) ||
           (body->placement != NONE &&
            is_awaited(sim, level->placements[body->placement].entrance.tag));
}

static const Actor *nearest_ward(const Agent *agent) {
    const Actor *ward = NULL;
    for (int32_t i = 0; i < agent->sim->world.actor_count; i++) {
        const Actor *actor = &agent->sim->actors[i];
        if (sim_kind(agent->sim, actor)->vital && actor_alive(actor) && actor->player == NONE &&
            (!ward || agent_distance(agent, actor) < agent_distance(agent, ward))) {
            ward = actor;
        }
    }
    return ward;
}

// The threat runs from 0, for a foe that is no danger to the ward, to 1 for one on top of it.
static float threat_to(const Sim *sim, const Actor *ward, const Actor *foe) {
    const Kind *kind = sim_kind(sim, foe);
    if (!ward || (foe->team == ward->team && foe->role != ROLE_TURRET) ||
        (kind->weapon == NONE && (kind->touch == 0 || ward->role == ROLE_DRONE))) {
        return 0;
    }
    const float range = foe->role == ROLE_TURRET
                            ? vec_distance(foe->position, foe->turret.laser.end)
                            : float_min(kind->sight, FURTHEST_SHOT);
    const float reach = THREAT_MARGIN + (kind->weapon == NONE ? 0 : range);
    const Vec ahead = vec_step(ward->position, actor_motion(ward), THREAT_HORIZON_TICKS);
    const Vec nearest = nearest_on_line(ward->position, ahead, foe->position);
    const float gap =
        vec_distance(foe->position, nearest) + vec_distance(nearest, ward->position) / 4;
    return float_max(1 - gap / reach, 0);
}

static bool defies_gun(const Agent *agent, const Kind *kind) {
    return kind->team != TEAM_PLAYER && (kind->boss || kind->role != ROLE_TURRET) &&
           (kind->weakness != WEAKNESS_NONE || weapon_harm(agent->gun, kind) == 0);
}

const Actor *agent_bomb_target(const Agent *agent) {
    const Actor *target = NULL;
    for (int32_t i = 0; i < agent->sim->world.actor_count; i++) {
        const Actor *actor = &agent->sim->actors[i];
        const Kind *kind = sim_kind(agent->sim, actor);
        if (kind->boss && actor_alive(actor) && defies_gun(agent, kind) &&
            (kind->weakness == WEAKNESS_NONE || kind->weakness == WEAKNESS_CROSSFIRE) &&
            (!target || agent_distance(agent, actor) < agent_distance(agent, target))) {
            target = actor;
        }
    }
    return target;
}

// This holds what changes the worth of every other foe.
typedef struct {
    const Actor *ward, *bomb_target;
    bool needs_turrets; // A foe that defies the gun is alive or to come.
} Stakes;

static Stakes stakes_of(const Agent *agent) {
    const Sim *sim = agent->sim;
    Stakes stakes = {nearest_ward(agent), agent_bomb_target(agent), false};
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        stakes.needs_turrets |= sim->spawns[i].spawned < spawn->count &&
                                !sim->waves[spawn->wave].over &&
                                defies_gun(agent, &sim->rules.kinds[spawn->entrance.kind]);
    }
    for (int32_t i = 0; i < sim->world.actor_count && !stakes.needs_turrets; i++) {
        const Actor *actor = &sim->actors[i];
        stakes.needs_turrets =
            actor_alive(actor) && !actor->parent && defies_gun(agent, sim_kind(sim, actor));
    }
    return stakes;
}

static bool would_bomb(const Sim *sim, const Actor *bomb, const Actor *target) {
    const Kind *kind = sim_kind(sim, bomb);
    return target && kind_is_bomb(sim, kind) &&
           vec_distance(bomb->position, target->position) <
               sim_weapon(sim, kind->blast)->splash_radius + sim_kind(sim, target)->radius;
}

static float rough_cost(const Agent *agent, const Stakes *stakes, const Actor *actor) {
    const Kind *kind = sim_kind(agent->sim, actor);
    const float distance = agent_distance(agent, actor);
    float cost = distance - THREAT_FIRST * threat_to(agent->sim, stakes->ward, actor);
    cost -= would_bomb(agent->sim, actor, stakes->bomb_target) ? BOMB_FIRST : 0;
    cost += kind->weakness != WEAKNESS_NONE ? RESISTANT_LAST : 0;
    cost -= kind->aura > 0 && kind->guard ? GUARD_FIRST : 0;
    cost -= kind->aura > 0 && kind->heal > 0 ? MENDER_FIRST : 0;
    cost -= kind->brood != NONE ? CARRIER_FIRST : 0;
    cost -= actor->parent ? PART_FIRST : 0;
    cost -= kind->weapon != NONE ? ARMED_FIRST : 0;
    cost -= actor->spawn != NONE ? WAVE_FIRST : 0;
    cost -= agent_races_for(agent, actor->spawn) ? CLOCK_FIRST : 0;
    if (actor_hunts(actor)) {
        cost -= 8 * float_max(HUNTER_NEAR - distance, 0);
    }
    if (actor->role == ROLE_TURRET && actor->turret.target == agent->self->id) {
        cost -= AIMING_AT_US_FIRST;
    }
    cost += actor_guarded(actor, agent->tick) ? GUARDED_LAST : 0;
    if (agent->style->whim > 0) {
        // Foes that came together share most of it, so that it turns to another part of the field.
        Random group = random_stream(agent->style->whim_seed, (uint64_t)actor->spawn << 32 |
                                                                  (uint32_t)actor->born_tick / 32);
        cost += agent->style->whim * random_unit(&group);
    }
    if (!agent_weapon_for(agent, kind) && !agent_must_drop(agent, kind)) {
        cost += HOPELESS_LAST;
    }
    return cost;
}

static Foe size_up(const Agent *agent, const Stakes *stakes, const Actor *actor) {
    const Sim *sim = agent->sim;
    const Actor *ward = stakes->ward;
    const bool threat = threat_to(sim, ward, actor) > 0;
    const bool needed = threat || foe_is_needed(sim, actor);
    // A turret that lingers is worth more alive, as a trap to drag convoys across.
    const bool feeds =
        actor->role == ROLE_TURRET &&
        ((sim_has_ambush(sim) && sim_kind(sim, actor)->linger > 0) || stakes->needs_turrets);
    const bool futile = (sim_respawns(sim, actor) || feeds) && !needed;
    Foe foe = {actor->id, actor, rough_cost(agent, stakes, actor), ENDLESS, needed, threat, futile};
    if (actor_can_escape(actor)) {
        Forecast forecast = forecast_of(sim, actor);
        forecast_advance(&forecast, ESCAPE_HORIZON_TICKS);
        if (forecast.escaped) {
            // One that splits needs time for its pieces too.
            const float weight = (sim->level->escapes != NONE ? 2.0f : 1.2f) *
                                 (forecast.kind->split != NONE ? 1.5f : 1);
            foe.escape_ticks = forecast.ticks;
            foe.cost -= weight * (ESCAPE_HORIZON_TICKS - forecast.ticks);
        }
    }
    return foe;
}

// A guard or mender stands in for those that it covers.
static void note_helpers(Foes *foes, const Agent *agent) {
    for (int32_t i = 0; i < foes->count; i++) {
        Foe *helper = &foes->list[i];
        const Kind *kind = sim_kind(agent->sim, helper->actor);
        for (int32_t j = 0; kind->aura > 0 && j < foes->count; j++) {
            const Foe *mate = &foes->list[j];
            const float reach = kind->aura + sim_kind(agent->sim, mate->actor)->radius;
            if (vec_distance(helper->actor->position, mate->actor->position) < reach) {
                helper->needed |= mate->needed;
                helper->futile &= !mate->needed;
                helper->escape_ticks = float_min(helper->escape_ticks, mate->escape_ticks);
            }
        }
    }
}

static void survey(Foes *foes, const Agent *agent, Id kept) {
    const Sim *sim = agent->sim;
    // With two lists, a crowd of needed foes never hides the others, nor the other way round.
    Shortlist wanted = {.limit = MOST_FOES * 2 / 3};
    Shortlist others = {.limit = MOST_FOES / 3};
    const Stakes stakes = stakes_of(agent);
    foes->ward = stakes.ward ? stakes.ward->id : 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (agent_is_foe(agent, actor)) {
            const bool wants =
                foe_is_needed(sim, actor) && !foes_shuns(foes, actor->id, agent->tick);
            const float cost = actor->id == kept ? -ENDLESS : rough_cost(agent, &stakes, actor);
            shortlist_offer(wants ? &wanted : &others, i, cost);
        }
    }
    foes->count = 0;
    for (int32_t i = 0; i < wanted.count + others.count; i++) {
        const int32_t index = i < wanted.count ? wanted.items[i] : others.items[i - wanted.count];
        foes->list[foes->count++] = size_up(agent, &stakes, &sim->actors[index]);
    }
    note_helpers(foes, agent);
    foes->survey_tick = agent->tick + SURVEY_TICKS;
}

void foes_update(Foes *foes, const Agent *agent, Id kept) {
    int32_t living = 0;
    for (int32_t i = 0; i < foes->count; i++) {
        Foe foe = foes->list[i];
        foe.actor = sim_find(agent->sim, foe.id);
        if (foe.actor && agent_is_foe(agent, foe.actor)) {
            foes->list[living++] = foe;
        }
    }
    const bool changed = living < foes->count;
    foes->count = living;
    if (changed || agent->tick >= foes->survey_tick) {
        survey(foes, agent, kept);
    }
}
