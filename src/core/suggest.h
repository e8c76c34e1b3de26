// This finds the nearest of some words to a misspelt one. Nothing here allocates.
//
//     Suggestion nearest = suggest_for(word);
//     for (...) suggest_consider(&nearest, candidate);
//     problems_error(..., "unknown key '%.*s': %s", SPAN_ARGS(word),
//                    suggest_advice(&nearest, "see the list in the manual").text);
#pragma once

#include "core/text.h"

typedef struct {
    Span word;
    Span best; // This points into a candidate. It is empty while nothing is near enough.
    int distance;
} Suggestion;

Suggestion suggest_for(Span word);
// The first of equally near candidates wins.
void suggest_consider(Suggestion *suggestion, const char *candidate);
void suggest_consider_span(Suggestion *suggestion, Span candidate);
Suggestion suggest_among(Span word, const char *const *candidates, size_t count);

// This gives "did you mean 'speed'?", or `otherwise`.
ShortText suggest_advice(const Suggestion *suggestion, const char *otherwise);
