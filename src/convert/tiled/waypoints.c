// This puts an object's points in the game's pixels, and restores what an export recorded of them.
#include "convert/tiled/import.h"

#include "content/fields/fields.h"
#include "content/statements.h"
#include "convert/tiled/format.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

enum {
    SEARCHED = 64 // places either way, for a point after others were added or removed
};

typedef struct {
    Spot spot;
    double slack; // how far saving six digits can have moved it
    Vec at;
    Span keys;
} MapWaypoint;

static size_t count_stops(const TiledObject *object) {
    return object->point_count ? object->point_count : 1;
}

static MapWaypoint *locate(const Conversion *conversion, const TiledObject *object) {
    const Transform transform = conversion_transform(conversion, object);
    const Spot centre = {object->corner.x + object->size.x / 2,
                         object->corner.y + object->size.y / 2};
    MapWaypoint *stops = memory_zeroed(count_stops(object), sizeof *stops);
    for (size_t i = 0; i < count_stops(object); i++) {
        const Spot own = object->point_count ? object->points[i] : centre;
        const Spot spot = transform_apply(transform, own);
        if (!spot_within(spot, LIMIT_COORDINATE)) {
            free(stops);
            return NULL;
        }
        const double size =
            fmax(fabs(object->at.x) + fabs(own.x), fabs(object->at.y) + fabs(own.y));
        const Spot rounded = spot_round(spot);
        stops[i] =
            (MapWaypoint){spot, size * 6e-6 + 1e-9, vec((float)rounded.x, (float)rounded.y), {0}};
    }
    return stops;
}

static bool is_at(const MapWaypoint *stop, Vec point) {
    return spot_within((Spot){stop->spot.x - (double)point.x, stop->spot.y - (double)point.y},
                       stop->slack);
}

static MapWaypoint *find_stop(MapWaypoint *stops, size_t count, size_t near, Vec point) {
    for (size_t step = 0; step <= SEARCHED; step++) {
        if (near + step < count && is_at(&stops[near + step], point)) {
            return &stops[near + step];
        }
        if (near >= step && near - step < count && is_at(&stops[near - step], point)) {
            return &stops[near - step];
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
static void apply_record(Conversion *conversion, const TiledObject *object, MapWaypoint *stops) {
    const TiledProperty *record = tiled_object_property(object, RECORD_PROPERTY);
    const TextLine start = text_lines("", span_of(record ? record->value : ""));
    const size_t count = count_stops(object);
    size_t recorded = 0;
    Vec point;
    Span keys;
    for (TextLine line = start; recorded <= count && next_recorded(&line, &point, &keys);) {
        recorded++;
    }
    size_t index = 0;
    for (TextLine line = start; index <= count + SEARCHED && next_recorded(&line, &point, &keys);
         index++) {
        MapWaypoint *stop =
            recorded == count ? &stops[index] : find_stop(stops, count, index, point);
        if (stop) {
            stop->at = is_at(stop, point) ? point : stop->at;
            stop->keys = keys;
        } else if (keys.length) {
            map_warning(conversion->log, object->line,
                        "left out '%.*s', as its waypoint is gone or has moved: correct it "
                        "in the property '" RECORD_PROPERTY "'",
                        SPAN_ARGS(keys));
        }
    }
}

static void write_keys(Conversion *conversion, const TiledObject *object, Span keys, Buffer *out) {
    for (Span word, key, value; text_next_word(&keys, &word);) {
        const Field *field =
            word_split_key(word, &key, &value) ? fields_find(&WAYPOINT_FIELDS, key) : NULL;
        if (field) {
            buffer_printf(out, " %s=", field->key);
            wave_text_word(out, span_unquote(value));
        } else {
            map_warning(
                conversion->log, object->line,
                "left out '%.*s': a waypoint takes speed=, pause= and fire=", SPAN_ARGS(word));
            return;
        }
    }
}

static MapWaypoint *read_stops(Conversion *conversion, const TiledObject *object) {
    MapWaypoint *stops = locate(conversion, object);
    if (stops) {
        apply_record(conversion, object, stops);
    } else {
        map_error(conversion->log, object->line,
                  "this object is too far away: the limit is %d px from 0,0, either way",
                  LIMIT_COORDINATE);
    }
    return stops;
}

bool conversion_write_points(Conversion *conversion, const TiledObject *object, Buffer *out) {
    const size_t count = count_stops(object);
    const bool closed = object->shape == SHAPE_POLYGON;
    conversion->waypoints += count + closed;
    if (conversion->waypoints > LIMIT_WAYPOINTS) {
        map_error(conversion->log, object->line, "too many waypoints: the limit is 100,000");
        return false;
    }
    MapWaypoint *stops = read_stops(conversion, object);
    const bool fine = stops != NULL;
    for (size_t i = 0; fine && i < count + closed; i++) {
        buffer_append_byte(out, ' ');
        wave_text_point(out, stops[i < count ? i : 0].at);
        write_keys(conversion, object, i < count ? stops[i].keys : (Span){0}, out);
    }
    free(stops);
    return fine;
}

bool conversion_position(Conversion *conversion, const TiledObject *object, Vec *position) {
    MapWaypoint *stops = read_stops(conversion, object);
    const bool fine = stops != NULL;
    *position = fine ? stops->at : vec(0, 0);
    free(stops);
    return fine;
}
