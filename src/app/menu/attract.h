// The campaign, played by the autopilot behind the menus. A zeroed Attract is ready.
#pragma once

#include "app/catalog.h"
#include "app/stepper.h"
#include "autopilot/autopilot.h"
#include "view/view.h"

typedef struct {
    Level *level;
    Autoplay play;
    View *view;
    Stepper stepper;
    bool awake;     // past its first frame
    size_t turn;    // how many levels it has tried
    float age;      // of this level, in seconds
    float time_off; // the age at which the next takes over
} Attract;

// Moves it on by `seconds` and covers the canvas with it.
void attract_draw(Attract *attract, const Catalog *catalog, Canvas *canvas, ViewOptions options,
                  float seconds);
void attract_free(Attract *attract);
