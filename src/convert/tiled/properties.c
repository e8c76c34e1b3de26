// This finds properties, and reads what they and names say of walls and facing.
#include "convert/label.h"
#include "convert/tiled/map.h"
#include "core/number.h"

#include <string.h>

WallMark tiled_name_mark(Span name) {
    const bool wall = label_has(
        name, "wall walls collision collisions colision colisiones kollision collide collides "
              "colliding collider colliders collidable solid solids obstacle obstacles blocked "
              "blocking blocker blockers barrier barriers impassable unwalkable");
    return wall && !label_has(name, "no non not") ? MARK_WALL : MARK_NONE;
}

WallMark tiled_property_mark(const TiledProperty *property) {
    const Span name = span_of(property->name);
    const Span value = span_of(property->value);
    const bool yes = !value.length || span_is(value, "1") || label_has(value, "true yes on");
    const bool no = span_is(value, "0") || label_has(value, "false no off");
    const bool says_wall = tiled_name_mark(name) == MARK_WALL;
    if (yes == no || !(says_wall || label_has(name, "walkable passable"))) {
        return MARK_NONE;
    }
    return yes == says_wall ? MARK_WALL : MARK_FLOOR;
}

WallMark tiled_mark(const char *class_name, TiledProperties properties, WallMark otherwise) {
    WallMark mark = MARK_NONE;
    for (size_t i = properties.count; i-- > 0 && mark != MARK_WALL;) {
        const WallMark own = tiled_property_mark(&properties.items[i]);
        mark = own ? own : mark;
    }
    mark = mark ? mark : tiled_name_mark(span_of(class_name));
    return mark ? mark : otherwise;
}

const TiledProperty *tiled_property(const TiledProperties *properties, const char *name) {
    const size_t length = strlen(name);
    for (size_t i = properties->count; i-- > 0;) {
        const char *own = properties->items[i].name;
        if ((*own | ' ') == (*name | ' ') && memchr(own, '\0', length + 1) &&
            span_is(span_of(own), name)) {
            return &properties->items[i];
        }
    }
    return NULL;
}

const TiledProperty *tiled_object_property(const TiledObject *object, const char *name) {
    const TiledProperty *found = NULL;
    for (int source = PROPERTY_SOURCES - 1; source >= 0 && !found; source--) {
        found = tiled_property(&object->properties[source], name);
    }
    return found;
}

bool tiled_read_facing(const TiledProperty *property, float *degrees) {
    static const char *const ways[] = {"right", "down", "left", "up"};
    for (int i = 0; property && i < 4; i++) {
        if (span_is(span_of(property->value), ways[i])) {
            *degrees = 90 * (float)i;
            return true;
        }
    }
    return property && number_read_float(span_of(property->value), degrees) == NUMBER_OK;
}
