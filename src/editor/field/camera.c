#include "editor/field/camera.h"

enum {
    SURROUNDINGS = 104 // Routes come from these px around the field.
};

static const float MOST_ZOOM = 4;

static Camera whole_view(Rect viewport, Vec size) {
    const Rect area = rect_inset((Rect){0, 0, size.x, size.y}, -SURROUNDINGS);
    const Camera camera = camera_fitting(viewport, area);
    return camera_looking_at(viewport, rect_center(area), float_min(camera.zoom, 1.5f));
}

void field_camera_place(FieldCamera *camera, Rect viewport, Vec size, float scale) {
    camera->size = size;
    camera->scale = scale;
    camera->view.viewport = viewport;
    if (!camera->moved) {
        camera->view = camera_snapped(whole_view(viewport, size), scale);
    }
}

void field_camera_pan(FieldCamera *camera, Vec by) {
    const float reach = LIMIT_COORDINATE;
    Camera view = camera->view;
    view.origin = vec_add(view.origin, by);
    const Vec focus = camera_to_world(&view, rect_center(view.viewport));
    if (fabsf(focus.x) < reach && fabsf(focus.y) < reach) {
        camera->view = camera_snapped(view, camera->scale);
    }
    camera->moved = true;
}

void field_camera_zoom(FieldCamera *camera, Vec about, float notches) {
    Camera view = camera->view;
    const Vec point = camera_to_world(&view, about);
    const float least = whole_view(view.viewport, camera->size).zoom / 2;
    view.zoom = float_clamp(view.zoom * powf(1.15f, notches), least, MOST_ZOOM);
    view.origin = vec_step(about, point, -view.zoom);
    camera->view = camera_snapped(view, camera->scale);
    camera->moved = true;
}

void field_camera_reveal(FieldCamera *camera, Vec point) {
    const Vec at = camera_to_canvas(&camera->view, point);
    if (!rect_contains(camera->view.viewport, at)) {
        field_camera_pan(camera, vec_sub(rect_center(camera->view.viewport), at));
    }
}
