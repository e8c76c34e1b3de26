// This splits a table's lines into cells, without their quotes and comments.
#pragma once

#include "convert/points/scan.h"

#define CELL_SEPARATORS "\t;|, "

enum {
    MOST_COLUMNS = 256
};

typedef struct {
    Span items[MOST_COLUMNS];
    int count; // This counts up to the last cell that is not empty.
    int width; // This also counts the empty ones after that.
    int filled, numbers;
} Cells;

// The separator ' ' stands for any run of blanks.
void cells_split(Span line, char separator, Cells *cells);
// A number counts even if it cannot be read, as it has two meanings or is too large.
bool cell_is_number(Span cell);
// A grouped cell, such as "1 200,5", could be one number or two.
bool cell_is_grouped(Span cell);

bool row_starts_as_comment(Span line);
// "#3" labels a point, and "#N/A" is a spreadsheet's error: neither starts a comment in a row.
bool row_is_comment(Span line, char separator);
// This cuts a line such as "100,50 # the start". A # that opens a cell is part of the table.
Span row_without_comment(Span line);
// This takes a row and moves `line` to its last line, as a quoted cell may hold line ends.
Span row_take(TextLine *line);
// This takes "2:", "2)", "2.", "Point 2:" or a bullet off a typed line, and gives `row` that
// number.
void list_marker_take(Span *line, PointRow *row);
