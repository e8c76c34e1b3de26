// The searches of space.h share these indexes, which only this folder looks inside. An index only
// narrows a search, so no result depends on it. A body's number is its actor's index in Sim.actors.
#pragma once

#include "core/four.h"
#include "sim/space/space.h"

// A body is what searches need to know of an actor, packed small.
typedef struct {
    Vec position;
    Vec motion; // This is its move over the tick that ended at `position`.
    float radius, hitbox;
    int32_t team;
    uint16_t flags;
    uint16_t trip; // Its ring as a mine has at most this radius, in TRIP_STEPs.
} Body;

#define TRIP_STEP (1.0f / 32)

static inline bool filter_passes(BodyFilter filter, const Body *body) {
    return body->flags & (body->team == filter.team ? filter.mate_flags : filter.foe_flags);
}

static inline Actor *best_actor(const Sim *sim, BestBody best) {
    return best.index == NONE ? NULL : &sim->actors[best.index];
}

// Ties go to the older, so the order in which bodies are tried does not matter. As an unsigned
// number, NONE comes after every index.
static inline bool best_improves(BestBody best, int32_t index, float measure) {
    return (measure < best.measure) |
           ((measure == best.measure) & ((uint32_t)index < (uint32_t)best.index));
}

// A box keeps its left, top, right and bottom in one vector, to be worked on all at once.
typedef Four Sides;

// A box is made wider by this, which covers rounding in the tests that it stands in front of.
#define BOX_SLACK 0.125f

static inline Sides box_grown(Sides box, float margin) {
    return box + (Sides){-1, -1, 1, 1} * margin;
}

// Returns a box round all that is within `reach` of a line.
static inline Sides box_round_line(Vec from, Vec to, float reach) {
    const Sides start = {from.x, from.y, from.x, from.y};
    const Sides half = ((Sides){to.x, to.y, to.x, to.y} - start) * 0.5f;
    const Sides extent = four_abs(half) + (reach + BOX_SLACK);
    return start + half + extent * (Sides){-1, -1, 1, 1};
}

// Rounds each side down, to a whole number from 0 to its limit.
static inline FourInts box_rounded(Sides box, Sides limits) {
    const Sides kept = four_pick(box > 0, box, (Sides){0});
    return __builtin_convertvector(four_pick(box > limits, limits, kept), FourInts);
}

// A grid over the field sorts bodies by the box that each stayed within during the tick.
typedef struct BodyGrid BodyGrid;

// The grid counts its work in `*tests`. Release it with free().
BodyGrid *body_grid_create(int64_t *tests);
void body_grid_build(BodyGrid *grid, const Body *bodies, int32_t count, Vec field);
// Returns the longest line that is best searched in one piece.
float body_grid_stride(const BodyGrid *grid);

// Lists in `near` the bodies whose boxes touch a box, and returns how many they are. Once searches
// through crowds have cost more than a tree would, it returns NONE for each further one.
int32_t body_grid_near(BodyGrid *grid, Sides box, int32_t near[MAX_ACTORS]);

enum {
    GRID_BATCH_PAIRS = 32 * SWEEP_BATCH + 3 // There is room to fill up the last four.
};

// One of a batch of boxes touches the box of a body.
typedef struct {
    uint16_t box, body;
} GridPair;

// Does the same for up to SWEEP_BATCH small boxes, several times as fast, and returns the number of
// pairs. It leaves out any box that is too large or in a crowd, and clears `listed` for that.
int32_t body_grid_pair_up(BodyGrid *grid, const Sides *boxes, int32_t count, bool *listed,
                          GridPair pairs[GRID_BATCH_PAIRS]);

// The tree splits bodies along these axes.
typedef enum {
    AXIS_X,
    AXIS_Y,
    AXIS_MOTION_X,
    AXIS_MOTION_Y,
    AXIS_RADIUS,
    AXIS_HITBOX,
    AXIS_TRIP,
    AXIS_TEAM,
    AXIS_COUNT
} BodyAxis;

// These are the least and the greatest value on each axis among some bodies.
typedef struct {
    float low[AXIS_COUNT], high[AXIS_COUNT];
    int32_t count;
} BodyBounds;

static inline Vec bounds_nearest(const BodyBounds *bounds, Vec point) {
    return vec(float_clamp(point.x, bounds->low[AXIS_X], bounds->high[AXIS_X]),
               float_clamp(point.y, bounds->low[AXIS_Y], bounds->high[AXIS_Y]));
}

typedef struct {
    BodyFilter filter;
    const BestBody *best; // `visit` improves it. Bodies that cannot improve on it are skipped.
    // Returns a measure that no body within the bounds can beat, or FLT_MAX to skip them all.
    float (*least_measure)(const void *context, const BodyBounds *bounds);
    void (*visit)(void *context, int32_t index);
    void *context;
} TreeSearch;

// A tree of bodies serves the searches for which the grid is too crowded. A node is split only when
// a search needs to look inside it, so a tick that needs no tree pays nothing for it.
typedef struct BodyTree BodyTree;

// The tree counts its work in `*tests`. Release it with free().
BodyTree *body_tree_create(int64_t *tests);
// Forgets the old bodies. The new ones must stay where they are until the next call.
void body_tree_reset(BodyTree *tree, const Body *bodies, int32_t count);
// Call this after a body's flags have changed.
void body_tree_update(BodyTree *tree, int32_t index);
// Visits every body that passes the filter and could improve on the best, and maybe others that
// pass it.
void body_tree_search(BodyTree *tree, const TreeSearch *search);

typedef struct {
    const TileMap *map;
    const Body *bodies;
    Vec from;
    int32_t team;
    BestBody best; // This starts as NONE, at the range squared.
    int64_t tests; // This counts the bodies and the runs of tiles that were looked at.
} FoeSearch;

// Makes a body the best if it is a living, visible foe and nearer. Returns false if only a wall
// kept it from that.
bool sight_try(FoeSearch *search, int32_t index);
// Returns true only if one straight wall hides all of many bodies from a point, and it from them.
bool sight_bounds_hidden(const TileMap *map, Vec from, const BodyBounds *bounds);

// A sight index finds the nearest visible foe in a crowd. It looks only at the tiles that hold a
// foe and that the walls do not hide, and sight_try() decides.
typedef struct SightIndex SightIndex;

SightIndex *sight_index_create(const TileMap *map);
void sight_index_free(SightIndex *index);
void sight_index_set_wall(SightIndex *index, int32_t col, int32_t row, bool solid);
// Takes new bodies and their tree. They are read by the first search that needs them.
void sight_index_reset(SightIndex *index, const Body *bodies, int32_t count, BodyTree *tree);

// Gives what trying every body would.
void sight_search(SightIndex *index, FoeSearch *search);
// Does the same from a cached view, if there is one and it holds few foes. If not, it returns
// false. The searcher must be on the floor.
bool sight_search_cached(SightIndex *index, FoeSearch *search);
// Call this if that returned false and there was no foe to find, so that it learns the place.
void sight_note_miss(SightIndex *index, const FoeSearch *search);

enum {
    MARK_WORDS = (MAX_ACTORS + 63) / 64,
    MARK_GROUPS = (MARK_WORDS + 63) / 64
};

struct Bodies {
    Body list[MAX_ACTORS];
    int32_t count;
    int64_t tests; // The searches have made this many since bodies_take_tests().
    int32_t ring_budget;
    // Actors from this one on had not moved when prey.c last made an index. It is NONE without one.
    int32_t prey_unmoved;
    int32_t prey_tries; // This many have been tried one by one since then.
    BodyGrid *grid;
    BodyTree *tree;
    SightIndex *sight;
    int32_t near[MAX_ACTORS]; // The grid answers here.
    Actor *found[MAX_ACTORS]; // A search of an area answers here.
    // There is a mark for each body, and a group's bit for each word of marks. All are clear
    // between searches.
    uint64_t marks[MARK_WORDS], mark_groups[MARK_GROUPS];
    // A crowd of enemies need look only at these, who are not of TEAM_ENEMY.
    int32_t non_enemy_count;
    int32_t non_enemies[MAX_ACTORS];
};

// Asks memory for the part of an actor that a hit reads.
static inline void prefetch_actor(const Actor *actor) {
    __builtin_prefetch(&actor->id);
    __builtin_prefetch(&actor->max_health);
    __builtin_prefetch(&actor->player);
}
