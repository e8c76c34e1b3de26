#include "convert/points/scan.h"

#include "content/rules.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

// Each message costs a search for its line.
enum {
    MOST_WARNINGS = 10
};

void scan_report(PointScan *scan, Severity severity, Span at, int number, const char *format, ...) {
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
        line.number = number;
    }
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(scan->problems, severity, &line, at, format, arguments);
    va_end(arguments);
    scan->failed = severity == SEVERITY_ERROR;
}

#define row_error(scan, row, ...)                                                                  \
    scan_report(scan, SEVERITY_ERROR, (row)->at, (row)->line, __VA_ARGS__)

PointRow row_of(double x, double y, Span at) {
    return (PointRow){.cells = {x, y}, .cell_count = 2, .at = at};
}

void scan_add(PointScan *scan, PointRow row) {
    if (scan->row_count == LIMIT_WAYPOINTS) {
        row_error(scan, &row, "too many waypoints: the limit is 100,000, so split the list");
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

static int compare_places(const void *left, const void *right) {
    const PointRow *a = left;
    const PointRow *b = right;
    return a->list != b->list ? COMPARE(a->list, b->list) : COMPARE(a->serial, b->serial);
}

static int compare_numbers(const void *left, const void *right) {
    const PointRow *a = left;
    const PointRow *b = right;
    return a->number != b->number ? COMPARE(a->number, b->number) : compare_places(left, right);
}

// Tells whether a column counts the rows, from 0 or 1 and in any order. NONE is their `number`.
static bool counts_rows(const PointRow *rows, size_t count, int column) {
    bool *seen = memory_zeroed(count + 1, sizeof *seen);
    bool counts = count > 1;
    for (size_t i = 0; counts && i < count; i++) {
        const double value = column == NONE ? rows[i].number : rows[i].cells[column];
        counts =
            value >= 0 && value <= (double)count && value == floor(value) && !seen[(size_t)value];
        seen[counts ? (size_t)value : 0] = true;
    }
    counts = counts && seen[0] != seen[count];
    free(seen);
    return counts;
}

static bool is_constant(const PointRow *rows, size_t count, int column) {
    size_t i = 1;
    while (i < count && rows[i].cells[column] == rows[0].cells[column]) {
        i++;
    }
    return i == count;
}

static bool is_rising(const PointRow *rows, size_t count) {
    size_t i = 1;
    while (i < count && rows[i].number >= rows[i - 1].number) {
        i++;
    }
    return i == count;
}

static void remove_column(PointRow *rows, size_t count, int column) {
    for (PointRow *row = rows; row < rows + count; row++) {
        row->cell_count--;
        memmove(row->cells + column, row->cells + column + 1,
                (size_t)(row->cell_count - column) * sizeof *row->cells);
    }
}

static void take_number_column(PointRow *rows, size_t count, int column) {
    for (PointRow *row = rows; row < rows + count; row++) {
        if (row->numbered != NUMBERED_SURELY) {
            row->number = row->cells[column];
            row->numbered = NUMBERED_SURELY;
        }
    }
    remove_column(rows, count, column);
}

// Leaves x and y as each row's first two cells.
static void choose_columns(PointScan *scan, PointRow *rows, size_t count) {
    const int width = rows->cell_count;
    for (const PointRow *row = rows; row < rows + count; row++) {
        if (row->cell_count != width) {
            if (!row->is_vector || !rows->is_vector) {
                row_error(scan, row,
                          "this point has %d numbers, but the first has %d: give each as many, "
                          "and write decimals with a point",
                          row->cell_count, width);
            }
            return;
        }
    }
    if (width > 2 && !rows->is_vector && counts_rows(rows, count, 0)) {
        take_number_column(rows, count, 0);
    } else if (width > 2 && !rows->is_vector && counts_rows(rows, count, width - 1)) {
        take_number_column(rows, count, width - 1);
        if (!is_rising(rows, count)) {
            scan_warning(scan, rows->at,
                         "the last number counts the points, so they are sorted by it: if it is a "
                         "height, name the numbers x, y and z");
        }
    }
    const bool is_level = rows->cell_count > 2 && count > 2 && rows->is_vector &&
                          rows->numbered != NUMBERED_SURELY && is_constant(rows, count, 1) &&
                          !is_constant(rows, count, 2);
    if (is_level && rows->cells[1] == 0) {
        scan_warning(scan, rows->at, "every y is 0, so it is taken as the height, and z as y");
        remove_column(rows, count, 1);
    } else if (is_level) {
        scan_warning(scan, rows->at,
                     "every y is the same and z is dropped, so this path is a straight line: if y "
                     "is the height, make it 0, and z serves as y");
    } else if (rows->cell_count > 2 && !rows->is_vector) {
        scan_warning(scan, rows->at,
                     "x and y are taken from %s, and the rest is left out: if that is wrong, name "
                     "them x and y",
                     rows->cell_count == width ? "the first two numbers"
                                               : "the first two numbers that do not count points");
    }
}

static void put_in_order(PointScan *scan, PointRow *rows, size_t count) {
    size_t numbered = 0;
    bool surely = true;
    for (size_t i = 0; i < count; i++) {
        numbered += rows[i].numbered != NUMBERED_NOT;
        surely &= rows[i].numbered == NUMBERED_SURELY;
    }
    if (numbered < count || (!surely && !counts_rows(rows, count, NONE))) {
        if (numbered > 1 && !is_rising(rows, count)) {
            scan_warning(scan, rows->at,
                         "the points stay in the order written, as their numbers do not count "
                         "them all: number each, from 0 or 1, to sort them");
        }
        return;
    }
    qsort(rows, count, sizeof *rows, compare_numbers);
    for (size_t i = 1; i < count; i++) {
        if (rows[i].number == rows[i - 1].number) {
            row_error(scan, &rows[i], "an earlier point has the number %s too: renumber one",
                      number_text((float)rows[i].number).text);
        }
    }
}

static void add_list(PointScan *scan, const PointRow *rows, size_t count, PointLists *lists) {
    const PointList list = {
        span_string(rows->list ? scan->list_names[rows->list - 1] : span_of("")),
        memory_zeroed(count, sizeof(Vec)), count};
    LIST_PUSH(lists, list);
    for (size_t i = 0; i < count; i++) {
        const Spot spot = {rows[i].cells[0], rows[i].cells[1]};
        if (!spot_within(spot, LIMIT_COORDINATE)) {
            row_error(scan, &rows[i],
                      "this point is too far away: the limit is %d px from 0,0, either way",
                      LIMIT_COORDINATE);
            return;
        }
        list.points[i] = vec((float)spot.x, (float)spot.y);
    }
}

void points_free(PointLists *lists) {
    for (size_t i = 0; i < lists->count; i++) {
        free(lists->items[i].name);
        free(lists->items[i].points);
    }
    free(lists->items);
    *lists = (PointLists){0};
}

bool scan_finish(PointScan *scan, PointLists *lists) {
    if (scan->row_count) {
        qsort(scan->rows, scan->row_count, sizeof *scan->rows, compare_places);
    } else if (!scan->failed) {
        problems_fail(scan->problems, scan->file,
                      "there are no points here: give lines such as 100,50, or code, JSON or SVG "
                      "that lists them");
        scan->failed = true;
    }
    for (size_t first = 0, end = 0; first < scan->row_count && !scan->failed; first = end) {
        while (end < scan->row_count && scan->rows[end].list == scan->rows[first].list) {
            end++;
        }
        choose_columns(scan, scan->rows + first, end - first);
        put_in_order(scan, scan->rows + first, end - first);
        add_list(scan, scan->rows + first, end - first, lists);
    }
    if (scan->failed) {
        points_free(lists);
    }
    free(scan->rows);
    free(scan->list_names);
    name_table_free(&scan->lists_by_name);
    return !scan->failed;
}
