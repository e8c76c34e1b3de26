#include "view/effects/bursts.h"

enum {
    TRACE_SPACING = 34,
    MOST_PIECES = 2048,
};

static const char HEADLINE[] = "WAYLAID";

static void trace_route(ConvoyTrace *trace, const Sim *sim, Rect area) {
    RouteWalk walk = route_walk_entrance(sim, &sim->level->spawns[trace->spawn].entrance);
    RoutePiece piece;
    float along = 0;
    for (int32_t i = 0;
         i < MOST_PIECES && trace->count < TRACE_POINTS && route_walk_next(sim, &walk, &piece);
         i++) {
        const float length = float_min(vec_distance(piece.from, piece.to), 1e4f);
        while (along < length && trace->count < TRACE_POINTS) {
            const Vec at = vec_step(piece.from, vec_towards(piece.from, piece.to), along);
            trace->points[trace->count] = at;
            trace->count += rect_contains(area, at);
            along += TRACE_SPACING;
        }
        along -= length;
    }
}

void waylay_trace_convoys(Effects *effects) {
    const Sim *sim = effects->sim;
    effects->trace_count = 0;
    for (int32_t i = 0; i < sim->level->spawn_count && effects->trace_count < MOST_TRACES; i++) {
        const Spawn *spawn = &sim->level->spawns[i];
        if (sim->spawns[i].living > 0 && spawn->entrance.path != NONE &&
            sim_is_convoy(sim, spawn)) {
            ConvoyTrace *trace = &effects->traces[effects->trace_count++];
            trace->spawn = i;
            trace->count = 0;
            trace_route(trace, sim, effects->watched);
        }
    }
}

// It runs both ways from the point nearest to the last loss, and swells as it goes.
static void run_down(Effects *effects, const ConvoyTrace *trace, Vec from, float power,
                     Ticks ticks) {
    int32_t start = 0;
    for (int32_t i = 1; i < trace->count; i++) {
        if (vec_distance_squared(trace->points[i], from) <
            vec_distance_squared(trace->points[start], from)) {
            start = i;
        }
    }
    const float longest = (float)int_max(int_max(start, trace->count - 1 - start), 1);
    for (int32_t i = 0; i < trace->count; i++) {
        const Vec at = trace->points[i];
        const float share = fabsf((float)(i - start)) / longest;
        const Ticks delay = (Ticks)(share * (float)ticks);
        const Vec onward = vec_sub(trace->points[int_min(i + 1, trace->count - 1)], at);
        // A longer step is a jump through a portal.
        if (vec_length(onward) < 2 * TRACE_SPACING) {
            burst_add(effects, (Particle){PARTICLE_FUSE, at, 10 + 14 * power, ticks + 26,
                                          COLOR_GOLD, .delay = delay / 3, .travel = onward});
        }
        const float size = (34 + 40 * power) * (0.8f + 0.4f * share);
        if (i % 5 == 0) {
            burst_explosion(effects, at, size * 1.15f, delay);
        } else {
            burst_puff(effects, vec_along(at, (float)i * 137, 12 * power), size, delay);
        }
    }
}

// The headline keeps clear of the cargo: it is above that, unless the field's top is too near.
static Vec headline_place(Vec at) {
    return vec(at.x, at.y + (at.y < 260 ? 190.0f : -100.0f));
}

void waylay_burst(Effects *effects, const Event *event) {
    // Fifty flyers give about three quarters of all that there is.
    const float power = color_fraction(sqrtf((float)event->amount / 90));
    const Ticks ticks = FANFARE_STEP_TICKS * fanfare_steps_for(event->amount);
    for (int32_t i = 0; i < effects->trace_count; i++) {
        if (effects->traces[i].spawn == event->subject) {
            run_down(effects, &effects->traces[i], event->at, power, ticks);
        }
    }
    burst_rays(effects, event->at, 120 + 280 * power, 8, 34, COLOR_GOLD);
    burst_glow(effects, event->at, 100 + 160 * power, 30, color_fade(COLOR_GOLD, 0.7f));
    burst_ring(effects, event->at, 120 + 380 * power, 34, COLOR_WHITE);
    burst_sparks(effects, event->at, 10 + (int32_t)(40 * power), 120 + 260 * power, COLOR_GOLD);
    burst_add(effects, (Particle){PARTICLE_RING, event->at, 160 + 520 * power, 36, COLOR_GOLD,
                                  .delay = ticks});
    burst_shake(effects, 0.35f + 0.55f * power);
    popups_add(&effects->popups,
               (Popup){HEADLINE, event->amount, .at = headline_place(event->at),
                       .size = 22 + 4 * roundf(6 * power), .color = COLOR_GOLD, .roll = ticks});
}

void waylay_add_points(Effects *effects, const Event *event) {
    popups_add(&effects->popups,
               (Popup){HEADLINE, .points = event->amount, .at = headline_place(event->at),
                       .size = 22, .color = COLOR_GOLD, .roll = 1});
}
