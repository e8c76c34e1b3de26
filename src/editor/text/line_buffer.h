// This holds a file as lines, with unlimited undo. Each line keeps the bytes that it was stored as,
// so saving changes only those that were edited. Lines count from 1, as in a Level.
#pragma once

#include "core/text.h"

// An id stays with its line through edits, and while other lines come and go. It is never 0.
typedef uint32_t LineId;

typedef struct Line Line;
typedef struct LineChange LineChange;
typedef struct UndoStep UndoStep;
typedef struct PendingLine PendingLine;

// This is how the file is stored, so that new lines can be stored like the old ones.
typedef struct {
    bool has_bom;
    char line_end[20]; // This is how the first line ends.
} FileStyle;

// A zeroed LineBuffer needs line_buffer_load first.
typedef struct {
    Line **lines;
    int32_t count;
    size_t capacity;
    FileStyle style;
    LineId last_id;

    LineChange *changes;
    size_t change_count, change_capacity;
    UndoStep *steps;
    size_t step_count, step_capacity;
    size_t done; // This many steps have not been undone.
    bool open;   // The last step takes further changes.
    uint32_t last_version;
} LineBuffer;

// It replaces everything, as a step called `label` or, if that is NULL, with no way back. Returns
// false, and changes nothing, if the bytes are not UTF-8.
bool line_buffer_load(LineBuffer *buffer, Span bytes, const char *label);
void line_buffer_free(LineBuffer *buffer);

// It returns a line with no line end, or "" past either end. It is valid until the line changes.
const char *line_buffer_line(const LineBuffer *buffer, int32_t number);
LineId line_buffer_id(const LineBuffer *buffer, int32_t number);
// It appends the file as it is to be stored.
void line_buffer_bytes(const LineBuffer *buffer, Buffer *out);
// It returns a number that is the same for the same state, also when undo comes back to it.
uint32_t line_buffer_version(const LineBuffer *buffer);

// Changes join the open step, or begin one called `label`, which is not copied.
void line_buffer_begin_step(LineBuffer *buffer, const char *label);
void line_buffer_replace(LineBuffer *buffer, int32_t number, const char *text);
void line_buffer_remove(LineBuffer *buffer, int32_t number);
// The new line gets that number, and `id`, which is from line_buffer_new_id.
void line_buffer_insert(LineBuffer *buffer, int32_t number, const char *text, LineId id);
LineId line_buffer_new_id(LineBuffer *buffer);
void line_buffer_end_step(LineBuffer *buffer);

// These return the label of the step that would be undone or redone, or NULL if there is none.
const char *line_buffer_undo_label(const LineBuffer *buffer);
const char *line_buffer_redo_label(const LineBuffer *buffer);
bool line_buffer_undo(LineBuffer *buffer);
bool line_buffer_redo(LineBuffer *buffer);
void line_buffer_forget_redo(LineBuffer *buffer);

// These are changes to a LineBuffer that are not made yet, so that they can be checked first. Line
// numbers stay those of the text, however many lines are added or removed. Set `text`, and zero the
// rest. The text may change only while the pending edit is empty.
typedef struct {
    LineBuffer *text;
    PendingLine *lines; // This is NULL while the edit is empty.
    bool inserts;       // It adds at least one line.
} PendingEdit;

// It returns the line's text, to change in place.
Buffer *pending_line(PendingEdit *pending, int32_t number);
void pending_remove(PendingEdit *pending, int32_t number);
// The line goes above `before`, which may be one past the last, and below those put there earlier.
LineId pending_insert(PendingEdit *pending, int32_t before, const char *format, ...)
    PRINTF_LIKE(3, 4);

// It returns whether the edit would make any difference.
bool pending_changes(const PendingEdit *pending);
// It returns the decoded text as it would be. The caller frees it.
char *pending_text(const PendingEdit *pending);
// It makes the changes, within the text's open step, and empties the pending edit.
void pending_apply(PendingEdit *pending);
void pending_clear(PendingEdit *pending);
