#include "convert/points/scan.h"

#include "content/rules.h"
#include "core/memory.h"

// Each message costs a search for its line.
enum {
    MOST_WARNINGS = 10
};

void scan_report(PointScan *scan, Severity severity, Span at, int line_number, const char *format,
                 ...) {
    const bool skipped = severity == SEVERITY_WARNING && scan->problems->warnings >= MOST_WARNINGS;
    if (scan->failed || skipped) {
        scan->problems->warnings += !scan->failed;
        return;
    }
    TextLine line = text_lines(scan->file, scan->text);
    if (at.start) {
        while (text_next_line(&line) && span_end(line.text) < at.start) {
        }
        at = span_end(at) > span_end(line.text) ? span_between(at.start, span_end(line.text)) : at;
    } else {
        line.number = line_number;
    }
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(scan->problems, severity, &line, at, format, arguments);
    va_end(arguments);
    scan->failed = severity == SEVERITY_ERROR;
}

PointRow row_of(double x, double y, Span at) {
    return (PointRow){.cells = {x, y}, .cell_count = 2, .at = at};
}

int row_compare_numbers(const void *left, const void *right) {
    const PointRow *a = left;
    const PointRow *b = right;
    return a->number != b->number ? COMPARE(a->number, b->number) : COMPARE(a->serial, b->serial);
}

void scan_add(PointScan *scan, PointRow row) {
    if (scan->row_count == LIMIT_WAYPOINTS) {
        scan_row_error(scan, &row, "too many waypoints: the limit is 100,000, so split the list");
        return;
    }
    row.serial = scan->row_count;
    ARRAY_PUSH(scan->rows, scan->row_count, scan->row_capacity, row);
}

int32_t scan_list(PointScan *scan, Span name) {
    ARRAY_PUSH(scan->list_names, scan->list_count, scan->list_capacity, name);
    return (int32_t)scan->list_count;
}

int32_t scan_list_named(PointScan *scan, Span name) {
    int32_t list = name.length ? name_table_find(&scan->lists_by_name, name) : 0;
    if (list == NONE) {
        list = scan_list(scan, name);
        name_table_put(&scan->lists_by_name, name, list);
    }
    return list;
}
