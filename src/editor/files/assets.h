// Assets are the files beside a level that it can name, and the game's own sprites, sounds and
// tunes.
#pragma once

#include "content/fields/fields.h"
#include "editor/files/disk_file.h"
#include "platform/os/files.h"

typedef enum {
    ASSET_SPRITE,
    ASSET_SOUND,
    ASSET_MUSIC,
    ASSET_INCLUDE,
    ASSET_ANY,
} AssetType;

AssetType asset_type_of(const Field *field);
// It lists the names of the files in `folder` and its subfolders, and then the built-in names.
StringList assets_list(const char *folder, AssetType type);

typedef struct {
    uint64_t stamp;
    bool changed; // A change on disk has yet to be dealt with.
} AssetWatch;

// It returns whether any of the files beside `level` has changed since the last call.
bool asset_watch_check(AssetWatch *watch, const DiskFile *level);
