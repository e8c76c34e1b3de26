// This runs independent jobs on every core. A browser has one core.
#pragma once

#include <stddef.h>

enum {
    PARALLEL_MAX_WORKERS = 256
};

// A job may change only what belongs to its `index` or its `worker`. Workers count from 0, and
// worker 0 is the calling thread.
typedef void ParallelJob(void *context, size_t index, int worker);

// The result runs from 1 to PARALLEL_MAX_WORKERS.
int parallel_cores(void);

// This calls `job` once for each index below `count`, on at most `workers` threads, and returns
// when all are done. A free worker takes the lowest index left, so a slow job holds up no other.
void parallel_for(size_t count, int workers, ParallelJob *job, void *context);
