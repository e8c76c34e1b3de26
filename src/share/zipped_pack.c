#include "share/zipped_pack.h"

#include "io/level_file.h"
#include "io/pack.h"
#include "share/store.h"

#include <stdlib.h>
#include <string.h>

static size_t depth_of(const char *name) {
    return span_count(span_of(name), '/');
}

static Span folder_of(const char *name) {
    return span_between(name, path_basename(name));
}

// The pack is the outermost folder with a level, however many folders are round it.
static const char *find_top(const ZipEntries *files, Span *top) {
    const char *first = NULL;
    bool several = false;
    for (const ZipEntry *at = files->items; at < files->items + files->count; at++) {
        if (!path_has_extension(at->name, ".wave")) {
            continue;
        }
        if (!first || depth_of(at->name) < depth_of(first)) {
            first = at->name;
            several = false;
        }
        several |= depth_of(at->name) == depth_of(first) &&
                   !span_same(folder_of(at->name), folder_of(first));
    }
    *top = folder_of(first ? first : "");
    return !first    ? "this zip has no .wave file, so it is no pack"
           : several ? "this zip has levels in several folders: unpack it, or zip each on its own"
                     : NULL;
}

static void keep_within(ZipEntries *files, const char *top) {
    const size_t length = strlen(top);
    size_t kept = 0;
    for (size_t i = 0; i < files->count; i++) {
        ZipEntry entry = files->items[i];
        if (strncmp(entry.name, top, length) == 0) {
            memmove(entry.name, entry.name + length, strlen(entry.name + length) + 1);
            files->items[kept++] = entry;
        } else {
            free(entry.name);
            buffer_free(&entry.bytes);
        }
    }
    files->count = kept;
}

bool zipped_pack_load(const char *path, ZippedPack *pack, Problems *problems) {
    *pack = (ZippedPack){.zip = path_from(path)};
    Buffer data;
    OsError error;
    if (!file_read(path, LIMIT_ZIP_BYTES, &data, &error)) {
        return problems_fail(problems, path, "cannot read it: %s",
                             error.fault == OS_TOO_LARGE ? "it is larger than the limit of 128 MiB"
                                                         : error.text);
    }
    const bool read =
        zip_entries_read(path, buffer_span(&data), LIMIT_ZIP_ENTRIES, &pack->files, problems);
    buffer_free(&data);
    Span top;
    const char *fault = find_top(&pack->files, &top);
    if (fault) {
        zipped_pack_free(pack);
        return read && problems_fail(problems, path, "%s", fault);
    }
    const Path folder =
        top.length ? path_format("%.*s", (int)top.length - 1, top.start) : path_stem(path);
    const char *name = path_basename(folder.text);
    pack->name = path_from(zip_name_is_hidden(name) || zip_name_fault(name) ? "pack" : name);
    keep_within(&pack->files, path_format("%.*s", (int)top.length, top.start).text);
    return true;
}

void zipped_pack_free(ZippedPack *pack) {
    zip_entries_free(&pack->files);
}

static Path write_folder(const ZippedPack *pack, const char *parent, Problems *problems) {
    const Path folder = path_join(parent, pack->name.text);
    for (const ZipEntry *at = pack->files.items; at < pack->files.items + pack->files.count; at++) {
        const Path path = path_join(folder.text, at->name);
        OsError error;
        if (!folder_make(path_dirname(path.text).text, &error) ||
            !file_write_new(path.text, buffer_text(&at->bytes), at->bytes.size, &error)) {
            problems_fail(problems, pack->zip.text, "cannot unpack '%s': %s", at->name, error.text);
            return path_from("");
        }
    }
    return folder;
}

Path zipped_pack_unzip(const char *path, const char *parent, Problems *problems) {
    ZippedPack pack;
    const Path folder = zipped_pack_load(path, &pack, problems)
                            ? write_folder(&pack, parent, problems)
                            : path_from("");
    zipped_pack_free(&pack);
    return folder;
}

Path zipped_pack_place(const ZippedPack *pack) {
    return path_join(path_user("levels").text, pack->name.text);
}

static bool folder_has_all(const char *folder, const ZipEntries *files) {
    bool same = true;
    for (const ZipEntry *at = files->items; same && at < files->items + files->count; at++) {
        same = file_holds(path_join(folder, at->name).text, buffer_span(&at->bytes));
    }
    return same;
}

// Another pack's name may have a dot in it, which is no extension.
static Path numbered(const char *path, int number) {
    return number == 1 ? path_from(path) : path_format("%s-%d", path, number);
}

static Path first_free(const char *path) {
    int number = 1;
    while (file_exists(numbered(path, number).text)) {
        number++;
    }
    return numbered(path, number);
}

Path zipped_pack_installed(const ZippedPack *pack) {
    const Path place = zipped_pack_place(pack);
    for (int number = 1; file_exists(numbered(place.text, number).text); number++) {
        if (folder_has_all(numbered(place.text, number).text, &pack->files)) {
            return numbered(place.text, number);
        }
    }
    return path_from("");
}

static bool can_be_played(const char *folder, Problems *problems) {
    Pack pack = pack_load(folder, problems);
    for (size_t i = 0; i < pack.count && !problems->errors; i++) {
        level_destroy(level_load(pack.levels[i].path, problems));
    }
    pack_free(&pack);
    return !problems->errors;
}

static bool move_in(const char *from, const char *place, OsError *error) {
    if (!file_exists(place)) {
        return file_rename(from, place, error);
    }
    const Path aside = first_free(path_join(path_user("replaced").text, path_basename(place)).text);
    if (!folder_make(path_user("replaced").text, error) || !file_rename(place, aside.text, error)) {
        return false;
    }
    const bool moved = file_rename(from, place, error);
    if (!moved) {
        file_rename(aside.text, place, NULL);
    }
    return moved;
}

// It is unpacked in a hidden folder beside its place, so that one rename installs it.
Path zipped_pack_install(const ZippedPack *pack, bool replace, Problems *problems) {
    const Path staging = first_free(
        path_user(path_format("levels/.installing-%u", (unsigned)os_process_id()).text).text);
    const Path unpacked = write_folder(pack, staging.text, problems);
    const Path wanted = zipped_pack_place(pack), place = replace ? wanted : first_free(wanted.text);
    OsError error;
    if (unpacked.text[0] && can_be_played(unpacked.text, problems) &&
        !move_in(unpacked.text, place.text, &error)) {
        problems_fail(problems, place.text, "cannot put the pack here: %s", error.text);
    }
    problems_move_folder(problems, unpacked.text, pack->zip.text);
    folder_remove_all(staging.text, NULL);
    return problems->errors ? path_from("") : place;
}
