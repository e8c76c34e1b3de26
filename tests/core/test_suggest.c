#include "core/memory.h"
#include "core/random.h"
#include "core/suggest.h"
#include "core/vec.h"
#include "support/test.h"

static const char *const WORDS[] = {"spawn", "speed", "wave", "health", "at"};
static const char *const CASES[][2] = {
    {"spwan", "did you mean 'spawn'?"},
    {"SPEEED", "did you mean 'speed'?"},
    {"wav", "did you mean 'wave'?"},
    {"helth", "did you mean 'health'?"},
    {"banana", "no idea"},
    {"x", "no idea"},
};

TEST_LOOP(only_a_near_word_is_suggested, COUNT_OF(CASES)) {
    const Suggestion nearest = suggest_among(span_of(CASES[_i][0]), WORDS, COUNT_OF(WORDS));
    const ShortText advice = suggest_advice(&nearest, "no idea");
    ck_assert_str_eq(advice.text, CASES[_i][1]);
}
END_TEST

enum {
    LETTERS = 12
};

static int whole_table_distance(Span a, Span b) {
    int table[LETTERS + 1][LETTERS + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            table[i][j] = i == 0 || j == 0
                              ? (int)(i + j)
                              : int_min(int_min(table[i - 1][j], table[i][j - 1]) + 1,
                                        table[i - 1][j - 1] + (a.start[i - 1] != b.start[j - 1]));
            if (i > 1 && j > 1 && a.start[i - 1] == b.start[j - 2] &&
                a.start[i - 2] == b.start[j - 1]) {
                table[i][j] = int_min(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[a.length][b.length];
}

TEST(the_distance_is_that_of_the_whole_table) {
    Random random = random_stream(1, 0);
    for (int round = 0; round < 20000; round++) {
        char letters[2 * LETTERS];
        for (size_t i = 0; i < sizeof letters; i++) {
            letters[i] = (char)('a' + random_below(&random, 2));
        }
        const Span word = {letters, 2 + (size_t)random_below(&random, LETTERS - 1)};
        const Span other = {letters + LETTERS, 1 + (size_t)random_below(&random, LETTERS)};
        Suggestion nearest = suggest_for(word);
        const int expected = int_min(nearest.distance, whole_table_distance(word, other));
        suggest_consider_span(&nearest, other);
        ck_assert_int_eq(nearest.distance, expected);
    }
}
END_TEST
