#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

static uint64_t version_of(const char *name) {
    Buffer bytes = {0};
    size_t size = 0;
    const char *stored = scratch_read(scratch_path(name).text, &size);
    buffer_append(&bytes, stored, size);
    Replay *replay = test_unpack(&bytes);
    const uint64_t version = replay_version(replay);
    replay_free(replay);
    buffer_free(&bytes);
    return version;
}

static uint64_t version_recorded(const char *ticks) {
    const RunResult recorded = RUN_WAYLAY("sim", scratch_path("pack").text, "--ticks", ticks,
                                          "--record", scratch_path("run.wlr").text);
    ck_assert_msg(recorded.status == 0, "%s", recorded.err);
    return version_of("run.wlr");
}

static uint64_t version_scripted(const char *levels, const char *script) {
    const RunResult recorded = RUN_WAYLAY("sim", scratch_path(levels).text, "--inputs",
                                          scratch_write("run.txt", script).text, "--record",
                                          scratch_path("again.wlr").text);
    ck_assert_msg(recorded.status == 0, "%s", recorded.err);
    return version_of("again.wlr");
}

// Records and splits go by the version, so a run that stops early must have its whole pack's.
TEST(a_recorded_run_names_its_whole_pack_wherever_it_stops) {
    scratch_write("pack/1.wave", SHORT_LEVEL);
    scratch_write("pack/2.wave", SHORT_LEVEL);
    const uint64_t stopped_early = version_recorded("10");
    ck_assert_uint_eq(stopped_early, version_recorded("9000"));
    scratch_write("pack/2.wave", BUSY_LEVEL);
    ck_assert_uint_ne(stopped_early, version_recorded("10"));
}
END_TEST

TEST(a_scripted_run_names_the_pack_only_if_it_plays_in_order) {
    scratch_write("pack/1.wave", SHORT_LEVEL);
    scratch_write("pack/2.wave", BUSY_LEVEL);
    const uint64_t pack = version_recorded("10");
    const char *script = RUN_WAYLAY("inputs", scratch_path("run.wlr").text).out;
    ck_assert_uint_eq(version_scripted("pack", script), pack);
    ck_assert_uint_eq(version_scripted("run.wlr", script), pack);
    ck_assert_uint_ne(version_scripted("pack", "level 2.wave\n10\n"), pack);
}
END_TEST
