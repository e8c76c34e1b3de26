#include "platform/os/os_native.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

bool os_fail(OsError *error, OsFault fault, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
        error->text[0] = (char)tolower((unsigned char)error->text[0]);
        error->fault = fault;
    }
    return false;
}

static const char *errno_text(int code) {
    switch (code) {
    case ENOENT:
        return "no such file or folder";
    case ENOTDIR:
        return "a file stands where a folder should be";
    case EISDIR:
        return "it is a folder, not a file";
    case EEXIST:
        return "the name is already taken";
    case ENOSPC:
        return "the disk is full";
    case EROFS:
        return "the disk is read-only";
    case EBUSY:
        return "another program is using it";
    default:
        return strerror(code);
    }
}

bool os_fail_errno(OsError *error, int code) {
    return os_fail(error, code == ENOENT ? OS_MISSING : OS_FAILED, "%s", errno_text(code));
}

int64_t os_unix_time(void) {
    return (int64_t)time(NULL);
}

static OsDate date_from(int64_t unix_time, bool local) {
    const int64_t year_10000 = 253402300800;
    struct tm parts;
    if (unix_time >= year_10000 || !native_split_time((time_t)unix_time, local, &parts)) {
        return (OsDate){0};
    }
    return (OsDate){.year = parts.tm_year + 1900,
                    .month = parts.tm_mon + 1,
                    .day = parts.tm_mday,
                    .hour = parts.tm_hour,
                    .minute = parts.tm_min,
                    .second = parts.tm_sec};
}

OsDate os_local_date(int64_t unix_time) {
    return date_from(unix_time, true);
}

OsDate os_utc_date(int64_t unix_time) {
    return date_from(unix_time, false);
}

uint64_t file_stamp_from(uint64_t identity, uint64_t size, uint64_t moment) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    const uint64_t stamp = (identity * odd + size) * odd + moment;
    return stamp ? stamp : 1;
}
