#include "platform/os/os_posix.h"

#include "platform/os/os_native.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// NOLINTNEXTLINE(readability-non-const-parameter): Windows writes through them.
void os_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    signal(SIGXFSZ, SIG_IGN);
    // No file may take the number of a standard stream that is closed: libuv would abort. Writing
    // to the stream still fails.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
#ifdef __GLIBC__
    // Left alone, glibc raises this once a large block is freed, and then clears each later
    // simulation's arrays byte by byte instead of mapping pages that stay untouched.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

static double clock_seconds(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double os_seconds(void) {
    return clock_seconds(CLOCK_MONOTONIC);
}

double os_cpu_seconds(void) {
    return clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

void os_sleep(double seconds) {
    if (!(seconds > 0)) {
        return;
    }
    struct timespec left = {.tv_sec = (time_t)seconds};
    left.tv_nsec = (long)((seconds - (double)left.tv_sec) * 1e9);
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

bool native_split_time(time_t moment, bool local, struct tm *parts) {
    return (local ? localtime_r(&moment, parts) : gmtime_r(&moment, parts)) != NULL;
}

uint32_t os_process_id(void) {
    return (uint32_t)getpid();
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

bool os_get_variable(const char *name, char *value, size_t capacity) {
    const char *found = getenv(name);
    if (!found || !found[0] || strlen(found) >= capacity) {
        return false;
    }
    memcpy(value, found, strlen(found) + 1);
    return true;
}

void os_set_variable(const char *name, const char *value) {
    if (value) {
        setenv(name, value, 1);
    } else {
        unsetenv(name);
    }
}
