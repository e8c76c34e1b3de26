// These find, load and save whole replays. One that fails adds an error to `problems`.
#pragma once

#include "core/memory.h"
#include "replay/replay.h"

// A folder that holds this file was written by `waylay board`, and its replays are copies.
#define BOARD_MANIFEST_NAME ".waylay-board"

// This goes by the name or, failing that, by the first bytes. A folder is none.
bool replay_file_is(const char *path);
// This returns NULL for a missing, damaged, foreign or newer file, which is left untouched.
Replay *replay_load(const char *path, Problems *problems);
// The file is saved packed and whole, or not at all.
bool replay_save(const Replay *replay, const char *path, Problems *problems);
// This adds a file's path as it is. For a folder, it adds the replays within it and its subfolders
// by name, and an error if there are none.
void replay_list_add(StringList *paths, const char *path, Problems *problems);
