#include "autopilot/ambush/tactic.h"

#include <string.h>

enum {
    START_STEP = 4, // The places tried for the first trap are so many trail points apart.
    MOST_SENTRIES = 3,
    LONGEST_VIEW = 25, // A gun covers no more trail points.
    SAMPLED_MEMBERS = 8,
};
// These costs are in a convoy's worth.
static const float TRAP_COST = 0.09f;
static const float DEAR_TRAP_COST = 0.3f; // It is added for a trap that no cargo may replace.
static const float TICK_COST = 0.0003f;
static const float ESCAPE_COST = 2;
static const float SHORT_VIEW_COST = 0.02f; // Each point short of LONGEST_VIEW costs this.
// A minefield loses these shares of its value to a passer-by, and if the head is about to leave.
static const float DISTURBED_SHARE = 0.3f;
static const float LATE_SHARE = 0.25f;
static const float USUAL_POINTS = 4000; // A convoy of fewer points is worth less waiting.
static const float CHASE_TICKS = 90;
static const float GUN_SHARE = 0.7f; // This share of its shots find a foe in a hurry.
static const float VANTAGE_GAP = 150;
static const float BULLET_TICKS = 25; // It takes this long to turn, fire and hit.
static const float LEAST_WARNING_TICKS = 30;
static const float LATER_A_TICK = 0.0005f; // Returns up this share of a blast to be a tick sooner.
// A lone foe is worth the fire that its death saves. This much is one convoy's worth.
static const float WORTH_TICKS = 6 * TICKS_PER_SECOND;
static const float MOST_WORTH = 60;
// What hurts a lone foe again and again is counted over this long.
static const float LONE_HORIZON = 12 * TICKS_PER_SECOND;

// This holds what has been worked out about one trail, before any trap is tried on it.
typedef struct {
    const Terrain *terrain;
    const Trail *trail;
    Vec from;
    float ready;
    float open_ticks; // Each member spends this long over the floor.
    float tick_cost;
    float laser_kills; // Lasers kill so many members.
    float laser_tick;  // They begin at this time.
    float gun_rate;    // The gun alone kills so many members a tick.
    float burst_rate;  // So many die each tick while the missiles last.
    float spare;       // So many may die before the clock starts.
    float clock;       // The convoy must be waylaid within so many ticks.
} TrailSurvey;

static TrailSurvey survey_of(const Terrain *terrain, const Trail *trail, Vec from, float ready) {
    const Agent *agent = terrain->agent;
    const Sim *sim = agent->sim;
    const Prey *prey = terrain->prey;
    TrailSurvey survey = {
        terrain, trail, from, ready, .laser_tick = ENDLESS, .clock = TICKS_PER_SECOND};
    for (int32_t i = 1; i < trail->count; i++) {
        survey.open_ticks +=
            trail->points[i].open ? trail->points[i].tick - trail->points[i - 1].tick : 0;
    }
    for (int32_t i = 0; i < terrain->laser_count; i++) {
        survey.laser_kills +=
            terrain_laser_kills(terrain, trail, &terrain->lasers[i], &survey.laser_tick);
    }
    const float points = prey->count * (float)prey->kind->score;
    survey.tick_cost =
        TICK_COST * (prey->lone ? 1 : float_clamp(USUAL_POINTS / float_max(points, 1), 1, 5));
    if (prey->lone) {
        survey.laser_kills *= LONE_HORIZON / float_max(survey.open_ticks, LONE_HORIZON);
    } else {
        const Spawn *spawn = &sim->level->spawns[prey->id.spawn];
        survey.clock = (float)sim_convoy_time(sim, spawn);
        survey.spare = (float)(sim_convoy_spare(sim, spawn) - sim->spawns[prey->id.spawn].losses);
    }
    survey.laser_kills = float_min(survey.laser_kills, prey->count);
    survey.gun_rate = GUN_SHARE * prey_kill_rate(prey, agent->gun, SOURCE_GUN, 0);
    const Weapon *missile = agent_missile(agent, agent->self->hull.homing_on);
    survey.burst_rate = survey.gun_rate +
                        GUN_SHARE * float_min(prey_kill_rate(prey, missile, SOURCE_GUN, 0),
                                              prey_kills(prey, missile, SOURCE_GUN) *
                                                  (float)agent->self->hull.missiles / survey.clock);
    return survey;
}

// This tells what an ambush kills.
typedef struct {
    float sudden; // So many members die at the spring.
    float rate;   // So many more die each tick after it, beside the hull's own kills.
    float most;   // That rate kills no more than this in all.
    float reach;  // Guns can get at this share before the clock ends, or at all if it is 0.
    bool whole;   // All have entered by the spring.
} Losses;

static float lone_worth(const Agent *agent, const Kind *kind, int32_t health) {
    return float_clamp(gun_ticks(agent, kind, health) / WORTH_TICKS, 0.5f, MOST_WORTH);
}

static float lone_value(const TrailSurvey *survey, Losses losses) {
    const Prey *prey = survey->terrain->prey;
    const float kills = survey->laser_kills + losses.sudden +
                        float_min(losses.rate * LONE_HORIZON / 2, losses.most);
    return float_min(kills, 1) *
           lone_worth(survey->terrain->agent, prey->victim, (int32_t)prey->health);
}

static void appraise(const TrailSurvey *survey, Losses losses, AmbushTactic *tactic) {
    const Prey *prey = survey->terrain->prey;
    const float traps = TRAP_COST * (float)tactic->trap_count * (prey->waylayable ? 1 : 0.5f);
    if (prey->lone) {
        tactic->value = lone_value(survey, losses) - traps;
        return;
    }
    const Tuning *tuning = survey->terrain->agent->tuning;
    const float lasting = survey->open_ticks + prey->length;
    const float ambushed = float_min(survey->laser_kills + losses.sudden +
                                         float_min(losses.rate * lasting / 2, losses.most),
                                     prey->count);
    const float gain = (tuning->ambush_pay - 1) * ambushed / prey->count;
    // Lasers kill as a file passes, which starts its clock whatever the hull does.
    const bool lasered = survey->laser_kills > float_max(survey->spare, prey->count / 5);
    const float passing = float_min(survey->clock / float_max(prey->length, 1), 1);
    const float finished = lasered ? survey->spare + survey->laser_kills * passing +
                                         survey->burst_rate * survey->clock / 3
                                   : losses.sudden + survey->burst_rate * survey->clock +
                                         float_min(losses.rate * survey->clock, losses.most);
    const bool whole = lasered ? passing + survey->spare / prey->count >= 1 : losses.whole;
    const float reach =
        losses.reach > 0 && !lasered ? losses.reach + survey->spare / prey->count : ENDLESS;
    // The odds keep rising past a bare finish, since not all goes to plan.
    const float odds =
        whole ? float_clamp((float_min(finished / prey->count, reach) - 0.7f) * 1.6f, 0, 1) : 0;
    const float escaping = prey->walk.flight.end != END_DESPAWN
                               ? 0
                               : prey->count - ambushed - survey->gun_rate * lasting * 0.7f;
    tactic->holds =
        prey->waylayable && (lasered || odds > 0.25f || (whole && losses.sudden > prey->count / 2));
    tactic->passing = lasered;
    tactic->spring = lasered ? survey->laser_tick : tactic->spring;
    tactic->unaided = losses.sudden >= prey->count - 0.5f;
    const float lost = survey->terrain->traps_are_dear ? 1 - (prey->waylayable ? odds : 0) : 0;
    tactic->value = gain + (prey->waylayable ? tuning->waylay_bonus * (1 + gain) * odds : 0) -
                    ESCAPE_COST * float_max(escaping, 0) / prey->count - traps -
                    DEAR_TRAP_COST * lost * (float)tactic->trap_count;
}

static Vec vantage_by(const TrailSurvey *survey, int32_t index) {
    const TrailPoint *points = survey->trail->points;
    const TileMap *map = survey->terrain->agent->map;
    const Vec at = points[index].at;
    const Vec along = vec_towards(points[int_max(index - 1, 0)].at,
                                  points[int_min(index + 1, survey->trail->count - 1)].at);
    const Vec left = walls_slide(map, at, 14, vec_scale(vec(along.y, -along.x), VANTAGE_GAP));
    const Vec right = walls_slide(map, at, 14, vec_scale(vec(-along.y, along.x), VANTAGE_GAP));
    const Vec middle = vec_scale(field_size(map), 0.5f);
    const float lean = vec_distance(left, at) - vec_distance(right, at) +
                       (vec_distance(right, middle) - vec_distance(left, middle)) / 8;
    return lean > 0 ? left : right;
}

// Returns a place clear of the shells, where those that get through come by.
static Vec vantage_after_laser(const TrailSurvey *survey) {
    const Trail *trail = survey->trail;
    for (int32_t i = 0; i < trail->count; i++) {
        if (trail->points[i].open && trail->points[i].tick > survey->laser_tick + 50) {
            const Vec at = vantage_by(survey, i);
            if (!terrain_meets_laser(survey->terrain, at, at)) {
                return at;
            }
        }
    }
    return survey->from;
}

// Returns when the tail is over the floor, or ENDLESS.
static float entered_tick(const TrailSurvey *survey) {
    for (int32_t i = 0; i < survey->trail->count; i++) {
        if (survey->trail->points[i].open) {
            const Prey *prey = survey->terrain->prey;
            const float under_way = prey->age > 0 && i == 0 ? prey->age - 30 : 0;
            return survey->trail->points[i].tick + prey->length - under_way;
        }
    }
    return ENDLESS;
}

// Counts the ticks that the head still spends where it can be shot.
static float open_ticks_after(const Trail *trail, float tick) {
    float ticks = 0;
    for (int32_t i = trail->count - 1; i > 0 && trail->points[i].tick > tick; i--) {
        ticks += trail->points[i].open ? trail->points[i].tick - trail->points[i - 1].tick : 0;
    }
    return ticks;
}

static AmbushTactic mine_from(const TrailSurvey *survey, MineOrder order) {
    const int32_t first = order.first;
    Minefield field;
    if (!minefield_plan(survey->terrain, survey->trail, order, survey->from, survey->ready,
                        &field)) {
        return (AmbushTactic){.value = -ENDLESS};
    }
    // It waits by the tail, which the blast is likeliest to miss, unless all are inside.
    int32_t post = first;
    while (field.kills > survey->terrain->prey->count - 0.5f && post + 1 < survey->trail->count &&
           2 * survey->trail->points[post].tick < survey->trail->points[first].tick + field.blast) {
        post++;
    }
    AmbushTactic tactic = {
        .trap_count = field.count, .spring = field.blast, .vantage = vantage_by(survey, post)};
    memcpy(tactic.traps, field.sites, sizeof field.sites);
    // One survivor that gets away spoils all, so there must be time to catch it.
    const float chase =
        survey->terrain->prey->walk.flight.end == END_DESPAWN
            ? float_min(open_ticks_after(survey->trail, field.blast) / CHASE_TICKS, 1)
            : 1;
    const bool whole = entered_tick(survey) < field.blast + survey->clock / 3 &&
                       (field.kills_head || chase > 0.6f);
    appraise(survey, (Losses){.sudden = field.kills, .whole = whole}, &tactic);
    tactic.value -= fabsf(tactic.value) * LATE_SHARE * (1 - chase);
    tactic.value -= field.disturbed ? fabsf(tactic.value) * DISTURBED_SHARE : 0;
    tactic.value -=
        survey->tick_cost * (field.laid + (field.blast - survey->terrain->prey->wait) / 2);
    return tactic;
}

static Losses losses_to_traps(const Terrain *terrain, int32_t traps) {
    if (traps == 0) {
        return (Losses){0};
    }
    const Sim *sim = terrain->agent->sim;
    const Kind *trap = terrain->trap;
    const Weapon *weapon = sim_weapon(sim, trap->weapon);
    const float haste = trap->role == ROLE_TURRET ? sim->rules.tuning.trap_haste : 1;
    const float share = GUN_SHARE * (float)traps;
    if (!weapon) {
        // Whatever it is, it fights.
        return (Losses){.rate = share / 5 / terrain->prey->health, .most = ENDLESS};
    }
    return (Losses){
        .rate = share * haste * prey_kill_rate(terrain->prey, weapon, SOURCE_TRAP, trap->reload),
        .most = trap->missiles > 0
                    ? share * (float)trap->missiles * prey_kills(terrain->prey, weapon, SOURCE_TRAP)
                    : ENDLESS};
}

// This uses the hull's gun and its traps', facing back along the route from trail point `index`.
static AmbushTactic guns_at(const TrailSurvey *survey, int32_t index, int32_t traps) {
    const Terrain *terrain = survey->terrain;
    const TrailPoint *points = survey->trail->points;
    int32_t back = index;
    while (back > 0 && index - back < LONGEST_VIEW && points[back - 1].open &&
           !points[back].jumped &&
           walls_visible(terrain->agent->map, points[index].at, points[back - 1].at)) {
        back--;
    }
    AmbushTactic tactic = {.value = -ENDLESS,
                           .trap_count = traps,
                           .spring = points[index].tick - 70,
                           .vantage = points[index].at,
                           .mark = points[int_max(back, index - 8)].at};
    if (vec_distance(tactic.mark, tactic.vantage) < 1) {
        // It keeps still here, so the traps go a little way off.
        const Vec way = vec_scale(vec_towards(tactic.mark, survey->from),
                                  terrain->prey->kind->radius + VANTAGE_GAP);
        tactic.vantage = walls_slide(terrain->agent->map, tactic.mark, 16, way);
    }
    const float tick = survey->ready + terrain_ticks(terrain, survey->from, tactic.vantage);
    if (index - back < 5 || tick > tactic.spring || !terrain_can_stand(terrain, tactic.vantage)) {
        return tactic;
    }
    for (int32_t i = 0; i < traps; i++) {
        tactic.traps[i] = tactic.vantage;
    }
    Losses losses = losses_to_traps(terrain, traps);
    // Only those in the stretch that it sees, or that come into it in time, can be shot.
    const float seen = points[index].tick - points[back].tick;
    losses.reach = (seen + 0.7f * survey->clock) / float_max(terrain->prey->length, 1);
    losses.whole = entered_tick(survey) < tactic.spring + survey->clock / 3;
    appraise(survey, losses, &tactic);
    tactic.value -= SHORT_VIEW_COST * (float)(LONGEST_VIEW - (index - back));
    tactic.at_spring = tactic.holds && !tactic.passing;
    tactic.value -= survey->tick_cost * (tick + (tactic.spring - terrain->prey->wait) / 2);
    return tactic;
}

static AmbushTactic drop_on(const TrailSurvey *survey) {
    AmbushTactic tactic = {.value = -ENDLESS};
    if (drop_plan(survey->terrain, survey->trail, survey->from, survey->ready, &tactic.drop)) {
        tactic.traps[0] = survey->from;
        tactic.trap_count = !tactic.drop.load;
        tactic.mark = survey->terrain->prey->walk.at;
        appraise(survey, (Losses){.sudden = tactic.drop.kills}, &tactic);
        // The gun rests meanwhile.
        tactic.value -= TICKS_PER_SECOND * 2 / WORTH_TICKS + survey->tick_cost * tactic.drop.tick;
    }
    return tactic;
}

// Returns the greatest share of `target`'s health that the prey's own blasts can take, and sets
// the trail's point for that.
static float bomb_share(const Terrain *terrain, const Trail *trail, const Actor *target,
                        int32_t *point) {
    const Sim *sim = terrain->agent->sim;
    const Prey *prey = terrain->prey;
    const Weapon *blast = sim_weapon(sim, prey->kind->blast);
    const Prey victim = {.victim = sim_kind(sim, target),
                         .health = (float)target->health,
                         .radius = sim_kind(sim, target)->radius};
    Forecast then = forecast_of(sim, target);
    float best = 0;
    for (int32_t i = 0; i < trail->count; i++) {
        const float tick = trail->points[i].tick;
        forecast_advance(&then, tick - then.ticks);
        float share = 0;
        // One blast sets off the next, so the whole file goes at once.
        for (int32_t member = 0; member < SAMPLED_MEMBERS && tick > LEAST_WARNING_TICKS; member++) {
            const float lag = prey->length * (float)member / (SAMPLED_MEMBERS - 1);
            const float distance = vec_distance(trail_at(trail, tick - lag), then.at);
            share += prey_blast_share(&victim, blast, SOURCE_CROSSFIRE, distance);
        }
        share *= prey->count / SAMPLED_MEMBERS / (1 + LATER_A_TICK * tick);
        if (share > best && trail->points[i].open) {
            best = share;
            *point = i;
        }
    }
    return float_min(best, 1);
}

// Nothing else may kill them first, so it sets no trap.
static AmbushTactic bomb_with(const TrailSurvey *survey, const Actor *target) {
    const Agent *agent = survey->terrain->agent;
    int32_t point = 0;
    const float share = bomb_share(survey->terrain, survey->trail, target, &point);
    if (share <= 0) {
        return (AmbushTactic){.value = -survey->tick_cost * survey->ready, .vantage = survey->from};
    }
    const Vec at = survey->trail->points[point].at;
    const Vec away = vec_scale(vec_towards(at, survey->from), 2 * VANTAGE_GAP);
    return (AmbushTactic){
        .value = share * lone_worth(agent, sim_kind(agent->sim, target), target->health) -
                 survey->tick_cost * survey->ready,
        .holds = true,
        .spring = survey->trail->points[point].tick - BULLET_TICKS,
        .vantage = walls_slide(agent->map, at, agent->radius, away)};
}

static void keep_better(AmbushTactic *best, AmbushTactic other) {
    if (other.value > best->value) {
        *best = other;
    }
}

static void try_mines(const TrailSurvey *survey, int32_t first, bool rough, AmbushTactic *best) {
    const int32_t stock = survey->terrain->stock;
    const AmbushTactic widest = mine_from(survey, (MineOrder){first, stock, false});
    keep_better(best, widest);
    if (rough || survey->terrain->prey->lone) {
        return;
    }
    if (widest.trap_count > 0) {
        // A shorter field costs less, and goes off further from the exit.
        keep_better(best, mine_from(survey, (MineOrder){first, widest.trap_count - 1, false}));
    }
    if (widest.trap_count > 1 && !widest.unaided) {
        keep_better(best, mine_from(survey, (MineOrder){first, stock, true}));
    }
}

AmbushTactic tactic_of(const Terrain *terrain, const Trail *trail, Vec from, float ready) {
    // While a move is only weighed, a rough answer will do.
    const bool rough = ready > 0;
    const int32_t step = rough ? 2 * START_STEP : START_STEP;
    const TrailSurvey survey = survey_of(terrain, trail, from, ready);
    if (terrain->bomb_target) {
        return bomb_with(&survey, terrain->bomb_target);
    }
    const bool sets_mines = terrain->stock > 0 && terrain->trap->trip > 0;
    const int32_t sentries = sets_mines ? 0 : int_min(terrain->stock, MOST_SENTRIES);
    AmbushTactic best = {.vantage = from};
    appraise(&survey, (Losses){0}, &best);
    best.value -= survey.tick_cost * ready;
    if (best.holds) {
        best.vantage = vantage_after_laser(&survey);
    }
    if (!terrain->prey->lone) {
        best.value -= survey.tick_cost * (survey.open_ticks + terrain->prey->length) / 2;
    }
    keep_better(&best, drop_on(&survey));
    bool mined = false;
    // Prey sets off the first mine that it meets, so no minefield can begin beyond that.
    for (int32_t i = 0; i < trail->count && !mined; i++) {
        mined = trail->points[i].open && minefield_is_at(terrain, trail->points[i].at);
        if (!trail->points[i].open || (i % step != 0 && !mined)) {
            continue;
        }
        if (mined || sets_mines) {
            try_mines(&survey, i, rough, &best);
        }
        for (int32_t traps = terrain->prey->lone; i % (2 * START_STEP) == 0 && traps <= sentries;
             traps++) {
            keep_better(&best, guns_at(&survey, i, traps));
        }
    }
    return best;
}
