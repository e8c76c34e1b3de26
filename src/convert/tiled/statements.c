// This writes a statement for each object that is no wall.
#include "convert/tiled/import.h"

#include "content/fields/fields.h"
#include "convert/label.h"
#include "convert/tiled/format.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/trig.h"

#include <string.h>

enum {
    MOST_SUGGESTIONS = 2000 // Each one compares a class with every kind.
};

typedef struct {
    Conversion *conversion;
    NameTable paths_by_name; // This maps a path's name in the map to its statement.
    size_t portals, actors, suggestions;
} ObjectPass;

static ObjectLine *add_statement(Conversion *conversion, const TiledObject *object, Means means,
                                 Buffer *text) {
    const Span id = span_of(object->id);
    if (id.length && name_table_find(&conversion->statements_by_id, id) == NONE) {
        name_table_put(&conversion->statements_by_id, id, (int32_t)conversion->statement_count);
    }
    ARRAY_PUSH(conversion->statements, conversion->statement_count, conversion->statement_capacity,
               ((ObjectLine){.text = buffer_take(text), .object = object, .means = means}));
    return &conversion->statements[conversion->statement_count - 1];
}

static void add_path(ObjectPass *objects, const TiledObject *object) {
    Conversion *conversion = objects->conversion;
    const Span wanted = span_trim(span_of(object->name));
    const char *name = path_names_take(&conversion->path_names, wanted, conversion->script.length);
    if (wanted.length && name_table_find(&objects->paths_by_name, wanted) != NONE) {
        map_warning(conversion->log, object->line,
                    "another path is called '%.*s', so this one becomes '%s'", SPAN_ARGS(wanted),
                    name);
    } else if (wanted.length) {
        name_table_put(&objects->paths_by_name, wanted, (int32_t)conversion->statement_count);
    }
    Buffer text = {0};
    const char *class_name = text_or(object->class_name, object->shared_class);
    buffer_append_text(&text, span_is(span_of(class_name), "curve") ? "curve " : "path ");
    wave_text_word(&text, span_of(name));
    conversion_write_points(conversion, object, &text);
    add_statement(conversion, object, MEANS_PATH, &text)->path = name;
}

// A portal that names no colour takes its turn.
static Span portal_colour(ObjectPass *objects, const TiledObject *object) {
    const TiledProperty *color = tiled_object_property(object, "color");
    color = color ? color : tiled_object_property(object, "colour");
    const char *const said[] = {color ? color->value : "", object->name, object->class_name};
    objects->portals++;
    for (size_t i = 0; i < COUNT_OF(said); i++) {
        if (label_has(span_of(said[i]), "blue orange")) {
            return span_of(label_has(span_of(said[i]), "blue") ? "blue" : "orange");
        }
    }
    return span_of(objects->portals % 2 ? "blue" : "orange");
}

static void write_path_key(ObjectPass *objects, const TiledProperty *property, Buffer *text) {
    Conversion *conversion = objects->conversion;
    const Span value = span_trim(span_of(property->value));
    const bool by_id = strcmp(property->type, "object") == 0;
    const int32_t index =
        name_table_find(by_id ? &conversion->statements_by_id : &objects->paths_by_name, value);
    ObjectLine *path = index == NONE ? NULL : &conversion->statements[index];
    if (path && path->path) {
        path->followed = true;
        wave_text_word(text, span_of(path->path));
    } else {
        wave_text_word(text, by_id && span_is(value, "0") ? span_of("none") : value);
    }
}

// This writes the properties that are keys of the statement `keyword`, and warns of the rest.
static void write_keys(ObjectPass *objects, const TiledObject *object, const char *keyword,
                       Buffer *text) {
    for (int source = 0; source < PROPERTY_SOURCES; source++) {
        for (size_t i = 0; i < object->properties[source].count; i++) {
            const TiledProperty *property = &object->properties[source].items[i];
            const Span key = span_of(property->name);
            const Field *field = tiled_find_key(keyword, key);
            const bool is_empty = !*property->value && strcmp(property->type, "class") != 0;
            if (is_empty || tiled_is_reserved(key) ||
                (field ? span_is(key, "facing") ||
                             tiled_object_property(object, field->key) != property
                       : tiled_property_mark(property) != MARK_NONE)) {
                continue;
            }
            if (!field) {
                map_warning(objects->conversion->log, object->line,
                            "left out the property '%.*s': it is no key of what it is on",
                            SPAN_ARGS(key));
                continue;
            }
            buffer_printf(text, " %s=", field->key);
            if (field->type == FIELD_PATH) {
                write_path_key(objects, property, text);
            } else {
                wave_text_word(text, span_of(property->value));
            }
        }
    }
    const TiledProperty *others = tiled_object_property(object, KEYS_PROPERTY);
    if (others && text && (objects->conversion->script.length || strchr(others->value, '='))) {
        buffer_append_byte(text, ' ');
        wave_text_line(text, span_of(others->value));
    } else if (others && *others->value) {
        map_warning(
            objects->conversion->log, object->line,
            "left out the property 'keys': give it KEY=VALUE words, on an actor or an item");
    }
}

// Turning an object turns what it stands for. A line's rotation is in its points already.
static void write_facing(const TiledObject *object, Buffer *text) {
    const TiledProperty *property = tiled_object_property(object, "facing");
    const float turn = object->point_count ? 0 : (float)fmod(object->rotation, 360);
    float facing = 0;
    if (property && *property->value && !tiled_read_facing(property, &facing)) {
        buffer_append_text(text, " facing=");
        wave_text_word(text, span_of(property->value));
    } else if (property || turn != 0) {
        buffer_printf(text, " facing=%s",
                      number_text(turn != 0 ? angle_wrap(facing + turn) : facing).text);
    }
}

// This returns 0 if the object names no wave.
static int32_t wave_of(Conversion *conversion, const TiledObject *object) {
    const TiledProperty *property = tiled_object_property(object, WAVE_PROPERTY);
    const Span layer = span_of(conversion->map->layers[object->layer].name);
    int64_t wave = 0;
    double number = 0;
    if (!property && label_has(layer, "wave") && label_number(layer, &number) && number > 1) {
        map_warning(conversion->log, object->line,
                    "the name of the layer '%.*s' sets no wave: give the layer the property 'wave'",
                    SPAN_ARGS(layer));
    }
    if (property && *property->value &&
        (number_read_whole(span_of(property->value), &wave) != NUMBER_OK || wave < 0 ||
         wave > INT32_MAX)) {
        map_warning(conversion->log, object->line,
                    "left out the wave '%.*s': give its number, from 1",
                    SPAN_ARGS(span_of(property->value)));
        return 0;
    }
    return (int32_t)wave;
}

static void add_start(ObjectPass *objects, const TiledObject *object, Vec at) {
    Conversion *conversion = objects->conversion;
    const bool anchored =
        conversion->script.length && span_is(span_of(object->class_name), "player");
    if (conversion->has_start && !(anchored && conversion_is_floor(conversion, at))) {
        map_warning(conversion->log, object->line, "left out this second start: keep one");
        return;
    }
    if (!conversion_is_floor(conversion, at)) {
        at = conversion_find_floor(conversion, at, 0);
        map_warning(conversion->log, object->line,
                    "the start is not on the floor, so it is moved to %s,%s",
                    number_text(at.x).text, number_text(at.y).text);
    }
    Buffer text = {0};
    buffer_append_text(&text, "player ");
    wave_text_point(&text, at);
    write_keys(objects, object, "player", &text);
    add_statement(conversion, object, MEANS_START, &text);
    conversion->has_start = true;
    conversion->start = at;
}

// The path is the object's own, or NULL if the object is no line.
static void add_thing(ObjectPass *objects, const TiledObject *object, Meaning meaning, Vec at,
                      const char *path) {
    static const char *const keywords[] = {[MEANS_PLACE] = "place",
                                           [MEANS_TURRET] = "turret",
                                           [MEANS_SPAWN] = "spawn",
                                           [MEANS_PORTAL] = "portal",
                                           [MEANS_PICKUP] = "pickup"};
    Conversion *conversion = objects->conversion;
    const int32_t wave = meaning.means == MEANS_PORTAL ? 0 : wave_of(conversion, object);
    const Means means = wave && meaning.means < MEANS_SPAWN ? MEANS_SPAWN : meaning.means;
    const Vec centre = tile_centre(tile_of(at.x), tile_of(at.y));
    Buffer text = {0};
    buffer_append_text(&text, keywords[means]);
    if (means != MEANS_TURRET) {
        buffer_append_byte(&text, ' ');
        wave_text_word(&text,
                       means == MEANS_PORTAL ? portal_colour(objects, object) : meaning.subject);
    }
    if (path) {
        buffer_append_text(&text, " path=");
        wave_text_word(&text, span_of(path));
    } else if (means == MEANS_TURRET &&
               (conversion->has_arenas || conversion_is_floor(conversion, centre))) {
        buffer_printf(&text, " tile=%d,%d", tile_of(at.x), tile_of(at.y));
    } else {
        buffer_append_text(&text, means == MEANS_SPAWN ? " from=" : " at=");
        wave_text_point(&text, at);
    }
    if (means != MEANS_PICKUP) {
        write_facing(object, &text);
    }
    write_keys(objects, object, keywords[means], &text);
    ObjectLine *statement = add_statement(conversion, object, means, &text);
    statement->wave = wave || means != MEANS_SPAWN ? wave : conversion->script_waves + 1;
    const bool needs_floor =
        means > MEANS_SPAWN || name_table_find(&conversion->kinds, meaning.subject) > ROLE_DRONE;
    if (needs_floor && !path && !conversion->has_arenas && !conversion_is_floor(conversion, at)) {
        statement->left_out = true;
        map_warning(
            conversion->log, object->line,
            "left out '%.*s': it is in a wall or outside the map, so move it onto the floor",
            SPAN_ARGS(span_of(statement->text)));
    }
    objects->actors += means < MEANS_SPAWN;
    if (objects->actors > LIMIT_ACTORS) {
        map_error(conversion->log, object->line, "too many live actors: the limit is 20,000");
    }
}

static void warn_of_class(ObjectPass *objects, const TiledObject *object, Span name, bool is_line) {
    static const char *const words[] = {"player", "wall",  "collision", "path",  "curve",
                                        "portal", "spawn", "place",     "pickup"};
    const Conversion *conversion = objects->conversion;
    const NameTable *const tables[] = {&conversion->kinds, &conversion->items};
    Suggestion nearest = suggest_among(name, words, COUNT_OF(words));
    for (size_t table = 0; table < COUNT_OF(tables) && objects->suggestions++ < MOST_SUGGESTIONS;
         table++) {
        for (size_t i = 0; i < tables[table]->capacity; i++) {
            if (tables[table]->slots[i].name.length) {
                suggest_consider_span(&nearest, tables[table]->slots[i].name);
            }
        }
    }
    nearest.best.length = span_same(nearest.best, name) ? 0 : nearest.best.length;
    const char *advice = is_line ? "use a class such as scout, path or wall"
                                 : "use a class such as player, turret, tank or portal";
    map_warning(conversion->log, object->line,
                is_line ? "a line of the class '%.*s' becomes a plain path, as that is no kind: %s"
                        : "left out an object of the class '%.*s': %s",
                SPAN_ARGS(name), suggest_advice(&nearest, advice).text);
}

// The line's path is a statement already. This adds what flies or walks it.
static void read_line(ObjectPass *objects, const TiledObject *object, Span kind, ObjectLine *path) {
    const int32_t role = name_table_find(&objects->conversion->kinds, kind);
    if (role != NONE && role != ROLE_PLAYER) {
        path->followed = true;
        add_thing(objects, object, (Meaning){role == ROLE_DRONE ? MEANS_SPAWN : MEANS_PLACE, kind},
                  vec(0, 0), path->path);
        return;
    }
    if (kind.length) {
        warn_of_class(objects, object, kind, true);
    }
    write_keys(objects, object, "path", NULL);
}

static void read_object(ObjectPass *objects, const TiledObject *object, Meaning meaning) {
    Conversion *conversion = objects->conversion;
    const char *class_name = text_or(object->class_name, object->shared_class);
    Vec at;
    if (meaning.means == MEANS_NOTHING && *class_name) {
        warn_of_class(objects, object, span_of(class_name), false);
    } else if (meaning.means == MEANS_NOTHING) {
        map_warning(conversion->log, object->line,
                    "left out an object with no class in the layer '%.*s': use a class such as "
                    "player, turret, tank or wall",
                    SPAN_ARGS(span_of(conversion->map->layers[object->layer].name)));
    } else if (!conversion_position(conversion, object, &at)) {
        return;
    } else if (meaning.means == MEANS_START) {
        add_start(objects, object, at);
    } else {
        add_thing(objects, object, meaning, at, NULL);
    }
}

// Paths go first, so that any object can refer to them.
void conversion_read_objects(Conversion *conversion) {
    const TiledMap *map = conversion->map;
    ObjectPass objects = {.conversion = conversion};
    for (size_t i = 0; i < map->object_count && !conversion->log->failed; i++) {
        conversion->log->object = map->objects[i].id;
        if (conversion_meaning(conversion, &map->objects[i]).means == MEANS_PATH) {
            add_path(&objects, &map->objects[i]);
        }
    }
    for (size_t i = 0, path = 0; i < map->object_count && !conversion->log->failed; i++) {
        const TiledObject *object = &map->objects[i];
        const Meaning meaning = conversion_meaning(conversion, object);
        conversion->log->object = object->id;
        if (meaning.means == MEANS_PATH) {
            read_line(&objects, object, meaning.subject, &conversion->statements[path++]);
        } else if (meaning.means != MEANS_WALL) {
            read_object(&objects, object, meaning);
        }
    }
    conversion->log->object = NULL;
    name_table_free(&objects.paths_by_name);
}
