#include "content/report.h"

#include "core/memory.h"

#include <stdlib.h>

bool words_find_key(Span words, const char *key, Span *word, Span *value) {
    for (Span name; text_next_word(&words, word);) {
        if (span_split(*word, '=', &name, value) && span_is(name, key)) {
            return true;
        }
    }
    return false;
}

static TextLine line_at(Report *report, int32_t number) {
    if (!report->lines) {
        TextLine line = text_lines(report->file, span_of(report->text));
        while (text_next_line(&line)) {
            ARRAY_PUSH(report->lines, report->line_count, report->line_capacity, line.text.start);
        }
        ARRAY_PUSH(report->lines, report->line_count, report->line_capacity, line.unread.start);
    }
    TextLine line = text_lines(report->file, span_of(""));
    if (number > 0 && (size_t)number < report->line_count) {
        line.unread = span_between(report->lines[number - 1], report->lines[number]);
        text_next_line(&line);
        line.number = number;
    }
    return line;
}

void report_at(Report *report, int32_t line, const char *key, const char *format, ...) {
    const Problems *problems = report->problems;
    const size_t count = report->severity == SEVERITY_ERROR ? problems->errors : problems->warnings;
    const TextLine quoted = line_at(report, count < PROBLEMS_KEPT ? line : 0);
    Span word;
    Span value;
    if (!key || !words_find_key(quoted.text, key, &word, &value)) {
        word = text_before_comment(quoted.text);
    }
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(report->problems, report->severity, &quoted, word, format, arguments);
    va_end(arguments);
}

void report_free(Report *report) {
    free((void *)report->lines);
}
