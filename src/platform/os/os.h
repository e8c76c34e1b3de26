// These are clocks, the console and other small services of the operating system. They need no SDL.
// All text, here and in files.h, paths.h and process.h, is UTF-8 on every system.
#pragma once

#include "core/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    OS_FAILED,    // The cause has no name of its own.
    OS_MISSING,   // There is no such file, folder or program.
    OS_TOO_LARGE, // The file is past the caller's limit.
} OsFault;

// This says why a call failed. `text` is the cause alone, in lower case and without the file's
// name, such as "the disk is full". Every function that takes an OsError accepts NULL.
typedef struct {
    OsFault fault;
    char text[160];
} OsError;

typedef struct {
    int year, month, day; // The month and the day count from 1.
    int hour, minute, second;
} OsDate;

// This fills `error` and returns false.
bool os_fail(OsError *error, OsFault fault, const char *format, ...) PRINTF_LIKE(3, 4);

// Call this first in main. On Windows it replaces the arguments with UTF-8 ones and connects stdout
// and stderr to the terminal that started the program. Elsewhere it makes a write past the file
// size limit an error instead of a fatal signal.
void os_start(int *argc, char ***argv);

// This clock never jumps, and its start is arbitrary.
double os_seconds(void);
// This is the processor time that the process has used.
double os_cpu_seconds(void);
void os_sleep(double seconds);

int64_t os_unix_time(void);
// A time that the system cannot convert gives all zeros.
OsDate os_local_date(int64_t unix_time);
OsDate os_utc_date(int64_t unix_time);

uint32_t os_process_id(void);
bool os_is_terminal(FILE *stream);

// This copies an environment variable. It returns false if that is unset, empty or too long.
bool os_get_variable(const char *name, char *value, size_t capacity);
// The processes that this one starts get the value too. NULL unsets it.
void os_set_variable(const char *name, const char *value);
