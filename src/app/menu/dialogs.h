// These dialogs are about one replay. Each is shut when zeroed.
#pragma once

#include "app/transition.h"

// It chooses a wave of a replay to practise.
typedef struct {
    Replay *replay; // This is NULL while the dialog is shut.
    Path path;
    size_t stage;
    int32_t wave, first_wave, last_wave;
} PracticeDialog;

// It opens at that stage or, with NONE, at the first. It stays shut, with a toast, if the file is
// unsound.
void practice_dialog_open(PracticeDialog *dialog, Toasts *toasts, const char *path, int32_t stage);
// Call it last in a frame. It shuts on any answer.
Transition practice_dialog_frame(PracticeDialog *dialog, Ui *ui, const Catalog *catalog);
void practice_dialog_close(PracticeDialog *dialog);

// It gives a replay a name, which keeps it from being pruned.
typedef struct {
    bool open, fresh;
    char name[96];
} NameDialog;

// It offers a name made of these, so that a pad alone can keep a run.
void name_dialog_open(NameDialog *dialog, const char *title, int32_t ticks);
// Call it last in each frame while the dialog is open. It changes `path` when it renames the file.
void name_dialog_frame(NameDialog *dialog, App *app, Path *path);
