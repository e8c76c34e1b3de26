// The autopilot plays the campaign behind the menus. A zeroed Attract is ready.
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
    bool awake;     // It is past its first frame.
    size_t turn;    // It has tried so many levels.
    float age;      // This level has been on for so many seconds.
    float time_off; // The next level takes over at this age.
} Attract;

// It moves it on by `seconds` and covers the canvas with it.
void attract_draw(Attract *attract, const Catalog *catalog, Canvas *canvas, ViewOptions options,
                  float seconds);
void attract_free(Attract *attract);
