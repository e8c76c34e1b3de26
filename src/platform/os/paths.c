#include "platform/os/paths.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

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

const char *const SPRITE_SUFFIXES[] = {"", "_head", "_wreck", "_trap", "_trap_head", NULL};

bool path_is_picture(const char *name) {
    return path_has_extension(name, ".svg") || path_has_extension(name, ".png");
}

Path path_sprite_companion(const char *name, const char *suffix) {
    const int stem = (int)(strlen(name) - (path_is_picture(name) ? strlen(".svg") : 0));
    return path_format("%.*s%s%s", stem, name, suffix, name + stem);
}
