// A copy of unsaved work outlives a crash. Each editor keeps its copy in a folder of its
// own, which it holds locked for as long as it runs, so no other editor takes that work. The copy
// is named after the version of the file that the work began from.
#pragma once

#include "editor/files/disk_file.h"

// A zeroed Recovery has no copy.
typedef struct {
    Path folder, copy;
    FolderLock lock;
    uint32_t version; // This version of the model's text is in the copy.
} Recovery;

// It brings the copy up to date, or removes it if all is saved.
bool recovery_save(Recovery *recovery, const DiskFile *file, const Model *model, OsError *error);
// It takes over the newest copy that a stopped editor left for this file, as a step that can be
// undone, and sets `file->outdated`. A copy that cannot be read stays, and adds to `problems`.
bool recovery_restore(Recovery *recovery, DiskFile *file, Model *model, Problems *problems);
void recovery_remove(Recovery *recovery);
// It leaves the copy to the next editor.
void recovery_release(Recovery *recovery);
