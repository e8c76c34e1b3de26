// This is the search for a trap's prey. It comes while actors move, before they are indexed, so it
// indexes them early, and tries one by one those that have moved since.
#include "sim/space/body_index.h"

enum {
    INDEX_COST = 8 // Making an index and using it costs about this many tries of each actor.
};

typedef struct {
    const Sim *sim;
    const Actor *hunter;
    BestBody best;
} PreySearch;

static bool can_be_prey(const Sim *sim, const Actor *actor) {
    return actor_alive(actor) && field_contains(&sim->map, actor->position);
}

// This reads the actor and not its body, so it is right for one that has moved too.
static void try_prey(void *context, int32_t index) {
    PreySearch *search = context;
    const Actor *foe = &search->sim->actors[index];
    const float distance = vec_distance_squared(search->hunter->position, foe->position);
    if (foe->team != search->hunter->team && best_improves(search->best, index, distance) &&
        can_be_prey(search->sim, foe)) {
        search->best = (BestBody){index, distance};
    }
}

static float least_distance(const void *context, const BodyBounds *bounds) {
    const Vec from = ((const PreySearch *)context)->hunter->position;
    return vec_distance_squared(from, bounds_nearest(bounds, from));
}

static void index_early(const Sim *sim, int32_t next_to_move) {
    Bodies *bodies = sim->bodies;
    bodies->count = sim->world.actor_count;
    for (int32_t i = 0; i < bodies->count; i++) {
        const Actor *actor = &sim->actors[i];
        bodies->list[i] = (Body){.position = actor->position,
                                 .team = actor->team,
                                 .flags = can_be_prey(sim, actor) ? BODY_LIVING : 0};
    }
    body_tree_reset(bodies->tree, bodies->list, bodies->count);
    bodies->prey_unmoved = next_to_move;
    bodies->prey_tries = 0;
}

const Actor *bodies_nearest_prey(const Sim *sim, const Actor *hunter) {
    Bodies *bodies = sim->bodies;
    const int32_t own = (int32_t)(hunter - sim->actors);
    if (bodies->prey_tries > INDEX_COST * sim->world.actor_count && !sim->options.plain) {
        index_early(sim, own);
    }
    PreySearch search = {sim, hunter, {NONE, FLT_MAX}};
    const bool indexed = bodies->prey_unmoved != NONE;
    const int32_t first = indexed ? bodies->prey_unmoved : 0;
    const int32_t end = indexed ? own : sim->world.actor_count;
    for (int32_t i = first; i < end; i++) {
        try_prey(&search, i);
    }
    bodies->prey_tries += end - first;
    bodies->tests += end - first;
    if (indexed) {
        const BodyFilter foes = {hunter->team, 0, BODY_LIVING};
        body_tree_search(bodies->tree,
                         &(TreeSearch){foes, &search.best, least_distance, try_prey, &search});
    }
    return best_actor(sim, search.best);
}
