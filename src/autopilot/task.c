#include "autopilot/task.h"

#include "autopilot/move/breach.h"
#include "core/text.h"

enum {
    REVIEW_TICKS = 15, // It is odd, for the sake of try_bearings in firing_position.c.
    WORK_A_TICK = 150,
    BOLD_AFTER_TICKS = 4 * TICKS_PER_SECOND,
    GIVE_UP_TICKS = 14 * TICKS_PER_SECOND,
    SHUN_TICKS = 4 * TICKS_PER_SECOND,
    BLOCKED_TICKS = 60,
    MOST_TRIED = 3
};
// These are in px, as a foe's cost is.
static const float LOYALTY = 220;
static const float HIDDEN = 250;
static const float CLEAR_OF_ROW = 100;
static const float NEARBY = 420;
static const float URGENT_ESCAPE_TICKS = 300;

typedef struct {
    Task *task;
    const Agent *agent;
    Foes *foes;
    Travel *travel;
} TaskReview;

float task_boldness(const Task *task) {
    return float_clamp((float)(task->fruitless_ticks - BOLD_AFTER_TICKS) / BOLD_AFTER_TICKS, 0, 1);
}

bool task_is_choosing(const Task *task, const Sim *sim) {
    for (int32_t i = 0; task->type == TASK_FETCH && i < sim->world.pickup_count; i++) {
        if (sim->pickups[i].id == task->subject) {
            return sim->pickups[i].choice != 0;
        }
    }
    return false;
}

static void take_on(Task *task, TaskType type, Id subject, Vec goal) {
    if (subject != task->subject || type != task->type) {
        task->lowest_health = INT32_MAX;
        task->fruitless_ticks = 0;
    }
    task->type = type;
    task->subject = subject;
    task->goal = goal;
}

// Returns whether a wall must be broken on the way to `goal`.
static bool break_through(const TaskReview *review, Id subject, Vec goal) {
    Vec stand;
    if (!breach_find(review->travel, review->agent, goal, &review->task->wall, &stand)) {
        return false;
    }
    take_on(review->task, TASK_BREACH, subject, stand);
    return true;
}

static float gun_merit(const Weapon *gun) {
    if (!gun) {
        return 0;
    }
    const float volley =
        (float)(gun->damage * (weapon_volley(gun) + 1)) / 2 + (float)gun->splash / 2;
    return volley * (gun->pierce > 0 ? 1.4f : 1) / (float)gun->reload;
}

// Returns the walk that an item is worth, in px.
static float item_worth(const Agent *agent, const Item *item) {
    const Actor *self = agent->self;
    switch (item->effect) {
    case EFFECT_HEALTH: {
        const int32_t missing = self->max_health - self->health;
        return 40 * (float)int_min(item->amount, missing) *
               (missing * 2 > self->max_health ? 2.0f : 0.6f);
    }
    case EFFECT_MISSILES:
        return (agent->kind->restock > 0 ? 70.0f : 200.0f) *
               (float)int_min(item->amount, agent->kind->missiles - self->hull.missiles);
    case EFFECT_GUN:
        return gun_merit(sim_weapon(agent->sim, item->weapon)) > gun_merit(agent->gun) ? 700 : 0;
    case EFFECT_CARGO:
        return 900;
    case EFFECT_WIN:
        return 10000;
    case EFFECT_TRAPS:
        return 250 * (float)int_min(item->amount, agent->kind->traps - agent->player->traps);
    case EFFECT_LIFE:
    case EFFECT_PERK:
    case EFFECT_UPGRADE:
        return 1000;
    default:
        return 380;
    }
}

// The worth is in px of travel.
static float pickup_worth(const TaskReview *review, const Pickup *pickup, float eagerness) {
    const Agent *agent = review->agent;
    const Sim *sim = agent->sim;
    const float worth = item_worth(agent, &sim->rules.items[pickup->item]) * eagerness *
                        (pickup->id == review->task->subject ? 1.5f : 1);
    if (pickup->expiry_tick == NONE) {
        return worth;
    }
    return float_min(worth, sim->rules.tuning.pickup_magnet +
                                agent->stride * (float)(pickup->expiry_tick - agent->tick));
}

// One that lies under the hull as a choice is laid out must first be left.
static bool go_for_pickup(const TaskReview *review, const Pickup *pickup, float longest) {
    const Agent *agent = review->agent;
    const Vec aside = vec(0, agent->tick / GIVE_UP_TICKS % 2 ? 80 : -80);
    Vec at = pickup->choice && !pickup->armed ? vec_add(pickup->position, aside) : pickup->position;
    // The way along a row of perks leads over the others, so it comes in from above or below.
    const Vec away = vec_sub(agent->at, pickup->position);
    const int32_t effect = agent->sim->rules.items[pickup->item].effect;
    if (pickup->choice && (effect == EFFECT_PERK || effect == EFFECT_WIN) &&
        fabsf(away.x) > agent->sim->level->cues[pickup->cue].spacing / 2) {
        at = walls_slide(agent->map, pickup->position, agent->radius,
                         vec(0, away.y < 0 ? -CLEAR_OF_ROW : CLEAR_OF_ROW));
        const Vec abreast = {agent->at.x, at.y};
        const bool in_row = fabsf(away.y) < fabsf(at.y - pickup->position.y) / 2;
        at = in_row && walls_fit_line(agent->map, agent->at, abreast, agent->radius) ? abreast : at;
    }
    const NavPoint landing = travel_landing(review->travel, agent, at, TILE_SIZE);
    if (travel_length(review->travel, agent, landing) < longest) {
        take_on(review->task, TASK_FETCH, pickup->id, landing.at);
        return true;
    }
    return pickup->expiry_tick == NONE && break_through(review, pickup->id, at);
}

// It cannot tell what a perk is worth, so each has a worth by lot, which dwarfs any walk.
static float perk_worth(const Agent *agent, const Pickup *pickup) {
    const Sim *sim = agent->sim;
    const AutopilotOptions *options = agent->options;
    const Item *item = &sim->rules.items[pickup->item];
    if (sim_perk_rank(sim, pickup->item) == item->stack) {
        return 0;
    }
    // The lot goes by the offer, so that runs which differ in play still pick alike.
    const uint64_t offer = (uint64_t)sim->world.lap << 40 | (uint64_t)pickup->cue << 8;
    Random lot = random_stream(sim->options.seed ^ options->seed << 32,
                               offer + (pickup->id - pickup->choice));
    return 1e6f * (1 + random_unit(&lot));
}

// Of each choice on offer, it goes for the best item however far that is.
static bool choose(const TaskReview *review) {
    const Agent *agent = review->agent;
    const Sim *sim = agent->sim;
    Shortlist best = {.limit = MOST_TRIED};
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        const Pickup *pickup = &sim->pickups[i];
        if (pickup->choice && !foes_shuns(review->foes, pickup->id, agent->tick)) {
            const Item *item = &sim->rules.items[pickup->item];
            shortlist_offer(&best, i,
                            item->effect == EFFECT_PERK
                                ? -perk_worth(agent, pickup)
                                : vec_distance(agent->at, pickup->position) / 10 -
                                      item_worth(agent, item));
        }
    }
    for (int32_t i = 0; i < best.count; i++) {
        if (go_for_pickup(review, &sim->pickups[best.items[i]], ENDLESS)) {
            return true;
        }
    }
    return false;
}

static bool fetch(const TaskReview *review, float eagerness) {
    const Agent *agent = review->agent;
    const Sim *sim = agent->sim;
    Shortlist best = {.limit = MOST_TRIED};
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        const Pickup *pickup = &sim->pickups[i];
        const float worth = pickup_worth(review, pickup, eagerness);
        const float distance = vec_distance(agent->at, pickup->position);
        if (!pickup->choice && distance < worth &&
            !foes_shuns(review->foes, pickup->id, agent->tick)) {
            shortlist_offer(&best, i, pickup->id == review->task->subject ? 0 : distance / worth);
        }
    }
    for (int32_t i = 0; i < best.count; i++) {
        const Pickup *pickup = &sim->pickups[best.items[i]];
        if (go_for_pickup(review, pickup, pickup_worth(review, pickup, eagerness))) {
            return true;
        }
    }
    return false;
}

static bool revive(const TaskReview *review) {
    const Agent *agent = review->agent;
    const Sim *sim = agent->sim;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (!sim_awaits_revive(sim, seat)) {
            continue;
        }
        const NavPoint landing =
            travel_landing(review->travel, agent, sim->world.players[seat].position,
                           sim->rules.tuning.coop_reach / 2);
        if (landing.cell != NONE) {
            take_on(review->task, TASK_REVIVE, 0, landing.at);
            return true;
        }
    }
    return false;
}

// With an `id` of 0, it waits for a foe that has yet to enter.
static bool take_position(const TaskReview *review, Forecast foe, Id id, float boldness) {
    Task *task = review->task;
    const bool holds = task->type == TASK_FIGHT || task->type == TASK_WAIT;
    const PositionOrder order = {foe, id, boldness, holds ? &task->goal : NULL};
    Vec position;
    if (!firing_position_choose(review->travel, review->agent, review->foes, &order, &position)) {
        return false;
    }
    take_on(task, id ? TASK_FIGHT : TASK_WAIT, id, position);
    return true;
}

static bool fight(const TaskReview *review, const Foe *foe) {
    Task *task = review->task;
    const Agent *agent = review->agent;
    const bool passes = foe->actor->role == ROLE_DRONE && vec_length(actor_motion(foe->actor)) > 0;
    if (!passes && !agent_sees(agent, foe->actor->position) &&
        break_through(review, foe->id, foe->actor->position)) {
        return true;
    }
    const float boldness = foe->id == task->subject ? task_boldness(task) : 0;
    if (!take_position(review, forecast_of(agent->sim, foe->actor), foe->id, boldness)) {
        if (passes && break_through(review, foe->id, foe->actor->position)) {
            return true;
        }
        foes_shun(review->foes, foe->id, agent->tick + SHUN_TICKS / 2);
        return false;
    }
    return true;
}

typedef enum {
    CHOICE_PRESSING, // The foe is of a wave, in the way, or needed and at hand.
    CHOICE_NEEDED,
    CHOICE_ANY
} FoeChoice;

static bool is_eligible(const TaskReview *review, const Foe *foe, FoeChoice choice) {
    const Agent *agent = review->agent;
    const Kind *kind = sim_kind(agent->sim, foe->actor);
    if (foes_shuns(review->foes, foe->id, agent->tick) ||
        (!agent_weapon_for(agent, kind) && !agent_must_drop(agent, kind))) {
        return false;
    }
    if (choice != CHOICE_PRESSING) {
        return foe->needed || (choice == CHOICE_ANY && !foe->futile);
    }
    const float distance = agent_distance(agent, foe->actor);
    const bool engaged = foe->id == review->task->subject;
    const bool blocks = review->travel->stalled_ticks > BLOCKED_TICKS && distance < NEARBY / 3;
    return blocks || foe->threat ||
           (foe->needed && (foe->actor->spawn != NONE || kind->aura > 0)) ||
           (engaged && !review->foes->ward && distance < NEARBY * 1.5f) ||
           (foe->needed && distance < NEARBY && agent_sees(agent, foe->actor->position));
}

static bool fight_best(const TaskReview *review, FoeChoice choice) {
    const Agent *agent = review->agent;
    Shortlist best = {.limit = MOST_TRIED};
    for (int32_t i = 0; i < review->foes->count; i++) {
        const Foe *foe = &review->foes->list[i];
        if (!is_eligible(review, foe, choice)) {
            continue;
        }
        const bool seen = agent_sees(agent, foe->actor->position);
        float cost = foe->cost + (seen ? 0 : HIDDEN);
        if (foe->id == review->task->subject) {
            // The way round a wall can lead away from a foe, which must not make another better.
            const bool on_foot = !seen && foe->actor->role != ROLE_DRONE;
            const float distance = agent_distance(agent, foe->actor);
            cost -= LOYALTY + (on_foot ? distance - LOYALTY : 0);
        }
        shortlist_offer(&best, i, cost);
    }
    for (int32_t i = 0; i < best.count; i++) {
        if (fight(review, &review->foes->list[best.items[i]])) {
            return true;
        }
    }
    return false;
}

static bool waits_for_a_player(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    if (wave->within <= 0 || sim->waves[index].began_tick != NONE || sim->waves[index].over ||
        wave->arena != sim->world.arena) {
        return false;
    }
    if (wave_is_queued(wave)) {
        return index == sim->world.next_wave && index == sim->world.queue_head;
    }
    return sim_wave_condition_holds(sim, wave);
}

// Of two branches it takes the nearer.
static bool set_off_wave(const TaskReview *review, bool optional) {
    const Agent *agent = review->agent;
    const Level *level = agent->sim->level;
    Shortlist nearest = {.limit = SHORTLIST_ROOM};
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (level->waves[i].optional == optional && waits_for_a_player(agent->sim, i)) {
            // The way round a wall can lead away from a ring, which must not make another nearer.
            const Vec from = review->task->type == TASK_TRIGGER ? review->task->goal : agent->at;
            shortlist_offer(&nearest, i, vec_distance(from, level->waves[i].near));
        }
    }
    for (int32_t i = 0; i < nearest.count; i++) {
        const Wave *wave = &level->waves[nearest.items[i]];
        const NavPoint landing = travel_landing(review->travel, agent, wave->near, wave->within);
        if (break_through(review, 0, wave->near)) {
            return true;
        }
        if (landing.cell != NONE) {
            take_on(review->task, TASK_TRIGGER, 0, landing.at);
            return true;
        }
    }
    return false;
}

// With nothing near the ward to fight, it drives a little ahead of it.
static bool escort(const TaskReview *review) {
    const Agent *agent = review->agent;
    const Actor *ward = sim_find(agent->sim, review->foes->ward);
    if (!ward || vec_length(actor_motion(ward)) <= 0) {
        return false;
    }
    Forecast ahead = forecast_of(agent->sim, ward);
    forecast_advance(&ahead, 2 * TICKS_PER_SECOND);
    const NavPoint landing = travel_landing(review->travel, agent, ahead.at, NEARBY / 2);
    if (landing.cell == NONE) {
        return false;
    }
    const bool near = vec_distance(agent->at, landing.at) < NEARBY / 3;
    take_on(review->task, TASK_WAIT, 0, near ? agent->at : landing.at);
    return true;
}

// Finds the line of the waves under way that brings a foe soonest, or NULL.
static const Spawn *next_spawn(const Agent *agent, float *wait) {
    const Sim *sim = agent->sim;
    const Spawn *soonest = NULL;
    *wait = ENDLESS;
    for (int32_t index = 0; index < sim->level->wave_count; index++) {
        if (!sim_wave_runs(sim, index)) {
            continue;
        }
        const Wave *wave = &sim->level->waves[index];
        const int32_t elapsed = sim_wave_elapsed(sim, index);
        for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
            const Spawn *spawn = &sim->level->spawns[i];
            const int32_t spawned = sim->spawns[i].spawned;
            const float due =
                (float)(spawn->after - elapsed) + (float)spawned * (float)spawn->every;
            if (spawned < spawn->count && due < *wait &&
                sim->rules.kinds[spawn->entrance.kind].team != agent->self->team) {
                *wait = due;
                soonest = spawn;
            }
        }
    }
    return soonest;
}

static bool lie_in_wait(const TaskReview *review) {
    float wait;
    const Spawn *spawn = next_spawn(review->agent, &wait);
    if (!spawn) {
        return false;
    }
    wait = float_clamp(wait, 0, 4 * TICKS_PER_SECOND);
    return take_position(review, forecast_of_entrance(review->agent->sim, &spawn->entrance, wait),
                         0, 0);
}

// With nothing in sight to do, it stays by its ward or in the middle, where there is most room.
static void stand_by(const TaskReview *review) {
    const Agent *agent = review->agent;
    const Actor *ward = sim_find(agent->sim, review->foes->ward);
    const Vec middle = ward ? ward->position : vec_scale(field_size(agent->map), 0.5f);
    const NavPoint landing = travel_landing(review->travel, agent, middle, TILE_SIZE);
    const bool near = landing.cell != NONE && vec_distance(agent->at, middle) < 2 * NEARBY &&
                      vec_distance(agent->at, middle) > NEARBY / 2;
    take_on(review->task, TASK_NONE, 0, near ? landing.at : agent->at);
}

static float eagerness_to_fetch(const TaskReview *review) {
    float eagerness = 1.5f;
    for (int32_t i = 0; i < review->foes->count; i++) {
        const Foe *foe = &review->foes->list[i];
        if (foe->escape_ticks < URGENT_ESCAPE_TICKS || foe->threat) {
            return 0.2f;
        }
        eagerness = foe->actor->spawn != NONE ? 0.8f : eagerness;
    }
    return eagerness;
}

// Returns whether the task is over, one way or the other.
static bool note_progress(const TaskReview *review) {
    Task *task = review->task;
    const Agent *agent = review->agent;
    const Foe *foe = foes_find(review->foes, task->subject);
    if (task->type == TASK_FIGHT && !foe) {
        return true;
    }
    if (task->type == TASK_BREACH && !is_in_wall(agent->map, task->wall)) {
        task->fruitless_ticks = 0;
        return true;
    }
    if (foe && foe->actor->health < task->lowest_health) {
        task->lowest_health = foe->actor->health;
        task->fruitless_ticks = 0;
    }
    task->fruitless_ticks += task->subject && review->travel->way.length < NEARBY;
    if (task->fruitless_ticks < GIVE_UP_TICKS) {
        return false;
    }
    foes_shun(review->foes, task->subject, agent->tick + (foe ? SHUN_TICKS : 10 * SHUN_TICKS));
    take_on(task, TASK_NONE, 0, agent->at);
    return true;
}

void task_update(Task *task, const Agent *agent, Foes *foes, Travel *travel) {
    const TaskReview review = {task, agent, foes, travel};
    const bool spilt = agent->sim->world.pickup_count > task->pickups + 1;
    task->pickups = agent->sim->world.pickup_count;
    if (!note_progress(&review) && !spilt && agent->tick < task->review_tick) {
        return;
    }
    travel->work = 0;
    if (!revive(&review) &&
        !fetch(&review, eagerness_to_fetch(&review) * (1 + agent->style->greed)) &&
        !fight_best(&review, CHOICE_PRESSING) && !choose(&review) && !escort(&review) &&
        !lie_in_wait(&review) && !set_off_wave(&review, false) &&
        !fight_best(&review, CHOICE_NEEDED) && !set_off_wave(&review, true) &&
        !fight_best(&review, CHOICE_ANY)) {
        stand_by(&review);
    }
    task->review_tick = agent->tick + REVIEW_TICKS + travel->work / WORK_A_TICK;
}
