#include "convert/tiled/log.h"

#include "content/rules.h"
#include "core/memory.h"

#include <stdlib.h>

typedef struct MapWarning {
    char *file, *text;
    size_t repeats;
    int line;
} MapWarning;

void map_report(MapLog *log, Severity severity, int line, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const size_t length = text.size;
    const int32_t index = name_table_find(&log->by_text, (Span){text.bytes, length});
    if (!line && log->object && *log->object) {
        buffer_printf(&text, " (the object with id %.*s)", SPAN_ARGS(span_of(log->object)));
    }
    if (!log->failed && severity == SEVERITY_ERROR) {
        problems_add(log->problems, severity, log->file, line, line > 0, "%s", text.bytes);
        log->failed = true;
    } else if (index != NONE) {
        log->warnings[index].repeats++;
    } else if (!log->failed) {
        const MapWarning warning = {string_copy(log->file), buffer_take(&text), 0, line};
        name_table_put(&log->by_text, (Span){warning.text, length}, (int32_t)log->count);
        ARRAY_PUSH(log->warnings, log->count, log->capacity, warning);
    }
    buffer_free(&text);
}

void map_log_close(MapLog *log) {
    for (size_t i = 0; i < log->count; i++) {
        const MapWarning *warning = &log->warnings[i];
        problems_add(log->problems, SEVERITY_WARNING, warning->file, warning->line,
                     warning->line > 0, warning->repeats ? "%s (%zu times)" : "%s", warning->text,
                     warning->repeats + 1);
        free(warning->file);
        free(warning->text);
    }
    free(log->warnings);
    name_table_free(&log->by_text);
}
