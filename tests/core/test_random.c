#include "core/random.h"
#include "support/test.h"

TEST(draws_match_the_published_splitmix64_values) {
    Random random = {0};
    ck_assert_uint_eq(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}
END_TEST

TEST(draws_below_a_count_are_even) {
    Random random = random_stream(7, 3);
    int seen[6] = {0};
    for (int i = 0; i < 60000; i++) {
        seen[random_below(&random, 6)]++;
    }
    for (int i = 0; i < 6; i++) {
        ck_assert(seen[i] > 9500 && seen[i] < 10500);
    }
}
END_TEST

TEST(seeds_and_streams_differ) {
    ck_assert_uint_ne(random_stream(1, 2).state, random_stream(2, 1).state);
    ck_assert_uint_ne(random_stream(1, 2).state, random_stream(1, 3).state);
}
END_TEST
