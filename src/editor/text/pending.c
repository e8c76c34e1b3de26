#include "editor/text/line_buffer.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *text;
    LineId id;
} Insertion;

struct PendingLine {
    Buffer text; // It has no bytes while the line is untouched.
    bool removed;
    Insertion *above;
    size_t above_count, above_capacity;
};

static PendingLine *line_at(PendingEdit *pending, int32_t number) {
    if (!pending->lines) {
        pending->lines = memory_zeroed((size_t)pending->text->count + 2, sizeof *pending->lines);
    }
    return &pending->lines[number];
}

Buffer *pending_line(PendingEdit *pending, int32_t number) {
    Buffer *text = &line_at(pending, number)->text;
    if (!text->bytes) {
        buffer_append_text(text, line_buffer_line(pending->text, number));
    }
    return text;
}

void pending_remove(PendingEdit *pending, int32_t number) {
    line_at(pending, number)->removed = true;
}

LineId pending_insert(PendingEdit *pending, int32_t before, const char *format, ...) {
    PendingLine *line = line_at(pending, before);
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const Insertion insertion = {buffer_take(&text), line_buffer_new_id(pending->text)};
    ARRAY_PUSH(line->above, line->above_count, line->above_capacity, insertion);
    pending->inserts = true;
    return insertion.id;
}

static bool is_rewritten(const PendingEdit *pending, int32_t number) {
    const char *text = pending->lines[number].text.bytes;
    return text && strcmp(text, line_buffer_line(pending->text, number)) != 0;
}

bool pending_changes(const PendingEdit *pending) {
    for (int32_t number = 1; pending->lines && number <= pending->text->count; number++) {
        if (pending->lines[number].removed || is_rewritten(pending, number)) {
            return true;
        }
    }
    return pending->inserts;
}

static void append_line(Buffer *out, const char *text) {
    buffer_append_text(out, text);
    buffer_append_byte(out, '\n');
}

char *pending_text(const PendingEdit *pending) {
    static const PendingLine untouched;
    const LineBuffer *text = pending->text;
    Buffer out = {0};
    for (int32_t number = 1; number <= text->count + 1; number++) {
        const PendingLine *line = pending->lines ? &pending->lines[number] : &untouched;
        for (size_t i = 0; i < line->above_count; i++) {
            append_line(&out, line->above[i].text);
        }
        if (number <= text->count && !line->removed) {
            append_line(&out, line->text.bytes ? line->text.bytes : line_buffer_line(text, number));
        }
    }
    return buffer_take(&out);
}

static void free_lines(PendingEdit *pending, int32_t count) {
    for (int32_t number = 0; pending->lines && number <= count + 1; number++) {
        PendingLine *line = &pending->lines[number];
        for (size_t i = 0; i < line->above_count; i++) {
            free(line->above[i].text);
        }
        free(line->above);
        buffer_free(&line->text);
    }
    free(pending->lines);
    *pending = (PendingEdit){.text = pending->text};
}

// It works from the end, so that the numbers still to come hold.
void pending_apply(PendingEdit *pending) {
    LineBuffer *text = pending->text;
    const int32_t count = text->count;
    for (int32_t number = count + 1; pending->lines && number >= 1; number--) {
        const PendingLine *line = &pending->lines[number];
        if (line->removed) {
            line_buffer_remove(text, number);
        } else if (is_rewritten(pending, number)) {
            line_buffer_replace(text, number, line->text.bytes);
        }
        for (size_t i = 0; i < line->above_count; i++) {
            line_buffer_insert(text, number + (int32_t)i, line->above[i].text, line->above[i].id);
        }
    }
    free_lines(pending, count);
}

void pending_clear(PendingEdit *pending) {
    free_lines(pending, pending->text->count);
}
