// Popups are words and points that float over the field. Those of a kind that come close together
// join and are counted, and no two are drawn over each other.
#pragma once

#include "view/world/scene.h"

enum {
    MOST_POPUPS = 24
};

// It reads "TEXT ×COUNT +POINTS", without the parts that are NULL, below 2 or 0.
typedef struct {
    const char *text; // It outlives the view, and popups join only if its address is the same.
    int32_t count;
    int64_t points;
    Vec at;
    float size;
    Color color;
    Ticks roll; // Above 0 it is a headline, whose figures roll up for this long.
    Ticks age;
} Popup;

// Zeroed, there are none. The largest come first.
typedef struct {
    Popup items[MOST_POPUPS];
    int32_t count;
} Popups;

void popups_add(Popups *popups, Popup popup);
void popups_tick(Popups *popups);
bool popups_have_headline(const Popups *popups);
void popups_draw(const Popups *popups, const Scene *scene, float fraction);
