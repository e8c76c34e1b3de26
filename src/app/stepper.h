// Turns real time into ticks. A zeroed Stepper is ready.
#pragma once

typedef struct {
    double owed; // ticks, below 1 between calls
} Stepper;

// The longest frame that is made up for. After a longer stall the rest is dropped, so the game
// never races to catch up.
#define CATCH_UP_SECONDS 0.1

// How many ticks to run now, at `speed` times real time.
int stepper_advance(Stepper *stepper, double seconds, double speed);
// How far the picture is from the tick before to the latest, 0 to 1.
float stepper_fraction(const Stepper *stepper);
