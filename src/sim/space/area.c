// This is the search for the bodies round a point.
#include "sim/space/body_index.h"

typedef struct {
    const Sim *sim;
    const BodyArea *area;
    int32_t count;     // This many of the oldest are in Bodies.found, if the area has a `most`.
    BestBody youngest; // Once that list is full, only an older body than this can join it.
} AreaSearch;

static bool ring_holds(const AreaSearch *search, int32_t index, float distance_squared) {
    const Sim *sim = search->sim;
    const BodyArea *area = search->area;
    const Actor *actor = &sim->actors[index];
    if (area->ring == RING_SEEN) {
        return distance_squared < area->reach * area->reach &&
               walls_visible(&sim->map, area->centre, actor->position);
    }
    return actor->role == ROLE_TARGET &&
           mine_ring_holds(sim, actor, area->centre, MINE_HOLDING_REACH);
}

// Reading the marks back gives each body once, oldest first.
static inline void mark_if(Bodies *bodies, int32_t index, bool holds) {
    const uint32_t word = (uint32_t)index / 64;
    bodies->marks[word] |= (uint64_t)holds << ((uint32_t)index % 64);
    bodies->mark_groups[word / 64] |= (uint64_t)holds << (word % 64);
}

// The caller is about to read these actors, so memory is asked for them all now.
static int32_t read_marks(const Sim *sim) {
    Bodies *bodies = sim->bodies;
    int32_t count = 0;
    for (int32_t group = 0; group * 64 * 64 < bodies->count; group++) {
        for (uint64_t words = bodies->mark_groups[group]; words; words &= words - 1) {
            const int32_t word = group * 64 + __builtin_ctzll(words);
            for (uint64_t bits = bodies->marks[word]; bits; bits &= bits - 1) {
                bodies->found[count] = &sim->actors[word * 64 + __builtin_ctzll(bits)];
                prefetch_actor(bodies->found[count++]);
            }
            bodies->marks[word] = 0;
        }
        bodies->mark_groups[group] = 0;
    }
    return count;
}

static void add_to_oldest(AreaSearch *search, int32_t index) {
    Actor **found = search->sim->bodies->found;
    Actor *actor = &search->sim->actors[index];
    search->count = int_min(search->count + 1, search->area->most);
    int32_t place = search->count - 1;
    for (; place > 0 && found[place - 1] > actor; place--) {
        found[place] = found[place - 1];
    }
    found[place] = actor;
    if (search->count == search->area->most) {
        search->youngest.index = (int32_t)(found[search->count - 1] - search->sim->actors);
    }
}

static inline void area_try(AreaSearch *search, BodyFilter filter, int32_t index) {
    const BodyArea *area = search->area;
    const Body *body = &search->sim->bodies->list[index];
    const float reach = area->reach + body->radius;
    const float distance = vec_distance_squared(area->centre, body->position);
    const bool near = filter_passes(filter, body) & (distance < reach * reach);
    if (area->most == 0) {
        mark_if(search->sim->bodies, index,
                area->ring == RING_NONE ? near : near && ring_holds(search, index, distance));
    } else if (near && best_improves(search->youngest, index, 0) &&
               (area->ring == RING_NONE || ring_holds(search, index, distance))) {
        add_to_oldest(search, index);
    }
}

static void visit_body(void *context, int32_t index) {
    AreaSearch *search = context;
    area_try(search, search->area->filter, index);
}

// Rounding never makes a greater distance smaller, so this needs no slack.
static float may_hold(const void *context, const BodyBounds *bounds) {
    const AreaSearch *search = context;
    const BodyArea *area = search->area;
    float reach = area->reach + (area->ring == RING_SEEN ? 0 : bounds->high[AXIS_RADIUS]);
    if (area->ring == RING_SEEING) {
        reach = float_min(reach, bounds->high[AXIS_TRIP] * MINE_HOLDING_REACH);
    }
    const bool near =
        vec_distance_squared(area->centre, bounds_nearest(bounds, area->centre)) < reach * reach;
    return near && (area->ring == RING_NONE ||
                    !sight_bounds_hidden(&search->sim->map, area->centre, bounds))
               ? 0
               : FLT_MAX;
}

ActorList bodies_in_area(const Sim *sim, const BodyArea *area) {
    Bodies *bodies = sim->bodies;
    AreaSearch search = {sim, area, 0, {NONE, 0}};
    const Sides box = box_round_line(area->centre, area->centre, area->reach);
    const bool plain = sim->options.plain;
    const int32_t near = plain ? bodies->count : body_grid_near(bodies->grid, box, bodies->near);
    for (int32_t i = 0; i < near; i++) {
        area_try(&search, area->filter, plain ? i : bodies->near[i]);
    }
    if (near == NONE) {
        body_tree_search(bodies->tree, &(TreeSearch){area->filter, &search.youngest, may_hold,
                                                     visit_body, &search});
    }
    if (area->also && area->also - sim->actors < bodies->count) {
        area_try(&search, any_team_with(BODY_LIVING), (int32_t)(area->also - sim->actors));
    }
    return (ActorList){bodies->found, area->most == 0 ? read_marks(sim) : search.count};
}
