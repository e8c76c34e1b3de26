// A plan has the texts of the levels that are about to be played, and says how. One that could not
// be made has no levels, and `problems` says why.
#pragma once

#include "app/catalog.h"
#include "content/heist/heist.h"
#include "io/playlist.h"

typedef enum {
    PLAN_FILE,     // The one level is reloaded when it is saved.
    PLAN_FULL_RUN, // A pack is played level after level.
    PLAN_HEIST,
    PLAN_DAILY,
    PLAN_REPLAY, // The levels are those within a replay that is raced or taken over.
    PLAN_TEST,   // This is the editor's playtest.
} PlanType;

enum {
    MAX_RIVALS = 5 // So many ghosts can race besides the first.
};

typedef struct {
    PlanType type;
    RunOptions options;
    HeistId heist; // This is for PLAN_HEIST and PLAN_DAILY.
    Playlist playlist;
    Path rival; // This replay is raced whatever the ghost setting, unless it is empty.
    char *ghosts[MAX_RIVALS]; // These replays are shown too, up to the first NULL.
    int32_t practice_wave; // Above 0, play starts where `rival` or the best run reached this wave.
    char *continued;       // Play goes on with the unfinished run in this file, unless it is NULL.
} Plan;

// It plans a level's file or, from a pack's folder, a run of `sector`. With NULL that is a full
// run.
Plan plan_for_sector(const char *path, const char *sector, RunOptions options, Problems *problems);
// `path` is for messages, and for the level's folder.
Plan plan_for_text(PlanType type, const char *path, const char *text, RunOptions options,
                   Problems *problems);
Plan plan_for_heist(PlanType type, HeistId id, RunOptions options, Problems *problems);
// A replay holds no sprites or sounds. They are looked for beside the level's file, if that is next
// to the replay or in the catalog, and else beside the replay.
Path replay_asset_folder(const Replay *replay, const char *path, const Catalog *catalog);
// A full run that stopped early gets its other levels from the pack or sector of its name, if there
// is one.
Plan plan_for_replay(const Replay *replay, const char *path, const Catalog *catalog);
bool plan_is_heist(const Plan *plan);
void plan_free(Plan *plan);

// It gives the date in UTC, as YYYYMMDD.
uint64_t daily_seed(int64_t unix_time);
#define HEIST_FILE "heist.wave"
#define DAILY_KEY "daily/"
// It gives the options of a new run. Of those `chosen`, the daily keeps only the number of players.
RunOptions heist_options(PlanType type, HeistId id, RunOptions chosen);
// It gives a heist's name in the progress file, which all seeds of one heat share. That is empty
// for other types of plan.
Path heist_key(PlanType type, HeistId id);

// It gives the name that attempts at the plan are counted under, whatever its version: see
// RunOrigin.
Path plan_place(const Plan *plan, const Catalog *catalog);
// It does the same for a run of a whole group or, unless `sector` is NULL, of one of its sectors.
Path group_place(const LevelGroup *group, const char *sector);
// It gives the replay_version of a run of the plan, or 0 for a plan that could not be made.
uint64_t plan_version(const Plan *plan);
// It plans a replay's levels. They are the installed ones if those are the same, so that a win
// counts as any other, and else those within the replay.
Plan plan_for_race(const Replay *replay, const char *path, const Catalog *catalog);

typedef struct {
    uint64_t place, version; // The version is 0 for a place that the catalog lacks.
} PlaceVersion;

// It keeps the versions that have been looked up so far. A zeroed one is ready.
typedef struct {
    uint64_t tuning;
    PlaceVersion *places;
    size_t count, capacity;
} Versions;

// It gives the version that the catalog has at a place, under today's tuning, or 0 if it lacks that
// place.
uint64_t versions_installed(Versions *versions, const Catalog *catalog, uint64_t place);
// It says whether a run had another tuning than the game has now, or another version of a catalog's
// level.
bool versions_differ(Versions *versions, const Catalog *catalog, PlaceVersion run, uint64_t tuning);
void versions_free(Versions *versions);
