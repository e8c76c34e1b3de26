#include "editor/field/field.h"

#include "core/trig.h"

// These are in canvas units.
enum {
    HANDLE_REACH = 9,
    ROUTE_REACH = 6,
    TURN_ARM = 22,
    SHORTEST_SPLIT_LEG = 44,
};

FieldMouse field_mouse(const Editor *editor) {
    const float reach = LIMIT_COORDINATE;
    const Camera *camera = &editor->camera.view;
    const Input *input = editor->ui->input;
    const Vec at = camera_to_world(camera, input->mouse);
    const bool command = input_modifiers(input) & MODIFIER_COMMAND;
    return (FieldMouse){.on_field = rect_contains(camera->viewport, input->mouse) &&
                                    editor_on_top(editor) && !editor->ui->pressed,
                        .at =
                            vec(float_clamp(at.x, -reach, reach), float_clamp(at.y, -reach, reach)),
                        .on_canvas = input->mouse,
                        .zoom = camera->zoom,
                        .snap = command ? 1 : float_max((float)editor->tools.options.snap, 1),
                        .shift = input_modifiers(input) & MODIFIER_SHIFT,
                        .command = command,
                        .double_click = input->double_click};
}

Overlay field_overlay(const Editor *editor) {
    return (Overlay){.canvas = editor->ui->canvas,
                     .camera = &editor->camera.view,
                     .model = editor->model,
                     .level = editor->model->level,
                     .preview = editor->preview.level,
                     .sim = editor->timeline.sim,
                     .art = editor->art,
                     .file = &editor->file,
                     .tools = &editor->tools,
                     .tool = editor->tools.held,
                     .mouse = field_mouse(editor)};
}

Vec field_turn_handle(const Thing *thing, float zoom) {
    return vec_step(thing->at, vec_from_angle(thing->facing), thing->radius + TURN_ARM / zoom);
}

bool field_insert_handle(const Model *model, const Thing *waypoint, float zoom, Vec *at) {
    const Things *things = &model->things;
    const Thing *next = waypoint + 1;
    if (waypoint->type != THING_WAYPOINT || next == things->items + things->count ||
        next->line != waypoint->line) {
        return false;
    }
    const Waypoint *points = model->level->waypoints;
    const int32_t sum = waypoint->waypoint + next->waypoint;
    *at = vec_lerp(points[sum / 2].at, points[(sum + 1) / 2].at, 0.5f);
    return vec_distance(waypoint->at, next->at) * zoom >= SHORTEST_SPLIT_LEG;
}

int32_t field_open_path(const Things *things) {
    const Thing *first = things_first_selected(things);
    return first && first->entrance && things_selected_count(things) == 1
               ? first->entrance->path
               : things_selected_path(things);
}

bool selection_is_on_tiles(const Things *things) {
    for (size_t i = 0; i < things->count; i++) {
        if (things->items[i].selected && things->items[i].on_tile) {
            return true;
        }
    }
    return false;
}

// An area is taken by its edge, so that a drag within it can still select what stands there.
static bool is_on_box(const Thing *thing, float zoom, Vec point) {
    const Rect box = thing_box(thing);
    const float reach = ROUTE_REACH / zoom;
    return thing->type == THING_DOOR || thing->selected
               ? rect_contains(box, point)
               : rect_contains(rect_inset(box, -reach), point) &&
                     !rect_contains(rect_inset(box, reach), point);
}

// The lowest rank wins: waypoints come before bodies, and those of the open path before others.
static float thing_rank(const Thing *thing, int32_t open_path, float zoom, Vec mouse) {
    const float distance = vec_distance(thing->at, mouse) * zoom;
    if (thing_is_box(thing)) {
        return is_on_box(thing, zoom, mouse) ? 1e6f + thing->tiles.x * thing->tiles.y : INFINITY;
    }
    if (distance > float_max(thing->radius * zoom, HANDLE_REACH)) {
        return INFINITY;
    }
    if (thing_is_path(thing)) {
        return distance + (thing->index == open_path ? 0 : HANDLE_REACH);
    }
    return distance + 2 * HANDLE_REACH;
}

static const Thing *thing_at(const Model *model, ThingType last_type, int32_t open_path,
                             FieldMouse mouse) {
    const Thing *found = NULL;
    float best = INFINITY;
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        const bool counts = thing->type <= last_type && thing_shows(thing, model->wave);
        const float rank = counts ? thing_rank(thing, open_path, mouse.zoom, mouse.at) : INFINITY;
        found = rank < best ? thing : found;
        best = float_min(rank, best);
    }
    return found;
}

const Thing *field_body_at(const Model *model, FieldMouse mouse) {
    return thing_at(model, THING_AREA, NONE, mouse);
}

static Hit handle_hit(const Model *model, int32_t open_path, float zoom, Vec mouse) {
    const Things *things = &model->things;
    const float reach = HANDLE_REACH / zoom;
    const bool single = things_selected_count(things) == 1;
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        Vec at;
        if (single && thing->selected && thing->turns &&
            vec_distance(field_turn_handle(thing, zoom), mouse) <= reach) {
            return (Hit){HIT_TURN, thing, field_turn_handle(thing, zoom), 0};
        }
        const Rect box = thing_box(thing);
        const Vec corner = vec(box.x + box.w, box.y + box.h);
        if (single && thing->selected && box.w > 0 && vec_distance(corner, mouse) <= reach) {
            return (Hit){HIT_RESIZE, thing, corner, 0};
        }
        if (thing->index == open_path && field_insert_handle(model, thing, zoom, &at) &&
            vec_distance(at, mouse) <= reach) {
            return (Hit){HIT_INSERT, thing, at, thing->key.part + 1};
        }
    }
    return (Hit){0};
}

static Hit route_hit(const Model *model, float zoom, Vec mouse) {
    const Level *level = model->level;
    const Things *things = &model->things;
    float nearest = ROUTE_REACH / zoom;
    Hit hit = {0};
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (!thing_is_path(thing) || thing->key.part != 0) {
            continue;
        }
        const WavePath *path = &level->paths[thing->index];
        const Waypoint *points = &level->waypoints[path->first];
        for (int32_t leg = 0, number = 0; leg + 1 < path->count; leg++) {
            const Vec at = nearest_on_line(points[leg].at, points[leg + 1].at, mouse);
            number = points[leg].number == NONE ? number : points[leg].number + 1;
            if (vec_distance(at, mouse) < nearest) {
                nearest = vec_distance(at, mouse);
                hit = (Hit){HIT_ROUTE, thing, at, number};
            }
        }
    }
    return hit;
}

Hit field_hit(const Model *model, FieldMouse mouse) {
    const int32_t open_path = field_open_path(&model->things);
    const Hit handle = handle_hit(model, open_path, mouse.zoom, mouse.at);
    if (handle.type != HIT_NOTHING) {
        return handle;
    }
    const Thing *thing = thing_at(model, THING_PATH_COPY, open_path, mouse);
    return thing ? (Hit){HIT_THING, thing, thing->at, 0} : route_hit(model, mouse.zoom, mouse.at);
}
