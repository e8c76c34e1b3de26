#include "convert/points/code_tokens.h"

#include "convert/document.h"
#include "convert/label.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIMIT_TOKENS = 3000000,
    LONGEST_NUMBER = 64
};

static bool is_in_name(uint32_t character) {
    return ascii_is_letter(character) || ascii_is_digit(character) || character == '_' ||
           character == '$' || (character >= 0xC0 && character < 0x2000);
}

// The scan's text ends with a NUL, so these look ahead freely.
static size_t comment_length(const char *at) {
    const bool c_block = at[0] == '/' && at[1] == '*';
    if (c_block || strncmp(at, "--[[", 4) == 0) {
        const char *end = strstr(at + 2, c_block ? "*/" : "]]");
        return end ? (size_t)(end + 2 - at) : strlen(at);
    }
    const bool lua = at[0] == '-' && at[1] == '-' && !strchr(");,]0123456789", at[2]);
    return at[0] == '#' || (at[0] == '/' && at[1] == '/') || lua ? strcspn(at, "\n") : 0;
}

static size_t number_length(const char *at) {
    size_t length = 0;
    while (at[length] == '.' ||
           ((unsigned char)at[length] < 0x80 && is_in_name((uint32_t)at[length])) ||
           ((at[length] == '-' || at[length] == '+') && (at[length - 1] | ' ') == 'e')) {
        length++;
    }
    return length;
}

// This gives 2 for a double quote, 1 for a single one and 0 for anything else.
static int quote_family(uint32_t character) {
    if (character == '"' || (character >= 0x201C && character <= 0x201E)) {
        return 2;
    }
    return character == '\'' || (character >= 0x2018 && character <= 0x201A);
}

// The text follows the opening quote. One that its line does not close is an apostrophe.
static bool take_string(Span *rest, int family) {
    for (Span ahead = *rest; ahead.length && *ahead.start != '\n';) {
        const uint32_t character = text_next_character(&ahead);
        if (character == '\\' && ahead.length && (family == 2 || *ahead.start != '\'')) {
            text_next_character(&ahead);
        } else if (quote_family(character) == family) {
            *rest = ahead;
            return true;
        }
    }
    return false;
}

// Each family of quote that is known not to close on this line has a bit in `unclosed`.
static Token take_token(Span *rest, unsigned *unclosed) {
    Token token = {.start = rest->start, .type = TOKEN_MARK};
    const char *end = span_end(*rest);
    const uint32_t first = text_next_character(rest);
    const int family = quote_family(first);
    if (ascii_is_digit(*token.start) || (first == '.' && ascii_is_digit(token.start[1]))) {
        token.type = TOKEN_NUMBER;
        *rest = span_between(token.start + number_length(token.start), end);
    } else if (is_in_name(first)) {
        token.type = TOKEN_NAME;
        for (Span ahead = *rest; ahead.length && is_in_name(text_next_character(&ahead));) {
            *rest = ahead;
        }
    } else if (family && !(*unclosed & (unsigned)family) && take_string(rest, family)) {
        token.type = TOKEN_STRING;
    } else {
        *unclosed |= (unsigned)family;
        const bool dash = first == 0x2212 || (first >= 0x2010 && first <= 0x2014);
        token.mark = (char)(dash ? '-' : first < 0x80 ? first : '?');
        if (token_is(&token, "([{)]}")) {
            token.type = token_is(&token, "([{") ? TOKEN_OPEN : TOKEN_CLOSE;
        }
    }
    token.length = (uint32_t)(rest->start - token.start);
    return token;
}

// A bracket that closes nothing is the tail of a careless selection, and becomes a `;`.
static void pair_brackets(PointScan *scan, Token *start, const Token *end) {
    Token *open[LIMIT_NESTING];
    int depth = 0;
    for (Token *token = start; token < end && !scan->failed; token++) {
        if (token->type == TOKEN_OPEN && depth == LIMIT_NESTING) {
            scan_error(scan, token_text(token),
                       "this is nested too deeply: the limit is 100 levels");
        } else if (token->type == TOKEN_OPEN) {
            open[depth++] = token;
        } else if (token->type == TOKEN_CLOSE && depth == 0) {
            token->type = TOKEN_MARK;
            token->mark = ';';
        } else if (token->type == TOKEN_CLOSE) {
            Token *partner = open[depth - 1];
            if (token->mark != partner->mark + (partner->mark == '(' ? 1 : 2)) {
                break;
            }
            depth--;
            partner->reach = (int32_t)(token - partner);
            token->reach = -partner->reach;
        }
    }
    if (depth) {
        scan_error(scan, token_text(open[depth - 1]),
                   "this bracket is never closed: close it, or copy the list to its end");
    }
}

Token *tokens_read(PointScan *scan, Tokens *tokens) {
    size_t capacity = TOKEN_MARGIN;
    size_t count = TOKEN_MARGIN;
    Token *block = memory_zeroed(capacity, sizeof *block);
    bool starts_line = true;
    unsigned unclosed = 0;
    for (Span rest = scan->text; rest.length && !scan->failed;) {
        Span ahead = rest;
        const size_t comment = comment_length(rest.start);
        if (comment) {
            rest = span_skip(rest, comment);
        } else if (character_is_space(text_next_character(&ahead))) {
            starts_line |= *rest.start == '\n';
            unclosed = starts_line ? 0 : unclosed;
            rest = ahead;
        } else if (count == LIMIT_TOKENS) {
            scan_error(scan, ((Span){rest.start, 0}),
                       "too many waypoints, or too much code: the limit is 100,000 waypoints in "
                       "3,000,000 words and signs");
        } else {
            ARRAY_PUSH(block, count, capacity, take_token(&rest, &unclosed));
            block[count - 1].starts_line = starts_line;
            starts_line = false;
        }
    }
    for (int i = 0; i < TOKEN_MARGIN; i++) {
        ARRAY_PUSH(block, count, capacity, ((Token){span_end(scan->text), .starts_line = true}));
    }
    *tokens = (Tokens){block + TOKEN_MARGIN, block + count - TOKEN_MARGIN};
    pair_brackets(scan, block + TOKEN_MARGIN, tokens->end);
    if (scan->failed) {
        free(block);
        return NULL;
    }
    return block;
}

Span token_text(const Token *token) {
    return (Span){token->start, token->length};
}

Span token_label(const Token *token) {
    const bool is_label = token->type == TOKEN_STRING || token->type == TOKEN_NAME;
    return is_label ? span_unquote(token_text(token)) : (Span){0};
}

Span tokens_text(Tokens tokens) {
    return span_between(tokens.start->start, tokens.end > tokens.start
                                                 ? span_end(token_text(tokens.end - 1))
                                                 : tokens.start->start);
}

bool token_is(const Token *token, const char *marks) {
    return token->mark && strchr(marks, token->mark);
}

const Token *token_skip(const Token *token) {
    return token + (token->type == TOKEN_OPEN ? token->reach : 0) + 1;
}

Tokens tokens_inside(const Token *open) {
    return (Tokens){open + 1, open + open->reach};
}

bool tokens_next_item(Tokens *rest, Tokens *item) {
    if (rest->start >= rest->end) {
        return false;
    }
    const Token *end = rest->start;
    while (end < rest->end && end->mark != ',') {
        end = token_skip(end);
    }
    *item = (Tokens){rest->start, end};
    rest->start = end + 1;
    return true;
}

static bool read_literal(Span text, double *value) {
    char plain[LONGEST_NUMBER + 1] = {0};
    size_t length = 0;
    if (text.length > LONGEST_NUMBER) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        if (text.start[i] != '_') {
            plain[length++] = text.start[i];
        }
    }
    if (plain[0] == '0' && (plain[1] | ' ') == 'x') {
        char *end = NULL;
        *value = (double)strtoull(plain, &end, 16);
        return !*end;
    }
    const Span suffix = span_of(plain + strspn(plain, "0123456789.eE+-"));
    return (!suffix.length || label_is(suffix, "f d l u m ul f32 f64 i16 i32 i64 u32")) &&
           number_read(span_between(plain, suffix.start), value) == NUMBER_OK;
}

bool tokens_number(Tokens tokens, double *value) {
    const bool signed_number = token_is(tokens.start, "+-");
    const Token *token = tokens.start + signed_number;
    if (token + 1 != tokens.end) {
        return false;
    }
    const bool fine = token->type == TOKEN_STRING
                          ? number_read(token_text(token), value) == NUMBER_OK
                          : token->type == TOKEN_NUMBER && read_literal(token_text(token), value);
    *value = fine && tokens.start->mark == '-' ? -*value : *value;
    return fine;
}

Span code_callee(const Token *open) {
    const Token *name = open - 1;
    name -= name->mark == '>' && name[-2].mark == '<' ? 3 : 0;
    const Span text = token_text(name);
    const bool called = name->type == TOKEN_NAME && open->mark != '[' && !open->starts_line &&
                        !label_is(text, "return in yield");
    return called ? text : (Span){0};
}

Span code_form(const Token *open) {
    return code_callee(open).length ? code_callee(open) : token_text(open);
}

bool code_is_subscript(const Token *open) {
    const bool touches = open[-1].start && span_end(token_text(open - 1)) == open->start;
    return open->mark == '[' && touches && open[-1].type == TOKEN_NAME;
}

const Token *code_value_start(const Token *token) {
    if (token->type != TOKEN_OPEN || !code_callee(token).length) {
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

Span code_name(const Token *start) {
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
    // This reads a typed name, as in `path:Vector.<Point> =`.
    const Token *colon = name;
    for (int i = 0; i < 6 && !colon->starts_line && !token_is(colon, ":;,{"); i++) {
        colon--;
    }
    const bool typed = sign->mark == '=' && colon->mark == ':' && colon[-1].type == TOKEN_NAME &&
                       colon[-2].mark != ':';
    return token_label(typed ? colon - 1 : name);
}

Span code_take_key(Tokens *item) {
    const Token *key = item->start + (item->start->mark == '.');
    if (key + 2 >= item->end || !token_is(key + 1, ":=") || token_is(key + 2, ":=")) {
        return (Span){0};
    }
    item->start = key + 2 + (key[2].mark == '>');
    return key->type == TOKEN_NUMBER ? token_text(key) : token_label(key);
}

Span code_owner(const Token *statement) {
    statement += label_is(token_text(statement), "this self") ? 2 : 0;
    const bool method = statement[1].mark == '.' && statement[3].mark == '(';
    return statement->type == TOKEN_NAME && (method || statement[1].mark == '[')
               ? token_text(statement)
               : (Span){0};
}
