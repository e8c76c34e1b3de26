// Every level that the menus offer: the campaign, the bonus levels, and the user's own.
#pragma once

#include "app/profile/progress.h"
#include "io/pack.h"
#include "platform/os/paths.h"

typedef enum {
    SHELF_CAMPAIGN,
    SHELF_BONUS,
    SHELF_USER_PACK,
    SHELF_USER_LEVELS, // the loose ones; always the last shelf, even when empty
} ShelfType;

typedef struct {
    ShelfType type;
    char *id; // for progress
    Pack pack;
} Shelf;

typedef struct {
    Shelf *shelves;
    size_t count, capacity;
} Catalog;

// A level on a shelf. Valid until the catalog is freed.
typedef struct {
    const Shelf *shelf; // NULL for no level
    size_t index;
} Listing;

// Reads folders and pack files, but no level.
Catalog catalog_load(Problems *problems);
void catalog_free(Catalog *catalog);

// It moves `at`, which starts zeroed, to the next level of any shelf. It returns false past the
// last.
bool catalog_next(const Catalog *catalog, Listing *at);
Listing catalog_find(const Catalog *catalog, const char *path);
// The folder of the level with this file name and text, else of the first with the name, else
// empty.
Path catalog_folder_of(const Catalog *catalog, const char *file, const char *text);
// The campaign's first level that is not won, else no level.
Listing catalog_next_to_win(const Catalog *catalog, const Progress *progress);

const char *listing_path(Listing listing);
// Its name in the progress file.
Path listing_key(Listing listing);
// The level after it on the shelf, if any.
Listing listing_next(Listing listing);
bool listing_unlocked(Listing listing, const Progress *progress);
// The campaign's scene `index`, from 0, of "opening" or "ending". Empty past the last.
Path story_scene_path(const char *story, int index);
// Where its par run would be.
Path par_replay_path(const char *level_path);
