// Lines and circles against the walls and the field's edge.
#pragma once

#include "content/tile_map.h"

typedef struct {
    bool hit;
    float fraction; // of the line that is clear; 1 with no hit
    Vec normal;     // out of the face that it hit
} WallHit;

WallHit walls_trace(const TileMap *map, Vec from, Vec to);
// No wall tile lies on the straight line.
bool walls_visible(const TileMap *map, Vec from, Vec to);

bool walls_fit(const TileMap *map, Vec centre, float radius);
// Where a circle ends when it moves by `motion`, sliding along what it meets.
Vec walls_slide(const TileMap *map, Vec centre, float radius, Vec motion);
// A place near `centre` where the circle fits; `centre` if it fits there, or nowhere near.
Vec walls_settle(const TileMap *map, Vec centre, float radius);
