#include "platform/os/os_posix.h"

#include "io/library/recorder.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static Recorder *record_randomly(Library *library, Run *run, int32_t ticks) {
    Recorder *recorder = recorder_open(run, library, "busy", "");
    for (int32_t tick = 0; tick < ticks; tick += 5) {
        test_play_randomly(run, 5, (uint64_t)tick);
        recorder_update(recorder);
    }
    return recorder;
}

static int32_t verified_ticks(const char *path) {
    Problems problems = {0};
    Replay *replay = replay_load(path, &problems);
    ck_assert_ptr_nonnull(replay);
    assert_verifies(replay);
    const int32_t ticks = replay_outcome(replay).ticks;
    replay_free(replay);
    return ticks;
}

TEST(a_killed_game_loses_under_a_second) {
    Run *run = test_run("busy.wave", BUSY_LEVEL, NULL);
    Library library = test_library();
    const pid_t child = fork();
    if (child == 0) {
        record_randomly(&library, run, 475);
        raise(SIGKILL);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status));
    ck_assert_int_gt(verified_ticks(test_newest_replay().text), 475 - TICKS_PER_SECOND);
    library_close(&library);
    run_free(run);
}
END_TEST

// No file can grow past the limit, as on a full disk: first with no room for the level, then with
// room for a few seconds.
TEST_LOOP(a_full_disk_is_a_warning_and_spares_what_was_saved, 2) {
    Library library = test_library();
    Run *old = test_run("busy.wave", BUSY_LEVEL, NULL);
    const Recorded best = recorder_close(record_randomly(&library, old, 60));
    Run *run = test_run("busy.wave", BUSY_LEVEL, NULL);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    const rlim_t room = _i == 0 ? 100 : file_info(best.path.text).size * 5 / 4 + 300;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, limit.rlim_max});
    Recorder *recorder = record_randomly(&library, run, 4000);
    const bool warned = recorder_warning(recorder) != NULL;
    const Recorded recorded = recorder_close(recorder);
    setrlimit(RLIMIT_FSIZE, &limit);

    ck_assert(warned);
    ck_assert_int_eq(verified_ticks(best.path.text), 60);
    assert_contains(recorded.warning, _i == 0 ? "was not saved" : "Only the start");
    ck_assert(_i == 0 || verified_ticks(recorded.path.text) > 0);
    StringList files;
    folder_list(replay_folder().text, &files, NULL);
    ck_assert_uint_eq(files.count, 1 + _i);
    string_list_free(&files);
    library_close(&library);
    run_free(old);
    run_free(run);
}
END_TEST

TEST(a_forgotten_window_does_not_undo_a_run_that_another_has_continued) {
    Library library = test_library();
    Run *paused = test_run("busy.wave", BUSY_LEVEL, NULL);
    Recorder *forgotten = record_randomly(&library, paused, 100);
    const Path path = test_newest_replay();

    Run *continued = test_run("busy.wave", BUSY_LEVEL, NULL);
    Recorder *other = recorder_reopen(continued, &library, path.text);
    test_play_randomly(continued, 400, 1);
    ck_assert_str_eq(recorder_close(other).path.text, path.text);

    const Recorded recorded = recorder_close(forgotten);
    ck_assert_str_eq(recorded.warning, "");
    ck_assert_int_eq(verified_ticks(path.text), 400);
    ck_assert_int_eq(verified_ticks(recorded.path.text), 100);
    run_free(paused);
    run_free(continued);
    library_close(&library);
}
END_TEST
