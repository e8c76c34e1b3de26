// These write the rows of a field table, whose record type is RECORD. Times are given in ticks.
#pragma once

#include "content/fields/fields.h"
#include "core/memory.h"

#define FIELD_ROW(name, member, kind, ...)                                                         \
    { .key = (name), .offset = offsetof(RECORD, member), .type = (kind), .help = __VA_ARGS__ }

// Each ends with the help text, then any further members of Field by name.
#define WHOLE(name, member, low, high, ...)                                                        \
    FIELD_ROW(name, member, FIELD_WHOLE, __VA_ARGS__, .least = (low), .most = (high))
#define NUMBER(name, member, low, high, ...)                                                       \
    FIELD_ROW(name, member, FIELD_NUMBER, __VA_ARGS__, .least = (low), .most = (high))
#define PIXELS(name, member, low, high, ...)                                                       \
    NUMBER(name, member, low, high, __VA_ARGS__, .unit = "px")
#define SPEED(name, member, low, high, ...)                                                        \
    NUMBER(name, member, low, high, __VA_ARGS__, .unit = "px/s")
#define SECONDS(name, member, low, ...)                                                            \
    FIELD_ROW(name, member, FIELD_SECONDS, __VA_ARGS__, .least = (low), .most = LIMIT_RUN_TICKS)
#define FLAG(name, member, ...) FIELD_ROW(name, member, FIELD_FLAG, __VA_ARGS__)
#define CHOICE(name, member, words, ...)                                                           \
    FIELD_ROW(name, member, FIELD_CHOICE, __VA_ARGS__, .choices = (words))
#define REFERENCE(name, member, kind, ...)                                                         \
    FIELD_ROW(name, member, kind, __VA_ARGS__, .initial = NONE)
#define HEX_COLOR(name, member, ...)                                                               \
    FIELD_ROW(name, member, FIELD_COLOR, __VA_ARGS__, .initial = NONE)
#define ASSET(name, member, ...)                                                                   \
    FIELD_ROW(name, member, FIELD_ASSET, __VA_ARGS__, .traits = FIELD_FIXED)

#define FIELD_TABLE(name, rows)                                                                    \
    _Static_assert(COUNT_OF(rows) <= 8 * sizeof(FieldSet), "each field needs a bit");              \
    const FieldTable name = {rows, COUNT_OF(rows)}

enum {
    MOST_POINTS = 1000000,  // This limits damage and score.
    MOST_REACH = 1000000,   // So many px are beyond any two points of a level.
    MOST_TURN_RATE = 21600, // So many degrees a second are a whole turn each tick.
};
