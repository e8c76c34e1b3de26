#include "editor/files/open_save.h"

#include "io/import_file.h"
#include "io/level_file.h"

#include <stdlib.h>

enum {
    NEW_COLS = 40,
    NEW_ROWS = 22
};

static void append_new_level(Buffer *out) {
    buffer_append_text(out, "format 1\n"
                            "name My level\n"
                            "player 640,560\n"
                            "set player.homing seeker\n"
                            "set player.rocket torpedo\n"
                            "set player.hook on\n"
                            "set player.traps 4\n"
                            "set player.call on\n"
                            "set portal.flyers on\n"
                            "\n"
                            "map\n");
    for (int row = 0; row < NEW_ROWS; row++) {
        for (int col = 0; col < NEW_COLS; col++) {
            const bool edge = row == 0 || col == 0 || row == NEW_ROWS - 1 || col == NEW_COLS - 1;
            buffer_append_byte(out, edge ? '#' : '.');
        }
        buffer_append_byte(out, '\n');
    }
    buffer_append_text(out, "end\n"
                            "\n"
                            "wave delay=1\n");
}

static void adopt(Editor *editor, Model *model, const DiskFile *file) {
    if (editor->model) {
        recovery_remove(&editor->recovery);
        timeline_free(&editor->timeline);
        model_free(editor->model);
    }
    editor->model = model;
    editor->file = *file;
    asset_watch_check(&editor->assets, &editor->file);
    editor->assets.changed = false;
    editor->shown_revision = 0;
    editor->camera.moved = editor->file_changed = false;
    editor->tools.drag = (Drag){0};
    editor->panel = (SidePanel){0};
    editor->pane = (TextPane){.line = 1};
    editor_set_tool(editor, TOOL_SELECT);
}

// The level has no file of its own if `file` has no path.
static bool open_bytes(Editor *editor, const DiskFile *file, Span bytes, Problems *problems) {
    const Path path = file->path.text[0] ? file->path : path_user("levels/untitled.wave");
    sprite_reload_custom();
    Model *model = model_open(path.text, bytes, problems);
    if (model) {
        adopt(editor, model, file);
    }
    return model != NULL;
}

static bool open_map(Editor *editor, const char *path, Problems *problems) {
    Buffer wave = {0};
    DiskFile file = disk_file_open("", NULL);
    file.saved_version = UINT32_MAX; // No version of it is saved.
    const bool opened = import_file(path, NULL, &wave, problems) &&
                        open_bytes(editor, &file, (Span){wave.bytes, wave.size}, problems);
    buffer_free(&wave);
    if (opened && problems->count > 0) {
        notice_show(&editor->notice, UI_WARNING,
                    "Imported, with %zu note%s that 'waylay import' lists: %s", problems->warnings,
                    plural_s((int64_t)problems->warnings), problems->items[0].message);
    }
    return opened;
}

static void offer_recovered_work(Editor *editor) {
    Problems problems = {0};
    if (recovery_restore(&editor->recovery, &editor->file, editor->model, &problems)) {
        editor_open_dialog(editor, DIALOG_RECOVERED);
    } else if (problems.count > 0) {
        notice_show(&editor->notice, UI_WARNING, "Unsaved work is in %s, but %s",
                    problems.items[0].file, problems.items[0].message);
    }
    problems_free(&problems);
}

static bool open_level(Editor *editor, const char *path, Problems *problems) {
    Buffer data = {0};
    Buffer fresh = {0};
    const bool exists = file_exists(path);
    if (exists && !given_file_read(path, &data, problems)) {
        return false;
    }
    append_new_level(&fresh);
    const Span bytes = data.size ? (Span){data.bytes, data.size} : (Span){fresh.bytes, fresh.size};
    const DiskFile file = disk_file_open(path, exists ? &data : NULL);
    const bool opened = open_bytes(editor, &file, bytes, problems);
    buffer_free(&data);
    buffer_free(&fresh);
    if (opened) {
        offer_recovered_work(editor);
    }
    return opened;
}

// A copy is saved in another folder, so it carries what it includes.
static bool open_copy(Editor *editor, const char *path, Problems *problems) {
    char *text = level_text_load(path, problems);
    const DiskFile file = disk_file_open("", NULL);
    const bool opened = text && open_bytes(editor, &file, span_of(text), problems);
    free(text);
    return opened;
}

bool editor_load(Editor *editor, const char *path, bool as_copy, Problems *problems) {
    const bool opened = import_file_is_map(path) ? open_map(editor, path, problems)
                        : as_copy                ? open_copy(editor, path, problems)
                                                 : open_level(editor, path, problems);
    if (opened) {
        editor_commit(editor);
    }
    return opened;
}

void editor_leave_level(Editor *editor, EditorDestination destination, const char *path) {
    editor->dialogs.destination = destination;
    editor->dialogs.to_open = path_from(path);
    if (disk_file_unsaved(&editor->file, editor->model)) {
        editor_autosave(editor);
        editor_open_dialog(editor, DIALOG_UNSAVED);
    } else {
        editor_leave_now(editor);
    }
}

void editor_leave_now(Editor *editor) {
    const EditorDestination destination = editor->dialogs.destination;
    Problems problems = {0};
    editor->dialogs.destination = GO_NOWHERE;
    if (destination != GO_NOWHERE) {
        recovery_remove(&editor->recovery);
    }
    if (destination == GO_TO_TITLE || destination == GO_QUIT) {
        editor->request = destination == GO_TO_TITLE ? EDITOR_LEAVE : EDITOR_QUIT;
    } else if (destination != GO_NOWHERE && !editor_load(editor, editor->dialogs.to_open.text,
                                                         destination == GO_TO_COPY, &problems)) {
        const Problem *error = problems_first_error(&problems);
        notice_show(&editor->notice, UI_BAD, "%s: %s", path_basename(error->file), error->message);
    }
    problems_free(&problems);
}

void editor_save(Editor *editor, const char *path, bool sure) {
    Dialogs *dialogs = &editor->dialogs;
    dialogs->to_save = path_from(path);
    path = dialogs->to_save.text;
    if (!path[0]) {
        editor_open_dialog(editor, DIALOG_SAVE_AS);
        return;
    }
    const SaveTarget target = disk_file_target(&editor->file, path);
    OsError error = {.text = "something that cannot be read is there: use Save as"};
    if (!sure && (target == TARGET_CHANGED || target == TARGET_OTHER)) {
        editor_open_dialog(editor, DIALOG_REPLACE);
    } else if (target != TARGET_UNREADABLE &&
               disk_file_save(&editor->file, editor->model, path, &error)) {
        editor->file_changed = false;
        recovery_remove(&editor->recovery);
        notice_show(&editor->notice, UI_GOOD, "Saved %s", path);
        editor_leave_now(editor);
    } else {
        dialogs->destination = GO_NOWHERE;
        notice_show(&editor->notice, UI_BAD, "Cannot save %s: %s", path, error.text);
    }
}

void editor_autosave(Editor *editor) {
    OsError error;
    const bool failed = !recovery_save(&editor->recovery, &editor->file, editor->model, &error);
    if (failed && !editor->autosave_failed) {
        notice_show(&editor->notice, UI_BAD, "Cannot keep a recovery copy, so save often: %s",
                    error.text);
    }
    editor->autosave_failed = failed;
}

void editor_take_disk_change(Editor *editor) {
    editor->file_changed = false;
    if (line_buffer_version(&editor->model->text) != editor->file.saved_version) {
        editor_open_dialog(editor, DIALOG_CHANGED);
    } else if (disk_file_reload(&editor->file, editor->model)) {
        notice_show(&editor->notice, UI_ACCENT, "Reloaded, because the file changed on disk");
    }
}
