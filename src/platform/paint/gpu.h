// On a GPU, every shape, sprite and letter is triangles on one atlas with one blend mode,
// so a frame is one draw call, and another for each change of clip.
#pragma once

#include "platform/paint/painter.h"

#include <SDL.h>

extern const Painter GPU_PAINTER;

// This is what a canvas keeps in `device`.
typedef struct Gpu Gpu;

// This returns NULL if the renderer lacks something. The renderer stays the caller's.
Gpu *gpu_create(SDL_Renderer *renderer);
// It accepts NULL.
void gpu_destroy(Gpu *gpu);
// This makes the textures again, after the renderer has lost them.
void gpu_reset(Gpu *gpu);
// This submits what is left of the frame, and returns how many draw calls the frame took.
int gpu_finish_frame(Gpu *gpu);
