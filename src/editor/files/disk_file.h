// This saves the level's file, and notices when another program has changed it.
#pragma once

#include "editor/model/model.h"
#include "platform/os/files.h"

typedef struct {
    Path path;              // This is empty for a level that has no file yet.
    uint32_t saved_version; // This version of the text is in the file.
    bool on_disk;           // The file was there when it was last read or written.
    uint64_t disk_hash;     // Its contents had this hash then.
    uint64_t stamp, pending_stamp;
    bool missing;  // The file has gone since.
    bool outdated; // The text was recovered from work on an older version of the file.
} DiskFile;

// `bytes` are the file's, or NULL if it does not exist.
DiskFile disk_file_open(const char *path, const Buffer *bytes);
bool disk_file_unsaved(const DiskFile *file, const Model *model);
// It returns a title: the file's name, or "New level".
const char *disk_file_name(const DiskFile *file);
// It returns the file's folder or, with no file, that of the user's levels.
Path disk_file_folder(const DiskFile *file);

// It returns one spelling for a file, which need not exist.
Path disk_file_full_path(const char *path);

typedef enum {
    TARGET_FREE,       // Nothing there would be lost.
    TARGET_CHANGED,    // It is the model's own file, and another program has changed it.
    TARGET_OTHER,      // It is another file.
    TARGET_UNREADABLE, // It must not be replaced.
} SaveTarget;

SaveTarget disk_file_target(const DiskFile *file, const char *path);
// `path` is the model's file from then on.
bool disk_file_save(DiskFile *file, Model *model, const char *path, OsError *error);

// Call it now and then. It returns true once for each change of the file, when it has come to rest.
bool disk_file_changed_on_disk(DiskFile *file);
// It takes the file's contents, as a step that can be undone.
bool disk_file_reload(DiskFile *file, Model *model);
