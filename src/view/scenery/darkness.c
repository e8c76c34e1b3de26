#include "view/scenery/scenery.h"

// These are in canvas units. A cell is a vertical gradient, so it can be much taller than wide.
enum {
    CELL_WIDTH = 6,
    CELL_HEIGHT = 16,
};

void darkness_begin(Darkness *darkness, const Camera *camera) {
    darkness->camera = *camera;
    darkness->cols = (int32_t)(camera->viewport.w / CELL_WIDTH) + 1;
    darkness->rows = (int32_t)(camera->viewport.h / CELL_HEIGHT) + 2;
    const size_t count = (size_t)darkness->cols * (size_t)darkness->rows;
    darkness->shade = array_reserve(darkness->shade, &darkness->capacity, count, sizeof(float));
    for (size_t i = 0; i < count; i++) {
        darkness->shade[i] = 1;
    }
}

static int32_t cell_within(float position, float size, int32_t count) {
    return (int32_t)float_clamp(position / size + 1, 0, (float)count);
}

void darkness_light(Darkness *darkness, Rect area, float reach, float strength) {
    const Camera *camera = &darkness->camera;
    const Rect lit =
        rect_moved(camera_rect_to_canvas(camera, area), -camera->viewport.x, -camera->viewport.y);
    const float radius = reach * camera->zoom;
    const Rect all = rect_inset(lit, -radius);
    const int32_t left = cell_within(all.x, CELL_WIDTH, darkness->cols);
    const int32_t right = cell_within(all.x + all.w, CELL_WIDTH, darkness->cols);
    const int32_t bottom = cell_within(all.y + all.h, CELL_HEIGHT, darkness->rows);
    for (int32_t row = cell_within(all.y, CELL_HEIGHT, darkness->rows); row < bottom && radius > 0;
         row++) {
        for (int32_t col = left; col < right; col++) {
            const Vec at = {(float)(col * CELL_WIDTH), (float)(row * CELL_HEIGHT)};
            const Vec nearest = rect_nearest(lit, at);
            const float near =
                color_fraction(1.2f * (1 - vec_distance_squared(at, nearest) / (radius * radius)));
            darkness->shade[row * darkness->cols + col] *= 1 - strength * near * near;
        }
    }
}

void darkness_light_point(Darkness *darkness, Vec at, float reach, float strength) {
    darkness_light(darkness, rect_around(at, 0, 0), reach, strength);
}

void darkness_draw(const Darkness *darkness, Canvas *canvas, float dark) {
    const Color veil = color_fade(color_hex(0x010208), 0.93f * dark);
    const Rect viewport = darkness->camera.viewport;
    for (int32_t row = 0; row + 1 < darkness->rows; row++) {
        const float *top = &darkness->shade[(ptrdiff_t)row * darkness->cols];
        const float *bottom = top + darkness->cols;
        for (int32_t col = 0; col < darkness->cols;) {
            const int32_t first = col++;
            while (col < darkness->cols &&
                   fabsf(top[col] - top[first]) + fabsf(bottom[col] - bottom[first]) < 0.02f) {
                col++;
            }
            const Rect cells = {viewport.x + (float)(first * CELL_WIDTH),
                                viewport.y + (float)(row * CELL_HEIGHT),
                                (float)((col - first) * CELL_WIDTH), CELL_HEIGHT};
            canvas_gradient(canvas, cells, color_fade(veil, top[first]),
                            color_fade(veil, bottom[first]));
        }
    }
}
