#include "editor/actions.h"

#include "editor/field/field.h"
#include "editor/files/open_save.h"

enum {
    CTRL = MODIFIER_COMMAND,
    SHIFT = MODIFIER_SHIFT
};

static const Shortcut SHORTCUTS[ACTION_KIND_COUNT] = {
    [TOOL_SELECT] = {"V", "Select", .letter = 'v'},
    [TOOL_AREA] = {"M", "Move walls", .letter = 'm'},
    [TOOL_BRUSH] = {"B", "Wall brush", .letter = 'b'},
    [TOOL_RECTANGLE] = {"R", "Wall rectangle", .letter = 'r'},
    [TOOL_FILL] = {"F", "Wall fill", .letter = 'f'},
    [TOOL_PATH] = {"L", "Straight path", .letter = 'l'},
    [TOOL_CURVE] = {"C", "Curved path", .letter = 'c'},
    [TOOL_ACTOR] = {"A", "Actor", .letter = 'a'},
    [TOOL_TURRET] = {"T", "Turret", .letter = 't'},
    [TOOL_PORTAL] = {"O", "Portal", .letter = 'o'},
    [TOOL_PICKUP] = {"I", "Pickup", .letter = 'i'},
    [TOOL_START] = {"S", "Player start", .letter = 's'},
    [TOOL_DOOR] = {"D", "Door", .letter = 'd'},
    [TOOL_LINK] = {"K", "Link", .letter = 'k'},
    [TOOL_SCENERY] = {"Y", "Scenery", .letter = 'y'},
    [TOOL_SURFACE] = {"U", "Surface", .letter = 'u'},
    [DO_SNAP] = {"G", "Next snap size", .letter = 'g'},
    [DO_FIT] = {"Z", "Show the whole level", .letter = 'z'},
    [DO_ZOOM_IN] = {"+", "Zoom in", .key = KEY_EQUALS, .repeats = true},
    [DO_ZOOM_OUT] = {"-", "Zoom out", .key = KEY_MINUS, .repeats = true},
    [DO_UNDO] = {"Ctrl+Z", "Undo", CTRL, .letter = 'z', .repeats = true},
    [DO_REDO] = {"Ctrl+Y", "Redo", CTRL, .letter = 'y', .repeats = true},
    [DO_CUT] = {"Ctrl+X", "Cut", CTRL, .letter = 'x'},
    [DO_COPY] = {"Ctrl+C", "Copy", CTRL, .letter = 'c'},
    [DO_PASTE] = {"Ctrl+V", "Paste, also a list of points", CTRL, .letter = 'v'},
    [DO_DUPLICATE] = {"Ctrl+D", "Duplicate", CTRL, .letter = 'd'},
    [DO_DELETE] = {"Delete", "Delete", .key = KEY_DELETE},
    [DO_SELECT_ALL] = {"Ctrl+A", "Select all", CTRL, .letter = 'a'},
    [DO_TURN_LEFT] = {"Q", "Turn left", .letter = 'q', .repeats = true},
    [DO_TURN_RIGHT] = {"E", "Turn right", .letter = 'e', .repeats = true},
    [DO_NUDGE] = {"Arrows", "Nudge the selection, or pan", .key = KEY_UP, .repeats = true},
    [DO_FINISH] = {"Enter", "Finish the path", .key = KEY_ENTER},
    [DO_CANCEL] = {"Esc", "Put the tool down, or deselect", .key = KEY_ESCAPE},
    [DO_TEXT] = {"F2", "Show the text", .key = KEY_F2},
    [DO_FIND] = {"Ctrl+F", "Find in the text", CTRL, .letter = 'f'},
    [DO_DEBUG] = {"F3", "Show meshes and sight", .key = KEY_F3},
    [DO_HELP] = {"F1", "List the shortcuts", .key = KEY_F1},
    [DO_PLAY_HERE] = {"P", "Play from the playhead", .letter = 'p'},
    [DO_PLAY_LEVEL] = {"F5", "Play from the start", .key = KEY_F5},
    [DO_PREVIEW] = {"Space", "Run or stop the timeline", .key = KEY_SPACE},
    [DO_REWIND] = {"Home", "Rewind", .key = KEY_HOME},
    [DO_STEP_BACK] = {",", "A tick back", .key = KEY_COMMA, .repeats = true},
    [DO_STEP_ON] = {".", "A tick on", .key = KEY_PERIOD, .repeats = true},
    [DO_MODE] = {"Tab", "One wave, or the autopilot", .key = KEY_TAB},
    [DO_PREVIOUS_WAVE] = {"Page Up", "Previous wave", .key = KEY_PAGE_UP},
    [DO_NEXT_WAVE] = {"Page Down", "Next wave", .key = KEY_PAGE_DOWN},
    [DO_ADD_WAVE] = {"N", "Add a wave", .letter = 'n'},
    [DO_NEW] = {"Ctrl+N", "New level", CTRL, .letter = 'n'},
    [DO_OPEN] = {"Ctrl+O", "Open", CTRL, .letter = 'o'},
    [DO_SAVE] = {"Ctrl+S", "Save", CTRL, .letter = 's'},
    [DO_SAVE_AS] = {"Ctrl+Shift+S", "Save as", CTRL | SHIFT, .letter = 's'},
    [DO_COPY_LINK] = {"Ctrl+L", "Copy a link to the level", CTRL, .letter = 'l'},
    [DO_LEAVE] = {"Ctrl+W", "Leave the editor", CTRL, .letter = 'w'},
};

const Shortcut *action_shortcut(EditorAction action) {
    return &SHORTCUTS[action];
}

bool action_possible(const Model *model, EditorAction action) {
    if (action == DO_UNDO || action == DO_REDO) {
        return (action == DO_UNDO ? line_buffer_undo_label : line_buffer_redo_label)(&model->text);
    }
    return model->level || action == DO_HELP || action == DO_FIND || action >= DO_NEW;
}

static void delete_selection(Model *model, TileArea area) {
    if (area.cols > 0) {
        Tiles tiles = tiles_read(model);
        tiles_paint_area(&tiles, area, false);
        tiles_write(&tiles, model, "Erase walls");
    } else {
        edit_delete(model);
    }
}

static void select_all(Editor *editor) {
    Model *model = editor->model;
    const TileMap *map = &model->level->map;
    if (editor->tools.held == TOOL_AREA) {
        editor->tools.area = (TileArea){0, 0, map->cols, map->rows};
        return;
    }
    editor_set_tool(editor, TOOL_SELECT);
    for (size_t i = 0; i < model->things.count; i++) {
        model->things.items[i].selected = thing_shows(&model->things.items[i], model->wave);
    }
}

static void nudge(Tools *tools, Model *model, FieldCamera *camera, const Input *input) {
    const Key key = input->stroke;
    const Tile by = {(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
    const Vec way = vec((float)by.col, (float)by.row);
    if (tools->area.cols > 0) {
        tools->area = tiles_move(model, tools->area, by, false);
    } else if (things_first_selected(&model->things)) {
        const bool fine = input_modifiers(input) & SHIFT;
        const float step = fine ? 1 : float_max((float)tools->options.snap, 1);
        edit_free_map_turrets(model);
        edit_move(model, vec_scale(way, selection_is_on_tiles(&model->things) ? TILE_SIZE : step));
    } else {
        field_camera_pan(camera, vec_scale(way, -64));
    }
}

static void cancel(Editor *editor) {
    if (editor->preview.level) {
        editor->panel.defined = 0;
    } else if (editor->tools.drawing) {
        finish_path(&editor->tools, &editor->model->things);
    } else if (editor->tools.held != TOOL_SELECT) {
        editor_set_tool(editor, TOOL_SELECT);
    } else {
        things_deselect(&editor->model->things);
    }
}

static void do_edit(Editor *editor, EditorAction action) {
    Model *model = editor->model;
    Tools *tools = &editor->tools;
    Notice *notice = &editor->notice;
    if (action == DO_COPY) {
        clipboard_copy(model, tools->area, notice);
    } else if (action == DO_DELETE ||
               (action == DO_CUT && clipboard_copy(model, tools->area, notice))) {
        delete_selection(model, tools->area);
    } else if (action == DO_UNDO) {
        notice_show(notice, UI_MUTED, "Undone: %s", line_buffer_undo_label(&model->text));
        model_undo(model);
    } else if (action == DO_REDO) {
        notice_show(notice, UI_MUTED, "Redone: %s", line_buffer_redo_label(&model->text));
        model_redo(model);
    } else if (action == DO_PASTE) {
        clipboard_paste(editor);
    } else if (action == DO_DUPLICATE) {
        clipboard_duplicate(editor);
    } else if (action == DO_SELECT_ALL) {
        select_all(editor);
    } else if (action == DO_TURN_LEFT || action == DO_TURN_RIGHT) {
        const float step = input_modifiers(editor->ui->input) & SHIFT ? 5 : 45;
        edit_free_map_turrets(model);
        edit_turn(model, action == DO_TURN_LEFT ? -step : step, true);
    } else if (action == DO_NUDGE) {
        nudge(tools, model, &editor->camera, editor->ui->input);
    } else if (action == DO_FINISH) {
        finish_path(tools, &model->things);
    } else if (action == DO_CANCEL) {
        cancel(editor);
    }
}

static void do_view(Editor *editor, EditorAction action) {
    int *snap = &editor->tools.options.snap;
    if (action == DO_SNAP) {
        *snap = *snap == TILE_SIZE ? 0 : int_max(2 * *snap, TILE_SIZE / 4);
    } else if (action == DO_FIT) {
        editor->camera.moved = false;
    } else if (action == DO_ZOOM_IN || action == DO_ZOOM_OUT) {
        field_camera_zoom(&editor->camera, rect_center(editor->camera.view.viewport),
                          action == DO_ZOOM_IN ? 2 : -2);
    } else if (action == DO_TEXT) {
        editor->pane.open = !editor->pane.open;
        editor->pane.focused = editor->pane.finding = false;
    } else if (action == DO_FIND) {
        TextPane *pane = &editor->pane;
        pane->jumped = !pane->focused;
        pane->open = pane->focused = pane->finding = true;
        pane->query.anchor = 0;
        pane->query.caret = span_of(pane->query.text).length;
        pane->matches = NONE;
    } else if (action == DO_DEBUG) {
        editor->debug = !editor->debug;
    } else {
        editor_open_dialog(editor, DIALOG_HELP);
    }
}

static void do_time(Editor *editor, EditorAction action) {
    Timeline *timeline = &editor->timeline;
    const int32_t step = input_modifiers(editor->ui->input) & SHIFT ? TICKS_PER_SECOND : 1;
    if (action == DO_PLAY_HERE || action == DO_PLAY_LEVEL) {
        editor->request = EDITOR_PLAY;
        editor->play_from_start = action == DO_PLAY_LEVEL;
        finish_path(&editor->tools, &editor->model->things);
    } else if (action == DO_PREVIEW) {
        timeline_seek(timeline, timeline_at_end(timeline) ? 0 : timeline->tick);
        timeline->playing = !timeline->playing;
    } else if (action == DO_REWIND) {
        timeline_seek(timeline, 0);
    } else if (action == DO_STEP_BACK || action == DO_STEP_ON) {
        timeline->playing = false;
        timeline_seek(timeline, timeline->tick + (action == DO_STEP_ON ? step : -step));
    } else if (action == DO_MODE) {
        timeline->mode = timeline->mode == TIMELINE_WAVE ? TIMELINE_LEVEL : TIMELINE_WAVE;
    } else if (action == DO_ADD_WAVE) {
        edit_add_wave(editor->model);
        things_deselect(&editor->model->things);
        editor->tools.drawing = 0;
    } else {
        editor_set_wave(editor, editor->model->wave + (action == DO_NEXT_WAVE ? 1 : -1));
    }
}

static void do_file(Editor *editor, EditorAction action) {
    if (action == DO_OPEN) {
        editor_open_dialog(editor, DIALOG_OPEN);
    } else if (action == DO_COPY_LINK) {
        editor->request = EDITOR_LINK;
    } else if (action == DO_SAVE || action == DO_SAVE_AS) {
        editor_save(editor, action == DO_SAVE ? editor->file.path.text : "", false);
    } else {
        editor_leave_level(editor, action == DO_NEW ? GO_TO_LEVEL : GO_TO_TITLE, "");
    }
}

void action_do(Editor *editor, EditorAction action) {
    editor_commit(editor);
    if (!action_possible(editor->model, action)) {
        return;
    }
    if (action != DO_NUDGE) {
        model_end_step(editor->model);
    }
    if (action < DO_SNAP) {
        editor_set_tool(editor, (Tool)action);
    } else if (action >= DO_NEW) {
        do_file(editor, action);
    } else if (action >= DO_PLAY_HERE) {
        do_time(editor, action);
    } else if (action >= DO_UNDO && action <= DO_CANCEL) {
        do_edit(editor, action);
    } else {
        do_view(editor, action);
    }
    editor_commit(editor);
}

// It returns the key that the table names for one that does the same.
static Key usual_key(const Input *input) {
    static const Key by_letter[128] = {['+'] = KEY_EQUALS,
                                       ['='] = KEY_EQUALS,
                                       ['-'] = KEY_MINUS,
                                       [','] = KEY_COMMA,
                                       ['.'] = KEY_PERIOD};
    static const Key by_key[KEY_COUNT] = {[KEY_KEYPAD_PLUS] = KEY_EQUALS,
                                          [KEY_KEYPAD_MINUS] = KEY_MINUS,
                                          [KEY_KEYPAD_ENTER] = KEY_ENTER,
                                          [KEY_BACKSPACE] = KEY_DELETE,
                                          [KEY_LEFT] = KEY_UP,
                                          [KEY_RIGHT] = KEY_UP,
                                          [KEY_DOWN] = KEY_UP};
    const unsigned char letter = (unsigned char)input->letter;
    if (letter < COUNT_OF(by_letter) && by_letter[letter]) {
        return by_letter[letter];
    }
    return by_key[input->stroke] ? by_key[input->stroke] : input->stroke;
}

// It returns ACTION_KIND_COUNT for none. Shift changes the size of a step, unless it has a shortcut
// of its own.
static EditorAction action_of_stroke(const Input *input) {
    const unsigned modifiers = input_modifiers(input);
    if (input_shortcut(input, CTRL | SHIFT, 'z')) {
        return DO_REDO;
    }
    for (int action = 0; action < ACTION_KIND_COUNT; action++) {
        const Shortcut *shortcut = &SHORTCUTS[action];
        const unsigned wanted = shortcut->modifiers ? shortcut->modifiers : modifiers & SHIFT;
        if (shortcut->letter ? input_shortcut(input, wanted, shortcut->letter)
                             : shortcut->key == usual_key(input) && modifiers == wanted) {
            return (EditorAction)action;
        }
    }
    return ACTION_KIND_COUNT;
}

EditorAction actions_end_typing(Editor *editor) {
    Input *input = editor->ui->input;
    const EditorAction action = action_of_stroke(input);
    if (!editor->ui->editing || !editor_on_top(editor) ||
        (action != DO_PLAY_LEVEL && action < DO_NEW) || action == ACTION_KIND_COUNT) {
        return ACTION_KIND_COUNT;
    }
    input->stroke = KEY_ENTER;
    return action;
}

void actions_take_input(Editor *editor) {
    const Input *input = editor->ui->input;
    const EditorAction action = action_of_stroke(input);
    if (input->dropped.text[0]) {
        clipboard_take_file(editor, input->dropped.text);
    } else if (action != ACTION_KIND_COUNT && (!input->repeat || SHORTCUTS[action].repeats)) {
        action_do(editor, action);
    } else if (input->stroke == KEY_PAD_B) {
        action_do(editor, DO_LEAVE);
    }
}

void action_button(Editor *editor, Rect rect, const char *label, EditorAction action, bool lit) {
    Ui *ui = editor->ui;
    ui_help(ui, rect, "%s (%s)", SHORTCUTS[action].name, SHORTCUTS[action].keys);
    ui->disabled = !action_possible(editor->model, action);
    const bool clicked = ui_option(ui, rect, SHORTCUTS[action].keys, label, lit);
    ui->disabled = false;
    if (clicked) {
        action_do(editor, action);
    }
}
