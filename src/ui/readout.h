// These write times and scores as the HUD shows them.
#pragma once

#include <stdint.h>

// It is passed by value, so there is nothing to free.
typedef struct {
    char text[32];
} Readout;

// It rounds to the nearest hundredth, which still tells every tick apart: "0:47.32", "1:02:03.00".
Readout readout_time(int32_t ticks);
// It gives "+1.35", "−0.20" (with a real minus sign), "+1:02.50".
Readout readout_difference(int32_t ticks);
// It groups the digits in threes: "128 400".
Readout readout_score(int64_t score);
