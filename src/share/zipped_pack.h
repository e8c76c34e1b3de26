// These read a pack that came as a zip, unpack it and install it among the user's levels.
#pragma once

#include "platform/os/paths.h"
#include "share/zip.h"

typedef struct {
    Path zip;
    Path name;        // This is its folder's in the zip, or else the zip's own.
    ZipEntries files; // Their names start from that folder.
} ZippedPack;

// After an error, `pack` has no files.
bool zipped_pack_load(const char *path, ZippedPack *pack, Problems *problems);
void zipped_pack_free(ZippedPack *pack);
// This suits pack_set_unzipper. It unpacks a zip as a new folder in `parent`, and returns that.
Path zipped_pack_unzip(const char *path, const char *parent, Problems *problems);

// This is where it goes among the user's levels.
Path zipped_pack_place(const ZippedPack *pack);
// This finds the user's folder that has all its files already, or an empty path.
Path zipped_pack_installed(const ZippedPack *pack);
// This checks its levels, installs it whole or not at all, and returns its folder, or an empty path
// after an error. If its place is taken it gets a number, unless `replace` moves what is there to
// the user's folder "replaced".
Path zipped_pack_install(const ZippedPack *pack, bool replace, Problems *problems);
