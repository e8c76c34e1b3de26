// What an object stands for is decided here, from its class, name, shape and layer.
#include "convert/tiled/import.h"

#include "convert/label.h"

#include <string.h>

static bool is_kind(const Conversion *conversion, Span name) {
    return name_table_find(&conversion->kinds, name) != NONE && !span_is(name, "player");
}

// The property says which kind or item is meant, or else the object's name does.
static Span subject_of(const TiledObject *object, const char *key) {
    const TiledProperty *property = tiled_object_property(object, key);
    return span_trim(span_of(property && *property->value ? property->value : object->name));
}

// "Turret 2" is a turret.
static Span without_number(Span name) {
    while (name.length && strchr("0123456789 _-", span_end(name)[-1])) {
        name.length--;
    }
    return name;
}

static Meaning meaning_of_word(const Conversion *conversion, const TiledObject *object,
                               const char *text) {
    Span word = span_trim(span_of(text));
    word = is_kind(conversion, word) ? word : without_number(word);
    const Span kind = subject_of(object, "kind");
    const bool spawns = span_is(word, "spawn");
    if (spawns || span_is(word, "place") || span_is(word, "enemy")) {
        const bool is_start = spawns && !is_kind(conversion, kind) && !conversion->script.length &&
                              !tiled_object_property(object, "kind");
        const Means means = spawns ? MEANS_SPAWN : MEANS_PLACE;
        return (Meaning){is_start ? MEANS_START : means, kind};
    }
    if (span_is(word, "pickup")) {
        return (Meaning){MEANS_PICKUP, subject_of(object, "item")};
    }
    if (is_kind(conversion, word) && !span_is(word, "portal")) {
        return (Meaning){span_is(word, "turret") ? MEANS_TURRET : MEANS_PLACE, word};
    }
    if (name_table_find(&conversion->items, word) != NONE && !span_is(word, "portal")) {
        return (Meaning){MEANS_PICKUP, word};
    }
    if (tiled_name_mark(word) == MARK_WALL) {
        return (Meaning){MEANS_WALL, word};
    }
    if (label_has(word, "portal")) {
        return (Meaning){MEANS_PORTAL, word};
    }
    const bool is_start = label_has(word, "player start hero spawnpoint playerstart");
    return (Meaning){is_start ? MEANS_START : MEANS_NOTHING, word};
}

static bool is_path_class(Span name) {
    return span_is(name, "path") || span_is(name, "curve");
}

// A line is a wall wherever a shape would be, unless it says that it is a path or what follows it.
static Meaning meaning_of_line(const Conversion *conversion, const TiledObject *object,
                               WallMark mark) {
    const TiledProperty *named = tiled_object_property(object, "kind");
    const Span class_name = span_trim(span_of(text_or(object->class_name, object->shared_class)));
    const Span kind = named ? span_trim(span_of(named->value)) : class_name;
    const Span name = without_number(span_of(object->name));
    const bool named_wall = !class_name.length && !object->mark && !span_has(name, ' ') &&
                            !label_has(name, "path route patrol") &&
                            tiled_name_mark(name) == MARK_WALL;
    const bool is_path = is_kind(conversion, kind) || is_path_class(class_name);
    if (!is_path && mark == MARK_PASSED_OVER) {
        return (Meaning){MEANS_NOTHING, {0}};
    }
    return (Meaning){!is_path && (mark == MARK_WALL || named_wall) ? MEANS_WALL : MEANS_PATH,
                     is_path_class(kind) && !named ? (Span){0} : kind};
}

Meaning conversion_meaning(const Conversion *conversion, const TiledObject *object) {
    const WallMark mark = object->mark ? object->mark : conversion->map->layers[object->layer].mark;
    if (object->point_count ||
        (object->shape == SHAPE_POINT && is_path_class(span_of(object->class_name)))) {
        return meaning_of_line(conversion, object, mark);
    }
    if (object->shape > SHAPE_POINT) {
        return (Meaning){MEANS_NOTHING, {0}};
    }
    Meaning meaning =
        meaning_of_word(conversion, object, text_or(object->class_name, object->name));
    if (!meaning.means && !*object->class_name) {
        meaning = meaning_of_word(conversion, object, object->shared_class);
    }
    if (meaning.means <= MEANS_WALL) {
        const bool has_size =
            object->shape != SHAPE_POINT && (object->size.x > 0 || object->size.y > 0);
        const bool is_wall =
            mark == MARK_WALL || (meaning.means && !object->mark && !conversion->import->walls);
        meaning.means = has_size && is_wall ? MEANS_WALL : MEANS_NOTHING;
    }
    return meaning;
}
