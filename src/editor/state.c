#include "editor/state.h"

#include <stdio.h>

void text_pane_show(TextPane *pane, const Model *model, int32_t line) {
    const Thing *selected = things_first_selected(&model->things);
    pane->open = pane->focused = pane->jumped = true;
    pane->finding = false;
    pane->followed = selected ? selected->key.line : 0;
    pane->line = int_clamp(line, 1, int_max(model->text.count, 1));
}

void notice_show(Notice *notice, Color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->color = color;
    notice->seconds_left = 2 + 0.04 * (double)span_of(notice->text).length;
}

bool editor_on_top(const Editor *editor) {
    return !editor->ui->had_modal && !editor->dialogs.type && !editor->picker.owner;
}

// It returns whether the preview has come, gone or changed its subject.
static bool follow_preview(Editor *editor, bool edited) {
    const bool open = editor->model->level && editor->panel.tab == TAB_KINDS && !editor->pane.open;
    const LineId wanted = open ? editor->panel.defined : 0;
    const bool other = wanted != editor->previewed, had = editor->preview.level != NULL;
    if (other || edited) {
        preview_free(&editor->preview);
        editor->preview = wanted ? preview_create(editor->model, wanted) : (Preview){0};
        editor->previewed = wanted;
    }
    const bool has = editor->preview.level != NULL;
    if (has != had || (has && other)) {
        editor->timeline.playing = editor->timeline.loops = has;
        editor->camera.moved = false;
        editor->tools.drag.type = DRAG_NONE;
        if (has) {
            things_deselect(&editor->model->things);
        }
        return true;
    }
    return false;
}

static void follow_model(Editor *editor) {
    const Model *model = editor->model;
    Timeline *timeline = &editor->timeline;
    const bool edited = model->revision != editor->shown_revision;
    const bool other_subject = follow_preview(editor, edited);
    const Level *preview = editor->preview.level;
    timeline->mode = preview ? TIMELINE_WAVE : timeline->mode;
    const bool other = other_subject || timeline->mode != editor->shown_mode ||
                       (timeline->mode == TIMELINE_WAVE && model->wave != editor->shown_wave);
    if (other) {
        timeline->tick = timeline->phase = 0;
    }
    if (model->last_good && (edited || other || timeline->phase != editor->shown_phase)) {
        const Path folder = disk_file_folder(&editor->file);
        timeline_show(timeline, preview ? preview : model->last_good, preview ? 0 : model->wave,
                      folder.text);
        if (editor->art) {
            art_free(editor->art);
        }
        editor->art = art_create(model->last_good, folder.text);
    }
    // An edit, an undo or a reload may have made the map smaller.
    if (edited && model->level && editor->tools.area.cols > 0) {
        editor->tools.area = tile_area_within(editor->tools.area, &model->level->map);
    }
    editor->shown_revision = model->revision;
    editor->shown_wave = model->wave;
    editor->shown_mode = timeline->mode;
    editor->shown_phase = timeline->phase;
    if (!model->level && edited && !editor->pane.focused) {
        text_pane_show(&editor->pane, model, problems_first_error(&model->problems)->line);
    }
    if (!model->level) {
        editor->pane.open = true;
        editor->tools.drag.type = DRAG_NONE;
        editor->picker.owner = 0;
    }
}

bool editor_commit(Editor *editor) {
    Model *model = editor->model;
    const bool changed = model_commit(model);
    if (model->refusal[0]) {
        notice_show(&editor->notice, UI_BAD, "Not done: %s", model->refusal);
        model->refusal[0] = '\0';
    }
    follow_model(editor);
    return changed;
}

void editor_set_tool(Editor *editor, Tool tool) {
    editor->tools.held = tool;
    editor->tools.drawing = 0;
    editor->tools.area = (TileArea){0};
    editor->panel.tab = TAB_TOOL;
    if (tool != TOOL_SELECT) {
        things_deselect(&editor->model->things);
    }
}

void editor_set_wave(Editor *editor, int32_t wave) {
    Model *model = editor->model;
    if (wave < 0 || wave >= model->level->wave_count) {
        return;
    }
    if (wave != model->wave) {
        things_deselect(&model->things);
        editor->tools.drawing = 0;
    }
    model->wave = wave;
    const int32_t start = timeline_wave_start(&editor->timeline, wave);
    if (start != NONE) {
        timeline_seek(&editor->timeline, start);
    }
}

void editor_reveal_line(Editor *editor, int32_t line) {
    Model *model = editor->model;
    things_deselect(&model->things);
    things_select_line(&model->things, line);
    const Thing *thing = things_first_selected(&model->things);
    if (!thing) {
        text_pane_show(&editor->pane, model, line);
        return;
    }
    model->wave = thing->wave != NONE ? thing->wave : model->wave;
    editor_set_tool(editor, TOOL_SELECT);
    field_camera_reveal(&editor->camera, thing->at);
}

bool editor_wants_text(const Editor *editor) {
    return editor->pane.open && editor->pane.focused && !editor->dialogs.type;
}

void editor_open_dialog(Editor *editor, DialogType type) {
    // One dialog after another starts at its first button too, not at the nearest to the last.
    if (editor->ui && editor->ui->had_modal) {
        editor->ui->focus = 0;
    }
    editor->dialogs.type = type;
    editor->dialogs.filled = false;
    editor->picker.owner = 0;
    editor->timeline.playing = editor->timeline.loops;
}
