#include "editor/edit/edit.h"

#include "editor/edit/definitions.h"

#include <stdlib.h>
#include <string.h>

static void append_statement(const Model *model, int32_t line, Buffer *out) {
    const Span text = span_trim(span_of(model_line(model, line)));
    buffer_append(out, text.start, text.length);
    buffer_append_byte(out, '\n');
}

// Several waypoints copy as a path of those alone, and one stands for its whole path. It returns
// how many things the path has.
static size_t copy_path(const Model *model, const Thing *first, bool needed, bool stands_alone,
                        Buffer *out) {
    const PathThings path = path_things(&model->things, first);
    const bool wanted = needed || path.selected > 0;
    Buffer line = {0};
    if (path.selected > 1 && path.selected < path.count && !needed) {
        path_write_part(model, path, true, &line);
    } else if (wanted && first->type == THING_PATH_COPY && stands_alone) {
        buffer_append_text(&line, span_trim(span_of(model_line(model, first->line))).start);
        path_write_out(model->level, first->index, &line);
    } else if (wanted) {
        append_statement(model, first->line, out);
    }
    if (line.size) {
        buffer_printf(out, "%s\n", line.bytes);
    }
    buffer_free(&line);
    return path.count;
}

// Only its place in the text tells a wave's pickup from one that is there from the start.
static void copy_things(const Model *model, bool of_wave, Buffer *out) {
    bool marked = !of_wave;
    for (size_t i = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        if (!thing->selected || (thing->wave != NONE) != of_wave || thing->type == THING_START ||
            thing->type == THING_TRIGGER || thing_is_path(thing)) {
            continue;
        }
        if (!marked && thing->type != THING_SPAWN) {
            buffer_append_text(out, "wave\n");
            marked = true;
        }
        if (thing->type == THING_MAP_TURRET) {
            buffer_printf(out, "%s\n", turret_text(thing->at, thing->facing).text);
        } else {
            append_statement(model, thing->line, out);
        }
    }
}

void copy_selection(const Model *model, bool with_needs, Buffer *out) {
    const Thing *things = model->things.items;
    bool *wanted = memory_zeroed((size_t)model->level->path_count + 1, sizeof *wanted);
    Buffer text = {0};
    copy_things(model, false, &text);
    copy_things(model, true, &text);
    // Paths come last among the things, when all their users have been seen.
    for (size_t i = 0; i < model->things.count; i++) {
        const Entrance *entrance = things[i].entrance;
        if (with_needs && things[i].selected && entrance && entrance->path != NONE) {
            wanted[entrance->path] = true;
        }
        if (thing_is_path(&things[i])) {
            i += copy_path(model, &things[i], wanted[things[i].index], with_needs, &text) - 1;
        }
    }
    if (with_needs) {
        definitions_copy(model, buffer_text(&text), out);
    }
    buffer_append_text(out, buffer_text(&text));
    buffer_free(&text);
    free(wanted);
}

void copy_tiles(const TileMap *map, TileArea area, Buffer *out) {
    buffer_append_text(out, "map\n");
    for (int32_t row = area.row; row < area.row + area.rows; row++) {
        for (int32_t col = area.col; col < area.col + area.cols; col++) {
            buffer_append_byte(out, (unsigned char)wall_symbol(map->walls[row * map->cols + col]));
        }
        buffer_append_byte(out, '\n');
    }
    buffer_append_text(out, "end\n");
}

bool is_wave_text(const char *text) {
    Span word = {0};
    for (TextLine line = text_lines("", span_of(text)); !word.length && text_next_line(&line);) {
        Span rest = line.text;
        text_next_word(&rest, &word);
    }
    return syntax_find(word) != NULL;
}

// It returns the area that the map among `lines` covers, and paints it unless `tiles` is NULL.
static TileArea paste_map(Tiles *tiles, const StringList *lines, Tile corner) {
    TileArea area = {corner.col, corner.row, 0, 0};
    size_t i = 0;
    while (i < lines->count && !statement_is(lines->items[i], "map")) {
        i++;
    }
    for (i++; i < lines->count && !statement_is(lines->items[i], "end") &&
              area.rows < LIMIT_TILES_ACROSS;
         i++, area.rows++) {
        const char *row = lines->items[i];
        const int32_t cols = (int32_t)fmin((double)strlen(row), LIMIT_TILES_ACROSS);
        for (int32_t col = 0; tiles && col < cols; col++) {
            tiles->breakable = row[col] == '%';
            tiles_paint(tiles, (Tile){corner.col + col, corner.row + area.rows},
                        tiles->breakable || row[col] == '#');
        }
        area.cols = int_max(area.cols, cols);
    }
    return area;
}

typedef struct {
    Vec low, high;
    bool any, on_tiles;
} PasteBounds;

static void bounds_add(PasteBounds *bounds, Vec at) {
    bounds->low =
        bounds->any ? vec(float_min(bounds->low.x, at.x), float_min(bounds->low.y, at.y)) : at;
    bounds->high =
        bounds->any ? vec(float_max(bounds->high.x, at.x), float_max(bounds->high.y, at.y)) : at;
    bounds->any = true;
}

// It moves a statement's places `by`, and adds them to `bounds`.
static void line_move(char **text, Vec by, PasteBounds *bounds) {
    Buffer moved = {0};
    Vec at;
    if (statement_is(*text, "path curve") && !statement_value(*text, "copy", NULL)) {
        PathText path = path_text_read(*text);
        for (int32_t i = 0; i < path.count; i++) {
            path_text_move(&path, i, vec_add(path.points[i].at, by));
            bounds_add(bounds, path.points[i].at);
        }
        path_text_finish(&path, vec_is_zero(by) ? NULL : &moved);
    } else if (statement_is(*text, "place turret portal pickup spawn choice door scenery area") &&
               statement_place(*text, &at)) {
        bounds->on_tiles |= statement_value(*text, "tile", NULL);
        bounds_add(bounds, at);
        if (!vec_is_zero(by)) {
            buffer_append_text(&moved, *text);
            statement_set_place(&moved, vec_add(at, by));
        }
    }
    if (moved.bytes) {
        free(*text);
        *text = moved.bytes;
    }
}

static void lines_place(StringList *lines, Placing placing) {
    PasteBounds bounds = {0};
    bool *stays = memory_zeroed(lines->count + 1, sizeof *stays);
    for (size_t i = 0; i < lines->count; i++) {
        stays[i] = definitions_own_path(lines, lines->items[i]);
        if (!stays[i]) {
            line_move(&lines->items[i], vec(0, 0), &bounds);
        }
    }
    const Vec middle = vec_lerp(bounds.low, bounds.high, 0.5f);
    const float step = bounds.on_tiles ? TILE_SIZE : float_max(placing.snap, 1);
    Vec by = placing.centre ? vec_sub(placing.offset, middle) : placing.offset;
    by = vec(roundf(by.x / step) * step, roundf(by.y / step) * step);
    const float farthest = float_max(vec_length(bounds.low), vec_length(bounds.high));
    for (size_t i = 0; farthest <= 2 * LIMIT_COORDINATE && i < lines->count; i++) {
        if (!stays[i]) {
            line_move(&lines->items[i], by, &bounds);
        }
    }
    free(stays);
}

static void paste_statement(Model *model, const char *line) {
    const int32_t colour = span_is(statement_word(line, 1), "blue") ? PORTAL_BLUE : PORTAL_ORANGE;
    if (statement_is(line, "portal") && model->level->portal_lines[colour]) {
        pending_remove(&model->pending, model->level->portal_lines[colour]);
    }
    if (statement_is(line, DEFINITION_KEYWORDS
                     " place turret portal pickup door scenery area choice say")) {
        things_want(&model->things, outline_add(model, "Paste", NONE, "%s", line), EVERY_PART);
    }
}

static bool joins_wave(const char *line, bool below_a_wave) {
    return statement_is(line, "spawn") ||
           (below_a_wave && statement_has_trait(line, SYNTAX_OF_WAVE));
}

static void paste_lines(Model *model, const StringList *lines) {
    size_t first_wave = 0;
    while (first_wave < lines->count && !statement_is(lines->items[first_wave], "wave")) {
        first_wave++;
    }
    for (size_t i = 0; i < lines->count; i++) {
        if (!joins_wave(lines->items[i], i > first_wave)) {
            paste_statement(model, lines->items[i]);
        }
    }
    int32_t place = 0; // With no waves, the lines share a new one, and go here.
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        if (!joins_wave(line, i > first_wave)) {
            continue;
        }
        if (model->wave != NONE) {
            things_want(&model->things, outline_add(model, "Paste", model->wave, "%s", line), 0);
        } else {
            place = place ? place : outline_add_wave(model, NONE, "wave");
            things_want(&model->things, pending_insert(&model->pending, place, "  %s", line), 0);
        }
    }
}

TileArea paste_text(Model *model, const char *text, Placing placing) {
    const size_t most_lines = 2000;
    StringList lines = lines_split(text);
    TileArea area = paste_map(NULL, &lines, (Tile){0, 0});
    model_begin_edit(model, "Paste");
    if (area.rows > 0) {
        const Tile middle = tile_at(placing.offset);
        const Tile centred = {middle.col - area.cols / 2, middle.row - area.rows / 2};
        Tiles tiles = tiles_read(model);
        area = paste_map(&tiles, &lines, placing.centre ? centred : middle);
        tiles_write(&tiles, model, "Paste");
    } else if (lines.count > most_lines) {
        model_refuse(model, "that is too much to paste: the limit is %zu lines", most_lines);
    } else {
        lines_place(&lines, placing);
        definitions_merge(model, &lines);
        paste_lines(model, &lines);
    }
    string_list_free(&lines);
    return area;
}
