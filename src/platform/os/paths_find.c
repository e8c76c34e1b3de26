// These paths depend on what is on the disk: the game's own files, the user's, and a level's.
#include "platform/os/os_native.h"

#include <string.h>

#ifdef __APPLE__
#define INSTALLED_FOLDER "Resources"
#else
#define INSTALLED_FOLDER "share/waylay"
#endif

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
