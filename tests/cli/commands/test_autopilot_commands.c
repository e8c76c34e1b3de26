#include "io/level_file.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

TEST(a_survey_does_not_pretend_to_write_a_file) {
    const RunResult result =
        RUN_WAYLAY("endless", "--survey", "1", "-o", scratch_path("survey.wave").text);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "leave out -o");
}

TEST(an_autopilot_run_of_an_endless_level_records_and_verifies) {
    const Path level = scratch_path("endless.wave");
    const Path replay = scratch_path("endless.wlr");
    ck_assert_int_eq(RUN_WAYLAY("endless", "--seed", "20260131", "-o", level.text).status, 0);
    char *text = heist_text((HeistId){20260131, 1}, &(Problems){0});
    ck_assert(span_is(span_of(scratch_read(level.text, NULL)), text));
    free(text);

    const RunResult run = RUN_WAYLAY("sim", level.text, "--autopilot", "--players", "2", "--ticks",
                                     "7200", "--events", "--record", replay.text);
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "\"event\":\"wave\",\"index\":6}");
    const RunResult verdict = RUN_WAYLAY("verify", replay.text, "--json");
    ck_assert_int_eq(verdict.status, 0);
    assert_contains(verdict.out, "autopilot");
}

TEST(the_autopilot_s_options_reach_it) {
    const Path level = scratch_write("a.wave", BUSY_LEVEL);
    const char *best = RUN_WAYLAY("sim", level.text, "--autopilot", "--ticks", "300").out;
    ck_assert_str_ne(
        RUN_WAYLAY("sim", level.text, "--autopilot", "--ticks", "300", "--reaction", "0.25").out,
        best);
    ck_assert_str_ne(
        RUN_WAYLAY("sim", level.text, "--autopilot", "--ticks", "300", "--aim-error", "6").out,
        best);
}

TEST(options_that_do_not_go_together_are_refused) {
    const Path level = scratch_write("a.wave", SHORT_LEVEL);
    const Path script = scratch_write("a.txt", "10 fire\n");
    const RunResult both = RUN_WAYLAY("sim", level.text, "--autopilot", "--inputs", script.text);
    ck_assert_int_eq(both.status, 2);
    assert_contains(both.err, "not both");
    const RunResult alone = RUN_WAYLAY("sim", level.text, "--reaction", "0.25");
    ck_assert_int_eq(alone.status, 2);
    assert_contains(alone.err, "add --autopilot");
}
