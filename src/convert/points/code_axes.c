#include "convert/points/code_tokens.h"

#include "convert/label.h"
#include "core/memory.h"
#include "core/units.h"

#include <stdlib.h>

typedef struct {
    PointRow *rows; // The first cell of each has the value.
    size_t count, capacity;
    int32_t arrays;
} Axis;

void code_refuse_expression(PointScan *scan, Tokens expression) {
    const Span text = tokens_text(expression);
    scan_error(scan, text,
               "'%.*s' is an expression or a name, and code is not run: write its value as plain "
               "numbers",
               SPAN_ARGS(text));
}

// This finds the name that the `=` or `:` at `sign` gives a value: `xs:Array =`, `xs[] =`, `"x":`.
static const Token *name_before(const Token *sign) {
    const Token *name = sign - 1;
    name += name->mark == ']' ? name->reach - 1 : 0;
    const LabelRole role = label_read(token_label(name)).role;
    const bool is_type =
        sign->mark == '=' && name[-1].mark == ':' && role != LABEL_X && role != LABEL_Y;
    return is_type ? name - 2 : name;
}

static Axis *axis_at(const Token *sign, Axis axes[2]) {
    if (!token_is(sign, "=:") || token_is(sign + 1, "=:") || token_is(sign - 1, "=:")) {
        return NULL;
    }
    const LabelRole role = label_read(token_label(name_before(sign))).role;
    return role == LABEL_X ? &axes[0] : role == LABEL_Y ? &axes[1] : NULL;
}

static void add_value(PointScan *scan, Axis *axis, Tokens value, PointRow row) {
    row.at = tokens_text(value);
    row.serial = axis->count;
    if (!tokens_number(value, &row.cells[0])) {
        code_refuse_expression(scan, value);
    } else if (axis->count == LIMIT_WAYPOINTS) {
        scan_error(scan, row.at, "too many waypoints: the limit is 100,000, so split the list");
    } else {
        ARRAY_PUSH(axis->rows, axis->count, axis->capacity, row);
    }
}

static bool join_axes(PointScan *scan, Axis axes[2]) {
    const bool any = axes[0].count && axes[1].count;
    for (int i = 0; any && i < 2; i++) {
        ARRAY_SORT(axes[i].rows, axes[i].count, row_compare_numbers);
    }
    int32_t array = 0;
    int32_t list = 0;
    for (size_t i = 0; any && !scan->failed && (i < axes[0].count || i < axes[1].count); i++) {
        const PointRow *x = i < axes[0].count ? &axes[0].rows[i] : NULL;
        const PointRow *y = i < axes[1].count ? &axes[1].rows[i] : NULL;
        if (!x || !y || x->list != y->list || x->number != y->number) {
            const bool lone_x = x && (!y || x->list < y->list || x->number < y->number);
            scan_error(scan, axes[!lone_x].rows[i].at, "this %s has no %s: give each point both",
                       lone_x ? "x" : "y", lone_x ? "y" : "x");
            break;
        }
        list = x->list == array ? list : scan_list(scan, (Span){0});
        array = x->list;
        PointRow row = *x;
        row.cells[1] = y->cells[0];
        row.cell_count = 2;
        row.list = list;
        scan_add(scan, row);
    }
    free(axes[0].rows);
    free(axes[1].rows);
    return any;
}

// This finds the array after `sign`, past words such as `new float[]`, or returns NULL.
static const Token *array_after(const Token *sign) {
    const Token *open = sign + 1;
    for (int i = 0; i < 6 && (open->type == TOKEN_NAME || token_is(open, ".<>!")); i++) {
        open++;
    }
    open += open->mark == '[' && token_skip(open)->mark == '{' ? open->reach + 1 : 0;
    const Token *first = open + 1 + token_is(open + 1, "+-");
    return open->type == TOKEN_OPEN && first->type == TOKEN_NUMBER && open->reach > 3 ? open : NULL;
}

bool code_read_axis_arrays(PointScan *scan, Tokens all) {
    Axis axes[2] = {{0}, {0}};
    for (const Token *sign = all.start; sign < all.end && !scan->failed; sign++) {
        const Token *open = token_is(sign, "=:") ? array_after(sign) : NULL;
        Axis *axis = open ? axis_at(sign, axes) : NULL;
        if (!axis) {
            continue;
        }
        axis->arrays++;
        for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item);) {
            add_value(scan, axis, item, (PointRow){.list = axis->arrays});
        }
        sign = open + open->reach;
    }
    return join_axes(scan, axes);
}

// This reads the 2 of `xs[2] =`, `wp[2].x =`, `wp2.x =` and `x2 =`.
static bool number_before(const Token *sign, double *number) {
    const Token *owner = sign[-2].mark == '.' ? sign - 3 : sign - 1;
    if (owner->mark == ']') {
        return tokens_number(tokens_inside(owner + owner->reach), number);
    }
    return label_number(token_label(owner), number);
}

// This reads the 2 of a line that starts `2:`, `2)`, `2.`, `wp2:` or `Point 2:`.
static PointRow line_numbering(const Token *first) {
    const Token *label = first + (first->type == TOKEN_NAME && first[1].type == TOKEN_NUMBER);
    Span text = token_text(label);
    const bool dotted = label->type == TOKEN_NUMBER && span_end(text)[-1] == '.';
    text.length -= dotted;
    PointRow row = {0};
    const Token *next = label + 1 + !dotted;
    if ((dotted || token_is(label + 1, ":;")) && next->type == TOKEN_NAME && !next->starts_line &&
        label_number(text, &row.number)) {
        row.numbered = NUMBERED_PERHAPS;
    }
    return row;
}

bool code_read_axis_values(PointScan *scan, Tokens all) {
    Axis axes[2] = {{0}, {0}};
    PointRow of_line = {0};
    for (const Token *sign = all.start; sign < all.end && !scan->failed; sign++) {
        of_line = sign->starts_line ? line_numbering(sign) : of_line;
        Axis *axis = axis_at(sign, axes);
        if (!axis || (sign->mark == ':' && sign[1].type == TOKEN_NAME)) { // It declares `x:Number`.
            continue;
        }
        Tokens value = {sign + 1, sign + 1};
        while (value.end < all.end && !token_is(value.end, ",;)]}") && !value.end->starts_line &&
               !(value.end > value.start && token_is(value.end + 1, "=:"))) {
            value.end = token_skip(value.end);
        }
        PointRow row = of_line;
        if (number_before(sign, &row.number)) {
            row.numbered = NUMBERED_SURELY;
        }
        add_value(scan, axis, value, row);
        sign = value.end - 1;
    }
    return join_axes(scan, axes);
}
