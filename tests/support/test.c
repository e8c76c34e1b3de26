// Runs the registered tests through Check, on every core.
#include "support/test.h"

#include "platform/os/os.h"
#include "support/scratch.h"
#include "support/workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TESTS = 8192,
    TIMEOUT_SECONDS = 300
};

typedef struct {
    const char *file;
    const TTest *test;
    int repeats;
} Test;

// What the workers share. Each pass of a looped test is one job.
typedef struct {
    const char *word;
    atomic_int next_job, checks, failures, errors;
} Tally;

static Test tests[MAX_TESTS];
static int test_count;

void test_register(const char *file, const TTest *test, int repeats) {
    if (test_count == MAX_TESTS) {
        abort();
    }
    tests[test_count++] = (Test){file, test, repeats};
}

void assert_contains(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "no '%s' in '%.1500s'", part, text);
}

static void run_job(const Test *test, int pass, Tally *tally) {
    TCase *file_case = tcase_create(test->file);
    tcase_set_timeout(file_case, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(file_case, scratch_begin, scratch_end);
    tcase_add_loop_test(file_case, test->test, pass, pass + 1);
    Suite *suite = suite_create("waylay");
    suite_add_tcase(suite, file_case);
    SRunner *runner = srunner_create(suite);
    const double start = os_seconds();
    srunner_run_all(runner, CK_SILENT);
    TestResult **results = srunner_results(runner);
    const char *verbosity = getenv("CK_VERBOSITY");
    for (int i = 0; i < srunner_ntests_run(runner); i++) {
        const int outcome = tr_rtype(results[i]);
        tally->checks++;
        tally->failures += outcome == CK_FAILURE;
        tally->errors += outcome == CK_ERROR;
        if (outcome != CK_PASS) {
            printf("%s:%d:%c:%s:%s:%d: %s\n", tr_lfile(results[i]), tr_lno(results[i]),
                   outcome == CK_ERROR ? 'E' : 'F', test->file, test->test->name, pass,
                   tr_msg(results[i]));
        } else if (verbosity && strcmp(verbosity, "verbose") == 0) {
            printf("%.3f s %s:%s:%d\n", os_seconds() - start, test->file, test->test->name, pass);
        }
    }
    fflush(stdout);
    free(results);
    srunner_free(runner);
}

static void run_jobs(void *shared) {
    Tally *tally = shared;
    int job = 0;
    int taken = tally->next_job++;
    for (const Test *test = tests; test < tests + test_count; test++) {
        for (int pass = 0; pass < test->repeats && strstr(test->file, tally->word); pass++) {
            if (job++ == taken) {
                run_job(test, pass, tally);
                taken = tally->next_job++;
            }
        }
    }
}

int main(int argc, char **argv) {
    os_start(&argc, &argv);
    scratch_begin_run();
    puts("Running suite(s): waylay");
    fflush(stdout);
    Tally tally = {.word = argc > 1 ? argv[1] : ""};
    if (!workers_run(run_jobs, &tally, sizeof tally)) {
        tally.errors++;
    }
    scratch_end_run();
    if (tally.checks == 0) {
        printf("No test file has '%s' in its path.\n", tally.word);
    }
    // Check's own closing line, for all the workers together.
    const int failed = tally.failures + tally.errors;
    printf("%d%%: Checks: %d, Failures: %d, Errors: %d\n",
           tally.checks > 0 ? 100 * (tally.checks - failed) / tally.checks : 0, (int)tally.checks,
           (int)tally.failures, (int)tally.errors);
    return failed == 0 && tally.checks > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
