// These name the files that a level takes from its own folder, so that sharing takes them along and
// no command replaces them. The folder `sounds` is not among them.
#pragma once

#include "content/level.h"

// `name` is relative to the folder. It may come more than once, and the file may be missing.
typedef void AssetVisit(void *context, const char *name);

// This visits the pictures and sounds that the level's `text` names, and perhaps what it includes.
void level_assets_visit(const Level *level, const char *text, const char *folder,
                        bool with_includes, AssetVisit *visit, void *context);
// This visits each picture that would stand in for one of the game's, in any level of the folder.
void replaced_sprites_visit(const char *folder, AssetVisit *visit, void *context);
