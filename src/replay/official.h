// These lists say what each release shipped, by SHA-256. data/official.txt shows their form.
#pragma once

#include "core/memory.h"
#include "replay/replay.h"
#include "replay/sha256.h"

typedef enum {
    SHIPPED_TUNING,   // These are in the order of DATA_FILES.
    SHIPPED_CAMPAIGN, // These are in the order of play.
    SHIPPED_BONUS,
    SHIPPED_ROLE_COUNT,
} ShippedRole;

typedef struct {
    char *name;
    size_t first; // Its levels are the campaign's from this one up to the next sector's first.
} ShippedSector;

typedef struct {
    char *name;
    StringList files[SHIPPED_ROLE_COUNT]; // These are the files' digests.
    char *heist_recipe;                   // This is NULL for a release with no Heist.
    ShippedSector *sectors;
    size_t sector_count, sector_capacity;
} Release;

// A zeroed one is empty.
typedef struct {
    Release *items;
    size_t count, capacity;
} Releases;

// This adds those that `text` lists.
void releases_read(Releases *releases, const char *file, const char *text, Problems *problems);
void releases_free(Releases *releases);

// These append a line of such a list.
void releases_write_heading(const char *name, Buffer *out);
void releases_write_sector(const char *name, Buffer *out);
void releases_write_file(ShippedRole role, const char *name, const char *text, Buffer *out);

// This finds the first release that shipped the replay's tuning together with its level or, for a
// campaign run, with exactly its levels, or those of the sector that it names, in their order. It
// returns NULL if none did. A Heist's level was shipped if it is just what the release's recipe
// gives for its seed and heat.
const Release *release_of(const Releases *releases, const Replay *replay);
// This gives the name of the sector that the run is of, or NULL. `release` comes from release_of.
const char *release_sector(const Release *release, const Replay *replay);
