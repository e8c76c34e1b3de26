#include "content/heist/formula.h"

#include "core/memory.h"
#include "core/number.h"

#include <string.h>

enum {
    LARGEST = 1000000000,
    DEEPEST = 64,
};

// The loosest come first. A roll is the only operator of two characters.
static const char *const OPERATORS[] = {"<>~", "+-", "*/%", "."};

typedef struct {
    Span rest;
    const Variables *variables;
    Random *dice;
    int depth;
    bool failed;
} Formula;

Variable *variables_find(const Variables *variables, Span name) {
    for (size_t i = 0; i < variables->count; i++) {
        if (span_is(name, variables->items[i].name)) {
            return &variables->items[i];
        }
    }
    return NULL;
}

// This takes the next character if it is one of `choices`, and returns it or else 0.
static char take(Formula *formula, const char *choices) {
    formula->rest = span_trim(formula->rest);
    if (!formula->rest.length || !strchr(choices, *formula->rest.start)) {
        return 0;
    }
    formula->rest.length--;
    return *formula->rest.start++;
}

static int64_t word_value(Formula *formula) {
    const char *start = formula->rest.start;
    const char *end = start;
    while (end < span_end(formula->rest) && !strchr("<>~+-*/%.() ", *end)) {
        end++;
    }
    formula->rest = span_between(end, span_end(formula->rest));
    const Span word = span_between(start, end);
    const Variable *variable = variables_find(formula->variables, word);
    double number = 0;
    formula->failed |=
        number_read(variable ? span_of(variable->text) : word, &number) != NUMBER_OK ||
        number > LARGEST || number < -LARGEST;
    return formula->failed ? 0 : (int64_t)number;
}

static int64_t apply(Formula *formula, char sign, int64_t left, int64_t right) {
    switch (sign) {
    case '<':
        return left < right;
    case '>':
        return left > right;
    case '~':
        return left == right;
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '.':
        formula->failed |= right < left;
        return right < left ? 0 : left + random_below(formula->dice, (int32_t)(right - left + 1));
    default:
        formula->failed |= right == 0;
        return right == 0 ? 0 : sign == '/' ? left / right : left % right;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): DEEPEST bounds it.
static int64_t value_at(Formula *formula, size_t rank) {
    int64_t value = 0;
    formula->failed |= ++formula->depth > DEEPEST;
    if (formula->failed) {
        return 0;
    }
    if (rank < COUNT_OF(OPERATORS)) {
        value = value_at(formula, rank + 1);
        for (char sign; !formula->failed && (sign = take(formula, OPERATORS[rank]));) {
            formula->failed |= sign == '.' && !take(formula, ".");
            const int64_t right = value_at(formula, rank + 1);
            value = apply(formula, sign, value, right);
            formula->failed |= value > LARGEST || value < -LARGEST;
        }
    } else if (take(formula, "-")) {
        value = -value_at(formula, rank);
    } else if (take(formula, "(")) {
        value = value_at(formula, 0);
        formula->failed |= !take(formula, ")");
    } else {
        value = word_value(formula);
    }
    formula->depth--;
    return formula->failed ? 0 : value;
}

bool formula_value(Span text, const Variables *variables, Random *dice, int64_t *value) {
    Formula formula = {.rest = text, .variables = variables, .dice = dice};
    *value = value_at(&formula, 0);
    return !formula.failed && !span_trim(formula.rest).length;
}
