#include "convert/points/table_cells.h"

#include "convert/label.h"
#include "core/number.h"

#include <string.h>

enum {
    MOST_LINES_A_ROW = 50
};

bool cell_is_grouped(Span cell) {
    int groups = 0;
    for (Span word; text_next_word(&cell, &word); groups++) {
        const size_t sign = !groups && *word.start == '-';
        size_t end = sign;
        while (end < word.length && ascii_is_digit(word.start[end])) {
            end++;
        }
        const bool fits = groups ? end == 3 : end > sign && end - sign <= 3;
        const bool has_decimals = end < word.length && !span_trim(cell).length &&
                                  number_read(word, &(double){0}) != NUMBER_INVALID;
        if (!fits || (end < word.length && !has_decimals)) {
            return false;
        }
    }
    return groups > 1;
}

bool cell_is_number(Span cell) {
    return number_read(cell, &(double){0}) != NUMBER_INVALID || cell_is_grouped(cell);
}

bool row_starts_as_comment(Span line) {
    return span_starts_with(line, "#") || span_starts_with(line, "//") ||
           span_starts_with(line, "/*") || span_starts_with(line, "-- ");
}

// This takes a cell and its separator.
static Span take_cell(Span *rest, char separator) {
    if (separator == ' ') {
        *rest = span_trim(*rest);
    }
    const char *start = rest->start;
    const char *end = start;
    bool quoted = false;
    while (rest->length) {
        const uint32_t character = text_next_character(rest);
        quoted ^= character == '"';
        if (!quoted &&
            (separator == ' ' ? character_is_space(character) : character == (uint32_t)separator)) {
            break;
        }
        end = rest->start;
    }
    return span_trim(span_unquote(span_trim(span_between(start, end))));
}

void cells_split(Span line, char separator, Cells *cells) {
    // "100 200,5" has a decimal comma: where commas part cells, spaces part no thousands.
    const bool may_group = separator != ',' || span_has(line, '"');
    const bool ends_empty = line.length && span_end(line)[-1] == separator && separator != ' ';
    cells->count = cells->filled = cells->numbers = 0;
    cells->width = ends_empty;
    for (int i = 0; line.length && i < MOST_COLUMNS; i++) {
        cells->items[i] = take_cell(&line, separator);
        cells->width++;
        if (cells->items[i].length) {
            cells->count = i + 1;
            cells->filled++;
            cells->numbers +=
                cell_is_number(cells->items[i]) && (may_group || !cell_is_grouped(cells->items[i]));
        }
    }
}

bool row_is_comment(Span line, char separator) {
    if (!row_starts_as_comment(line)) {
        return false;
    }
    Cells cells;
    cells_split(line, separator, &cells);
    return *line.start != '#' || !cells.numbers || line.start[1] == ' ';
}

Span row_without_comment(Span line) {
    bool quoted = false;
    for (size_t i = 1; i + 1 < line.length; i++) {
        quoted ^= line.start[i - 1] == '"';
        const Span rest = span_skip(line, i);
        if (!quoted && line.start[i - 1] == ' ' && row_starts_as_comment(rest) &&
            (rest.start[1] == ' ' || rest.start[1] == '/') && !span_has(line, '|')) {
            return (Span){line.start, i};
        }
    }
    return line;
}

Span row_take(TextLine *line) {
    const char *start = line->text.start;
    TextLine last = *line;
    bool quoted = false;
    for (int i = 0; i < MOST_LINES_A_ROW; i++) {
        for (const char *at = last.text.start; at < span_end(last.text); at++) {
            const bool opens = at == start || strchr(CELL_SEPARATORS, at[-1]) || at[-1] == '"';
            quoted ^= *at == '"' && (quoted || opens);
        }
        if (!quoted) {
            *line = last;
            break;
        }
        if (!text_next_line(&last)) {
            break;
        }
    }
    return span_between(start, span_end(line->text));
}

// This tells whether it starts with two bare numbers. In "100. 50." the first is no marker, but x.
static bool starts_with_point(Span text) {
    int numbers = 0;
    bool in_number = false;
    for (const char *at = text.start; at < span_end(text) && numbers < 2; at++) {
        const bool is_part = ascii_is_digit(*at) || *at == '.' || (unsigned char)*at >= 0x80;
        if (!is_part && !strchr(" \t,;+-", *at)) {
            return false;
        }
        numbers += is_part && !in_number;
        in_number = is_part;
    }
    return numbers == 2;
}

void list_marker_take(Span *line, PointRow *row) {
    Span text = span_trim(*line);
    Span after = text;
    const uint32_t first = text.length ? text_next_character(&after) : 0;
    const bool is_bullet =
        first == 0x2022 || ((first == '-' || first == '*') && span_starts_with(after, " "));
    if (is_bullet && starts_with_point(after)) {
        *line = text = span_trim(after);
    }
    const char *end = text.start;
    while (end < span_end(text) && (*end == ' ' || *end == '_' || ascii_is_letter(*end))) {
        end++;
    }
    const bool has_words = end > text.start;
    while (end < span_end(text) && ascii_is_digit(*end)) {
        end++;
    }
    double number = 0;
    if (end + 1 >= span_end(text) || !label_number(span_between(text.start, end), &number)) {
        return;
    }
    const Span rest = span_between(end + 1, span_end(text));
    const bool ends_marker =
        *end == ':' || *end == ')' || (*end == '.' && end[1] == ' ' && span_end(text)[-1] != '.');
    if (ends_marker && ((!has_words && *end != '.') || starts_with_point(rest))) {
        *line = rest;
        row->number = number;
        row->numbered = has_words || *end == '.' ? NUMBERED_PERHAPS : NUMBERED_SURELY;
    }
}
