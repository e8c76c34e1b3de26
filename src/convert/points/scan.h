// The readers of point lists gather rows of numbers as they find them, before it is known
// which of them are x and y. Nothing outside src/convert includes this.
#pragma once

#include "content/read/name_table.h"
#include "convert/document.h"
#include "convert/transform.h"
#include "core/vec.h"

enum {
    ROW_CELLS = 4
};

typedef enum {
    NUMBERED_NOT,
    NUMBERED_PERHAPS, // The number could be a speed or a height too.
    NUMBERED_SURELY,
} Numbered;

typedef struct {
    double cells[ROW_CELLS];
    int cell_count;
    bool is_vector;   // The first cell is x, so no cell is the point's number.
    bool is_variable; // The point is all that a name is given, as in `start = P`.
    Numbered numbered;
    double number;
    int32_t list;  // This comes from scan_list, or is 0 for the list with no name.
    size_t serial; // This is the order of reading, which scan_add sets.
    Span at;       // Messages quote this. Where it is empty, they give `line`.
    int line;
} PointRow;

typedef struct {
    const char *file;
    Span text;
    Problems *problems;
    bool failed;
    PointRow *rows;
    size_t row_count, row_capacity;
    Span *list_names; // The first is that of list 1.
    size_t list_count, list_capacity;
    NameTable lists_by_name;
} PointScan;

// The place `at` is any part of the scan's text. Only the first error is kept, and it ends the
// reading.
void scan_report(PointScan *scan, Severity severity, Span at, int line, const char *format, ...)
    PRINTF_LIKE(5, 6);
#define scan_error(scan, at, ...) scan_report(scan, SEVERITY_ERROR, at, 0, __VA_ARGS__)
#define scan_warning(scan, at, ...) scan_report(scan, SEVERITY_WARNING, at, 0, __VA_ARGS__)
#define scan_line_error(scan, line, ...)                                                           \
    scan_report(scan, SEVERITY_ERROR, (Span){0}, line, __VA_ARGS__)

#define scan_row_error(scan, row, ...)                                                             \
    scan_report(scan, SEVERITY_ERROR, (row)->at, (row)->line, __VA_ARGS__)

void scan_add(PointScan *scan, PointRow row);
PointRow row_of(double x, double y, Span at);
// This orders two PointRows by their numbers, and equal ones as they were read.
int row_compare_numbers(const void *left, const void *right);
// This starts a list. Its name must last as long as the scan.
int32_t scan_list(PointScan *scan, Span name);
// This gives the same list for the same name.
int32_t scan_list_named(PointScan *scan, Span name);
// The first two return false, and do nothing, if the text is not of their form. The document holds
// the lists' names, so it must outlast the scan.
bool points_read_svg(PointScan *scan, Document *document);
bool points_read_table(PointScan *scan);
void points_read_code(PointScan *scan);
