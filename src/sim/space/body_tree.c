// This is a k-d tree over all that a body has, which is built as searches need it.
#include "sim/space/body_index.h"

#include "core/memory.h"

#include <string.h>

enum {
    LEAF_BODIES = 8,
    FEW_TEAMS = 8
};

typedef struct {
    BodyBounds bounds;
    int32_t first;    // Its bodies start here in BodyTree.order, oldest first until it is split.
    int32_t parent;   // The root's is NONE.
    int32_t children; // This is the first of two, or 0 until it is split.
    int32_t oldest;   // None of its living bodies is older.
    unsigned flags;   // None of its bodies has any other.
    bool stack;       // Its bodies differ in nothing but age and flags.
} TreeNode;

struct BodyTree {
    const Body *bodies;
    int32_t body_count, node_count;
    int64_t *tests;
    int32_t order[MAX_ACTORS], spare[MAX_ACTORS];
    int32_t homes[MAX_ACTORS]; // Each body that has flags is in this unsplit node.
    TreeNode nodes[2 * MAX_ACTORS];
};

BodyTree *body_tree_create(int64_t *tests) {
    BodyTree *tree = memory_resize(NULL, 1, sizeof *tree);
    tree->tests = tests;
    body_tree_reset(tree, NULL, 0);
    return tree;
}

void body_tree_reset(BodyTree *tree, const Body *bodies, int32_t count) {
    tree->bodies = bodies;
    tree->body_count = count;
    tree->node_count = 0;
}

typedef struct {
    float of[AXIS_COUNT];
} BodyPoint;

static inline BodyPoint point_of(const Body *body) {
    return (BodyPoint){{body->position.x, body->position.y, body->motion.x, body->motion.y,
                        body->radius, body->hitbox, (float)body->trip * TRIP_STEP,
                        (float)body->team}};
}

static void read_flags(const BodyTree *tree, TreeNode *node) {
    unsigned flags = 0;
    int32_t oldest = MAX_ACTORS;
    for (int32_t i = node->first + node->bounds.count - 1; i >= node->first; i--) {
        const unsigned own = tree->bodies[tree->order[i]].flags;
        flags |= own;
        oldest = own & BODY_LIVING ? tree->order[i] : oldest;
    }
    node->flags = flags;
    node->oldest = oldest;
}

static void measure_bounds(const BodyTree *tree, TreeNode *node) {
    BodyPoint low = point_of(&tree->bodies[tree->order[node->first]]);
    BodyPoint high = low;
    for (int32_t i = node->first + 1; i < node->first + node->bounds.count; i++) {
        const BodyPoint point = point_of(&tree->bodies[tree->order[i]]);
        for (int32_t axis = 0; axis < AXIS_COUNT; axis++) {
            low.of[axis] = float_min(low.of[axis], point.of[axis]);
            high.of[axis] = float_max(high.of[axis], point.of[axis]);
        }
    }
    memcpy(node->bounds.low, low.of, sizeof low.of);
    memcpy(node->bounds.high, high.of, sizeof high.of);
    node->stack = true;
    for (int32_t axis = 0; axis < AXIS_COUNT; axis++) {
        node->stack &= low.of[axis] == high.of[axis];
    }
}

static void add_node(BodyTree *tree, int32_t parent, int32_t first, int32_t count) {
    TreeNode *node = &tree->nodes[tree->node_count];
    *node = (TreeNode){.bounds.count = count, .first = first, .parent = parent};
    if (parent != NONE && tree->nodes[parent].stack) {
        node->bounds = tree->nodes[parent].bounds;
        node->bounds.count = count;
        node->stack = true;
    } else if (count > 0) {
        measure_bounds(tree, node);
    }
    read_flags(tree, node);
    for (int32_t i = first; i < first + count; i++) {
        tree->homes[tree->order[i]] = tree->node_count;
    }
    tree->node_count++;
    *tree->tests += count;
}

static void add_root(BodyTree *tree) {
    int32_t count = 0;
    for (int32_t i = 0; i < tree->body_count; i++) {
        tree->homes[i] = NONE;
        tree->order[count] = i;
        count += tree->bodies[i].flags != 0;
    }
    add_node(tree, NONE, 0, count);
}

// A few teams are parted first, since most searches want only one side. Many are parted last.
static BodyAxis widest_axis(const BodyBounds *bounds) {
    const float teams = bounds->high[AXIS_TEAM] - bounds->low[AXIS_TEAM];
    BodyAxis widest = AXIS_TEAM;
    float width = teams > 0 && teams < FEW_TEAMS ? FLT_MAX : 0;
    for (BodyAxis axis = 0; axis < AXIS_TEAM; axis++) {
        if (bounds->high[axis] - bounds->low[axis] > width) {
            width = bounds->high[axis] - bounds->low[axis];
            widest = axis;
        }
    }
    return widest;
}

// Moves the lower half of an axis's range to the front, and returns how many bodies that is. Both
// sides stay in order of age, and neither is empty.
static int32_t partition(BodyTree *tree, const TreeNode *node) {
    const BodyAxis axis = widest_axis(&node->bounds);
    const float low = node->bounds.low[axis];
    const float high = node->bounds.high[axis];
    const float middle = (low + high) / 2 < high ? (low + high) / 2 : low;
    int32_t *order = &tree->order[node->first];
    int32_t lower = 0;
    for (int32_t i = 0; i < node->bounds.count; i++) {
        const int32_t index = order[i];
        order[lower] = tree->spare[i - lower] = index;
        lower += point_of(&tree->bodies[index]).of[axis] <= middle;
    }
    memcpy(order + lower, tree->spare, (size_t)(node->bounds.count - lower) * sizeof *order);
    return lower;
}

static void split(BodyTree *tree, TreeNode *node) {
    const int32_t lower = node->stack ? node->bounds.count / 2 : partition(tree, node);
    const int32_t parent = (int32_t)(node - tree->nodes);
    node->children = tree->node_count;
    add_node(tree, parent, node->first, lower);
    add_node(tree, parent, node->first + lower, node->bounds.count - lower);
}

// Takes its flags and its oldest body from its children, and so on up to the root.
static void update_upwards(BodyTree *tree, TreeNode *node) {
    for (;; node = &tree->nodes[node->parent]) {
        const TreeNode *children = &tree->nodes[node->children];
        const unsigned flags = children[0].flags | children[1].flags;
        const int32_t oldest = int_min(children[0].oldest, children[1].oldest);
        const bool same = flags == node->flags && oldest == node->oldest;
        node->flags = flags;
        node->oldest = oldest;
        if (same || node->parent == NONE) {
            return;
        }
    }
}

void body_tree_update(BodyTree *tree, int32_t index) {
    if (tree->node_count == 0 || tree->homes[index] == NONE) {
        return;
    }
    TreeNode *node = &tree->nodes[tree->homes[index]];
    node->flags |= tree->bodies[index].flags;
    // A large node is read again when it is split.
    if (node->bounds.count <= LEAF_BODIES) {
        read_flags(tree, node);
    }
    if (node->parent != NONE) {
        update_upwards(tree, &tree->nodes[node->parent]);
    }
}

// Returns the best that a search could find in a node, which is no better than `above`, the measure
// of its parent. The parts of a stack measure just what it does.
static inline BestBody lower_bound(const TreeSearch *search, const TreeNode *node, float above,
                                   bool of_stack) {
    const BodyFilter filter = search->filter;
    const float team = (float)filter.team;
    const float low = node->bounds.low[AXIS_TEAM];
    const float high = node->bounds.high[AXIS_TEAM];
    const unsigned wanted = (low <= team && team <= high ? filter.mate_flags : 0) |
                            (low != team || high != team ? filter.foe_flags : 0);
    const int32_t oldest = wanted & BODY_TURRET ? 0 : node->oldest;
    if (!(node->flags & wanted) || !best_improves(*search->best, oldest, above)) {
        return (BestBody){0, FLT_MAX};
    }
    return (BestBody){oldest,
                      of_stack ? above : search->least_measure(search->context, &node->bounds)};
}

static inline bool may_improve(const TreeSearch *search, BestBody bound) {
    return bound.measure != FLT_MAX && best_improves(*search->best, bound.index, bound.measure);
}

static void search_node(BodyTree *tree, const TreeSearch *search, TreeNode *node, BestBody bound) {
    *tree->tests += LEAF_BODIES;
    if (node->bounds.count <= LEAF_BODIES) {
        for (int32_t i = node->first; i < node->first + node->bounds.count; i++) {
            const int32_t index = tree->order[i];
            if (filter_passes(search->filter, &tree->bodies[index]) &&
                best_improves(*search->best, index, bound.measure)) {
                search->visit(search->context, index);
            }
        }
        return;
    }
    if (node->children == 0) {
        split(tree, node);
        update_upwards(tree, node);
    }
    TreeNode *children = &tree->nodes[node->children];
    const BestBody left = lower_bound(search, &children[0], bound.measure, node->stack);
    const BestBody right = lower_bound(search, &children[1], bound.measure, node->stack);
    const bool right_first = best_improves(left, right.index, right.measure);
    if (may_improve(search, right_first ? right : left)) {
        search_node(tree, search, &children[right_first], right_first ? right : left);
    }
    if (may_improve(search, right_first ? left : right)) {
        search_node(tree, search, &children[!right_first], right_first ? left : right);
    }
}

void body_tree_search(BodyTree *tree, const TreeSearch *search) {
    if (tree->node_count == 0) {
        add_root(tree);
    }
    const BestBody bound = lower_bound(search, tree->nodes, 0, false);
    if (may_improve(search, bound)) {
        search_node(tree, search, tree->nodes, bound);
    }
}
