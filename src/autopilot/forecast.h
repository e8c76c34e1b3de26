// A forecast says where an actor is likely to be, from what a player sees: its route or its motion.
#pragma once

#include "autopilot/agent.h"

typedef struct {
    const Sim *sim;
    const Kind *kind;
    Vec at;
    float facing;
    float ticks; // This counts from now, and stops when the actor escapes.
    bool escaped;

    // This is the kind of the body that moves, which for a part is its parent.
    const Kind *carrier;
    Vec centre;
    float heading, orbit;
    bool rides;
    Vec mount;     // A part has this place on it.
    Flight flight; // With no path, it goes by `motion`.
    Vec motion;
    float motion_ticks; // The motion lasts this much longer.
    float pause;
    float haste; // This is the lap's factor on speeds.
} Forecast;

Forecast forecast_of(const Sim *sim, const Actor *actor);
// Forecasts an actor that enters after `wait` ticks.
Forecast forecast_of_entrance(const Sim *sim, const Entrance *entrance, float wait);
void forecast_advance(Forecast *forecast, float ticks);

// Returns the forecast at the moment that a shot, fired from `from` next tick, would meet it.
Forecast forecast_meeting(const Forecast *forecast, Vec from, const Weapon *weapon);

// Returns whether it will leave the level when its path ends.
static inline bool actor_can_escape(const Actor *actor) {
    return actor->role == ROLE_DRONE && !actor->parent && actor->flight.path != NONE &&
           actor->flight.end == END_DESPAWN;
}
