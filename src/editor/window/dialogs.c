#include "editor/window/window.h"

#include "editor/files/open_save.h"
#include "io/import_file.h"
#include "io/pack.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void list_pack(Dialogs *dialogs, const char *folder) {
    Problems problems = {0};
    Pack pack = pack_load(folder, &problems);
    for (size_t i = 0; i < pack.count; i++) {
        string_list_add(&dialogs->levels, pack.levels[i].path);
    }
    pack_free(&pack);
    problems_free(&problems);
}

static void list_levels(Dialogs *dialogs) {
    const Path own = path_user("levels");
    StringList folders;
    string_list_free(&dialogs->levels);
    list_pack(dialogs, own.text);
    folder_list(own.text, &folders, NULL);
    for (size_t i = 0; i < folders.count; i++) {
        if (folder_exists(path_join(own.text, folders.items[i]).text)) {
            list_pack(dialogs, path_join(own.text, folders.items[i]).text);
        }
    }
    string_list_free(&folders);
    dialogs->own_count = dialogs->levels.count;
    list_pack(dialogs, path_data("levels").text);
}

static Path typed_path(const Dialogs *dialogs, const DiskFile *file, bool may_be_map) {
    char *name = span_string(span_unquote(span_trim(span_of(dialogs->typed.text))));
    const Path path = name[0] ? path_join(disk_file_folder(file).text, name) : path_from("");
    const bool complete = !name[0] || path_has_extension(path.text, ".wave") ||
                          (may_be_map && import_file_is_map(path.text));
    free(name);
    return complete ? path : path_format("%s.wave", path.text);
}

// "My level!" gives "my-level".
static Value suggested_name(const Level *level, const char *folder) {
    Value name = {0};
    size_t length = 0;
    for (const char *at = level ? level_text(level, level->name) : ""; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (length >= 60 && (byte & 0xC0) != 0x80) {
            break;
        }
        if (byte >= 0x80 || isalnum(byte)) {
            name.text[length++] = (char)(byte < 0x80 ? tolower(byte) : byte);
        } else if (length > 0 && name.text[length - 1] != '-') {
            name.text[length++] = '-';
        }
    }
    name.text[length - (length > 0 && name.text[length - 1] == '-')] = '\0';
    const Path file = path_format("%s.wave", length ? name.text : "level");
    const Path unused = file_unused_name(path_join(folder, file.text).text);
    span_copy(span_of(path_stem(unused.text).text), name.text, sizeof name.text);
    return name;
}

// It closes the dialog if it is answered.
static int answered(Dialogs *dialogs, int answer) {
    if (answer != UI_UNANSWERED) {
        dialogs->type = DIALOG_NONE;
    }
    return answer;
}

// It frees `message`.
static int ask(Dialogs *dialogs, Ui *ui, const char *title, char *message,
               const char *const *buttons, int count) {
    const int answer = ui_dialog(ui, title, message, buttons, count);
    free(message);
    return answered(dialogs, answer);
}

static void unsaved_frame(Editor *editor) {
    static const char *const buttons[] = {"Save", "Discard", "Cancel"};
    const int answer =
        ask(&editor->dialogs, editor->ui, "Save your changes?",
            string_format("%s has changes that are not saved.", disk_file_name(&editor->file)),
            buttons, 3);
    if (answer == 0) {
        editor_save(editor, editor->file.path.text, false);
    } else if (answer == 1) {
        editor_leave_now(editor);
    }
}

static void replace_frame(Editor *editor) {
    static const char *const buttons[] = {"Save as", "Replace it", "Cancel"};
    const char *path = editor->dialogs.to_save.text;
    const bool own = strcmp(path, editor->file.path.text) == 0;
    const int answer =
        ask(&editor->dialogs, editor->ui, own ? "The file has changed on disk" : "That file exists",
            string_format(own ? "Another program has changed %s. Saving over it "
                                "loses those changes."
                              : "Saving over %s loses what it holds now.",
                          path_basename(path)),
            buttons, 3);
    if (answer == 0 || answer == 1) {
        editor_save(editor, answer == 1 ? path : "", true);
    }
}

static void changed_frame(Editor *editor) {
    static const char *const buttons[] = {"Load the file", "Keep mine"};
    if (ask(&editor->dialogs, editor->ui, "The file has changed on disk",
            string_format("Another program has changed %s, and you have unsaved changes here. If "
                          "you load the file, Undo brings yours back.",
                          disk_file_name(&editor->file)),
            buttons, 2) == 0 &&
        !disk_file_reload(&editor->file, editor->model)) {
        notice_show(&editor->notice, UI_BAD, "The file cannot be read as text now");
    }
}

static void recovered_frame(Editor *editor) {
    static const char *const buttons[] = {"Keep it", "Discard it"};
    const bool escaped = editor->ui->action == UI_BACK;
    DiskFile *file = &editor->file;
    char *message = string_format(
        "The editor stopped before your last changes to %s were saved. They are shown here.%s",
        file->path.text[0] ? disk_file_name(file) : "a new level",
        file->outdated
            ? " The file may have newer changes: Undo shows it, and saving over it will ask."
            : "");
    if (ask(&editor->dialogs, editor->ui, "Unsaved work was recovered", message, buttons, 2) == 1 &&
        !escaped) {
        model_undo(editor->model);
        line_buffer_forget_redo(&editor->model->text);
        file->outdated = false;
    }
}

// It returns 0 when Enter ends the typing, and 1 for Escape, as the two buttons would.
static int path_field(Dialogs *dialogs, Ui *ui, Rect rect, bool starts_editing) {
    const Key key = ui->editing ? ui->input->stroke : KEY_NONE;
    if (starts_editing && dialogs->fresh && ui->had_modal) {
        ui_edit_next(ui);
        dialogs->fresh = false;
    }
    ui_text_field(ui, rect, "#file", "", dialogs->typed.text, sizeof dialogs->typed.text);
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER) {
        return 0;
    }
    return key == KEY_ESCAPE ? 1 : UI_UNANSWERED;
}

static void save_as_frame(Editor *editor) {
    static const char *const buttons[] = {"Save", "Cancel"};
    Ui *ui = editor->ui;
    const Rect content = ui_dialog_begin(ui, "Save as", 560, 100);
    Rect area = content;
    const int typed = path_field(&editor->dialogs, ui, cut_top(&area, 44, 12), true);
    char *note = string_format("A name, or a full path. A name is saved in %s",
                               disk_file_folder(&editor->file).text);
    text_draw_wrapped(ui->canvas, ui_plain(15, UI_MUTED), area, note);
    free(note);
    const int clicked = ui_dialog_end(ui, content, buttons, 2);
    if (answered(&editor->dialogs, clicked != UI_UNANSWERED ? clicked : typed) == 0) {
        editor_save(editor, typed_path(&editor->dialogs, &editor->file, false).text, false);
    }
}

// It returns the one chosen, or the count.
static size_t level_list(Dialogs *dialogs, Ui *ui, Rect area) {
    const float pitch = 36;
    size_t chosen = dialogs->levels.count;
    Rect list = ui_scroll_begin(ui, area, &dialogs->scroll, pitch * (float)dialogs->levels.count);
    for (size_t i = 0; i < dialogs->levels.count; i++) {
        const Rect row = cut_top(&list, pitch - 4, 4);
        const char *name = path_basename(dialogs->levels.items[i]);
        const UiItem item = ui_labelled_item(ui, row, dialogs->levels.items[i], name);
        chosen = item.activated ? i : chosen;
        if (item.visible) {
            const bool own = i < dialogs->own_count;
            ui_plate(ui, row, item, false);
            text_left(ui->canvas, ui_fitted(ui_plain(17, UI_TEXT), row.w - 200),
                      rect_inset(row, 12), name);
            text_right(ui->canvas, ui_fitted(ui_plain(14, own ? UI_ACCENT : UI_MUTED), 170),
                       rect_inset(row, 12),
                       own ? path_basename(path_dirname(dialogs->levels.items[i]).text)
                           : "campaign, as a copy");
        }
    }
    ui_scroll_end(ui);
    return chosen;
}

static void open_frame(Editor *editor) {
    static const char *const buttons[] = {"Open", "Cancel"};
    Ui *ui = editor->ui;
    Dialogs *dialogs = &editor->dialogs;
    const Rect content = ui_dialog_begin(ui, "Open a level", 600, 400);
    Rect area = content;
    const Rect field = cut_bottom(&area, 38, 4);
    text_left(ui->canvas, ui_plain(15, UI_MUTED), cut_bottom(&area, 24, 8),
              "Or type a path, or drop a file on the window:");
    const size_t chosen = level_list(dialogs, ui, area);
    const int typed = path_field(dialogs, ui, field, false);
    const int clicked = ui_dialog_end(ui, content, buttons, 2);
    const Path path =
        clicked == 0 || typed == 0 ? typed_path(dialogs, &editor->file, true) : path_from("");
    if (chosen < dialogs->levels.count) {
        answered(dialogs, 0);
        editor_leave_level(editor, chosen < dialogs->own_count ? GO_TO_LEVEL : GO_TO_COPY,
                           dialogs->levels.items[chosen]);
    } else if (answered(dialogs, clicked != UI_UNANSWERED ? clicked : typed) == 0) {
        if (file_exists(path.text)) {
            editor_leave_level(editor, GO_TO_LEVEL, path.text);
        } else if (path.text[0]) {
            notice_show(&editor->notice, UI_BAD, "There is no file %s", path.text);
        }
    }
}

static void help_frame(Editor *editor) {
    static const char *const buttons[] = {"Close"};
    enum {
        COLUMNS = 3,
        ROWS = (ACTION_KIND_COUNT + COLUMNS - 1) / COLUMNS,
        PITCH = 28,
    };
    Ui *ui = editor->ui;
    const Rect content = ui_dialog_begin(ui, "Shortcuts", 1020, ROWS * PITCH);
    for (int i = 0; i < ACTION_KIND_COUNT; i++) {
        const Rect column = rect_column(content, i / ROWS, COLUMNS, 16);
        const Vec at = vec(column.x, column.y + PITCH * ((float)(i % ROWS) + 0.5f));
        const Shortcut *shortcut = action_shortcut((EditorAction)i);
        const float width = ui_key_cap(NULL, at, 22, shortcut->keys);
        ui_key_cap(ui->canvas, vec(at.x + 96 - width, at.y), 22, shortcut->keys);
        text_draw(ui->canvas, ui_plain(16, UI_TEXT), vec(at.x + 106, at.y), shortcut->name);
    }
    const bool again = ui->had_modal && input_pressed(ui->input, KEY_F1);
    const int answer = ui_dialog_end(ui, content, buttons, 1);
    answered(&editor->dialogs, again ? 0 : answer);
}

void dialogs_frame(Editor *editor) {
    static void (*const frames[])(Editor *) = {
        [DIALOG_UNSAVED] = unsaved_frame,     [DIALOG_SAVE_AS] = save_as_frame,
        [DIALOG_REPLACE] = replace_frame,     [DIALOG_CHANGED] = changed_frame,
        [DIALOG_RECOVERED] = recovered_frame, [DIALOG_OPEN] = open_frame,
        [DIALOG_HELP] = help_frame,
    };
    Dialogs *dialogs = &editor->dialogs;
    if (dialogs->type && !dialogs->filled) {
        dialogs->filled = dialogs->fresh = true;
        dialogs->scroll = (UiScroll){0};
        dialogs->typed = (Value){0};
        if (dialogs->type == DIALOG_SAVE_AS) {
            dialogs->typed =
                suggested_name(editor->model->last_good, disk_file_folder(&editor->file).text);
        } else if (dialogs->type == DIALOG_OPEN) {
            list_levels(dialogs);
        }
    }
    if (dialogs->type) {
        ui_scope(editor->ui, dialogs->type);
        frames[dialogs->type](editor);
        editor->ui->animating |= dialogs->type == DIALOG_NONE;
    }
    if (!dialogs->type) {
        dialogs->destination = GO_NOWHERE;
    }
}
