#include "autopilot/ambush/ambush.h"

enum {
    REVIEW_TICKS = 10,
    RETHINK_TICKS = 4 * TICKS_PER_SECOND,
    LONE_RETHINK_TICKS = TICKS_PER_SECOND,
    LONGEST_PUT_OFF_TICKS = 4 * TICKS_PER_SECOND,
    HORIZON_TICKS = 9 * TICKS_PER_SECOND, // A line that comes later in its wave can wait.
    PASSING_GRACE_TICKS = 10,
    MOST_MOVES = 2,   // It makes no more for one convoy.
    MOST_AT_ONCE = 5, // It weighs no more convoys and lone foes at once.
};
static const float URGENT_ESCAPE_TICKS = 200;
static const float LOOT_WITHIN_PX = 700;
// With so many ticks of fire left on the field it turns to the next wave, and then calls it.
static const float AHEAD_WORKLOAD = 12 * TICKS_PER_SECOND;
static const float CALL_WORKLOAD = 5 * TICKS_PER_SECOND;
// A move for the next wave must leave time to drive back for the spring.
static const float EARLY_MARGIN = 1.5f;
// Prey is taken in the order that it comes, and these as if they came so many ticks later.
static const float BOSS_LATER = 3 * TICKS_PER_SECOND;
static const float SPOILT_LATER = 20 * TICKS_PER_SECOND;

static const float OUTGUNNED_TICKS_EACH = 7.5f;
static const float AMBUSH_TICKS = 14 * TICKS_PER_SECOND;
// This stands for the time to kill a foe that the gun cannot hurt.
static const float LONGEST_KILL_TICKS = 10 * TICKS_PER_SECOND;

// Returns the ticks of fire that a wave's foes would take, and adds them to `foes`. Those that are
// still to come count too.
static float wave_workload(const Agent *agent, int32_t index, int32_t *foes) {
    const Sim *sim = agent->sim;
    const Wave *wave = &sim->level->waves[index];
    float ticks = 0;
    for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        const Kind *kind = &sim->rules.kinds[spawn->entrance.kind];
        const int32_t left = sim_spawn_left(sim, i);
        if (sim_spawns_foes(sim, spawn)) {
            *foes += left;
            ticks +=
                (float)left * float_min(gun_ticks(agent, kind, kind->health), LONGEST_KILL_TICKS);
        }
    }
    return ticks;
}

// Returns the same for all the waves that have begun, but `except`, which may be NONE.
static float field_workload(const Agent *agent, int32_t except) {
    float ticks = 0;
    int32_t foes = 0;
    for (int32_t i = 0; i < agent->sim->level->wave_count; i++) {
        ticks += i != except && sim_wave_runs(agent->sim, i) ? wave_workload(agent, i, &foes) : 0;
    }
    return ticks;
}

// Returns whether the gun kills a wave's foes about as fast as it can fire, and is done sooner than
// an ambush would be. Such a wave is called at once, for the time and for the multiplier.
static bool wave_is_outgunned(const Agent *agent, int32_t wave) {
    // With no call, or a fixed time to survive, hurrying gains nothing.
    if (!agent->kind->call || agent->sim->level->goal == GOAL_SURVIVE) {
        return false;
    }
    if (agent->style->hasty) {
        return true;
    }
    int32_t foes = 0;
    const float ticks = wave_workload(agent, wave, &foes);
    return ticks <= OUTGUNNED_TICKS_EACH * (float)foes && ticks < AMBUSH_TICKS;
}

// Returns NONE for a single actor, which has no wave.
static int32_t wave_of(const Sim *sim, PreyId prey) {
    return prey.actor ? NONE : sim->level->spawns[prey.spawn].wave;
}

static Stakeout *stakeout_for(Ambush *ambush, const Sim *sim, PreyId prey) {
    Stakeout *stalest = ambush->stakeouts;
    for (Stakeout *at = ambush->stakeouts; at < ambush->stakeouts + ambush->stakeout_count; at++) {
        if (prey_is(at->prey, prey) && at->lap == sim->world.lap) {
            return at;
        }
        stalest = at->review_tick < stalest->review_tick ? at : stalest;
    }
    if (ambush->stakeout_count < MOST_PREY) {
        stalest = &ambush->stakeouts[ambush->stakeout_count++];
    }
    *stalest = (Stakeout){.prey = prey, .lap = sim->world.lap};
    return stalest;
}

static bool is_holding(const Stakeout *stakeout, const Sim *sim) {
    const int32_t spawn = stakeout->prey.spawn;
    return stakeout->holds && stakeout->lap == sim->world.lap && sim->spawns[spawn].deadline == 0 &&
           !sim->spawns[spawn].escaped && !sim->spawns[spawn].cancelled &&
           spawn_age(sim, spawn) < stakeout->spring_age;
}

// Returns whether a laser has yet to take the last of a convoy.
static bool is_passing(const Stakeout *stakeout, const Sim *sim) {
    return stakeout->passing && stakeout->holds && stakeout->lap == sim->world.lap &&
           spawn_age(sim, stakeout->prey.spawn) < stakeout->spring_age + stakeout->length;
}

// Once a convoy is on its way into a trap, what is left of its trail says little.
static bool is_committed(const Stakeout *stakeout, const Sim *sim) {
    return stakeout->settled && (is_holding(stakeout, sim) || is_passing(stakeout, sim)) &&
           spawn_age(sim, stakeout->prey.spawn) > 0;
}

void ambush_spare(const Ambush *ambush, Agent *agent) {
    const Sim *sim = agent->sim;
    for (int32_t i = 0; i < ambush->stakeout_count && agent->spared_count < MOST_SPARED; i++) {
        const Stakeout *stakeout = &ambush->stakeouts[i];
        const int32_t spawn = stakeout->prey.spawn;
        const bool passes = is_passing(stakeout, sim);
        const int32_t born_after =
            passes ? agent->tick - (int32_t)stakeout->spring_age - PASSING_GRACE_TICKS : NONE;
        if ((passes || is_holding(stakeout, sim)) && sim->spawns[spawn].living > 0) {
            agent->spared[agent->spared_count++] = (Spared){spawn, born_after};
        }
    }
}

static const Stakeout *next_spring(const Ambush *ambush, const Sim *sim, float *ticks) {
    const Stakeout *next = NULL;
    *ticks = ENDLESS;
    for (int32_t i = 0; i < ambush->stakeout_count; i++) {
        const Stakeout *stakeout = &ambush->stakeouts[i];
        if (is_holding(stakeout, sim) &&
            stakeout->spring_age - spawn_age(sim, stakeout->prey.spawn) < *ticks) {
            next = stakeout;
            *ticks = stakeout->spring_age - spawn_age(sim, stakeout->prey.spawn);
        }
    }
    return next;
}

// Returns whether a convoy of a wave that has begun, or with `later` of any, can be waylaid yet.
static bool convoy_is_pending(const Agent *agent, bool later, int32_t except) {
    const Sim *sim = agent->sim;
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        Prey prey;
        if (i != except &&
            (later ? !sim->waves[spawn->wave].over : sim_wave_runs(sim, spawn->wave)) &&
            prey_of(agent, (PreyId){i, 0}, &prey) &&
            (prey.waylayable || agent_races_for(agent, i)) &&
            !wave_is_outgunned(agent, spawn->wave)) {
            return true;
        }
    }
    return false;
}

// A move for one prey must not spoil what is ready for another.
static void allow_moves(const Ambush *ambush, const Agent *agent, const Prey *prey, bool *may_bend,
                        bool *may_open) {
    for (int32_t i = 0; i < ambush->stakeout_count; i++) {
        const Stakeout *stakeout = &ambush->stakeouts[i];
        Prey other;
        if (stakeout->lap != agent->sim->world.lap || prey_is(stakeout->prey, prey->id) ||
            !prey_of(agent, stakeout->prey, &other)) {
            continue;
        }
        const bool matters = other.waylayable || other.kind->boss || prey->lone;
        *may_bend &=
            !(matters && stakeout->settled && other.walk.flight.path == prey->walk.flight.path);
        *may_open &= !(matters && stakeout->ported && !(prey->kind->boss && other.lone));
    }
}

// Counts the traps that it can spend on prey. Convoys have first call on them.
static int32_t stock_for(const Ambush *ambush, const Agent *agent, const Prey *prey) {
    const Kind *victim = prey->victim;
    const bool minor = prey->lone && victim->weakness != WEAKNESS_TRAP &&
                       (victim->weakness != WEAKNESS_NONE ||
                        (!prey->kind->boss && weapon_harm(agent->gun, victim) > 0));
    if (ambush->moves_only) {
        return agent->kind->traps;
    }
    const int32_t stock = agent->player->traps;
    // A turret of its own is something to drop.
    const bool loads = victim->weakness == WEAKNESS_FALL && agent->kind->trap != NONE &&
                       agent->sim->rules.kinds[agent->kind->trap].role == ROLE_TURRET;
    if (minor && !loads && convoy_is_pending(agent, true, NONE)) {
        return sim_trap_refill(agent->sim, agent->kind) > 0 && stock == agent->kind->traps;
    }
    return stock;
}

static void adopt(Ambush *ambush, const Agent *agent, const Prey *prey) {
    const AmbushPlan *plan = &ambush->search.best;
    const AmbushTactic *tactic = &plan->tactic;
    Stakeout *stakeout = stakeout_for(ambush, agent->sim, prey->id);
    stakeout->review_tick = agent->tick + (prey->lone ? LONE_RETHINK_TICKS : RETHINK_TICKS);
    stakeout->stock = agent->player->traps;
    float spring;
    next_spring(ambush, agent->sim, &spring);
    if (ambush->moves_only && (plan->move == MOVE_NONE || plan->ticks * EARLY_MARGIN > spring)) {
        return;
    }
    if (!is_holding(stakeout, agent->sim) || tactic->holds) {
        // A slow player's timing is out, one way or the other.
        const int32_t error = agent->options->reaction_ticks * (prey->id.spawn % 2 ? 1 : -1);
        stakeout->holds = tactic->holds;
        stakeout->spring_age = prey->age + tactic->spring + (float)error;
        stakeout->passing = tactic->passing;
        stakeout->length = prey->length;
        stakeout->unaided = tactic->unaided;
        stakeout->vantage = tactic->vantage;
    }
    stakeout->moves += plan->move != MOVE_NONE;
    // It does not call a convoy that it could ambush better once its traps have come back.
    const bool refills = sim_trap_refill(agent->sim, agent->kind) > 0 &&
                         agent_may(agent, BUTTON_TRAP) && stakeout->stock < agent->kind->traps;
    stakeout->planned = plan->move == MOVE_NONE && (tactic->unaided || !refills);
    stakeout->ported |= plan->move == MOVE_PORTALS;
    stakeout->settled = plan->move == MOVE_NONE && (tactic->holds || stakeout->moves > 0);
    ambush->steps = steps_begin(agent, prey->id, plan);
}

static void think(Ambush *ambush, const Agent *agent, const Travel *travel) {
    Prey prey;
    ambush->review_tick = agent->tick + 1;
    if (!prey_of(agent, ambush->subject, &prey)) {
        ambush->thinking = false;
        return;
    }
    const Stakeout *stakeout = stakeout_for(ambush, agent->sim, prey.id);
    const float moves = MOST_MOVES * agent_focus(agent);
    bool may_bend =
        prey.lone || ((float)stakeout->moves < moves && !is_committed(stakeout, agent->sim));
    bool may_open = may_bend;
    allow_moves(ambush, agent, &prey, &may_bend, &may_open);
    Terrain terrain =
        terrain_survey(agent, travel, &prey, stock_for(ambush, agent, &prey), may_open);
    // The mines that are down will be spent by then.
    terrain.mine_count = ambush->moves_only ? 0 : terrain.mine_count;
    terrain.traps_are_dear = sim_trap_refill(agent->sim, agent->kind) == 0 &&
                             convoy_is_pending(agent, true, prey.id.spawn);
    if (plan_search_step(&ambush->search, &terrain, may_bend)) {
        ambush->thinking = false;
        adopt(ambush, agent, &prey);
    }
}

// Items below the level's spawn_count are spawns, and the rest actors. `ahead` is a wave that has
// not begun, or NONE.
static Shortlist soonest_prey(const Agent *agent, int32_t ahead) {
    const Sim *sim = agent->sim;
    Shortlist soonest = {.limit = MOST_AT_ONCE};
    Prey prey;
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const int32_t wave = sim->level->spawns[i].wave;
        const Ticks elapsed = int_max(sim_wave_elapsed(sim, wave), 0);
        if ((sim_wave_runs(sim, wave) || wave == ahead) &&
            sim->level->spawns[i].after - elapsed <
                (sim_wave_has_foes(sim, wave) ? HORIZON_TICKS : 2 * HORIZON_TICKS) &&
            prey_of(agent, (PreyId){i, 0}, &prey) && !wave_is_outgunned(agent, wave)) {
            const bool spoilt = !prey.waylayable && !prey.lone && !kind_is_bomb(sim, prey.kind);
            shortlist_offer(&soonest, i, -prey.age + (spoilt ? SPOILT_LATER : 0));
        }
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (prey_of_actor(agent, actor, &prey)) {
            const bool pressing = prey.kind->boss || prey.victim->weakness != WEAKNESS_NONE ||
                                  !agent_weapon_for(agent, prey.victim);
            shortlist_offer(&soonest, sim->level->spawn_count + i,
                            (pressing ? BOSS_LATER : SPOILT_LATER) +
                                agent_distance(agent, actor) / agent->stride);
        }
    }
    return soonest;
}

// They would shoot its traps, or trip them.
static bool escorts_are_about(const Agent *agent, const Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *foe = foes->list[i].actor;
        if (foe->spawn != NONE && agent_weapon_for(agent, sim_kind(agent->sim, foe))) {
            return true;
        }
    }
    return false;
}

// It starts to think about the first prey that is due for it.
static void review(Ambush *ambush, const Agent *agent, const Foes *foes) {
    const Sim *sim = agent->sim;
    const int32_t next = sim->world.next_wave;
    const bool pending = convoy_is_pending(agent, false, NONE);
    float spring;
    const Stakeout *first = next_spring(ambush, sim, &spring);
    const bool waits = pending && first && first->unaided && !escorts_are_about(agent, foes) &&
                       agent_is_sharp(agent);
    const bool ahead =
        next == sim_coming_wave(sim) && sim->level->waves[next].within <= 0 &&
        !sim_boss_lives(sim) &&
        (waits || (!pending && field_workload(agent, NONE) <= AHEAD_WORKLOAD * agent_focus(agent)));
    const Shortlist soonest = soonest_prey(agent, ahead ? next : NONE);
    ambush->ready_wave = sim_callable_wave(sim);
    ambush->ready = ambush->ready_wave != next || (ahead && !waits);
    ambush->review_tick = agent->tick + REVIEW_TICKS;
    for (int32_t i = 0; i < soonest.count; i++) {
        const int32_t actor = soonest.items[i] - sim->level->spawn_count;
        const PreyId id =
            actor < 0 ? (PreyId){soonest.items[i], 0} : (PreyId){NONE, sim->actors[actor].id};
        Stakeout *stakeout = stakeout_for(ambush, sim, id);
        const bool early = waits && wave_of(sim, id) == next;
        const bool freed = stakeout->early && !early;
        const bool richer = agent->player->traps > stakeout->stock && !early;
        const bool committed = is_committed(stakeout, sim);
        ambush->ready &=
            wave_of(sim, id) != ambush->ready_wave || (stakeout->planned && !freed && !richer);
        if (!ambush->thinking && ((agent->tick >= stakeout->review_tick && !committed) || freed ||
                                  (richer && !(committed && stakeout->unaided)))) {
            ambush->thinking = true;
            ambush->subject = id;
            ambush->moves_only = stakeout->early = early;
            ambush->search =
                (PlanSearch){.moved = stakeout->moves > 0, .best.tactic.value = -ENDLESS};
        }
    }
}

// Returns whether a convoy is on its clock.
static bool is_racing(const Agent *agent, const Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        const Actor *foe = foes->list[i].actor;
        if (agent_races_for(agent, foe->spawn)) {
            return true;
        }
    }
    return false;
}

static bool is_pressed(const Foes *foes) {
    for (int32_t i = 0; i < foes->count; i++) {
        if (foes->list[i].escape_ticks < URGENT_ESCAPE_TICKS || foes->list[i].threat) {
            return true;
        }
    }
    return false;
}

Vec ambush_goal(Ambush *ambush, const Agent *agent, const Travel *travel, const Foes *foes,
                const Task *task) {
    if (task->type == TASK_REVIVE && !ambush->steps.busy) {
        return task->goal;
    }
    // Cargo comes first, because it is what traps are made of.
    const bool loots =
        task->type == TASK_FETCH && vec_distance(task->goal, agent->at) < LOOT_WITHIN_PX;
    const bool racing = is_racing(agent, foes);
    if (ambush->moves_only && (loots || racing || escorts_are_about(agent, foes)) &&
        agent->player->tow.type == TOW_NOTHING) {
        ambush->thinking = ambush->steps.busy = ambush->moves_only = false;
    }
    if (!ambush->steps.busy && !ambush->thinking && agent->tick >= ambush->review_tick) {
        const bool put_off = loots || racing || is_pressed(foes);
        ambush->put_off_ticks = put_off ? ambush->put_off_ticks + 1 : 0;
        if (!put_off || ambush->put_off_ticks > LONGEST_PUT_OFF_TICKS) {
            review(ambush, agent, foes);
        } else {
            ambush->ready = false;
        }
    }
    if (ambush->thinking) {
        think(ambush, agent, travel);
    }
    if (ambush->steps.busy) {
        return steps_goal(&ambush->steps, agent);
    }
    float ticks;
    const Stakeout *stakeout = next_spring(ambush, agent->sim, &ticks);
    // A wave that has not begun waits for what is alive now to be dealt with.
    const bool idle = task->type == TASK_NONE || task->type == TASK_WAIT;
    if (stakeout && !loots && !racing && !(is_pressed(foes) && ticks > TICKS_PER_SECOND) &&
        (idle || (sim_wave_runs(agent->sim, wave_of(agent->sim, stakeout->prey)) &&
                  ticks < 30 + vec_distance(agent->at, stakeout->vantage) / agent->stride))) {
        return stakeout->vantage;
    }
    return task->goal;
}

static bool wants_to_call(const Ambush *ambush, const Agent *agent, const Foes *foes) {
    const Sim *sim = agent->sim;
    const int32_t wave = sim_callable_wave(sim);
    if (wave == NONE || (agent->self->hull.held & BUTTON_CALL)) {
        return false;
    }
    if (agent->style->call_ticks > 0) {
        return field_workload(agent, wave) < agent->style->call_ticks;
    }
    if (2 * agent->self->health < agent->self->max_health) {
        return false;
    }
    const bool begun = sim_wave_runs(sim, wave);
    const bool seen = !begun || sim->waves[wave].clock > agent->options->reaction_ticks;
    const AmbushSteps *steps = &ambush->steps;
    const bool prepared =
        ambush->ready_wave == wave &&
        (steps->busy && wave_of(sim, steps->prey) == wave ? steps_are_poised(steps, agent)
                                                          : ambush->ready);
    const float workload = field_workload(agent, wave);
    return seen && (prepared || wave_is_outgunned(agent, wave)) &&
           workload <= (foes->ward ? 0 : CALL_WORKLOAD * agent_focus(agent)) &&
           (begun || (!sim_boss_lives(sim) && !convoy_is_pending(agent, false, NONE) &&
                      !(foes->ward && sim_find(sim, foes->ward)->spawn != NONE)));
}

// After a move, the traps are planned afresh for the route as it really came out.
static void finish(Ambush *ambush, const Agent *agent) {
    Stakeout *stakeout = stakeout_for(ambush, agent->sim, ambush->steps.prey);
    const bool again = ambush->steps.plan.move != MOVE_NONE || stakeout->prey.actor;
    stakeout->review_tick = agent->tick + (again ? 0 : RETHINK_TICKS);
    stakeout->stock = agent->player->traps;
    ambush->steps.busy = false;
    ambush->ready = false;
    ambush->review_tick = agent->tick + agent->options->reaction_ticks;
}

bool ambush_work(Ambush *ambush, Hand *hand, const Agent *agent, const Foes *foes,
                 Controls *controls) {
    if (agent_may(agent, BUTTON_CALL) && wants_to_call(ambush, agent, foes)) {
        controls->buttons |= BUTTON_CALL;
    }
    AmbushSteps *steps = &ambush->steps;
    if (!steps->busy) {
        return false;
    }
    const bool holding = is_holding(stakeout_for(ambush, agent->sim, steps->prey), agent->sim);
    Prey prey;
    steps->busy = prey_of(agent, steps->prey, &prey);
    const bool aims = steps_work(steps, hand, agent, holding, controls);
    if (!steps->busy) {
        finish(ambush, agent);
    }
    return aims;
}
