#include "editor/edit/edit.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/trig.h"

#include <stdlib.h>

ShortText turret_text(Vec at, float facing) {
    return short_text("turret tile=%d,%d facing=%s", tile_of(at.x), tile_of(at.y),
                      number_text(facing).text);
}

void edit_free_map_turrets(Model *model) {
    Things *things = &model->things;
    if (!things_have_selected(things, THING_MAP_TURRET)) {
        return;
    }
    Tiles tiles = tiles_read(model);
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (thing->selected && thing->type == THING_MAP_TURRET) {
            const ShortText line = turret_text(thing->at, thing->facing);
            tiles_remove_turret(&tiles, tile_at(thing->at));
            things_want(things, outline_add(model, "Edit turret", NONE, "%s", line.text), 0);
        } else if (thing->selected) {
            things_want(things, thing->key.line, thing->key.part);
        }
    }
    tiles_write(&tiles, model, "Edit turret");
    model_commit(model);
}

// It returns how many things the path has.
static size_t move_waypoints(Model *model, const Thing *first, Vec by) {
    const PathThings path = path_things(&model->things, first);
    if (path.selected > 0) {
        PathText text = path_text_read(model_line(model, first->line));
        for (const Thing *thing = first; thing < first + path.count; thing++) {
            if (thing->selected) {
                path_text_move(&text, thing->key.part, vec_add(thing->at, by));
            }
        }
        path_text_finish(&text, pending_line(&model->pending, first->line));
    }
    return path.count;
}

static void move_thing(Model *model, const Thing *thing, Vec by) {
    const Vec to = vec_add(thing->at, by);
    if (thing->type == THING_PATH_COPY) {
        const Vec shift = vec_add(model->level->paths[thing->index].shift, by);
        statement_set_key(pending_line(&model->pending, thing->line), "shift",
                          vec_is_zero(shift) ? NULL : point_text(shift).text);
    } else if (thing->line == 0) {
        edit_put_start(model, to);
    } else if (!thing->follows && thing->type != THING_MAP_TURRET) {
        statement_set_place(pending_line(&model->pending, thing->line),
                            thing->on_tile ? tile_middle(to) : to);
    }
}

void edit_move(Model *model, Vec by) {
    model_begin_edit(model, "Move");
    for (size_t i = 0; i < model->things.count && !vec_is_zero(by); i++) {
        const Thing *thing = &model->things.items[i];
        if (thing->type == THING_WAYPOINT) {
            i += move_waypoints(model, thing, by) - 1;
        } else if (thing->selected) {
            move_thing(model, thing, by);
        }
    }
}

void edit_turn(Model *model, float degrees, bool relative) {
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        const float facing = angle_wrap(degrees + (relative ? thing->facing : 0));
        if (thing->selected && thing->turns && thing->type != THING_MAP_TURRET &&
            facing != thing->facing) {
            model_set_key(model, "Turn", thing->line, "facing", number_text(facing).text);
        }
    }
}

// It returns how many things the path has.
static size_t delete_waypoints(Model *model, const Thing *first) {
    const PathThings path = path_things(&model->things, first);
    if (path.selected == path.count) {
        edit_delete_path(model, first->index);
    } else if (path.selected > 0) {
        path_write_part(model, path, false, pending_line(&model->pending, first->line));
    }
    return path.count;
}

void edit_delete(Model *model) {
    PendingEdit *pending = model_begin_edit(model, "Delete");
    Tiles tiles = tiles_read(model);
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        if (thing_is_path(thing)) {
            i += delete_waypoints(model, thing) - 1;
        } else if (thing->selected && thing->type == THING_MAP_TURRET) {
            tiles_remove_turret(&tiles, tile_at(thing->at));
        } else if (thing->selected && thing->type == THING_TRIGGER) {
            statement_remove_keys(pending_line(pending, thing->line), "near within");
            if (model->level->waves[thing->index].when.type == WHEN_NEAR) {
                statement_set_key(pending_line(pending, thing->line), "when", NULL);
            }
        } else if (thing->selected && thing->type == THING_DOOR) {
            edit_remove_uses(model, FIELD_DOOR,
                             level_name_at(model->level, FIELD_DOOR, thing->index));
        } else if (thing->selected && thing->type != THING_START) {
            pending_remove(pending, thing->line);
        }
    }
    tiles_write(&tiles, model, "Delete");
    if (!pending_changes(pending) && model->things.items[0].selected) {
        model_refuse(model, "a level needs its start: move it instead");
    }
    // The waypoints that close the gap take over the numbers of those deleted.
    things_want(&model->things, 0, INT32_MAX);
}

// It frees `text`.
static void add_selected(Model *model, const char *label, int32_t wave, char *text) {
    things_want(&model->things, outline_add(model, label, wave, "%s", text), 0);
    free(text);
}

void edit_add_placed(Model *model, const char *keyword, const char *name, Vec at, int32_t wave) {
    add_selected(
        model, "Place", wave,
        string_format("%s %s at=%s", keyword, quoted_word(name).text, point_text(at).text));
}

void edit_add_spawn(Model *model, const char *kind, int32_t path) {
    const Quoted place = quoted_word(path == NONE ? point_text(outline_free_floor(model)).text
                                                  : level_name_at(model->level, FIELD_PATH, path));
    char *text = string_format("spawn %s %s=%s", quoted_word(kind).text,
                               path == NONE ? "from" : "path", place.text);
    add_selected(model, "Add spawn", EDITED_WAVE, text);
}

void edit_add_actor(Model *model, int32_t kind, Vec at, int32_t wave) {
    const Quoted name = quoted_word(level_name_at(model->level, FIELD_KIND, kind));
    const char *keyword = wave == NONE ? "place" : "spawn";
    char *text;
    if (span_is(span_of(name.text), "turret") && wave == NONE) {
        text = string_copy(turret_text(at, 0).text);
    } else if (model->level->rules.kinds[kind].role == ROLE_TURRET) {
        text = string_format("%s %s tile=%d,%d", keyword, name.text, tile_of(at.x), tile_of(at.y));
    } else {
        text = string_format("%s %s %s=%s", keyword, name.text, wave == NONE ? "at" : "from",
                             point_text(at).text);
    }
    add_selected(model, "Place", wave, text);
}

static void move_and_select(Model *model, int32_t line, Vec at) {
    statement_set_place(model_edit_line(model, "Place", line), at);
    things_want(&model->things, model_line_id(model, line), 0);
}

void edit_put_portal(Model *model, PortalColour colour, Vec at) {
    if (model->level->portal_lines[colour]) {
        move_and_select(model, model->level->portal_lines[colour], at);
    } else {
        edit_add_placed(model, "portal", colour == PORTAL_BLUE ? "blue" : "orange", at, NONE);
    }
}

void edit_put_start(Model *model, Vec at) {
    if (model->level->start_line) {
        move_and_select(model, model->level->start_line, at);
    } else {
        add_selected(model, "Place", NONE, string_format("player %s", point_text(at).text));
    }
}

void edit_add_box(Model *model, int32_t material, TileArea area, int32_t wave) {
    const bool door = material == NONE;
    const Name name = unused_name(model->level, FIELD_DOOR, "door1");
    char *text = string_format("%s %s tile=%d,%d size=%d,%d", door ? "door" : "area",
                               door ? name.text : MATERIAL_NAMES[material], area.col, area.row,
                               area.cols, area.rows);
    add_selected(model, "Place", door ? NONE : wave, text);
}

// Without its path, a thing needs a place of its own.
static void set_key(Model *model, const Thing *thing, const char *key, const char *value) {
    const bool loses_path =
        statement_is(key, "path") && (!*value || span_is(span_of(value), "none"));
    Buffer *line = model_edit_line(model, "Edit value", thing->line);
    statement_set_key(line, key, loses_path ? NULL : value);
    if (loses_path && thing->follows) {
        statement_set_place(line, thing->entrance ? thing->entrance->at : thing->at);
    }
}

// It sets the key of `first` and the path's later selected waypoints, and returns how many things
// of the path that passes.
static size_t set_waypoint_keys(Model *model, const Thing *first, const char *key,
                                const char *value) {
    const PathThings path = path_things(&model->things, first);
    Buffer *line = model_edit_line(model, "Edit waypoint", first->line);
    PathText text = path_text_read(line->bytes);
    for (const Thing *thing = first; thing < first + path.count; thing++) {
        if (thing->selected && thing->key.part < text.count) {
            statement_set_key(&text.points[thing->key.part].keys, key, value);
        }
    }
    path_text_finish(&text, line);
    return path.count;
}

void edit_selection_key(Model *model, const char *key, const char *value, bool of_waypoints) {
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        const void *record;
        if (!thing->selected || (thing->type == THING_WAYPOINT) != of_waypoints ||
            !thing_field(thing, model->level, key, &record)) {
            continue;
        }
        if (of_waypoints) {
            i += set_waypoint_keys(model, thing, key, value) - 1;
        } else {
            set_key(model, thing, key, value);
        }
    }
}

FieldType thing_subject_type(const Thing *thing) {
    static const FieldType types[THING_PATH_COPY + 1] = {
        [THING_PLACED] = FIELD_KIND,   [THING_SPAWN] = FIELD_KIND,  [THING_PICKUP] = FIELD_ITEM,
        [THING_SCENERY] = FIELD_ASSET, [THING_AREA] = FIELD_CHOICE,
    };
    return types[thing->type];
}

void edit_selection_subject(Model *model, FieldType type, const char *name) {
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        if (!thing->selected || thing_subject_type(thing) != type) {
            continue;
        }
        Buffer *line = model_edit_line(model, "Change kind", thing->line);
        if (statement_is(line->bytes, "turret")) {
            char *rest = span_string(statement_rest(line->bytes, 1));
            statement_set_rest(line, 0, "place turret");
            statement_set_rest(line, 2, rest);
            free(rest);
        }
        statement_set_word(line, 1, name);
    }
}
