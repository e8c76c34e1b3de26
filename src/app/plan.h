// What is about to be played: the levels' texts, and how. A plan that could not be made has no
// levels, and `problems` says why.
#pragma once

#include "app/catalog.h"
#include "content/heist/heist.h"
#include "io/playlist.h"

typedef enum {
    PLAN_FILE,     // one level, reloaded when it is saved
    PLAN_FULL_RUN, // a pack, level after level
    PLAN_HEIST,
    PLAN_DAILY,
    PLAN_REPLAY, // the levels within a replay, to race it or take it over
    PLAN_TEST,   // the editor's
} PlanType;

enum {
    MAX_RIVALS = 5 // ghosts, besides the first
};

typedef struct {
    PlanType type;
    RunOptions options;
    HeistId heist; // for PLAN_HEIST and PLAN_DAILY
    Playlist playlist;
    Path rival;               // a replay to race, whatever the ghost setting; may be empty
    char *ghosts[MAX_RIVALS]; // more replays to show, up to the first NULL
    int32_t practice_wave;    // above 0, it starts where `rival` or the best run reached that wave
    char *continued;          // the file of an unfinished run to go on with, or NULL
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

// The date in UTC, as YYYYMMDD.
uint64_t daily_seed(int64_t unix_time);
#define HEIST_FILE "heist.wave"
#define DAILY_KEY "daily/"
// A heist's name in the progress file, which all seeds of one heat share; empty for other types.
Path heist_key(PlanType type, HeistId id);

// What attempts at the plan are counted under, whatever its version: see RunOrigin.
Path plan_place(const Plan *plan, const Catalog *catalog);
// The same for a run of a whole shelf or, unless `sector` is NULL, of one of its sectors.
Path shelf_place(const Shelf *shelf, const char *sector);
// As replay_version gives it for a run of the plan; 0 for one that could not be made.
uint64_t plan_version(const Plan *plan);
// The course_add of all its levels, or 0 if it lacks some.
uint64_t plan_course(const Plan *plan);
// The plan for playing a replay's levels: the installed ones if they are the same, so that a win
// counts as any other, and else those within the replay.
Plan plan_for_race(const Replay *replay, const char *path, const Catalog *catalog);

typedef struct {
    uint64_t place, version; // the version is 0 for a place that the catalog lacks
} PlaceVersion;

// The versions that have been looked up so far. A zeroed one is ready.
typedef struct {
    uint64_t tuning;
    PlaceVersion *places;
    size_t count, capacity;
} Versions;

// The version that the catalog has at a place, under today's tuning; 0 if it lacks that place.
uint64_t versions_installed(Versions *versions, const Catalog *catalog, uint64_t place);
// Whether a run had another tuning than the game has now, or another version of a catalog's level.
bool versions_differ(Versions *versions, const Catalog *catalog, PlaceVersion run, uint64_t tuning);
void versions_free(Versions *versions);
