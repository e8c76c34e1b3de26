#include "replay/script/script.h"
#include "support/runs.h"
#include "support/test.h"

TEST(each_seats_hull_survives_a_file_and_a_script_and_has_its_own_category) {
    RunOptions options = run_options_default();
    options.players = 3;
    const uint64_t plain = run_category(1, &options);
    options.hulls[0] = HULL_SKIRMISHER;
    options.hulls[2] = HULL_GUNSHIP;
    ck_assert_uint_ne(run_category(1, &options), plain);
    Run *run = test_run("busy.wave", BUSY_LEVEL, &options);
    test_play_randomly(run, 200, 5);
    Buffer bytes = test_pack(run->replay), text = {0};
    Replay *read = test_unpack(&bytes);
    ck_assert_mem_eq(read->options.hulls, options.hulls, sizeof options.hulls);
    script_write(read, NULL, 0, &text);
    assert_contains(text.bytes, "hull skirmisher wrecker gunship\n");
    const RunOptions defaults = run_options_default();
    Problems problems = {0};
    Replay *script = script_read("run.txt", text.bytes, &defaults, NULL, &problems);
    ck_assert_mem_eq(script->options.hulls, options.hulls, sizeof options.hulls);
    replay_free(script);
    replay_free(read);
    buffer_free(&text);
    buffer_free(&bytes);
    run_free(run);
}

TEST_LOOP(a_script_with_a_wrong_hull_line_is_refused, 3) {
    static const char *const lines[] = {"hull tugg\n", "hull\n", "hull tug sapper\n"};
    const RunOptions defaults = run_options_default();
    Problems problems = {0};
    ck_assert_ptr_null(script_read("run.txt", lines[_i], &defaults, NULL, &problems));
    ck_assert_uint_eq(problems.errors, 1);
    problems_free(&problems);
}
