// This is the search for the first body that a moving circle meets.
#include "sim/space/body_index.h"

#include <string.h>

// Rounding moves a point by less than this share of the coordinates that it was made from.
static const float ROUNDING = 2e-6f;

typedef struct {
    const Sim *sim;
    const Sweep *sweep;
    BestBody best;
} SweepSearch;

// It is seen from the body, so that a fast one cannot slip past a shot between ticks.
static inline float entry_into(const Sweep *sweep, Vec position, Vec motion, float reach) {
    const Vec moved = vec_scale(motion, sweep->duration);
    const Vec start = vec_sub(sweep->from, vec_sub(position, moved));
    return circle_entry(start, vec_sub(vec_sub(sweep->to, sweep->from), moved), reach);
}

static inline float body_entry(const Sweep *sweep, const Body *body) {
    const float reach = sweep->radius + (sweep->bullet ? body->hitbox : body->radius);
    return entry_into(sweep, body->position, body->motion, reach);
}

static inline bool sweep_wants(const Sweep *sweep, const Body *body) {
    return (body->flags & sweep->flags) && body->team != sweep->spared_team;
}

static void sweep_try(void *context, int32_t index) {
    SweepSearch *search = context;
    const Sweep *sweep = search->sweep;
    const Body *body = &search->sim->bodies->list[index];
    if (!sweep_wants(sweep, body)) {
        return;
    }
    const float fraction = body_entry(sweep, body);
    if (best_improves(search->best, index, fraction) && !(sweep->entering && fraction == 0) &&
        search->sim->actors[index].id != sweep->spared) {
        search->best = (BestBody){index, fraction};
    }
}

static float taxicab(Vec v) {
    return fabsf(v.x) + fabsf(v.y);
}

// One body in the middle stands for them all, grown by as far as they stray from it. For a stack
// that is no way at all, so its fraction is exact and its ties are settled by age alone.
static float earliest_entry(const void *context, const BodyBounds *bounds) {
    const Sweep *sweep = ((const SweepSearch *)context)->sweep;
    const float *low = bounds->low;
    const float *high = bounds->high;
    const Vec spread = vec(high[AXIS_X] - low[AXIS_X], high[AXIS_Y] - low[AXIS_Y]);
    const Vec drift =
        vec(high[AXIS_MOTION_X] - low[AXIS_MOTION_X], high[AXIS_MOTION_Y] - low[AXIS_MOTION_Y]);
    const Vec position = vec_step(vec(low[AXIS_X], low[AXIS_Y]), spread, 0.5f);
    const Vec motion = vec_step(vec(low[AXIS_MOTION_X], low[AXIS_MOTION_Y]), drift, 0.5f);
    const BodyAxis size = sweep->bullet ? AXIS_HITBOX : AXIS_RADIUS;
    float stray = 0;
    if (taxicab(spread) + taxicab(drift) + (high[size] - low[size]) > 0) {
        stray = (vec_length(spread) + vec_length(drift) * sweep->duration) / 2 +
                ROUNDING * (taxicab(sweep->from) + taxicab(sweep->to) + taxicab(position) +
                            taxicab(motion) + taxicab(drift) + LIMIT_RADIUS);
    }
    if (sweep->entering &&
        entry_into(sweep, position, motion, float_max(sweep->radius + low[size] - stray, 0)) == 0 &&
        (stray == 0 || sweep->radius + low[size] > stray)) {
        return FLT_MAX;
    }
    return entry_into(sweep, position, motion, sweep->radius + high[size] + stray);
}

// Returns false if that part of the line is too crowded for the grid.
static inline bool sweep_piece(SweepSearch *search, Vec from, Vec to) {
    Bodies *bodies = search->sim->bodies;
    const int32_t count =
        body_grid_near(bodies->grid, box_round_line(from, to, search->sweep->radius), bodies->near);
    for (int32_t i = 0; i < count; i++) {
        sweep_try(search, bodies->near[i]);
    }
    return count != NONE;
}

// A long line goes a piece at a time, and stops once nothing can come sooner.
static bool sweep_in_pieces(SweepSearch *search, float share) {
    const Sweep *sweep = search->sweep;
    for (int32_t piece = 0; (float)piece * share <= search->best.measure; piece++) {
        if (!sweep_piece(search, vec_lerp(sweep->from, sweep->to, (float)piece * share),
                         vec_lerp(sweep->from, sweep->to, (float)(piece + 1) * share))) {
            return false;
        }
    }
    return true;
}

// It is not inlined, so that a sweep that was foreseen does not pay for setting this up.
__attribute__((noinline)) static Actor *search_along(const Sim *sim, const Sweep *sweep,
                                                     float *fraction) {
    SweepSearch search = {sim, sweep, {NONE, *fraction}};
    const float span = taxicab(vec_sub(sweep->to, sweep->from));
    const float stride = body_grid_stride(sim->bodies->grid);
    // The caller has traced the walls this far, a tile at a time.
    sim->bodies->tests += (int64_t)(span * *fraction / TILE_SIZE);
    if (sim->options.plain) {
        for (int32_t i = 0; i < sim->bodies->count; i++) {
            sweep_try(&search, i);
        }
    } else if (!(span <= stride ? sweep_piece(&search, sweep->from, sweep->to)
                                : sweep_in_pieces(&search, stride / span))) {
        const BodyFilter filter = {sweep->spared_team, 0, sweep->flags};
        body_tree_search(sim->bodies->tree,
                         &(TreeSearch){filter, &search.best, earliest_entry, sweep_try, &search});
    }
    *fraction = search.best.measure;
    return best_actor(sim, search.best);
}

Actor *bodies_sweep(const Sim *sim, const Sweep *sweep, float *fraction) {
    const BestBody *first = &sweep->first;
    if (sweep->foreseen && (first->index == NONE || first->measure > *fraction)) {
        return NULL;
    }
    if (sweep->foreseen && (sim->bodies->list[first->index].flags & sweep->flags) &&
        sim->actors[first->index].id != sweep->spared) {
        *fraction = first->measure;
        return &sim->actors[first->index];
    }
    return search_along(sim, sweep, fraction);
}

// Returns true only if a box is inside the field, on at most 2 x 2 tiles, and they are all floor.
static inline bool small_box_is_clear(const TileMap *map, Sides box, Sides last_tile) {
    const Sides exact = box * (1.0f / TILE_SIZE);
    const FourInts tiles = box_rounded(exact, last_tile);
    const uint8_t *upper = &map->walls[tiles[1] * map->cols];
    const uint8_t *lower = &map->walls[tiles[3] * map->cols];
    const FourInts outside = (exact < 0) | (exact >= last_tile + 1);
    return !(upper[tiles[0]] | upper[tiles[2]] | lower[tiles[0]] | lower[tiles[2]] |
             ((tiles[2] - tiles[0]) | (tiles[3] - tiles[1])) >> 1 | outside[0] | outside[1] |
             outside[2] | outside[3]);
}

// This is body_entry() for four pairs at once, with the same operations in the same order.
static inline Four four_entries(const Sweep *const *s, const Body *const *b) {
#define EACH(of, field) ((Four){(of)[0]->field, (of)[1]->field, (of)[2]->field, (of)[3]->field})
    const FourInts bullet = -(FourInts){s[0]->bullet, s[1]->bullet, s[2]->bullet, s[3]->bullet};
    const Four reach = EACH(s, radius) + four_pick(bullet, EACH(b, hitbox), EACH(b, radius));
    const Four start_x = EACH(s, from.x) - (EACH(b, position.x) - EACH(b, motion.x));
    const Four start_y = EACH(s, from.y) - (EACH(b, position.y) - EACH(b, motion.y));
    const Four motion_x = EACH(s, to.x) - EACH(s, from.x) - EACH(b, motion.x);
    const Four motion_y = EACH(s, to.y) - EACH(s, from.y) - EACH(b, motion.y);
#undef EACH
    const Four none = {0};
    const Four closing = -(start_x * motion_x + start_y * motion_y);
    const Four motion_squared = motion_x * motion_x + motion_y * motion_y;
    const Four closest = closing / motion_squared;
    const Four miss_x = start_x + motion_x * closest;
    const Four miss_y = start_y + motion_y * closest;
    const Four spare = reach * reach - (miss_x * miss_x + miss_y * miss_y);
    const FourInts misses = (closing <= 0) | (motion_squared < 1e-12f) | (spare < 0);
    const Four ratio = four_pick(misses, none, spare / motion_squared);
    const Four entry =
        closest - (Four){sqrtf(ratio[0]), sqrtf(ratio[1]), sqrtf(ratio[2]), sqrtf(ratio[3])};
    return four_pick(start_x * start_x + start_y * start_y < reach * reach, none,
                     four_pick(misses, none + 2, four_pick(entry > 0, entry, none)));
}

// Keeps only the pairs that meet within the tick, and returns how many they are.
static int32_t keep_meetings(const Body *bodies, const Sweep *sweeps, GridPair *pairs,
                             int32_t count, float *fractions) {
    pairs[count] = pairs[count + 1] = pairs[count + 2] = (GridPair){0, 0};
    for (int32_t i = 0; i < count; i += 4) {
        const GridPair *four = &pairs[i];
        const Sweep *const s[4] = {&sweeps[four[0].box], &sweeps[four[1].box], &sweeps[four[2].box],
                                   &sweeps[four[3].box]};
        const Body *const b[4] = {&bodies[four[0].body], &bodies[four[1].body],
                                  &bodies[four[2].body], &bodies[four[3].body]};
        const Four entries = four_entries(s, b);
        memcpy(&fractions[i], &entries, sizeof entries);
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const float fraction = fractions[kept] = fractions[i];
        pairs[kept] = pairs[i];
        kept += fraction <= 1;
    }
    return kept;
}

// Each loop is short and asks memory for what a later one needs, so the waits overlap.
void bodies_foresee(const Sim *sim, Sweep *sweeps, int32_t count) {
    if (sim->options.plain || count <= 0) {
        return;
    }
    Sides boxes[SWEEP_BATCH];
    for (int32_t i = 0; i < count; i++) {
        boxes[i] = box_round_line(sweeps[i].from, sweeps[i].to, sweeps[i].radius);
    }
    bool listed[SWEEP_BATCH];
    GridPair pairs[GRID_BATCH_PAIRS];
    const int32_t pair_count = body_grid_pair_up(sim->bodies->grid, boxes, count, listed, pairs);
    const Body *bodies = sim->bodies->list;
    for (int32_t i = 0; i < pair_count; i++) {
        __builtin_prefetch(&bodies[pairs[i].body].position);
        __builtin_prefetch(&bodies[pairs[i].body].flags);
    }
    const TileMap map = sim->map;
    const Sides last_tile =
        (Sides){(float)map.cols, (float)map.rows, (float)map.cols, (float)map.rows} - 1;
    for (int32_t i = 0; i < count; i++) {
        sweeps[i].clear_of_walls = small_box_is_clear(&map, boxes[i], last_tile);
        sweeps[i].foreseen = listed[i] & !sweeps[i].entering;
        sweeps[i].first = (BestBody){NONE, 1};
    }
    float fractions[GRID_BATCH_PAIRS];
    const int32_t meetings = keep_meetings(bodies, sweeps, pairs, pair_count, fractions);
    for (int32_t i = 0; i < meetings; i++) {
        Sweep *sweep = &sweeps[pairs[i].box];
        const int32_t index = pairs[i].body;
        prefetch_actor(&sim->actors[index]);
        if (sweep_wants(sweep, &bodies[index]) &&
            best_improves(sweep->first, index, fractions[i])) {
            sweep->first = (BestBody){index, fractions[i]};
        }
    }
}
