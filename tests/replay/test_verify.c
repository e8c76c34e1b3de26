#include "core/memory.h"
#include "replay/verify.h"
#include "support/runs.h"
#include "support/test.h"

#include <stdlib.h>

// Frees the run, and returns the tick of its desync.
static int32_t assert_fails(Run *run, const char *message) {
    Problems problems = {0};
    int32_t desync = 0;
    ck_assert(!replay_verify(run->replay, "a.wlr", &desync, &problems));
    assert_contains(problems_first_error(&problems)->message, message);
    problems_free(&problems);
    run_free(run);
    return desync;
}

static Run *won_run(void) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    test_win(run, 100, 100, 100);
    return run;
}

TEST(a_desync_is_named_by_its_second) {
    Run *run = won_run();
    run->replay->stages[0].controls[150].move_x = MOVE_FULL;
    ck_assert_int_eq(assert_fails(run, "second 3: between 0:02.000 and 0:03.000"), 180);
}
END_TEST

TEST(a_desync_after_the_last_whole_second_is_found) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    test_play(run, (Controls){0}, 90);
    run_seal(run);
    run->replay->stages[0].controls[89].move_x = MOVE_FULL;
    ck_assert_int_eq(assert_fails(run, "second 2: between 0:01.000 and 0:01.500"), 90);
}
END_TEST

TEST(no_stored_figure_is_trusted) {
    Run *run = won_run();
    run->replay->stages[0].score += 1000;
    ck_assert_int_eq(assert_fails(run, "stored score"), NONE);
    run = won_run();
    run->replay->stages[0].splits[0]--;
    assert_fails(run, "stored splits");
    run = test_run("short.wave", SHORT_LEVEL, NULL);
    test_play(run, (Controls){0}, 5);
    run->replay->stages[0].result = RESULT_WON;
    assert_fails(run, "stored result");
    run = won_run();
    *replay_add_ticks(run->replay, 1) = (Controls){0};
    assert_fails(run, "desync");
}
END_TEST

TEST(the_name_and_the_console_come_from_the_run_itself) {
    Run *run = test_campaign_run();
    run->replay->assists = 0;
    run->replay->levels[0].name[0] = 'X';
    assert_verifies(run->replay);
    ck_assert_uint_eq(run->replay->assists, ASSIST_CONSOLE);
    ck_assert_str_eq(run->replay->levels[0].name, "Short");
    run_free(run);
}
END_TEST

TEST(a_level_that_cannot_be_played_is_named) {
    Run *run = won_run();
    free(run->replay->levels[0].text);
    run->replay->levels[0].text = string_copy("size 20 20\nnonsense\n");
    assert_fails(run, "short.wave:2");
    run = won_run();
    run->replay->options.first_wave = 3;
    assert_fails(run, "no wave 3");
}
END_TEST
