#include "content/check/report.h"

#include "content/statements.h"
#include "core/memory.h"

#include <stdlib.h>

enum {
    LINES_A_MARK = 256
};

Report report_create(const Level *level, const char *file, Severity severity, Problems *problems) {
    return (Report){problems, severity, file, .text = level->source};
}

static TextLine line_at(Report *report, int32_t number) {
    const TextLine whole_file = text_lines(report->file, span_of(""));
    if (number <= 0) {
        return whole_file;
    }
    if (!report->marks) {
        TextLine line = text_lines(report->file, span_of(report->text));
        do {
            ARRAY_PUSH(report->marks, report->mark_count, report->mark_capacity, line);
            while (text_next_line(&line) && line.number % LINES_A_MARK != 0) {
            }
        } while (line.unread.length);
    }
    const int32_t mark = int_min((number - 1) / LINES_A_MARK, (int32_t)report->mark_count - 1);
    TextLine line = report->marks[mark];
    while (line.number < number && text_next_line(&line)) {
    }
    return line.number == number ? line : whole_file;
}

void report_at(Report *report, int32_t line, const char *key, const char *format, ...) {
    if (report->end_line && (line < report->first_line || line >= report->end_line)) {
        return;
    }
    const Problems *problems = report->problems;
    const size_t count = report->severity == SEVERITY_ERROR ? problems->errors : problems->warnings;
    const TextLine quoted = line_at(report, count < PROBLEMS_KEPT ? line : 0);
    Span word, value;
    if (!key || !words_find_key(quoted.text, key, &word, &value)) {
        word = text_before_comment(quoted.text);
    }
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(report->problems, report->severity, &quoted, word, format, arguments);
    va_end(arguments);
}

void report_free(Report *report) {
    free(report->marks);
}

void problems_mark_limit(Problems *problems) {
    if (!problems_full(problems)) {
        problems->items[problems->count - 1].is_limit = true;
    }
}
