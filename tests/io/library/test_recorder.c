#include "io/library/recorder.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

// The only file in the replay folder.
static Replay *saved_replay(void) {
    StringList files;
    ck_assert(folder_list(replay_folder().text, &files, NULL));
    ck_assert_uint_eq(files.count, 1);
    ck_assert(path_has_extension(files.items[0], ".wlr"));
    Problems problems = {0};
    Replay *replay = replay_load(path_join(replay_folder().text, files.items[0]).text, &problems);
    ck_assert_ptr_nonnull(replay);
    string_list_free(&files);
    return replay;
}

static void assert_saved_within_a_second(const Run *run) {
    Replay *replay = saved_replay();
    ck_assert(replay->interrupted);
    ck_assert_int_gt(replay_outcome(replay).ticks, run_ticks(run) - TICKS_PER_SECOND);
    ck_assert_int_le(replay_outcome(replay).ticks, run_ticks(run));
    assert_verifies(replay);
    replay_free(replay);
}

static void play(Run *run, Recorder *recorder, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        test_play_randomly(run, 1, (uint64_t)tick);
        recorder_update(recorder);
    }
}

TEST(the_file_keeps_up_through_levels) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    run_set_campaign(run, "Tour", 2);
    Library library = test_library();
    Recorder *recorder = recorder_open(run, &library, "place", "Me");
    play(run, recorder, 1);
    assert_saved_within_a_second(run);
    test_win(run, 70, 0, 0);
    run_note_pause(run, 3);
    test_run_next(run, "busy.wave", BUSY_LEVEL);
    play(run, recorder, 100);
    assert_saved_within_a_second(run);

    ck_assert_ptr_null(recorder_warning(recorder));
    const Recorded recorded = recorder_close(recorder);
    ck_assert_str_eq(recorded.warning, "");
    ck_assert(file_exists(recorded.path.text));
    Replay *replay = saved_replay();
    ck_assert(!replay->interrupted);
    ck_assert_str_eq(replay->origin.runner, "Me");
    ck_assert_str_eq(replay->origin.file, path_basename(recorded.path.text));
    assert_same_replay(replay, run->replay);
    replay_free(replay);
    run_free(run);
    library_close(&library);
}
END_TEST

TEST(a_run_with_no_tick_leaves_nothing) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    Library library = test_library();
    Recorder *recorder = recorder_open(run, &library, "place", "Me");
    recorder_update(recorder);
    ck_assert_str_eq(recorder_close(recorder).path.text, "");
    ck_assert(!folder_exists(replay_folder().text));
    run_free(run);
    library_close(&library);
}
END_TEST

TEST(a_folder_that_cannot_be_made_is_a_warning_and_is_tried_again_at_the_end) {
    const Path obstacle = scratch_write("home/replays", "a file");
    Run *run = test_run("busy.wave", BUSY_LEVEL, NULL);
    Library library = test_library();
    Recorder *recorder = recorder_open(run, &library, "place", "Me");
    play(run, recorder, 100);
    assert_contains(recorder_warning(recorder), "not being saved");
    file_remove(obstacle.text, NULL);
    ck_assert_str_eq(recorder_close(recorder).warning, "");
    Replay *replay = saved_replay();
    ck_assert_int_eq(replay_outcome(replay).ticks, 100);
    replay_free(replay);
    run_free(run);
    library_close(&library);
}
END_TEST
