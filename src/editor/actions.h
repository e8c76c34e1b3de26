// An action is anything that has a key. One table drives the keys, the buttons, the help and the
// manual's test.
#pragma once

#include "editor/state.h"

// The first TOOL_COUNT choose the Tools.
typedef enum {
    DO_SNAP = TOOL_COUNT,
    DO_FIT,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_UNDO,
    DO_REDO,
    DO_CUT,
    DO_COPY,
    DO_PASTE,
    DO_DUPLICATE,
    DO_DELETE,
    DO_SELECT_ALL,
    DO_TURN_LEFT,
    DO_TURN_RIGHT,
    DO_NUDGE,
    DO_FINISH,
    DO_CANCEL,
    DO_TEXT,
    DO_FIND,
    DO_DEBUG,
    DO_HELP,
    DO_PLAY_HERE,
    DO_PLAY_LEVEL,
    DO_PREVIEW,
    DO_REWIND,
    DO_STEP_BACK,
    DO_STEP_ON,
    DO_MODE,
    DO_PREVIOUS_WAVE,
    DO_NEXT_WAVE,
    DO_ADD_WAVE,
    DO_NEW,
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_COPY_LINK,
    DO_LEAVE,
    ACTION_KIND_COUNT,
} EditorAction;

typedef struct {
    const char *keys; // This is how they are shown.
    const char *name;
    unsigned modifiers;
    char letter;  // This is a letter of the keyboard's layout, or 0.
    Key key;      // With no letter, this is the key's position.
    bool repeats; // It is done again while the key is held.
} Shortcut;

const Shortcut *action_shortcut(EditorAction action);
bool action_possible(const Model *model, EditorAction action);
// It does the action and commits it, if it is possible.
void action_do(Editor *editor, EditorAction action);
// Saving or playing while a field is being typed in first ends the typing, as Enter would. Call
// this before the fields, and do what it returns after them; ACTION_KIND_COUNT is nothing.
EditorAction actions_end_typing(Editor *editor);
// It takes keys, and files dropped on the window.
void actions_take_input(Editor *editor);
// This button does the action, and names its key in the status bar.
void action_button(Editor *editor, Rect rect, const char *label, EditorAction action, bool lit);

// clipboard.c handles text that comes and goes: the clipboard, and files dropped on the window.
// It copies `area` or else the selection, and returns false if that holds nothing to copy.
bool clipboard_copy(const Model *model, TileArea area, Notice *notice);
void clipboard_paste(Editor *editor);
void clipboard_duplicate(Editor *editor);
void clipboard_take_file(Editor *editor, const char *path);
