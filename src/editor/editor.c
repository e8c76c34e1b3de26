#include "editor/actions.h"
#include "editor/field/field.h"
#include "editor/files/open_save.h"
#include "editor/panels/panels.h"
#include "editor/window/window.h"

#include <stdlib.h>

enum {
    TOP_BAR_HEIGHT = 44,
    STATUS_BAR_HEIGHT = 28,
    TOOL_BAR_WIDTH = 54,
    TIMELINE_HEIGHT = 116,
    PANEL_WIDTH = 310,
    TEXT_PANE_WIDTH = 540,
};

static const double TIMELINE_BUDGET = 0.006; // This is in seconds a frame.

Editor *editor_open(const char *path, Problems *problems) {
    Editor *editor = memory_zeroed(1, sizeof *editor);
    editor->tools.options = (ToolOptions){.brush_width = 1,
                                          .follower = {"scout"},
                                          .followers = 5,
                                          .actor = {"raider"},
                                          .turret = {"turret"},
                                          .item = {"health"},
                                          .sprite = {"generator"},
                                          .snap = TILE_SIZE / 2};
    if (!editor_load(editor, path ? path : "", false, problems)) {
        free(editor);
        return NULL;
    }
    return editor;
}

void editor_free(Editor *editor) {
    timeline_free(&editor->timeline);
    tiles_free(&editor->tools.stroke.tiles);
    if (editor->art) {
        art_free(editor->art);
    }
    preview_free(&editor->preview);
    source_free(&editor->played);
    string_list_free(&editor->picker.assets);
    recovery_release(&editor->recovery);
    model_free(editor->model);
    string_list_free(&editor->dialogs.levels);
    free(editor);
}

static void frame_begin(Editor *editor, Ui *ui) {
    editor->ui = ui;
    editor->request = EDITOR_STAY;
    editor->notice.seconds_left -= (double)ui->seconds;
    ui->action = ui->mode == UI_TOOLS ? ui->action : UI_NOTHING;
    ui->mode = UI_TOOLS;
    // Only the brush's own drag may go on over walls that are not yet in the text.
    if (editor->tools.drag.type != DRAG_PAINT || ui->input->stroke != KEY_NONE) {
        stroke_write(&editor->tools.stroke, editor->model);
        editor_commit(editor);
    }
    if (editor->file_changed && editor_on_top(editor) && !ui->editing && !editor->tools.drag.type) {
        editor_take_disk_change(editor);
    }
    if (editor->assets.changed && !editor->tools.drag.type) {
        editor->assets.changed = false;
        editor->timeline.floor = 0;
        sprite_reload_custom();
        model_refresh(editor->model);
    }
    editor_commit(editor);
}

static void frame_end(Editor *editor) {
    Ui *ui = editor->ui;
    const Input *input = ui->input;
    editor_commit(editor);
    // A drag, a key held down and a line being typed each make one undo step.
    const bool nudging = input_held(input, KEY_LEFT) || input_held(input, KEY_RIGHT) ||
                         input_held(input, KEY_UP) || input_held(input, KEY_DOWN);
    const bool painted = editor->tools.stroke.tiles.cells;
    if (!editor->tools.drag.type && !painted && !ui->pressed && !editor->pane.focused && !nudging) {
        model_end_step(editor->model);
    }
    // A closing tab gives no other warning.
    if (input->focus_lost && !editor->tools.drag.type) {
        editor_autosave(editor);
    }
    // Panels are drawn before the field takes its input, so they follow a frame later.
    ui->animating |= input->active || editor->notice.seconds_left > 0 || editor->tools.drag.type ||
                     painted || editor->pane.focused || editor->picker.picked ||
                     timeline_busy(&editor->timeline);
    editor->ui = NULL;
}

EditorRequest editor_frame(Editor *editor, Ui *ui) {
    frame_begin(editor, ui);
    Rect area = canvas_bounds(ui->canvas);
    const Rect top = cut_top(&area, TOP_BAR_HEIGHT, 0);
    const Rect status = cut_bottom(&area, STATUS_BAR_HEIGHT, 0);
    const Rect tools = cut_left(&area, TOOL_BAR_WIDTH, 0);
    const Rect side = cut_right(&area, editor->pane.open ? TEXT_PANE_WIDTH : PANEL_WIDTH, 0);
    const Rect timeline = cut_bottom(&area, TIMELINE_HEIGHT, 0);
    const Level *level = editor->preview.level ? editor->preview.level : editor->model->last_good;
    field_camera_place(&editor->camera, area,
                       level ? field_size(&level->map) : vec(CANVAS_WIDTH, CANVAS_HEIGHT),
                       canvas_scale(ui->canvas));

    // The side comes first, so that a value being typed is taken before a click elsewhere has its
    // effect.
    const EditorAction after_typing = actions_end_typing(editor);
    if (editor->pane.open) {
        text_pane_frame(editor, side);
    } else {
        panel_frame(editor, side);
    }
    editor_commit(editor);
    if (after_typing != ACTION_KIND_COUNT) {
        action_do(editor, after_typing);
    }
    top_bar_frame(editor, top);
    tool_bar_frame(editor, tools);
    if (editor_on_top(editor) && !ui_wants_keys(ui) && !editor->tools.drag.type) {
        actions_take_input(editor);
    }
    timeline_bar_frame(editor, timeline);
    editor_commit(editor);
    field_take_input(editor);
    const Overlay overlay = field_overlay(editor);
    // The run of a level that is about to change is not worth a frame's time.
    if (!editor->tools.stroke.tiles.cells) {
        timeline_advance(&editor->timeline, preview_is_held(&overlay) ? 0 : ui->seconds,
                         TIMELINE_BUDGET);
    }
    field_draw(editor);
    picker_frame(&editor->picker, ui, editor->model->level, editor->art);
    status_bar_frame(editor, status);
    dialogs_frame(editor);
    frame_end(editor);
    return editor->request;
}

bool editor_upkeep(Editor *editor, double now) {
    const double check_interval = 0.15, assets_interval = 0.5, autosave_interval = 2;
    const bool unsaved = disk_file_unsaved(&editor->file, editor->model);
    bool news = false;
    if (now >= editor->checked_at + check_interval) {
        editor->checked_at = now;
        news = disk_file_changed_on_disk(&editor->file);
        editor->file_changed |= news;
    }
    if (now >= editor->assets_checked_at + assets_interval) {
        editor->assets_checked_at = now;
        news |= asset_watch_check(&editor->assets, &editor->file);
    }
    if (now >= editor->autosaved_at + autosave_interval && !editor->tools.drag.type) {
        editor->autosaved_at = now;
        editor_autosave(editor);
    }
    return news || unsaved != disk_file_unsaved(&editor->file, editor->model);
}

void editor_play_sound(Editor *editor, Audio *audio) {
    if (editor->picker.sound.text[0] && editor->model->level) {
        audio_set_level(audio, editor->model->level, disk_file_folder(&editor->file).text, NULL);
        audio_play(audio, editor->picker.sound.text);
    }
    editor->picker.sound.text[0] = '\0';
}

bool editor_may_quit(Editor *editor) {
    stroke_write(&editor->tools.stroke, editor->model);
    editor_commit(editor);
    if (editor->request != EDITOR_QUIT) {
        editor_leave_level(editor, GO_QUIT, "");
    }
    return editor->request == EDITOR_QUIT;
}

const LevelSource *editor_source(const Editor *editor) {
    return &editor->model->source;
}

// A run that starts at a later wave begins it at once, but the first wave has to be told to.
static LevelSource source_to_play(Editor *editor) {
    Model *model = editor->model;
    const bool from_wave = !editor->play_from_start && editor->timeline.mode == TIMELINE_WAVE;
    if (from_wave && editor->preview.level) {
        return source_copy(&editor->preview.source);
    }
    if (from_wave && model->wave == 0 && !wave_is_queued(model->level->waves)) {
        edit_wave_condition(model, "");
    }
    char *text = pending_text(&model->pending);
    pending_clear(&model->pending);
    const LevelSource source = model_source_of(model, text);
    free(text);
    return source;
}

PlaytestStart editor_playtest(Editor *editor) {
    const LevelSource *source = &editor->played;
    source_free(&editor->played);
    editor->played = source_to_play(editor);
    editor_autosave(editor);
    editor->timeline.playing = editor->timeline.loops;
    if (editor->play_from_start) {
        return (PlaytestStart){source, run_options_default(), NULL};
    }
    return (PlaytestStart){source, editor->timeline.sim->options,
                           timeline_run(&editor->timeline, source)};
}
