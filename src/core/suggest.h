// The nearest of some words to a misspelt one. Nothing here allocates.
//
//     Suggestion nearest = suggest_for(word);
//     for (...) suggest_consider(&nearest, candidate);
//     problems_error(..., "unknown key '%.*s': %s", SPAN_ARGS(word),
//                    suggest_advice(&nearest, "see the list in the manual").text);
#pragma once

#include "core/text.h"

typedef struct {
    Span word;
    Span best; // empty while nothing is near enough; points into the candidate
    int distance;
} Suggestion;

Suggestion suggest_for(Span word);
// The first of equally near candidates wins.
void suggest_consider(Suggestion *suggestion, const char *candidate);
void suggest_consider_span(Suggestion *suggestion, Span candidate);
Suggestion suggest_among(Span word, const char *const *candidates, size_t count);

typedef struct {
    char text[256];
} SuggestionText;

// "did you mean 'speed'?", or `otherwise`.
SuggestionText suggest_advice(const Suggestion *suggestion, const char *otherwise);
