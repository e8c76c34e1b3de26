// This pane shows the level's text beside the field, to read and to type in. Here an edit may leave
// errors.
#include "editor/window/window.h"

#include "platform/os/clipboard.h"

#include <stdlib.h>
#include <string.h>

enum {
    PITCH = 19,
    GUTTER = 44,
    TILE_PITCH = 9,
    FIND_HEIGHT = 34,
};

static TextStyle line_style(Color color) {
    return ui_plain(14, color);
}

static void go_to(TextPane *pane, Model *model, int32_t line, size_t caret) {
    pane->line = int_clamp(line, 1, int_max(model->text.count, 1));
    pane->revision = model->revision;
    pane->reveal = true;
    pane->jumped = false;
    line_edit_set(&pane->edit, model_line(model, pane->line));
    caret = caret < pane->edit.caret ? caret : pane->edit.caret;
    while ((pane->edit.text[caret] & 0xC0) == 0x80) {
        caret--;
    }
    pane->edit.caret = pane->edit.anchor = caret;
    model_end_step(model);
}

static PendingEdit *begin_typing(Model *model) {
    model->may_break = true;
    return model_begin_edit(model, "Typing");
}

static void write_line(Model *model, int32_t number, const char *text) {
    if (number > model->text.count) {
        pending_insert(begin_typing(model), number, "%s", text);
        return;
    }
    Buffer *line = pending_line(begin_typing(model), number);
    buffer_truncate(line, 0);
    buffer_append_text(line, text);
}

// It puts decoded text of several lines in place of the selection.
static void insert_lines(TextPane *pane, Model *model, const char *text) {
    const LineEdit *edit = &pane->edit;
    const size_t from = edit->caret < edit->anchor ? edit->caret : edit->anchor;
    const char *after = edit->text + edit->caret + edit->anchor - from;
    char *whole = string_format("%.*s%s%s\n", (int)from, edit->text, text, after);
    const int32_t first = pane->line;
    const int32_t below = int_min(first, model->text.count) + 1;
    TextLine line = text_lines("", span_of(whole));
    while (text_next_line(&line)) {
        char *one = span_string(line.text);
        if (line.number == 1) {
            write_line(model, first, one);
        } else {
            pending_insert(begin_typing(model), below, "%s", one);
        }
        free(one);
    }
    const size_t caret = line.text.length - strlen(after);
    free(whole);
    model_commit(model);
    go_to(pane, model, first + line.number - 1, caret);
}

static void join_with_next(TextPane *pane, Model *model, int32_t number) {
    if (number >= 1 && number < model->text.count) {
        const size_t caret = strlen(model_line(model, number));
        model_end_step(model);
        buffer_append_text(pending_line(begin_typing(model), number),
                           model_line(model, number + 1));
        pending_remove(begin_typing(model), number + 1);
        model_commit(model);
        go_to(pane, model, number, caret);
    }
}

static bool paste_lines(TextPane *pane, Model *model) {
    char *bytes = clipboard_get();
    Buffer text = {0};
    const bool several = strlen(bytes) <= LIMIT_FILE_BYTES &&
                         text_decode(bytes, strlen(bytes), &text) && strchr(text.bytes, '\n');
    if (several) {
        insert_lines(pane, model, text.bytes);
    }
    buffer_free(&text);
    free(bytes);
    return several;
}

static void type(TextPane *pane, Model *model, const Input *input) {
    const Key key = input->stroke;
    const bool plain = pane->edit.caret == pane->edit.anchor;
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER) {
        insert_lines(pane, model, "\n");
    } else if (key == KEY_BACKSPACE && plain && pane->edit.caret == 0) {
        join_with_next(pane, model, pane->line - 1);
    } else if (key == KEY_DELETE && plain && !pane->edit.text[pane->edit.caret]) {
        join_with_next(pane, model, pane->line);
    } else if (!(input_shortcut(input, MODIFIER_COMMAND, 'v') && paste_lines(pane, model)) &&
               line_edit_keys(&pane->edit, input)) {
        write_line(model, pane->line, pane->edit.text);
        model_commit(model);
        pane->revision = model->revision;
        pane->reveal = true;
    }
}

// It moves `at` to the next place in a line that has the query, in any letter case.
static bool find_from(const char *line, const char *query, size_t *at) {
    const size_t length = strlen(query);
    for (; length > 0 && !memchr(line + *at, '\0', length); (*at)++) {
        if (span_is((Span){line + *at, length}, query)) {
            return true;
        }
    }
    return false;
}

// It selects the first match from the selection's start on (0), the next (1) or the previous (-1).
static void find(TextPane *pane, Model *model, int direction) {
    typedef struct {
        int32_t line;
        size_t at;
    } Match;
    const size_t from =
        pane->edit.anchor + (direction > 0 && pane->edit.anchor != pane->edit.caret);
    Match *matches = NULL;
    size_t capacity = 0;
    int32_t earlier = 0;
    pane->matches = 0;
    for (int32_t line = 1; line <= model->text.count; line++) {
        for (size_t at = 0; find_from(model_line(model, line), pane->query.text, &at); at++) {
            earlier += line < pane->line || (line == pane->line && at < from);
            ARRAY_PUSH(matches, pane->matches, capacity, ((Match){line, at}));
        }
    }
    if (matches) {
        const int32_t index = (earlier - (direction < 0) + pane->matches) % pane->matches;
        go_to(pane, model, matches[index].line, matches[index].at + strlen(pane->query.text));
        pane->edit.anchor =
            matches[index].at < pane->edit.caret ? matches[index].at : pane->edit.caret;
        pane->match = index + 1;
    }
    free(matches);
}

static void take_find_keys(TextPane *pane, Model *model, const Input *input) {
    const Key key = input->stroke;
    if (key == KEY_ESCAPE) {
        pane->finding = false;
    } else if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_DOWN || key == KEY_UP) {
        find(pane, model, key == KEY_UP || input_modifiers(input) & MODIFIER_SHIFT ? -1 : 1);
    } else if (line_edit_keys(&pane->query, input)) {
        find(pane, model, 0);
    }
}

static void find_bar_draw(TextPane *pane, Ui *ui, Rect bar) {
    bar = (Rect){bar.x + 6, bar.y + 2, bar.w - 14, bar.h - 8};
    text_left(ui->canvas, line_style(UI_MUTED), cut_left(&bar, 38, 0), "Find");
    const Vec count_at = rect_right(cut_right(&bar, 96, 0));
    if (pane->matches > 0) {
        text_drawf(ui->canvas, ui_aligned(line_style(UI_MUTED), TEXT_RIGHT), count_at, "%d of %d",
                   pane->match, pane->matches);
    } else if (pane->matches == 0 && pane->query.text[0]) {
        text_draw(ui->canvas, ui_aligned(line_style(UI_BAD), TEXT_RIGHT), count_at, "Not found");
    }
    canvas_rounded(ui->canvas, bar, 4, UI_RAISED);
    canvas_frame(ui->canvas, bar, 4, 1, UI_ACCENT);
    line_edit_draw(&pane->query, ui->canvas, line_style(UI_TEXT),
                   (Rect){bar.x + 8, bar.y, bar.w - 16, bar.h}, ui->time);
}

static bool is_for_the_editor(const Input *input) {
    const bool command = input_modifiers(input) & MODIFIER_COMMAND && input->letter &&
                         strchr("zysonwf", input->letter);
    return command || (input->stroke >= KEY_F1 && input->stroke <= KEY_F12);
}

static void take_keys(TextPane *pane, Model *model, Input *input, Notice *notice, int32_t page) {
    const Key key = input->stroke;
    const int32_t move = (key == KEY_DOWN) - (key == KEY_UP) +
                         page * ((key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP));
    if (is_for_the_editor(input) || (key != KEY_NONE && key_device(key) != DEVICE_KEYBOARD)) {
        return;
    }
    if (pane->finding) {
        take_find_keys(pane, model, input);
    } else if (key == KEY_ESCAPE) {
        pane->focused = false;
    } else if (move != 0) {
        go_to(pane, model, pane->line + move, pane->edit.caret);
    } else if (strlen(model_line(model, pane->line)) < LINE_EDIT_CAPACITY) {
        type(pane, model, input);
    } else if (input->typed[0]) {
        notice_show(notice, UI_WARNING, "This line is too long to type in here: use a text editor");
    }
    if (key != KEY_NONE || input->typed[0]) {
        input_consume(input);
    }
}

static bool is_map_row(const char *line) {
    const Span row = span_trim(span_of(line));
    return row.length > 1 && strspn(row.start, "#%.^>v<") >= row.length;
}

static void map_row_draw(Canvas *canvas, Rect box, const char *line) {
    const Span row = span_trim(span_of(line));
    for (size_t i = 0; i < row.length && (float)(i + 1) * TILE_PITCH < box.w; i++) {
        const char tile[] = {row.start[i], '\0'};
        const Color color = *tile == '#'   ? UI_TEXT
                            : *tile == '.' ? UI_MUTED
                            : *tile == '%' ? UI_WARNING
                                           : UI_BAD;
        text_draw(canvas, ui_aligned(line_style(color), TEXT_CENTER),
                  vec(box.x + ((float)i + 0.5f) * TILE_PITCH, rect_center(box).y), tile);
    }
}

static void part_draw(Canvas *canvas, Rect box, const char *line, Span part, Color color) {
    const float x = text_prefix_width(line_style(color), line, (size_t)(part.start - line));
    char *text = span_string(part);
    if (x < box.w) {
        text_draw(canvas, line_style(color), vec(box.x + x, rect_center(box).y), text);
    }
    free(text);
}

static void line_draw(Canvas *canvas, Rect box, const char *whole) {
    char line[256];
    span_copy(span_of(whole), line, sizeof line);
    if (is_map_row(line)) {
        map_row_draw(canvas, box, line);
        return;
    }
    const char *keyword_end = span_end(statement_word(line, 0));
    const char *end = statement_is(line, "name") ? span_end(span_of(line))
                                                 : statement_word(line, INT32_MAX).start;
    part_draw(canvas, box, line, span_between(line, keyword_end), UI_ACCENT);
    part_draw(canvas, box, line, span_between(keyword_end, end), UI_TEXT);
    part_draw(canvas, box, line, span_of(end), color_fade(UI_MUTED, 0.8f));
}

static void row_draw(TextPane *pane, const Model *model, Ui *ui, Rect row, int32_t number) {
    Canvas *canvas = ui->canvas;
    Color color = color_fade(UI_MUTED, 0.6f);
    if (number == pane->line) {
        canvas_rect(canvas, row, UI_RAISED);
    }
    for (size_t i = model->problems.count; i-- > 0;) {
        const Problem *problem = &model->problems.items[i];
        if (problem->line == number) {
            color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_WARNING;
            canvas_rect(canvas, row, color_fade(color, 0.12f));
            ui_help(ui, row, "%s", problem->message);
        }
    }
    text_drawf(canvas, ui_aligned(ui_plain(12, color), TEXT_RIGHT),
               rect_right(cut_left(&row, GUTTER - 10, 10)), "%d", number);
    const char *line = model_line(model, number);
    const size_t length = strlen(pane->query.text);
    for (size_t at = 0;
         pane->finding && !is_map_row(line) && find_from(line, pane->query.text, &at) && at < 200;
         at++) {
        const float left = text_prefix_width(line_style(color), line, at);
        const float right = text_prefix_width(line_style(color), line, at + length);
        const float scroll = number == pane->line ? pane->edit.scroll : 0;
        canvas_rect(canvas, (Rect){row.x + left - scroll, row.y + 1, right - left, row.h - 2},
                    color_fade(UI_WARNING, 0.3f));
    }
    if (number == pane->line && pane->focused) {
        line_edit_draw(&pane->edit, canvas, line_style(UI_TEXT), row, ui->time);
    } else {
        line_draw(canvas, row, line);
    }
}

static void take_mouse(TextPane *pane, Model *model, Ui *ui, Rect content, bool on_top) {
    const Input *input = ui->input;
    const Rect area = ui->clip;
    const UiItem item = ui_item(ui, area, "text");
    const bool pressed = input_pressed(input, KEY_MOUSE_LEFT);
    pane->finding &=
        !pressed ||
        rect_contains((Rect){area.x, area.y - FIND_HEIGHT, area.w, FIND_HEIGHT}, input->mouse);
    if (item.dragged && pressed) {
        const int32_t line = 1 + (int32_t)((input->mouse.y - content.y) / PITCH);
        if (line != pane->line || !pane->focused) {
            things_deselect(&model->things);
            things_select_line(&model->things, line);
            text_pane_show(pane, model, line);
            go_to(pane, model, line, SIZE_MAX);
        }
    }
    if (item.dragged && (pressed || input->mouse_moved)) {
        line_edit_point(&pane->edit, line_style(UI_TEXT), input->mouse.x - area.x - GUTTER,
                        !pressed);
    }
    if (pressed && !item.dragged && on_top) {
        pane->focused = false;
    }
}

static void follow(TextPane *pane, Model *model, float height) {
    const Thing *selected = things_first_selected(&model->things);
    if (pane->jumped) {
        go_to(pane, model, pane->line, SIZE_MAX);
    } else if (selected && selected->key.line != pane->followed && !pane->focused) {
        pane->followed = selected->key.line;
        go_to(pane, model, selected->line, SIZE_MAX);
    } else if (pane->revision != model->revision && pane->focused) {
        go_to(pane, model, pane->line, pane->edit.caret);
    }
    if (pane->reveal) {
        const float top = (float)(pane->line - 1) * PITCH;
        pane->scroll.target =
            float_clamp(pane->scroll.target, top + 3 * PITCH - height, top - 2 * PITCH);
        pane->reveal = false;
    }
}

void text_pane_frame(Editor *editor, Rect area) {
    TextPane *pane = &editor->pane;
    Ui *ui = editor->ui;
    canvas_rect(ui->canvas, area, UI_BACKDROP);
    canvas_rect(ui->canvas, cut_left(&area, 1, 0), pane->focused ? UI_ACCENT : UI_EDGE);
    area = rect_inset(area, 4);
    const Rect bar = cut_top(&area, pane->finding ? FIND_HEIGHT : 0, 0);
    follow(pane, editor->model, area.h);
    if (pane->focused && editor_on_top(editor)) {
        take_keys(pane, editor->model, ui->input, &editor->notice, (int32_t)(area.h / PITCH) - 1);
        editor_commit(editor);
    }
    if (bar.h > 0) {
        find_bar_draw(pane, ui, bar);
    }
    const int32_t count = int_max(editor->model->text.count, 1);
    const Rect content = ui_scroll_begin(ui, area, &pane->scroll, (float)(count + 2) * PITCH);
    take_mouse(pane, editor->model, ui, content, editor_on_top(editor));
    ui->reveal_focus = false;
    const int32_t first = 1 + (int32_t)((area.y - content.y) / PITCH);
    for (int32_t number = first; number <= int_min(count, first + (int32_t)(area.h / PITCH) + 1);
         number++) {
        row_draw(pane, editor->model, ui,
                 (Rect){content.x, content.y + (float)(number - 1) * PITCH, content.w, PITCH},
                 number);
    }
    ui_scroll_end(ui);
}
