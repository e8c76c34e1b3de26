#include "core/memory.h"
#include "core/suggest.h"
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
    const SuggestionText advice = suggest_advice(&nearest, "no idea");
    ck_assert_str_eq(advice.text, CASES[_i][1]);
}
END_TEST
