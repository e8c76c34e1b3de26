// The software painter's inner loops each paint a run of pixels in one row.
#pragma once

#include "platform/draw/bitmap.h"

enum {
    RING_LEAST_RADIUS = 5
};

void row_fill(Ink *row, int count, Ink ink);
// This lays `source` times `tint` over the row.
void row_blend(Ink *row, const Ink *source, int count, Ink tint);
// This lays `ink` times (1 - d*d) cubed, d being the distance from the centre. The first pixel
// lies `x`, `y` from the centre and the next `step` further right, all in radii.
void row_glow(Ink *row, int count, Ink ink, float x, float y, float step);
// This lays `ink` between two circles, each of at least RING_LEAST_RADIUS. The first pixel
// lies `x`, `y` from their centre.
void row_ring(Ink *row, int count, Ink ink, float x, float y, float outer, float inner);

// In this row, a point at x = `from` is `depth` inside the edge. Each pixel further adds `slope`.
typedef struct {
    float from, depth, slope;
} RowEdge;

// This lays `ink` where it lies inside every edge. The first pixel's centre is at `x`.
void row_edges(Ink *row, int count, Ink ink, const RowEdge *edges, int edge_count, float x);
