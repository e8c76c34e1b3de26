// What the parts of `waylay bench` share.
#pragma once

#include <stdbool.h>

typedef enum {
    AT_LEAST,
    AT_MOST
} Bound;

// One line of the report: a figure beside its baseline, and their ratio beside its target.
typedef struct {
    const char *what;
    const char *unit;
    double measured, baseline;
    const char *against; // what the baseline is
    Bound bound;         // AT_LEAST: baseline / measured; AT_MOST: measured / baseline
    double target;
} BenchRow;

void bench_report(const BenchRow *row);

// Each returns false if a run went wrong; a missed target is only reported.
bool bench_battles(bool quick);
bool bench_verify(void);
