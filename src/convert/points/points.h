// This reads lists of points from code, JSON, tables and SVG. The form is
// recognised, never guessed by pairing numbers; docs/designers/import.md lists the forms.
#pragma once

#include "core/problems.h"
#include "core/vec.h"

typedef struct {
    char *name;  // This is as the text has it, so it may be empty or no valid name for a path.
    Vec *points; // There is at least one. Numbered points are in their numbers' order.
    size_t count;
} PointList;

// A zeroed one is empty.
typedef struct {
    PointList *items;
    size_t count, capacity;
    Vec *points; // These are the points of all the lists, which point into them.
    size_t point_count;
} PointLists;

// This gives at least one list, within LIMIT_WAYPOINTS and LIMIT_COORDINATE, and perhaps warnings.
// The file's name is for messages. After an error, `lists` is empty.
bool points_read(const char *file, Span bytes, PointLists *lists, Problems *problems);
// Along each axis that has a negative point, this moves all lists together until the least is a
// tile inside the field. It returns how far.
Vec points_move_into_field(PointLists *lists);
void points_free(PointLists *lists);
