#include "io/replay_file.h"

#include "io/level_file.h"
#include "io/pack.h"
#include "platform/os/files.h"
#include "replay/wlr/wlr.h"

#include <string.h>

bool replay_file_is(const char *path) {
    if (path_has_extension(path, ".wlr")) {
        return !folder_exists(path);
    }
    // A pipe has no size, and can be read only once.
    const FileInfo info = file_info(path);
    Buffer data;
    if (path_has_extension(path, ".wave") || info.size == 0 ||
        !file_read(path, LIMIT_FILE_BYTES, &data, NULL)) {
        return false;
    }
    const bool is_replay = wlr_has_signature(data.bytes, data.size);
    buffer_free(&data);
    return is_replay;
}

Replay *replay_load(const char *path, Problems *problems) {
    Buffer data;
    if (!given_file_read(path, &data, problems)) {
        return NULL;
    }
    Replay *replay = wlr_decode(data.bytes, data.size, path, problems);
    buffer_free(&data);
    return replay;
}

bool replay_save(const Replay *replay, const char *path, Problems *problems) {
    Buffer bytes = {0};
    OsError error = {.text = "it would pass the limit of 16 MiB"};
    const bool saved =
        wlr_pack(replay, &bytes) && file_write(path, bytes.bytes, bytes.size, &error);
    if (!saved) {
        problems_fail(problems, path, "cannot save the replay: %s", error.text);
    }
    buffer_free(&bytes);
    return saved;
}

// A link is not followed, since it could lead in a circle.
static bool is_plain_subfolder(const char *folder, const char *name) {
    const Path inner = path_join(path_real(folder).text, name);
    return strcmp(path_real(inner.text).text, inner.text) == 0 &&
           !file_exists(path_join(inner.text, BOARD_MANIFEST_NAME).text);
}

static void add_folder(StringList *paths, const char *folder, Problems *problems) {
    StringList inside;
    OsError error;
    if (!folder_list(folder, &inside, &error)) {
        problems_fail(problems, folder, "cannot read it: %s", error.text);
    }
    for (size_t i = 0; i < inside.count; i++) {
        const Path path = path_join(folder, inside.items[i]);
        if (folder_exists(path.text)) {
            if (is_plain_subfolder(folder, inside.items[i])) {
                add_folder(paths, path.text, problems);
            }
        } else if (!file_is_device(path.text) && replay_file_is(path.text)) {
            string_list_add(paths, path.text);
        } else if (path_is_zip(path.text)) {
            problems_warn_file(problems, path.text,
                               "an archive is left out: unpack it if it holds runs");
        }
    }
    string_list_free(&inside);
}

void replay_list_add(StringList *paths, const char *path, Problems *problems) {
    if (!folder_exists(path)) {
        string_list_add(paths, path);
        return;
    }
    const size_t before = paths->count + problems->errors;
    add_folder(paths, path, problems);
    if (paths->count + problems->errors == before) {
        problems_fail(problems, path, "this folder has no replays: give one that holds .wlr files");
    }
}
