// This measures the field, and paints its walls and turrets from tiles and shapes.
#include "convert/tiled/import.h"

#include "convert/tiled/format.h"
#include "core/memory.h"
#include "core/trig.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIMIT_SHAPE_WORK = 30000000, // This counts tiles tried against the edges of wall shapes.
    LAYERS_LISTED = 12
};

// With --walls, only the layers of that name and those in them are walls.
static void choose_wall_layers(const TiledMap *map, const char *name, MapLog *log) {
    Buffer names = {0};
    bool any = false;
    for (size_t i = 0; i < map->layer_count; i++) {
        TiledLayer *layer = &map->layers[i];
        const bool named = span_is(span_of(layer->name), name);
        const bool chosen =
            named || (layer->parent != NONE && map->layers[layer->parent].mark == MARK_WALL);
        const WallMark unchosen = layer->mark == MARK_WALL ? MARK_PASSED_OVER : MARK_NONE;
        layer->mark = chosen ? MARK_WALL : unchosen;
        any |= named;
        if (i < LAYERS_LISTED) {
            buffer_printf(&names, "%s'%.*s'", i ? ", " : "", SPAN_ARGS(span_of(layer->name)));
        }
    }
    if (!any) {
        map_error(log, 0, "there is no layer '%.*s' to take walls from: the map has %s",
                  SPAN_ARGS(span_of(name)), text_or(buffer_text(&names), "no layers"));
    }
    buffer_free(&names);
}

// An extent is in tiles, and `most` is past the last.
typedef struct {
    DVec least, most;
} TileExtent;

static const TileExtent NOWHERE = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

static TileExtent extent_with(TileExtent extent, DVec least, DVec most) {
    return (TileExtent){
        {fmin(extent.least.x, floor(least.x)), fmin(extent.least.y, floor(least.y))},
        {fmax(extent.most.x, ceil(most.x)), fmax(extent.most.y, ceil(most.y))}};
}

static bool extent_fits(TileExtent extent) {
    return extent.most.x - extent.least.x <= LIMIT_TILES_ACROSS &&
           extent.most.y - extent.least.y <= LIMIT_TILES_ACROSS;
}

// This measures the tiles that are painted or, with `whole`, of the chunks that have any.
static TileExtent painted_extent(const TiledMap *map, bool whole) {
    TileExtent extent = NOWHERE;
    for (size_t index = 0; index < map->block_count; index++) {
        const TiledBlock *block = &map->blocks[index];
        for (int32_t i = 0; i < block->cols * block->rows; i++) {
            if (!(block->gids[i] & GID_TILE)) {
                continue;
            }
            if (whole) {
                extent = extent_with(extent, (DVec){block->col, block->row},
                                     (DVec){block->col + block->cols, block->row + block->rows});
                break;
            }
            const int32_t col = block->col + i % block->cols, row = block->row + i / block->cols;
            extent = extent_with(extent, (DVec){col, row}, (DVec){col + 1, row + 1});
        }
    }
    return extent;
}

// This maps the object's own pixels to the field's tiles.
static Transform transform_to_tiles(const Conversion *conversion, const TiledObject *object) {
    return transform_join(transform_scale(1.0 / TILE_SIZE, 1.0 / TILE_SIZE),
                          conversion_transform(conversion, object));
}

static TileExtent with_objects(const Conversion *conversion, TileExtent extent) {
    const TiledMap *map = conversion->map;
    for (size_t index = 0; index < map->object_count; index++) {
        const TiledObject *object = &map->objects[index];
        const Transform to_tiles = transform_to_tiles(conversion, object);
        for (size_t i = 0; i < tiled_point_count(object); i++) {
            const DVec at = dvec_round(transform_apply(to_tiles, tiled_point(object, i)));
            extent = extent_with(extent, at, at);
        }
    }
    return extent;
}

// An exported level keeps its size. Any other takes in its objects and 0,0 where it can.
static TileExtent infinite_extent(const Conversion *conversion) {
    const TiledMap *map = conversion->map;
    TileExtent extent = painted_extent(map, !conversion->script.length);
    extent = extent_fits(extent) ? extent : painted_extent(map, false);
    if (conversion->script.length || extent.least.x > extent.most.x) {
        extent =
            extent_with(extent, (DVec){0, 0}, (DVec){int_max(map->cols, 1), int_max(map->rows, 1)});
    }
    const TileExtent wider = conversion->script.length ? extent : with_objects(conversion, extent);
    extent = extent_fits(wider) ? wider : extent;
    const TileExtent anchored = extent_with(extent, (DVec){0, 0}, extent.most);
    return extent_fits(anchored) ? anchored : extent;
}

static void measure(Conversion *conversion) {
    const TiledMap *map = conversion->map;
    conversion->to_field =
        transform_scale(TILE_SIZE / map->tile_size.x, TILE_SIZE / map->tile_size.y);
    const TileExtent extent =
        map->infinite ? infinite_extent(conversion) : (TileExtent){{0, 0}, {map->cols, map->rows}};
    if (!extent_fits(extent)) {
        map_error(conversion->log, 0,
                  "the map spans %.0f x %.0f tiles: the limit is %d x %d, so erase the "
                  "tiles that lie far away",
                  extent.most.x - extent.least.x, extent.most.y - extent.least.y,
                  LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
        return;
    }
    conversion->first_col = (int32_t)extent.least.x;
    conversion->first_row = (int32_t)extent.least.y;
    conversion->cols = (int32_t)(extent.most.x - extent.least.x);
    conversion->rows = (int32_t)(extent.most.y - extent.least.y);
    conversion->to_field.e = -extent.least.x * TILE_SIZE;
    conversion->to_field.f = -extent.least.y * TILE_SIZE;
    if (conversion->first_col || conversion->first_row) {
        map_warning(
            conversion->log, 0, "the map's tile %d,%d becomes the field's 0,0%s",
            conversion->first_col, conversion->first_row,
            conversion->script.length ? ": move any points in the property 'waylay' to match" : "");
    }
}

// This gives the quarter turns of a tile's facing, after its flips.
static int quarter_turns(const TiledTile *tile, uint32_t gid) {
    Vec way = vec_from_angle(tile ? tile->facing : 0);
    way = gid & GID_FLIPPED_DIAGONALLY ? vec(way.y, way.x) : way;
    way = vec(gid & GID_FLIPPED_X ? -way.x : way.x, gid & GID_FLIPPED_Y ? -way.y : way.y);
    return fabsf(way.x) >= fabsf(way.y) ? 2 * (way.x < 0) : 1 + 2 * (way.y < 0);
}

// Only a whole name counts for a tile, as a class like "player_house" is scenery.
static bool names_thing(const Conversion *conversion, const char *class_name) {
    const Span name = span_of(memchr(class_name, '\0', LIMIT_NAME_BYTES) ? class_name : "");
    return name.length &&
           (name_table_find(&conversion->kinds, name) != NONE ||
            name_table_find(&conversion->items, name) != NONE || span_is(name, "start"));
}

// This gives the centre of one of the field's tiles, in the map's pixels.
static DVec centre_in_map(const Conversion *conversion, int32_t col, int32_t row) {
    return (DVec){(conversion->first_col + col + 0.5) * conversion->map->tile_size.x,
                  (conversion->first_row + row + 0.5) * conversion->map->tile_size.y};
}

// A tile that stands for an actor or an item becomes an object. It returns whether the tile was
// used.
static bool paint_tile(Conversion *conversion, int32_t layer_index, uint32_t gid, int32_t col,
                       int32_t row) {
    TiledMap *map = conversion->map;
    const TiledLayer *layer = &map->layers[layer_index];
    const Tileset *tileset = NULL;
    const TiledTile *tile = tiled_find_tile(&map->tilesets, gid, &tileset);
    static const Tileset missing = {.class_name = ""};
    tileset = tileset ? tileset : &missing;
    const TiledProperties own = tile ? tile->properties : (TiledProperties){0};
    const TiledProperties shared = tileset->properties;
    const char *class_name =
        text_or(tile ? tile->class_name : "", text_or(tileset->class_name, layer->class_name));
    char *symbol = &conversion->tiles[row * conversion->cols + col];
    if (!names_thing(conversion, class_name)) {
        WallMark mark = tile ? tile->mark : tileset->mark;
        mark = mark && !conversion->import->walls && layer->mark != MARK_FLOOR ? mark : layer->mark;
        const TiledProperty *given =
            conversion->script.length ? tiled_property(&own, SYMBOL_PROPERTY) : NULL;
        if (mark == MARK_WALL) {
            *symbol =
                (char)(given && *given->value > ' ' && *given->value <= '~' ? *given->value : '#');
        }
        return mark == MARK_WALL || mark == MARK_FLOOR;
    }
    const size_t keys = own.count - (tiled_property(&own, "facing") != NULL) + shared.count +
                        layer->properties.count;
    if (span_is(span_of(class_name), "turret") && !keys) {
        *symbol = ">v<^"[quarter_turns(tile, gid)];
    } else if (++conversion->tile_objects > LIMIT_ACTORS) {
        map_error(conversion->log, layer->line,
                  "too many tiles are actors or items: the limit is 20,000");
    } else {
        const int turns = quarter_turns(tile, gid) - quarter_turns(tile, 0);
        const TiledObject object = {.id = "",
                                    .name = "",
                                    .class_name = class_name,
                                    .shared_class = "",
                                    .layer = layer_index,
                                    .line = layer->line,
                                    .shape = SHAPE_POINT,
                                    .at = centre_in_map(conversion, col, row),
                                    .rotation = 90 * turns,
                                    .properties = {layer->properties, shared, own}};
        ARRAY_PUSH(map->objects, map->object_count, map->object_capacity, object);
    }
    return true;
}

static void paint_tiles(Conversion *conversion) {
    const TiledMap *map = conversion->map;
    size_t *unused = memory_zeroed(map->layer_count, sizeof *unused);
    for (size_t index = 0; index < map->block_count; index++) {
        const TiledBlock *block = &map->blocks[index];
        for (int32_t i = 0; i < block->cols * block->rows && !conversion->log->failed; i++) {
            const int64_t col = (int64_t)block->col + i % block->cols - conversion->first_col;
            const int64_t row = (int64_t)block->row + i / block->cols - conversion->first_row;
            const bool inside =
                col >= 0 && col < conversion->cols && row >= 0 && row < conversion->rows;
            unused[block->layer] += block->gids[i] & GID_TILE &&
                                    !(inside && paint_tile(conversion, block->layer, block->gids[i],
                                                           (int32_t)col, (int32_t)row));
        }
    }
    for (size_t i = 0; i < map->layer_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        if (unused[i]) {
            map_warning(conversion->log, layer->line, "left out %zu tile%s of the layer '%.*s': %s",
                        unused[i], plural_s((int64_t)unused[i]), SPAN_ARGS(span_of(layer->name)),
                        layer->mark == MARK_WALL ? "its offset puts them outside the map"
                                                 : "if they are walls, name the layer with "
                                                   "--walls, or give them the property 'collides'");
        } else if (layer->type == LAYER_IMAGE) {
            map_warning(conversion->log, layer->line,
                        "left out the image layer '%.*s': the level's theme draws the floor",
                        SPAN_ARGS(span_of(layer->name)));
        }
    }
    free(unused);
}

static bool shape_contains(const TiledObject *object, DVec point) {
    if (object->shape == SHAPE_POLYGON) {
        bool inside = false;
        for (size_t i = 0; i < object->point_count; i++) {
            const DVec a = object->points[i];
            const DVec b = object->points[i ? i - 1 : object->point_count - 1];
            inside ^= (a.y > point.y) != (b.y > point.y) &&
                      point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
        }
        return inside;
    }
    const DVec part = {(point.x - object->corner.x) / object->size.x * 2 - 1,
                       (point.y - object->corner.y) / object->size.y * 2 - 1};
    return object->shape == SHAPE_ELLIPSE
               ? part.x * part.x + part.y * part.y <= 1
               : part.x >= -1 && part.x < 1 && part.y >= -1 && part.y < 1;
}

static TileExtent shape_extent(const Conversion *conversion, const TiledObject *object) {
    const Transform transform = conversion_transform(conversion, object);
    const DVec from = object->corner;
    const DVec to = {from.x + object->size.x, from.y + object->size.y};
    const DVec corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
    TileExtent extent = NOWHERE;
    for (size_t i = 0; i < (object->point_count ? object->point_count : COUNT_OF(corners)); i++) {
        const DVec at =
            transform_apply(transform, object->point_count ? object->points[i] : corners[i]);
        const DVec tile = {fmin(fmax(at.x / TILE_SIZE, 0), conversion->cols),
                           fmin(fmax(at.y / TILE_SIZE, 0), conversion->rows)};
        extent = extent_with(extent, tile, tile);
    }
    return extent;
}

static bool add_shape_work(Conversion *conversion, const TiledObject *object, double work) {
    conversion->shape_work += work;
    if (conversion->shape_work > LIMIT_SHAPE_WORK) {
        map_error(conversion->log, object->line,
                  "the walls' shapes pass the limit of 30,000,000 tiles times corners: paint them "
                  "as tiles");
    }
    return !conversion->log->failed;
}

// A point on the line between two tiles is in the later one or, at the field's far edge, the last.
static bool paint_point(Conversion *conversion, DVec point) {
    const bool inside =
        point.x >= 0 && point.y >= 0 && point.x <= conversion->cols && point.y <= conversion->rows;
    if (inside) {
        conversion->tiles[int_min((int32_t)point.y, conversion->rows - 1) * conversion->cols +
                          int_min((int32_t)point.x, conversion->cols - 1)] = '#';
    }
    return inside;
}

// This paints each tile that a line crosses, and joins diagonal steps so that nothing slips
// between.
static bool paint_line(Conversion *conversion, const TiledObject *object, const DVec *points,
                       size_t count) {
    const Transform to_tiles = transform_to_tiles(conversion, object);
    bool any = false;
    DVec last = {0, 0};
    for (size_t i = 1; i < count + (object->shape == SHAPE_POLYGON); i++) {
        const DVec from = dvec_round(transform_apply(to_tiles, points[i - 1]));
        const DVec to = dvec_round(transform_apply(to_tiles, points[i % count]));
        const double steps = ceil(4 * hypot(to.x - from.x, to.y - from.y));
        for (int32_t step = 0; step < steps && add_shape_work(conversion, object, step ? 0 : steps);
             step++) {
            const DVec at = dvec_lerp(from, to, (step + 0.5) / steps);
            if (any) {
                paint_point(conversion, (DVec){at.x, last.y});
            }
            any |= paint_point(conversion, at);
            last = at;
        }
    }
    return any;
}

// This paints each tile whose centre a shape covers.
static bool paint_area(Conversion *conversion, const TiledObject *object) {
    const TileExtent extent = shape_extent(conversion, object);
    if (!add_shape_work(conversion, object,
                        (extent.most.x - extent.least.x) * (extent.most.y - extent.least.y) *
                            (double)(object->point_count + 1))) {
        return false;
    }
    const Transform back = transform_join(transform_turn(-object->rotation),
                                          transform_move(-object->at.x, -object->at.y));
    bool any = false;
    for (int32_t row = (int32_t)extent.least.y; row < (int32_t)extent.most.y; row++) {
        for (int32_t col = (int32_t)extent.least.x; col < (int32_t)extent.most.x; col++) {
            if (shape_contains(object,
                               transform_apply(back, centre_in_map(conversion, col, row)))) {
                conversion->tiles[row * conversion->cols + col] = '#';
                any = true;
            }
        }
    }
    return any;
}

// A shape too thin to cover a tile's centre is painted as its outline, or its longer axis.
static void paint_shape(Conversion *conversion, const TiledObject *object) {
    const DVec from = object->corner;
    const DVec size = object->size;
    const DVec inset = size.x > size.y ? (DVec){0, size.y / 2} : (DVec){size.x / 2, 0};
    const DVec axis[] = {{from.x + inset.x, from.y + inset.y},
                         {from.x + size.x - inset.x, from.y + size.y - inset.y}};
    const bool has_area =
        object->point_count ? object->shape == SHAPE_POLYGON : size.x > 0 && size.y > 0;
    if (!(has_area && paint_area(conversion, object)) &&
        !paint_line(conversion, object, object->point_count ? object->points : axis,
                    object->point_count ? object->point_count : COUNT_OF(axis))) {
        map_warning(
            conversion->log, object->line,
            "left out a wall that has no length, or is outside the map: move it onto the map");
    }
}

void conversion_build_field(Conversion *conversion) {
    if (conversion->import->walls) {
        choose_wall_layers(conversion->map, conversion->import->walls, conversion->log);
    }
    measure(conversion);
    if (conversion->log->failed) {
        return;
    }
    const size_t count = (size_t)conversion->cols * (size_t)conversion->rows;
    conversion->tiles = memset(memory_zeroed(count + 1, 1), '.', count);
    paint_tiles(conversion);
    for (size_t i = 0; i < conversion->map->object_count && !conversion->log->failed; i++) {
        const TiledObject *object = &conversion->map->objects[i];
        conversion->log->object = object->id;
        if (conversion_meaning(conversion, object).means == MEANS_WALL) {
            paint_shape(conversion, object);
        }
    }
    conversion->log->object = NULL;
    if (strspn(conversion->tiles, "#") == count) {
        conversion->tiles[conversion->rows / 2 * conversion->cols + conversion->cols / 2] = '.';
        map_warning(conversion->log, 0,
                    "every tile is a wall, so the middle one is cleared for the player: "
                    "take the walls from a layer that is empty where there is floor");
    }
}

Transform conversion_transform(const Conversion *conversion, const TiledObject *object) {
    return transform_join(
        transform_join(conversion->to_field, transform_move(object->at.x, object->at.y)),
        transform_turn(object->rotation));
}

bool conversion_is_floor(const Conversion *conversion, Vec point) {
    const int32_t col = int_min(tile_of(point.x), conversion->cols - 1);
    const int32_t row = int_min(tile_of(point.y), conversion->rows - 1);
    return field_contains(&(TileMap){conversion->cols, conversion->rows, NULL, 0}, point) &&
           conversion->tiles[row * conversion->cols + col] != '#';
}

Vec conversion_find_floor(const Conversion *conversion, Vec point, float distance) {
    Vec best = point;
    float least = FLT_MAX;
    for (int32_t row = 0; row < conversion->rows; row++) {
        for (int32_t col = 0; col < conversion->cols; col++) {
            const char tile = conversion->tiles[row * conversion->cols + col];
            const float last_resort = tile == '.' ? 0 : LIMIT_COORDINATE; // A turret stands there.
            const float miss =
                fabsf(vec_distance(tile_centre(col, row), point) - distance) + last_resort;
            if (tile != '#' && miss < least) {
                least = miss;
                best = tile_centre(col, row);
            }
        }
    }
    return best;
}
