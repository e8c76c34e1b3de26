// A game with its view, for the tests in this folder.
#pragma once

#include "support/game.h"
#include "support/pixels.h"
#include "support/test.h"
#include "view/view.h"

static const Rect SCREEN = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

static inline void view_play(View *view, Game *game, int32_t ticks, Controls controls) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_hold(game, 1, controls);
        view_feed(view);
    }
}

// A new canvas.
static inline Canvas *view_frame(View *view, ViewFrame frame) {
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    view_draw(view, canvas, &frame);
    return canvas;
}

// The square of the canvas around a point of the field.
static inline Rect view_around(const View *view, Vec point, float side) {
    const Camera camera = view_camera(view, SCREEN, 1);
    return rect_around(camera_to_canvas(&camera, point), side, side);
}

// How many pixels of `area` a plain frame shows in about this colour.
static inline int view_count(View *view, Rect area, Color color) {
    Canvas *canvas = view_frame(view, (ViewFrame){.fraction = 1});
    const int count = pixels_like(canvas, area, color, 70);
    canvas_destroy(canvas);
    return count;
}

// Destroys both.
static inline int frames_differ(Canvas *first, Canvas *second, Rect area) {
    const int count = pixels_differing(first, second, area, 2);
    canvas_destroy(first);
    canvas_destroy(second);
    return count;
}
