#include "editor/field/field.h"

#include "core/trig.h"

#include <string.h>

enum {
    CLICK_SLACK = 4, // The mouse may move this many canvas units within a click.
    // A level of this many bytes may take over a frame to read, so its stroke is shown first.
    LONG_LEVEL = 64 << 10,
};

// The two ends of a closed path are one point to the eye.
static void select_with_twins(Things *things, const Thing *thing, bool selected) {
    for (size_t i = 0; i < things->count; i++) {
        Thing *other = &things->items[i];
        if (other == thing || (thing->type == THING_WAYPOINT && other->line == thing->line &&
                               vec_equal(other->at, thing->at))) {
            other->selected = selected;
        }
    }
}

// It returns whether a drag that starts on the thing moves all that is selected. A waypoint of a
// path that is selected as a whole comes alone, since the route itself moves the rest.
static bool carries_selection(const Things *things, const Thing *thing) {
    bool whole_path = thing->type == THING_WAYPOINT;
    for (size_t i = 0; i < things->count; i++) {
        whole_path &= things->items[i].selected == (things->items[i].line == thing->line);
    }
    return thing->selected && !whole_path;
}

static void press_on_thing(Drag *drag, Model *model, Hit hit, FieldMouse mouse) {
    Things *things = &model->things;
    const Thing *thing = hit.thing;
    const bool splits =
        hit.type == HIT_INSERT ||
        (hit.type == HIT_ROUTE && thing->type == THING_WAYPOINT && mouse.double_click);
    if (!mouse.shift && hit.type != HIT_TURN && hit.type != HIT_RESIZE &&
        !(hit.type == HIT_THING && carries_selection(things, thing))) {
        things_deselect(things);
    }
    drag->type = hit.type == HIT_TURN     ? DRAG_TURN
                 : hit.type == HIT_RESIZE ? DRAG_RESIZE
                                          : DRAG_MOVE;
    drag->origin = thing->at;
    if (splits) {
        drag->origin = vec_snapped(hit.at, 1);
        edit_insert_waypoint(model, thing->index, hit.number, drag->origin);
    } else if (hit.type == HIT_ROUTE) {
        things_select_line(things, thing->line);
    } else if (hit.type == HIT_THING) {
        select_with_twins(things, thing, !(mouse.shift && thing->selected));
        drag->type = thing->selected ? DRAG_MOVE : DRAG_NONE;
    }
}

static void press(Editor *editor, Key button, FieldMouse mouse) {
    Model *model = editor->model;
    Tools *tools = &editor->tools;
    Drag *drag = &tools->drag;
    const Tool tool = tools->held;
    const bool paints = tool_paints_walls(tool);
    const Hit hit = tool == TOOL_SELECT ? field_hit(model, mouse) : (Hit){0};
    *drag =
        (Drag){.button = button, .from = mouse.at, .last = mouse.at, .pressed_at = mouse.on_canvas};
    editor->pane.focused = false;
    model_end_step(model);
    if (editor->preview.level) {
        const Overlay overlay = field_overlay(editor);
        drag->type =
            button == KEY_MOUSE_LEFT && preview_press(&overlay, drag) ? DRAG_PART : DRAG_PAN;
    } else if (button == KEY_MOUSE_MIDDLE || !model->level ||
               (button == KEY_MOUSE_RIGHT && !paints)) {
        drag->type = DRAG_PAN;
    } else if (hit.thing) {
        editor->panel.tab = TAB_TOOL;
        press_on_thing(drag, model, hit, mouse);
    } else if (tool == TOOL_SELECT) {
        drag->type = DRAG_MARQUEE;
        if (!mouse.shift) {
            things_deselect(&model->things);
        }
    } else if (tool == TOOL_AREA) {
        drag->type = tile_area_has(tools->area, tile_at(mouse.at)) ? DRAG_AREA_MOVE : DRAG_AREA;
    } else if (tool == TOOL_FILL) {
        tiles_fill(stroke_tiles(tools, model), tile_at(mouse.at), button == KEY_MOUSE_LEFT);
    } else if (paints) {
        drag->type = tool == TOOL_BRUSH ? DRAG_PAINT : DRAG_RECTANGLE;
    } else {
        tool_press(tools, model, mouse);
    }
}

// It returns how far the mouse has come. With Shift, that is along one axis only.
static Vec dragged(const Drag *drag, FieldMouse mouse) {
    const Vec by = vec_sub(mouse.at, drag->from);
    if (!mouse.shift) {
        return by;
    }
    return fabsf(by.x) > fabsf(by.y) ? vec(by.x, 0) : vec(0, by.y);
}

static void drag_selection(Drag *drag, Model *model, FieldMouse mouse) {
    const Vec loose = dragged(drag, mouse);
    Vec by = vec_sub(vec_snapped(vec_add(drag->origin, loose), mouse.snap), drag->origin);
    by = vec(loose.x == 0 ? 0 : by.x, loose.y == 0 ? 0 : by.y);
    if (selection_is_on_tiles(&model->things)) {
        by = vec_snapped(loose, TILE_SIZE);
    }
    if (!vec_equal(by, drag->moved)) {
        edit_free_map_turrets(model);
        edit_move(model, vec_sub(by, drag->moved));
        drag->moved = model_commit(model) ? by : drag->moved;
    }
}

static void drag_turn(Model *model, Vec arm, FieldMouse mouse) {
    const float step = mouse.command ? 1 : 15;
    if (vec_length(arm) * mouse.zoom > 2 * CLICK_SLACK) {
        edit_free_map_turrets(model);
        edit_turn(model, roundf(vec_angle(arm) / step) * step, false);
    }
}

static void drag_corner(Model *model, Vec arm) {
    const Thing *thing = things_first_selected(&model->things);
    const Vec reach = vec_scale(arm, 1.0f / TILE_SIZE);
    const Vec size = vec(float_max(floorf(reach.x) + 1, 1), float_max(floorf(reach.y) + 1, 1));
    if (thing) {
        model_set_key(model, "Resize", thing->line, "size", point_text(size).text);
    }
}

static void drag_on(Tools *tools, Model *model, FieldCamera *camera, FieldMouse mouse) {
    Drag *drag = &tools->drag;
    drag->begun |= vec_distance(mouse.on_canvas, drag->pressed_at) > CLICK_SLACK;
    if (drag->type == DRAG_PAINT) {
        const Vec to = vec_add(drag->from, dragged(drag, mouse));
        tiles_paint_line(stroke_tiles(tools, model), tile_at(drag->last), tile_at(to),
                         tools->options.brush_width, drag->button == KEY_MOUSE_LEFT);
        drag->last = to;
    } else if (drag->type == DRAG_AREA) {
        tools->area = tile_area_between(tile_at(drag->from), tile_at(mouse.at), &model->level->map);
    } else if (drag->begun && drag->type == DRAG_PAN) {
        field_camera_pan(camera,
                         vec_sub(mouse.on_canvas, camera_to_canvas(&camera->view, drag->from)));
    } else if (drag->begun && drag->type == DRAG_MOVE) {
        drag_selection(drag, model, mouse);
    } else if (drag->begun && drag->type == DRAG_TURN) {
        drag_turn(model, vec_sub(mouse.at, drag->origin), mouse);
    } else if (drag->begun && drag->type == DRAG_RESIZE) {
        drag_corner(model, vec_sub(mouse.at, drag->origin));
    } else if (drag->begun && drag->type == DRAG_PART) {
        preview_drag(drag, model, mouse);
    }
}

// It returns whether there was anything to select.
static bool select_within(Model *model, Rect box) {
    bool found = false;
    for (size_t i = 0; i < model->things.count; i++) {
        Thing *thing = &model->things.items[i];
        if (thing_shows(thing, model->wave) && rect_contains(box, thing->at)) {
            found = thing->selected = true;
        }
    }
    return found;
}

static void release(Tools *tools, Model *model, SidePanel *panel, FieldMouse mouse) {
    Drag *drag = &tools->drag;
    if (drag->type == DRAG_MARQUEE && select_within(model, rect_between(drag->from, mouse.at))) {
        panel->tab = TAB_TOOL;
    } else if (drag->type == DRAG_MOVE && !drag->begun) {
        // A click that moved nothing picks one thing out of several.
        const Hit hit = field_hit(model, mouse);
        if (tools->held == TOOL_SELECT && hit.type == HIT_THING && !mouse.shift) {
            things_deselect(&model->things);
            select_with_twins(&model->things, hit.thing, true);
        }
    } else if (drag->type == DRAG_RECTANGLE) {
        const TileArea area =
            tile_area_between(tile_at(drag->from), tile_at(mouse.at), &model->level->map);
        const bool wall = drag->button == KEY_MOUSE_LEFT, hollow = tools->options.hollow && wall;
        (hollow ? tiles_paint_outline : tiles_paint_area)(stroke_tiles(tools, model), area, wall);
    } else if (drag->type == DRAG_BOX || drag->type == DRAG_LINK) {
        tool_release(tools, model, mouse);
    } else if (drag->type == DRAG_AREA_MOVE) {
        tools->area =
            tiles_move(model, tools->area, tiles_between(drag->from, mouse.at), mouse.command);
    } else if (drag->type == DRAG_PAN && !drag->begun && drag->button == KEY_MOUSE_RIGHT) {
        finish_path(tools, &model->things);
    }
    drag->type = DRAG_NONE;
}

void field_take_input(Editor *editor) {
    static const Key buttons[] = {KEY_MOUSE_LEFT, KEY_MOUSE_RIGHT, KEY_MOUSE_MIDDLE};
    const Input *input = editor->ui->input;
    Tools *tools = &editor->tools;
    Drag *drag = &tools->drag;
    const Vec wheel = field_mouse(editor).on_field ? input->wheel : vec(0, 0);
    if (wheel.y != 0) {
        field_camera_zoom(&editor->camera, input->mouse, wheel.y);
    }
    if (wheel.x != 0) {
        field_camera_pan(&editor->camera, vec(-32 * wheel.x, 0));
    }
    const FieldMouse mouse = field_mouse(editor);
    for (size_t i = 0; i < COUNT_OF(buttons) && !drag->type && mouse.on_field; i++) {
        if (input_pressed(input, buttons[i])) {
            press(editor, buttons[i], mouse);
            editor_commit(editor);
        }
    }
    if (drag->type && (input->mouse_moved || input_pressed(input, drag->button))) {
        drag_on(tools, editor->model, &editor->camera, mouse);
        editor_commit(editor);
    }
    if (drag->type && (input->stroke == KEY_ESCAPE || !editor_on_top(editor))) {
        drag->type = DRAG_NONE;
    } else if (drag->type && !input_held(input, drag->button)) {
        release(tools, editor->model, &editor->panel, mouse);
        editor_commit(editor);
    }
    if (tools->stroke.tiles.cells && strlen(editor->model->source.text) < LONG_LEVEL) {
        stroke_write(&tools->stroke, editor->model);
        editor_commit(editor);
    }
}
