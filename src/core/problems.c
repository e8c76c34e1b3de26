#include "core/problems.h"

#include "core/memory.h"
#include "core/vec.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUOTED_BEFORE = 80,  // This counts bytes.
    QUOTED_IN_ALL = 140, // This counts characters.
};

static const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

// It returns NULL for a problem that is only counted.
PRINTF_LIKE(4, 0)
static Problem *add(Problems *problems, Severity severity, const char *file, const char *format,
                    va_list arguments) {
    size_t *counted = severity == SEVERITY_ERROR ? &problems->errors : &problems->warnings;
    if (++*counted > PROBLEMS_KEPT) {
        return NULL;
    }
    Buffer raw = {0};
    Buffer message = {0};
    buffer_vprintf(&raw, format, arguments);
    text_append_harmless(&message, span_of(buffer_text(&raw)));
    buffer_free(&raw);
    const Problem problem = {.severity = severity,
                             .file = string_copy(file ? file : ""),
                             .message = buffer_take(&message)};
    LIST_PUSH(problems, problem);
    return &problems->items[problems->count - 1];
}

static Span take_characters(Span *rest, int count) {
    const char *start = rest->start;
    for (; count > 0 && rest->length; count--) {
        text_next_character(rest);
    }
    return span_between(start, rest->start);
}

static void quote_line(Problem *problem, Span line, Span at) {
    Span before = span_between(line.start, at.start);
    const bool cut = before.length > QUOTED_BEFORE;
    if (cut) {
        before = (Span){at.start - QUOTED_BEFORE, QUOTED_BEFORE};
        take_characters(&before, 3); // A character may have been cut in two.
    }
    Span rest = span_between(before.start, span_end(line));
    const TextLine shown = {.text = take_characters(&rest, QUOTED_IN_ALL)};
    const char *lead = cut ? "..." : "";
    Buffer quote = {0};
    buffer_append_text(&quote, lead);
    text_append_harmless(&quote, shown.text);
    buffer_append_text(&quote, rest.length ? "..." : "");
    problem->quote = buffer_take(&quote);
    const int column = text_column(&shown, at.start);
    problem->caret = column - 1 + (int)strlen(lead);
    problem->width = int_max(text_column(&shown, span_end(at)) - column, 1);
}

void problems_vadd(Problems *problems, Severity severity, const TextLine *line, Span at,
                   const char *format, va_list arguments) {
    Problem *problem = add(problems, severity, line->file, format, arguments);
    if (problem) {
        const uintptr_t offset = (uintptr_t)at.start - (uintptr_t)line->text.start;
        at = offset <= line->text.length ? at : (Span){line->text.start, 0};
        problem->line = line->number;
        problem->column = text_column(line, at.start);
        if (line->text.length) {
            quote_line(problem, line->text, at);
        }
    }
}

void problems_error(Problems *problems, const TextLine *line, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(problems, SEVERITY_ERROR, line, at, format, arguments);
    va_end(arguments);
}

void problems_warning(Problems *problems, const TextLine *line, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(problems, SEVERITY_WARNING, line, at, format, arguments);
    va_end(arguments);
}

void problems_add(Problems *problems, Severity severity, const char *file, int line, int column,
                  const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Problem *problem = add(problems, severity, file, format, arguments);
    va_end(arguments);
    if (problem) {
        problem->line = line;
        problem->column = column;
    }
}

bool problems_fail(Problems *problems, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_ERROR, file, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn_file(Problems *problems, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_WARNING, file, format, arguments);
    va_end(arguments);
}

bool text_decode_file(const char *file, Span bytes, Buffer *out, Problems *problems) {
    if (text_decode(bytes.start, bytes.length, out)) {
        return true;
    }
    Buffer before = {0};
    text_decode(bytes.start, text_valid_length(bytes), &before);
    buffer_append_byte(&before, '?');
    TextLine line = text_lines(file, buffer_span(&before));
    while (text_next_line(&line)) {
    }
    problems_add(problems, SEVERITY_ERROR, file, line.number,
                 text_column(&line, span_end(line.text) - 1),
                 "this is not UTF-8 text: save it as UTF-8, or convert it with 'waylay import FILE "
                 "--encoding NAME -o NEW', where NAME is UTF-16, windows-1252 or another");
    buffer_free(&before);
    return false;
}

bool problems_full(const Problems *problems) {
    return problems->errors > PROBLEMS_KEPT;
}

const Problem *problems_first_error(const Problems *problems) {
    for (size_t i = 0; i < problems->count; i++) {
        if (problems->items[i].severity == SEVERITY_ERROR) {
            return &problems->items[i];
        }
    }
    return NULL;
}

static bool comes_before(const Problem *a, const Problem *b) {
    const int order = strcmp(a->file, b->file);
    if (order != 0) {
        return order < 0;
    }
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

void problems_sort(Problems *problems) {
    for (size_t i = 1; i < problems->count; i++) {
        const Problem moved = problems->items[i];
        size_t to = i;
        for (; to > 0 && comes_before(&moved, &problems->items[to - 1]); to--) {
            problems->items[to] = problems->items[to - 1];
        }
        problems->items[to] = moved;
    }
}

void problems_move(Problems *problems, Problems *from) {
    for (size_t i = 0; i < from->count; i++) {
        LIST_PUSH(problems, from->items[i]);
    }
    problems->errors += from->errors;
    problems->warnings += from->warnings;
    from->count = 0;
    problems_free(from);
}

void problems_free(Problems *problems) {
    for (size_t i = 0; i < problems->count; i++) {
        free(problems->items[i].file);
        free(problems->items[i].message);
        free(problems->items[i].quote);
    }
    free(problems->items);
    *problems = (Problems){0};
}

void problem_format(const Problem *problem, Buffer *out) {
    text_append_harmless(out, span_of(problem->file));
    // Editors and scripts look for one shape, so the whole file is its first character.
    buffer_printf(out, ":%d:%d: %s: %s", int_max(problem->line, 1), int_max(problem->column, 1),
                  severity_name(problem->severity), problem->message);
}

void problems_format(const Problems *problems, Buffer *out) {
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        problem_format(problem, out);
        if (problem->quote) {
            buffer_printf(out, "\n    %s\n    %*s^", problem->quote, problem->caret, "");
            for (int marked = 1; marked < problem->width; marked++) {
                buffer_append_byte(out, '~');
            }
        }
        buffer_append_byte(out, '\n');
    }
    if (problems->errors + problems->warnings > problems->count) {
        buffer_printf(out, "Only the first %d of a kind are shown: mend them and try again.\n",
                      PROBLEMS_KEPT);
    }
}

void problems_print(const Problems *problems, FILE *stream) {
    Buffer text = {0};
    problems_format(problems, &text);
    (void)fputs(buffer_text(&text), stream);
    buffer_free(&text);
}

void problems_json(const Problems *problems, Json *json, const char *key) {
    json_begin_array(json, key);
    for (size_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        json_begin_object(json, NULL);
        json_string(json, "severity", severity_name(problem->severity));
        json_string(json, "file", problem->file);
        json_int(json, "line", int_max(problem->line, 1));
        json_int(json, "column", int_max(problem->column, 1));
        json_string(json, "message", problem->message);
        json_end_object(json);
    }
    json_end_array(json);
}
