#include "platform/os/os_posix.h"

#include "core/number.h"
#include "platform/os/files.h"
#include "platform/process/process.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static double stream_seconds(const char *video, const char *stream) {
    const RunResult probe =
        RUN_PROGRAM("ffprobe", "-v", "error", "-select_streams", stream, "-show_entries",
                    "stream=duration", "-of", "csv=p=0", video);
    double seconds = 0;
    ck_assert_int_eq(number_read(span_trim(span_of(probe.out)), &seconds), NUMBER_OK);
    return seconds;
}

static size_t files_in_scratch(void) {
    StringList files;
    folder_list(scratch_path("").text, &files, NULL);
    const size_t count = files.count;
    string_list_free(&files);
    return count;
}

TEST(a_video_has_picture_and_sound_of_the_runs_length) {
    const Path replay = scratch_path("a.wlr");
    RUN_WAYLAY("sim", scratch_write("a.wave", BUSY_LEVEL).text, "--ticks", "90", "--record",
               replay.text);
    const Path video = scratch_path("$(a); 'b' 100%d.mp4");
    const RunResult result =
        RUN_WAYLAY("video", replay.text, "-o", video.text, "--height", "90", "--fps", "30");
    assert_contains(result.err, "100%");
    ck_assert_int_eq(result.status, 0);
    ck_assert_double_eq_tol(stream_seconds(video.text, "v"), 1.5, 0.001);
    ck_assert_double_eq_tol(stream_seconds(video.text, "a"), 1.5, 0.03);
}
END_TEST

// Puts an ffmpeg first in PATH that fails when it is asked for one of `encoders` (a|b).
static void hide_encoders(const char *encoders) {
    char path[PATH_CAPACITY];
    ck_assert(os_get_variable("PATH", path, sizeof path));
    const Path script = path_format("#!/bin/sh\nfor word; do case $word in %s) exit 1; esac; done\n"
                                    "PATH=${PATH#*:} exec ffmpeg \"$@\"\n",
                                    encoders);
    chmod(scratch_write("bin/ffmpeg", script.text).text, S_IRWXU);
    os_set_variable("PATH", path_format("%s:%s", scratch_path("bin").text, path).text);
}

static RunResult make_short_video(const char *video) {
    return RUN_WAYLAY("video", scratch_write("a.wave", BUSY_LEVEL).text, "--ticks", "10",
                      "--height", "90", "-o", video);
}

TEST_LOOP(each_container_gets_the_best_encoders_that_work, 4) {
    static const struct {
        const char *file, *hidden, *streams, *warning;
    } CASES[] = {
        {"a.WEBM", "none", "vp9\nopus\n", NULL},
        {"a.webm", "libvpx-vp9", "vp8\nopus\n", NULL},
        {"a.mp4", "libx264|libopenh264", "vp9\naac\n", "cannot write H.264"},
        {"a.mkv", "libx264|libopenh264", "vp9\naac\n", "cannot write H.264"},
    };
    hide_encoders(CASES[_i].hidden);
    const Path video = scratch_path(CASES[_i].file);
    const RunResult made = make_short_video(video.text);
    ck_assert_msg(made.status == 0, "%s", made.err);
    ck_assert_int_eq(strstr(made.err, "warning") != NULL, CASES[_i].warning != NULL);
    assert_contains(made.err, CASES[_i].warning ? CASES[_i].warning : "100%");
    const RunResult probe =
        RUN_PROGRAM("ffprobe", "-v", "error", "-show_entries", "stream=codec_name", "-of",
                    "default=nw=1:nk=1", video.text);
    ck_assert_str_eq(probe.out, CASES[_i].streams);
}
END_TEST

TEST(with_no_good_encoder_it_names_those_that_would_do_and_writes_nothing) {
    hide_encoders("libx264|libopenh264|libvpx-vp9");
    const Path video = scratch_path("a.mp4");
    const RunResult made = make_short_video(video.text);
    ck_assert_int_eq(made.status, 1);
    assert_contains(made.err, "libx264 or libopenh264 or libvpx-vp9");
    ck_assert(!file_exists(video.text));
}
END_TEST

// Whether a corner of the floor, far from a blast, moves.
TEST_LOOP(a_video_shakes_unless_told_not_to, 2) {
    const Path level = scratch_write("a.wave", "size 40 22\nplayer 1000,600\ngoal none\n"
                                               "place target at=1100,600 health=1 boss=on\n");
    const Path script = scratch_write("in.txt", "30 fire aim=0\n");
    const Path video = scratch_path("a.mp4");
    const RunResult made = RUN_WAYLAY("video", level.text, "--inputs", script.text, "--height",
                                      "180", "-o", video.text, _i == 0 ? "--fps=60" : "--no-shake");
    ck_assert_int_eq(made.status, 0);
    const RunResult watched =
        RUN_PROGRAM("ffmpeg", "-i", video.text, "-vf", "crop=32:32:0:60,freezedetect=n=0.004:d=0.4",
                    "-f", "null", "-");
    ck_assert_int_eq(strstr(watched.err, "freeze_start") != NULL, _i == 1);
}
END_TEST

TEST(a_missing_or_failing_ffmpeg_is_named_and_the_old_file_stays) {
    const Path level = scratch_write("a.wave", SHORT_LEVEL);
    const Path video = scratch_write("old.mp4", "old"), unknown = scratch_path("a.unknown");
    const size_t files = files_in_scratch();
    const RunResult failed =
        RUN_WAYLAY("video", level.text, "--ticks", "5", "--height", "90", "-o", unknown.text);
    ck_assert_int_eq(failed.status, 1);
    assert_contains(failed.err, "ffmpeg failed");

    const RunResult missing = RUN_PROGRAM("env", "PATH=/nowhere", run_waylay_path().text, "video",
                                          level.text, "-o", video.text);
    ck_assert_int_eq(missing.status, 1);
    assert_contains(missing.err, "needs the program ffmpeg, which is missing");
    ck_assert_str_eq(scratch_read(video.text, NULL), "old");
    ck_assert_uint_eq(files_in_scratch(), files);
}
END_TEST

static bool frames_have_begun(uint32_t id) {
    return file_info(scratch_path(path_format("part-%u-a.mp4", (unsigned)id).text).text).size > 0;
}

TEST(an_interrupted_video_leaves_nothing_and_the_old_file_stays) {
    const Path level = scratch_write("a.wave", SHORT_LEVEL);
    const Path video = scratch_write("a.mp4", "old");
    const Path id_file = scratch_write("id", "");
    const Path log = scratch_write("log", "");
    const Path waylay = run_waylay_path();
    os_set_variable("TMPDIR", scratch_path("").text);
    const size_t files = files_in_scratch();
    signal(SIGINT, SIG_DFL); // a shell's background job ignores it
    const char *script =
        "echo $$ >\"$3\"; exec \"$0\" video \"$1\" -o \"$2\" --ticks 9000 --height 90 --tail 20";
    const char *const arguments[] = {"sh",       "-c",       script,       waylay.text,
                                     level.text, video.text, id_file.text, NULL};
    Process *process = process_start(&(ProcessOptions){arguments, NULL, log.text}, NULL);
    int64_t id = 0;
    while (number_read_whole(span_trim(span_of(scratch_read(id_file.text, NULL))), &id) !=
               NUMBER_OK ||
           !frames_have_begun((uint32_t)id)) {
        ck_assert(process_is_running(process));
        os_sleep(0.01);
    }
    kill((pid_t)id, SIGINT);
    ck_assert_int_eq(process_wait(process), 128 + SIGINT);
    ck_assert_str_eq(scratch_read(video.text, NULL), "old");
    ck_assert_uint_eq(files_in_scratch(), files);
}
END_TEST
