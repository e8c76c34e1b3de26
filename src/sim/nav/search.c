// This is A* over windows between cells, after the Polyanya algorithm. What can be seen through a
// window is carried across the next cell; the rest of that cell is reached by turning at the
// window's end, if a wall has a corner there.
#include "core/hash.h"
#include "core/memory.h"
#include "sim/nav.h"

#include <stdlib.h>
#include <string.h>

// A window that ends this near a corner, by rounding, ends at it.
#define GRAZE 0.01f

enum {
    FRONTIER_SIZE = 1 << 15,
    FEWEST_SLOTS = 512
};

// A turn is the start, or a wall's corner at which a route bends.
typedef struct {
    Vec at;
    float length;   // The route to here is this long.
    int32_t before; // This is the turn before, or NONE.
    bool beaten;    // A shorter way here has been found since.
} NavTurn;

// A window is a part of the border between two cells, all of which can be seen from a turn.
typedef struct {
    float estimate; // No route through the window is shorter.
    float left, right;
    int32_t turn;
    int32_t cell, from_cell;
    NavSide side; // The window is on this side of `cell`, which lies beyond it.
} NavWindow;

typedef struct {
    uint32_t stamp; // The slot is empty unless this is the frontier's.
    int32_t turn;
} NavSlot;

// The frontier is the corners that a search has reached, and what it has yet to look through.
typedef struct {
    uint32_t stamp;
    uint32_t slots_in_use; // This power of 2 grows with the search, to stay in the cache.
    int32_t turn_count, window_count;
    NavTurn turns[FRONTIER_SIZE];
    NavWindow windows[FRONTIER_SIZE]; // These are a heap, by estimate.
    NavSlot slots[2 * FRONTIER_SIZE]; // These hold the turns, hashed by place.
} NavFrontier;

struct NavSearch {
    const NavMesh *mesh;
    NavPoint goal;
    int32_t work, limit;
    bool over, found;
    int32_t last_turn; // The result ends with this turn, or this is NONE.
    Vec last_bend;     // The result goes on to here from that turn.
    NavFrontier frontier;
};

typedef struct {
    float left, right;
} Interval;

static const Interval ALL = {-FLT_MAX, FLT_MAX};

NavSearch *nav_search_create(void) {
    return memory_zeroed(1, sizeof(NavSearch));
}

void nav_search_free(NavSearch *search) {
    free(search);
}

static void slots_empty(NavFrontier *frontier, uint32_t count) {
    frontier->slots_in_use = count;
    if (++frontier->stamp == 0) {
        memset(frontier->slots, 0, sizeof frontier->slots);
        frontier->stamp = 1;
    }
}

static void frontier_clear(NavFrontier *frontier) {
    frontier->turn_count = 0;
    frontier->window_count = 0;
    slots_empty(frontier, FEWEST_SLOTS);
}

// Returns whether there is room for all that crossing one more cell can add.
static bool frontier_has_room(const NavFrontier *frontier) {
    // A cell has fewer neighbours a side than the field has columns.
    const int32_t most = 4 * LIMIT_TILES_ACROSS;
    return int_max(frontier->turn_count, frontier->window_count) + most <= FRONTIER_SIZE;
}

static NavSlot *slot_of(NavFrontier *frontier, Vec at) {
    for (uint64_t index = hash_vec(HASH_START, at) >> 48;; index++) {
        NavSlot *slot = &frontier->slots[index & (frontier->slots_in_use - 1)];
        if (slot->stamp != frontier->stamp) {
            return slot;
        }
        const Vec taken = frontier->turns[slot->turn].at;
        if (taken.x == at.x && taken.y == at.y) {
            return slot;
        }
    }
}

static void slots_grow(NavFrontier *frontier) {
    slots_empty(frontier, 2 * frontier->slots_in_use);
    for (int32_t i = 0; i < frontier->turn_count; i++) {
        *slot_of(frontier, frontier->turns[i].at) = (NavSlot){frontier->stamp, i};
    }
}

// Adds a turn at `at`, straight on from `before`. Returns NONE if as short a way there is known.
static int32_t frontier_turn(NavFrontier *frontier, int32_t before, Vec at) {
    if (2 * (uint32_t)frontier->turn_count >= frontier->slots_in_use) {
        slots_grow(frontier);
    }
    NavTurn turn = {.at = at, .before = before};
    if (before != NONE) {
        turn.length = frontier->turns[before].length + vec_distance(frontier->turns[before].at, at);
    }
    NavSlot *slot = slot_of(frontier, at);
    if (slot->stamp == frontier->stamp) {
        NavTurn *known = &frontier->turns[slot->turn];
        // Tiles make many ways equally long, and rounding must not have each one searched again.
        if (turn.length >= known->length * 0.99999f) {
            return NONE;
        }
        known->beaten = true;
    }
    *slot = (NavSlot){frontier->stamp, frontier->turn_count};
    frontier->turns[frontier->turn_count] = turn;
    return frontier->turn_count++;
}

static void heap_raise(NavWindow *heap, int32_t hole, const NavWindow *window) {
    while (hole > 0 && window->estimate <= heap[(hole - 1) / 2].estimate) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = *window;
}

// Takes out the window with the least estimate.
static NavWindow frontier_pop(NavFrontier *frontier) {
    NavWindow *heap = frontier->windows;
    const NavWindow least = heap[0];
    const int32_t count = --frontier->window_count;
    const NavWindow last = heap[count];
    int32_t hole = 0;
    for (int32_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        heap[hole] = heap[child];
        hole = child;
    }
    heap_raise(heap, hole, &last);
    return least;
}

static NavSide side_opposite(NavSide side) {
    return side == NAV_TOP ? NAV_BOTTOM : NAV_TOP;
}

// Finds what `cell` shares with a neighbour on its `side`.
static Interval border_between(const NavCell *cell, NavSide side, const NavCell *neighbour) {
    const NavSide facing = side_opposite(side);
    return (Interval){float_max(cell->left[side], neighbour->left[facing]),
                      float_min(cell->right[side], neighbour->right[facing])};
}

// Finds the point of a window on the shortest way through it to the goal, were there no walls.
static Vec window_crossing(const NavSearch *search, const NavWindow *window) {
    const Vec from = search->frontier.turns[window->turn].at;
    const Vec goal = search->goal.at;
    const float y = search->mesh->cells[window->cell].y[window->side];
    const float before = fabsf(y - from.y);
    const float share = before > 0 ? before / (before + fabsf(goal.y - y)) : 0;
    return vec(float_clamp(float_lerp(from.x, goal.x, share), window->left, window->right), y);
}

static void window_open(NavSearch *search, NavWindow window) {
    const NavTurn *turn = &search->frontier.turns[window.turn];
    const Vec crossing = window_crossing(search, &window);
    window.estimate =
        turn->length + vec_distance(turn->at, crossing) + vec_distance(crossing, search->goal.at);
    heap_raise(search->frontier.windows, search->frontier.window_count++, &window);
}

static bool cell_is_dead_end(const NavSearch *search, int32_t index) {
    const NavCell *cell = &search->mesh->cells[index];
    return cell->neighbour_count[NAV_TOP] + cell->neighbour_count[NAV_BOTTOM] == 1 &&
           index != search->goal.cell;
}

// Opens the part `seen` of one side of a cell, which the turn does not lie on.
static void side_look(NavSearch *search, int32_t turn, int32_t index, NavSide side, Interval seen) {
    const NavMesh *mesh = search->mesh;
    const NavCell *cell = &mesh->cells[index];
    for (int32_t i = 0; i < cell->neighbour_count[side]; i++) {
        const int32_t next = mesh->band_cells[cell->first_neighbour[side] + i];
        const Interval border = border_between(cell, side, &mesh->cells[next]);
        const float left = float_max(border.left, seen.left);
        const float right = float_min(border.right, seen.right);
        if (left < right && !cell_is_dead_end(search, next)) {
            window_open(search,
                        (NavWindow){0, left, right, turn, next, index, side_opposite(side)});
        }
    }
}

// Goes along the side of a cell that the turn lies on, and round into each neighbour that has some
// of `wanted`.
static void side_follow(NavSearch *search, int32_t turn, int32_t index, NavSide side,
                        Interval wanted) {
    const NavMesh *mesh = search->mesh;
    const NavCell *cell = &mesh->cells[index];
    const Vec from = search->frontier.turns[turn].at;
    for (int32_t i = 0; i < cell->neighbour_count[side]; i++) {
        const int32_t next = mesh->band_cells[cell->first_neighbour[side] + i];
        const Interval border = border_between(cell, side, &mesh->cells[next]);
        if (float_max(border.left, wanted.left) >= float_min(border.right, wanted.right) ||
            cell_is_dead_end(search, next)) {
            continue;
        }
        const Vec corner = {float_clamp(from.x, border.left, border.right), from.y};
        const int32_t round =
            corner.x == from.x ? turn : frontier_turn(&search->frontier, turn, corner);
        if (round != NONE) {
            window_open(search, (NavWindow){0, border.left, border.right, round, next, index,
                                            side_opposite(side)});
        }
    }
}

// Returns whether a wall juts out where the edges of two cells meet. `outwards` is -1 on the left.
static bool edges_make_corner(const float before[2], const float after[2], NavSide entry,
                              int32_t outwards) {
    const int32_t downwards = entry == NAV_TOP ? 1 : -1;
    return before[side_opposite(entry)] != after[entry] ||
           (nav_edge_slope(after) - nav_edge_slope(before)) * downwards * outwards > 0;
}

// Turns at one end of a window, to reach the part `hidden` of the far side and `beside` of the
// near.
static void window_turn(NavSearch *search, const NavWindow *window, float x, Interval hidden,
                        Interval beside) {
    const Vec corner = {x, search->mesh->cells[window->cell].y[window->side]};
    const int32_t turn = frontier_turn(&search->frontier, window->turn, corner);
    if (turn != NONE) {
        side_look(search, turn, window->cell, side_opposite(window->side), hidden);
        side_follow(search, turn, window->cell, window->side, beside);
    }
}

static void window_cross(NavSearch *search, const NavWindow *window) {
    const NavCell *cell = &search->mesh->cells[window->cell];
    const NavCell *before = &search->mesh->cells[window->from_cell];
    const NavSide entry = window->side;
    const NavSide exit = side_opposite(entry);
    const Vec from = search->frontier.turns[window->turn].at;
    const Interval border = border_between(cell, entry, before);
    const Interval to_left = {-FLT_MAX, border.left};
    const Interval to_right = {border.right, FLT_MAX};
    const float rise = cell->y[entry] - from.y;
    if (rise == 0) {
        side_look(search, window->turn, window->cell, exit, ALL);
        side_follow(search, window->turn, window->cell, entry, to_left);
        side_follow(search, window->turn, window->cell, entry, to_right);
        return;
    }
    const float depth = cell->y[exit] - cell->y[entry];
    const Interval seen = {window->left + (window->left - from.x) / rise * depth,
                           window->right + (window->right - from.x) / rise * depth};
    side_look(search, window->turn, window->cell, exit, seen);
    if (window->left <= border.left + GRAZE &&
        edges_make_corner(before->left, cell->left, entry, -1)) {
        window_turn(search, window, border.left, (Interval){-FLT_MAX, seen.left}, to_left);
    }
    if (window->right >= border.right - GRAZE &&
        edges_make_corner(before->right, cell->right, entry, 1)) {
        window_turn(search, window, border.right, (Interval){seen.right, FLT_MAX}, to_right);
    }
}

static void search_end(NavSearch *search, int32_t turn, Vec bend, bool found) {
    search->over = true;
    search->found = found;
    search->last_turn = turn;
    search->last_bend = bend;
}

static void search_arrive(NavSearch *search, const NavWindow *window) {
    const Vec crossing = window_crossing(search, window);
    const bool bends = crossing.x == window->left || crossing.x == window->right;
    search_end(search, window->turn, bends ? crossing : search->goal.at, true);
}

// Settles for the open window that is nearest to the goal.
static void search_give_up(NavSearch *search) {
    float least = FLT_MAX;
    search_end(search, NONE, search->goal.at, false);
    for (int32_t i = 0; i < search->frontier.window_count; i++) {
        const NavWindow *window = &search->frontier.windows[i];
        const Vec crossing = window_crossing(search, window);
        const float squared = vec_distance_squared(crossing, search->goal.at);
        if (squared < least) {
            least = squared;
            search_end(search, window->turn, crossing, false);
        }
    }
}

static int32_t cell_work(const NavCell *cell) {
    return 1 + (cell->neighbour_count[NAV_TOP] + cell->neighbour_count[NAV_BOTTOM]) / 4;
}

void nav_search_begin(NavSearch *search, const NavMesh *mesh, NavPoint from, NavPoint to,
                      int32_t limit) {
    search->mesh = mesh;
    search->goal = to;
    search->work = 0;
    search->limit = int_min(limit, NAV_WORK_LIMIT);
    search->over = false;
    frontier_clear(&search->frontier);
    if (from.cell == NONE || nav_mesh_island(mesh, from) != nav_mesh_island(mesh, to)) {
        search_end(search, NONE, to.at, false);
        return;
    }
    const int32_t start = frontier_turn(&search->frontier, NONE, from.at);
    if (from.cell == to.cell) {
        search_end(search, start, to.at, true);
        return;
    }
    const NavCell *cell = &mesh->cells[from.cell];
    search->work = cell_work(cell);
    for (int32_t side = NAV_TOP; side <= NAV_BOTTOM; side++) {
        if (from.at.y == cell->y[side]) {
            side_follow(search, start, from.cell, (NavSide)side, ALL);
        } else {
            side_look(search, start, from.cell, (NavSide)side, ALL);
        }
    }
}

bool nav_search_run(NavSearch *search, int32_t work) {
    NavFrontier *frontier = &search->frontier;
    while (!search->over && search->work < work) {
        if (frontier->window_count == 0 || search->work >= search->limit ||
            !frontier_has_room(frontier)) {
            search_give_up(search);
            break;
        }
        const NavWindow window = frontier_pop(frontier);
        search->work += cell_work(&search->mesh->cells[window.cell]);
        if (window.cell == search->goal.cell) {
            search_arrive(search, &window);
        } else if (!frontier->turns[window.turn].beaten) {
            window_cross(search, &window);
        }
    }
    return search->over;
}

int32_t nav_search_work(const NavSearch *search) {
    return search->work;
}

static void route_append(NavRoute *route, Vec *end, Vec corner) {
    const float leg = vec_distance(*end, corner);
    if (leg > 0) {
        if (route->count < NAV_ROUTE_CORNERS) {
            route->corners[route->count] = corner;
        }
        route->count++;
        route->length += leg;
        *end = corner;
    }
}

void nav_search_route(const NavSearch *search, NavRoute *route) {
    const NavTurn *turns = search->frontier.turns;
    *route = (NavRoute){.found = search->found};
    if (search->last_turn == NONE) {
        return;
    }
    for (int32_t turn = search->last_turn; turns[turn].before != NONE; turn = turns[turn].before) {
        route->count++;
    }
    int32_t place = route->count;
    for (int32_t turn = search->last_turn; place-- > 0; turn = turns[turn].before) {
        if (place < NAV_ROUTE_CORNERS) {
            route->corners[place] = turns[turn].at;
        }
    }
    Vec end = turns[search->last_turn].at;
    route->length = turns[search->last_turn].length;
    route_append(route, &end, search->last_bend);
    if (search->found) {
        route_append(route, &end, search->goal.at);
    }
    if (route->count == 0) {
        route->corners[route->count++] = end;
    }
    route->clipped = route->count > NAV_ROUTE_CORNERS;
    route->count = int_min(route->count, NAV_ROUTE_CORNERS);
}
