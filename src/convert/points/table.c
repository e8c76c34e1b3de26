// This reads CSV, cells copied from a spreadsheet, Markdown tables and lines of plain numbers.
#include "convert/points/scan.h"

#include "content/rules.h"
#include "convert/label.h"
#include "convert/points/table_cells.h"
#include "core/number.h"

#include <string.h>

enum {
    LINES_SAMPLED = 50,     // So many lines that are not blank tell the text's form.
    LINES_SEARCHED = 10000, // They are looked for among so many.
    BYTES_SAMPLED = 4096    // Only the start of each counts.
};

static const char SEPARATORS[] = CELL_SEPARATORS;

typedef struct {
    char separator;  // This is 0 if the text is no table.
    int header_line; // This is 0 if there is no header.
    int width;       // The header has so many cells.
    int least_width; // A row that spaces part needs so many, as its empty cells leave no trace.
    int columns[LABEL_COUNT];
    int name_column; // Its cells may number the points, as "WP 3" does.
} TableLayout;

static bool read_header(Span line, char separator, TableLayout *layout) {
    Cells cells;
    int ranks[LABEL_COUNT] = {0};
    cells_split(line, separator, &cells);
    *layout = (TableLayout){.separator = separator,
                            .width = cells.width,
                            .columns = {NONE, NONE, NONE, NONE, NONE},
                            .name_column = NONE};
    for (int i = 0, column = 0; i < cells.count; i++) {
        const Span cell = cells.items[i];
        const Label label = label_read(cell);
        if (separator == ' ' && cell.length && strchr("([", *cell.start)) {
            layout->width--; // This is the unit in "x (px)".
            continue;
        }
        if (label.rank > ranks[label.role]) {
            ranks[label.role] = label.rank;
            layout->columns[label.role] = column;
        }
        if (label.role == LABEL_OTHER && label_has(cell, "name label")) {
            layout->name_column = column;
        }
        column++;
        if (separator == ' ' && !label_has(cell, "name label note notes comment remark")) {
            layout->least_width = column;
        }
    }
    return ranks[LABEL_X] && ranks[LABEL_Y] && !cells.numbers && !span_has(line, '=') &&
           !span_has(line, '{');
}

// This moves to the next line with anything on it, and gives its start.
static bool next_sample(TextLine *line, Span *sample) {
    while (line->number < LINES_SEARCHED && text_next_line(line)) {
        *sample = line->text;
        sample->length = sample->length < BYTES_SAMPLED ? sample->length : BYTES_SAMPLED;
        if (span_trim(*sample).length) {
            return true;
        }
    }
    return false;
}

// pandas and R print a table with the rows' numbers first, under no name.
static void add_unnamed_numbers(TextLine below, TableLayout *layout) {
    int rows = 0;
    double first = 0;
    for (Span row; rows < LINES_SAMPLED && next_sample(&below, &row); rows++) {
        Cells cells;
        double number = 0;
        cells_split(row_without_comment(row), layout->separator, &cells);
        if (cells.count != layout->width + 1 || number_read(cells.items[0], &number) != NUMBER_OK) {
            return;
        }
        first = rows ? first : number;
        if ((first != 0 && first != 1) || number != first + rows) {
            return;
        }
    }
    if (rows < 2) {
        return;
    }
    for (int role = 0; role < LABEL_COUNT; role++) {
        layout->columns[role] += layout->columns[role] != NONE;
    }
    layout->name_column += layout->name_column != NONE;
    layout->least_width += layout->separator == ' ';
    layout->width++;
}

// A header counts if numbers stand under its x and y soon after.
static bool find_header(Span text, TableLayout *layout) {
    TextLine line = text_lines("", text);
    Span sample;
    for (int i = 0; i < LINES_SAMPLED && next_sample(&line, &sample); i++) {
        if (row_starts_as_comment(sample) && sample.length > 2 && sample.start[1] == ' ' &&
            !label_has(sample, "id index no")) {
            sample = span_skip(sample, 2); // NumPy writes a header so.
        }
        for (const char *separator = SEPARATORS; *separator; separator++) {
            TextLine below = line;
            Span row;
            Cells cells = {0};
            const bool named = read_header(sample, *separator, layout);
            for (int tries = 0; named && tries < 5 && next_sample(&below, &row); tries++) {
                cells_split(row_without_comment(row), *separator, &cells);
                const int x = layout->columns[LABEL_X];
                const int y = layout->columns[LABEL_Y];
                if (x >= 0 && y >= 0 && x < cells.count && y < cells.count &&
                    cell_is_number(cells.items[x]) && cell_is_number(cells.items[y])) {
                    layout->header_line = line.number;
                    add_unnamed_numbers(line, layout);
                    return true;
                }
            }
        }
    }
    return false;
}

// Brackets are counted across lines, so that the rows of an array stay code.
static bool is_code(Span line, int *depth) {
    bool code = false;
    bool bare = false;
    for (const char *at = line.start; at < span_end(line); at++) {
        *depth = int_max(*depth + !!strchr("([{", *at) - !!strchr(")]}", *at), 0);
        const bool digit = ascii_is_digit(*at);
        code |= (digit && *depth) || *at == '=' || *at == '\'';
        bare |= digit && !*depth;
    }
    return code || (bare && span_has(line, ':'));
}

// This finds the separator that gives most lines two numbers, if those outweigh the lines of code.
static char find_separator(Span text) {
    enum {
        VOTE = LINES_SAMPLED + 1 // Lines of nothing but numbers break a tie.
    };
    int votes[sizeof SEPARATORS] = {0};
    int best = 0;
    int code = 0;
    int depth = 0;
    TextLine line = text_lines("", text);
    Span sample;
    for (int i = 0; i < LINES_SAMPLED && next_sample(&line, &sample); i++) {
        sample = row_without_comment(sample);
        list_marker_take(&sample, &(PointRow){0});
        const Span trimmed = span_trim(sample);
        if (row_is_comment(trimmed, ',') && row_is_comment(trimmed, ';') &&
            row_is_comment(trimmed, '\t')) {
            continue;
        }
        if (is_code(sample, &depth)) {
            code++;
            continue;
        }
        for (int s = 0; SEPARATORS[s]; s++) {
            Cells cells;
            cells_split(sample, SEPARATORS[s], &cells);
            votes[s] += cells.numbers < 2 ? 0 : VOTE + (cells.numbers == cells.filled);
            best = votes[s] > votes[best] || (votes[s] == votes[best] && s < best) ? s : best;
        }
    }
    return votes[best] && votes[best] >= code * VOTE ? SEPARATORS[best] : '\0';
}

// This takes the next of "100,50 400,80.5; 250,300".
static bool next_pair(Span *rest, Span *pair) {
    *rest = span_trim(*rest);
    while (span_take(rest, ';')) {
        *rest = span_trim(*rest);
    }
    const char *start = rest->start;
    const char *end = start;
    for (uint32_t character = 0; rest->length && character != ';';) {
        character = text_next_character(rest);
        if (character_is_space(character) && end[-1] != ',') {
            break;
        }
        end = character == ';' || character_is_space(character) ? end : rest->start;
    }
    *pair = span_between(start, end);
    return pair->length > 0;
}

// This gives the points of a wave file's line `path NAME X,Y X,Y`; any other text is returned
// whole.
static Span without_statement(Span text) {
    Span rest = text;
    Span word;
    text_next_word(&rest, &word);
    const bool is_path = span_is(word, "path") || span_is(word, "curve");
    return is_path && !span_has(span_trim(text), '\n') && text_next_word(&rest, &word) ? rest
                                                                                       : text;
}

// This tells whether lines hold several X,Y each. "1,5;2,5" is rather one point with decimal
// commas.
static bool holds_pairs(Span text) {
    int longest = 0;
    int lines = 0;
    TextLine line = text_lines("", without_statement(text));
    for (Span sample, pair; lines < LINES_SAMPLED && next_sample(&line, &sample); lines++) {
        int count = 0;
        for (; count < 5 && next_pair(&sample, &pair); count++) {
            if (number_read_point(pair, &(Vec){0}) != NUMBER_OK || *pair.start == '(') {
                return false;
            }
        }
        longest = int_max(longest, count);
    }
    const bool in_cells = span_has(text, ';') || span_has(span_trim(text), '\t');
    return longest > 1 && (span_has(text, '.') || longest > 3 || (lines == 1 && !in_cells) ||
                           (lines == 1 && longest > 2));
}

static void read_pairs(PointScan *scan) {
    for (Span rest = without_statement(scan->text), pair;
         !scan->failed && next_pair(&rest, &pair);) {
        Vec point = {0, 0};
        const NumberStatus status = number_read_point(pair, &point);
        if (status != NUMBER_OK) {
            scan_error(scan, pair, "'%.*s' %s", SPAN_ARGS(pair), number_advice(status));
        }
        scan_add(scan, row_of((double)point.x, (double)point.y, pair));
    }
}

typedef struct {
    PointScan *scan;
    TableLayout layout;
    int32_t list;
    Span thousands; // A cell such as 1.234 means something else beside decimal commas.
    size_t cells_with_comma, cells_read;
    size_t numbered_pairs; // These are rows such as "2 400,80", whose first cells count up.
} TableScan;

static double read_cell(TableScan *table, Span cell) {
    double value = 0;
    const NumberStatus status = number_read(cell, &value);
    if (cell_is_grouped(cell)) {
        scan_error(table->scan, cell,
                   "'%.*s' could be one number or two: write thousands with no space, and give "
                   "each number a cell",
                   SPAN_ARGS(cell));
    } else if (status == NUMBER_INVALID) {
        scan_error(table->scan, cell, "'%.*s' is not a plain number: write its value, such as 12.5",
                   SPAN_ARGS(cell));
    } else if (status != NUMBER_OK) {
        scan_error(table->scan, cell, "'%.*s' %s", SPAN_ARGS(cell), number_advice(status));
    }
    table->cells_read++;
    table->cells_with_comma += span_has(cell, ',');
    if (cell.length > 4 && span_end(cell)[-4] == '.' && fabs(value) >= 1 && fabs(value) < 1000) {
        table->thousands = cell;
    }
    return value;
}

static Span cell_of(const TableScan *table, const Cells *cells, LabelRole role) {
    const int column = table->layout.columns[role];
    return column != NONE && column < cells->count ? cells->items[column] : (Span){0};
}

// Where a row and its header differ in width, x and y may stand under other names.
static void check_width(const TableScan *table, const Cells *cells, Span line) {
    const TableLayout *layout = &table->layout;
    const char *advice = "name each column";
    if (layout->separator == ',') {
        advice = "write decimals with a point, and name each column";
    } else if (layout->separator == ' ') {
        advice = "name each column, and put a name with spaces in quotes";
    }
    for (int i = layout->width; i < cells->count; i++) {
        if (cell_is_number(cells->items[i])) {
            scan_error(table->scan, line, "this row has more cells than the header: %s", advice);
        }
    }
    const bool x_and_y_lead = layout->columns[LABEL_X] + layout->columns[LABEL_Y] == 1;
    if (cells->count < layout->least_width && !x_and_y_lead) {
        scan_error(table->scan, line,
                   "this row has fewer cells than the header has words: give each column a name "
                   "of one word, or part the cells with commas");
    }
}

static void read_named_row(TableScan *table, const Cells *cells, Span line) {
    const Span x = cell_of(table, cells, LABEL_X);
    const Span y = cell_of(table, cells, LABEL_Y);
    if (!x.length || !y.length) {
        scan_error(table->scan, line, "this row has no %s: fill it in, or remove the row",
                   x.length ? "y" : "x");
    }
    check_width(table, cells, line);
    const double across = read_cell(table, x);
    PointRow row = row_of(across, read_cell(table, y), line);
    const Span number = cell_of(table, cells, LABEL_NUMBER);
    const int name = table->layout.name_column;
    if (number_read(number, &row.number) == NUMBER_OK || label_number(number, &row.number)) {
        row.numbered = NUMBERED_SURELY;
    } else if (name != NONE && name < cells->count &&
               label_number(cells->items[name], &row.number)) {
        row.numbered = NUMBERED_PERHAPS;
    }
    const Span list = cell_of(table, cells, LABEL_LIST);
    table->list = list.length ? scan_list_named(table->scan, list) : table->list;
    row.list = table->list;
    scan_add(table->scan, row);
}

// Words may label the point, before its numbers or after them.
static void read_plain_row(TableScan *table, const Cells *cells, PointRow row) {
    const Span line = row.at;
    const Label first = label_read(cells->items[0]);
    if (first.role == LABEL_X && first.rank > 1) {
        scan_error(table->scan, line,
                   "x runs along a row here: transpose the table, so that each point has a row");
    }
    for (int i = 0; i < cells->count; i++) {
        const Span cell = cells->items[i];
        const bool is_label = !cell_is_number(cell) && cells->numbers >= 2 && row.cell_count != 1;
        if (!cell.length || (is_label && row.cell_count)) {
            continue;
        }
        if (is_label) {
            row.numbered = label_number(cell, &row.number) ? NUMBERED_PERHAPS : NUMBERED_NOT;
        } else if (row.cell_count == ROW_CELLS) {
            scan_error(table->scan, line,
                       "it is not clear which of these numbers are x and y: put a point on each "
                       "line, or add a header that names the columns x and y");
            return;
        } else {
            row.cells[row.cell_count++] = read_cell(table, cell);
        }
    }
    if (row.cell_count < 2) {
        scan_error(table->scan, line, "this is not a point: write two numbers, such as 100,50");
    }
    const PointScan *scan = table->scan;
    const double place = (double)scan->row_count;
    const bool counts_up = scan->row_count ? row.cells[0] == scan->rows->cells[0] + place
                                           : row.cells[0] == 0 || row.cells[0] == 1;
    table->numbered_pairs += counts_up && cells->count == 2 && span_has(cells->items[1], ',');
    scan_add(table->scan, row);
}

static void read_line(TableScan *table, Span line) {
    Cells cells;
    TableLayout repeated;
    PointRow row = {.at = line, .list = table->list};
    Span rest = line;
    if (!table->layout.header_line) {
        list_marker_take(&rest, &row);
    }
    cells_split(row_without_comment(rest), table->layout.separator, &cells);
    int first = 0;
    while (first < cells.count && !cells.items[first].length) {
        first++;
    }
    if (!cells.filled || (!cells.numbers && strchr("-:", *cells.items[first].start))) {
        return; // The line is empty, or is the rule under a Markdown header.
    }
    const Span lead = cells.items[first];
    const bool has_number =
        cells.numbers > (table->layout.separator == ' ' && !cell_is_number(lead));
    if (!has_number && table->layout.header_line &&
        read_header(line, table->layout.separator, &repeated)) {
        repeated.header_line = table->layout.header_line;
        table->layout = repeated;
    } else if (!has_number && !strchr("0123456789=", *lead.start)) {
        const Span title = table->layout.separator == ' ' ? span_trim(line) : lead;
        if (read_header(line, table->layout.separator, &repeated) &&
            repeated.columns[LABEL_Y] < repeated.columns[LABEL_X]) {
            scan_error(table->scan, line,
                       "this header puts y before x, but the numbers do not stand under them: "
                       "give each column a name of one word");
        } else if (table->scan->row_count) {
            scan_warning(table->scan, line, "this line is no point, so it ends the path above");
        }
        table->list = scan_list(table->scan,
                                cells.filled == 1 || lead.start == title.start ? title : (Span){0});
    } else if (table->layout.header_line && label_has(lead, "total totals sum average mean")) {
        scan_warning(table->scan, line, "this row sums up the others, so it is left out");
    } else if (table->layout.header_line) {
        read_named_row(table, &cells, line);
    } else {
        read_plain_row(table, &cells, row);
    }
}

bool points_read_table(PointScan *scan) {
    TableScan table = {.scan = scan};
    if (!find_header(scan->text, &table.layout)) {
        if (holds_pairs(scan->text)) {
            read_pairs(scan);
            return true;
        }
        table.layout = (TableLayout){.separator = find_separator(scan->text)};
    }
    if (!table.layout.separator) {
        return false;
    }
    size_t lines = 0;
    for (TextLine line = text_lines("", scan->text); !scan->failed && text_next_line(&line);) {
        const Span text = span_trim(line.text);

        if (line.number <= table.layout.header_line || !text.length ||
            row_is_comment(text, table.layout.separator)) {
            continue;
        }
        read_line(&table, row_take(&line));
        if (++lines > 10 * (size_t)LIMIT_WAYPOINTS) {
            scan_error(scan, text, "too many rows: the limit is 1,000,000");
        }
    }
    if (table.cells_with_comma && table.thousands.length) {
        scan_error(scan, table.thousands,
                   "'%.*s' could mean thousands, as other cells have a decimal comma: write it "
                   "as they do, with no separator for thousands",
                   SPAN_ARGS(table.thousands));
    } else if (scan->row_count > 1 && table.numbered_pairs == scan->row_count) {
        scan_error(scan, scan->rows->at,
                   "this could be a numbered point, or x and a y with a decimal comma: write it "
                   "as 1: 100,50, or write decimals with a point");
    } else if (scan->row_count && table.cells_with_comma == table.cells_read &&
               table.layout.separator == ' ' && !table.layout.header_line) {
        scan_error(scan, scan->rows->at,
                   "this could be one point with decimal commas, or several points: put each "
                   "point on a line of its own, as 100.5,50");
    }
    return true;
}
