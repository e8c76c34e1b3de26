#include "bench/bench.h"

#include "platform/os/files.h"

#include <stdio.h>

void bench_print_heading(void) {
    (void)printf("%-38s %12s %14s %10s  %-15s  %s\n", "in CPU time", "measured", "baseline",
                 "ratio", "target", "the baseline is");
}

static void print_row(const char *what, const char *unit, double measured, double baseline,
                      const char *against, double target, bool faster) {
    const double ratio = faster ? baseline / measured : measured / baseline;
    const bool met = faster ? ratio >= target : ratio <= target;
    (void)printf("%-38s %9.3f %-2s %11.3f %-2s %9.2fx  %s %-5g %-6s  %s\n", what, measured, unit,
                 baseline, unit, ratio, faster ? ">=" : "<=", target, met ? "met" : "MISSED",
                 against);
    (void)fflush(stdout);
}

void report_cost(const char *what, const char *unit, double measured, double baseline,
                 const char *against, double target) {
    print_row(what, unit, measured, baseline, against, target, false);
}

void report_speedup(const char *what, const char *unit, double measured, double baseline,
                    const char *against, double target) {
    print_row(what, unit, measured, baseline, against, target, true);
}

void report_frame(const char *what, double milliseconds, double target) {
    report_cost(what, "ms", milliseconds, 1000.0 / TICKS_PER_SECOND, "a sixtieth of a second",
                target);
}

double milliseconds_since(double start) {
    return (os_cpu_seconds() - start) * 1000;
}

void bench_in_empty_home(void (*part)(void), Problems *problems) {
    OsError error;
    const Path folder = folder_make_temporary(&error);
    if (!folder.text[0]) {
        problems_fail(problems, "bench", "no temporary folder: %s", error.text);
        return;
    }
    Path home;
    const bool had_home = os_get_variable("WAYLAY_HOME", home.text, sizeof home.text);
    os_set_variable("WAYLAY_HOME", folder.text);
    part();
    os_set_variable("WAYLAY_HOME", had_home ? home.text : NULL);
    folder_remove_all(folder.text, NULL);
}
