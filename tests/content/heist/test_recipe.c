#include "content/heist/heist.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void assert_writes(const char *recipe, uint64_t seed, const char *expected) {
    Problems problems = {0};
    char *level = recipe_write_level("recipe.txt", recipe, seed, 2, &problems);
    ck_assert_msg(level, "%s", problems.items[0].message);
    ck_assert_str_eq(level, expected);
    free(level);
}

// A released recipe must give the same bytes for ever, or its runs stop being official. This one
// uses all of the language, so never change what it expects.
TEST(a_recipe_gives_the_same_bytes_in_every_release) {
    assert_writes("include more.txt\n"
                  "@level\n"
                  "name [seed] at [heat]\n"
                  "include kit.txt\n"
                  "// A comment.\n"
                  "[n = 3][side[n] = [side]]\n"
                  "\n"
                  "[side3] [side] [side] [side] [side] [side] [side]\n"
                  "[1..1000] [-5..5 * 2] [10..20 + 100..200]\n"
                  "[if heat > 1]  hot [block]\n"
                  "[if heat ~ 1]  cold\n"
                  "[block]\n"
                  "\n"
                  "@side north | south | east\n"
                  "@side west\n"
                  "included more.txt\n"
                  "include kit.txt\n"
                  "@block\none\n[n]\n\n"
                  "@block\ntwo\n"
                  "included kit.txt\n"
                  "set player.lives 1\n",
                  20260131,
                  "name 20260131 at 2\ninclude kit.txt\n\nwest north east south north south west\n"
                  "289 6 118\n  hot two\none\n3\nincluded \"kit.txt\"\nset player.lives 1\n");
}
END_TEST

TEST(a_formula_follows_the_usual_order) {
    assert_writes("@level [x = 7][1 + 2 * 3] [(1 + 2) * -x] [x / 2] [x % 4] [9 - 3 - 2] [x > 6] "
                  "[x < 6] [x ~ 3 + 4] [4..4]",
                  1, "7 -21 3 3 4 1 0 1 4\n");
}
END_TEST

TEST_LOOP(no_card_comes_again_until_all_have_come, 8) {
    Problems problems = {0};
    char *level = recipe_write_level("", "@level [c][c][c][c][c][c][c][c]\n@c a | b | c | d",
                                     (uint64_t)_i, 1, &problems);
    for (int card = 'a'; card <= 'd'; card++) {
        ck_assert(memchr(level, card, 4) && memchr(level + 4, card, 4));
    }
    free(level);
}
END_TEST

static const struct {
    const char *line, *message;
} FAULTS[] = {
    {"[wavs]", "'wavs' is no deck"},     {"[1 / 0]", "is no deck"},  {"[5..1]", "is no deck"},
    {"[100000 * 100000]", "is no deck"}, {"[(1 + 2]", "is no deck"}, {"[]", "is no deck"},
    {"[1 + 2", "never closed"},          {"[level]", "never ends"},
};

TEST_LOOP(a_fault_is_named_with_its_line, sizeof FAULTS / sizeof *FAULTS) {
    Problems problems = {0};
    char *recipe = string_format("@level\nfine\n%s\n", FAULTS[_i].line);
    ck_assert_ptr_null(recipe_write_level("recipe.txt", recipe, 1, 1, &problems));
    ck_assert_uint_eq(problems.errors, 1);
    ck_assert_int_eq(problems.items[0].line, 3);
    ck_assert_msg(strstr(problems.items[0].message, FAULTS[_i].message), "%s",
                  problems.items[0].message);
    problems_free(&problems);
    free(recipe);
}
END_TEST

TEST(a_heist_is_known_by_its_name) {
    HeistId id;
    ck_assert(heist_identify("Heist 9007199254740991", &id));
    ck_assert(id.seed == 9007199254740991 && id.heat == 1);
    ck_assert(heist_identify("Heist 0, heat 6", &id));
    ck_assert(id.seed == 0 && id.heat == 6);
    static const char *const others[] = {"Heist",           "Heist ",           "Heist 4 u",
                                         "Heist 4, heat 7", "Heist 4, heat 10", "Heist -4",
                                         "Endless 4",       "Heist 4, heat "};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        ck_assert_msg(!heist_identify(others[i], &id), "%s", others[i]);
    }
}
END_TEST
