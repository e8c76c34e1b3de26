// It turns real time into ticks. A zeroed Stepper is ready.
#pragma once

typedef struct {
    double owed; // This is in ticks, and below 1 between calls.
} Stepper;

// This is the longest frame that is made up for. After a longer stall the rest is dropped, so the
// game never races to catch up.
#define CATCH_UP_SECONDS 0.1

// It says how many ticks to run now, at `speed` times real time.
int stepper_advance(Stepper *stepper, double seconds, double speed);
// It says how far the picture is from the tick before to the latest, from 0 to 1.
float stepper_fraction(const Stepper *stepper);
