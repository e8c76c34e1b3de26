#include "io/import_file.h"

#include "convert/import.h"
#include "io/level_file.h"
#include "platform/os/encoding.h"

#include <stdlib.h>
#include <string.h>

// A pipe or a device has no size. Opening one that a map names could wait for ever.
static bool load_beside_map(const char *path, Buffer *bytes) {
    const FileInfo info = file_info(path);
    OsError error = {.text = "it is empty, or no file"};
    const bool is_plain = !info.exists || (!info.is_folder && info.size > 0);
    if (is_plain && file_read(path, LIMIT_FILE_BYTES, bytes, &error)) {
        return true;
    }
    buffer_append_text(bytes, error.text);
    return false;
}

bool import_bytes(const char *path, const char *home, const char *walls, Span bytes, Buffer *wave,
                  Problems *problems) {
    LevelSource tuning;
    if (!source_from_text(path, "", &tuning, problems)) {
        return false;
    }
    Source data[DATA_FILE_COUNT];
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        data[i] = (Source){DATA_FILES[i], span_of(tuning.tuning[i])};
    }
    const Path title = path_stem(path);
    const Import import = {
        {path, bytes}, title.text, walls, load_beside_map, data, level_text_with_includes, home};
    const bool fine = import_level(&import, wave, problems);
    source_free(&tuning);
    return fine;
}

bool import_file(const char *path, const char *walls, Buffer *wave, Problems *problems) {
    Buffer data;
    const bool fine = given_file_read(path, &data, problems) &&
                      import_bytes(path, path, walls, buffer_span(&data), wave, problems);
    buffer_free(&data);
    return fine;
}

bool import_file_is_map(const char *path) {
    Problems problems = {0};
    const bool could_be = path_has_extension(path, ".json") || path_has_extension(path, ".xml");
    char *text = could_be ? text_file_load(path, &problems) : NULL;
    const bool tiled = text && tiled_is_in_text(text);
    problems_free(&problems);
    free(text);
    return tiled || path_has_extension(path, ".tmx") || path_has_extension(path, ".tmj");
}

// This takes the UTF-8 at the start of `rest`, and then one byte that is not, if any is left.
static Span take_valid(Span *rest, Span *stray) {
    const Span valid = {rest->start, text_valid_length(*rest)};
    *stray = (Span){span_end(valid), valid.length < rest->length};
    *rest = span_between(span_end(*stray), span_end(*rest));
    return valid;
}

// The editor of 1.0.0 saved a line as UTF-8 where Windows-1252 lacked a letter of it, so such a
// file can hold both. Only the bytes that are not UTF-8 are converted.
static bool recode_mixed(const char *encoding, Span bytes, Buffer *out, OsError *error) {
    Buffer strays = {0}, letters = {0};
    for (Span rest = bytes, stray; rest.length > 0;) {
        take_valid(&rest, &stray);
        buffer_append(&strays, stray.start, stray.length);
    }
    const bool converted = encoding_to_utf8(encoding, buffer_span(&strays), &letters, error);
    Span unused = buffer_span(&letters);
    for (Span rest = bytes, stray; converted && rest.length > 0;) {
        const Span valid = take_valid(&rest, &stray);
        buffer_append(out, valid.start, valid.length);
        if (stray.length > 0 && unused.length > 0) {
            text_append_character(out, text_next_character(&unused));
        }
    }
    buffer_free(&strays);
    buffer_free(&letters);
    return converted;
}

static bool is_text(Span bytes) {
    Buffer text = {0};
    // Any file of ours has a space, a digit or a line end. Bytes that are misread as UTF-16 have
    // none.
    const bool fine = text_decode(bytes.start, bytes.length, &text) &&
                      (text.size == 0 || strpbrk(text.bytes, " \t\n0123456789"));
    buffer_free(&text);
    return fine;
}

bool recode_to_utf8(const char *path, Span bytes, const char *encoding, Buffer *out,
                    Problems *problems) {
    // Converting a whole folder must not spoil the files that need no change.
    if (is_text(bytes)) {
        if (!span_is(span_of(encoding), "UTF-8")) {
            problems_warn_file(problems, path, "this is UTF-8 already, so --encoding is not used");
        }
        buffer_append(out, bytes.start, bytes.length);
        return true;
    }
    OsError error = {.text = "the result is not text"};
    const bool converted = strstr(encoding, "1252")
                               ? recode_mixed(encoding, bytes, out, &error)
                               : encoding_to_utf8(encoding, bytes, out, &error);
    if (converted && is_text(buffer_span(out))) {
        return true;
    }
    return problems_fail(
        problems, path,
        "cannot read it as '%s': %s; try UTF-16, UTF-16BE, windows-1252 or another name", encoding,
        error.text);
}
