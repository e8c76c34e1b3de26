// The state of what finds its own way: bots and tanks.
#pragma once

#include "sim/controls.h"

// A bot's or tank's. It starts zeroed.
typedef struct {
    Controls controls; // a tank's, for the next move
} Walker;

// Who waits for a route, and how far the search has come. It starts zeroed.
typedef struct {
    int32_t work_done;
} RouteQueue;
