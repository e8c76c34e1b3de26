
// This puts what a link holds among the user's own files.
#include "core/hash.h"
#include "io/level_file.h"
#include "io/library/library.h"
#include "replay/wlr/wlr.h"
#include "share/link/link.h"
#include "share/store.h"
#include "share/zipped_pack.h"

static const char LEVELS_FOLDER[] = "levels/From links";

static Path keep_file(const char *folder, const char *stem, const char *extension,
                      const Buffer *bytes, Problems *problems) {
    const Path wanted = path_join(folder, path_format("%s%s", stem, extension).text);
    OsError error;
    const Path path = file_store(wanted.text, buffer_span(bytes), &error);
    if (!path.text[0]) {
        problems_fail(problems, folder, "cannot save the link's file here: %s", error.text);
    }
    return path;
}

static Path keep_replay(const Replay *replay, Problems *problems) {
    Buffer bytes = {0};
    Path path = path_inside(replay_folder().text, replay->origin.file);
    if (!wlr_pack(replay, &bytes)) {
        problems_fail(problems, "link", "the replay passes the limit of 16 MiB");
        path = path_from("");
    } else if (!file_holds(path.text, buffer_span(&bytes))) {
        // Its own runner has it already, under the name that the game gave it.
        const Path title = replay_name_typed(replay_title(replay));
        const Path stem =
            path_format("%s-link-%06x", title.text[0] ? path_stem(title.text).text : "run",
                        (unsigned)(hash_bytes(HASH_START, bytes.bytes, bytes.size) >> 40));
        path = keep_file(replay_folder().text, stem.text, ".wlr", &bytes, problems);
    }
    buffer_free(&bytes);
    return path;
}

static Path keep_level(const ZipEntry *file, Problems *problems) {
    const Path folder = path_user(LEVELS_FOLDER), path = path_join(folder.text, file->name);
    Buffer text = {0};
    LevelSource source = {0};
    Level *level = text_decode_file(file->name, buffer_span(&file->bytes), &text, problems) &&
                           source_from_text(path.text, buffer_text(&text), &source, problems)
                       ? source_read(&source, problems)
                       : NULL;
    const Path kept =
        level ? keep_file(folder.text, path_stem(file->name).text, ".wave", &file->bytes, problems)
              : path_from("");
    level_destroy(level);
    source_free(&source);
    buffer_free(&text);
    return kept;
}

// Pictures and sounds apply to a whole folder, so such a level gets one of its own.
static Path keep_level_with_files(const ZipEntries *files, Problems *problems) {
    const Path stem = path_stem(files->items[0].name);
    const ZippedPack pack = {.zip = path_from("link"),
                             .name = zip_name_fault(stem.text) ? path_from("level") : stem,
                             .files = *files};
    Path folder = zipped_pack_installed(&pack);
    if (!folder.text[0]) {
        folder = zipped_pack_install(&pack, false, problems);
    }
    return path_join(folder.text, files->items[0].name);
}

Path link_keep(const LinkContents *contents, Problems *problems) {
    if (contents->replay) {
        return keep_replay(contents->replay, problems);
    }
    return contents->files.count == 1 ? keep_level(&contents->files.items[0], problems)
                                      : keep_level_with_files(&contents->files, problems);
}
