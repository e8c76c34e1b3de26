// A playlist has the levels of a run, in order. It is the one way from a path to levels: a wave
// file gives one, and a pack gives all of its own.
#pragma once

#include "io/pack.h"
#include "replay/run.h"

// A zeroed Playlist is empty. Its levels are read as text, but not yet checked.
typedef struct {
    LevelSource *levels;
    size_t count, capacity;
    char *campaign; // This names a run over several levels, and is otherwise NULL.
    int32_t goal;   // So many levels win that run. A replay that stopped early holds fewer.
    Path folder;    // It has the levels' own sprites and sounds, and may be empty.
} Playlist;

// `path` is a wave file or a pack's folder or zip. After an error the playlist is empty.
Playlist playlist_load(const char *path, Problems *problems);
// This takes only the pack's levels under one `sector` heading, unless `sector` is NULL.
Playlist playlist_load_sector(const char *path, const char *sector, Problems *problems);
// This gives the sector that a run with this `campaign` plays, or NULL.
const char *pack_sector_of_run(const Pack *pack, const char *campaign);
// This gives each level that a replay reached once, however often it was tried, and no folder.
Playlist playlist_of_replay(const Replay *replay);
// These append a level, from a file or from decoded text, with the data folder's tuning.
bool playlist_add_file(Playlist *playlist, const char *path, Problems *problems);
bool playlist_add_text(Playlist *playlist, const char *path, const char *text, Problems *problems);
// This reads each level. If one has errors, it empties the playlist and returns false.
bool playlist_check(Playlist *playlist, Problems *problems);
void playlist_free(Playlist *playlist);

// This finds a level by its file's name, with or without ".wave", or returns NONE.
int32_t playlist_find(const Playlist *playlist, const char *name);
// This gives the course_add of all the run's levels, or 0 if the playlist lacks some.
uint64_t playlist_course(const Playlist *playlist);
// This starts a run at level `index`, or returns NULL if that level has errors.
Run *playlist_start(const Playlist *playlist, size_t index, const RunOptions *options,
                    Problems *problems);

// A contest is held on one level or pack, with the tuning and the rules of this build. This loads
// and checks its levels. After an error the playlist is empty.
Playlist contest_load(const char *path, Problems *problems);
// This says why a run is not one of the contest, or returns NULL if it is. A pack admits its full
// run and each of its levels. Nothing is simulated.
const char *contest_mismatch(const Playlist *contest, const Replay *replay);
