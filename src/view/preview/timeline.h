// The lower part of a level's preview has a row for each wave, with a lane for each of its spawns.
#pragma once

#include "view/world/art.h"
#include "view/world/routes.h"

// These colours tell the waves apart.
Color preview_wave_color(int32_t wave);
// Draws the routes of a wave's spawns.
void preview_draw_wave(Canvas *canvas, const Camera *camera, const Level *level, int32_t wave,
                       RouteStyle style);

float preview_timeline_height(const Level *level);
void preview_timeline_draw(Canvas *canvas, const Level *level, Art *art, Rect area);

// Returns how long a spawn's flyer or bot takes from its entrance to its last waypoint, pauses
// included.
float spawn_travel_seconds(const Level *level, const Spawn *spawn);
