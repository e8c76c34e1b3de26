#include "editor/text/line_buffer.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// A line belongs to the buffer while it is in it, and otherwise to the change that took it out.
struct Line {
    LineId id;
    size_t made_by; // This is its change's index plus 1, or 0 for a line that was loaded first.
    Span stored, line_end;
    char text[];
};

struct LineChange {
    int32_t index;
    Line *before, *after; // An insertion has no `before`, and a removal no `after`.
};

struct UndoStep {
    const char *label;
    size_t first_change;
    uint32_t version;
    FileStyle other_style; // Undoing or redoing the step swaps this with the buffer's.
};

static Line *line_create(LineId id, Span text, Span stored, Span line_end) {
    Line *line = memory_zeroed(1, sizeof *line + text.length + 1 + stored.length + line_end.length);
    char *bytes = line->text + text.length + 1;
    memcpy(line->text, text.start, text.length);
    memcpy(bytes, stored.start, stored.length);
    memcpy(bytes + stored.length, line_end.start, line_end.length);
    line->id = id;
    line->stored = (Span){bytes, stored.length};
    line->line_end = (Span){bytes + stored.length, line_end.length};
    return line;
}

static void lines_exchange(LineBuffer *buffer, int32_t index, const Line *out, Line *in) {
    const size_t after = (size_t)(buffer->count - index);
    if (!out) {
        buffer->lines = array_reserve(buffer->lines, &buffer->capacity, (size_t)++buffer->count,
                                      sizeof(Line *));
        memmove(&buffer->lines[index + 1], &buffer->lines[index], after * sizeof(Line *));
    }
    if (in) {
        buffer->lines[index] = in;
    } else {
        memmove(&buffer->lines[index], &buffer->lines[index + 1], (after - 1) * sizeof(Line *));
        buffer->count--;
    }
}

static size_t first_change_of(const LineBuffer *buffer, size_t step) {
    return step < buffer->step_count ? buffer->steps[step].first_change : buffer->change_count;
}

static void steps_drop_from(LineBuffer *buffer, size_t first) {
    const size_t kept = first_change_of(buffer, first);
    const size_t undone = first_change_of(buffer, buffer->done);
    for (size_t i = kept; i < buffer->change_count; i++) {
        free(i < undone ? buffer->changes[i].before : buffer->changes[i].after);
    }
    buffer->change_count = kept;
    buffer->step_count = first;
}

void line_buffer_free(LineBuffer *buffer) {
    steps_drop_from(buffer, 0);
    for (int32_t i = 0; i < buffer->count; i++) {
        free(buffer->lines[i]);
    }
    free(buffer->lines);
    free(buffer->changes);
    free(buffer->steps);
    *buffer = (LineBuffer){0};
}

void line_buffer_forget_redo(LineBuffer *buffer) {
    steps_drop_from(buffer, buffer->done);
}

void line_buffer_begin_step(LineBuffer *buffer, const char *label) {
    if (!buffer->open) {
        steps_drop_from(buffer, buffer->done);
        const UndoStep step = {
            .label = label, .first_change = buffer->change_count, .other_style = buffer->style};
        ARRAY_PUSH(buffer->steps, buffer->step_count, buffer->step_capacity, step);
        buffer->done++;
        buffer->open = true;
    }
    buffer->steps[buffer->done - 1].version = ++buffer->last_version;
}

void line_buffer_end_step(LineBuffer *buffer) {
    buffer->open = false;
}

static void change_make(LineBuffer *buffer, int32_t index, Line *before, Line *after) {
    lines_exchange(buffer, index, before, after);
    // A drag rewrites one line many times, and only the last is worth keeping.
    if (before && after && before->made_by > buffer->steps[buffer->done - 1].first_change) {
        after->made_by = before->made_by;
        buffer->changes[after->made_by - 1].after = after;
        free(before);
        return;
    }
    const LineChange change = {index, before, after};
    ARRAY_PUSH(buffer->changes, buffer->change_count, buffer->change_capacity, change);
    if (after) {
        after->made_by = buffer->change_count;
    }
}

void line_buffer_replace(LineBuffer *buffer, int32_t number, const char *text) {
    Line *before = buffer->lines[number - 1];
    change_make(buffer, number - 1, before,
                line_create(before->id, span_of(text), span_of(text), before->line_end));
}

void line_buffer_remove(LineBuffer *buffer, int32_t number) {
    change_make(buffer, number - 1, buffer->lines[number - 1], NULL);
}

void line_buffer_insert(LineBuffer *buffer, int32_t number, const char *text, LineId id) {
    change_make(buffer, number - 1, NULL,
                line_create(id, span_of(text), span_of(text), span_of(buffer->style.line_end)));
}

LineId line_buffer_new_id(LineBuffer *buffer) {
    return ++buffer->last_id;
}

// Any number of returns before a line feed are one line end with it.
static Span after_returns(Span rest) {
    enum {
        MOST_RETURNS = 16 // This keeps a file of nothing but returns quick.
    };
    Span ahead = rest;
    uint32_t character = '\r';
    for (int i = 0; i < MOST_RETURNS && character == '\r' && ahead.length; i++) {
        character = text_next_character(&ahead);
    }
    return character == '\n' ? ahead : rest;
}

// It takes a stored line off `body`, where text_decode would end it.
static void take_stored_line(Span *body, Span *line, Span *line_end) {
    const char *start = body->start, *end = span_end(*body);
    while (body->length) {
        const char *at = body->start;
        const uint32_t character = text_next_character(body);
        if (character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029) {
            *body = character == '\r' ? after_returns(*body) : *body;
            end = at;
            break;
        }
    }
    *line = span_between(start, end);
    *line_end = span_between(end, body->start);
}

static void lines_load(LineBuffer *buffer, Span decoded, Span body) {
    buffer->style = (FileStyle){span_starts_with(body, BYTE_ORDER_MARK), "\n"};
    body = span_skip(body, buffer->style.has_bom ? strlen(BYTE_ORDER_MARK) : 0);
    while (body.length && !span_end(body)[-1]) {
        body.length--; // Zeros that pad the file would end up in its middle.
    }
    TextLine text = text_lines("", decoded);
    while (body.length) {
        Span stored, line_end;
        take_stored_line(&body, &stored, &line_end);
        if (buffer->count == 0 && line_end.length) {
            span_copy(line_end, buffer->style.line_end, sizeof buffer->style.line_end);
        }
        const Span shown = text_next_line(&text) ? text.text : span_of("");
        Line *line = line_create(line_buffer_new_id(buffer), shown, stored, line_end);
        if (buffer->open) {
            change_make(buffer, buffer->count, NULL, line);
        } else {
            lines_exchange(buffer, buffer->count, NULL, line);
        }
    }
}

bool line_buffer_load(LineBuffer *buffer, Span bytes, const char *label) {
    Buffer decoded = {0};
    const bool is_text = text_decode(bytes.start, bytes.length, &decoded);
    if (is_text && label) {
        line_buffer_end_step(buffer);
        line_buffer_begin_step(buffer, label);
        while (buffer->count > 0) {
            line_buffer_remove(buffer, buffer->count);
        }
    } else if (is_text) {
        line_buffer_free(buffer);
    }
    if (is_text) {
        lines_load(buffer, span_of(decoded.bytes), bytes);
        line_buffer_end_step(buffer);
    }
    buffer_free(&decoded);
    return is_text;
}

const char *line_buffer_line(const LineBuffer *buffer, int32_t number) {
    return number >= 1 && number <= buffer->count ? buffer->lines[number - 1]->text : "";
}

LineId line_buffer_id(const LineBuffer *buffer, int32_t number) {
    return number >= 1 && number <= buffer->count ? buffer->lines[number - 1]->id : 0;
}

void line_buffer_bytes(const LineBuffer *buffer, Buffer *out) {
    buffer_append_text(out, buffer->style.has_bom ? BYTE_ORDER_MARK : "");
    for (int32_t i = 0; i < buffer->count; i++) {
        const Line *line = buffer->lines[i];
        buffer_append(out, line->stored.start, line->stored.length + line->line_end.length);
        if (!line->line_end.length && i + 1 < buffer->count) {
            buffer_append_text(out, buffer->style.line_end);
        }
    }
}

uint32_t line_buffer_version(const LineBuffer *buffer) {
    return buffer->done ? buffer->steps[buffer->done - 1].version : 0;
}

const char *line_buffer_undo_label(const LineBuffer *buffer) {
    return buffer->done ? buffer->steps[buffer->done - 1].label : NULL;
}

const char *line_buffer_redo_label(const LineBuffer *buffer) {
    return buffer->done < buffer->step_count ? buffer->steps[buffer->done].label : NULL;
}

static void swap_styles(LineBuffer *buffer, UndoStep *step) {
    const FileStyle style = buffer->style;
    buffer->style = step->other_style;
    step->other_style = style;
    line_buffer_end_step(buffer);
}

bool line_buffer_undo(LineBuffer *buffer) {
    if (buffer->done == 0) {
        return false;
    }
    UndoStep *step = &buffer->steps[buffer->done - 1];
    for (size_t i = first_change_of(buffer, buffer->done); i > step->first_change; i--) {
        const LineChange *change = &buffer->changes[i - 1];
        lines_exchange(buffer, change->index, change->after, change->before);
    }
    swap_styles(buffer, step);
    buffer->done--;
    return true;
}

bool line_buffer_redo(LineBuffer *buffer) {
    if (buffer->done == buffer->step_count) {
        return false;
    }
    UndoStep *step = &buffer->steps[buffer->done++];
    for (size_t i = step->first_change; i < first_change_of(buffer, buffer->done); i++) {
        const LineChange *change = &buffer->changes[i];
        lines_exchange(buffer, change->index, change->before, change->after);
    }
    swap_styles(buffer, step);
    return true;
}
