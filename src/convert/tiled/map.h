// This reads an orthogonal Tiled map from TMX or JSON, and fills in its tilesets and templates.
// Positions are the map's own pixels.
#pragma once

#include "convert/document.h"
#include "convert/tiled/log.h"
#include "convert/transform.h"

// This reads a file that a map refers to into the empty `bytes`, or says in `bytes` why it cannot.
typedef bool (*FileLoader)(const char *path, Buffer *bytes);

typedef struct {
    const char *name, *value, *type;
    int line;
} TiledProperty;

typedef struct {
    TiledProperty *items;
    size_t count;
} TiledProperties;

// A mark is what a name, class or property says of collision.
typedef enum {
    MARK_NONE,
    MARK_WALL,
    MARK_FLOOR,
    MARK_PASSED_OVER // This is a layer of walls that --walls does not name.
} WallMark;

typedef struct {
    uint32_t id;
    WallMark mark; // This is its own, or else its tileset's.
    const char *class_name;
    TiledProperties properties;
    DVec size;    // This is 0,0 if the tileset's size holds.
    float facing; // This is its property of that name, or 0.
} TiledTile;

typedef struct {
    TiledTile *tiles; // Only those that the file describes are here, in order of id.
    size_t count;
    const char *class_name;
    TiledProperties properties;
    WallMark mark;
    DVec tile_size, offset;
    DVec anchor; // A tile object's x,y lies here, in fractions of its size.
} Tileset;

typedef struct {
    uint32_t first_gid;
    const Tileset *tileset; // This is NULL if its file is missing.
} TilesetUse;

typedef struct {
    TilesetUse *items; // They are in order of `first_gid`.
    size_t count;
} Tilesets;

typedef enum {
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_IMAGE,
    LAYER_GROUP
} LayerType;

typedef struct {
    LayerType type;
    const char *name;
    const char *class_name; // This, the properties and the mark may come from its groups.
    TiledProperties properties;
    WallMark mark;
    int32_t parent; // This is an earlier layer, or NONE.
    DVec offset;    // Its groups' offsets are added.
    int line;
} TiledLayer;

// A block holds the tiles of a whole layer or of one chunk.
typedef struct {
    int32_t layer;
    int32_t col, row, cols, rows; // The layer's offset is added, to the nearest tile.
    uint32_t *gids;
} TiledBlock;

#define GID_FLIPPED_X 0x80000000U
#define GID_FLIPPED_Y 0x40000000U
#define GID_FLIPPED_DIAGONALLY 0x20000000U
#define GID_TILE 0x0FFFFFFFU // The fourth flag is for hexagonal maps.

typedef enum {
    SHAPE_RECTANGLE, // A tile object is one too.
    SHAPE_ELLIPSE,
    SHAPE_POINT,
    SHAPE_POLYLINE,
    SHAPE_POLYGON,
    SHAPE_TEXT
} TiledShape;

enum {
    PROPERTIES_OF_LAYER,
    PROPERTIES_OF_TILESET,
    PROPERTIES_OF_TILE,
    PROPERTIES_OF_TEMPLATE,
    PROPERTIES_OWN,
    PROPERTY_SOURCES
};

typedef struct {
    const char *id, *name, *class_name;
    int32_t layer;
    int line;
    TiledShape shape;
    WallMark mark;            // This is its own, its template's or its tile's.
    const char *shared_class; // This is its tileset's, or else its layer's.
    DVec at;                  // Its layer's offset is added.
    double rotation;
    DVec corner, size; // These and `points` count from `at`, before the rotation.
    const DVec *points;
    size_t point_count;
    TiledProperties properties[PROPERTY_SOURCES]; // A later source overrides an earlier one.
} TiledObject;

typedef struct {
    Document document; // This owns every text, and all but the three arrays below.
    int32_t cols, rows;
    DVec tile_size;
    bool infinite;
    TiledProperties properties;
    Tilesets tilesets;
    TiledLayer *layers;
    TiledBlock *blocks;
    TiledObject *objects;
    size_t layer_count, block_count, object_count, object_capacity;
} TiledMap;

// In Tiled, an empty name or class is one that is not given.
static inline const char *text_or(const char *text, const char *otherwise) {
    return *text ? text : otherwise;
}

// An object that is no line has one point: its centre.
static inline size_t tiled_point_count(const TiledObject *object) {
    return object->point_count ? object->point_count : 1;
}

static inline DVec tiled_point(const TiledObject *object, size_t index) {
    const DVec corner = object->corner, size = object->size;
    return object->point_count ? object->points[index]
                               : (DVec){corner.x + size.x / 2, corner.y + size.y / 2};
}

// This tells whether the text holds a map or a part of one, in any of Tiled's formats.
bool tiled_is_in_text(const char *text);
// Other files' names are relative to the log's file. Free the map even after an error.
void tiled_read(TiledMap *map, Span text, FileLoader load, MapLog *log);
void tiled_free(TiledMap *map);

WallMark tiled_name_mark(Span name);
// Only a yes or no counts, as in `collides=true` or `walkable=false`.
WallMark tiled_property_mark(const TiledProperty *property);
// Properties outrank the class.
WallMark tiled_mark(const char *class_name, TiledProperties properties, WallMark otherwise);

// The result is NULL if no tileset describes the tile, and so is `*tileset` if none holds it.
const TiledTile *tiled_find_tile(const Tilesets *tilesets, uint32_t gid, const Tileset **tileset);
// These find a property by its name in any letter case, or return NULL.
const TiledProperty *tiled_property(const TiledProperties *properties, const char *name);
const TiledProperty *tiled_object_property(const TiledObject *object, const char *name);
// This reads degrees, or right, down, left or up. It returns false for anything else, and for NULL.
bool tiled_read_facing(const TiledProperty *property, float *degrees);
