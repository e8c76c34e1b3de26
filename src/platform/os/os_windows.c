#include "platform/os/os_windows.h"

#include "platform/os/os_native.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <string.h>

WidePath wide_from(const char *text) {
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, PATH_CAPACITY)) {
        wide.text[0] = 0;
    }
    return wide;
}

Path wide_to_path(const wchar_t *text) {
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, PATH_CAPACITY, NULL, NULL)) {
        path.text[0] = 0;
    }
    return path;
}

static int errno_from(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

bool windows_fail(void) {
    errno = errno_from(GetLastError());
    return false;
}

static void arguments_to_utf8(int *argc, char ***argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide) {
        return;
    }
    char **arguments = memory_zeroed((size_t)count + 1, sizeof *arguments);
    for (int i = 0; i < count; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        arguments[i] = memory_zeroed((size_t)size + 1, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL, NULL);
    }
    LocalFree(wide);
    *argc = count;
    *argv = arguments;
}

static bool stream_is_connected(DWORD which) {
    return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

static UINT terminal_code_page;

static void terminal_restore(void) {
    fflush(NULL);
    SetConsoleOutputCP(terminal_code_page);
}

// A windowed program starts with no console. Streams that were redirected stay as they are.
static void terminal_attach(void) {
    const bool has_output = stream_is_connected(STD_OUTPUT_HANDLE);
    const bool has_errors = stream_is_connected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) {
            freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors) {
            freopen("CONOUT$", "w", stderr);
        }
    }
    terminal_code_page = GetConsoleOutputCP();
    if (terminal_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(terminal_restore);
    }
}

// Files and pipes get the same bytes as on other systems: no CR before each LF.
static void stream_keep_bytes(FILE *stream) {
    if (_fileno(stream) >= 0 && !os_is_terminal(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

void os_start(int *argc, char ***argv) {
    arguments_to_utf8(argc, argv);
    terminal_attach();
    stream_keep_bytes(stdin);
    stream_keep_bytes(stdout);
    stream_keep_bytes(stderr);
}

double os_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static double span_seconds(FILETIME span) {
    return (double)((uint64_t)span.dwHighDateTime << 32 | span.dwLowDateTime) * 1e-7;
}

double os_cpu_seconds(void) {
    FILETIME created, ended, kernel, user;
    if (!GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user)) {
        return 0;
    }
    return span_seconds(kernel) + span_seconds(user);
}

void os_sleep(double seconds) {
    if (seconds > 0) {
        Sleep((DWORD)(seconds * 1000) + 1);
    }
}

bool native_split_time(time_t moment, bool local, struct tm *parts) {
    return (local ? localtime_s(parts, &moment) : gmtime_s(parts, &moment)) == 0;
}

uint32_t os_process_id(void) {
    return GetCurrentProcessId();
}

// _isatty would also say yes to NUL.
bool os_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return _fileno(stream) >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

bool os_get_variable(const char *name, char *value, size_t capacity) {
    const wchar_t *found = _wgetenv(wide_from(name).text);
    return found && found[0] &&
           WideCharToMultiByte(CP_UTF8, 0, found, -1, value, (int)capacity, NULL, NULL) > 0;
}

void os_set_variable(const char *name, const char *value) {
    _wputenv_s(wide_from(name).text, wide_from(value ? value : "").text);
}
