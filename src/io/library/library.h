// The library is the user's replay folder in memory, with an entry for each file. The files are the
// truth. Playing touches only those that it writes or deletes, so it costs the same however many
// there are.
#pragma once

#include "platform/os/files.h"
#include "replay/run.h"
#include "replay/splits.h"

enum {
    MAX_PROFILES = 64,
    ATTEMPTS_KEPT = 20,
    HEIST_SCORES_KEPT = 8, // Of any other level, only the best score is kept.
    RECENT_RUNS = 10,
};

// These are the times of a whole run, or of a level that was won within a full run.
typedef struct {
    uint64_t category;
    uint64_t level_file; // This is the label_hash of the level's file name, or 0 for a full run.
    Outcome outcome;
    int32_t stage; // It is NONE for the whole run.
    int32_t start; // It begins at this tick of the run.
    int32_t *splits;
    uint32_t split_count;
    bool best; // It is the player's fastest win of its category with its assists.
} RunTimes;

// An entry is the file's own word: nothing is simulated.
typedef struct {
    char *name;     // This is the file's name, with no folder.
    uint64_t stamp; // This was its FileInfo.stamp when it was read.
    char *error;    // Unless this is "", the file is unreadable and only `began` is set below.
    char *title;    // This names the level or the campaign.
    char *runner;   // It may be "".
    int64_t began;
    uint64_t version, tuning; // They come from replay_version and tuning_version.
    uint64_t profile, place;  // These and `attempt` are as in RunOrigin.
    int32_t attempt;
    uint32_t assists;
    RunOptions options;
    bool campaign, format_1;
    bool named; // Its name is not the one that the game gave it.
    bool own;   // It is the player's run, and no rival's.

    RunTimes whole;
    RunTimes *levels; // These were won within a full run.
    size_t level_count;
} ReplayEntry;

// This is a run, or one level of a full run. It lasts until the library changes.
typedef struct {
    const ReplayEntry *entry; // It is NULL if there is no such run.
    const RunTimes *times;
} LibraryRun;

// The runs of these ids are the player's own. New runs get the first.
typedef struct {
    uint64_t ids[MAX_PROFILES];
    size_t count;
} Profiles;

// A scan compares the entries with the folder, a little at a time.
typedef struct {
    bool wanted, changed;
    StringList files;
    uint64_t *stamps; // They are NULL until `files` is listed. A file with 0 needs no reading.
    size_t stamped, read;
} LibraryScan;

// Read these freely, and change them only through the functions below.
typedef struct {
    ReplayEntry *entries; // The oldest is first. Any call that is not const may move them.
    size_t count, capacity;
    uint32_t revision; // It rises with each change.
    Profiles profiles;
    LibraryScan scan;
    int32_t recorders; // So many are open. Their files are not entries until a scan finds them.
    bool unsaved;      // The index lacks a change.
} Library;

// This hashes a place or a file name, and is never 0.
uint64_t label_hash(const char *label);
Path replay_folder(void);
Path entry_path(const ReplayEntry *entry);

// Index 0 is the whole run, and 1 to `level_count` are its levels.
static inline const RunTimes *entry_times(const ReplayEntry *entry, size_t index) {
    return index == 0 ? &entry->whole : &entry->levels[index - 1];
}

// This is true if it can hold records for a player who has these ASSISTS_FROM_OPTIONS on.
static inline bool entry_counts(const ReplayEntry *entry, uint32_t allowed) {
    return entry->own && (entry->assists & ~allowed) == 0;
}

// The library starts with the entries of the index, and wants a scan.
Library library_open(const Profiles *profiles);
// This saves the index.
void library_close(Library *library);
void library_set_profiles(Library *library, const Profiles *profiles);

// This asks for a scan, which finds the files that were added, changed or removed from outside.
void library_rescan(Library *library);
// This scans for about `seconds`, which may be INFINITY. It returns true once nothing is left.
bool library_scan(Library *library, double seconds);

// This returns NULL if the folder has no such file.
const ReplayEntry *library_find(const Library *library, const char *name);
// This takes in the file that the game has just written from `replay`.
void library_add(Library *library, const char *name, const Replay *replay);
// This drops the entry of a file that is about to be written again, if it has one.
void library_forget(Library *library, const char *name);
// This deletes the file too.
bool library_delete(Library *library, const ReplayEntry *entry, OsError *error);
// This copies someone's replay into the folder, unless it is there already, and returns its entry.
// It returns NULL, with an error, if the file is no sound replay or cannot be copied.
const ReplayEntry *library_import(Library *library, const char *path, Problems *problems);
// This renames a file to what the player typed, which keeps it for good, and never replaces
// another. It returns the new path, which is empty on failure.
Path library_rename(Library *library, const char *path, const char *typed, OsError *error);

// This gives a name such as "2026-01-31_184502_first-contact.wlr", in local time.
Path replay_name_automatic(const Replay *replay);
// This is true if the game gave the run this name. Format 1 does not say, and goes by its looks.
bool replay_name_is_automatic(const char *name, const Replay *replay);
// This makes what a player typed a name that every system takes. It is empty if nothing is left.
Path replay_name_typed(const char *typed);

// This gives the records of the player's own runs in a category that had no assist but those
// `allowed`. Its runs are numbered as the entries, and its splits have no names. `best` may be
// NULL.
Records library_records(const Library *library, uint64_t category, uint32_t allowed,
                        LibraryRun *best);
// This finds the player's win in exactly `ticks` of a level with this file name, in any version.
LibraryRun library_find_win(const Library *library, const char *level_file,
                            const RunOptions *options, int32_t ticks);
// This loads the run as a replay of its own, or returns NULL if its file can no longer be read.
Replay *library_run_load(LibraryRun run);
// This counts the player's attempts at a place, at the difficulty and with the players of
// `options`. Deleted ones count, and practice does not.
int32_t library_attempts(const Library *library, uint64_t place, const RunOptions *options);
// This deletes the attempts like the newest entry beyond the last ATTEMPTS_KEPT. It takes only
// files that this profile recorded and that still have their name, and none with a win or a record.
void library_prune(Library *library);

typedef struct {
    int32_t usual; // This is the median time of the last RECENT_RUNS that passed it, in ticks.
    int32_t ended; // So many of the stored attempts were lost or given up in it.
} SegmentHistory;

// This is the player's past in one category. It lasts until the library changes.
typedef struct {
    Records records;
    LibraryRun best;   // This is as library_records gives it, so it may be no win.
    LibraryRun *bests; // Each of these wins was the fastest so far. The oldest is first.
    size_t best_count, best_capacity;
    SegmentHistory *segments; // There is one for each of the records' splits, and one more.
    int32_t wins;
} History;

// This covers the runs that library_records counts.
History library_history(const Library *library, uint64_t category, uint32_t allowed);
void history_free(History *history);

// The id is equal for all runs of one profile and runner name. A run with no profile has its own.
uint64_t rival_id(const ReplayEntry *entry);
// This gives a new array of each rival's best run from the start of the levels of this version, the
// best of them first. Runs in the category of `options` come before others.
LibraryRun *library_rivals(const Library *library, uint64_t version, const RunOptions *options,
                           size_t *count);
