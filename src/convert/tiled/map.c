// This reads a map's header and its layers.
#include "convert/tiled/reader.h"

#include "content/rules.h"
#include "core/memory.h"
#include "core/vec.h"

#include <stdlib.h>
#include <string.h>

static bool layer_type(const Node *node, LayerType *type) {
    static const char *const elements[] = {"layer", "objectgroup", "imagelayer", "group"};
    const char *name = text_or(node->name, node_value(node, "type", ""));
    name = strcmp(name, "tilelayer") == 0 ? "layer" : name;
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        if (strcmp(name, elements[i]) == 0) {
            *type = (LayerType)i;
            return true;
        }
    }
    return false;
}

static void read_layers(TiledReader *reader, const Node *owner, int32_t parent) {
    TiledMap *map = reader->map;
    for (const Node *node = tiled_first(owner, "layers", NULL); node && !reader->log->failed;
         node = tiled_next(node, NULL)) {
        TiledLayer layer = {.name = node_value(node, "name", ""),
                            .class_name = node_value(node, "class", ""),
                            .parent = parent,
                            .line = node->line};
        if (!layer_type(node, &layer.type)) {
            continue;
        }
        if (map->layer_count == LIMIT_LAYERS) {
            map_error(reader->log, node->line, "too many layers: the limit is 10,000");
            return;
        }
        const TiledLayer outer =
            parent == NONE ? (TiledLayer){.class_name = ""} : map->layers[parent];
        const DVec own = tiled_pair(reader, node, "offsetx", "offsety", (DVec){0, 0});
        const WallMark named = tiled_name_mark(span_of(layer.name));
        layer.offset = (DVec){outer.offset.x + own.x, outer.offset.y + own.y};
        layer.mark = tiled_mark(layer.class_name, tiled_own_properties(reader, node),
                                named ? named : outer.mark);
        layer.class_name = text_or(layer.class_name, outer.class_name);
        layer.properties =
            tiled_read_properties(reader, node_child(node, "properties"), outer.properties);
        const int32_t index = (int32_t)map->layer_count;
        ARRAY_PUSH(map->layers, map->layer_count, reader->layer_capacity, layer);
        if (layer.type == LAYER_GROUP) {
            read_layers(reader, node, index);
        } else if (layer.type == LAYER_TILES) {
            tiled_read_tiles(reader, node, index);
        } else if (layer.type == LAYER_OBJECTS) {
            tiled_read_objects(reader, node, index);
        }
    }
}

static void read_header(TiledReader *reader, const Node *root) {
    TiledMap *map = reader->map;
    const char *sort = text_or(root->name, node_value(root, "type", "map"));
    const char *orientation = node_value(root, "orientation", "orthogonal");
    if (strcmp(sort, "map") != 0) {
        map_error(reader->log, root->line,
                  "this is a %.*s, not a Tiled map: import the map that uses it",
                  SPAN_ARGS(span_of(sort)));
    } else if (!span_is(span_of(orientation), "orthogonal")) {
        map_error(reader->log, root->line,
                  "this map is %.*s, and only orthogonal maps can be imported: change its "
                  "orientation in Map Properties",
                  SPAN_ARGS(span_of(orientation)));
    }
    const char *infinite = node_value(root, "infinite", "0");
    map->infinite = strcmp(infinite, "1") == 0 || strcmp(infinite, "true") == 0;
    map->cols = tiled_whole(reader, root, "width", 0);
    map->rows = tiled_whole(reader, root, "height", 0);
    map->tile_size = tiled_pair(reader, root, "tilewidth", "tileheight", (DVec){0, 0});
    if (map->tile_size.x < 1 || map->tile_size.y < 1) {
        map_error(reader->log, root->line,
                  "the map needs a tilewidth and a tileheight of at least 1");
    } else if (!map->infinite && (map->cols < 1 || map->rows < 1)) {
        map_error(reader->log, root->line, "the map needs a width and a height of at least 1");
    } else if (!map->infinite && int_max(map->cols, map->rows) > LIMIT_TILES_ACROSS) {
        map_error(reader->log, root->line,
                  "the map is %d x %d tiles: the limit is %d x %d, so crop it", map->cols,
                  map->rows, LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
    }
}

bool tiled_is_in_text(const char *text) {
    static const char *const signs[] = {"tiledversion",  "tilelayer",    "objectgroup",
                                        "\"tilewidth\"", "\"tilesets\"", " tilewidth=\"",
                                        " tilewidth='",  "<template>",   "<object id="};
    size_t i = 0;
    while (i < COUNT_OF(signs) && !strstr(text, signs[i])) {
        i++;
    }
    return i < COUNT_OF(signs);
}

void tiled_read(TiledMap *map, Span text, FileLoader load, MapLog *log) {
    *map = (TiledMap){0};
    TiledReader reader = {.map = map, .load = load, .log = log, .bytes_read = text.length};
    const Node *root = tiled_parse(&reader, text);
    if (root) {
        read_header(&reader, root);
    }
    if (root && !log->failed) {
        map->properties = tiled_own_properties(&reader, root);
        map->tilesets = tiled_read_tilesets(&reader, root);
        read_layers(&reader, root, NONE);
    }
    name_table_free(&reader.files_by_path);
}

void tiled_free(TiledMap *map) {
    document_free(&map->document);
    free(map->layers);
    free(map->blocks);
    free(map->objects);
    *map = (TiledMap){0};
}
