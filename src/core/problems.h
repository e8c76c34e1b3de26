// These are errors and warnings about a user's file. A zeroed Problems is empty.
// A message says what is wrong and what to do, in lower case with no full stop.
#pragma once

#include "core/json.h"
#include "core/text.h"

#include <stdio.h>

enum {
    PROBLEMS_KEPT = 200 // This many of each severity are kept, and the rest are only counted.
};

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING
} Severity;

typedef struct {
    Severity severity;
    char *file;
    int line, column; // These count from 1, and are 0 for the file as a whole.
    char *message;    // This is safe to print, and so is `quote`.
    char *quote;      // This is the line, shortened if it is long, or NULL.
    int caret, width; // These characters of `quote` are meant, counted from 0.
    bool is_limit;    // A level is beyond one of the limits. Only the level reader sets this.
} Problem;

typedef struct {
    Problem *items;
    size_t count, capacity;
    size_t errors, warnings; // These also count the problems that were not kept.
} Problems;

// `at` is the part of `line` that is meant; an empty one marks a place, and one from elsewhere
// the line's start. All text is copied.
void problems_error(Problems *problems, const TextLine *line, Span at, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_warning(Problems *problems, const TextLine *line, Span at, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_vadd(Problems *problems, Severity severity, const TextLine *line, Span at,
                   const char *format, va_list arguments) PRINTF_LIKE(5, 0);
// It adds a problem that has no line to quote. `line` is 0 for the file as a whole.
void problems_add(Problems *problems, Severity severity, const char *file, int line, int column,
                  const char *format, ...) PRINTF_LIKE(6, 7);
// These are about a file as a whole. The first adds an error, and returns false.
bool problems_fail(Problems *problems, const char *file, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warn_file(Problems *problems, const char *file, const char *format, ...)
    PRINTF_LIKE(3, 4);

// This decodes a file's bytes as text_decode does. If they are not UTF-8, it adds an error with the
// place of the first bad byte and the command that converts the file.
bool text_decode_file(const char *file, Span bytes, Buffer *out, Problems *problems);

// It says whether more errors would only be counted, so that it is time to stop reading.
bool problems_full(const Problems *problems);
// It returns NULL if there is none.
const Problem *problems_first_error(const Problems *problems);
// It sorts by line and column within each file.
void problems_sort(Problems *problems);
// This adds all of `from`, and leaves it empty.
void problems_move(Problems *problems, Problems *from);
void problems_free(Problems *problems);

// This appends "FILE:LINE:COL: error: message", with no line end.
void problem_format(const Problem *problem, Buffer *out);
// This appends every problem, each with its line quoted and marked.
void problems_format(const Problems *problems, Buffer *out);
void problems_print(const Problems *problems, FILE *stream);
// It writes an array of {severity, file, line, column, message}.
void problems_json(const Problems *problems, Json *json, const char *key);
