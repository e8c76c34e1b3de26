// This places problems at a level's lines, for checks that run on the Level and know only line
// numbers.
#pragma once

#include "content/level.h"
#include "core/problems.h"

typedef struct {
    Problems *problems;
    Severity severity;
    const char *file;
    const char *text;
    int32_t first_line, end_line; // With an end, problems outside these lines are dropped.
    TextLine *marks; // A search goes on from these evenly spaced lines, found on first use.
    size_t mark_count, mark_capacity;
} Report;

Report report_create(const Level *level, const char *file, Severity severity, Problems *problems);
// This marks the word `key=...` if the line has it, or else the statement. Line 0 is the file.
void report_at(Report *report, int32_t line, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_free(Report *report);

// This sets `is_limit` on the error that has just been added.
void problems_mark_limit(Problems *problems);
