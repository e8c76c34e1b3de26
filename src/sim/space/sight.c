// This finds the nearest visible foe by listing foes by tile, and trying only the tiles in view.
#include "sim/space/body_index.h"

#include "core/memory.h"
#include "sim/space/light.h"

#include <stdlib.h>

enum {
    TEAM_BITS = 20,
    CROWDED_TILE = 24, // A tile with more bodies than this is searched through the tree.
    FEW_TILES = 12,    // Up to these are quicker to try than to shine a light for.
    MANY_BODIES = 16,  // More than these are worth a test of whether one wall hides them all.
};
// A body this near to a tile is listed in it too, so that rounding hides nothing.
static const float MARGIN = 0.0625f;
// A near foe is found without looking far.
static const float FIRST_REACH = 48, REACH_GROWTH = 4;

typedef struct {
    int32_t index;
    int32_t next;  // The tile's next occupant is here, or this is NONE.
    int32_t count; // This counts it and those that follow.
} Occupant;

struct SightIndex {
    TileBits walls;
    ViewCache *views;
    const Body *bodies;
    BodyTree *tree;
    int32_t body_count;
    bool filled;
    // For each bit of a team's number there are two sets of tiles, which hold a body whose team has
    // 0 and 1 there. A foe's team differs in some bit, so any number of teams needs only a few
    // sets.
    uint64_t *team_tiles;
    int32_t team_bits, set_words;
    int32_t *firsts; // Each occupied tile's first occupant is here.
    int32_t used_count, occupant_count;
    int32_t used_words[4 * MAX_ACTORS];
    Occupant occupants[4 * MAX_ACTORS];
};

bool sight_try(FoeSearch *search, int32_t index) {
    const Body *body = &search->bodies[index];
    const float distance = vec_distance_squared(search->from, body->position);
    search->tests++;
    if (!(body->flags & BODY_LIVING) || body->team == search->team ||
        !best_improves(search->best, index, distance)) {
        return true;
    }
    const bool visible = walls_visible(search->map, search->from, body->position);
    if (visible) {
        search->best = (BestBody){index, distance};
    }
    return visible;
}

static Vec swapped_if(bool swap, float x, float y) {
    return swap ? vec(y, x) : vec(x, y);
}

// The wall is the one that hides their middle. An upright face is worked on with x and y swapped.
bool sight_bounds_hidden(const TileMap *map, Vec from, const BodyBounds *bounds) {
    if (bounds->count <= MANY_BODIES) {
        return false;
    }
    const Vec middle = vec((bounds->low[AXIS_X] + bounds->high[AXIS_X]) / 2,
                           (bounds->low[AXIS_Y] + bounds->high[AXIS_Y]) / 2);
    const WallHit hit = walls_trace(map, from, middle);
    const bool upright = hit.normal.x != 0;
    const Vec met = vec_lerp(from, middle, hit.fraction);
    const Vec eye = swapped_if(upright, from.x, from.y);
    const Vec low = swapped_if(upright, bounds->low[AXIS_X], bounds->low[AXIS_Y]);
    const Vec high = swapped_if(upright, bounds->high[AXIS_X], bounds->high[AXIS_Y]);
    const float inwards = -(hit.normal.x + hit.normal.y);
    // The lines are measured a little way inside the wall.
    const float inside = (upright ? met.x : met.y) + inwards * 4 * MARGIN;
    if (!hit.hit || float_min((low.y - inside) * inwards, (high.y - inside) * inwards) < MARGIN ||
        (inside - eye.y) * inwards < 2 * MARGIN) {
        return false;
    }
    const float shares[2] = {(inside - eye.y) / (low.y - eye.y),
                             (inside - eye.y) / (high.y - eye.y)};
    const float left = float_min((low.x - eye.x) * shares[0], (low.x - eye.x) * shares[1]);
    const float right = float_max((high.x - eye.x) * shares[0], (high.x - eye.x) * shares[1]);
    const int32_t line = tile_of(inside);
    for (int32_t i = tile_of(eye.x + left - MARGIN); i <= tile_of(eye.x + right + MARGIN); i++) {
        if (!tile_is_solid(map, upright ? line : i, upright ? i : line)) {
            return false;
        }
    }
    return true;
}

void sight_index_set_wall(SightIndex *index, int32_t col, int32_t row, bool solid) {
    uint64_t *word = &index->walls.words[tile_word(&index->walls, col, row)];
    *word = solid ? *word | tile_bit(col) : *word & ~tile_bit(col);
    index->filled = false;
    view_cache_clear(index->views);
}

SightIndex *sight_index_create(const TileMap *map) {
    SightIndex *index = memory_zeroed(1, sizeof *index);
    const int32_t row_words = (map->cols + 63) / 64;
    index->set_words = map->rows * row_words;
    index->walls = (TileBits){map->cols, map->rows, row_words,
                              memory_zeroed((size_t)index->set_words, sizeof(uint64_t))};
    index->views = view_cache_create(&index->walls);
    index->team_tiles = memory_zeroed((size_t)index->set_words * 2 * TEAM_BITS, sizeof(uint64_t));
    index->firsts = memory_zeroed((size_t)map->rows * (size_t)map->cols, sizeof *index->firsts);
    for (int32_t row = 0; row < map->rows; row++) {
        for (int32_t col = 0; col < map->cols; col++) {
            sight_index_set_wall(index, col, row, tile_is_solid(map, col, row));
        }
    }
    return index;
}

void sight_index_free(SightIndex *index) {
    view_cache_free(index->views);
    free(index->walls.words);
    free(index->team_tiles);
    free(index->firsts);
    free(index);
}

void sight_index_reset(SightIndex *index, const Body *bodies, int32_t count, BodyTree *tree) {
    index->bodies = bodies;
    index->body_count = count;
    index->tree = tree;
    index->filled = false;
}

static uint64_t *team_set(const SightIndex *index, int32_t bit, int32_t value) {
    return &index->team_tiles[(ptrdiff_t)(2 * bit + (value & 1)) * index->set_words];
}

// Walls are listed like floor, but no light ever reaches them.
static inline void occupy(SightIndex *index, int32_t body, int32_t col, int32_t row) {
    const int32_t word = tile_word(&index->walls, col, row);
    const uint64_t occupied = team_set(index, 0, 0)[word] | team_set(index, 0, 1)[word];
    int32_t *first = &index->firsts[row * index->walls.cols + col];
    // All ones make NONE, and whether a tile is taken is too random to branch on.
    const int32_t vacant = (int32_t)((occupied & tile_bit(col)) != 0) - 1;
    const int32_t others = index->occupants[*first].count & ~vacant;
    index->occupants[index->occupant_count] = (Occupant){body, *first | vacant, others + 1};
    *first = index->occupant_count++;
    index->used_words[index->used_count] = word;
    index->used_count += occupied == 0;
    const int32_t team = index->bodies[body].team;
    for (int32_t bit = 0; bit < index->team_bits; bit++) {
        team_set(index, bit, team >> bit)[word] |= tile_bit(col);
    }
}

static void fill(SightIndex *index, FoeSearch *search) {
    search->tests += 2 * index->body_count;
    for (int32_t set = 0; set < 2 * index->team_bits; set++) {
        for (int32_t i = 0; i < index->used_count; i++) {
            team_set(index, set / 2, set)[index->used_words[i]] = 0;
        }
    }
    index->used_count = index->occupant_count = 0;
    int32_t teams = 1;
    for (int32_t i = 0; i < index->body_count; i++) {
        teams |= index->bodies[i].team;
    }
    index->team_bits = 32 - __builtin_clz((unsigned)teams);
    for (int32_t i = 0; i < index->body_count; i++) {
        const Vec at = index->bodies[i].position;
        if (!(index->bodies[i].flags & BODY_LIVING)) {
            continue;
        }
        const int32_t left = (int32_t)(at.x - MARGIN) / TILE_SIZE;
        const int32_t top = (int32_t)(at.y - MARGIN) / TILE_SIZE;
        const int32_t right = int_min((int32_t)(at.x + MARGIN) / TILE_SIZE, index->walls.cols - 1);
        const int32_t bottom = int_min((int32_t)(at.y + MARGIN) / TILE_SIZE, index->walls.rows - 1);
        for (int32_t row = top; row <= bottom; row++) {
            for (int32_t col = left; col <= right; col++) {
                occupy(index, i, col, row);
            }
        }
    }
    index->filled = true;
}

// A team that has no body here is not among the sets, and all are its foes.
static int32_t foe_set_count(const SightIndex *index, int32_t team) {
    return team >> index->team_bits ? 2 : index->team_bits;
}

static const uint64_t *foe_set(const SightIndex *index, int32_t team, int32_t set) {
    return team >> index->team_bits ? team_set(index, 0, set)
                                    : team_set(index, set, ~(team >> set));
}

typedef struct {
    FoeSearch *search;
    BodyBounds tile;
} CrowdSearch;

static float least_distance(const void *context, const BodyBounds *bounds) {
    const CrowdSearch *crowd = context;
    const FoeSearch *search = crowd->search;
    for (BodyAxis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (bounds->high[axis] < crowd->tile.low[axis] ||
            bounds->low[axis] > crowd->tile.high[axis]) {
            return FLT_MAX;
        }
    }
    const Vec nearest = bounds_nearest(bounds, search->from);
    const float distance = vec_distance_squared(search->from, nearest);
    const bool one_spot =
        bounds->low[AXIS_X] == bounds->high[AXIS_X] && bounds->low[AXIS_Y] == bounds->high[AXIS_Y];
    const bool skipped =
        distance > search->best.measure ||
        (one_spot ? !walls_visible(search->map, search->from, nearest)
                  : distance > 0 && sight_bounds_hidden(search->map, search->from, bounds));
    return skipped ? FLT_MAX : distance;
}

static void visit_body(void *context, int32_t body) {
    sight_try(((CrowdSearch *)context)->search, body);
}

static void try_crowd(const SightIndex *index, FoeSearch *search, int32_t col, int32_t row) {
    const Vec centre = tile_centre(col, row);
    const float half = TILE_SIZE / 2.0f + 2 * MARGIN;
    CrowdSearch crowd = {
        search,
        {.low = {centre.x - half, centre.y - half}, .high = {centre.x + half, centre.y + half}}};
    if (vec_distance_squared(search->from, bounds_nearest(&crowd.tile, search->from)) <=
        search->best.measure) {
        const BodyFilter foes = {search->team, 0, BODY_LIVING};
        body_tree_search(index->tree,
                         &(TreeSearch){foes, &search->best, least_distance, visit_body, &crowd});
    }
}

// Tries the bodies in some tiles of a row, the first of which could be column `origin`.
static void try_tiles(const SightIndex *index, FoeSearch *search, int32_t origin, int32_t row,
                      uint64_t tiles) {
    for (; tiles; tiles &= tiles - 1) {
        const int32_t col = origin + __builtin_ctzll(tiles);
        const int32_t first = index->firsts[row * index->walls.cols + col];
        if (index->occupants[first].count > CROWDED_TILE) {
            try_crowd(index, search, col, row);
            continue;
        }
        for (int32_t i = first; i != NONE; i = index->occupants[i].next) {
            sight_try(search, index->occupants[i].index);
        }
    }
}

typedef struct {
    const SightIndex *index;
    FoeSearch *search;
    float reach_squared;
} LitSearch;

static uint64_t foes_in_word(const SightIndex *index, int32_t team, int32_t word) {
    uint64_t foes = 0;
    for (int32_t set = 0; set < foe_set_count(index, team); set++) {
        foes |= foe_set(index, team, set)[word];
    }
    return foes;
}

static void try_lit_floor(void *context, int32_t row, int32_t first, int32_t last) {
    LitSearch *lit = context;
    lit->search->tests += 8;
    for (int32_t across = first / 64; across <= last / 64; across++) {
        const int32_t word = tile_word(&lit->index->walls, across * 64, row);
        try_tiles(lit->index, lit->search, across * 64, row,
                  foes_in_word(lit->index, lit->search->team, word) &
                      tile_bits_between(across, first, last));
    }
    lit->reach_squared = float_min(lit->reach_squared, lit->search->best.measure);
}

void sight_search(SightIndex *index, FoeSearch *search) {
    if (!index->filled) {
        fill(index, search);
    }
    LitSearch lit = {index, search, 0};
    // A line from the very edge of a tile may start in the one before it.
    const LightSource eye = {&index->walls, vec_sub(search->from, vec(0.01f, 0.01f)),
                             search->from,  &lit.reach_squared,
                             try_lit_floor, &lit};
    float limit = FIRST_REACH * FIRST_REACH / (REACH_GROWTH * REACH_GROWTH);
    do {
        limit *= REACH_GROWTH * REACH_GROWTH;
        lit.reach_squared = float_min(limit, search->best.measure);
        light_shine(&eye);
    } while (search->best.measure > limit);
}

bool sight_search_cached(SightIndex *index, FoeSearch *search) {
    const FloorView view = view_cache_find(index->views, search->from, search->best.measure);
    if (view.count == NONE) {
        return false;
    }
    if (!index->filled) {
        fill(index, search);
    }
    // Most often there is no foe in view, and these plain loops are the quickest to show that.
    uint64_t any = 0;
    search->tests += view.count / 2;
    for (int32_t set = 0; set < foe_set_count(index, search->team); set++) {
        const uint64_t *foes = foe_set(index, search->team, set);
        for (int32_t i = 0; i < view.count; i++) {
            any |= foes[view.words[i]] & view.bits[i];
        }
    }
    int32_t words[FEW_TILES];
    uint64_t tiles[FEW_TILES];
    int32_t count = 0;
    for (int32_t i = 0; any && i < view.count; i++) {
        uint64_t foes = foes_in_word(index, search->team, view.words[i]) & view.bits[i];
        for (; foes; foes &= foes - 1) {
            if (count == FEW_TILES) {
                return false;
            }
            words[count] = view.words[i];
            tiles[count++] = foes & -foes;
        }
    }
    const int32_t row_words = index->walls.row_words;
    for (int32_t i = 0; i < count; i++) {
        try_tiles(index, search, words[i] % row_words * 64, words[i] / row_words, tiles[i]);
    }
    return true;
}

void sight_note_miss(SightIndex *index, const FoeSearch *search) {
    view_cache_note_miss(index->views, search->from, search->best.measure);
}
