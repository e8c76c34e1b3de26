// A reader gathers rows of numbers. This chooses x and y among them, and makes ordered lists.
#include "convert/points/points.h"

#include "content/rules.h"
#include "convert/points/scan.h"
#include "convert/tiled/map.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

static int compare_places(const void *left, const void *right) {
    const PointRow *a = left;
    const PointRow *b = right;
    return a->list != b->list ? COMPARE(a->list, b->list) : COMPARE(a->serial, b->serial);
}

// This tells whether a column counts the rows, from 0 or 1 and in any order. The column NONE is
// their `number`.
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

// This leaves x and y as each row's first two cells.
static void choose_columns(PointScan *scan, PointRow *rows, size_t count) {
    const int width = rows->cell_count;
    for (const PointRow *row = rows; row < rows + count; row++) {
        if (row->cell_count != width) {
            if (!row->is_vector || !rows->is_vector) {
                scan_row_error(
                    scan, row,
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
    ARRAY_SORT(rows, count, row_compare_numbers);
    for (size_t i = 1; i < count; i++) {
        if (rows[i].number == rows[i - 1].number) {
            scan_row_error(scan, &rows[i], "an earlier point has the number %s too: renumber one",
                           number_text((float)rows[i].number).text);
        }
    }
}

static void add_list(PointScan *scan, const PointRow *rows, size_t count, PointLists *lists) {
    const PointList list = {
        span_string(rows->list ? scan->list_names[rows->list - 1] : span_of("")),
        lists->points + lists->point_count, count};
    LIST_PUSH(lists, list);
    lists->point_count += count;
    for (size_t i = 0; i < count; i++) {
        const DVec spot = {rows[i].cells[0], rows[i].cells[1]};
        if (!dvec_within(spot, LIMIT_COORDINATE)) {
            scan_row_error(scan, &rows[i],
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
    }
    free(lists->items);
    free(lists->points);
    *lists = (PointLists){0};
}

static void gather_lists(PointScan *scan, PointLists *lists) {
    if (!scan->row_count && !scan->failed) {
        problems_fail(scan->problems, scan->file,
                      "there are no points here: give lines such as 100,50, or code, JSON or SVG "
                      "that lists them");
        scan->failed = true;
    }
    ARRAY_SORT(scan->rows, scan->row_count, compare_places);
    lists->points = memory_zeroed(scan->row_count, sizeof *lists->points);
    for (size_t first = 0, end = 0; first < scan->row_count && !scan->failed; first = end) {
        while (end < scan->row_count && scan->rows[end].list == scan->rows[first].list) {
            end++;
        }
        choose_columns(scan, scan->rows + first, end - first);
        put_in_order(scan, scan->rows + first, end - first);
        add_list(scan, scan->rows + first, end - first, lists);
    }
}

bool points_read(const char *file, Span bytes, PointLists *lists, Problems *problems) {
    *lists = (PointLists){0};
    Buffer text = {0};
    if (!document_decode(file, bytes, &text, problems)) {
        buffer_free(&text);
        return false;
    }
    Problems found = {0};
    Document document = {0};
    PointScan scan = {.file = file, .text = buffer_span(&text), .problems = &found};
    if (tiled_is_in_text(scan.text.start)) {
        scan_line_error(&scan, 0,
                        "this is a Tiled map or a part of one, not a list of points: save it in "
                        "Tiled as TMX, and open that file");
    } else if (!points_read_svg(&scan, &document) && !points_read_table(&scan)) {
        points_read_code(&scan);
    }
    gather_lists(&scan, lists);
    if (scan.failed) {
        points_free(lists);
    }
    free(scan.rows);
    free(scan.list_names);
    name_table_free(&scan.lists_by_name);
    problems_move(problems, &found);
    document_free(&document);
    buffer_free(&text);
    return !scan.failed;
}

Vec points_move_into_field(PointLists *lists) {
    Vec least = {0, 0};
    for (size_t i = 0; i < lists->point_count; i++) {
        least = vec(float_min(least.x, lists->points[i].x), float_min(least.y, lists->points[i].y));
    }
    const Vec shift = vec(least.x < 0 ? TILE_SIZE - floorf(least.x) : 0,
                          least.y < 0 ? TILE_SIZE - floorf(least.y) : 0);
    for (size_t i = 0; i < lists->point_count && !vec_is_zero(shift); i++) {
        Vec *point = &lists->points[i];
        const DVec moved = dvec_round(
            (DVec){(double)point->x + (double)shift.x, (double)point->y + (double)shift.y});
        *point = vec((float)moved.x, (float)moved.y);
    }
    return shift;
}
