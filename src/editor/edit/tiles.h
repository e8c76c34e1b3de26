// Walls are painted on a copy of the map, which is then written back as the rows that changed.
#pragma once

#include "editor/model/model.h"

typedef struct {
    int32_t col, row;
} Tile;

typedef struct {
    int32_t col, row, cols, rows;
} TileArea;

typedef struct {
    int32_t cols, rows;
    char *cells;      // These are a map's symbols: # % . > v < and ^.
    bool *occupied;   // A tile that something stands on takes no wall.
    bool breakable;   // Set this to paint walls that can be shot away.
    Mirror symmetry;  // Set this to mirror what is painted.
    TileArea painted; // All that has been painted lies within this.
} Tiles;

static inline Tile tile_at(Vec point) {
    return (Tile){tile_of(point.x), tile_of(point.y)};
}

static inline Vec tile_middle(Vec point) {
    return tile_centre(tile_of(point.x), tile_of(point.y));
}

static inline bool tile_area_has(TileArea area, Tile tile) {
    return tile.col >= area.col && tile.row >= area.row && tile.col < area.col + area.cols &&
           tile.row < area.row + area.rows;
}

static inline Rect tile_area_rect(TileArea area) {
    return (Rect){(float)area.col * TILE_SIZE, (float)area.row * TILE_SIZE,
                  (float)area.cols * TILE_SIZE, (float)area.rows * TILE_SIZE};
}

static inline char wall_symbol(uint8_t wall) {
    return wall == WALL_BREAKABLE ? '%' : wall ? '#' : '.';
}

// These cut their area to the map. `a` and `b` are opposite corners.
TileArea tile_area_between(Tile a, Tile b, const TileMap *map);
TileArea tile_area_within(TileArea area, const TileMap *map);

Tiles tiles_read(const Model *model);
void tiles_free(Tiles *tiles);
// It writes the rows that changed, as the edit `label`, and frees the tiles.
void tiles_write(Tiles *tiles, Model *model, const char *label);

// It returns a tile's symbol, where a turret counts as floor.
char tiles_wall_at(const Tiles *tiles, Tile tile);
// These pass over what is outside the map.
void tiles_paint(Tiles *tiles, Tile tile, bool wall);
void tiles_paint_area(Tiles *tiles, TileArea area, bool wall);
void tiles_paint_outline(Tiles *tiles, TileArea area, bool wall);
// The brush is square, and leaves no diagonal gap.
void tiles_paint_line(Tiles *tiles, Tile from, Tile to, int32_t width, bool wall);
// It paints all that is joined to `start` and like it.
void tiles_fill(Tiles *tiles, Tile start, bool wall);
void tiles_remove_turret(Tiles *tiles, Tile tile);

// It moves or copies the walls of `area`, and returns where they went.
TileArea tiles_move(Model *model, TileArea area, Tile by, bool copy);
// It changes the size. A wall round the edge stays round the edge.
void tiles_resize(Model *model, int32_t cols, int32_t rows);
