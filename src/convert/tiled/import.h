// This turns a Tiled map into a level. The files that do it share the rest of this header.
#pragma once

#include "convert/import.h"
#include "convert/wave_text.h"

// The text must be decoded.
bool tiled_import(const Import *import, Span text, Buffer *wave, Problems *problems);

// The order counts: all from MEANS_SPAWN on are no actor that stands there from the start.
typedef enum {
    MEANS_NOTHING,
    MEANS_WALL,
    MEANS_PATH,
    MEANS_START,
    MEANS_PLACE,
    MEANS_TURRET,
    MEANS_SPAWN,
    MEANS_PORTAL,
    MEANS_PICKUP,
} Means;

typedef struct {
    Means means;
    Span subject; // This is a kind or an item. For a path, it is its follower or else its class.
} Meaning;

// An object becomes this statement.
typedef struct {
    char *text;
    const TiledObject *object;
    Means means;
    int32_t wave;     // This counts from 1, and is 0 for none.
    const char *path; // The statement defines this path. It is NULL for the others.
    bool followed;    // Another statement follows that path.
    bool placed;      // The script has an anchor for it.
    bool left_out;
} ObjectLine;

typedef struct {
    const Import *import;
    TiledMap *map;
    MapLog *log;

    Span script;  // This is empty in a map that was not exported.
    Span carried; // These `included` sections follow the script.
    char *whole;  // This is both, with the files that they include, or NULL.
    int32_t script_waves;
    bool has_arenas; // The tiles are only the first one's, so the reader must judge what is on
                     // floor.
    NameTable kinds, items; // The first gives each kind's Role.
    PathNames path_names;

    int32_t first_col, first_row, cols, rows; // This is the field, in the map's tiles.
    char *tiles; // These are as a wave file's map has them, with a NUL after the last.
    Transform to_field;
    double shape_work;

    ObjectLine *statements;
    size_t statement_count, statement_capacity;
    NameTable statements_by_id;
    size_t waypoints, tile_objects;
    bool has_start;
    Vec start;
} Conversion;

// This is in meaning.c.
Meaning conversion_meaning(const Conversion *conversion, const TiledObject *object);

// These are in field.c.
void conversion_build_field(Conversion *conversion);
// This maps the object's own pixels to the game's.
Transform conversion_transform(const Conversion *conversion, const TiledObject *object);
bool conversion_is_floor(const Conversion *conversion, Vec point);
// This finds the centre of the floor tile whose distance from `point` is nearest to `distance`.
Vec conversion_find_floor(const Conversion *conversion, Vec point, float distance);

// These are in waypoints.c.
// This appends the object's points, each after a space and with its keys.
void conversion_write_points(Conversion *conversion, const TiledObject *object, Buffer *out);
// This gives the object's centre or, for a line, its first point.
bool conversion_position(Conversion *conversion, const TiledObject *object, Vec *position);

// This is in statements.c.
void conversion_read_objects(Conversion *conversion);
