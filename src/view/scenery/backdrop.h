// The backdrop is a run's floor, walls, scenery, weather and light. It is drawn from the state and
// the clock alone, so it is right after a seek.
#pragma once

#include "view/scenery/scenery.h"

// Zeroed, it is ready.
typedef struct {
    FloorCache floor;
    FloorCache floor_walls; // This is in use only when scenery lies under them.
    Darkness darkness;
    // These two follow the areas that show, and `walls.version` tells which those are.
    TileMap walls;       // It has only the fixed ones that no area hides.
    uint16_t *materials; // Each tile has a bit for each Material that lies on it.
} Backdrop;

void backdrop_free(Backdrop *backdrop);
// Returns the look for a Scene with this folder and clock.
ThemeLook backdrop_look(const Sim *sim, const char *folder, double clock);
// Draws all that lies under the actors.
void backdrop_draw_ground(Backdrop *backdrop, const Scene *scene);
// Draws what is over them: high scenery, the weather, and darkness of at most `darkest`, from 0
// to 1. Returns how dark it made the field.
float backdrop_draw_air(Backdrop *backdrop, const Scene *scene, float darkest);
