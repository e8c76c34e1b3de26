// The level editor needs no window: it draws through a Ui and reads that Ui's input. Whoever
// shows it carries out its requests.
#pragma once

#include "audio/audio.h"
#include "replay/run.h"
#include "ui/ui.h"

typedef struct Editor Editor;

typedef enum {
    EDITOR_STAY,
    EDITOR_PLAY,  // editor_playtest says what to play.
    EDITOR_LINK,  // A link to editor_source is to be copied.
    EDITOR_LEAVE, // Nothing unsaved is left that the designer wants.
    EDITOR_QUIT,  // The same holds now, after editor_may_quit said no.
} EditorRequest;

// `path` is NULL for a new level, and need not exist. A level with errors opens too. It returns
// NULL for a file that cannot be read as text.
Editor *editor_open(const char *path, Problems *problems);
// Work that is still unsaved stays in the recovery copy.
void editor_free(Editor *editor);

// Call it between ui_begin and ui_end. It covers the whole canvas, and sets `ui->animating` as
// needed.
EditorRequest editor_frame(Editor *editor, Ui *ui);
// Call it on every turn of the loop, with a clock in seconds: it autosaves and watches the file.
// It returns whether the next frame will differ.
bool editor_upkeep(Editor *editor, double now);
// It plays the sound that the designer has just pointed at or picked, if any.
void editor_play_sound(Editor *editor, Audio *audio);
// It returns whether it is taking text outside a Ui field.
bool editor_wants_text(const Editor *editor);
// With unsaved work it returns false, and asks.
bool editor_may_quit(Editor *editor);

// It returns the level as it stands, saved or not. That is valid until the next frame.
const LevelSource *editor_source(const Editor *editor);

typedef struct {
    const LevelSource *source; // This is valid until the next frame.
    RunOptions options;
    Run *run; // This is under way and the caller's to free, or NULL to start afresh.
} PlaytestStart;

// Call it after EDITOR_PLAY.
PlaytestStart editor_playtest(Editor *editor);
