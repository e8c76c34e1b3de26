#include "autopilot/move/dodge.h"

#include "core/memory.h"

enum {
    DIRECTIONS = 16,
    SWERVE_TICKS = 6 // A swerve is held for this long, unless it turns out worse than it looked.
};
static const float RUN_TICKS[] = {7, 16, 30};
static const float LONGEST_RUN_TICKS = 30;
// These costs are in points of damage.
static const float NEGLIGIBLE = 0.12f;
static const float NEAR_MISS = 0.1f; // It costs this share of a hit.
static const float DETOUR_A_PX = 0.006f;
static const float TURNING = 0.22f;
static const float CORNERED = 0.25f;
static const float DASHING = 2.5f;
static const float DASH_WITHIN_TICKS = 7;
// The move changes by these shares of full speed in a tick.
static const float EASY_ACCELERATION = 0.2f;
static const float BRISK_ACCELERATION = 0.3f;
static const float BRAKING_TICKS = 6;

// A sprint is a straight run from here, and then a halt.
typedef struct {
    Vec end;
    Vec motion; // It is in px a tick.
    float ticks;
    bool dash;
} Sprint;

typedef struct {
    float cost;
    float first_hit; // It is in ticks from now, or ENDLESS.
} Risk;

typedef struct {
    Sprint sprint;
    Risk risk;
    float cost;
} Swerve;

typedef struct {
    const Agent *agent;
    const Hazards *hazards;
    float caution;
    Vec wished_end;
    Vec last_move;
} Dodger;

static Sprint sprint_to(const Agent *agent, Vec end) {
    return (Sprint){.end = end,
                    .motion = vec_scale(vec_towards(agent->at, end), agent->stride),
                    .ticks = vec_distance(agent->at, end) / agent->stride};
}

// Finds a hazard's closest approach, between two times, to a point that leaves `start` at time 0.
static void approach(const Hazard *hazard, Vec start, Vec motion, float first, float last,
                     float *nearest_squared, float *when) {
    if (first > last) {
        return;
    }
    const Vec offset = vec_sub(vec_step(hazard->at, hazard->motion, first - hazard->first),
                               vec_step(start, motion, first));
    const Vec closing = vec_sub(hazard->motion, motion);
    const float rate = vec_dot(closing, closing);
    const float ticks =
        rate > 1e-6f ? float_clamp(-vec_dot(offset, closing) / rate, 0, last - first) : 0;
    const Vec miss = vec_step(offset, closing, ticks);
    if (vec_dot(miss, miss) < *nearest_squared) {
        *nearest_squared = vec_dot(miss, miss);
        *when = first + ticks;
    }
}

static void weigh_hazard(const Agent *agent, const Hazard *hazard, const Sprint *sprint,
                         float safe_ticks, Risk *risk) {
    // Looking from a tick or two ahead makes leaving what is already too near cheaper than staying.
    const float first = float_max(hazard->first, hazard->solid ? 3 : safe_ticks);
    const float outer = hazard->reach + hazard->margin;
    float nearest = outer * outer;
    float when = ENDLESS;
    approach(hazard, agent->at, sprint->motion, first, float_min(hazard->last, sprint->ticks),
             &nearest, &when);
    approach(hazard, sprint->end, vec(0, 0), float_max(first, sprint->ticks), hazard->last,
             &nearest, &when);
    if (when >= ENDLESS) {
        return;
    }
    const float gap = sqrtf(nearest) - hazard->reach;
    const float soon = 1 - 0.8f * float_min(when / HAZARD_TICKS, 1);
    if (gap > 0) {
        const float closeness = 1 - gap / hazard->margin;
        risk->cost += hazard->cost * soon * NEAR_MISS * closeness * closeness;
        return;
    }
    risk->cost += hazard->cost * soon * (0.7f - 0.3f * gap / hazard->reach);
    if (!hazard->solid) {
        const float speed = vec_length(vec_sub(hazard->motion, sprint->motion));
        risk->first_hit = float_min(risk->first_hit, when + gap / float_max(speed, 1));
    }
}

static float beam_cost(const Agent *agent, const Beam *beam, const Sprint *sprint) {
    const float reach = agent->kind->radius + 10;
    const Vec line = vec_sub(beam->to, beam->from);
    const float before = vec_cross(line, vec_sub(agent->at, beam->from));
    const float after = vec_cross(line, vec_sub(sprint->end, beam->from));
    const float distance = beam_distance(beam, sprint->end);
    if (distance < reach) {
        return beam->cost;
    }
    if (distance < reach + beam->blast) {
        return beam->cost * (1 - (distance - reach) / beam->blast);
    }
    const bool crosses =
        beam->hot && (before < 0) != (after < 0) &&
        beam_distance(beam, vec_lerp(agent->at, sprint->end, before / (before - after))) < 1;
    return crosses ? beam->cost / 4 : 0;
}

static Risk risk_of(const Dodger *dodger, const Sprint *sprint, float enough) {
    const Agent *agent = dodger->agent;
    const int32_t shielded = int_max(agent->self->safe_until - agent->tick - 1, 0);
    const float safe_ticks = float_max((float)shielded, sprint->dash ? sprint->ticks : 0.5f);
    Risk risk = {0, ENDLESS};
    for (int32_t i = 0; i < dodger->hazards->beam_count; i++) {
        risk.cost += beam_cost(agent, &dodger->hazards->beams[i], sprint);
    }
    for (int32_t i = 0; i < dodger->hazards->count && risk.cost * dodger->caution < enough; i++) {
        weigh_hazard(agent, &dodger->hazards->list[i], sprint, safe_ticks, &risk);
    }
    risk.cost *= dodger->caution;
    return risk;
}

static void consider(const Dodger *dodger, Sprint sprint, float extra, Swerve *best) {
    const Agent *agent = dodger->agent;
    const Vec move = vec_limit(vec_scale(sprint.motion, 1 / agent->stride), 1);
    float cost = extra + DETOUR_A_PX * vec_distance(sprint.end, dodger->wished_end) +
                 TURNING * vec_distance(move, dodger->last_move);
    if (cost >= best->cost) {
        return;
    }
    const Risk risk = risk_of(dodger, &sprint, best->cost - cost);
    cost += risk.cost;
    if (cost < best->cost) {
        cost += walls_fit(agent->map, sprint.end, agent->radius + 12) ? 0 : CORNERED;
    }
    if (cost < best->cost) {
        *best = (Swerve){sprint, risk, cost};
    }
}

static Vec direction_at(int32_t index) {
    return vec_from_angle(360.0f * (float)index / DIRECTIONS);
}

static Vec slide(const Agent *agent, Vec from, Vec motion) {
    const Vec end = vec_add(from, motion);
    return walls_fit_line(agent->map, from, end, agent->radius)
               ? end
               : walls_slide(agent->map, from, agent->radius, motion);
}

static void consider_swerves(const Dodger *dodger, Swerve *best) {
    const Agent *agent = dodger->agent;
    consider(dodger, sprint_to(agent, agent->at), 0, best);
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Vec motion = vec_scale(direction_at(i), agent->stride);
        Vec end = agent->at;
        float ticks = 0;
        for (size_t length = 0; length < COUNT_OF(RUN_TICKS); length++) {
            end = slide(agent, end, vec_scale(motion, RUN_TICKS[length] - ticks));
            ticks = RUN_TICKS[length];
            consider(dodger, sprint_to(agent, end), 0, best);
        }
    }
}

static void consider_dashes(const Dodger *dodger, float cost, Swerve *best) {
    const Agent *agent = dodger->agent;
    const Tuning *tuning = agent->tuning;
    if (!agent->kind->dash || agent->self->hull.dash_wait > 1 || tuning->dash_time <= 0) {
        return;
    }
    const float ticks = (float)tuning->dash_time;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Vec way = vec_scale(direction_at(i), per_tick(tuning->dash_speed) * ticks);
        const Vec end = slide(agent, agent->at, way);
        const Sprint sprint = {end, vec_scale(vec_sub(end, agent->at), 1 / ticks), ticks, true};
        consider(dodger, sprint, cost, best);
    }
}

static Vec ease(Vec from, Vec to, float acceleration) {
    return vec_add(from, vec_limit(vec_sub(to, from), acceleration));
}

static Sprint wished_sprint(const Agent *agent, MoveWish wish) {
    const Vec way = vec_limit(vec_sub(wish.towards, agent->at), agent->stride * LONGEST_RUN_TICKS);
    return sprint_to(agent, vec_add(agent->at, way));
}

static Vec move_of(const Agent *agent, const Sprint *sprint, float braking_ticks) {
    const float pace = float_min(sprint->ticks / braking_ticks, 1);
    return vec_scale(sprint->motion, pace / agent->stride);
}

static Swerve choose_swerve(Dodge *dodge, const Dodger *dodger, Sprint wished, bool dashes) {
    Swerve best = {.cost = ENDLESS};
    const Agent *agent = dodger->agent;
    if (dodge->swerving > 0) {
        consider(dodger, sprint_to(agent, dodge->refuge), -TURNING, &best);
        if (best.risk.first_hit >= ENDLESS) {
            return best;
        }
    }
    consider(dodger, wished, 0, &best);
    consider_swerves(dodger, &best);
    if (dashes || best.risk.first_hit < DASH_WITHIN_TICKS) {
        consider_dashes(dodger, dashes ? -DASHING : DASHING * dodger->caution, &best);
    }
    dodge->refuge = best.sprint.end;
    dodge->swerving = best.sprint.dash ? 0 : SWERVE_TICKS;
    return best;
}

void dodge_steer(Dodge *dodge, const Agent *agent, const Hazards *hazards, MoveWish wish,
                 Controls *controls) {
    const Sprint wished = wished_sprint(agent, wish);
    const Dodger dodger = {agent, hazards, wish.caution, wished.end, dodge->move};
    dodge->swerving = int_max(dodge->swerving - 1, 0);
    if (agent->self->hull.dashing > 1) {
        dodge->move = agent->self->hull.dash_direction;
    } else if (dodge->swerving == 0 && !wish.dashes &&
               risk_of(&dodger, &wished, NEGLIGIBLE).cost < NEGLIGIBLE) {
        const bool arrived = wish.stops && vec_distance(agent->at, wish.towards) < 3;
        const Vec move = move_of(agent, &wished, wish.stops ? BRAKING_TICKS : 0.01f);
        dodge->move = ease(dodge->move, arrived ? vec(0, 0) : move, EASY_ACCELERATION);
    } else {
        const Swerve best = choose_swerve(dodge, &dodger, wished, wish.dashes);
        if (best.sprint.dash) {
            controls->buttons |= BUTTON_DASH;
            dodge->move = vec_normalize(best.sprint.motion);
        } else {
            // It eases into a swerve only if the ticks that this takes can be spared.
            const Sprint late =
                sprint_to(agent, vec_step(agent->at, dodge->move, agent->stride * 3));
            const bool pressed = risk_of(&dodger, &late, ENDLESS).first_hit < 10;
            dodge->move = ease(dodge->move, move_of(agent, &best.sprint, 2),
                               pressed ? 2 : BRISK_ACCELERATION);
        }
    }
    controls_set_move(controls, dodge->move);
}
