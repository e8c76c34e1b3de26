// This puts an object's points in the game's pixels, and restores what an export recorded of them.
#include "convert/tiled/import.h"

#include "content/fields/fields.h"
#include "content/statements.h"
#include "convert/tiled/format.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

enum {
    SEARCHED = 64 // A point is looked for so many places either way, after others came or went.
};

typedef struct {
    DVec exact;
    double slack; // Saving six digits can have moved it so far.
    Vec at;
    Span keys;
} MapWaypoint;

static bool is_at(const MapWaypoint *waypoint, Vec point) {
    return dvec_within(
        (DVec){waypoint->exact.x - (double)point.x, waypoint->exact.y - (double)point.y},
        waypoint->slack);
}

static MapWaypoint *find_waypoint(MapWaypoint *waypoints, size_t count, size_t near, Vec point) {
    for (size_t step = 0; step <= SEARCHED; step++) {
        if (near + step < count && is_at(&waypoints[near + step], point)) {
            return &waypoints[near + step];
        }
        if (near >= step && near - step < count && is_at(&waypoints[near - step], point)) {
            return &waypoints[near - step];
        }
    }
    return NULL;
}

static bool next_recorded(TextLine *line, Vec *point, Span *keys) {
    for (Span word; text_next_line(line);) {
        *keys = line->text;
        if (text_next_word(keys, &word) && number_read_point(word, point) == NUMBER_OK) {
            *keys = span_trim(*keys);
            return true;
        }
    }
    return false;
}

// With as many points as before, keys go by number, so they follow a point that was moved.
// Otherwise they go by position.
static void apply_record(MapLog *log, const TiledObject *object, MapWaypoint *waypoints) {
    const TiledProperty *record = tiled_object_property(object, RECORD_PROPERTY);
    const TextLine start = text_lines("", span_of(record ? record->value : ""));
    const size_t count = tiled_point_count(object);
    size_t recorded = 0;
    Vec point;
    Span keys;
    for (TextLine line = start; recorded <= count && next_recorded(&line, &point, &keys);) {
        recorded++;
    }
    size_t index = 0;
    for (TextLine line = start; index <= count + SEARCHED && next_recorded(&line, &point, &keys);
         index++) {
        MapWaypoint *waypoint =
            recorded == count ? &waypoints[index] : find_waypoint(waypoints, count, index, point);
        if (waypoint) {
            waypoint->at = is_at(waypoint, point) ? point : waypoint->at;
            waypoint->keys = keys;
        } else if (keys.length) {
            map_warning(log, object->line,
                        "left out '%.*s', as its waypoint is gone or has moved: correct it "
                        "in the property '" RECORD_PROPERTY "'",
                        SPAN_ARGS(keys));
        }
    }
}

static void write_keys(MapLog *log, int line, Span keys, Buffer *out) {
    for (Span word, key, value; text_next_word(&keys, &word);) {
        const Field *field =
            word_split_key(word, &key, &value) ? fields_find(&WAYPOINT_FIELDS, key) : NULL;
        if (field) {
            buffer_printf(out, " %s=", field->key);
            wave_text_word(out, span_unquote(value));
        } else {
            map_warning(log, line, "left out '%.*s': a waypoint takes speed=, pause= and fire=",
                        SPAN_ARGS(word));
            return;
        }
    }
}

// This returns NULL after an error.
static MapWaypoint *read_waypoints(const Conversion *conversion, const TiledObject *object) {
    const Transform transform = conversion_transform(conversion, object);
    MapWaypoint *waypoints = memory_zeroed(tiled_point_count(object), sizeof *waypoints);
    for (size_t i = 0; i < tiled_point_count(object); i++) {
        const DVec own = tiled_point(object, i);
        const DVec exact = transform_apply(transform, own);
        if (!dvec_within(exact, LIMIT_COORDINATE)) {
            map_error(conversion->log, object->line,
                      "this object is too far away: the limit is %d px from 0,0, either way",
                      LIMIT_COORDINATE);
            free(waypoints);
            return NULL;
        }
        const double size =
            fmax(fabs(object->at.x) + fabs(own.x), fabs(object->at.y) + fabs(own.y));
        const DVec rounded = dvec_round(exact);
        waypoints[i] =
            (MapWaypoint){exact, size * 6e-6 + 1e-9, vec((float)rounded.x, (float)rounded.y), {0}};
    }
    apply_record(conversion->log, object, waypoints);
    return waypoints;
}

void conversion_write_points(Conversion *conversion, const TiledObject *object, Buffer *out) {
    const size_t count = tiled_point_count(object);
    const bool closed = object->shape == SHAPE_POLYGON;
    conversion->waypoints += count + closed;
    if (conversion->waypoints > LIMIT_WAYPOINTS) {
        map_error(conversion->log, object->line, "too many waypoints: the limit is 100,000");
        return;
    }
    MapWaypoint *waypoints = read_waypoints(conversion, object);
    for (size_t i = 0; waypoints && i < count + closed; i++) {
        buffer_append_byte(out, ' ');
        wave_text_point(out, waypoints[i < count ? i : 0].at);
        write_keys(conversion->log, object->line, i < count ? waypoints[i].keys : (Span){0}, out);
    }
    free(waypoints);
}

bool conversion_position(Conversion *conversion, const TiledObject *object, Vec *position) {
    MapWaypoint *waypoints = read_waypoints(conversion, object);
    const bool fine = waypoints != NULL;
    *position = fine ? waypoints->at : vec(0, 0);
    free(waypoints);
    return fine;
}
