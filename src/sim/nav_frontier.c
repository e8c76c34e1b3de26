#include "sim/nav_frontier.h"

#include "core/hash.h"

void nav_frontier_clear(NavFrontier *frontier) {
    frontier->turn_count = 0;
    frontier->window_count = 0;
    if (++frontier->search == 0) {
        memset(frontier->slots, 0, sizeof frontier->slots);
        frontier->search = 1;
    }
}

bool nav_frontier_has_room(const NavFrontier *frontier) {
    // A cell has fewer neighbours a side than the field has columns.
    const int32_t most = 4 * LIMIT_TILES_ACROSS;
    return int_max(frontier->turn_count, frontier->window_count) + most <= NAV_FRONTIER_SIZE;
}

static NavSlot *slot_of(NavFrontier *frontier, Vec at) {
    for (uint64_t index = hash_vec(HASH_START, at) >> 48;; index++) {
        NavSlot *slot = &frontier->slots[index % (2 * (uint64_t)NAV_FRONTIER_SIZE)];
        if (slot->search != frontier->search) {
            return slot;
        }
        const Vec taken = frontier->turns[slot->turn].at;
        if (taken.x == at.x && taken.y == at.y) {
            return slot;
        }
    }
}

int32_t nav_frontier_turn(NavFrontier *frontier, int32_t before, Vec at) {
    NavTurn turn = {.at = at, .before = before};
    if (before != NONE) {
        turn.length = frontier->turns[before].length + vec_distance(frontier->turns[before].at, at);
    }
    NavSlot *slot = slot_of(frontier, at);
    if (slot->search == frontier->search) {
        NavTurn *known = &frontier->turns[slot->turn];
        // Tiles make many ways equally long, and rounding must not have each one searched again.
        if (turn.length >= known->length * 0.99999f) {
            return NONE;
        }
        known->beaten = true;
    }
    *slot = (NavSlot){frontier->search, frontier->turn_count};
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

void nav_frontier_push(NavFrontier *frontier, const NavWindow *window) {
    heap_raise(frontier->windows, frontier->window_count++, window);
}

NavWindow nav_frontier_pop(NavFrontier *frontier) {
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
