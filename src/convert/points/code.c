// In source code and JSON, a point is a bracket of numbers, a bracket with the keys x and y,
// or a QuakeC vector; a bracket with several points in it is a list.
#include "convert/points/code_tokens.h"

#include "content/rules.h"
#include "convert/label.h"
#include "core/memory.h"
#include "core/number.h"

#include <stddef.h>
#include <stdlib.h>

static const char VECTOR_WORDS[] = "vec vector fvector point pointf cgpoint float xyz";
static const char POINT_WORDS[] =
    "vec vector fvector ivec point points pointf cgpoint pt p v float waypoint waypoints wp pos "
    "position coord coordinate node ccp line move new add push append emplace array list pair";
static const char OTHER_WORDS[] =
    "color colour rgb rgba size scale rotation angles velocity "
    "direction bbox bounds tint mins maxs range random setsize style screen window resolution";

// This says which calls a pass takes as points. Each is tried if the one before gave too few.
typedef enum {
    CALLS_NAMED_AS_POINTS,
    CALLS_LIKE_THE_FIRST,
    CALLS_ALL, // An example is `A(100, 50) B(400, 80)`.
} CallFilter;

typedef struct {
    PointScan *scan;
    Tokens all;
    CallFilter filter;
    Span last_callee; // This is the last that gave a point.
    NameTable calls;  // These are the forms of all the brackets that gave one.
    Tokens *unread;   // These brackets look like points, but do not hold plain numbers.
    size_t unread_count, unread_capacity;
    const Token *skipped_call; // This is the first call with numbers that was passed over.
} CodeScan;

// This fills the row from the words of '100 50 -40', and returns how many there are.
static int read_spaced_numbers(const Token *string, PointRow *row) {
    Span rest = token_label(string);
    int words = 0;
    for (Span word; words < ROW_CELLS && text_next_word(&rest, &word); words++) {
        row->cell_count += number_read(word, &row->cells[words]) == NUMBER_OK;
    }
    return words;
}

static bool is_quake_vector(const Token *token) {
    PointRow row = {0};
    return token->type == TOKEN_STRING && read_spaced_numbers(token, &row) == 3 &&
           row.cell_count >= 2;
}

// This gathers what a bracket's items say, each taken alone.
typedef struct {
    int count, numbers;
    int extras;   // These are strings, flags and late keys, which a point may have beside its
                  // numbers.
    PointRow row; // Its cells are the numbers that have no key.
    Tokens keyed[LABEL_COUNT];
    int ranks[LABEL_COUNT];
    bool has_digits;
} BracketItems;

static BracketItems read_bracket_items(const Token *open) {
    BracketItems found = {0};
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item); found.count++) {
        const Span key = code_take_key(&item);
        const Label label = label_read(key);
        double value = 0;
        if (label.rank > found.ranks[label.role]) {
            found.ranks[label.role] = label.rank;
            found.keyed[label.role] = item;
        }
        if (!key.length && tokens_number(item, &value)) {
            found.row.cells[int_min(found.numbers++, ROW_CELLS - 1)] = value;
        } else if (key.length || (item.end == item.start + 1 && !is_quake_vector(item.start))) {
            const Span word = token_text(item.start);
            const bool is_flag = span_is(word, "true") || span_is(word, "false");
            found.extras +=
                key.length ? found.numbers >= 2 : item.start->type == TOKEN_STRING || is_flag;
        }
        for (const Token *token = item.start; token < item.end; token = token_skip(token)) {
            found.has_digits |= token->type == TOKEN_NUMBER;
        }
    }
    found.row.cell_count = int_min(found.numbers, ROW_CELLS);
    return found;
}

static void number_by_key(const BracketItems *found, PointRow *row) {
    const Tokens value = found->keyed[LABEL_NUMBER];
    if (value.start && (tokens_number(value, &row->number) ||
                        label_number(token_label(value.start), &row->number))) {
        row->numbered = NUMBERED_SURELY;
    }
}

// This reads the number in `wp[2] = P`, `2: P`, `2. P`, `2) P` and `wp2 = P`.
static void number_by_place(const Token *start, PointRow *row) {
    const bool after_bracket = start[-1].mark == ';' && *start[-1].start == ')';
    const Token *before = start - 1 - (token_is(start - 1, "=:") || after_bracket);
    if (row->numbered == NUMBERED_SURELY) {
        return;
    }
    const bool subscripted = before->mark == ']' && start[-1].mark == '=';
    const bool labelled = (start[-1].mark == ':' || before->starts_line) && !start->starts_line;
    const Tokens number =
        subscripted ? tokens_inside(before + before->reach) : (Tokens){before, before + 1};
    if ((subscripted || labelled) && tokens_number(number, &row->number)) {
        row->numbered = NUMBERED_SURELY;
    } else if (token_is(start - 1, "=:") && label_number(code_name(start), &row->number)) {
        row->numbered = NUMBERED_PERHAPS;
    }
}

static void add_point(CodeScan *code, const Token *token, PointRow row) {
    const Tokens value = {code_value_start(token), token_skip(token)};
    const bool bullet = value.start[-1].starts_line && value.start[-1].mark == '-';
    const bool arrow = value.end->mark == '-' && value.end[1].mark == '>';
    const bool before = token_is(value.start - 1, "+-*/") && !bullet;
    const bool after = token_is(value.end, "+-*/") && !value.end->starts_line && !arrow;
    if (before || after) {
        code_refuse_expression(code->scan,
                               (Tokens){value.start - before, value.end + (after ? 2 : 0)});
    }
    row.at = tokens_text(value);
    row.list = NONE;
    row.is_variable = value.start[-1].mark == '=' && value.start[-2].type == TOKEN_NAME;
    number_by_place(value.start, &row);
    scan_add(code->scan, row);
}

// This is true for the first of `"1 000", "50"`.
static bool is_beside_quoted_number(const Token *string) {
    bool found = false;
    for (ptrdiff_t side = -1; side <= 1; side += 2) {
        const Token *neighbour = string + 2 * side;
        found |= token_is(string + side, ",;") && neighbour->type == TOKEN_STRING &&
                 neighbour[1].mark != ':' && neighbour[-1].mark != ':' &&
                 tokens_number((Tokens){neighbour, neighbour + 1}, &(double){0});
    }
    return found;
}

// This reads '100 50 -40', or a string such as "100,50".
static void read_vector(CodeScan *code, const Token *string) {
    PointRow row = {.is_vector = true};
    const Span rest = token_label(string);
    Vec point;
    if (rest.length > 100 || label_has(token_label(string - 1), OTHER_WORDS) ||
        label_has(code_name(string), OTHER_WORDS)) {
        return;
    }
    if (!span_has(rest, ';') && number_read_point(rest, &point) == NUMBER_OK) {
        add_point(code, string, row_of((double)point.x, (double)point.y, rest));
        return;
    }
    const int words = read_spaced_numbers(string, &row);
    if (row.cell_count == 2 && words == 2 && is_beside_quoted_number(string)) {
        scan_error(code->scan, token_text(string),
                   "'%.*s' could be one number or a point: write x and y as a number each",
                   SPAN_ARGS(rest));
    } else if (row.cell_count == words && words >= 2 && words <= 3) {
        add_point(code, string, row);
    } else if (*string->start == '\'' && words == 3 && row.cell_count == 2) {
        code_refuse_expression(code->scan, (Tokens){string, string + 1});
    }
}

// One long array of numbers holds triples if it is laid out in lines of three, else pairs.
static void read_flat(CodeScan *code, const Token *open, int count) {
    int lines = 0, index = 0;
    int starting_pairs = 0, starting_triples = 0; // So many lines start where such a point would.
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item); index++) {
        if (index == 0 || item.start->starts_line) {
            lines++;
            starting_pairs += index % 2 == 0;
            starting_triples += index % 3 == 0;
        }
    }
    const int width = starting_triples == lines && lines * 3 == count ? 3 : 2;
    if (count % width) {
        scan_error(code->scan, token_text(open),
                   "these %d numbers do not make pairs: put each point in brackets of its own",
                   count);
    } else if (width == 2 && starting_pairs * 2 != count) {
        scan_warning(code->scan, token_text(open),
                     "these numbers are taken in pairs, as x, y, x, y: if that is wrong, put each "
                     "point in brackets of its own");
    }
    PointRow row = {.list = scan_list(code->scan, code_name(code_value_start(open)))};
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item);) {
        tokens_number(item, &row.cells[row.cell_count++]);
        if (row.cell_count == width) {
            row.at = tokens_text(item);
            scan_add(code->scan, row);
            row.cell_count = 0;
        }
    }
}

static bool accepts_call(CodeScan *code, const Token *open) {
    const Span callee = code_callee(open);
    if (label_has(callee, OTHER_WORDS) ||
        label_has(code_name(code_value_start(open)), OTHER_WORDS)) {
        return false;
    }
    const bool is_like_first = !code->last_callee.length || span_same(callee, code->last_callee);
    if (callee.length && !label_has(callee, POINT_WORDS) && code->filter != CALLS_ALL &&
        !(code->filter == CALLS_LIKE_THE_FIRST && is_like_first)) {
        code->skipped_call = code->skipped_call ? code->skipped_call : open;
        return false;
    }
    if (callee.length) {
        code->last_callee = callee;
    }
    name_table_put(&code->calls, code_form(open), 1);
    return true;
}

// This tells whether the bracket was a point, or was dealt with otherwise.
static bool read_point(CodeScan *code, const Token *open, const BracketItems *found) {
    PointRow row = found->row;
    const Tokens x = found->keyed[LABEL_X];
    const Tokens y = found->keyed[LABEL_Y];
    if (x.start && y.start && found->has_digits) {
        row = (PointRow){.cell_count = 2, .is_vector = true};
        if (!tokens_number(x, &row.cells[0])) {
            code_refuse_expression(code->scan, x);
        } else if (!tokens_number(y, &row.cells[1])) {
            code_refuse_expression(code->scan, y);
        }
        number_by_key(found, &row);
        add_point(code, open, row);
        return true;
    }
    if (found->numbers < 2 || found->numbers + found->extras < found->count) {
        return false;
    }
    const bool in_list = open[-1].type == TOKEN_OPEN || token_is(open - 1, ",");
    const bool is_array = !code_callee(open).length || label_has(code_callee(open), "array list");
    if (!accepts_call(code, open)) {
        return true;
    }
    if (is_array && !found->extras && found->numbers > (in_list ? ROW_CELLS : 3)) {
        read_flat(code, open, found->numbers);
    } else {
        row.is_vector = label_has(code_callee(open), VECTOR_WORDS) && found->numbers <= 3 &&
                        !label_has(code_callee(open), "way add create");
        add_point(code, open, row);
    }
    return true;
}

static size_t count_unlisted(const PointScan *scan, size_t from) {
    size_t count = 0;
    for (size_t i = from; i < scan->row_count; i++) {
        count += scan->rows[i].list == NONE;
    }
    return count;
}

// A bracket round one point may number it: `{id: 2, at: P}`, `create_waypoint(P, 2)`.
static void number_by_wrapper(const Token *open, const BracketItems *found, PointRow *row) {
    number_by_key(found, row);
    if (row->numbered != NUMBERED_SURELY && found->numbers) {
        const bool quake = open[1].type == TOKEN_STRING && found->count == 2;
        row->number = found->row.cells[0];
        row->numbered = quake ? NUMBERED_SURELY : NUMBERED_PERHAPS;
    }
    number_by_place(code_value_start(open), row);
}

static void read_bracket(CodeScan *code, const Token *open);

static void read_item(CodeScan *code, Tokens item) {
    PointScan *scan = code->scan;
    const Token *statement = item.start;
    for (const Token *token = item.start; token < item.end && !scan->failed;
         token = token_skip(token)) {
        const size_t first = scan->row_count;
        statement = token[-1].mark == ';' || (token->starts_line && token->type == TOKEN_NAME)
                        ? token
                        : statement;
        if (token->type == TOKEN_STRING && token[1].mark != ':') {
            read_vector(code, token);
        } else if (token->type == TOKEN_OPEN && !code_is_subscript(token)) {
            read_bracket(code, token);
        }
        const bool is_statement =
            statement[-1].type == TOKEN_EDGE || !token_is(statement - 1, ",([");
        if (is_statement && scan->row_count == first + 1 && scan->rows[first].list == NONE &&
            code_owner(statement).length) {
            scan->rows[first].list = scan_list_named(scan, code_owner(statement));
        }
    }
}

// This tells whether an item with no point in it stands where a list needs one.
static bool should_be_point(Tokens item, const Token *open) {
    const Span key = code_take_key(&item);
    if (item.start >= item.end || (key.length && !label_number(key, &(double){0}))) {
        return false;
    }
    const bool bracket = item.start->type == TOKEN_OPEN && token_skip(item.start) == item.end;
    return bracket || (open && open->mark != '(' && item.start->type != TOKEN_STRING &&
                       !tokens_number(item, &(double){0}));
}

// This returns how many items held a point of no list yet.
static int read_items(CodeScan *code, Tokens rest, const Token *open) {
    PointScan *scan = code->scan;
    Tokens odd = {0};
    int point_items = 0;
    bool statements = false;
    for (const Token *token = rest.start; token < rest.end; token = token_skip(token)) {
        statements |= token->mark == ';';
    }
    for (Tokens item; !scan->failed && tokens_next_item(&rest, &item);) {
        const size_t first = scan->row_count;
        read_item(code, item);
        point_items += count_unlisted(scan, first) == 1;
        if (scan->row_count == first && !odd.start && should_be_point(item, open)) {
            odd = item;
        }
    }
    const bool lists = point_items > 1 || (point_items && (!open || open->mark != '('));
    if (odd.start && lists && !(statements && open)) {
        const Span text = tokens_text(odd);
        scan_error(scan, text,
                   "'%.*s' is not a point of plain numbers, and an expression is not run: write "
                   "its x and y",
                   SPAN_ARGS(text));
    }
    return statements ? 0 : point_items;
}

// This rules out a function's definition, a block, and a bracket of other things.
static bool could_be_point(const Token *open, const BracketItems *found) {
    if (code_callee(open).length) {
        return found->count > 1 && (found->has_digits || !token_is(token_skip(open), "{:"));
    }
    return found->count > 1 && found->count <= 3 && found->has_digits && !found->extras &&
           open->mark != '{';
}

static void read_bracket(CodeScan *code, const Token *open) {
    PointScan *scan = code->scan;
    const BracketItems found = read_bracket_items(open);
    if ((is_quake_vector(open + open->reach - 1) && label_has(code_callee(open), OTHER_WORDS)) ||
        read_point(code, open, &found)) {
        return;
    }
    const size_t first = scan->row_count;
    // In `waypoint('100 50 24', '0 90 0', 1)`, the later vectors are angles or links.
    const bool has_extras = code_callee(open).length && found.numbers && is_quake_vector(open + 1);
    const int point_items =
        read_items(code, has_extras ? (Tokens){open + 1, open + 2} : tokens_inside(open), open);
    const Token *after = token_skip(open);
    if (point_items > 1) {
        const int32_t list = scan_list(scan, code_name(code_value_start(open)));
        for (size_t i = first; i < scan->row_count; i++) {
            scan->rows[i].list = scan->rows[i].list == NONE ? list : scan->rows[i].list;
        }
    } else if (scan->row_count == first + 1) {
        number_by_wrapper(open, &found, &scan->rows[first]);
        if (*scan->rows[first].at.start == '\'' && code_callee(open).length) {
            name_table_put(&code->calls, code_callee(open), 1);
        }
    } else if (scan->row_count == first && could_be_point(open, &found)) {
        ARRAY_PUSH(code->unread, code->unread_count, code->unread_capacity,
                   ((Tokens){code_value_start(open), after}));
    }
}

// A call that gave points elsewhere, or can be nothing but a point, must not be dropped.
static void refuse_unread_points(CodeScan *code) {
    for (size_t i = 0; i < code->unread_count && !code->scan->failed; i++) {
        const Token *close = code->unread[i].end - 1;
        const Span callee = code_form(close + close->reach);
        if (name_table_find(&code->calls, callee) != NONE ||
            (label_has(callee, VECTOR_WORDS) &&
             read_bracket_items(close + close->reach).has_digits)) {
            code_refuse_expression(code->scan, code->unread[i]);
        }
    }
}

static void read_pass(CodeScan *code, CallFilter filter) {
    code->filter = filter;
    code->scan->row_count = 0;
    code->skipped_call = NULL;
    code->unread_count = 0;
    read_items(code, code->all, NULL);
    refuse_unread_points(code);
}

// Beside a real list, `start = P` and `velocity = P` are no route.
static void drop_variables(PointScan *scan) {
    size_t listed = 0;
    for (size_t i = 0; i < scan->row_count; i++) {
        listed += !scan->rows[i].is_variable || scan->rows[i].list != NONE;
    }
    if (listed < 2) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < scan->row_count; i++) {
        const PointRow row = scan->rows[i];
        if (!row.is_variable || row.list != NONE) {
            scan->rows[kept++] = row;
        } else {
            scan_warning(scan, row.at, "this point is in no list, so it is left out");
        }
    }
    scan->row_count = kept;
}

void points_read_code(PointScan *scan) {
    CodeScan code = {.scan = scan};
    Token *block = tokens_read(scan, &code.all);
    if (block && !code_read_axis_arrays(scan, code.all) && !scan->failed) {
        read_pass(&code, CALLS_NAMED_AS_POINTS);
        if (!scan->row_count && code.skipped_call) {
            read_pass(&code, CALLS_LIKE_THE_FIRST);
        }
        if (scan->row_count == 1 && code.skipped_call) {
            scan_warning(scan, code_callee(code.skipped_call),
                         "'%.*s' is taken as a point's name: remove it if it is no point",
                         SPAN_ARGS(code_callee(code.skipped_call)));
            read_pass(&code, CALLS_ALL);
        }
        drop_variables(scan);
        if (!scan->row_count) {
            code_read_axis_values(scan, code.all);
        } else if (code.skipped_call) {
            scan_warning(scan, code_callee(code.skipped_call),
                         "'%.*s' does not look like a point, so its numbers are left out",
                         SPAN_ARGS(code_callee(code.skipped_call)));
        }
    }
    for (size_t i = 0; i < scan->row_count; i++) {
        scan->rows[i].list = int_max(scan->rows[i].list, 0);
    }
    name_table_free(&code.calls);
    free(code.unread);
    free(block);
}
