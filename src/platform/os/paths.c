#include "platform/os/paths.h"

#include "platform/os/os_native.h"

#include <ctype.h>
#include <string.h>

#ifdef __APPLE__
#define INSTALLED_FOLDER "Resources"
#else
#define INSTALLED_FOLDER "share/waylay"
#endif

static bool is_separator(char letter) {
#ifdef _WIN32
    return letter == '/' || letter == '\\';
#else
    return letter == '/';
#endif
}

// This gives the length of "/", "C:" or "C:/" at the start.
static size_t root_length(const char *path) {
#ifdef _WIN32
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return is_separator(path[2]) ? 3 : 2;
    }
#endif
    return is_separator(path[0]) ? 1 : 0;
}

static size_t without_end_separators(const char *path, size_t length) {
    while (length > root_length(path) && is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_CAPACITY) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_from(const char *text) {
    return path_format("%s", text);
}

bool path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

Path path_join(const char *folder, const char *name) {
    if (path_is_absolute(name)) {
        return path_from(name);
    }
    if (!folder[0] || !name[0]) {
        return path_from(folder);
    }
    return path_format("%s%s%s", folder, is_separator(folder[strlen(folder) - 1]) ? "" : "/", name);
}

static size_t name_start(const char *path, size_t end) {
    while (end > root_length(path) && !is_separator(path[end - 1])) {
        end--;
    }
    return end;
}

Path path_dirname(const char *path) {
    const size_t start = name_start(path, without_end_separators(path, strlen(path)));
    const size_t length = without_end_separators(path, start);
    return length ? path_format("%.*s", (int)length, path) : path_from(".");
}

const char *path_basename(const char *path) {
    return path + name_start(path, strlen(path));
}

Path path_stem(const char *path) {
    const char *name = path_basename(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? path_format("%.*s", (int)(dot - name), name) : path_from(name);
}

bool path_has_extension(const char *path, const char *extension) {
    if (strlen(path) < strlen(extension)) {
        return false;
    }
    const char *end = path + strlen(path) - strlen(extension);
    for (size_t i = 0; extension[i]; i++) {
        if (tolower((unsigned char)end[i]) != tolower((unsigned char)extension[i])) {
            return false;
        }
    }
    return true;
}

// The Makefile leaves the checkout's path beside what it builds, since BUILD may be anywhere.
static Path checkout_of(const char *build_folder) {
    Buffer note;
    if (!file_read(path_join(build_folder, "checkout.txt").text, PATH_CAPACITY, &note, NULL)) {
        return path_from("");
    }
    const Path checkout = path_format("%.*s", (int)strcspn(note.bytes, "\r\n"), note.bytes);
    buffer_free(&note);
    return checkout;
}

static Path game_folder(void) {
    Path chosen;
    if (os_get_variable("WAYLAY_DATA", chosen.text, sizeof chosen.text)) {
        return chosen;
    }
    const Path beside = path_dirname(path_executable().text);
    if (file_exists(path_join(beside.text, "data/tuning.txt").text)) {
        return beside;
    }
    const Path checkout = checkout_of(beside.text);
    return checkout.text[0] ? checkout
                            : path_join(path_dirname(beside.text).text, INSTALLED_FOLDER);
}

Path path_data(const char *name) {
    return path_join(path_join(game_folder().text, "data").text, name);
}

Path path_sprites(const char *name) {
    return path_join(path_join(game_folder().text, "sprites").text, name);
}

static Path user_folder(bool settings) {
    Path home;
    const bool chosen = os_get_variable("WAYLAY_HOME", home.text, sizeof home.text);
    return chosen ? home : native_user_folder(settings);
}

Path path_user(const char *name) {
    return path_join(user_folder(false).text, name);
}

Path path_settings(const char *name) {
    return path_join(user_folder(true).text, name);
}

Path path_inside(const char *folder, const char *name) {
    Path relative = path_from(name);
    for (char *slash = strchr(relative.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    // A colon names a drive or a hidden stream on Windows; a level must mean the same everywhere.
    if (path_is_absolute(relative.text) || strchr(relative.text, ':')) {
        return path_from("");
    }
    const Path top = path_real(folder);
    const Path real = path_real(path_join(top.text, relative.text).text);
    const size_t length = strlen(top.text);
    const bool within = length > 0 && strlen(real.text) > length &&
                        strncmp(real.text, top.text, length) == 0 &&
                        (real.text[length] == '/' || top.text[length - 1] == '/');
    return within ? real : path_from("");
}

Path path_search(const char *folders, const char *name) {
    while (*folders) {
        const bool quoted = *folders == '"';
        folders += quoted;
        const size_t length = strcspn(folders, quoted ? "\"" : ";");
        const Path folder = path_format("%.*s", (int)length, folders);
        const Path file = path_join(folder.text, name);
        if (path_is_absolute(folder.text) && file_exists(file.text) && !folder_exists(file.text)) {
            return file;
        }
        folders += length + (folders[length] != '\0');
    }
    return path_from("");
}
