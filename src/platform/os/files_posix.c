#include "platform/os/os_posix.h"

#include "platform/os/os_native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

FILE *native_open(const char *path, NativeMode mode) {
    static const int flags[] = {[NATIVE_READ] = O_RDONLY,
                                [NATIVE_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
                                [NATIVE_APPEND] = O_WRONLY | O_APPEND};
    const int descriptor = open(path, flags[mode] | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return NULL;
    }
    FILE *file = fdopen(descriptor, mode == NATIVE_READ ? "rb" : "wb");
    if (!file) {
        close(descriptor);
    }
    return file;
}

bool native_sync(FILE *file) {
    // Some network and FUSE file systems cannot sync at all.
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool native_is_device(const char *path) {
    // These lead to an ordinary file when the shell redirects, yet must not replace it.
    if (strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0) {
        return true;
    }
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool native_inherit_permissions(FILE *file, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return true;
    }
    // A file system without permissions refuses this, and that is no reason not to save.
    fchmod(fileno(file), status.st_mode & 0777);
    return access(path, W_OK) == 0;
}

FileInfo file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){0};
    }
#ifdef __APPLE__
    const struct timespec modified = status.st_mtimespec;
#else
    const struct timespec modified = status.st_mtim;
#endif
    const uint64_t moment = (uint64_t)modified.tv_sec * 1000000000U + (uint64_t)modified.tv_nsec;
    const uint64_t size = (uint64_t)status.st_size;
    return (FileInfo){.exists = true,
                      .is_folder = S_ISDIR(status.st_mode),
                      .size = size,
                      .modified = modified.tv_sec,
                      .stamp = file_stamp_from(status.st_ino, size, moment)};
}

bool native_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_remove(const char *path, OsError *error) {
    return remove(path) == 0 || os_fail_errno(error, errno);
}

bool file_rename(const char *from, const char *to, OsError *error) {
    return rename(from, to) == 0 || os_fail_errno(error, errno);
}

bool native_rename_new(const char *from, const char *to, OsError *error) {
    if (link(from, to) == 0) {
        unlink(from);
        return true;
    }
    // A file system with no hard links leaves a moment between looking and renaming.
    const bool taken = errno == EEXIST || file_info(to).exists;
    return taken ? os_fail_errno(error, EEXIST) : file_rename(from, to, error);
}

bool native_make_folder(const char *path, bool private_to_user) {
    return mkdir(path, private_to_user ? 0700 : 0777) == 0;
}

bool native_list(const char *path, StringList *names) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        string_list_add(names, entry->d_name);
    }
    closedir(folder);
    return true;
}

bool native_lock(const char *path, intptr_t *handle) {
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        const int cause = errno == EWOULDBLOCK ? EBUSY : errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    *handle = descriptor;
    return true;
}

void native_unlock(intptr_t handle) {
    close((int)handle);
}

Path path_real(const char *path) {
    char *real = realpath(path, NULL);
    const Path result = path_from(real ? real : "");
    free(real);
    return result;
}

Path path_executable(void) {
#ifdef __APPLE__
    Path path;
    uint32_t capacity = sizeof path.text;
    return path_real(_NSGetExecutablePath(path.text, &capacity) == 0 ? path.text : "");
#else
    return path_real("/proc/self/exe");
#endif
}

// The XDG specification says to ignore a relative path.
static bool folder_from_variable(const char *name, Path *folder) {
    return os_get_variable(name, folder->text, sizeof folder->text) &&
           path_is_absolute(folder->text);
}

static Path home_folder(void) {
    Path home;
    if (folder_from_variable("HOME", &home)) {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return path_from(user ? user->pw_dir : "");
}

Path native_user_folder(bool settings) {
#ifdef __APPLE__
    (void)settings;
    return path_join(home_folder().text, "Library/Application Support/Waylay");
#else
    Path base;
    if (!folder_from_variable(settings ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME", &base)) {
        base = path_join(home_folder().text, settings ? ".config" : ".local/share");
    }
    return path_join(base.text, "waylay");
#endif
}

Path native_temporary_folder(void) {
    Path folder;
    return folder_from_variable("TMPDIR", &folder) ? folder : path_from("/tmp");
}
