// This is a level being edited. Its text is the truth: an edit changes lines in the pending edit,
// and model_commit reads the result, as the game would, before it accepts it.
//
//     model_set_key(model, "Count", line, "count", "5");
//     model_commit(model);
#pragma once

#include "check/level_check.h"
#include "editor/model/things.h"
#include "replay/source.h"

typedef struct {
    LineBuffer text;
    LevelSource source; // It holds the text as it stands.
    Level *level;       // This is NULL while the text has errors.
    Level *last_good;   // This is `level`, or the last one before the errors, or NULL.
    Problems problems;
    SoundCheck sounds;
    Things things;
    int32_t own_lines; // Any lines below these are included files that the level carries.
    int32_t wave;      // This wave is being edited. It is NONE only if there are no waves.
    uint32_t revision; // This rises whenever the level is read.

    PendingEdit pending;
    const char *label;
    int32_t next_wave; // Set this to edit that wave after the next commit. It is else NONE.
    bool may_break;    // Set this to let the next commit leave errors.
    char refusal[400]; // This says why an edit was not made. The caller shows and clears it.
} Model;

// `path` is for messages. It returns NULL if the bytes are not text or the game's data cannot be
// read.
Model *model_open(const char *path, Span bytes, Problems *problems);
void model_free(Model *model);

// It returns the pending edit. `label` names its undo step, and is not copied.
PendingEdit *model_begin_edit(Model *model, const char *label);
// It drops the pending edit, and says why.
void model_refuse(Model *model, const char *format, ...) PRINTF_LIKE(2, 3);
// It makes the pending changes, unless they would leave errors, and then returns true. Pointers
// into the level and its things are stale after that. Commits share an undo step until
// model_end_step.
bool model_commit(Model *model);

// It returns a new source of `text`, with the model's tuning and the files that the text includes.
LevelSource model_source_of(const Model *model, const char *text);
// It reads the level and checks it again, after a file that it names has changed.
void model_refresh(Model *model);

bool model_undo(Model *model);
bool model_redo(Model *model);
// It takes other contents, as a step that can be undone. It returns false if they are not text.
bool model_replace(Model *model, Span bytes, const char *label);

static inline const char *model_line(const Model *model, int32_t number) {
    return line_buffer_line(&model->text, number);
}

static inline LineId model_line_id(const Model *model, int32_t number) {
    return line_buffer_id(&model->text, number);
}

// It returns a line's text, to change in place as part of the edit called `label`.
static inline Buffer *model_edit_line(Model *model, const char *label, int32_t number) {
    return pending_line(model_begin_edit(model, label), number);
}

// It sets a key of a line, as part of the edit called `label`. NULL or "" removes the key.
static inline void model_set_key(Model *model, const char *label, int32_t number, const char *key,
                                 const char *value) {
    statement_set_key(model_edit_line(model, label, number), key, value);
}

// The next commit begins a new undo step.
static inline void model_end_step(Model *model) {
    line_buffer_end_step(&model->text);
}

// This small level shows one of the model's kinds or weapons at work. A zeroed Preview shows
// nothing. Definitions keep the line numbers that they have in the model.
typedef struct {
    LevelSource source;
    Level *level;
} Preview;

// Its level is NULL unless `definition` is the line of a kind or weapon that can be shown.
Preview preview_create(const Model *model, LineId definition);
void preview_free(Preview *preview);
