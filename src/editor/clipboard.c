#include "editor/actions.h"

#include "convert/points/points.h"
#include "editor/field/field.h"
#include "editor/files/open_save.h"
#include "io/import_file.h"
#include "io/level_file.h"
#include "platform/os/clipboard.h"

#include <stdlib.h>
#include <string.h>

bool clipboard_copy(const Model *model, TileArea area, Notice *notice) {
    Buffer text = {0};
    if (area.cols > 0) {
        copy_tiles(&model->level->map, area, &text);
    } else {
        copy_selection(model, true, &text);
    }
    const bool copied = text.size > 0;
    if (copied) {
        clipboard_set(text.bytes);
    }
    notice_show(notice, UI_MUTED, "%s",
                copied ? "Copied" : "Select something that can be copied first");
    buffer_free(&text);
    return copied;
}

static void paste_wave_text(Editor *editor, const char *text, Placing placing) {
    const TileArea area = paste_text(editor->model, text, placing);
    editor_set_tool(editor, area.rows > 0 ? TOOL_AREA : TOOL_SELECT);
    editor->tools.area = area.rows > 0 ? tile_area_within(area, &editor->model->level->map) : area;
}

// Each list becomes a path that the path tool's kind flies.
static void paste_points(Editor *editor, const char *file, Span bytes) {
    const size_t most_lists = 100;
    Model *model = editor->model;
    Problems problems = {0};
    PointLists lists = {0};
    if (!points_read(file, bytes, &lists, &problems)) {
        const Problem *error = problems_first_error(&problems);
        notice_show(&editor->notice, UI_BAD, "%s, line %d: %s", file, int_max(error->line, 1),
                    error->message);
    } else if (lists.count > most_lists) {
        notice_show(&editor->notice, UI_BAD,
                    "%s has %zu lists of points: the limit is %zu, or use 'waylay import'", file,
                    lists.count, most_lists);
    } else {
        const bool curved = editor->tools.held == TOOL_CURVE;
        const Vec moved = points_move_into_field(&lists);
        size_t added = 0, points = 0;
        for (; added < lists.count; points += lists.items[added++].count) {
            const PointList *list = &lists.items[added];
            edit_add_path(model, list->name, list->points, list->count, curved,
                          level_find_kind(model->level, editor->tools.options.follower.text),
                          editor->tools.options.followers);
            if (!editor_commit(editor)) {
                break;
            }
        }
        if (added == lists.count) {
            editor_set_tool(editor, TOOL_SELECT);
            notice_show(
                &editor->notice, problems.count ? UI_WARNING : UI_GOOD, "Added %zu points%s%s%s",
                points, !vec_is_zero(moved) ? ", moved into the field" : "",
                problems.count ? ", but " : "", problems.count ? problems.items[0].message : "");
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
    const FieldMouse mouse = field_mouse(editor);
    const Camera *camera = &editor->camera.view;
    const Placing placing = {
        mouse.on_field ? mouse.at : camera_to_world(camera, rect_center(camera->viewport)), true,
        (float)editor->tools.options.snap};
    if (span_trim(buffer_span(&text)).length == 0) {
        notice_show(&editor->notice, UI_MUTED, "The clipboard is empty");
    } else if (is_wave_text(text.bytes)) {
        paste_wave_text(editor, text.bytes, placing);
    } else {
        paste_points(editor, "The clipboard", span_of(text.bytes));
    }
    buffer_free(&text);
}

void clipboard_duplicate(Editor *editor) {
    const TileArea area = editor->tools.area;
    if (area.cols > 0) {
        editor->tools.area = tiles_move(editor->model, area, (Tile){area.cols, 0}, true);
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
        notice_show(&editor->notice, UI_BAD, "Mend the level's errors first");
    } else if (given_file_read(path, &data, &problems)) {
        paste_points(editor, path_basename(path), (Span){data.bytes, data.size});
    } else {
        notice_show(&editor->notice, UI_BAD, "%s: %s", path_basename(path),
                    problems.items[0].message);
    }
    buffer_free(&data);
    problems_free(&problems);
}
