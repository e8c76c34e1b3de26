#include "view/camera.h"

enum {
    SCREEN_COLS = 40,
    SCREEN_ROWS = 22,
    RIM = 6, // px beyond the field's edge that stay in view
};

// A field that would fit at this share of the usual zoom is shrunk instead of scrolled.
static const float NEARLY_FITS = 0.88f;
static const float LARGEST_ENLARGEMENT = 1.3f;

static float zoom_to_fit(Rect viewport, Vec size) {
    return float_max(float_min(viewport.w / size.x, viewport.h / size.y), 1e-5f);
}

Camera camera_looking_at(Rect viewport, Vec focus, float zoom) {
    return (Camera){viewport, vec_step(rect_center(viewport), focus, -zoom), zoom};
}

Camera camera_fitting(Rect viewport, Rect area) {
    return camera_looking_at(viewport, rect_center(area),
                             zoom_to_fit(viewport, vec(area.w, area.h)));
}

static float focus_within(float focus, float field, float visible) {
    const float half = visible / 2 - RIM;
    return field <= 2 * half ? field / 2 : float_clamp(focus, half, field - half);
}

Camera camera_following(Rect viewport, const TileMap *map, Vec focus, float pull_back) {
    const Vec rims = {2 * RIM, 2 * RIM};
    const Vec field = field_size(map);
    const Vec screen = {SCREEN_COLS * TILE_SIZE, SCREEN_ROWS * TILE_SIZE};
    const float usual = zoom_to_fit(viewport, vec_add(screen, rims));
    const float whole = zoom_to_fit(viewport, vec_add(field, rims));
    const float zoom = whole >= usual * NEARLY_FITS ? float_min(whole, usual * LARGEST_ENLARGEMENT)
                                                    : float_max(usual / pull_back, whole);
    return camera_looking_at(viewport,
                             vec(focus_within(focus.x, field.x, viewport.w / zoom),
                                 focus_within(focus.y, field.y, viewport.h / zoom)),
                             zoom);
}

Camera camera_snapped(Camera camera, float scale) {
    camera.origin =
        vec(roundf(camera.origin.x * scale) / scale, roundf(camera.origin.y * scale) / scale);
    return camera;
}
