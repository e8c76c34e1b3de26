#include "editor/panels/panels.h"

#include "core/hash.h"

static void panel_check(Form *form) {
    const TextStyle style = ui_plain(14, UI_TEXT);
    const Problems *problems = &form->model->problems;
    form_heading(form, "DESIGN CHECK");
    form_note(form, problems->count
                        ? "The level plays, but these look like mistakes. Click one to go to it."
                        : "Nothing looks wrong. To see how it plays, press Tab and let "
                          "the autopilot try it.");
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        const Rect box =
            form_row(form, text_wrapped_height(style, form->rest.w - 20, problem->message) + 21);
        const UiItem item = ui_labelled_item(form->ui, box, "problem", problem->message);
        if (item.visible) {
            ui_plate(form->ui, box, item, false);
            canvas_rect(form->ui->canvas, (Rect){box.x, box.y + 4, 3, box.h - 8}, UI_WARNING);
            text_draw_wrapped(form->ui->canvas, style, rect_inset(box, 10), problem->message);
        }
        if (item.activated && problem->line > 0) {
            form->requests.line = problem->line;
        }
    }
}

// It tells apart what the panel may show, so that a value being typed never lands in another's
// field.
static uint32_t subject_of(const SidePanel *panel, const Model *model, Tool tool) {
    const Thing *thing = things_first_selected(&model->things);
    const int tab = panel->tab;
    uint64_t hash = hash_ints(HASH_START, tab, tab == TAB_TOOL ? (int32_t)tool : 0);
    if (tab == TAB_TOOL && tool == TOOL_SELECT && thing) {
        hash = hash_ints(hash, (int32_t)thing->key.line, thing->key.part);
    } else if (tab == TAB_WAVE || tab == TAB_KINDS) {
        hash = hash_u64(hash, tab == TAB_WAVE ? (uint32_t)model->wave : panel->defined);
    }
    return (uint32_t)hash;
}

static void late_edit_do(Editor *editor, LateEdit edit) {
    Model *model = editor->model;
    if (edit == LATE_FREE_TURRETS) {
        edit_free_map_turrets(model);
        return;
    }
    // The others copy lines, so a value just typed must be in them first.
    editor_commit(editor);
    things_deselect(&model->things);
    if (edit == LATE_WAVE_DUPLICATE) {
        edit_duplicate_wave(model);
    } else if (edit == LATE_WAVE_DELETE) {
        edit_delete_wave(model);
    } else {
        edit_shift_wave(model, edit == LATE_WAVE_EARLIER ? -1 : 1);
    }
}

static void requests_do(Editor *editor, const FormRequests *requests) {
    if (requests->tool != NONE) {
        editor_set_tool(editor, (Tool)requests->tool);
    }
    if (requests->wave != NONE) {
        editor_set_wave(editor, requests->wave);
    }
    if (requests->line != NONE) {
        editor_reveal_line(editor, requests->line);
    }
    if (requests->notice) {
        notice_show(&editor->notice, UI_ACCENT, "%s", requests->notice);
    }
    if (requests->edit != LATE_NONE) {
        late_edit_do(editor, requests->edit);
    } else if (requests->action != NONE) {
        action_do(editor, (EditorAction)requests->action);
    }
}

void panel_frame(Editor *editor, Rect area) {
    static void (*const contents[TAB_COUNT])(Form *) = {panel_tool, panel_wave, panel_level,
                                                        panel_kinds, panel_check};
    const char *const names[TAB_COUNT] = {editor->tools.held == TOOL_SELECT ? "Edit" : "Tool",
                                          "Wave", "Level", "Kinds", "Check"};
    SidePanel *panel = &editor->panel;
    Ui *ui = editor->ui;
    canvas_rect(ui->canvas, area, UI_PANEL);
    canvas_rect(ui->canvas, cut_left(&area, 1, 0), UI_EDGE);
    const Rect tabs = cut_top(&area, 32, 0);
    const uint32_t subject = subject_of(panel, editor->model, editor->tools.held);
    if (panel->shown != subject) {
        panel->shown = subject;
        panel->scroll = (UiScroll){0};
    }
    ui_scope(ui, panel->shown);
    const Rect inside = {area.x + 12, area.y + 2, area.w - 18, area.h - 6};
    Form form = {ui,
                 editor->model,
                 panel,
                 &editor->picker,
                 &editor->tools,
                 editor->art,
                 &editor->file,
                 .requests = {.tool = NONE, .wave = NONE, .line = NONE, .action = NONE}};
    form.rest = ui_scroll_begin(ui, inside, &panel->scroll, panel->height);
    const float top = form.rest.y;
    form.rest.w = inside.w - 14;
    contents[panel->tab](&form);
    ui->animating |= panel->height != form.rest.y - top;
    panel->height = form.rest.y - top;
    ui_scroll_end(ui);
    ui_scope(ui, 0);
    ui_tabs(ui, tabs, &panel->tab, names, TAB_COUNT);
    requests_do(editor, &form.requests);
}
