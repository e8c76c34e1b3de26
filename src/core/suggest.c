#include "core/suggest.h"

#include "core/vec.h"

#include <stdlib.h>

enum {
    LONGEST = 64,
    MOST_EDITS = 3
};

static void lower(Span text, uint32_t letters[LONGEST]) {
    for (size_t i = 0; i < text.length; i++) {
        letters[i] = character_lower((unsigned char)text.start[i]);
    }
}

// This counts insertions, removals, changes and swaps of neighbours, up to `limit`.
// Cells further than that from the table's diagonal cannot matter, and keep that value.
static int edit_distance(Span first, Span second, int limit) {
    uint32_t a[LONGEST];
    uint32_t b[LONGEST];
    lower(first, a);
    lower(second, b);
    const int a_length = (int)first.length;
    const int b_length = (int)second.length;
    int rows[3][LONGEST + 1];
    for (int j = 0; j <= LONGEST; j++) {
        rows[0][j] = int_min(j, limit);
        rows[1][j] = rows[2][j] = limit;
    }
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int from = int_max(i - limit + 1, 1);
        int least = row[from - 1] = int_min(i, limit);
        for (int j = from; j <= int_min(i + limit - 1, b_length); j++) {
            row[j] =
                int_min(int_min(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = int_min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
            least = int_min(least, row[j]);
        }
        if (least >= limit) {
            return limit;
        }
    }
    return rows[a_length % 3][b_length];
}

Suggestion suggest_for(Span word) {
    const int allowed = word.length < 5 ? 1 : word.length < 9 ? 2 : MOST_EDITS;
    return (Suggestion){.word = word, .distance = allowed + 1};
}

void suggest_consider_span(Suggestion *suggestion, Span candidate) {
    const Span word = suggestion->word;
    if (word.length > LONGEST || candidate.length > LONGEST ||
        abs((int)word.length - (int)candidate.length) >= suggestion->distance) {
        return;
    }
    const int distance = edit_distance(word, candidate, suggestion->distance);
    if (distance < suggestion->distance && (size_t)distance < word.length) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

void suggest_consider(Suggestion *suggestion, const char *candidate) {
    suggest_consider_span(suggestion, span_of(candidate));
}

Suggestion suggest_among(Span word, const char *const *candidates, size_t count) {
    Suggestion suggestion = suggest_for(word);
    for (size_t i = 0; i < count; i++) {
        suggest_consider(&suggestion, candidates[i]);
    }
    return suggestion;
}

ShortText suggest_advice(const Suggestion *suggestion, const char *otherwise) {
    const Span best = suggestion->best;
    return best.length ? short_text("did you mean '%.*s'?", (int)best.length, best.start)
                       : short_text("%s", otherwise);
}
