#include "sim/nav/frontier.h"

#include "core/hash.h"

#include <string.h>

enum {
    FEWEST_SLOTS = 512
};

static void slots_empty(NavFrontier *frontier, uint32_t count) {
    frontier->slots_in_use = count;
    if (++frontier->stamp == 0) {
        memset(frontier->slots, 0, sizeof frontier->slots);
        frontier->stamp = 1;
    }
}

void nav_frontier_clear(NavFrontier *frontier) {
    frontier->turn_count = 0;
    frontier->window_count = 0;
    slots_empty(frontier, FEWEST_SLOTS);
}

bool nav_frontier_has_room(const NavFrontier *frontier) {
    // A cell has fewer neighbours a side than the field has columns.
    const int32_t most = 4 * LIMIT_TILES_ACROSS;
    return int_max(frontier->turn_count, frontier->window_count) + most <= NAV_FRONTIER_SIZE;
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

int32_t nav_frontier_turn(NavFrontier *frontier, int32_t before, Vec at) {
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
