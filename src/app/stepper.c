#include "app/stepper.h"

#include "core/units.h"

#include <math.h>

int stepper_advance(Stepper *stepper, double seconds, double speed) {
    // Frames that add up to a whole tick must give it, despite rounding.
    const double rounding = 1e-6;
    stepper->owed += fmin(fmax(seconds, 0), CATCH_UP_SECONDS) * speed * TICKS_PER_SECOND;
    const double ticks = floor(stepper->owed + rounding);
    stepper->owed -= ticks;
    return (int)ticks;
}

float stepper_fraction(const Stepper *stepper) {
    return (float)fmax(stepper->owed, 0);
}
