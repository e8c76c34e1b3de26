// These open, save and leave, with the questions that keep work from being lost.
#pragma once

#include "editor/state.h"

// It replaces what is being edited. A copy, or a Tiled map, has no file until it is saved.
bool editor_load(Editor *editor, const char *path, bool as_copy, Problems *problems);
// It asks about unsaved work first, if there is any. `path` names the level to open; "" is a new
// one.
void editor_leave_level(Editor *editor, EditorDestination destination, const char *path);
// It goes where editor_leave_level was going, once the question is answered.
void editor_leave_now(Editor *editor);
// It asks for a name if `path` is empty, and asks before replacing anything, unless `sure`.
void editor_save(Editor *editor, const char *path, bool sure);
void editor_autosave(Editor *editor);
// It loads a file that another program has changed, or asks if there is unsaved work.
void editor_take_disk_change(Editor *editor);
