#include "platform/os/os_posix.h"

#include "core/memory.h"
#include "platform/process/process.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>

TEST(a_missing_program_is_told_from_other_failures) {
    OsError error;
    const char *const arguments[] = {"waylay-no-such-program", NULL};
    ck_assert_ptr_null(process_start(&(ProcessOptions){.arguments = arguments}, &error));
    ck_assert_int_eq(error.fault, OS_MISSING);
    const Path nowhere = scratch_path("none/out");
    ck_assert_ptr_null(process_start(&(ProcessOptions){arguments, nowhere.text, NULL}, &error));
    ck_assert_int_eq(error.fault, OS_FAILED);
}
END_TEST

TEST(odd_arguments_reach_the_game_as_given) {
    static const char *const NAMES[] = {"a b", "a\"b", "a b\\", "a\\\"b", "Ζωή %PATH% &"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const RunResult run = RUN_WAYLAY("check", NAMES[i]);
        ck_assert_msg(strstr(run.err, NAMES[i]) == run.err && run.err[strlen(NAMES[i])] == ':',
                      "%s", run.err);
    }
}
END_TEST

#ifndef _WIN32
TEST(arguments_arrive_as_given) {
    const RunResult run = RUN_PROGRAM("printf", "[%s]", "a b", "$HOME;'\"*", "");
    ck_assert_str_eq(run.out, "[a b][$HOME;'\"*][]");
}
END_TEST

TEST(streams_and_exit_code_are_kept_apart) {
    const RunResult run = RUN_PROGRAM("sh", "-c", "echo out; echo err >&2; exit 3");
    ck_assert_int_eq(run.status, 3);
    ck_assert_str_eq(run.out, "out\n");
    ck_assert_str_eq(run.err, "err\n");
}
END_TEST

static const char plenty[1 << 20];

static Process *start(const char *program) {
    const Path out = scratch_path("out");
    const char *const arguments[] = {program, NULL};
    return process_start(&(ProcessOptions){arguments, out.text, NULL}, NULL);
}

TEST(input_larger_than_the_pipe_arrives) {
    Process *process = start("cat");
    ck_assert(process_write(process, plenty, sizeof plenty));
    ck_assert_int_eq(process_wait(process), 0);
    size_t size = 0;
    scratch_read(scratch_path("out").text, &size);
    ck_assert_uint_eq(size, sizeof plenty);
}
END_TEST

TEST(a_program_that_stops_reading_fails_the_write) {
    Process *process = start("false");
    ck_assert(!process_write(process, plenty, sizeof plenty));
    ck_assert_int_eq(process_wait(process), 1);
}
END_TEST

TEST(a_program_can_be_stopped) {
    Process *process = start("cat");
    ck_assert(process_is_running(process));
    process_stop(process, true);
    ck_assert_int_eq(process_wait(process), 128 + 9);
}
END_TEST

TEST(under_nohup_a_hang_up_does_not_reach_the_program) {
    signal(SIGHUP, SIG_IGN);
    Process *process = start("cat");
    // Check gives each test a process group of its own.
    ck_assert_int_eq(kill(-getpid(), SIGHUP), 0);
    ck_assert_int_eq(process_wait(process), 0);
}
END_TEST

TEST(a_program_starts_though_our_own_stdin_is_closed) {
    close(STDIN_FILENO);
    os_start(NULL, NULL);
    ck_assert_int_eq(process_wait(start("cat")), 0);
}
END_TEST
#endif
