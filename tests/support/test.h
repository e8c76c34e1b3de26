// Check, with tests that register themselves. `waylay-tests WORD` runs the files whose path
// holds WORD. Tests run from the top of the checkout.
#pragma once

#include <check.h>

void test_register(const char *file, const TTest *test, int repeats);
void assert_contains(const char *text, const char *part);

// Runs the body `repeats` times, with Check's `_i` counting from 0.
#define TEST_LOOP(name, repeats)                                                                   \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void name##_register(void) {                               \
        test_register(__FILE__, name, (int)(repeats));                                             \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_LOOP(name, 1)
