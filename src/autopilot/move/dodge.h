// This turns the way that it wants to go into a move that is safe, and smooth when it can be.
#pragma once

#include "autopilot/move/hazards.h"

typedef struct {
    Vec move;         // This is the last tick's, and is no longer than 1.
    Vec refuge;       // The swerve under way ends here.
    int32_t swerving; // So many ticks of it are left.
} Dodge;

typedef struct {
    Vec towards;   // This is the next point on its way.
    bool stops;    // That point is the last.
    float caution; // It falls from 1 to 0 when waiting for a safe moment has got it nowhere.
    bool dashes;   // It would rather dash, wherever that is safe.
} MoveWish;

// Sets the move and the dash button.
void dodge_steer(Dodge *dodge, const Agent *agent, const Hazards *hazards, MoveWish wish,
                 Controls *controls);
