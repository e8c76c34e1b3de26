// This is the arithmetic of a recipe. It has whole numbers only, so that every machine agrees.
#pragma once

#include "core/random.h"
#include "core/text.h"

typedef struct {
    char *name, *text;
} Variable;

typedef struct {
    Variable *items;
    size_t count, capacity;
} Variables;

// This returns NULL if there is none.
Variable *variables_find(const Variables *variables, Span name);

// From the tightest, it has numbers, variables and brackets; A..B, a roll that includes both; * /
// and %; + and -; then < > and ~ (equals), which give 1 or 0. It returns false if `text` is no
// formula, or if it divides by 0 or passes a thousand million.
bool formula_value(Span text, const Variables *variables, Random *dice, int64_t *value);
