#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

// Records and splits go by the version, so a run that stops early must have its whole pack's.
static uint64_t version_recorded(const char *ticks) {
    const Path file = scratch_path("run.wlr");
    const RunResult recorded =
        RUN_WAYLAY("sim", scratch_path("pack").text, "--ticks", ticks, "--record", file.text);
    ck_assert_msg(recorded.status == 0, "%s", recorded.err);
    Buffer bytes = {0};
    size_t size = 0;
    const char *stored = scratch_read(file.text, &size);
    buffer_append(&bytes, stored, size);
    Replay *replay = test_unpack(&bytes);
    const uint64_t version = replay_version(replay);
    replay_free(replay);
    buffer_free(&bytes);
    return version;
}

TEST(a_recorded_run_names_its_whole_pack_wherever_it_stops) {
    scratch_write("pack/1.wave", SHORT_LEVEL);
    scratch_write("pack/2.wave", SHORT_LEVEL);
    const uint64_t stopped_early = version_recorded("10");
    ck_assert_uint_eq(stopped_early, version_recorded("9000"));
    scratch_write("pack/2.wave", BUSY_LEVEL);
    ck_assert_uint_ne(stopped_early, version_recorded("10"));
}
END_TEST
