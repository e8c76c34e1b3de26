#include "autopilot/fight/gunner.h"

enum {
    REVIEW_TICKS = 6,
    SWITCH_TICKS = 25 * TICKS_PER_SECOND,
    ALERT_TICKS = TICKS_PER_SECOND, // A shorter lull needs no new reaction.
};
// These are in px, as a foe's cost is.
static const float TURNING_A_DEGREE = 2.5f;
static const float LOYALTY = 120;
static const float FAVOURITE = 100;
static const float DOOMED = 3000;
static const float SELF_DEFENCE = 200;

// The hull may still be closing on the blast, and the foe on the hull.
static const float CLOSING_TICKS = 8;
static const float MISSILE_MARGIN = 30; // These px allow for a swerve after the launch.
static const float NIMBLE_TURN = 0.4f;

// Returns how far a shot gets before anything might set it off, which is at most `far`.
static float clear_run(const Agent *agent, const Foes *foes, const Weapon *weapon, float angle,
                       float far) {
    const Vec line = vec_polar(angle, far);
    const Vec end = vec_add(agent->at, line);
    float fraction = walls_trace(agent->map, agent->at, end).fraction;
    trace_portals(agent->sim, agent->at, end, weapon->radius, &(PortalPass){.inside = NONE},
                  &fraction);
    const float flight = float_min(far / float_max(per_tick(weapon->speed), 1), 3 * CLOSING_TICKS);
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *foe = foes->list[i].actor;
        const float radius = sim_kind(agent->sim, foe)->radius + weapon->radius;
        const float reach = radius + 6 + vec_length(actor_motion(foe)) * flight;
        fraction =
            float_min(fraction, circle_entry(vec_sub(agent->at, foe->position), line, reach));
        if (weapon->interval > 0) {
            fraction = float_min(fraction, (agent_distance(agent, foe) - reach) / far);
        }
    }
    return far * float_max(fraction, 0);
}

// Returns the damage that the hull would do itself by firing `weapon` along `angle` now.
static float self_harm(const Agent *agent, const Foes *foes, const Weapon *weapon, float angle) {
    if (weapon->splash_radius <= 0) {
        return 0;
    }
    const float closing = vec_dot(actor_motion(agent->self), vec_from_angle(angle));
    const float near = agent->kind->radius + weapon->radius +
                       float_max(closing, 0) * CLOSING_TICKS +
                       (weapon == agent->gun ? 0 : MISSILE_MARGIN);
    const float far = weapon->splash_radius + near;
    const float error = agent->options->aim_error;
    const float spread = (weapon->pattern == PATTERN_FAN ? weapon->spread / 2 : 0) + error + 2;
    float run = far;
    for (int32_t side = -2; side <= 2; side++) {
        run = float_min(run, clear_run(agent, foes, weapon, angle + spread * (float)side / 2, far));
    }
    const float share = float_min((far - run) / weapon->splash_radius, 1);
    return share * (float)(weapon->splash * weapon_volley(weapon)) * agent->tuning->splash_self *
           sim_handicap(agent->sim)->damage;
}

// `gun_works` is false if the gun cannot hurt the foe from here.
static bool is_worth_a_missile(const Agent *agent, const Foes *foes, const Foe *foe,
                               bool gun_works) {
    const Hull *hull = &agent->self->hull;
    const Weapon *missile = agent_missile(agent, hull->homing_on);
    const Kind *kind = sim_kind(agent->sim, foe->actor);
    const int32_t spawn = foe->actor->spawn;
    if (agent->style->missiles != MISSILES_WHEN_WORTH) {
        return agent->style->missiles == MISSILES_AT_ONCE || !gun_works;
    }
    if (agent_races_for(agent, spawn) && agent->sim->spawns[spawn].living > 2) {
        return true;
    }
    // A stray blast would start the clock of a convoy that it is waiting for.
    if ((foe->futile && gun_works) ||
        (agent->spared_count > 0 && !foe->threat && weapon_harm(agent->gun, kind) > 0)) {
        return false;
    }
    if (!gun_works || foe->escape_ticks < 2 * TICKS_PER_SECOND || !missile) {
        return true;
    }
    // A barrage has a missile for everything in sight, and there is no better use to save it for.
    if (missile->count * missile->volleys >= MOST_FOES) {
        return true;
    }
    // This sums what it would save the gun, in hits.
    float health = 0;
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *other = foes->list[i].actor;
        if (!actor_guarded(other, agent->tick) &&
            vec_distance(other->position, foe->actor->position) < missile->splash_radius) {
            health += (float)int_min(other->health, missile->damage);
        }
    }
    const float saved = health / (float)int_max(weapon_harm(agent->gun, kind), 1) *
                        (agent->gun ? (float)agent->gun->reload : 1);
    const bool restocks = agent->kind->restock > 0;
    if (restocks && hull->missiles >= agent->kind->missiles) {
        return saved >= 12;
    }
    return saved >= (restocks && hull->missiles > 2 ? 30.0f : 54.0f);
}

// Each change of launcher puts a notice on the screen, so it keeps to one while that will do.
static bool wants_homing(const Gunner *gunner, const Agent *agent, const Foes *foes,
                         const Foe *foe) {
    const Kind *kind = sim_kind(agent->sim, foe->actor);
    const Weapon *homing = agent_missile(agent, true);
    const Weapon *plain = agent_missile(agent, false);
    if (weapon_harm(homing, kind) == 0 || weapon_harm(plain, kind) == 0) {
        return weapon_harm(homing, kind) > 0;
    }
    if (homing->turn < NIMBLE_TURN || agent->style->rockets) {
        return false;
    }
    // A homing missile takes the nearest foe, whether or not that one can be hurt.
    const float distance = agent_distance(agent, foe->actor);
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *other = foes->list[i].actor;
        const bool decoy = foes->list[i].futile || actor_guarded(other, agent->tick) ||
                           weapon_harm(homing, sim_kind(agent->sim, other)) == 0;
        if (decoy && other != foe->actor && agent_distance(agent, other) < distance &&
            agent_sees(agent, other->position)) {
            return false;
        }
    }
    const bool erratic = foe->actor->role == ROLE_TANK || foe->actor->role == ROLE_BOT;
    const bool stronger =
        weapon_harm(homing, kind) * weapon_volley(homing) > weapon_harm(plain, kind);
    return agent->self->hull.homing_on ||
           ((erratic || stronger || kind->speed > 180) && agent->tick >= gunner->switch_tick);
}

typedef struct {
    const Weapon *weapon;   // It is NULL if the foe cannot be hurt from here.
    float angle, tolerance; // These are in degrees.
    float ticks;
} FiringSolution;

typedef struct {
    Gunner *gunner;
    const Agent *agent;
    const Foes *foes;
    Id favourite;
    float boldness;
    Vec from; // The hull will be here when it fires.
} Shooter;

static bool blast_would_reach(const Shooter *shooter, const Forecast *foe) {
    const Weapon *blast = sim_weapon(shooter->agent->sim, foe->kind->blast);
    return blast && blast->splash_radius > 0 &&
           vec_distance(shooter->from, foe->at) <
               (blast->splash_radius + shooter->agent->kind->radius + 12) *
                   (1 - shooter->boldness / 2);
}

static bool is_screened(const Shooter *shooter, const Weapon *weapon, const Forecast *met, Id id) {
    const Actor *screen =
        foes_screen(shooter->foes, shooter->agent, weapon, shooter->from, met, id);
    // Bullets are free, and what circles a foe leaves gaps.
    if (weapon == shooter->agent->gun && id == shooter->favourite &&
        !kind_is_bomb(shooter->agent->sim, met->kind)) {
        return false;
    }
    if (!screen || weapon->splash <= met->kind->armor) {
        return screen != NULL;
    }
    const Vec face = vec_step(screen->position, vec_towards(screen->position, shooter->from),
                              sim_kind(shooter->agent->sim, screen)->radius);
    return vec_distance(face, met->at) - met->kind->radius > weapon->splash_radius * 0.7f;
}

static bool is_safe(const Shooter *shooter, const Weapon *weapon, const Foe *foe, float angle) {
    const Agent *agent = shooter->agent;
    const float harm = self_harm(agent, shooter->foes, weapon, angle);
    const float bearable = (float)agent->self->health / 3;
    // A gun that splashes is still better than being rammed.
    const float threat = weapon == agent->gun && actor_hunts(foe->actor)
                             ? (float)sim_kind(agent->sim, foe->actor)->touch
                             : 0;
    return harm <= float_min(threat + bearable * shooter->boldness, bearable);
}

// Stray shots would start the clock of a convoy that it is waiting for.
static bool would_hit_spared(const Shooter *shooter, const Foe *foe, const Forecast *met) {
    const Agent *agent = shooter->agent;
    const Sim *sim = agent->sim;
    if (agent->spared_count == 0 || !agent_is_sharp(agent) || foe->threat ||
        (actor_hunts(foe->actor) && vec_distance(shooter->from, met->at) < SELF_DEFENCE)) {
        return false;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *other = &sim->actors[i];
        const Vec then = vec_step(other->position, actor_motion(other), met->ticks / 2);
        if (agent_spares(agent, other) &&
            line_distance(shooter->from, met->at, then) < sim_kind(sim, other)->radius + 16) {
            return true;
        }
    }
    return false;
}

static FiringSolution solve(const Shooter *shooter, const Foe *foe, const Weapon *weapon) {
    const Agent *agent = shooter->agent;
    const Actor *actor = foe->actor;
    const Kind *kind = sim_kind(agent->sim, actor);
    if (!weapon || weapon_harm(weapon, kind) == 0 || actor_guarded(actor, agent->tick) ||
        vec_distance(shooter->from, actor->position) > 1.5f * weapon_range(weapon) + kind->radius) {
        return (FiringSolution){0};
    }
    const Forecast now = forecast_of(agent->sim, actor);
    const Forecast met = forecast_meeting(&now, shooter->from, weapon);
    const float distance = vec_distance(shooter->from, met.at);
    const float size = kind_hitbox(kind);
    const float angle = angle_to(shooter->from, met.at) - per_tick(weapon->curve) * met.ticks / 2;
    if (met.escaped || distance > weapon_range(weapon) + size ||
        !field_contains(agent->map, met.at) ||
        actor_phased(actor, kind, agent->tick + (int32_t)met.ticks) ||
        shield_faces(&met, weapon, shooter->from, 0) || blast_would_reach(shooter, &met) ||
        !line_is_open(agent, shooter->from, met.at, size * 0.9f) ||
        is_screened(shooter, weapon, &met, foe->id) || !is_safe(shooter, weapon, foe, angle) ||
        would_hit_spared(shooter, foe, &met)) {
        return (FiringSolution){0};
    }
    const float fan = weapon->pattern == PATTERN_FAN ? weapon->spread / 4 : 0;
    return (FiringSolution){weapon, angle, trig_atan2(size * 0.8f, distance) + fan, met.ticks};
}

// Returns whether the shots on their way will kill it.
static bool is_doomed(const Shooter *shooter, const Foe *foe) {
    int32_t damage = 0;
    for (int32_t i = 0; i < MOST_EXPECTED_HITS; i++) {
        const ExpectedHit *hit = &shooter->gunner->expected[i];
        damage += hit->id == foe->id && shooter->agent->tick < hit->until_tick ? hit->damage : 0;
    }
    return damage >= foe->actor->health;
}

static void expect_hit(const Shooter *shooter, const Foe *foe, const FiringSolution *solution) {
    const Agent *agent = shooter->agent;
    ExpectedHit *oldest = shooter->gunner->expected;
    for (int32_t i = 1; i < MOST_EXPECTED_HITS; i++) {
        ExpectedHit *other = &shooter->gunner->expected[i];
        oldest = other->until_tick < oldest->until_tick ? other : oldest;
    }
    *oldest =
        (ExpectedHit){foe->id, weapon_harm(solution->weapon, sim_kind(agent->sim, foe->actor)),
                      agent->tick + (int32_t)solution->ticks};
}

static FiringSolution solve_missile(const Shooter *shooter, const Foe *foe, bool homing) {
    const bool stocked = shooter->agent->self->hull.missiles > 0;
    return solve(shooter, foe, stocked ? agent_missile(shooter->agent, homing) : NULL);
}

static bool is_worth_a_shot(const Shooter *shooter, const Foe *foe) {
    const Actor *actor = foe->actor;
    const bool harmless = actor->role == ROLE_TURRET && foe->id != shooter->favourite &&
                          actor->turret.target != shooter->agent->self->id;
    return !(foe->futile && harmless) &&
           (solve(shooter, foe, shooter->agent->gun).weapon ||
            solve_missile(shooter, foe,
                          wants_homing(shooter->gunner, shooter->agent, shooter->foes, foe))
                .weapon);
}

static const Foe *choose_target(const Shooter *shooter, float aim) {
    Shortlist best = {.limit = MOST_FOES};
    for (int32_t i = 0; i < shooter->foes->count; i++) {
        const Foe *foe = &shooter->foes->list[i];
        const float bearing = angle_to(shooter->from, foe->actor->position);
        float cost = foe->cost + TURNING_A_DEGREE * fabsf(angle_between(aim, bearing));
        cost -= foe->id == shooter->gunner->target ? LOYALTY : 0;
        cost -= foe->id == shooter->favourite ? FAVOURITE : 0;
        shortlist_offer(&best, i, cost + (is_doomed(shooter, foe) ? DOOMED : 0));
    }
    for (int32_t i = 0; i < best.count; i++) {
        if (is_worth_a_shot(shooter, &shooter->foes->list[best.items[i]])) {
            return &shooter->foes->list[best.items[i]];
        }
    }
    return NULL;
}

static bool is_ready(const Trigger *trigger, Ticks within) {
    return trigger->wait <= within && trigger->volleys == 0;
}

// Chooses the missile to launch at this foe now, if any. It changes the kind first if need be.
static FiringSolution ready_missile(const Shooter *shooter, const Foe *foe, bool gun_works,
                                    Controls *controls) {
    const Agent *agent = shooter->agent;
    const Hull *hull = &agent->self->hull;
    if (hull->missiles == 0 || !is_ready(&hull->launcher, 1) || is_doomed(shooter, foe) ||
        !is_worth_a_missile(agent, shooter->foes, foe, gun_works)) {
        return (FiringSolution){0};
    }
    const bool homing = wants_homing(shooter->gunner, shooter->agent, shooter->foes, foe);
    const FiringSolution solution = solve_missile(shooter, foe, homing);
    if (homing == hull->homing_on) {
        return solution;
    }
    if (solution.weapon && !(hull->held & BUTTON_HOMING)) {
        controls->buttons |= BUTTON_HOMING;
        shooter->gunner->switch_tick = agent->tick + SWITCH_TICKS;
    }
    return (FiringSolution){0};
}

static void engage(const Shooter *shooter, Hand *hand, const Foe *foe, Controls *controls) {
    const Agent *agent = shooter->agent;
    const FiringSolution gun = solve(shooter, foe, agent->gun);
    const FiringSolution missile = ready_missile(shooter, foe, gun.weapon != NULL, controls);
    const bool steers_itself = missile.weapon && missile.weapon->interval > 0 && gun.weapon;
    const FiringSolution *leading = missile.weapon && !steers_itself ? &missile : &gun;
    const float angle =
        leading->weapon ? leading->angle : angle_to(shooter->from, foe->actor->position);
    const float off = hand_point(hand, agent, angle, controls);
    if (gun.weapon && fabsf(angle_between(hand->aim, gun.angle)) <= gun.tolerance) {
        controls->buttons |= BUTTON_FIRE;
        if (is_ready(&agent->self->trigger, 1)) {
            expect_hit(shooter, foe, &gun);
        }
    }
    const bool dashes = agent->self->hull.dashing > 0 || (controls->buttons & BUTTON_DASH);
    if (missile.weapon && !dashes && off <= missile.tolerance / 2 &&
        is_safe(shooter, missile.weapon, foe, hand->aim)) {
        controls->buttons |= BUTTON_MISSILE;
        if (missile.weapon->interval == 0) {
            expect_hit(shooter, foe, &missile);
        }
    }
    if (!gun.weapon && !missile.weapon) {
        shooter->gunner->review_tick = int_min(shooter->gunner->review_tick, agent->tick + 2);
    }
}

bool gunner_work(Gunner *gunner, Hand *hand, const Agent *agent, const Foes *foes, Id favourite,
                 float boldness, Controls *controls) {
    const Vec from = vec_step(agent->at, controls_move(*controls), agent->stride);
    const Shooter shooter = {gunner, agent, foes, favourite, boldness, from};
    const Foe *foe = foes_find(foes, gunner->target);
    const bool done = gunner->target && (!foe || is_doomed(&shooter, foe));
    if (done || agent->tick >= gunner->review_tick) {
        foe = choose_target(&shooter, hand->aim);
        gunner->target = foe ? foe->id : 0;
        gunner->review_tick = agent->tick + REVIEW_TICKS;
    }
    if (!foe) {
        if (agent->tick - gunner->busy_tick > ALERT_TICKS) {
            gunner->idle_tick = agent->tick;
        }
        return false;
    }
    gunner->busy_tick = agent->tick;
    if (!agent_notices(agent, gunner->idle_tick)) {
        return false;
    }
    engage(&shooter, hand, foe, controls);
    return true;
}
