// This reads `path` and `curve`. Replays depend on the points that are made here.
#include "content/read/reader.h"

#include <stdlib.h>

enum {
    FILLER_SPACING = 24, // This is in px.
    MOST_STEPS_A_LEG = 32,
};

static const Field POINT = {.key = "point", .offset = offsetof(Waypoint, at), .type = FIELD_POINT};

static void add_waypoint(LevelReader *reader, Waypoint waypoint) {
    Level *level = reader->level;
    if (reader_has_room(reader, level->waypoint_count, LIMIT_WAYPOINTS, "waypoints")) {
        ARRAY_PUSH(level->waypoints, level->waypoint_count, reader->capacity.waypoints, waypoint);
    }
}

Span level_take_point(Span *word) {
    Span x;
    Span y;
    Span rest;
    const Span whole = *word;
    *word = (Span){0};
    if (!span_split(whole, ',', &x, &rest) || !span_split(rest, ',', &y, &rest) ||
        span_has(x, ';') || span_has(y, ';')) {
        return whole;
    }
    const bool bracketed = y.length && y.start[y.length - 1] == ')';
    const bool tight_then_loose = y.start == span_end(x) + 1 && rest.start > span_end(y) + 1;
    if (!bracketed && !tight_then_loose && rest.length) {
        return whole;
    }
    *word = rest;
    return span_between(x.start, span_end(y));
}

static void read_points(LevelReader *reader, const Definition *definition, int32_t first) {
    Level *level = reader->level;
    KeyTarget keys = {.table = &WAYPOINT_FIELDS};
    for (Span word; reader_can_continue(reader) && text_next_word(&reader->rest, &word);) {
        if (!span_has(word, '=')) {
            while (word.length && reader_can_continue(reader)) {
                Waypoint waypoint = {.number = level->waypoint_count - first};
                fields_reset(&WAYPOINT_FIELDS, &waypoint);
                // A path's points are written alike, so one error speaks for the rest.
                if (!reader_field(reader, &POINT, level_take_point(&word), &waypoint)) {
                    return;
                }
                add_waypoint(reader, waypoint);
            }
            keys.given = (FieldSet){0};
        } else if (level->waypoint_count == first) {
            reader_error(reader, word,
                         "a key belongs to the point before it: put this after one, or add "
                         "copy=PATH to change another path");
        } else {
            keys.record = &level->waypoints[level->waypoint_count - 1];
            reader_key(reader, word, &keys, 1);
        }
    }
    if (level->waypoint_count == first && reader_can_continue(reader)) {
        reader_error(reader, definition->name, "the path '%.*s' has no waypoints: add X,Y X,Y...",
                     SPAN_ARGS(definition->name));
    }
}

static void add_fillers(LevelReader *reader, const Waypoint *from, const Waypoint *to) {
    const float length = vec_distance(from->at, to->at);
    const int32_t steps = int_min((int32_t)(length / FILLER_SPACING), MOST_STEPS_A_LEG);
    for (int32_t step = 1; step < steps; step++) {
        add_waypoint(reader, (Waypoint){.speed = to->speed, .fire = NONE, .number = NONE});
    }
}

static void smooth(LevelReader *reader, int32_t first) {
    Level *level = reader->level;
    const int32_t count = level->waypoint_count - first;
    if (count < 3) {
        return;
    }
    Waypoint *points = memory_copy(&level->waypoints[first], (size_t)count * sizeof *points);
    level->waypoint_count = first + 1;
    for (int32_t leg = 0; leg + 1 < count && reader_can_continue(reader); leg++) {
        add_fillers(reader, &points[leg], &points[leg + 1]);
        add_waypoint(reader, points[leg + 1]);
    }
    free(points);
    points = &level->waypoints[first];
    for (int32_t i = 0; i < level->waypoint_count - first; i++) {
        if (points[i].number != NONE) {
            curve_fit_leg(points, level->waypoint_count - first, i);
        }
    }
}

static Waypoint copied_waypoint(const Level *level, const WavePath *path, int32_t index) {
    const WavePath *original = &level->paths[path->copy];
    const Waypoint *points = &level->waypoints[original->first];
    const int32_t last = original->count - 1;
    Waypoint point = points[path->reverse ? last - index : index];
    if (path->reverse) {
        point.speed = points[index ? last - index + 1 : 0].speed; // Each leg keeps its speed.
        point.number = point.number == NONE ? NONE : points[last].number - point.number;
    }
    point.at = vec_add(mirror_point(&level->map, path->mirror, point.at), path->shift);
    return point;
}

static void copy_points(LevelReader *reader, WavePath *path) {
    const Level *level = reader->level;
    path->curved = level->paths[path->copy].curved;
    path->flipped = level->paths[path->copy].flipped != mirror_flips(path->mirror);
    for (int32_t i = 0; i < level->paths[path->copy].count && reader_can_continue(reader); i++) {
        const Waypoint point = copied_waypoint(level, path, i);
        if (point.number != NONE &&
            float_max(fabsf(point.at.x), fabsf(point.at.y)) > LIMIT_COORDINATE) {
            reader_error(reader, reader->keyword,
                         "this copy is too far away: the limit is %d px from 0,0, either way",
                         LIMIT_COORDINATE);
            problems_mark_limit(reader->problems);
            return;
        }
        add_waypoint(reader, point);
    }
}

static void define_path(LevelReader *reader, int32_t index) {
    Level *level = reader->level;
    const size_t errors = reader->problems->errors;
    const Definition *definition = reader_enter(reader, FIELD_PATH, index);
    WavePath *path = &level->paths[index];
    *path = (WavePath){.name = reader_add_text(reader, definition->name),
                       .first = level->waypoint_count,
                       .line = reader->line.number,
                       .curved = syntax_is(definition->syntax, STATEMENT_CURVE),
                       .copy = NONE};
    if (definition->base != NONE) {
        reader_keys(reader, &(KeyTarget){.table = &PATH_COPY_FIELDS, .record = path}, 1);
        path->copy = definition->base;
        copy_points(reader, path);
    } else if (!definition->broken) {
        read_points(reader, definition, path->first);
        if (path->curved) {
            smooth(reader, path->first);
        }
    }
    // A wrong path stays empty, so that its uses add no errors of their own.
    path->count = reader->problems->errors == errors ? level->waypoint_count - path->first : 0;
}

void define_paths(LevelReader *reader) {
    Level *level = reader->level;
    level->path_count = reader_namespace(reader, FIELD_PATH)->count;
    reader->capacity.paths = (size_t)level->path_count;
    level->paths = memory_zeroed(reader->capacity.paths, sizeof *level->paths);
    for (int32_t i = 0; i < level->path_count && reader_can_continue(reader); i++) {
        define_path(reader, i);
    }
}

int32_t reader_mirror_path(LevelReader *reader, int32_t path, Mirror mirror, int32_t fresh) {
    static const char *const axes[] = {"", "x", "y", "xy"};
    Level *level = reader->level;
    if (path == NONE || mirror == MIRROR_NONE) {
        return path;
    }
    if (level->paths[path].image < fresh) {
        const ShortText name =
            short_text("%.*s (mirror %s)",
                       SPAN_ARGS(span_of(level_name_at(level, FIELD_PATH, path))), axes[mirror]);
        WavePath image = {.name = reader_add_text(reader, span_of(name.text)),
                          .first = level->waypoint_count,
                          .copy = path,
                          .mirror = (int32_t)mirror};
        copy_points(reader, &image);
        image.count = level->waypoint_count - image.first;
        level->paths[path].image = level->path_count;
        ARRAY_PUSH(level->paths, level->path_count, reader->capacity.paths, image);
    }
    return level->paths[path].image;
}
