// The cheapest few of any number of things, so that a crowd costs one look at each.
#pragma once

#include <stdint.h>

enum {
    SHORTLIST_ROOM = 48
};

typedef struct {
    int32_t limit; // 1 to SHORTLIST_ROOM
    int32_t count;
    int32_t items[SHORTLIST_ROOM]; // cheapest first; of equals, the first offered
    float costs[SHORTLIST_ROOM];
} Shortlist;

static inline void shortlist_offer(Shortlist *list, int32_t item, float cost) {
    if (list->count == list->limit && cost >= list->costs[list->count - 1]) {
        return;
    }
    list->count += list->count < list->limit;
    int32_t place = list->count - 1;
    for (; place > 0 && list->costs[place - 1] > cost; place--) {
        list->items[place] = list->items[place - 1];
        list->costs[place] = list->costs[place - 1];
    }
    list->items[place] = item;
    list->costs[place] = cost;
}
