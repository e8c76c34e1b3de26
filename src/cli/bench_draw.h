// The drawing rows of `waylay bench`. It needs no display.
#pragma once

#include "core/problems.h"

typedef struct {
    char level[128]; // the file with the busiest scene
    int32_t tick;    // where the measured second of it starts
    int32_t things;  // actors and shots in view at its height
    // Seconds of processor time a frame, at 1280 x 720 with every particle.
    double software_mean, software_worst;
    double plain_mean; // SDL's software renderer, a RenderCopyEx a sprite and a tile
    int plain_calls;   // the most in a frame
    int gpu_calls;     // likewise, of the GPU painter
} DrawFigures;

// Lets the autopilot play each level in `folder`, then draws the busiest second of them all by
// each method. False, with an error in `problems`, if it cannot.
bool bench_draw(const char *folder, DrawFigures *figures, Problems *problems);
