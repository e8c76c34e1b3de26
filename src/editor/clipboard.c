#include "editor/clipboard.h"

#include "convert/points/points.h"
#include "editor/edit/copy_paste.h"
#include "editor/edit/paths.h"
#include "editor/field/field.h"
#include "editor/files/open_save.h"
#include "io/import_file.h"
#include "io/level_file.h"
#include "platform/os/clipboard.h"

#include <stdlib.h>
#include <string.h>

bool clipboard_copy(Editor *editor) {
    Buffer text = {0};
    if (editor->area.cols > 0) {
        copy_tiles(editor->model, editor->area, &text);
    } else {
        copy_selection(editor->model, true, &text);
    }
    const bool copied = text.size > 0;
    if (copied) {
        clipboard_set(text.bytes);
    }
    editor_tell(editor, UI_MUTED, "%s",
                copied ? "Copied" : "Select something that can be copied first");
    buffer_free(&text);
    return copied;
}

static void paste_wave_text(Editor *editor, const char *text, Placing placing) {
    const TileArea area = paste_text(editor->model, text, placing);
    editor_set_tool(editor, area.rows > 0 ? TOOL_AREA : TOOL_SELECT);
    editor->area = area.rows > 0 ? tile_area_within(area, &editor->model->level->map) : area;
}

// Each list becomes a path that the path tool's kind flies.
static void paste_points(Editor *editor, const char *file, Span bytes) {
    enum {
        MOST_LISTS = 100
    };
    Model *model = editor->model;
    Problems problems = {0};
    PointLists lists = {0};
    if (!points_read(file, bytes, &lists, &problems)) {
        const Problem *error = problems_first_error(&problems);
        editor_tell(editor, UI_BAD, "%s, line %d: %s", file, int_max(error->line, 1),
                    error->message);
    } else if (lists.count > MOST_LISTS) {
        editor_tell(editor, UI_BAD,
                    "%s has %zu lists of points: the limit is %d, or use 'waylay import'", file,
                    lists.count, MOST_LISTS);
    } else {
        const bool curved = editor->tool == TOOL_CURVE;
        const Vec moved = points_move_into_field(&lists);
        size_t added = 0, points = 0;
        for (; added < lists.count; points += lists.items[added++].count) {
            const PointList *list = &lists.items[added];
            edit_add_path(model, list->name, list->points, list->count, curved,
                          level_find_kind(model->level, editor->options.follower.text),
                          editor->options.followers);
            if (!editor_commit(editor)) {
                break;
            }
        }
        if (added == lists.count) {
            editor_set_tool(editor, TOOL_SELECT);
            editor_tell(editor, problems.count ? UI_WARNING : UI_GOOD, "Added %zu points%s%s%s",
                        points, vec_length(moved) > 0 ? ", moved into the field" : "",
                        problems.count ? ", but " : "",
                        problems.count ? problems.items[0].message : "");
        }
    }
    points_free(&lists);
    problems_free(&problems);
}

void clipboard_paste(Editor *editor) {
    char *bytes = clipboard_get();
    Buffer text = {0};
    text_decode(bytes, strlen(bytes), &text);
    free(bytes);
    const bool at_mouse = field_has_mouse(editor);
    const Placing placing = {
        at_mouse ? field_mouse(editor)
                 : camera_to_world(&editor->camera.view, rect_center(editor->camera.view.viewport)),
        true, (float)editor->options.snap};
    if (span_trim(span_of(buffer_text(&text))).length == 0) {
        editor_tell(editor, UI_MUTED, "The clipboard is empty");
    } else if (is_wave_text(text.bytes)) {
        paste_wave_text(editor, text.bytes, placing);
    } else {
        paste_points(editor, "The clipboard", span_of(text.bytes));
    }
    buffer_free(&text);
}

void clipboard_duplicate(Editor *editor) {
    const TileArea area = editor->area;
    if (area.cols > 0) {
        field_move_area(editor, (Tile){area.cols, 0}, true);
        return;
    }
    Buffer text = {0};
    copy_selection(editor->model, false, &text);
    paste_wave_text(editor, buffer_text(&text), (Placing){.offset = {TILE_SIZE, TILE_SIZE}});
    buffer_free(&text);
}

void clipboard_take_file(Editor *editor, const char *path) {
    if (path_has_extension(path, ".wave") || import_file_is_map(path)) {
        editor_leave_level(editor, GO_TO_LEVEL, path);
        return;
    }
    Problems problems = {0};
    Buffer data = {0};
    if (!editor->model->level) {
        editor_tell(editor, UI_BAD, "Mend the level's errors first");
    } else if (given_file_read(path, &data, &problems)) {
        paste_points(editor, path_basename(path), (Span){data.bytes, data.size});
    } else {
        editor_tell(editor, UI_BAD, "%s: %s", path_basename(path), problems.items[0].message);
    }
    buffer_free(&data);
    problems_free(&problems);
}
