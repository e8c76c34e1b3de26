#include "io/library/library.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/test.h"

#include <stdlib.h>

static Run *won_run(int32_t first, int32_t second, uint32_t assists) {
    Run *run = test_run("01.wave", SHORT_LEVEL, NULL);
    run->replay->assists = assists;
    test_win(run, first, second, 20);
    return run;
}

TEST(history_has_each_best_in_turn_and_where_attempts_end) {
    Library library = test_library();
    Run *reset = test_run("01.wave", SHORT_LEVEL, NULL);
    const uint64_t category = replay_category(reset->replay);
    test_play(reset, (Controls){0}, 15);
    test_record(&library, reset, "01");
    test_record(&library, won_run(90, 90, 0), "01");
    test_record(&library, won_run(120, 90, 0), "01");
    test_record(&library, won_run(20, 20, ASSIST_PRACTICE), "01");
    test_record(&library, won_run(30, 100, 0), "01");
    History history = library_history(&library, category, 0);
    ck_assert_int_eq(history.wins, 3);
    ck_assert_uint_eq(history.best_count, 2);
    ck_assert_int_eq(history.bests[0].entry->attempt, 2);
    ck_assert_int_eq(history.bests[1].entry->attempt, 4);
    ck_assert_ptr_eq(history.bests[1].times, history.best.times);
    ck_assert_int_eq(history.segments[0].usual, history.bests[0].times->splits[0]);
    ck_assert_int_eq(history.segments[0].ended, 1);
    ck_assert_int_eq(history.segments[1].ended, 0);
    history_free(&history);
    library_close(&library);
}
END_TEST

// It clears one wave, from `wait` ticks on, and stops `end` ticks later.
static void rival_add(Library *library, const char *name, int32_t wait, int32_t end) {
    Run *run = test_run("01.wave", SHORT_LEVEL, NULL);
    run->replay->origin.profile = 99;
    test_play(run, (Controls){0}, wait);
    while (split_count(run->replay) == 0) {
        test_play(run, (Controls){.aim = 1080, .buttons = BUTTON_FIRE}, 1);
    }
    test_play(run, (Controls){0}, end);
    ck_assert_uint_eq(split_count(run->replay), 1);
    library_add(library, name, run->replay);
    run_free(run);
}

TEST(a_rival_with_no_win_is_ranked_by_splits_and_not_by_giving_up_first) {
    Library library = test_library();
    rival_add(&library, "slow.wlr", 40, 0);
    rival_add(&library, "fast.wlr", 0, 100);
    const ReplayEntry *entry = &library.entries[0];
    size_t count = 0;
    LibraryRun *runs = library_rivals(&library, entry->version, &entry->options, &count);
    ck_assert_uint_eq(count, 1);
    ck_assert_str_eq(runs[0].entry->name, "fast.wlr");
    free(runs);
    library_close(&library);
}
END_TEST
