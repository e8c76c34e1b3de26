// Each object is laid over its template and then completed from its tile.
#include "convert/tiled/reader.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/units.h"

#include <string.h>

static const TiledObject BLANK = {.id = "", .name = "", .class_name = ""};

static bool next_pair(const char **at, Span *pair) {
    *at += strspn(*at, " \t\n");
    *pair = (Span){*at, strcspn(*at, " \t\n")};
    *at += pair->length;
    return pair->length > 0;
}

static void read_points(TiledReader *reader, const Node *line, TiledObject *object) {
    const char *text = node_value(line, "points", "");
    const Node *item = tiled_first(line, NULL, "");
    size_t count = tiled_count(item, "");
    Span pair;
    for (const char *at = text; count <= LIMIT_WAYPOINTS && next_pair(&at, &pair);) {
        count++;
    }
    if (count > LIMIT_WAYPOINTS) {
        map_error(reader->log, line->line, "too many waypoints: the limit is 100,000");
        return;
    }
    DVec *points = tiled_allocate(reader, count, sizeof *points);
    object->points = points;
    object->point_count = count;
    for (; item; item = tiled_next(item, "")) {
        *points++ = tiled_pair(reader, item, "x", "y", (DVec){0, 0});
    }
    for (Span x, y; next_pair(&text, &pair); points++) {
        if (!span_split(pair, ',', &x, &y) || span_has(y, ',') ||
            number_read(x, &points->x) != NUMBER_OK || number_read(y, &points->y) != NUMBER_OK) {
            map_error(reader->log, line->line, "'%.*s' is not a point: write X,Y in plain numbers",
                      SPAN_ARGS(pair));
        }
    }
}

static void read_shape(TiledReader *reader, const Node *node, TiledObject *object) {
    static const char *const names[] = {[SHAPE_ELLIPSE] = "ellipse",
                                        [SHAPE_POINT] = "point",
                                        [SHAPE_POLYLINE] = "polyline",
                                        [SHAPE_POLYGON] = "polygon",
                                        [SHAPE_TEXT] = "text"};
    for (size_t shape = SHAPE_ELLIPSE; shape < COUNT_OF(names); shape++) {
        const Node *child = node_child(node, names[shape]);
        if (child && (!child->is_value || strcmp(child->text, "true") == 0)) {
            object->shape = (TiledShape)shape;
            object->point_count = 0;
            if (shape == SHAPE_POLYLINE || shape == SHAPE_POLYGON) {
                read_points(reader, child, object);
            }
        }
    }
}

// Whatever `node` gives replaces what `partial` holds.
static void overlay(TiledReader *reader, const Node *node, Tilesets tilesets,
                    PartialObject *partial) {
    TiledObject *object = &partial->object;
    object->name = text_or(node_value(node, "name", ""), object->name);
    object->class_name = tiled_class(node, object->class_name);
    object->size = tiled_pair(reader, node, "width", "height", object->size);
    object->rotation = tiled_number(reader, node, "rotation", object->rotation);
    read_shape(reader, node, object);
    object->properties[PROPERTIES_OF_TEMPLATE] = object->properties[PROPERTIES_OWN];
    object->properties[PROPERTIES_OWN] = tiled_own_properties(reader, node);
    object->mark =
        tiled_mark(tiled_class(node, ""), object->properties[PROPERTIES_OWN], object->mark);
    const char *gid_text = node_value(node, "gid", NULL);
    int64_t gid = 0;
    if (gid_text &&
        (number_read_whole(span_of(gid_text), &gid) != NUMBER_OK || gid < 0 || gid > UINT32_MAX)) {
        map_error(reader->log, node->line,
                  "'%.*s' is no tile's number: save the map again in Tiled",
                  SPAN_ARGS(span_of(gid_text)));
    } else if (gid_text) {
        partial->gid = (uint32_t)gid;
        partial->tilesets = tilesets;
    }
}

static OtherFile read_template(TiledReader *reader, const Node *root) {
    const Node *node = node_child(root, "object");
    if (!node || node->is_value) {
        map_error(reader->log, root->line,
                  "this is not a template: point the map at a .tx or .tj file");
        return (OtherFile){0};
    }
    if (node_child(node, "template")) {
        map_error(reader->log, node->line,
                  "this template uses a template, which could form a circle: detach it in Tiled");
    }
    PartialObject *partial = tiled_allocate(reader, 1, sizeof *partial);
    partial->object = BLANK;
    overlay(reader, node, tiled_read_tilesets(reader, root), partial);
    return (OtherFile){.object = partial};
}

// A tile gives a class, properties and a size, and hangs from its anchor instead of its top left.
static void apply_tile(const TiledMap *map, PartialObject *partial) {
    static const Tileset unknown = {.class_name = "", .anchor = {0, 1}};
    TiledObject *object = &partial->object;
    const Tileset *tileset = NULL;
    const TiledTile *tile = tiled_find_tile(&partial->tilesets, partial->gid, &tileset);
    tileset = tileset ? tileset : &unknown;
    DVec natural =
        tileset->tile_size.x > 0 && tileset->tile_size.y > 0 ? tileset->tile_size : map->tile_size;
    object->properties[PROPERTIES_OF_TILESET] = tileset->properties;
    object->shared_class = text_or(tileset->class_name, object->shared_class);
    // A class of the object's own says more than the collision of its picture.
    if (!object->mark && !*object->class_name) {
        object->mark = tile ? tile->mark : tileset->mark;
    }
    if (tile) {
        object->class_name = text_or(object->class_name, tile->class_name);
        object->properties[PROPERTIES_OF_TILE] = tile->properties;
        natural = tile->size.x > 0 && tile->size.y > 0 ? tile->size : natural;
    }
    const DVec size = {object->size.x != 0 ? object->size.x : natural.x,
                       object->size.y != 0 ? object->size.y : natural.y};
    object->size = size;
    object->corner = (DVec){(tileset->offset.x / natural.x - tileset->anchor.x) * size.x,
                            (tileset->offset.y / natural.y - tileset->anchor.y) * size.y};
}

// A small file can use a large template many times.
static void check_expanded_size(TiledReader *reader, const Node *node, const TiledObject *object) {
    reader->object_bytes +=
        strlen(object->name) + strlen(object->class_name) + 4 * object->point_count;
    for (int source = 0; source < PROPERTY_SOURCES; source++) {
        for (size_t i = 0; i < object->properties[source].count; i++) {
            const TiledProperty *property = &object->properties[source].items[i];
            reader->object_bytes += strlen(property->name) + strlen(property->value) + 4;
        }
    }
    if (reader->object_bytes > LIMIT_FILE_BYTES) {
        map_error(reader->log, node->line,
                  "with their templates and tiles, the objects pass the limit of 16 MiB");
    } else if (reader->map->object_count == LIMIT_OBJECTS) {
        map_error(reader->log, node->line, "too many objects: the limit is 200,000");
    }
}

void tiled_read_objects(TiledReader *reader, const Node *node, int32_t layer) {
    TiledMap *map = reader->map;
    const DVec offset = map->layers[layer].offset;
    for (const Node *item = tiled_first(node, "objects", "object"); item && !reader->log->failed;
         item = tiled_next(item, "object")) {
        reader->log->object = node_value(item, "id", "");
        const Node *reference = node_child(item, "template");
        const PartialObject *base =
            reference ? tiled_other_file(reader, reference, read_template).object : NULL;
        PartialObject partial = base ? *base : (PartialObject){.object = BLANK};
        overlay(reader, item, map->tilesets, &partial);
        partial.object.shared_class = map->layers[layer].class_name;
        partial.object.properties[PROPERTIES_OF_LAYER] = map->layers[layer].properties;
        if (partial.gid & GID_TILE) {
            apply_tile(map, &partial);
        }
        const DVec at = tiled_pair(reader, item, "x", "y", (DVec){0, 0});
        partial.object.at = (DVec){at.x + offset.x, at.y + offset.y};
        partial.object.id = reader->log->object;
        partial.object.layer = layer;
        partial.object.line = item->line;
        check_expanded_size(reader, item, &partial.object);
        ARRAY_PUSH(map->objects, map->object_count, map->object_capacity, partial.object);
    }
    reader->log->object = NULL;
}
