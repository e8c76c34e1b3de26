#include "io/library/library.h"

#include "io/library/entry.h"
#include "io/replay_file.h"

#include <stdlib.h>
#include <string.h>

Path replay_folder(void) {
    return path_user("replays");
}

static Path path_of(const char *name) {
    return path_join(replay_folder().text, name);
}

Path entry_path(const ReplayEntry *entry) {
    return path_of(entry->name);
}

static Path index_path(void) {
    return path_user("replays.index");
}

// Release 1.0.0 did not say whose a run is, and took every run for the player's.
static bool is_own(const Profiles *profiles, const ReplayEntry *entry) {
    bool own = entry->format_1;
    for (size_t i = 0; i < profiles->count; i++) {
        own |= entry->profile == profiles->ids[i];
    }
    return own;
}

// This is a win that can be a best.
typedef struct {
    RunTimes *times;
    uint32_t assists;
    size_t order;
} Win;

static int compare_groups(const Win *a, const Win *b) {
    const int order = COMPARE(a->times->category, b->times->category);
    return order ? order : COMPARE(a->assists, b->assists);
}

static int fastest_first(const void *first, const void *second) {
    const Win *a = first, *b = second;
    int order = compare_groups(a, b);
    order = order ? order : COMPARE(a->times->outcome.ticks, b->times->outcome.ticks);
    return order ? order : COMPARE(a->order, b->order);
}

// With `among_bests`, the only wins that can take a mark are those that have one and those
// of the newest entry.
static void mark_bests(Library *library, bool among_bests) {
    Win *wins = NULL;
    size_t count = 0, capacity = 0;
    for (size_t i = 0; i < library->count; i++) {
        ReplayEntry *entry = &library->entries[i];
        for (size_t part = 0; part <= entry->level_count; part++) {
            RunTimes *times = part == 0 ? &entry->whole : &entry->levels[part - 1];
            if ((times->best || !among_bests || i + 1 == library->count) &&
                times->outcome.result == RESULT_WON && entry_counts(entry, ASSISTS_FROM_OPTIONS)) {
                ARRAY_PUSH(wins, count, capacity, ((Win){times, entry->assists, i}));
            } else if (times->best) {
                times->best = false;
            }
        }
    }
    ARRAY_SORT(wins, count, fastest_first);
    for (size_t i = 0; i < count; i++) {
        wins[i].times->best = i == 0 || compare_groups(&wins[i - 1], &wins[i]) != 0;
    }
    free(wins);
}

static void scan_reset(LibraryScan *scan, bool wanted) {
    string_list_free(&scan->files);
    free(scan->stamps);
    *scan = (LibraryScan){.wanted = wanted, .changed = wanted && scan->changed};
}

static void note_change(Library *library) {
    library->revision++;
    library->unsaved = true;
}

static void push_entry(Library *library, ReplayEntry entry, uint64_t stamp) {
    entry.stamp = stamp;
    entry.own = is_own(&library->profiles, &entry);
    ARRAY_PUSH(library->entries, library->count, library->capacity, entry);
    note_change(library);
}

Library library_open(const Profiles *profiles) {
    Library library = {.scan.wanted = true};
    library.entries = index_read(index_path().text, &library.count);
    library.capacity = library.count;
    library_set_profiles(&library, profiles);
    return library;
}

void library_close(Library *library) {
    if (library->unsaved) {
        index_write(index_path().text, library->entries, library->count);
    }
    for (size_t i = 0; i < library->count; i++) {
        entry_free(&library->entries[i]);
    }
    free(library->entries);
    scan_reset(&library->scan, false);
    *library = (Library){0};
}

void library_set_profiles(Library *library, const Profiles *profiles) {
    library->profiles = *profiles;
    for (size_t i = 0; i < library->count; i++) {
        library->entries[i].own = is_own(profiles, &library->entries[i]);
    }
    mark_bests(library, false);
    library->revision++;
}

void library_rescan(Library *library) {
    scan_reset(&library->scan, true);
}

static int compare_names(const void *name, const void *listed) {
    return strcmp(name, *(char *const *)listed);
}

// This drops the entries whose files are gone or changed, and spares the others a reading.
static void match_entries(Library *library) {
    LibraryScan *scan = &library->scan;
    const StringList *files = &scan->files;
    size_t kept = 0;
    for (size_t i = 0; i < library->count; i++) {
        ReplayEntry *entry = &library->entries[i];
        char **found = files->count > 0 ? bsearch(entry->name, files->items, files->count,
                                                  sizeof *files->items, compare_names)
                                        : NULL;
        if (found && scan->stamps[found - files->items] == entry->stamp) {
            scan->stamps[found - files->items] = 0;
            library->entries[kept++] = *entry;
        } else {
            entry_free(entry);
            note_change(library);
            scan->changed = true;
        }
    }
    library->count = kept;
}

static void read_file(Library *library, const char *name, uint64_t stamp) {
    const Path path = path_of(name);
    if (file_is_device(path.text)) {
        return;
    }
    Problems problems = {0};
    Replay *replay = replay_load(path.text, &problems);
    push_entry(library,
               replay ? entry_of_replay(name, replay)
                      : entry_of_error(name, problems_first_error(&problems)->message,
                                       file_info(path.text).modified),
               stamp);
    library->scan.changed = true;
    replay_free(replay);
    problems_free(&problems);
}

static int oldest_first(const void *first, const void *second) {
    const ReplayEntry *a = first, *b = second;
    int order = COMPARE(a->began, b->began);
    order = order ? order : COMPARE(a->attempt, b->attempt);
    // Practice within one second has names that end in nothing, "-2" and so on.
    order = order ? order : COMPARE(strlen(a->name), strlen(b->name));
    return order ? order : strcmp(a->name, b->name);
}

static void scan_finish(Library *library) {
    if (library->scan.changed && library->count > 0) {
        ARRAY_SORT(library->entries, library->count, oldest_first);
        mark_bests(library, false);
        library->revision++;
    }
    scan_reset(&library->scan, false);
}

// A scan lists the folder, stamps each file, matches the entries, and reads the files that are new.
static void scan_step(Library *library) {
    LibraryScan *scan = &library->scan;
    if (!scan->stamps) {
        folder_list(replay_folder().text, &scan->files, NULL);
        scan->stamps = memory_zeroed(scan->files.count + 1, sizeof *scan->stamps);
    } else if (scan->stamped < scan->files.count) {
        const char *name = scan->files.items[scan->stamped];
        scan->stamps[scan->stamped++] =
            path_has_extension(name, ".wlr") ? file_info(path_of(name).text).stamp : 0;
    } else if (scan->stamped == scan->files.count) {
        match_entries(library);
        scan->stamped++;
    } else if (scan->read < scan->files.count) {
        const size_t index = scan->read++;
        if (scan->stamps[index] != 0) {
            read_file(library, scan->files.items[index], scan->stamps[index]);
        }
    } else {
        scan_finish(library);
    }
}

bool library_scan(Library *library, double seconds) {
    for (const double end = os_seconds() + seconds; library->scan.wanted && os_seconds() < end;) {
        scan_step(library);
    }
    return !library->scan.wanted;
}

const ReplayEntry *library_find(const Library *library, const char *name) {
    for (size_t i = library->count; i-- > 0;) {
        if (strcmp(library->entries[i].name, name) == 0) {
            return &library->entries[i];
        }
    }
    return NULL;
}

// A scan that is under way has a list from before the change, so it starts again.
static void restart_scan(Library *library) {
    scan_reset(&library->scan, library->scan.wanted);
}

static void forget(Library *library, const ReplayEntry *entry) {
    const size_t index = (size_t)(entry - library->entries);
    const bool had_win = entry->whole.outcome.levels_won > 0;
    entry_free(&library->entries[index]);
    ARRAY_REMOVE(library->entries, library->count, index);
    if (had_win) {
        mark_bests(library, false);
    }
    note_change(library);
    restart_scan(library);
}

void library_forget(Library *library, const char *name) {
    const ReplayEntry *entry = library_find(library, name);
    if (entry) {
        forget(library, entry);
    }
}

void library_add(Library *library, const char *name, const Replay *replay) {
    library_forget(library, name); // A scan may have read the file while it grew.
    push_entry(library, entry_of_replay(name, replay), file_info(path_of(name).text).stamp);
    if (replay_outcome(replay).levels_won > 0) {
        mark_bests(library, true);
    }
    restart_scan(library);
}

bool library_delete(Library *library, const ReplayEntry *entry, OsError *error) {
    const Path path = entry_path(entry);
    if (file_exists(path.text) && !file_remove(path.text, error)) {
        return false;
    }
    forget(library, entry);
    return true;
}

static bool is_same_run(const ReplayEntry *a, const ReplayEntry *b) {
    return a->began == b->began && a->profile == b->profile &&
           a->whole.category == b->whole.category &&
           a->whole.outcome.ticks == b->whole.outcome.ticks &&
           a->whole.outcome.score == b->whole.outcome.score;
}

const ReplayEntry *library_import(Library *library, const char *path, Problems *problems) {
    Replay *replay = replay_load(path, problems);
    if (!replay) {
        return NULL;
    }
    ReplayEntry wanted = entry_of_replay(path_basename(path), replay);
    const ReplayEntry *found = NULL;
    for (size_t i = 0; i < library->count; i++) {
        found = is_same_run(&library->entries[i], &wanted) ? &library->entries[i] : found;
    }
    const Path copy =
        file_unused_name(path_of(path_format("%s.wlr", path_stem(path).text).text).text);
    Buffer data = {0};
    OsError error;
    if (!found && folder_make(replay_folder().text, &error) &&
        file_read(path, LIMIT_FILE_BYTES, &data, &error) &&
        file_write_new(copy.text, data.bytes, data.size, &error)) {
        library_add(library, path_basename(copy.text), replay);
        found = &library->entries[library->count - 1];
    } else if (!found) {
        problems_fail(problems, path, "not copied: %s", error.text);
    }
    buffer_free(&data);
    entry_free(&wanted);
    replay_free(replay);
    return found;
}

Path library_rename(Library *library, const char *path, const char *typed, OsError *error) {
    const Path file = replay_name_typed(typed);
    if (!*file.text) {
        os_fail(error, OS_FAILED, "the name needs a letter or a digit");
        return file;
    }
    if (strcmp(path_basename(path), file.text) == 0) {
        return path_from(path);
    }
    const Path renamed = file_unused_name(path_join(path_dirname(path).text, file.text).text);
    if (!file_rename(path, renamed.text, error)) {
        return path_from("");
    }
    const ReplayEntry *found = library_find(library, path_basename(path));
    if (found) {
        ReplayEntry *entry = &library->entries[found - library->entries];
        string_replace(&entry->name, path_basename(renamed.text));
        entry->named = true;
        note_change(library);
        restart_scan(library);
    }
    return renamed;
}
