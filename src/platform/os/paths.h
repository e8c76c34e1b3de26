// These work on file names, and find the folders of the game's own files and the user's.
#pragma once

#include "core/buffer.h"

#include <stdbool.h>

enum {
    PATH_CAPACITY = 4096
};

// A path is a value, so there is nothing to free: `file_exists(path_join(folder, name).text)`.
// A result that would not fit is empty, never cut short, and every file call refuses an empty path.
// Both / and \ separate on Windows; the functions here write /.
typedef struct {
    char text[PATH_CAPACITY];
} Path;

Path path_from(const char *text);
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
// An absolute `name` stands alone, and otherwise an empty `folder` gives an empty path.
Path path_join(const char *folder, const char *name);
// "a/b.wave" gives "a", and "b.wave" gives ".".
Path path_dirname(const char *path);
// The result points into `path`: "a/b.wave" gives "b.wave".
const char *path_basename(const char *path);
// "a/b.wave" gives "b".
Path path_stem(const char *path);
// `extension` includes the dot, and letter case does not count.
bool path_has_extension(const char *path, const char *extension);
bool path_is_absolute(const char *path);

// This gives the absolute path with links followed, or an empty one if nothing is there.
Path path_real(const char *path);
// This gives the real path of a relative `name` from an untrusted file, in which \ separates too.
// It is empty unless that exists and lies within `folder` once ".." and links are followed.
Path path_inside(const char *folder, const char *name);
// This finds `name` in the first of `folders` that has it, or is empty. They are listed as in the
// PATH of Windows, between semicolons and perhaps in quotes. Relative ones are skipped.
Path path_search(const char *folders, const char *name);

Path path_executable(void);
// These give `name` in the game's `data` or `sprites` folder; "" gives the folder. Unless
// $WAYLAY_DATA names their parent, a download has them beside the program, a build in its checkout,
// and an installed game in ../share/waylay (../Resources in a Mac's app).
Path path_data(const char *name);
Path path_sprites(const char *name);

// This gives `name` in the user's folder for progress, replays and levels, which may not exist yet.
// That is $WAYLAY_HOME, else $XDG_DATA_HOME/waylay or ~/.local/share/waylay, %APPDATA%/Waylay, or
// ~/Library/Application Support/Waylay. The path is empty for a user with no home.
Path path_user(const char *name);
// The folder for settings differs only on Linux: it is $XDG_CONFIG_HOME/waylay or ~/.config/waylay.
Path path_settings(const char *name);

// A kind's pictures are named by its sprite and each of these. The list ends with NULL.
extern const char *const SPRITE_SUFFIXES[];
// This tells whether the name ends in .svg or .png.
bool path_is_picture(const char *name);
// This gives NAME_head for NAME, and NAME_head.png for NAME.png.
Path path_sprite_companion(const char *name, const char *suffix);
