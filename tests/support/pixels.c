#include "support/pixels.h"

// With no `second`, each pixel of `first` is compared with `color`.
static int count_pixels(Canvas *first, Canvas *second, Color color, Rect area, int tolerance,
                        bool alike) {
    const uint32_t *pixels = canvas_pixels(first);
    const uint32_t *others = second ? canvas_pixels(second) : NULL;
    const float scale = canvas_scale(first);
    const int width = canvas_pixel_width(first);
    const int right = int_min((int)roundf((area.x + area.w) * scale), width);
    const int bottom = int_min((int)roundf((area.y + area.h) * scale), canvas_pixel_height(first));
    int count = 0;
    for (int y = int_max((int)roundf(area.y * scale), 0); y < bottom; y++) {
        for (int x = int_max((int)roundf(area.x * scale), 0); x < right; x++) {
            const Color other = others ? color_hex(others[y * width + x]) : color;
            count +=
                (color_distance(color_hex(pixels[y * width + x]), other) <= tolerance) == alike;
        }
    }
    return count;
}

int pixels_like(Canvas *canvas, Rect area, Color color, int tolerance) {
    return count_pixels(canvas, NULL, color, area, tolerance, true);
}

int pixels_differing(Canvas *first, Canvas *second, Rect area, int tolerance) {
    ck_assert_int_eq(canvas_pixel_width(first), canvas_pixel_width(second));
    ck_assert_int_eq(canvas_pixel_height(first), canvas_pixel_height(second));
    return count_pixels(first, second, (Color){0}, area, tolerance, false);
}

float pixels_area(Canvas *canvas) {
    const uint32_t *pixels = canvas_pixels(canvas);
    int64_t sum = 0;
    for (int i = 0; i < canvas_pixel_width(canvas) * canvas_pixel_height(canvas); i++) {
        sum += color_hex(pixels[i]).g;
    }
    return (float)sum / 255;
}

Color canvas_pixel_at(Canvas *canvas, Vec position) {
    if (!rect_contains(canvas_bounds(canvas), position)) {
        return (Color){0};
    }
    const int width = canvas_pixel_width(canvas);
    const Vec at = vec_scale(position, canvas_scale(canvas));
    const int x = int_min((int)at.x, width - 1);
    const int y = int_min((int)at.y, canvas_pixel_height(canvas) - 1);
    const uint32_t pixel = canvas_pixels(canvas)[y * width + x];
    Color color = color_hex(pixel);
    color.a = (uint8_t)(pixel >> 24);
    return color;
}
