// These are the parts of `waylay bench`, and what they share. Each part prints its rows, and adds
// an error if a run goes wrong. A missed target is only printed.
#pragma once

#include "io/playlist.h"

void bench_print_heading(void);
void bench_battles(bool quick, Problems *problems);
void bench_crowds(bool quick, Problems *problems);
void bench_long_run(bool quick, Problems *problems);
// Tries `count` random levels, and writes the slowest into `keep_folder` unless that is NULL.
void bench_cliffs(int32_t count, const char *keep_folder, Problems *problems);
// These two let the autopilot play each of the levels.
void bench_verify(const Playlist *levels, bool quick, Problems *problems);
void bench_draw(const Playlist *levels, Problems *problems);
// Runs `part` with a temporary folder as the user's.
void bench_in_empty_home(void (*part)(void), Problems *problems);
// These fill the user's folder, so they run only through bench_in_empty_home.
void bench_replays(void);
void bench_screens(void);
void bench_board(void);
void bench_seeking(void);

// These print a figure beside its baseline, which `against` describes. The first wants it to be at
// most `target` times the baseline, and the second to be at least `target` times as fast.
void report_cost(const char *what, const char *unit, double measured, double baseline,
                 const char *against, double target);
void report_speedup(const char *what, const char *unit, double measured, double baseline,
                    const char *against, double target);
// The target is a share of a sixtieth of a second.
void report_frame(const char *what, double milliseconds, double target);

// Returns the processor time since `start`, which os_cpu_seconds gave.
double milliseconds_since(double start);
