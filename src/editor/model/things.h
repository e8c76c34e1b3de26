// A thing is whatever can be selected on the field.
#pragma once

#include "editor/text/line_buffer.h"
#include "editor/text/statement.h"
#include "platform/draw/rect.h"

typedef enum {
    THING_START,
    THING_PLACED,
    THING_MAP_TURRET, // This is an arrow in the map, with no line of its own.
    THING_PORTAL,
    THING_PICKUP,
    THING_CHOICE,
    THING_SPAWN,
    THING_TRIGGER, // This is a wave's `near`.
    THING_SCENERY,
    THING_DOOR,
    THING_AREA,
    THING_WAYPOINT,
    THING_PATH_COPY,
} ThingType;

enum {
    EVERY_PART = -1
};

// A key stays with its thing through edits.
typedef struct {
    LineId line;
    int32_t part; // This is a waypoint's number or a map turret's column, or else 0.
} ThingKey;

typedef struct {
    ThingKey key;
    ThingType type;
    int32_t line;     // This is 0 for a start that no line gives.
    int32_t index;    // It indexes the level's array of its type or, for a waypoint, the paths.
    int32_t waypoint; // This is an index in Level.waypoints.
    int32_t wave;     // This is NONE if it belongs to no wave.
    const Entrance *entrance; // This is NULL for all but placed and spawned actors.
    const FieldTable *table;  // These are the keys of its line, or NULL for none.
    const void *record;       // Those keys set this record.
    Vec at;
    Vec tiles; // A door or an area covers these columns and rows, from the tile of `at`.
    float facing, radius;
    bool turns;
    bool follows; // It has no place of its own, and starts where its path does.
    bool on_tile; // It stands on a tile's centre.
    bool selected;
} Thing;

// A zeroed Things is empty. The waypoints of a path are together and in order.
typedef struct {
    Thing *items;
    size_t count, capacity;
    ThingKey *wanted; // The next things_find selects these.
    size_t wanted_count, wanted_capacity;
} Things;

// It lists those of `level`, which may be NULL. It selects the wanted ones or, with none, the same
// again.
void things_find(Things *things, const Level *level, const LineBuffer *text);
void things_free(Things *things);

void things_want(Things *things, LineId line, int32_t part);
void things_deselect(Things *things);
// It adds all things of a line to the selection.
void things_select_line(Things *things, int32_t line);
// It returns whether a thing of this type is selected.
bool things_have_selected(const Things *things, ThingType type);
size_t things_selected_count(const Things *things);
// These two return NULL if there is none.
const Thing *things_first_selected(const Things *things);
const Thing *things_with_key(const Things *things, ThingKey key);
// It returns the path whose waypoints or copy are all that is selected, or NONE.
int32_t things_selected_path(const Things *things);

// It finds a key of the thing or of its kind, and the record that the key sets. It returns NULL if
// the key means nothing to this thing as it is now.
const Field *thing_field(const Thing *thing, const Level *level, const char *key,
                         const void **record);

static inline bool thing_is_path(const Thing *thing) {
    return thing->type == THING_WAYPOINT || thing->type == THING_PATH_COPY;
}

static inline bool thing_is_box(const Thing *thing) {
    return thing->tiles.x > 0;
}

// It returns the part of the field that a door or an area covers.
static inline Rect thing_box(const Thing *thing) {
    return (Rect){thing->at.x - TILE_SIZE / 2.0f, thing->at.y - TILE_SIZE / 2.0f,
                  thing->tiles.x * TILE_SIZE, thing->tiles.y * TILE_SIZE};
}

// It returns whether the thing shows while `wave` is being edited.
static inline bool thing_shows(const Thing *thing, int32_t wave) {
    return thing->wave == NONE || thing->wave == wave;
}
