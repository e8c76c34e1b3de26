#include "editor/field/field.h"

int32_t tool_subject(const Tools *tools, const Level *level) {
    switch (tools->held) {
    case TOOL_PATH:
    case TOOL_CURVE:
        return level_find_name(level, FIELD_KIND, span_of(tools->options.follower.text));
    case TOOL_ACTOR:
        return level_find_name(level, FIELD_KIND, span_of(tools->options.actor.text));
    case TOOL_TURRET:
        return level_find_name(level, FIELD_KIND, span_of(tools->options.turret.text));
    case TOOL_PICKUP:
        return level_find_name(level, FIELD_ITEM, span_of(tools->options.item.text));
    case TOOL_START:
        return level->player_kind;
    default:
        return NONE;
    }
}

Vec tool_place(Tool tool, FieldMouse mouse) {
    return tool == TOOL_TURRET ? tile_middle(mouse.at) : vec_snapped(mouse.at, mouse.snap);
}

const Thing *first_drawn_waypoint(const Tools *tools, const Things *things) {
    const Thing *first = things_with_key(things, (ThingKey){tools->drawing, 0});
    return tools->drawing && first && first->type == THING_WAYPOINT ? first : NULL;
}

void finish_path(Tools *tools, Things *things) {
    const Thing *first = first_drawn_waypoint(tools, things);
    if (first) {
        things_select_line(things, first->line);
    }
    tools->drawing = 0;
}

static const Waypoint *last_waypoint(const Level *level, int32_t path) {
    return &level->waypoints[level->paths[path].first + level->paths[path].count - 1];
}

// A click on a path's last waypoint goes on with that path.
static void start_path(Tools *tools, Model *model, Hit hit, Vec at) {
    if (hit.type == HIT_THING && hit.thing->type == THING_WAYPOINT &&
        hit.thing->key.part == last_waypoint(model->level, hit.thing->index)->number) {
        tools->drawing = hit.thing->key.line;
        things_deselect(&model->things);
        things_select_line(&model->things, hit.thing->line);
    } else {
        tools->drawing = edit_add_path(model, "", &at, 1, tools->held == TOOL_CURVE,
                                       tool_subject(tools, model->level), tools->options.followers);
    }
}

static void extend_path(Tools *tools, Model *model, const Thing *first, FieldMouse mouse, Vec at) {
    const float reach = 9 / mouse.zoom;
    const Waypoint *last = last_waypoint(model->level, first->index);
    if (vec_distance(last->at, mouse.at) <= reach || vec_equal(last->at, at)) {
        finish_path(tools, &model->things);
    } else if (last->number >= 2 && vec_distance(first->at, mouse.at) <= reach) {
        edit_insert_waypoint(model, first->index, INT32_MAX, first->at);
        model_commit(model);
        finish_path(tools, &model->things);
    } else {
        edit_insert_waypoint(model, first->index, INT32_MAX, at);
        tools->drag.type = DRAG_MOVE;
    }
}

// A second turret on a tile is never meant: a click on the first takes hold of it.
static bool take_turret_at(Model *model, Vec at) {
    for (size_t i = 0; i < model->things.count; i++) {
        Thing *thing = &model->things.items[i];
        if (thing->on_tile && !thing_is_box(thing) && thing_shows(thing, model->wave) &&
            vec_equal(thing->at, at)) {
            thing->selected = true;
            return true;
        }
    }
    return false;
}

static void place(Tools *tools, Model *model, Vec at) {
    ToolOptions *options = &tools->options;
    const int32_t subject = tool_subject(tools, model->level);
    const int32_t wave = options->in_wave ? EDITED_WAVE : NONE;
    things_deselect(&model->things);
    tools->drag.type = tool_turns(tools->held) ? DRAG_TURN : DRAG_MOVE;
    if (tools->held == TOOL_PORTAL) {
        edit_put_portal(model, (PortalColour)options->portal, at);
        options->portal = model_commit(model) ? !options->portal : options->portal;
    } else if (tools->held == TOOL_START) {
        edit_put_start(model, at);
    } else if (tools->held == TOOL_SCENERY) {
        edit_add_placed(model, "scenery", options->sprite.text, at, wave);
    } else if (subject == NONE) {
        model_refuse(model, "choose what to place first, in the panel on the right");
    } else if (tools->held == TOOL_PICKUP) {
        edit_add_placed(model, "pickup", level_name_at(model->level, FIELD_ITEM, subject), at,
                        wave);
    } else if (tools->held == TOOL_ACTOR || !take_turret_at(model, at)) {
        edit_add_actor(model, subject, at, wave);
    }
}

// A turret that is drawn in the map needs a line of its own, to carry a tag.
static void start_link(Drag *drag, Model *model, const Thing *cause) {
    things_deselect(&model->things);
    if (cause && cause->type == THING_MAP_TURRET) {
        model->things.items[cause - model->things.items].selected = true;
        edit_free_map_turrets(model);
        cause = things_first_selected(&model->things);
    }
    if (cause && cause->entrance) {
        drag->held = cause->key;
        drag->origin = cause->at;
    }
    drag->type = DRAG_LINK;
}

void tool_press(Tools *tools, Model *model, FieldMouse mouse) {
    const Vec at = tool_place(tools->held, mouse);
    const Thing *first = first_drawn_waypoint(tools, &model->things);
    tools->drag.origin = at;
    if (first) {
        extend_path(tools, model, first, mouse, at);
    } else if (tool_draws_path(tools->held)) {
        start_path(tools, model, field_hit(model, mouse), at);
    } else if (tool_draws_box(tools->held)) {
        tools->drag.type = DRAG_BOX;
    } else if (tools->held == TOOL_LINK) {
        start_link(&tools->drag, model, field_body_at(model, mouse));
    } else {
        place(tools, model, at);
    }
}

void tool_release(const Tools *tools, Model *model, FieldMouse mouse) {
    const Drag *drag = &tools->drag;
    const TileArea area =
        tile_area_between(tile_at(drag->from), tile_at(mouse.at), &model->level->map);
    if (drag->type == DRAG_LINK) {
        edit_link(model, drag->held.line ? things_with_key(&model->things, drag->held) : NULL,
                  drag->origin, drag->begun ? field_body_at(model, mouse) : NULL);
    } else if (area.cols > 0) {
        edit_add_box(model, tools->held == TOOL_DOOR ? NONE : tools->options.material, area,
                     tools->options.in_wave ? EDITED_WAVE : NONE);
    }
}
