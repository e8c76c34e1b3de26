#include "board/site/folder.h"

#include "core/memory.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "replay/sha256.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_SITE_FILE = 1 << 30
};

static const char MANIFEST_HEADING[] =
    "# 'waylay board' wrote these files, and may replace them.\n";

typedef struct {
    Sha256 digest;
    char *name;
    bool wanted; // The new site has this name too.
} SiteFile;

struct SiteFolder {
    Path path, manifest;
    Problems *problems;
    size_t errors_before;
    SiteFile *listed; // These are in order of their names, of which one can recur.
    size_t count, room;
    FILE *journal; // A file is listed before it is written, so a killed program orphans none.
    Buffer next_manifest;
};

static int compare_names(const void *first, const void *second) {
    return strcmp(((const SiteFile *)first)->name, ((const SiteFile *)second)->name);
}

// An edited manifest cannot lead out of the folder.
static bool is_site_name(const char *name) {
    name += span_starts_with(span_of(name), SITE_FILES) ? strlen(SITE_FILES) : 0;
    return name[0] != '.' && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-.")];
}

static void read_manifest(SiteFolder *folder) {
    Buffer data;
    Buffer text = {0};
    if (file_read(folder->manifest.text, LARGEST_SITE_FILE, &data, NULL)) {
        text_decode(data.bytes, data.size, &text);
    }
    TextLine line = text_lines("", span_of(buffer_text(&text)));
    while (text_next_line(&line)) {
        Span rest = line.text, digest, name;
        if (text_next_word(&rest, &digest) && text_next_word(&rest, &name)) {
            SiteFile file = {.name = span_string(name)};
            span_copy(digest, file.digest.text, sizeof file.digest.text);
            file.wanted = !is_site_name(file.name);
            ARRAY_PUSH(folder->listed, folder->count, folder->room, file);
        }
    }
    ARRAY_SORT(folder->listed, folder->count, compare_names);
    buffer_free(&text);
    buffer_free(&data);
}

SiteFolder *site_folder_open(const char *path, Problems *problems) {
    SiteFolder *folder = memory_zeroed(1, sizeof *folder);
    folder->path = path_from(path);
    folder->manifest = path_join(path, SITE_FILES BOARD_MANIFEST_NAME);
    folder->problems = problems;
    folder->errors_before = problems->errors;
    buffer_append_text(&folder->next_manifest, MANIFEST_HEADING);
    read_manifest(folder);
    return folder;
}

static bool has_failed(const SiteFolder *folder) {
    return folder->problems->errors > folder->errors_before;
}

static void fail(SiteFolder *folder, const char *path, const OsError *error) {
    problems_fail(folder->problems, path, "cannot write it: %s", error->text);
}

// The digest is empty if no plain file can be read there.
static Sha256 digest_at(const char *path) {
    Buffer data;
    if (file_is_device(path) || !file_read(path, LARGEST_SITE_FILE, &data, NULL)) {
        return (Sha256){""};
    }
    const Sha256 digest = sha256_of(buffer_span(&data));
    buffer_free(&data);
    return digest;
}

// Keeps the name from being removed, and says whether the manifest lists it with this digest.
static bool want(SiteFolder *folder, const char *name, const Sha256 *digest) {
    size_t low = 0, high = folder->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(folder->listed[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool listed = false;
    for (size_t i = low; i < folder->count && strcmp(folder->listed[i].name, name) == 0; i++) {
        folder->listed[i].wanted = true;
        listed |= strcmp(folder->listed[i].digest.text, digest->text) == 0;
    }
    return listed;
}

static bool refuse(SiteFolder *folder, const char *path) {
    problems_fail(folder->problems, path,
                  "the site would replace this file, which is not as 'board' left it: move it, or "
                  "give -o another folder");
    return false;
}

bool site_folder_is_free(SiteFolder *folder, const char *name) {
    const Path path = path_join(folder->path.text, name);
    const Sha256 digest = digest_at(path.text);
    return !file_exists(path.text) || want(folder, name, &digest) || refuse(folder, path.text);
}

static bool journal_add(SiteFolder *folder, const char *line) {
    const char *path = folder->manifest.text;
    OsError error;
    if (!folder->journal && folder_make(path_dirname(path).text, &error)) {
        folder->journal =
            file_exists(path) ? file_stream_append(path, &error) : file_stream_create(path, &error);
    }
    const bool added = folder->journal &&
                       file_stream_write(folder->journal, line, strlen(line), &error) &&
                       file_stream_flush(folder->journal, &error);
    if (!added) {
        fail(folder, folder->path.text, &error);
    }
    return added;
}

void site_folder_put(SiteFolder *folder, const char *name, Span bytes) {
    if (has_failed(folder)) {
        return;
    }
    const Path path = path_join(folder->path.text, name);
    const Sha256 digest = sha256_of(bytes), old = digest_at(path.text);
    const bool exists = file_exists(path.text), listed = want(folder, name, &old);
    const Path line = path_format("%s  %s\n", digest.text, name);
    buffer_append_text(&folder->next_manifest, line.text);
    OsError error;
    if (strcmp(old.text, digest.text) == 0) {
        return;
    }
    if (exists && !listed) {
        refuse(folder, path.text);
    } else if (journal_add(folder, line.text) &&
               !(exists ? file_write : file_write_new)(path.text, bytes.start, bytes.length,
                                                       &error)) {
        fail(folder, path.text, &error);
    }
}

void site_folder_commit(SiteFolder *folder) {
    file_stream_close(folder->journal, NULL);
    folder->journal = NULL;
    OsError error;
    for (size_t i = 0; i < folder->count; i++) {
        const SiteFile *file = &folder->listed[i];
        const Path path = path_join(folder->path.text, file->name);
        if (!has_failed(folder) && !file->wanted &&
            strcmp(digest_at(path.text).text, file->digest.text) == 0 &&
            !file_remove(path.text, &error)) {
            fail(folder, path.text, &error);
        }
    }
    const Buffer *manifest = &folder->next_manifest;
    if (!has_failed(folder) &&
        !file_write(folder->manifest.text, manifest->bytes, manifest->size, &error)) {
        fail(folder, folder->manifest.text, &error);
    }
}

void site_folder_close(SiteFolder *folder) {
    file_stream_close(folder->journal, NULL);
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->listed[i].name);
    }
    buffer_free(&folder->next_manifest);
    free(folder->listed);
    free(folder);
}
