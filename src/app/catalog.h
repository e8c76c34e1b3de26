// The catalog has every level that the menus offer: the campaign, the bonus levels, and the user's
// own.
#pragma once

#include "app/profile/progress.h"
#include "io/pack.h"
#include "platform/os/paths.h"
#include "ui/toasts.h"

typedef enum {
    GROUP_CAMPAIGN,
    GROUP_BONUS,
    GROUP_USER_PACK,
    GROUP_USER_LEVELS, // The loose files are always the last group, even when there are none.
} GroupType;

typedef struct {
    GroupType type;
    char *id; // The progress file knows it by this.
    Pack pack;
} LevelGroup;

typedef struct {
    LevelGroup *groups;
    size_t count, capacity;
} Catalog;

// A listing is one level of a group. It is valid until the catalog is freed.
typedef struct {
    const LevelGroup *group; // This is NULL for no level.
    size_t index;
} Listing;

// It reads folders and pack files, but no level.
Catalog catalog_load(Problems *problems);
void catalog_reload(Catalog *catalog, Toasts *toasts);
void catalog_free(Catalog *catalog);

// It moves `at`, which starts zeroed, to the next level of any group. It returns false past the
// last.
bool catalog_next(const Catalog *catalog, Listing *at);
Listing catalog_find(const Catalog *catalog, const char *path);
// It gives the folder of the level with this file name and text, or else of the first with the
// name, or else an empty path.
Path catalog_folder_of(const Catalog *catalog, const char *file, const char *text);
// It gives the campaign's first level that is not won, or no level.
Listing catalog_next_to_win(const Catalog *catalog, const Progress *progress);

const char *listing_path(Listing listing);
// It gives the level's name in the progress file.
Path listing_key(Listing listing);
// It gives the next level of the same group, or no level.
Listing listing_next(Listing listing);
bool listing_unlocked(Listing listing, const Progress *progress);
// It gives scene `index`, from 0, of "opening", "ending" or "getaway". The path is empty past the
// last.
Path story_scene_path(const char *story, int index);
// It says where the level's author ghost would be.
Path par_replay_path(const char *level_path);
