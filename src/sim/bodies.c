#include "sim/bodies.h"

#include "core/memory.h"
#include "sim/body_grid.h"
#include "sim/walls.h"

#include <stdlib.h>

enum {
    FEW_BODIES = 12,
    MARK_WORDS = (MAX_ACTORS + 63) / 64
};

struct Bodies {
    BodyGrid grid;
    int32_t count;
    // Those not of TEAM_ENEMY, who are all that a crowd of enemies need look at.
    int32_t outsider_count;
    Body list[MAX_ACTORS];
    int32_t outsiders[MAX_ACTORS];
    int32_t found[MAX_ACTORS];
    uint64_t marks[MARK_WORDS];
};

Bodies *bodies_create(void) {
    Bodies *bodies = memory_zeroed(1, sizeof *bodies);
    body_grid_create(&bodies->grid);
    return bodies;
}

void bodies_free(Bodies *bodies) {
    body_grid_free(&bodies->grid);
    free(bodies);
}

static unsigned flags_of(const Sim *sim, const Actor *actor) {
    if (actor->gone || !field_contains(&sim->level->map, actor->position) ||
        actor_phased(actor, sim_kind(sim, actor), sim->world.tick)) {
        return 0;
    }
    const bool on_floor = actor->role != ROLE_DRONE && actor->mode != MODE_FALLING;
    unsigned flags = on_floor && actor->role == ROLE_TURRET ? BODY_TURRET : 0;
    if (actor->health > 0) {
        flags |= BODY_LIVING;
        flags |= actor_dashing(actor) ? 0U : BODY_SHOOTABLE;
        flags |= on_floor ? BODY_GROUND : 0U;
        flags |= on_floor && actor->role != ROLE_BOT ? BODY_BLOCKING : 0U;
    }
    return flags;
}

void bodies_index(Sim *sim) {
    Bodies *bodies = sim->bodies;
    bodies->count = sim->world.actor_count;
    bodies->outsider_count = 0;
    for (int32_t i = 0; i < bodies->count; i++) {
        const Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        bodies->list[i] = (Body){actor->position,   actor_motion(actor), kind->radius,
                                 kind_hitbox(kind), actor->team,         flags_of(sim, actor)};
        if (actor->team != TEAM_ENEMY) {
            bodies->outsiders[bodies->outsider_count++] = i;
        }
    }
    body_grid_build(&bodies->grid, bodies->list, bodies->count, field_size(&sim->level->map),
                    sim->options.plain || bodies->count <= FEW_BODIES);
}

void bodies_update_flags(Sim *sim, const Actor *actor) {
    const ptrdiff_t index = actor - sim->actors;
    // One that was not indexed is in no cell, and must stay out of every search alike.
    if (index < sim->bodies->count && sim->bodies->list[index].flags) {
        sim->bodies->list[index].flags = flags_of(sim, actor);
    }
}

// The best so far, by a fraction or a squared distance.
typedef struct {
    int32_t index;
    float measure;
} Best;

static bool improves(Best best, int32_t index, float measure) {
    return measure < best.measure ||
           (measure == best.measure && (best.index == NONE || index < best.index));
}

static Best sweep_among(const Sim *sim, const Sweep *sweep, const int32_t *indices, int32_t count,
                        Best best) {
    const Vec travel = vec_sub(sweep->to, sweep->from);
    for (int32_t i = 0; i < count; i++) {
        const Body *body = &sim->bodies->list[indices[i]];
        if (!(body->flags & sweep->flags) || body->team == sweep->spared_team) {
            continue;
        }
        // Seen from the body, so that a fast one cannot slip past a shot between ticks.
        const Vec moved = vec_scale(body->motion, sweep->duration);
        const Vec start = vec_sub(sweep->from, vec_sub(body->position, moved));
        const float reach = sweep->radius + (sweep->bullet ? body->hitbox : body->radius);
        const float fraction = circle_entry(start, vec_sub(travel, moved), reach);
        if (improves(best, indices[i], fraction) && !(sweep->entering && fraction == 0) &&
            sim->actors[indices[i]].id != sweep->spared) {
            best = (Best){indices[i], fraction};
        }
    }
    return best;
}

int32_t bodies_sweep(const Sim *sim, const Sweep *sweep, float *fraction) {
    const BodyGrid *grid = &sim->bodies->grid;
    Best best = sweep_among(sim, sweep, grid->loose, grid->loose_count, (Best){NONE, *fraction});
    // A long line goes a cell's length at a time, and stops once nothing can come sooner.
    const float span = fabsf(sweep->to.x - sweep->from.x) + fabsf(sweep->to.y - sweep->from.y);
    const int32_t pieces = 1 + (int32_t)(span * grid->cells_per_px);
    const float share = 1 / (float)pieces;
    for (int32_t piece = 0; piece < pieces && (float)piece * share <= best.measure; piece++) {
        const CellBox box = body_grid_box(
            grid, vec_lerp(sweep->from, sweep->to, (float)piece * share),
            vec_lerp(sweep->from, sweep->to, (float)(piece + 1) * share), sweep->radius);
        for (int32_t row = box.top; row <= box.bottom; row++) {
            int32_t count;
            const int32_t *indices = body_grid_row(grid, row, box.left, box.right, &count);
            best = sweep_among(sim, sweep, indices, count, best);
        }
    }
    *fraction = best.measure;
    return best.index;
}

typedef struct {
    const Sim *sim;
    Vec from;
    int32_t team;
    Best best;
} FoeSearch;

static void search_among(FoeSearch *search, const int32_t *indices, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Body *body = &search->sim->bodies->list[indices[i]];
        const float distance = vec_distance_squared(search->from, body->position);
        if ((body->flags & BODY_LIVING) && body->team != search->team &&
            improves(search->best, indices[i], distance) &&
            walls_visible(&search->sim->level->map, search->from, body->position)) {
            search->best = (Best){indices[i], distance};
        }
    }
}

static void search_cells(FoeSearch *search, int32_t row, int32_t left, int32_t right) {
    const BodyGrid *grid = &search->sim->bodies->grid;
    left = int_max(left, 0);
    right = int_min(right, grid->cols - 1);
    if (row >= 0 && row < grid->rows && left <= right) {
        int32_t count;
        const int32_t *indices = body_grid_row(grid, row, left, right, &count);
        search_among(search, indices, count);
    }
}

// Outwards, a ring of cells at a time, until the next ring is further than the best.
static void search_rings(FoeSearch *search) {
    const BodyGrid *grid = &search->sim->bodies->grid;
    const int32_t col = body_grid_cell(grid, search->from.x, grid->cols);
    const int32_t row = body_grid_cell(grid, search->from.y, grid->rows);
    search_cells(search, row, col, col);
    for (int32_t ring = 1; ring < int_max(grid->cols, grid->rows); ring++) {
        const float gap = (float)(ring - 1) * grid->cell_size;
        if (gap * gap > search->best.measure) {
            return;
        }
        search_cells(search, row - ring, col - ring, col + ring);
        search_cells(search, row + ring, col - ring, col + ring);
        for (int32_t side = row - ring + 1; side < row + ring; side++) {
            search_cells(search, side, col - ring, col - ring);
            search_cells(search, side, col + ring, col + ring);
        }
    }
}

int32_t bodies_nearest_foe(const Sim *sim, Vec from, float range, int32_t team) {
    const Bodies *bodies = sim->bodies;
    FoeSearch search = {sim, from, team, {NONE, range * range}};
    if (team == TEAM_ENEMY && bodies->outsider_count <= 4 * FEW_BODIES && !sim->options.plain) {
        search_among(&search, bodies->outsiders, bodies->outsider_count);
    } else {
        search_among(&search, bodies->grid.loose, bodies->grid.loose_count);
        search_rings(&search);
    }
    return search.best.index;
}

// Marks are bits by index: reading them back gives each body once, oldest first.
typedef struct {
    Vec centre;
    float reach;
    unsigned flags;
    int32_t first_word, last_word;
} Gathering;

static void gather_among(Bodies *bodies, Gathering *gathering, const int32_t *indices,
                         int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Body *body = &bodies->list[indices[i]];
        const float reach = gathering->reach + body->radius;
        if ((body->flags & gathering->flags) &&
            vec_distance_squared(gathering->centre, body->position) < reach * reach) {
            const int32_t word = indices[i] / 64;
            bodies->marks[word] |= UINT64_C(1) << (indices[i] % 64);
            gathering->first_word = int_min(gathering->first_word, word);
            gathering->last_word = int_max(gathering->last_word, word);
        }
    }
}

const int32_t *bodies_within(const Sim *sim, Vec centre, float reach, unsigned flags,
                             int32_t *count) {
    Bodies *bodies = sim->bodies;
    Gathering gathering = {centre, reach, flags, MARK_WORDS, -1};
    gather_among(bodies, &gathering, bodies->grid.loose, bodies->grid.loose_count);
    const CellBox box = body_grid_box(&bodies->grid, centre, centre, reach);
    for (int32_t row = box.top; row <= box.bottom; row++) {
        int32_t listed;
        const int32_t *indices = body_grid_row(&bodies->grid, row, box.left, box.right, &listed);
        gather_among(bodies, &gathering, indices, listed);
    }
    *count = 0;
    for (int32_t word = gathering.first_word; word <= gathering.last_word; word++) {
        for (uint64_t *bits = &bodies->marks[word]; *bits; *bits &= *bits - 1) {
            bodies->found[(*count)++] = word * 64 + __builtin_ctzll(*bits);
        }
    }
    return bodies->found;
}
