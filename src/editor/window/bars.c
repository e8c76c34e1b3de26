// These are the bars along the top, the left and the bottom.
#include "editor/window/window.h"

#include "editor/field/field.h"

static void bar_begin(Canvas *canvas, Rect area, Rect edge) {
    canvas_rect(canvas, area, UI_PANEL);
    canvas_rect(canvas, edge, UI_EDGE);
}

static void play_button(Editor *editor, Rect rect, const char *label, EditorAction action) {
    Ui *ui = editor->ui;
    const bool possible = action_possible(editor->model, action), main = action == DO_PLAY_HERE;
    const Shortcut *shortcut = action_shortcut(action);
    ui->disabled = !possible;
    const UiItem item = ui_labelled_item(ui, rect, "play", label);
    ui_plate(ui, rect, item, main && possible);
    ui->disabled = false;
    const Vec left = rect_left(rect);
    ui_arrow(ui->canvas, vec(left.x + 16, left.y), vec(1, 0), 12, possible ? UI_GOOD : UI_MUTED);
    text_draw(ui->canvas, ui_bold(15, possible ? UI_TEXT : UI_MUTED), vec(left.x + 30, left.y),
              label);
    ui_key_cap(ui->canvas,
               vec(left.x + rect.w - 6 - ui_key_cap(NULL, left, 18, shortcut->keys), left.y), 18,
               shortcut->keys);
    ui_help(editor->ui, rect, "%s (%s). Esc comes back", shortcut->name, shortcut->keys);
    if (item.activated) {
        action_do(editor, action);
    }
}

static void title_draw(Canvas *canvas, Rect area, const char *name, bool unsaved) {
    const Vec at = rect_left(rect_inset(area, 10));
    const float width = text_draw(canvas, ui_fitted(ui_bold(16, UI_TEXT), area.w - 90), at, name);
    if (unsaved) {
        text_draw(canvas, ui_plain(13, UI_WARNING), vec(at.x + width + 10, at.y + 1), "unsaved");
    }
}

void top_bar_frame(Editor *editor, Rect area) {
    static const struct {
        const char *label;
        EditorAction action;
        float width, gap;
    } buttons[] = {
        {"Leave", DO_LEAVE, 60, 14},    {"New", DO_NEW, 52, 4},
        {"Open", DO_OPEN, 56, 4},       {"Save", DO_SAVE, 54, 4},
        {"Save as", DO_SAVE_AS, 70, 4}, {"Copy link", DO_COPY_LINK, 82, 14},
        {"Undo", DO_UNDO, 56, 4},       {"Redo", DO_REDO, 56, 8},
    };
    bar_begin(editor->ui->canvas, area, (Rect){area.x, area.y + area.h - 1, area.w, 1});
    area = (Rect){area.x + 8, area.y + 7, area.w - 16, area.h - 15};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        action_button(editor, cut_left(&area, buttons[i].width, buttons[i].gap), buttons[i].label,
                      buttons[i].action, false);
    }
    play_button(editor, cut_right(&area, 132, 4), "Play here", DO_PLAY_HERE);
    play_button(editor, cut_right(&area, 138, 14), "Play level", DO_PLAY_LEVEL);
    action_button(editor, cut_right(&area, 52, 4), "Keys", DO_HELP, false);
    action_button(editor, cut_right(&area, 52, 14), "Text", DO_TEXT, editor->pane.open);
    action_button(editor, cut_right(&area, 44, 4), "Fit", DO_FIT, false);
    const int snap = editor->tools.options.snap;
    action_button(editor, cut_right(&area, 76, 4),
                  snap ? short_text("Snap %d", snap).text : "No snap", DO_SNAP, false);
    title_draw(editor->ui->canvas, area, disk_file_name(&editor->file),
               disk_file_unsaved(&editor->file, editor->model));
}

static void wall_icon(Canvas *canvas, Vec at, unsigned cells, Color color) {
    for (int i = 0; i < 9; i++) {
        const int col = i % 3 - 1, row = i / 3 - 1;
        canvas_rect(canvas,
                    rect_around(vec(at.x + 7.0f * (float)col, at.y + 7.0f * (float)row), 6, 6),
                    color_fade(color, cells >> i & 1 ? 1 : 0.14f));
    }
}

static void path_icon(Canvas *canvas, Vec at, bool curved, Color color) {
    const Vec corners[] = {
        {at.x - 11, at.y + 7}, {at.x - 3, at.y - 8}, {at.x + 3, at.y + 5}, {at.x + 11, at.y - 7}};
    if (curved) {
        canvas_arc(canvas, vec(at.x - 5, at.y), 5, 2, 180, 180, color);
        canvas_arc(canvas, vec(at.x + 5, at.y), 5, 2, 0, 180, color);
        canvas_line(canvas, vec(at.x - 10, at.y), vec(at.x - 10, at.y + 7), 2, color);
        canvas_line(canvas, vec(at.x + 10, at.y), vec(at.x + 10, at.y - 7), 2, color);
    }
    for (int i = 0; !curved && i < 3; i++) {
        canvas_line(canvas, corners[i], corners[i + 1], 2, color);
    }
    canvas_disc(canvas, vec(at.x - 10.5f, at.y + 7), 3.2f, color);
    canvas_disc(canvas, vec(at.x + 10.5f, at.y - 7), 3.2f, color);
}

static void tool_icon(Canvas *canvas, Tool tool, Vec at, Color color) {
    static const char *const sprites[TOOL_COUNT][2] = {
        [TOOL_ACTOR] = {"raider", "raider_head"}, [TOOL_TURRET] = {"turret", "turret_head"},
        [TOOL_PORTAL] = {"portal_blue", NULL},    [TOOL_PICKUP] = {"pickup_health", NULL},
        [TOOL_START] = {"player", "player_head"}, [TOOL_SCENERY] = {"fitting_foundry1", NULL},
    };
    static const unsigned cells[TOOL_COUNT] = {
        [TOOL_BRUSH] = 0136, [TOOL_RECTANGLE] = 0757, [TOOL_FILL] = 0777};
    if (tool == TOOL_SELECT) {
        const Vec pointer[] = {{at.x - 7, at.y - 11}, {at.x + 8, at.y + 3}, {at.x - 7, at.y + 9}};
        canvas_polygon(canvas, pointer, 3, color);
        canvas_line(canvas, at, vec(at.x + 4, at.y + 11), 3, color);
    } else if (tool == TOOL_AREA) {
        canvas_frame(canvas, rect_around(at, 22, 22), 2, 1.5f, color);
        for (int side = 0; side < 4; side++) {
            const Vec way =
                vec((float)((side == 0) - (side == 1)), (float)((side == 2) - (side == 3)));
            ui_arrow(canvas, vec_step(at, way, 5), way, 5, color);
        }
    } else if (tool_paints_walls(tool)) {
        wall_icon(canvas, at, cells[tool], color);
    } else if (tool_draws_path(tool)) {
        path_icon(canvas, at, tool == TOOL_CURVE, UI_WARNING);
    } else if (tool == TOOL_DOOR) {
        canvas_rect(canvas, rect_around(vec(at.x - 8, at.y), 8, 14), color);
        canvas_rect(canvas, rect_around(vec(at.x + 8, at.y), 8, 14), color);
        canvas_frame(canvas, rect_around(at, 24, 20), 1, 1.5f, color);
    } else if (tool == TOOL_LINK) {
        canvas_ring(canvas, vec(at.x - 7, at.y + 6), 4, 2, LINK_COLOR);
        canvas_line(canvas, vec(at.x - 4, at.y + 3), vec(at.x + 6, at.y - 5), 2, LINK_COLOR);
        ui_arrow(canvas, vec(at.x + 7, at.y - 6), vec(0.78f, -0.62f), 10, LINK_COLOR);
    } else if (tool == TOOL_SURFACE) {
        for (int i = -1; i <= 1; i++) {
            canvas_arc(canvas, vec(at.x - 5, at.y + 7.0f * (float)i + 3), 6, 1.8f, 215, 110, color);
            canvas_arc(canvas, vec(at.x + 5, at.y + 7.0f * (float)i - 4), 6, 1.8f, 35, 110, color);
        }
    }
    for (int i = 0; i < 2 && sprites[tool][i]; i++) {
        canvas_sprite(canvas, sprite_find(sprites[tool][i]), at,
                      tool == TOOL_PICKUP || tool == TOOL_SCENERY ? 26 : 32,
                      tool == TOOL_PICKUP || tool == TOOL_PORTAL ? 0 : 270);
    }
}

void tool_bar_frame(Editor *editor, Rect area) {
    Ui *ui = editor->ui;
    bar_begin(editor->ui->canvas, area, (Rect){area.x + area.w - 1, area.y, 1, area.h});
    area = (Rect){area.x + 5, area.y + 8, area.w - 11, area.h};
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        const bool ends_group =
            tool == TOOL_AREA || tool == TOOL_FILL || tool == TOOL_CURVE || tool == TOOL_START;
        const Rect rect = cut_top(&area, 36, ends_group ? 7 : 2);
        const Shortcut *shortcut = action_shortcut((EditorAction)tool);
        const bool held = (int)editor->tools.held == tool;
        const UiItem item = ui_labelled_item(ui, rect, "tool", shortcut->name);
        ui_plate(ui, rect, item, held);
        tool_icon(ui->canvas, (Tool)tool, vec_add(rect_center(rect), vec(-2, -3)),
                  held ? UI_TEXT : UI_MUTED);
        text_draw(ui->canvas, ui_aligned(ui_bold(11, held ? UI_ACCENT : UI_MUTED), TEXT_CENTER),
                  vec(rect.x + rect.w - 7, rect.y + rect.h - 8), shortcut->keys);
        ui_help(editor->ui, rect, "%s (%s)", shortcut->name, shortcut->keys);
        if (item.activated) {
            action_do(editor, (EditorAction)tool);
        }
    }
}

// It returns keys and what they do, in turn, up to a NULL.
static const char *const *hints_of(const Editor *editor) {
    static const char *const idle[] = {"Click", "select",     "Drag", "select several", "Wheel",
                                       "zoom",  "Right drag", "pan",  "Space",          "watch",
                                       "P",     "play",       NULL};
    static const char *const selected[] = {
        "Drag",   "move",      "Ctrl",   "no snap", "Shift", "add; keep straight", "Q E", "turn",
        "Ctrl+D", "duplicate", "Delete", "delete",  NULL};
    static const char *const area[] = {"Drag",   "select tiles, then move them",
                                       "Ctrl",   "copy instead",
                                       "Ctrl+C", "copy",
                                       "Delete", "clear",
                                       NULL};
    static const char *const walls[] = {"Left", "wall", "Right", "floor", "Middle drag",
                                        "pan",  "Esc",  "done",  NULL};
    static const char *const path[] = {"Click",  "start a path, or go on from one's end",
                                       "Ctrl+V", "paste a list of points",
                                       "Esc",    "done",
                                       NULL};
    static const char *const drawing[] = {"Click",  "add a waypoint", "Enter",
                                          "finish", "Ctrl+Z",         "take one back",
                                          "Ctrl",   "no snap",        NULL};
    static const char *const placing[] = {
        "Click", "place", "Drag", "place and turn", "Ctrl", "no snap", "Esc", "done", NULL};
    static const char *const putting[] = {"Click", "place", "Ctrl", "no snap", "Esc", "done", NULL};
    static const char *const typing[] = {
        "Enter", "new line",       "Ctrl+Z", "undo", "Esc", "back to the field",
        "F2",    "close the text", "Ctrl+F", "find", NULL};
    static const char *const finding[] = {"Enter", "next", "Shift+Enter", "previous",
                                          "Esc",   "done", NULL};
    static const char *const previewing[] = {"Drag", "move a part", "Space", "stop or run",
                                             "P",    "fight it",    "Esc",   "back to the level",
                                             NULL};
    static const char *const boxing[] = {"Drag", "cover some tiles", "Esc", "done", NULL};
    static const char *const linking[] = {"Drag",  "from an actor or a place, to a door",
                                          "Click", "let it begin this wave",
                                          "Esc",   "done",
                                          NULL};
    const Tool tool = editor->tools.held;
    if (editor_wants_text(editor)) {
        return editor->pane.finding ? finding : typing;
    }
    if (editor->preview.level) {
        return previewing;
    }
    if (tool_draws_box(tool) || tool == TOOL_LINK) {
        return tool == TOOL_LINK ? linking : boxing;
    }
    if (tool == TOOL_SELECT) {
        return things_first_selected(&editor->model->things) ? selected : idle;
    }
    if (tool == TOOL_AREA || tool_paints_walls(tool)) {
        return tool == TOOL_AREA ? area : walls;
    }
    if (tool_draws_path(tool)) {
        return editor->tools.drawing ? drawing : path;
    }
    return tool_turns(tool) ? placing : putting;
}

static void hints_draw(Canvas *canvas, Rect area, const char *const *hints) {
    Vec at = rect_left(area);
    for (const char *const *hint = hints; *hint; hint += 2) {
        at.x += ui_key_cap(canvas, at, 19, hint[0]) + 6;
        at.x += text_draw(canvas, ui_plain(14, UI_MUTED), at, hint[1]) + 18;
    }
}

static bool problems_button(Ui *ui, Rect rect, const Problems *problems) {
    const size_t count = problems->errors ? problems->errors : problems->warnings;
    const Color color = problems->errors ? UI_BAD : count ? UI_WARNING : UI_GOOD;
    const UiItem item = ui_item(ui, rect, "problems");
    const ShortText text = short_text("%zu %s%s", count, problems->errors ? "error" : "warning",
                                      plural_s((int64_t)count));
    canvas_disc(ui->canvas, rect_left(rect_inset(rect, 8)), 4, color);
    text_left(ui->canvas, ui_plain(14, item.hovered ? UI_TEXT : color), rect_inset(rect, 19),
              count ? text.text : "No problems");
    return item.activated;
}

static void notice_draw(Canvas *canvas, Rect field, const Notice *notice) {
    const TextStyle style = ui_plain(15, UI_TEXT);
    const float width = float_min(text_width(style, notice->text) + 2, field.w - 80);
    const float height = text_wrapped_height(style, width, notice->text);
    const Rect text = rect_around(vec(field.x + field.w / 2, field.y + field.h - 22 - height / 2),
                                  width, height + 1);
    const float opacity =
        canvas_set_opacity(canvas, color_fraction((float)notice->seconds_left * 4));
    const Rect box = {text.x - 14, text.y - 7, text.w + 28, text.h + 14};
    canvas_rounded(canvas, box, 8, UI_PANEL);
    canvas_frame(canvas, box, 8, 1.5f, notice->color);
    text_draw_wrapped(canvas, style, text, notice->text);
    canvas_set_opacity(canvas, opacity);
}

void status_bar_frame(Editor *editor, Rect area) {
    Canvas *canvas = editor->ui->canvas;
    bar_begin(editor->ui->canvas, area, (Rect){area.x, area.y, area.w, 1});
    area = (Rect){area.x + 10, area.y + 1, area.w - 14, area.h - 1};
    if (problems_button(editor->ui, cut_right(&area, 116, 8), &editor->model->problems)) {
        editor->panel.tab = TAB_CHECK;
        editor->pane.open = !editor->model->level;
    }
    const FieldMouse mouse = field_mouse(editor);
    if (mouse.on_field) {
        const Vec at = vec_snapped(mouse.at, mouse.snap);
        const Tile tile = tile_at(mouse.at);
        text_drawf(canvas, ui_aligned(ui_plain(14, UI_MUTED), TEXT_RIGHT), rect_right(area),
                   "%d,%d    tile %d,%d    %.0f%%", (int)at.x, (int)at.y, tile.col, tile.row,
                   (double)mouse.zoom * 100);
    }
    if (editor->ui->help[0]) {
        text_fitted(canvas, ui_plain(14, UI_TEXT), area, editor->ui->help);
    } else {
        hints_draw(canvas, area, hints_of(editor));
    }
    if (editor->notice.seconds_left > 0) {
        notice_draw(canvas, editor->camera.view.viewport, &editor->notice);
    }
}
