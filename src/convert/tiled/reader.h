// The files of the Tiled reader share these. They read a document.h tree, in which TMX and JSON
// differ little.
#pragma once

#include "convert/tiled/map.h"

enum {
    LIMIT_LAYERS = 10000,
    LIMIT_OBJECTS = 200000,
    LIMIT_PROPERTIES = 200, // One thing may have so many.
    LIMIT_OTHER_FILES = 1000,
    LIMIT_MAP_NUMBER = 1000000000, // This is in px or tiles, and keeps all sums finite.
};

// This is an object before its tile's class, size and properties are applied.
typedef struct {
    TiledObject object;
    uint32_t gid;
    Tilesets tilesets; // The gid counts in these.
} PartialObject;

// This holds a tileset or a template. Both are NULL if the file is missing.
typedef struct {
    const Tileset *tileset;
    const PartialObject *object;
} OtherFile;

typedef struct {
    TiledMap *map;
    FileLoader load;
    MapLog *log;
    size_t layer_capacity, block_capacity;
    size_t bytes_read, bytes_unpacked, object_bytes;
    NameTable files_by_path;
    OtherFile files[LIMIT_OTHER_FILES];
    int32_t file_count;
} TiledReader;

void *tiled_allocate(TiledReader *reader, size_t count, size_t item_size);
const Node *tiled_parse(TiledReader *reader, Span text);
// This gives an error and `otherwise` for anything but a number within LIMIT_MAP_NUMBER.
double tiled_number(TiledReader *reader, const Node *node, const char *name, double otherwise);
int32_t tiled_whole(TiledReader *reader, const Node *node, const char *name, int32_t otherwise);
DVec tiled_pair(TiledReader *reader, const Node *node, const char *x, const char *y,
                DVec otherwise);
// The attribute is `class` in Tiled 1.9, and `type` before and after.
const char *tiled_class(const Node *node, const char *otherwise);
// These walk the JSON array `list`, or else the elements called `element`. With a NULL `list`,
// `node` is the array; with a NULL `element`, any counts.
const Node *tiled_first(const Node *node, const char *list, const char *element);
const Node *tiled_next(const Node *item, const char *element);
size_t tiled_count(const Node *first, const char *element);
// This gives those of `list`, which may be NULL, after the `inherited` ones.
TiledProperties tiled_read_properties(TiledReader *reader, const Node *list,
                                      TiledProperties inherited);
TiledProperties tiled_own_properties(TiledReader *reader, const Node *owner);
// This gives the file that `reference` names. `read` sees each file only once.
OtherFile tiled_other_file(TiledReader *reader, const Node *reference,
                           OtherFile (*read)(TiledReader *reader, const Node *root));

// These are in tilesets.c, tiles.c and objects.c.
Tilesets tiled_read_tilesets(TiledReader *reader, const Node *owner);
void tiled_read_tiles(TiledReader *reader, const Node *node, int32_t layer);
void tiled_read_objects(TiledReader *reader, const Node *node, int32_t layer);
