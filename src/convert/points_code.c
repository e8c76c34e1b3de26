// Points in source code and JSON. A point is a bracket of numbers, a bracket with the keys x and y,
// or a QuakeC vector; a bracket with several points in it is a list.
#include "convert/code_axes.h"

#include "content/rules.h"
#include "convert/label.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

static const char VECTOR_WORDS[] = "vec vector fvector point pointf cgpoint float xyz";
static const char POINT_WORDS[] =
    "vec vector fvector ivec point points pointf cgpoint pt p v float waypoint waypoints wp pos "
    "position coord coordinate node ccp line move new add push append emplace array list pair";
static const char OTHER_WORDS[] =
    "color colour rgb rgba size scale rotation angles velocity "
    "direction bbox bounds tint mins maxs range random setsize style screen window resolution";

typedef struct {
    Draft *draft;
    Tokens all;
    bool any_call;    // the first pass takes only calls that sound like points
    Span call;        // the last that gave a point
    NameTable calls;  // the forms of all brackets that did
    Tokens *suspects; // calls with other arguments than numbers
    size_t suspect_count, suspect_capacity;
    const Token *other; // the first call with numbers that was passed over
} Code;

// The name before a bracket, on its line: Point(, Vector2<float>(, Point{.
static Span callee_of(const Token *open) {
    const Token *name = open - 1;
    name -= name->mark == '>' && name[-2].mark == '<' ? 3 : 0;
    const Span text = token_text(name);
    const bool called = name->type == TOKEN_NAME && open->mark != '[' && !open->starts_line &&
                        !span_is(text, "return") && !span_is(text, "in") && !span_is(text, "yield");
    return called ? text : (Span){0};
}

// Its callee, or else the bracket itself.
static Span form_of(const Token *open) {
    return callee_of(open).length ? callee_of(open) : token_text(open);
}

static bool is_subscript(const Token *open) {
    const bool touches = open[-1].start && span_end(token_text(open - 1)) == open->start;
    return open->mark == '[' && touches && open[-1].type == TOKEN_NAME;
}

// The first token of the value that holds `token`: the `new` of `new geom.Point(`.
static const Token *value_start(const Token *token) {
    if (token->type != TOKEN_OPEN || !callee_of(token).length) {
        return token;
    }
    token -= token[-1].mark == '>' ? 4 : 1;
    for (int i = 0; i < 4 && !token->starts_line; i++) {
        const bool scoped = token[-1].mark == ':' && token[-2].mark == ':';
        const int step = scoped ? 3 : token[-1].mark == '.' ? 2 : 0;
        token -= step && token[-step].type == TOKEN_NAME ? step : 0;
    }
    return token - span_is(token_text(token - 1), "new");
}

// What the value at `start` is assigned to, or its key; else empty.
static Span name_of(const Token *start) {
    const Token *sign = start - 1;
    for (int i = 0; i < 8 && sign->type != TOKEN_EDGE && !token_is(sign, "=:,;({"); i++) {
        sign += (sign->type == TOKEN_CLOSE ? sign->reach : 0) - 1;
    }
    if (!token_is(sign, "=:")) {
        return (Span){0};
    }
    const Token *name = sign - 1 - (sign[-1].mark == ':');
    while (name->mark == ']') {
        name += name->reach - 1;
    }
    // `path:Vector.<Point> =`
    const Token *colon = name;
    for (int i = 0; i < 6 && !colon->starts_line && !token_is(colon, ":;,{"); i++) {
        colon--;
    }
    const bool typed = sign->mark == '=' && colon->mark == ':' && colon[-1].type == TOKEN_NAME &&
                       colon[-2].mark != ':';
    return token_label(typed ? colon - 1 : name);
}

// Takes `x:`, `"x":`, `.x =` or `x =>` off an item.
static Span take_key(Tokens *item) {
    const Token *key = item->start + (item->start->mark == '.');
    if (key + 2 >= item->end || !token_is(key + 1, ":=") || token_is(key + 2, ":=")) {
        return (Span){0};
    }
    item->start = key + 2 + (key[2].mark == '>');
    return key->type == TOKEN_NUMBER ? token_text(key) : token_label(key);
}

// Fills the row from the words of '100 50 -40', and returns how many there are.
static int read_spaced_numbers(const Token *string, Row *row) {
    Span rest = token_label(string);
    int words = 0;
    for (Span word; words < ROW_CELLS && text_next_word(&rest, &word); words++) {
        row->cell_count += number_read(word, &row->cells[words]) == NUMBER_OK;
    }
    return words;
}

static bool is_quake_vector(const Token *token) {
    Row row = {0};
    return token->type == TOKEN_STRING && read_spaced_numbers(token, &row) == 3 &&
           row.cell_count >= 2;
}

// What a bracket's items say, each taken alone.
typedef struct {
    int count, numbers, strings;
    Row row; // the bare numbers
    Tokens keyed[LABEL_COUNT];
    int ranks[LABEL_COUNT];
    bool has_digits;
} Survey;

static Survey survey(const Token *open) {
    Survey found = {0};
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item); found.count++) {
        const Span key = take_key(&item);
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
            found.strings += (key.length && found.numbers >= 2) ||
                             (!key.length && (item.start->type == TOKEN_STRING ||
                                              span_is(word, "true") || span_is(word, "false")));
        }
        for (const Token *token = item.start; token < item.end; token = token_skip(token)) {
            found.has_digits |= token->type == TOKEN_NUMBER;
        }
    }
    found.row.cell_count = int_min(found.numbers, ROW_CELLS);
    return found;
}

static void number_by_key(const Survey *found, Row *row) {
    const Tokens value = found->keyed[LABEL_NUMBER];
    if (value.start && (tokens_number(value, &row->number) ||
                        label_number(token_label(value.start), &row->number))) {
        row->numbered = NUMBERED_SURELY;
    }
}

// `wp[2] = P`, `2: P`, `2. P`, `2) P` and `wp2 = P`.
static void number_by_place(const Token *start, Row *row) {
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
    } else if (token_is(start - 1, "=:") && label_number(name_of(start), &row->number)) {
        row->numbered = NUMBERED_PERHAPS;
    }
}

static void add_point(Code *code, const Token *token, Row row) {
    const Tokens value = {value_start(token), token_skip(token)};
    const bool bullet = value.start[-1].starts_line && value.start[-1].mark == '-';
    const bool arrow = value.end->mark == '-' && value.end[1].mark == '>';
    const bool before = token_is(value.start - 1, "+-*/") && !bullet;
    const bool after = token_is(value.end, "+-*/") && !value.end->starts_line && !arrow;
    if (before || after) {
        code_refuse_expression(code->draft,
                               (Tokens){value.start - before, value.end + (after ? 2 : 0)});
    }
    row.at = tokens_text(value);
    row.list = NONE;
    row.is_variable = value.start[-1].mark == '=' && value.start[-2].type == TOKEN_NAME;
    number_by_place(value.start, &row);
    draft_add(code->draft, row);
}

// '100 50 -40', or a string such as "100,50".
static void read_vector(Code *code, const Token *string) {
    Row row = {.is_vector = true};
    const Span rest = token_label(string);
    Vec point;
    if (rest.length > 100 || label_has(token_label(string - 1), OTHER_WORDS) ||
        label_has(name_of(string), OTHER_WORDS)) {
        return;
    }
    if (!span_has(rest, ';') && number_read_point(rest, &point) == NUMBER_OK) {
        add_point(code, string, row_of((double)point.x, (double)point.y, rest));
        return;
    }
    const int words = read_spaced_numbers(string, &row);
    if (row.cell_count == words && words >= 2 && words <= 3) {
        add_point(code, string, row);
    } else if (*string->start == '\'' && words == 3 && row.cell_count == 2) {
        code_refuse_expression(code->draft, (Tokens){string, string + 1});
    }
}

// One long array of numbers: triples if it is laid out in lines of three, else pairs.
static void read_flat(Code *code, const Token *open, int count) {
    int lines = 0;
    int fitting[2] = {0, 0};
    int index = 0;
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item); index++) {
        lines += index == 0 || item.start->starts_line;
        fitting[0] += index % 2 == 0 && (index == 0 || item.start->starts_line);
        fitting[1] += index % 3 == 0 && (index == 0 || item.start->starts_line);
    }
    const int width = fitting[1] == lines && lines * 3 == count ? 3 : 2;
    if (count % width) {
        draft_error(code->draft, token_text(open),
                    "these %d numbers do not make pairs: put each point in brackets of its own",
                    count);
    } else if (fitting[width - 2] * width != count) {
        draft_warning(code->draft, token_text(open),
                      "these numbers are taken in pairs, as x, y, x, y: if that is wrong, put each "
                      "point in brackets of its own");
    }
    Row row = {.list = draft_list(code->draft, name_of(value_start(open)))};
    for (Tokens rest = tokens_inside(open), item; tokens_next_item(&rest, &item);) {
        tokens_number(item, &row.cells[row.cell_count++]);
        if (row.cell_count == width) {
            row.at = tokens_text(item);
            draft_add(code->draft, row);
            row.cell_count = 0;
        }
    }
}

static bool accepts_call(Code *code, const Token *open) {
    const Span callee = callee_of(open);
    const bool other =
        label_has(callee, OTHER_WORDS) || label_has(name_of(value_start(open)), OTHER_WORDS);
    if (other || (callee.length && !label_has(callee, POINT_WORDS) &&
                  !(code->any_call && (!code->call.length || span_same(callee, code->call))))) {
        code->other = code->other || other ? code->other : open;
        return false;
    }
    if (callee.length) {
        code->call = callee;
    }
    name_table_put(&code->calls, form_of(open), 1);
    return true;
}

// Whether the bracket was a point, or was dealt with otherwise.
static bool read_point(Code *code, const Token *open, const Survey *found) {
    Row row = found->row;
    const Tokens x = found->keyed[LABEL_X];
    const Tokens y = found->keyed[LABEL_Y];
    if (x.start && y.start && found->has_digits) {
        row = (Row){.cell_count = 2, .is_vector = true};
        if (!tokens_number(x, &row.cells[0])) {
            code_refuse_expression(code->draft, x);
        } else if (!tokens_number(y, &row.cells[1])) {
            code_refuse_expression(code->draft, y);
        }
        number_by_key(found, &row);
        add_point(code, open, row);
        return true;
    }
    if (found->numbers < 2 || found->numbers + found->strings < found->count) {
        return false;
    }
    const bool in_list = open[-1].type == TOKEN_OPEN || token_is(open - 1, ",");
    const bool is_array = !callee_of(open).length || label_has(callee_of(open), "array list");
    if (!accepts_call(code, open)) {
        return true;
    }
    if (is_array && !found->strings && found->numbers > (in_list ? ROW_CELLS : 3)) {
        read_flat(code, open, found->numbers);
    } else {
        row.is_vector = label_has(callee_of(open), VECTOR_WORDS) && found->numbers <= 3 &&
                        !label_has(callee_of(open), "way add create");
        add_point(code, open, row);
    }
    return true;
}

static size_t count_loose(const Draft *draft, size_t from) {
    size_t count = 0;
    for (size_t i = from; i < draft->row_count; i++) {
        count += draft->rows[i].list == NONE;
    }
    return count;
}

// A bracket round one point may number it: `{id: 2, at: P}`, `create_waypoint(P, 2)`.
static void number_by_wrapper(const Token *open, const Survey *found, Row *row) {
    number_by_key(found, row);
    if (row->numbered != NUMBERED_SURELY && found->numbers) {
        const bool quake = open[1].type == TOKEN_STRING && found->count == 2;
        row->number = found->row.cells[0];
        row->numbered = quake ? NUMBERED_SURELY : NUMBERED_PERHAPS;
    }
    number_by_place(value_start(open), row);
}

static void read_bracket(Code *code, const Token *open);

// `route.push(P)` and `route[0] = P` put their points in the list `route`.
static Span owner_of(const Token *statement) {
    const bool member =
        span_is(token_text(statement), "this") || span_is(token_text(statement), "self");
    statement += member ? 2 : 0;
    const bool method = statement[1].mark == '.' && statement[3].mark == '(';
    return statement->type == TOKEN_NAME && (method || statement[1].mark == '[')
               ? token_text(statement)
               : (Span){0};
}

static void read_item(Code *code, Tokens item) {
    Draft *draft = code->draft;
    const Token *statement = item.start;
    for (const Token *token = item.start; token < item.end && !draft->failed;
         token = token_skip(token)) {
        const size_t first = draft->row_count;
        statement = token[-1].mark == ';' || (token->starts_line && token->type == TOKEN_NAME)
                        ? token
                        : statement;
        if (token->type == TOKEN_STRING && token[1].mark != ':') {
            read_vector(code, token);
        } else if (token->type == TOKEN_OPEN && !is_subscript(token)) {
            read_bracket(code, token);
        }
        const bool is_statement =
            statement[-1].type == TOKEN_EDGE || !token_is(statement - 1, ",([");
        if (is_statement && draft->row_count == first + 1 && draft->rows[first].list == NONE &&
            owner_of(statement).length) {
            draft->rows[first].list = draft_list_named(draft, owner_of(statement));
        }
    }
}

// Whether an item with no point in it stands where a list needs one.
static bool should_be_point(Tokens item, const Token *open) {
    const Span key = take_key(&item);
    if (item.start >= item.end || (key.length && !label_number(key, &(double){0}))) {
        return false;
    }
    const bool bracket = item.start->type == TOKEN_OPEN && token_skip(item.start) == item.end;
    return bracket || (open && open->mark != '(' && item.start->type != TOKEN_STRING &&
                       !tokens_number(item, &(double){0}));
}

// Returns how many items held a point of no list yet.
static int read_items(Code *code, Tokens rest, const Token *open) {
    Draft *draft = code->draft;
    Tokens odd = {0};
    int holders = 0;
    bool statements = false;
    for (const Token *token = rest.start; token < rest.end; token = token_skip(token)) {
        statements |= token->mark == ';';
    }
    for (Tokens item; !draft->failed && tokens_next_item(&rest, &item);) {
        const size_t first = draft->row_count;
        read_item(code, item);
        holders += count_loose(draft, first) == 1;
        if (draft->row_count == first && !odd.start && should_be_point(item, open)) {
            odd = item;
        }
    }
    const bool lists = holders > 1 || (holders && (!open || open->mark != '('));
    if (odd.start && lists && !(statements && open)) {
        const Span text = tokens_text(odd);
        draft_error(draft, text,
                    "'%.*s' is not a point of plain numbers, and an expression is not run: write "
                    "its x and y",
                    SPAN_ARGS(text));
    }
    return statements ? 0 : holders;
}

// Not a function's definition, a block, or a bracket of other things.
static bool could_be_point(const Token *open, const Survey *found) {
    if (callee_of(open).length) {
        return found->count > 1 && (found->has_digits || !token_is(token_skip(open), "{:"));
    }
    return found->count > 1 && found->count <= 3 && found->has_digits && !found->strings &&
           open->mark != '{';
}

static void read_bracket(Code *code, const Token *open) {
    Draft *draft = code->draft;
    const Survey found = survey(open);
    if ((is_quake_vector(open + open->reach - 1) && label_has(callee_of(open), OTHER_WORDS)) ||
        read_point(code, open, &found)) {
        return;
    }
    const size_t first = draft->row_count;
    // In `waypoint('100 50 24', '0 90 0', 1)`, the later vectors are angles or links.
    const bool has_extras = callee_of(open).length && found.numbers && is_quake_vector(open + 1);
    const int holders =
        read_items(code, has_extras ? (Tokens){open + 1, open + 2} : tokens_inside(open), open);
    const Token *after = token_skip(open);
    if (holders > 1) {
        const int32_t list = draft_list(draft, name_of(value_start(open)));
        for (size_t i = first; i < draft->row_count; i++) {
            draft->rows[i].list = draft->rows[i].list == NONE ? list : draft->rows[i].list;
        }
    } else if (draft->row_count == first + 1) {
        number_by_wrapper(open, &found, &draft->rows[first]);
        if (*draft->rows[first].at.start == '\'' && callee_of(open).length) {
            name_table_put(&code->calls, callee_of(open), 1);
        }
    } else if (draft->row_count == first && could_be_point(open, &found)) {
        ARRAY_PUSH(code->suspects, code->suspect_count, code->suspect_capacity,
                   ((Tokens){value_start(open), after}));
    }
}

// A call that gave points elsewhere, or can be nothing but a point, must not be dropped.
static void check_suspects(Code *code) {
    for (size_t i = 0; i < code->suspect_count && !code->draft->failed; i++) {
        const Token *close = code->suspects[i].end - 1;
        const Span callee = form_of(close + close->reach);
        if (name_table_find(&code->calls, callee) != NONE ||
            (label_has(callee, VECTOR_WORDS) && survey(close + close->reach).has_digits)) {
            code_refuse_expression(code->draft, code->suspects[i]);
        }
    }
}

static void read_pass(Code *code, bool any_call) {
    code->any_call = any_call;
    code->other = NULL;
    code->suspect_count = 0;
    read_items(code, code->all, NULL);
    check_suspects(code);
}

// Beside a real list, `start = P` and `velocity = P` are no route.
static void drop_variables(Draft *draft) {
    size_t listed = 0;
    for (size_t i = 0; i < draft->row_count; i++) {
        listed += !draft->rows[i].is_variable || draft->rows[i].list != NONE;
    }
    if (listed < 2) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < draft->row_count; i++) {
        const Row row = draft->rows[i];
        if (!row.is_variable || row.list != NONE) {
            draft->rows[kept++] = row;
        } else {
            draft_warning(draft, row.at, "this point is in no list, so it is left out");
        }
    }
    draft->row_count = kept;
}

void points_read_code(Draft *draft) {
    Code code = {.draft = draft};
    Token *block = tokens_read(draft, &code.all);
    if (block && !code_read_axis_arrays(draft, code.all) && !draft->failed) {
        read_pass(&code, false);
        if (!draft->row_count && code.other) {
            read_pass(&code, true);
        }
        drop_variables(draft);
        if (!draft->row_count) {
            code_read_axis_values(draft, code.all);
        } else if (code.other) {
            draft_warning(draft, callee_of(code.other),
                          "'%.*s' does not look like a point, so its numbers are left out",
                          SPAN_ARGS(callee_of(code.other)));
        }
    }
    for (size_t i = 0; i < draft->row_count; i++) {
        draft->rows[i].list = int_max(draft->rows[i].list, 0);
    }
    name_table_free(&code.calls);
    free(code.suspects);
    free(block);
}
