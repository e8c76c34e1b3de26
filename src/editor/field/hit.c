#include "editor/field/field.h"

#include "core/trig.h"

// In canvas units.
enum {
    HANDLE_REACH = 9,
    ROUTE_REACH = 6,
    TURN_ARM = 22,
    SHORTEST_SPLIT_LEG = 44,
};

bool field_has_mouse(const Editor *editor) {
    const Ui *ui = editor->ui;
    return rect_contains(editor->camera.view.viewport, ui->input->mouse) && editor_on_top(editor) &&
           !ui->pressed;
}

Vec field_mouse(const Editor *editor) {
    const float reach = LIMIT_COORDINATE;
    const Vec at = camera_to_world(&editor->camera.view, editor->ui->input->mouse);
    return vec(float_clamp(at.x, -reach, reach), float_clamp(at.y, -reach, reach));
}

Vec field_snapped(const Editor *editor, Vec point) {
    const bool loose = input_modifiers(editor->ui->input) & MODIFIER_COMMAND;
    const float step = loose || !editor->options.snap ? 1 : (float)editor->options.snap;
    return vec(roundf(point.x / step) * step, roundf(point.y / step) * step);
}

Tile field_drag_tiles(const Editor *editor) {
    const Tile from = tile_at(editor->drag.from), to = tile_at(field_mouse(editor));
    return (Tile){to.col - from.col, to.row - from.row};
}

Vec field_turn_handle(const Editor *editor, const Thing *thing) {
    return vec_step(thing->at, vec_from_angle(thing->facing),
                    thing->radius + TURN_ARM / editor->camera.view.zoom);
}

bool field_insert_handle(const Editor *editor, const Thing *waypoint, Vec *at) {
    const Things *things = &editor->model->things;
    const Thing *next = waypoint + 1;
    if (waypoint->type != THING_WAYPOINT || next == things->items + things->count ||
        next->line != waypoint->line) {
        return false;
    }
    const Waypoint *points = editor->model->level->waypoints;
    const int32_t sum = waypoint->waypoint + next->waypoint;
    *at = vec_lerp(points[sum / 2].at, points[(sum + 1) / 2].at, 0.5f);
    return vec_distance(waypoint->at, next->at) * editor->camera.view.zoom >= SHORTEST_SPLIT_LEG;
}

int32_t field_open_path(const Editor *editor) {
    const Model *model = editor->model;
    const Thing *first = things_first_selected(&model->things);
    const Entrance *entrance = first ? thing_entrance(first, model->level) : NULL;
    return entrance && things_selected_count(&model->things) == 1
               ? entrance->path
               : things_selected_path(&model->things);
}

bool field_holds_turret(const Editor *editor) {
    const Things *things = &editor->model->things;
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

// Lower wins: small handles before bodies, and those of the open path before others on the spot.
static float thing_rank(const Thing *thing, int32_t open_path, float zoom, Vec mouse) {
    const float distance = vec_distance(thing->at, mouse) * zoom;
    if (thing->tiles.x > 0) {
        return is_on_box(thing, zoom, mouse) ? 1e6f + thing->tiles.x * thing->tiles.y : INFINITY;
    }
    if (distance > float_max(thing->radius * zoom, HANDLE_REACH)) {
        return INFINITY;
    }
    if (thing->type >= THING_WAYPOINT) {
        return distance + (thing->index == open_path ? 0 : HANDLE_REACH);
    }
    return distance + 2 * HANDLE_REACH;
}

static const Thing *thing_at(const Model *model, ThingType last_type, int32_t open_path, float zoom,
                             Vec point) {
    const Thing *found = NULL;
    float best = INFINITY;
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        const bool counts = thing->type <= last_type && thing_shows(thing, model->wave);
        const float rank = counts ? thing_rank(thing, open_path, zoom, point) : INFINITY;
        found = rank < best ? thing : found;
        best = float_min(rank, best);
    }
    return found;
}

const Thing *field_body_at(const Model *model, float zoom, Vec point) {
    return thing_at(model, THING_AREA, NONE, zoom, point);
}

static Hit handle_hit(const Editor *editor, int32_t open_path, Vec mouse) {
    const Things *things = &editor->model->things;
    const float reach = HANDLE_REACH / editor->camera.view.zoom;
    const bool single = things_selected_count(things) == 1;
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        Vec at;
        if (single && thing->selected && thing->turns &&
            vec_distance(field_turn_handle(editor, thing), mouse) <= reach) {
            return (Hit){HIT_TURN, thing, field_turn_handle(editor, thing), 0};
        }
        const Rect box = thing_box(thing);
        const Vec corner = vec(box.x + box.w, box.y + box.h);
        if (single && thing->selected && box.w > 0 && vec_distance(corner, mouse) <= reach) {
            return (Hit){HIT_RESIZE, thing, corner, 0};
        }
        if (thing->index == open_path && field_insert_handle(editor, thing, &at) &&
            vec_distance(at, mouse) <= reach) {
            return (Hit){HIT_INSERT, thing, at, thing->key.part + 1};
        }
    }
    return (Hit){0};
}

static Hit route_hit(const Editor *editor, Vec mouse) {
    const Level *level = editor->model->level;
    const Things *things = &editor->model->things;
    float nearest = ROUTE_REACH / editor->camera.view.zoom;
    Hit hit = {0};
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (thing->type < THING_WAYPOINT || thing->key.part != 0) {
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

Hit field_hit(const Editor *editor) {
    const Vec mouse = field_mouse(editor);
    const int32_t open_path = field_open_path(editor);
    const Hit handle = handle_hit(editor, open_path, mouse);
    if (handle.type != HIT_NOTHING) {
        return handle;
    }
    const Thing *thing =
        thing_at(editor->model, THING_PATH_COPY, open_path, editor->camera.view.zoom, mouse);
    return thing ? (Hit){HIT_THING, thing, thing->at, 0} : route_hit(editor, mouse);
}
