// This reads what a tileset's tiles mean and how they are aligned. Images are never opened.
#include "convert/tiled/reader.h"

#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

static int compare_tiles(const void *left, const void *right) {
    const TiledTile *a = left;
    const TiledTile *b = right;
    return COMPARE(a->id, b->id);
}

static int compare_uses(const void *left, const void *right) {
    const TilesetUse *a = left;
    const TilesetUse *b = right;
    return COMPARE(a->first_gid, b->first_gid);
}

static DVec read_anchor(const char *alignment) {
    if (!*alignment || strcmp(alignment, "unspecified") == 0) {
        return (DVec){0, 1};
    }
    return (DVec){alignment_fraction(alignment, "left", "right"),
                  alignment_fraction(alignment, "top", "bottom")};
}

// Before Tiled 1.2, JSON named each tile by its id, and kept its properties in a list apart.
static void read_tile(TiledReader *reader, const Node *node, const Node *properties,
                      Tileset *tileset) {
    int64_t id = tiled_whole(reader, node, "id", -1);
    if (id < 0 && number_read_whole(span_of(node->name), &id) != NUMBER_OK) {
        return;
    }
    TiledTile tile = {.id = (uint32_t)id,
                      .class_name = tiled_class(node, ""),
                      .properties =
                          tiled_read_properties(reader, properties, (TiledProperties){0})};
    tile.size = tiled_pair(reader, node, "imagewidth", "imageheight", (DVec){0, 0});
    tile.size = tiled_pair(reader, node_child(node, "image"), "width", "height", tile.size);
    tile.size = tiled_pair(reader, node, "width", "height", tile.size);
    tiled_read_facing(tiled_property(&tile.properties, "facing"), &tile.facing);
    // The shapes from Tiled's collision editor are a hitbox on a tile that has a class.
    const Node *shapes = node_child(node, "objectgroup");
    const bool has_shapes = shapes && !*tile.class_name && tiled_first(shapes, "objects", "object");
    tile.mark =
        tiled_mark(tile.class_name, tile.properties, has_shapes ? MARK_WALL : tileset->mark);
    tileset->tiles[tileset->count++] = tile;
}

static void read_tiles(TiledReader *reader, const Node *node, Tileset *tileset) {
    const char *element = node_child(node, "tiles") ? NULL : "tile";
    const Node *list = element ? node : node_child(node, "tiles");
    const Node *old_list = node_child(node, "tileproperties");
    const Node *tile = tiled_first(list, NULL, element);
    const Node *old = old_list ? tiled_first(old_list, NULL, NULL) : NULL;
    tileset->tiles = tiled_allocate(reader, tiled_count(tile, element) + tiled_count(old, NULL),
                                    sizeof(TiledTile));
    for (; old && !reader->log->failed; old = tiled_next(old, NULL)) {
        read_tile(reader, old, old, tileset);
    }
    const size_t olds = tileset->count;
    ARRAY_SORT(tileset->tiles, olds, compare_tiles);
    for (; tile && !reader->log->failed; tile = tiled_next(tile, element)) {
        const size_t before = tileset->count;
        read_tile(reader, tile, node_child(tile, "properties"), tileset);
        const TiledTile *added = &tileset->tiles[before];
        TiledTile *same = tileset->count > before
                              ? bsearch(added, tileset->tiles, olds, sizeof *same, compare_tiles)
                              : NULL;
        if (same) {
            same->class_name = added->class_name;
            same->mark = same->mark ? same->mark : added->mark;
            tileset->count--;
        }
    }
    ARRAY_SORT(tileset->tiles, tileset->count, compare_tiles);
}

static OtherFile read_tileset(TiledReader *reader, const Node *node) {
    Tileset *tileset = tiled_allocate(reader, 1, sizeof *tileset);
    if (*node->name && !node_is(node, "tileset")) {
        map_error(reader->log, node->line,
                  "this is not a tileset: point the map at a .tsx or .tsj file");
    }
    tileset->tile_size = tiled_pair(reader, node, "tilewidth", "tileheight", (DVec){0, 0});
    tileset->offset = tiled_pair(reader, node_child(node, "tileoffset"), "x", "y", (DVec){0, 0});
    tileset->anchor = read_anchor(node_value(node, "objectalignment", ""));
    tileset->class_name = node_value(node, "class", "");
    tileset->properties = tiled_own_properties(reader, node);
    tileset->mark = tiled_mark(tileset->class_name, tileset->properties, MARK_NONE);
    read_tiles(reader, node, tileset);
    return (OtherFile){.tileset = tileset};
}

Tilesets tiled_read_tilesets(TiledReader *reader, const Node *owner) {
    const Node *node = tiled_first(owner, "tilesets", "tileset");
    const size_t count = tiled_count(node, "tileset");
    if (count > LIMIT_OTHER_FILES) {
        map_error(reader->log, node->line, "too many tilesets: the limit is 1,000");
        return (Tilesets){0};
    }
    Tilesets tilesets = {tiled_allocate(reader, count, sizeof(TilesetUse)), 0};
    for (; node && !reader->log->failed; node = tiled_next(node, "tileset")) {
        const Node *source = node_child(node, "source");
        const OtherFile file =
            source ? tiled_other_file(reader, source, read_tileset) : read_tileset(reader, node);
        tilesets.items[tilesets.count++] =
            (TilesetUse){(uint32_t)tiled_whole(reader, node, "firstgid", 1), file.tileset};
    }
    ARRAY_SORT(tilesets.items, tilesets.count, compare_uses);
    return tilesets;
}

const TiledTile *tiled_find_tile(const Tilesets *tilesets, uint32_t gid, const Tileset **tileset) {
    gid &= GID_TILE;
    size_t low = 0;
    for (size_t high = tilesets->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (tilesets->items[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const TilesetUse use = low && gid ? tilesets->items[low - 1] : (TilesetUse){0};
    *tileset = use.tileset;
    const TiledTile wanted = {.id = gid - use.first_gid};
    return use.tileset ? bsearch(&wanted, use.tileset->tiles, use.tileset->count, sizeof wanted,
                                 compare_tiles)
                       : NULL;
}
