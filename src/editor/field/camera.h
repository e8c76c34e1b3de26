// The designer's view of the field fits the whole level until it is panned or zoomed.
#pragma once

#include "view/camera.h"

typedef struct {
    Camera view;
    bool moved;  // The designer has moved it, so it no longer fits the level by itself.
    Vec size;    // This is the field's size, in px.
    float scale; // The canvas has this many pixels to a unit.
} FieldCamera;

// Call it once a frame, before the others.
void field_camera_place(FieldCamera *camera, Rect viewport, Vec size, float scale);
void field_camera_pan(FieldCamera *camera, Vec by);
// It zooms by notches of the wheel, about a position on the canvas.
void field_camera_zoom(FieldCamera *camera, Vec about, float notches);
// It pans to a point of the field, unless it is in view.
void field_camera_reveal(FieldCamera *camera, Vec point);
