// The log gathers the messages of one Tiled import. Warnings with the same text are reported once.
#pragma once

#include "content/read/name_table.h"
#include "core/problems.h"

typedef struct {
    const char *file;   // This is the file that is being read.
    const char *object; // JSON has no lines, so messages give this id instead. It may be NULL.
    Problems *problems;
    bool failed;
    struct MapWarning *warnings;
    size_t count, capacity;
    NameTable by_text;
} MapLog;

// Only the first error is kept, and it ends the import. The line is 0 where there is none.
void map_report(MapLog *log, Severity severity, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define map_error(log, ...) map_report(log, SEVERITY_ERROR, __VA_ARGS__)
#define map_warning(log, ...) map_report(log, SEVERITY_WARNING, __VA_ARGS__)
// This adds the warnings to the problems, and frees the log.
void map_log_close(MapLog *log);
