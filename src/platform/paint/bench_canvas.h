// These canvases exist to be measured against. They need no display.
#pragma once

#include "platform/draw/canvas.h"

typedef enum {
    // SDL's software renderer makes one RenderCopyEx for each sprite, glow, letter and 32 px
    // of floor, from a texture of just that size. Lines, rings and boxes cost it nothing.
    BENCH_PLAIN,
    // The GPU painter's batches are counted and thrown away.
    BENCH_BATCHES,
} BenchMethod;

typedef struct BenchCanvas BenchCanvas;

// This returns NULL if SDL cannot make a renderer.
BenchCanvas *bench_canvas_create(BenchMethod method, int width, int height);
// It accepts NULL.
void bench_canvas_destroy(BenchCanvas *bench);
Canvas *bench_canvas_begin(BenchCanvas *bench);
// This completes the frame, and returns how many draw calls it made.
int bench_canvas_finish(BenchCanvas *bench);
