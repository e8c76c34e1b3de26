// This finds what a player can get to: the floor, by driving, breaking walls and passing portals,
// and the waves and doors that play can set off.
#pragma once

#include "content/level.h"

typedef struct {
    TileMap map;      // This has the doors that stay closed, and no breakable walls.
    uint8_t *reached; // Each tile has one.
    bool *begins;     // Each wave has one.
} Reach;

Reach reach_create(const Level *level);
void reach_free(Reach *reach);

// This says whether a circle touches that floor.
bool reach_touches(const Reach *reach, Vec centre, float radius);
// This says whether something that flies this line is ever over that floor, or at its edge.
bool reach_crosses(const Reach *reach, Vec from, Vec to);
