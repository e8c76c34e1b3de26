#include "io/pack.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/suggest.h"
#include "io/level_file.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    PACK_FORMAT = 1
};

typedef struct {
    Pack pack;
    const char *folder;
    StringList files;
    bool *taken; // There is a flag for each of `files`.
    Span sector;
    Problems *problems;
} PackReader;

static char *title_of(Span text) {
    Buffer title = {0};
    text_append_harmless(&title, text);
    return buffer_take(&title);
}

static void level_take(PackReader *reader, size_t file) {
    const PackLevel level = {string_copy(path_join(reader->folder, reader->files.items[file]).text),
                             title_of(reader->sector)};
    ARRAY_PUSH(reader->pack.levels, reader->pack.count, reader->pack.capacity, level);
    reader->taken[file] = true;
}

static bool file_is_level(const char *file) {
    return path_has_extension(file, ".wave");
}

// The name may leave out the extension.
static bool file_has_name(const char *file, Span name) {
    const Span stem = {file, strlen(file) - strlen(".wave")};
    return span_is(name, file) || span_same(name, stem);
}

static void refuse_level(PackReader *reader, const TextLine *line, Span name) {
    Suggestion nearest = suggest_for(name);
    bool repeated = false;
    for (size_t i = 0; i < reader->files.count; i++) {
        const char *file = reader->files.items[i];
        if (file_is_level(file)) {
            repeated |= file_has_name(file, name);
            suggest_consider(&nearest, file);
        }
    }
    if (repeated) {
        problems_error(reader->problems, line, name, "'%.*s' is listed twice: remove one",
                       SPAN_ARGS(name));
    } else {
        problems_error(reader->problems, line, name, "this folder has no level '%.*s': %s",
                       SPAN_ARGS(name), suggest_advice(&nearest, "name a .wave file in it").text);
    }
}

static void read_level(PackReader *reader, const TextLine *line, Span name) {
    for (size_t i = 0; i < reader->files.count; i++) {
        const char *file = reader->files.items[i];
        if (!reader->taken[i] && file_is_level(file) && file_has_name(file, name)) {
            level_take(reader, i);
            return;
        }
    }
    refuse_level(reader, line, name);
}

// This returns false for a format that cannot be read.
static bool read_format(PackReader *reader, const TextLine *line, Span value) {
    int64_t format = 0;
    if (number_read_whole(value, &format) != NUMBER_OK || format < 1) {
        problems_error(reader->problems, line, value, "this is no format: write 'format 1'");
    } else if (format > PACK_FORMAT) {
        problems_error(reader->problems, line, value,
                       "pack format %.*s is newer than this game's: update the game",
                       SPAN_ARGS(value));
    }
    return format <= PACK_FORMAT;
}

static bool read_line(PackReader *reader, const TextLine *line) {
    static const char *const keywords[] = {"format", "name",   "author", "about",
                                           "unlock", "sector", "level"};
    Span rest = line->text, word;
    if (!text_next_word(&rest, &word)) {
        return true;
    }
    const Span value = span_unquote(text_before_comment(rest));
    if (span_is(word, "format")) {
        return read_format(reader, line, value);
    }
    char **text = span_is(word, "name")     ? &reader->pack.name
                  : span_is(word, "author") ? &reader->pack.author
                  : span_is(word, "about")  ? &reader->pack.about
                                            : NULL;
    if (text) {
        free(*text);
        *text = title_of(span_trim(rest));
    } else if (span_is(word, "sector")) {
        reader->sector = span_trim(rest);
    } else if (span_is(word, "level")) {
        read_level(reader, line, value);
    } else if (!span_is(word, "unlock")) {
        const Suggestion nearest = suggest_among(word, keywords, COUNT_OF(keywords));
        problems_error(
            reader->problems, line, word, "unknown statement '%.*s': %s", SPAN_ARGS(word),
            suggest_advice(&nearest, "write name, author, about, unlock, sector or level").text);
    } else if (span_is(value, "order") || span_is(value, "all")) {
        reader->pack.unlock_in_order = span_is(value, "order");
    } else {
        problems_error(reader->problems, line, value, "write 'unlock order' or 'unlock all'");
    }
    return true;
}

static void read_listing(PackReader *reader, const char *path) {
    char *text = text_file_load(path, reader->problems);
    TextLine line = text_lines(path, span_of(text ? text : ""));
    bool readable = true;
    while (readable && !problems_full(reader->problems) && text_next_line(&line)) {
        readable = read_line(reader, &line);
    }
    reader->sector = span_of("");
    free(text);
}

Pack pack_load(const char *folder, Problems *problems) {
    PackReader reader = {.folder = folder, .sector = span_of(""), .problems = problems};
    OsError error;
    reader.pack.author = string_copy("");
    reader.pack.about = string_copy("");
    if (!folder_list(folder, &reader.files, &error)) {
        problems_fail(problems, folder, "cannot read it: %s", error.text);
    }
    reader.taken = memory_zeroed(reader.files.count + 1, sizeof *reader.taken);
    for (size_t i = 0; i < reader.files.count; i++) {
        // An archive can hold a pipe or a link to a device, and reading one may never end.
        reader.taken[i] = file_is_device(path_join(folder, reader.files.items[i]).text);
    }
    for (size_t i = 0; i < reader.files.count; i++) {
        if (!reader.taken[i] && span_is(span_of(reader.files.items[i]), "pack.txt")) {
            read_listing(&reader, path_join(folder, reader.files.items[i]).text);
        }
    }
    for (size_t i = 0; i < reader.files.count; i++) {
        if (!reader.taken[i] && file_is_level(reader.files.items[i])) {
            level_take(&reader, i);
        }
    }
    if (!reader.pack.name || !reader.pack.name[0]) {
        free(reader.pack.name);
        reader.pack.name = title_of(span_of(path_basename(path_real(folder).text)));
    }
    free(reader.taken);
    string_list_free(&reader.files);
    return reader.pack;
}

void pack_free(Pack *pack) {
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->levels[i].path);
        free(pack->levels[i].sector);
    }
    free(pack->levels);
    free(pack->name);
    free(pack->author);
    free(pack->about);
    *pack = (Pack){0};
}

bool pack_starts_sector(const Pack *pack, size_t index) {
    return strcmp(pack->levels[index].sector, index > 0 ? pack->levels[index - 1].sector : "") != 0;
}

bool pack_level_in_sector(const PackLevel *level, const char *sector) {
    return !sector || span_is(span_of(sector), level->sector);
}

size_t pack_sector_size(const Pack *pack, const char *sector) {
    size_t count = 0;
    for (size_t i = 0; i < pack->count; i++) {
        count += pack_level_in_sector(&pack->levels[i], sector);
    }
    return count;
}

typedef struct {
    Path zip, parent, folder;
    uint64_t stamp;
} Unpacked;

static PackUnzipper unzip;
static Unpacked *unpacked;
static size_t unpacked_count, unpacked_capacity;

void pack_set_unzipper(PackUnzipper unzipper) {
    unzip = unzipper;
}

bool path_is_zip(const char *path) {
    return path_has_extension(path, ".zip") && !folder_exists(path);
}

bool path_is_pack(const char *path) {
    return folder_exists(path) || path_is_zip(path);
}

static void remove_unpacked(void) {
    for (size_t i = 0; i < unpacked_count; i++) {
        folder_remove_all(unpacked[i].parent.text, NULL);
    }
}

Path pack_folder(const char *path, Problems *problems) {
    if (!path_is_zip(path)) {
        return path_from(path);
    }
    Unpacked fresh = {.zip = path_from(path), .stamp = file_info(path).stamp};
    for (size_t i = 0; i < unpacked_count; i++) {
        if (unpacked[i].stamp == fresh.stamp && strcmp(unpacked[i].zip.text, path) == 0) {
            return unpacked[i].folder;
        }
    }
    OsError error = {.text = "this program reads no zips, so give it the unpacked folder"};
    fresh.parent = unzip ? folder_make_temporary(&error) : path_from("");
    if (!unzip || !fresh.parent.text[0]) {
        problems_fail(problems, path, "cannot unpack it: %s", error.text);
        return path_from("");
    }
    fresh.folder = unzip(path, fresh.parent.text, problems);
    if (!fresh.folder.text[0]) {
        folder_remove_all(fresh.parent.text, NULL);
        return fresh.folder;
    }
    if (unpacked_count == 0) {
        (void)atexit(remove_unpacked);
    }
    ARRAY_PUSH(unpacked, unpacked_count, unpacked_capacity, fresh);
    return fresh.folder;
}

// This returns what follows `folder` in `path`, or NULL if it does not lie within.
static const char *rest_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    const bool within =
        length > 0 && strncmp(path, folder, length) == 0 && strchr("/", path[length]);
    return within ? path + length : NULL;
}

Path pack_shown_path(const char *path) {
    for (size_t i = 0; i < unpacked_count; i++) {
        const char *rest = rest_within(path, unpacked[i].folder.text);
        if (rest) {
            return path_format("%s%s", unpacked[i].zip.text, rest);
        }
    }
    return path_from(path);
}

void problems_move_folder(Problems *problems, const char *from, const char *to) {
    for (size_t i = 0; i < problems->count; i++) {
        const char *rest = rest_within(problems->items[i].file, from);
        if (rest) {
            char *moved = string_format("%s%s", to, rest);
            free(problems->items[i].file);
            problems->items[i].file = moved;
        }
    }
}

void pack_show_paths(Problems *problems) {
    for (size_t i = 0; i < unpacked_count; i++) {
        problems_move_folder(problems, unpacked[i].folder.text, unpacked[i].zip.text);
    }
}
