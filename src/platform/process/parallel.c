#include "platform/process/parallel.h"

#include "core/vec.h"

#include <SDL.h>
#include <stdatomic.h>

enum {
    // Code that is written for Linux's main thread needs more than other systems give a thread.
    STACK_BYTES = 8 << 20
};

typedef struct {
    ParallelJob *job;
    void *context;
    size_t count;
    atomic_size_t next;
} JobQueue;

typedef struct {
    JobQueue *queue;
    int number;
    SDL_Thread *thread; // It is NULL for the calling thread, and for one that did not start.
} QueueWorker;

int parallel_cores(void) {
    return int_clamp(SDL_GetCPUCount(), 1, PARALLEL_MAX_WORKERS);
}

static int SDLCALL drain(void *argument) {
    const QueueWorker *worker = argument;
    JobQueue *queue = worker->queue;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        queue->job(queue->context, index, worker->number);
    }
    return 0;
}

void parallel_for(size_t count, int workers, ParallelJob *job, void *context) {
    JobQueue queue = {.job = job, .context = context, .count = count};
    QueueWorker team[PARALLEL_MAX_WORKERS] = {{.queue = &queue}};
    for (int i = 1; i < workers && i < PARALLEL_MAX_WORKERS && (size_t)i < count; i++) {
        team[i] = (QueueWorker){.queue = &queue, .number = i};
        team[i].thread = SDL_CreateThreadWithStackSize(drain, "worker", STACK_BYTES, &team[i]);
    }
    drain(&team[0]);
    for (int i = 1; i < PARALLEL_MAX_WORKERS; i++) {
        SDL_WaitThread(team[i].thread, NULL);
    }
}
