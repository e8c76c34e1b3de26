// This splits code of the C family, Python, Lua or JSON into tokens, and drops its comments.
#pragma once

#include "convert/points/scan.h"

typedef enum {
    TOKEN_EDGE, // These stand before the first token and after the last.
    TOKEN_NAME,
    TOKEN_NUMBER, // A sign is a token of its own.
    TOKEN_STRING, // Its text has the quotes.
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_MARK, // This is any other character.
} TokenType;

typedef struct {
    const char *start;
    uint32_t length;
    int32_t reach; // A bracket's partner is this many tokens on. It is 0 for any other token.
    TokenType type;
    char mark; // This is the character of a bracket or mark. Any dash is '-'.
    bool starts_line;
} Token;

enum {
    TOKEN_MARGIN = 8 // Each side has so many edges, so that looking around needs no checks.
};

// The range runs from `start` up to `end`.
typedef struct {
    const Token *start, *end;
} Tokens;

// This returns the block to free, or NULL after an error. Brackets in `tokens` are balanced.
Token *tokens_read(PointScan *scan, Tokens *tokens);

Span token_text(const Token *token);
// This gives a name, or what is in a string.
Span token_label(const Token *token);
Span tokens_text(Tokens tokens);
bool token_is(const Token *token, const char *marks);
// This gives the token after it or, for a bracket, after its partner.
const Token *token_skip(const Token *token);
// This gives what is between a bracket and its partner.
Tokens tokens_inside(const Token *open);
// This takes tokens up to a comma outside brackets.
bool tokens_next_item(Tokens *rest, Tokens *item);
// This tells whether they are one number and nothing else: -12, 0x1F, 1.5f, 1_000, "12".
bool tokens_number(Tokens tokens, double *value);

// This gives the name before a bracket, on its line: Point(, Vector2<float>(, Point{.
Span code_callee(const Token *open);
// This gives its callee, or else the bracket itself.
Span code_form(const Token *open);
bool code_is_subscript(const Token *open);
// This finds the first token of the value that holds `token`: the `new` of `new geom.Point(`.
const Token *code_value_start(const Token *token);
// This gives the variable or key that holds the value at `start`, or an empty span.
Span code_name(const Token *start);
// This takes `x:`, `"x":`, `.x =` or `x =>` off an item.
Span code_take_key(Tokens *item);
// The statements `route.push(P)` and `route[0] = P` put their points in the list `route`.
Span code_owner(const Token *statement);

// These are in code_axes.c. They read code that gives x and y apart, such as `xs = [...]` with
// `ys = [...]` or `wp[0].x = 1; wp[0].y = 2`, and return whether it had any points.
bool code_read_axis_arrays(PointScan *scan, Tokens all);
bool code_read_axis_values(PointScan *scan, Tokens all);
void code_refuse_expression(PointScan *scan, Tokens expression);
