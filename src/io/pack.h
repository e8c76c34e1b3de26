// A pack is a folder of levels or a zip of one. An optional pack.txt gives its name and order:
//
//     name Night shift
//     author Night crew
//     about Three raids on the docks.
//     unlock order
//     sector Docks
//     level first.wave
#pragma once

#include "core/problems.h"
#include "platform/os/paths.h"

typedef struct {
    char *path;
    char *sector; // This is the heading above it, or "".
} PackLevel;

typedef struct {
    char *name;           // It is the folder's, unless pack.txt gives one.
    char *author, *about; // They are "" unless pack.txt gives them, and NULL in a zeroed pack.
    bool unlock_in_order; // Each level opens when the one before is won.
    PackLevel *levels;    // Those that are listed come first, then the others by name.
    size_t count, capacity;
} Pack;

// The result is always a pack, which may be empty: a faulty line is reported and passed over.
Pack pack_load(const char *folder, Problems *problems);
void pack_free(Pack *pack);
// This is true if a heading stands above this level.
bool pack_starts_sector(const Pack *pack, size_t index);
// Letter case does not count, and every level is in a NULL sector.
bool pack_level_in_sector(const PackLevel *level, const char *sector);
size_t pack_sector_size(const Pack *pack, const char *sector);

// An unzipper unpacks a zip as a new folder within `parent`. It returns that, or an empty path.
typedef Path (*PackUnzipper)(const char *path, const char *parent, Problems *problems);
// The game sets this as it starts. The verifier does not, and so needs no zip library.
void pack_set_unzipper(PackUnzipper unzipper);

bool path_is_zip(const char *path);
// This is true for a folder or a zip.
bool path_is_pack(const char *path);
// This gives the folder that has a pack's files, or an empty path after an error. A zip is unpacked
// among the temporary files, until the program ends.
Path pack_folder(const char *path, Problems *problems);

// This names an unpacked file as the user knows it, "night.zip/first.wave", and changes no other.
Path pack_shown_path(const char *path);
// This does the same to each problem's file.
void pack_show_paths(Problems *problems);
// This rewrites the problems of files within `from`, as if those were within `to`.
void problems_move_folder(Problems *problems, const char *from, const char *to);
