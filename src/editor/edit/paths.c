#include "editor/edit/edit.h"

#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

static void add_traveller(Model *model, const char *path, int32_t kind, int32_t count) {
    const Quoted name = quoted_word(level_name_at(model->level, FIELD_KIND, kind));
    if (model->level->rules.kinds[kind].role == ROLE_DRONE) {
        outline_add(model, "Draw path", EDITED_WAVE, "spawn %s path=%s%s", name.text, path,
                    count > 1 ? short_text(" count=%d", count).text : "");
    } else {
        outline_add(model, "Draw path", NONE, "place %s path=%s", name.text, path);
    }
}

LineId edit_add_path(Model *model, const char *wanted_name, const Vec *points, size_t point_count,
                     bool curved, int32_t kind, int32_t count) {
    const Name name =
        unused_name(model->level, FIELD_PATH, is_plain_name(wanted_name) ? wanted_name : "route1");
    Buffer text = {0};
    buffer_printf(&text, "%s %s", curved ? "curve" : "path", name.text);
    for (size_t i = 0; i < point_count; i++) {
        buffer_printf(&text, " %s", point_text(points[i]).text);
    }
    const LineId line = outline_add(model, "Draw path", NONE, "%s", text.bytes);
    buffer_free(&text);
    if (kind != NONE) {
        add_traveller(model, name.text, kind, count);
    }
    things_want(&model->things, line, EVERY_PART);
    return line;
}

void edit_insert_waypoint(Model *model, int32_t path, int32_t number, Vec at) {
    const int32_t line = model->level->paths[path].line;
    PathText text = path_text_read(model_line(model, line));
    number = int_min(number, text.count);
    path_text_insert(&text, number, at);
    path_text_finish(&text, model_edit_line(model, "Add waypoint", line));
    things_want(&model->things, model_line_id(model, line), number);
}

// It returns "" if the point gives no speed.
static ShortText speed_of(const PathPoint *point) {
    Span value = span_of("");
    statement_value(buffer_text(&point->keys), "speed", &value);
    return short_text("%.*s", (int)value.length, value.start);
}

void edit_reverse_path(Model *model, int32_t path) {
    const int32_t line = model->level->paths[path].line;
    PathText text = path_text_read(model_line(model, line));
    // A speed is for the leg that ends at its point, and stays with that leg.
    const ShortText first = speed_of(&text.points[0]);
    for (int32_t i = 0; i < text.count; i++) {
        const ShortText speed = i + 1 < text.count ? speed_of(&text.points[i + 1]) : first;
        statement_set_key(&text.points[i].keys, "speed", speed.text);
    }
    for (int32_t i = 0; i < text.count / 2; i++) {
        const PathPoint early = text.points[i];
        text.points[i] = text.points[text.count - 1 - i];
        text.points[text.count - 1 - i] = early;
    }
    path_text_finish(&text, model_edit_line(model, "Reverse path", line));
}

// Mirroring a path makes an image of it, and one of each path that its spawns dive on.
typedef struct {
    Model *model;
    Mirror mirror;
    Name *images; // There is one for each path of the level. It is empty until that image is made.
} Mirroring;

static bool names_an_image(const Mirroring *mirroring, const Name *name) {
    for (int32_t i = 0; i < mirroring->model->level->path_count; i++) {
        if (strcmp(mirroring->images[i].text, name->text) == 0) {
            return true;
        }
    }
    return false;
}

static LineId add_image(const Mirroring *mirroring, int32_t path) {
    const Level *level = mirroring->model->level;
    const char *original = level_name_at(level, FIELD_PATH, path);
    Name name = unused_name(level, FIELD_PATH, original);
    while (names_an_image(mirroring, &name)) {
        name = unused_name(level, FIELD_PATH, next_name(name.text).text);
    }
    mirroring->images[path] = name;
    return pending_insert(model_begin_edit(mirroring->model, "Mirror path"),
                          level->paths[path].line + 1, "path %s copy=%s mirror=%s",
                          quoted_word(name.text).text, quoted_word(original).text,
                          mirroring->mirror == MIRROR_X ? "x" : "y");
}

static void mirror_spawn(const Mirroring *mirroring, const Spawn *spawn) {
    Model *model = mirroring->model;
    const int32_t mirror = (int32_t)mirroring->mirror;
    Buffer text = {0};
    const Span words = statement_rest(model_line(model, spawn->entrance.line), 0);
    buffer_append(&text, words.start, words.length);
    statement_set_key(&text, "path", mirroring->images[spawn->entrance.path].text);
    if (spawn->dive != NONE) {
        if (!mirroring->images[spawn->dive].text[0]) {
            add_image(mirroring, spawn->dive);
        }
        statement_set_key(&text, "dive", mirroring->images[spawn->dive].text);
    }
    Vec at;
    if (statement_place(text.bytes, &at)) {
        statement_set_place(&text, mirror_point(&model->level->map, mirror, at));
    }
    Span given;
    if (statement_value(text.bytes, "facing", &given)) {
        const float facing = mirror_angle(mirror, spawn->entrance.facing);
        statement_set_key(&text, "facing", number_text(facing).text);
    }
    outline_add(model, "Mirror path", spawn->wave, "%s", text.bytes);
    buffer_free(&text);
}

void edit_mirror_path(Model *model, int32_t path, Mirror mirror) {
    const Level *level = model->level;
    const Mirroring mirroring = {model, mirror,
                                 memory_zeroed((size_t)level->path_count, sizeof(Name))};
    things_want(&model->things, add_image(&mirroring, path), 0);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        if (spawn->wave == model->wave && spawn->entrance.path == path && spawn->entrance.line) {
            mirror_spawn(&mirroring, spawn);
        }
    }
    free(mirroring.images);
}

static void append_waypoint(const Level *level, const Waypoint *waypoint, Buffer *out) {
    buffer_printf(out, "%s%s", out->size ? " " : "", point_text(waypoint->at).text);
    for (size_t i = 0; i < WAYPOINT_FIELDS.count; i++) {
        const Field *field = &WAYPOINT_FIELDS.fields[i];
        if (waypoint_gives(waypoint, field)) {
            buffer_printf(out, " %s=", field->key);
            field_write(field, waypoint, level, out);
        }
    }
}

void path_write_out(const Level *level, int32_t path, Buffer *line) {
    const WavePath *copy = &level->paths[path];
    Buffer points = {0};
    for (int32_t i = copy->first; i < copy->first + copy->count; i++) {
        if (level->waypoints[i].number != NONE) {
            append_waypoint(level, &level->waypoints[i], &points);
        }
    }
    statement_set_word(line, 0, copy->curved ? "curve" : "path");
    statement_set_rest(line, 2, buffer_text(&points));
    buffer_free(&points);
}

void edit_delete_path(Model *model, int32_t path) {
    const Level *level = model->level;
    edit_remove_uses(model, FIELD_PATH, level_name_at(level, FIELD_PATH, path));
    for (int32_t i = 0; i < level->path_count; i++) {
        if (level->paths[i].copy == path && level->paths[i].line) {
            path_write_out(level, i, model_edit_line(model, "Detach path", level->paths[i].line));
        }
    }
}

PathThings path_things(const Things *things, const Thing *first) {
    const Thing *end = things->items + things->count;
    PathThings path = {.first = first};
    for (; first + path.count < end && first[path.count].line == first->line; path.count++) {
        path.selected += first[path.count].selected;
    }
    return path;
}

void path_write_part(const Model *model, PathThings path, bool selected, Buffer *line) {
    PathText text = path_text_read(model_line(model, path.first->line));
    for (size_t i = 0; i < path.count; i++) {
        text.points[i].removed = path.first[i].selected != selected;
    }
    path_text_finish(&text, line);
}
