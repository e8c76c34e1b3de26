// What happened in a step. Events are output only: no rule reads them.
#pragma once

#include "sim/actor.h"

// `at` is always set. Beside each type are its other fields.
typedef enum {
    EVENT_SPAWN,    // id, subject: kind, team
    EVENT_WAYPOINT, // id, amount: the waypoint's number
    EVENT_DESPAWN,  // id, subject: kind, team
    EVENT_DEATH,    // id, subject: kind, team
    EVENT_FIRE,     // id: the shot, other: owner, subject: weapon (or a BOLT), team, angle
    EVENT_RETARGET, // id, other: the target or 0, amount: 1 if that is a new target, team
    EVENT_EXPLODE,  // id, subject: weapon, team
    EVENT_DAMAGE,   // id, amount, subject: kind, team
    EVENT_MODE,     // id, amount: the Mode
    EVENT_TELEPORT, // id, subject: the exit's colour, amount: a falling turret's passes, else 0
    EVENT_WAVE,     // amount: its index, which counts on through repeats
    EVENT_MESSAGE,  // text
    EVENT_CLEARED,  // amount: the index of a wave that is over
    EVENT_ESCAPE,   // id, amount: escapes so far
    EVENT_SCORE,    // amount: points, subject: the chain's factor
    EVENT_IMPACT,   // a bullet ends on a wall or, with `other`, an actor; subject: weapon, team,
                    // angle
    EVENT_BLOCKED,  // id: an actor that a hit did not hurt
    EVENT_WINDUP,   // id, amount: ticks until it attacks
    EVENT_DASH,     // id, angle
    EVENT_EMPTY,    // id: a player who asked for a missile and has none
    EVENT_PICKUP,   // id: the pickup, other: who took it, subject: item
    EVENT_PORTAL,   // subject: the colour that opened, angle
    EVENT_LAND,     // id: a turret, amount: actors crushed
    EVENT_PHASE,    // id, subject: its new kind
    EVENT_HEAL,     // id, other: the healer, amount
    EVENT_RESULT,   // amount: the Result
    EVENT_TYPE_COUNT,
} EventType;

typedef struct {
    EventType type;
    int32_t subject;
    int32_t amount;
    int32_t team;
    Id id, other;
    Vec at;
    float angle;
    const char *text; // valid until the next step
} Event;
