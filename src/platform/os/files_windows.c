#include "platform/os/os_windows.h"

#include "platform/os/os_native.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <string.h>

enum {
    // Sharing everything lets another copy of the game replace a file that this one is reading.
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    RENAME_ATTEMPTS = 25,
    RENAME_PAUSE_MS = 20
};

FILE *native_open(const char *path, NativeMode mode) {
    const bool reading = mode == NATIVE_READ;
    HANDLE handle = CreateFileW(wide_from(path).text, reading ? GENERIC_READ : GENERIC_WRITE,
                                SHARE_ALL, NULL, mode == NATIVE_CREATE ? CREATE_NEW : OPEN_EXISTING,
                                FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        windows_fail();
        return NULL;
    }
    if (mode == NATIVE_APPEND) {
        SetFilePointer(handle, 0, NULL, FILE_END);
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, reading ? _O_RDONLY : _O_WRONLY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, reading ? "rb" : "wb");
    if (!file) {
        _close(descriptor);
    }
    return file;
}

bool native_sync(FILE *file) {
    return FlushFileBuffers((HANDLE)_get_osfhandle(_fileno(file))) || windows_fail();
}

bool native_is_device(const char *path) {
    return _stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0 ||
           strncmp(path, "\\\\.\\", 4) == 0;
}

static bool has_attribute(const char *path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(wide_from(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

// A new file takes its permissions from its folder.
bool native_inherit_permissions(FILE *file, const char *path) {
    (void)file;
    errno = EACCES;
    return !has_attribute(path, FILE_ATTRIBUTE_READONLY);
}

// The handle serves only for questions about the file or folder.
static HANDLE open_to_query(const char *path) {
    return CreateFileW(wide_from(path).text, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileInfo file_info(const char *path) {
    HANDLE handle = open_to_query(path);
    if (handle == INVALID_HANDLE_VALUE) {
        return (FileInfo){0};
    }
    BY_HANDLE_FILE_INFORMATION facts = {0};
    GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    const int64_t seconds_from_1601_to_1970 = 11644473600;
    const uint64_t identity = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow);
    const uint64_t size = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
    const uint64_t moment =
        join_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return (FileInfo){.exists = true,
                      .is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                      .size = size,
                      .modified = (int64_t)(moment / 10000000) - seconds_from_1601_to_1970,
                      .stamp = file_stamp_from(identity, size, moment)};
}

bool native_is_link(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT);
}

bool file_remove(const char *path, OsError *error) {
    const WidePath wide = wide_from(path);
    const bool is_folder = has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
    return (is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) || windows_fail() ||
           os_fail_errno(error, errno);
}

// Virus scanners and the search indexer hold a new file open for a moment.
bool file_rename(const char *from, const char *to, OsError *error) {
    for (int attempt = 1;; attempt++) {
        if (MoveFileExW(wide_from(from).text, wide_from(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        windows_fail();
        if (attempt == RENAME_ATTEMPTS || (errno != EACCES && errno != EBUSY)) {
            return os_fail_errno(error, errno);
        }
        Sleep(RENAME_PAUSE_MS);
    }
}

bool native_rename_new(const char *from, const char *to, OsError *error) {
    return MoveFileExW(wide_from(from).text, wide_from(to).text, 0) || windows_fail() ||
           os_fail_errno(error, errno);
}

// The folder for temporary files is already the user's own.
bool native_make_folder(const char *path, bool private_to_user) {
    (void)private_to_user;
    return CreateDirectoryW(wide_from(path).text, NULL) || windows_fail();
}

bool native_list(const char *path, StringList *names) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(path_join(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return windows_fail();
    }
    do {
        string_list_add(names, wide_to_path(entry.cFileName).text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

// The lock is the unshared handle. The empty file stays, and means nothing.
bool native_lock(const char *path, intptr_t *handle) {
    HANDLE file = CreateFileW(wide_from(path_join(path, ".waylay-lock").text).text, GENERIC_WRITE,
                              0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL);
    *handle = (intptr_t)file;
    return file != INVALID_HANDLE_VALUE || windows_fail();
}

void native_unlock(intptr_t handle) {
    CloseHandle((HANDLE)handle);
}

// The result has forward slashes, and lacks the \\?\ that the system puts before a final path.
static Path path_from_system(const wchar_t *text) {
    Path path = wide_to_path(text);
    for (char *slash = strchr(path.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    if (strncmp(path.text, "//?/UNC/", 8) == 0) {
        return path_format("//%s", path.text + 8);
    }
    return strncmp(path.text, "//?/", 4) == 0 ? path_from(path.text + 4) : path;
}

// `length` is what the call that filled `wide` returned.
static Path path_from_answer(const WidePath *wide, DWORD length) {
    return path_from_system(length > 0 && length < PATH_CAPACITY ? wide->text : L"");
}

Path path_real(const char *path) {
    HANDLE file = open_to_query(path);
    if (file == INVALID_HANDLE_VALUE) {
        return path_from("");
    }
    WidePath wide;
    const DWORD length = GetFinalPathNameByHandleW(file, wide.text, PATH_CAPACITY, 0);
    CloseHandle(file);
    return path_from_answer(&wide, length);
}

Path path_executable(void) {
    WidePath wide;
    return path_from_answer(&wide, GetModuleFileNameW(NULL, wide.text, PATH_CAPACITY));
}

Path native_user_folder(bool settings) {
    (void)settings;
    WidePath wide;
    if (SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide.text) != S_OK) {
        return path_from("");
    }
    return path_join(path_from_system(wide.text).text, "Waylay");
}

Path native_temporary_folder(void) {
    WidePath wide;
    return path_from_answer(&wide, GetTempPathW(PATH_CAPACITY, wide.text));
}
