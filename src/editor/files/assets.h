// Assets are the files beside a level that it can name, and the game's own sprites, sounds and
// tunes.
#pragma once

#include "content/fields/fields.h"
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
// It returns a number that changes when any of those files does, but for the level's own,
// `skipped`.
uint64_t assets_stamp(const char *folder, const char *skipped);
