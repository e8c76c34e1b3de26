#include "app/profile/user_file.h"

#include "core/number.h"
#include "core/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    USER_FILE_FORMAT = 1
};

static void line_split(Span line, Span *key, Span *value) {
    Span rest = text_before_comment(line);
    *key = (Span){rest.start, 0};
    while (rest.length > 0) {
        const uint32_t character = text_next_character(&rest);
        if (character_is_space(character) || character == '=' || character == ':') {
            break;
        }
        *key = span_between(key->start, rest.start);
    }
    rest = span_trim(rest);
    if (rest.length > 0 && (rest.start[0] == '=' || rest.start[0] == ':')) {
        rest = span_between(rest.start + 1, span_end(rest));
    }
    *value = span_trim(rest);
}

bool user_file_next(UserFile *file) {
    while (text_next_line(&file->line)) {
        line_split(file->line.text, &file->key, &file->value);
        if (!span_is(file->key, "format")) {
            return true;
        }
    }
    return false;
}

void user_file_keep_line(UserFile *file) {
    buffer_printf(&file->body, "%.*s\n", (int)file->line.text.length, file->line.text.start);
}

bool user_file_is_key(Span key) {
    for (size_t i = 0; i < key.length; i++) {
        const char c = key.start[i];
        if (!ascii_is_letter(c) && !ascii_is_digit(c) && c != '_' && c != '.') {
            return false;
        }
    }
    return true;
}

bool user_file_hash(Span word, uint64_t *hash) {
    char digits[17];
    const bool whole = span_copy(word, digits, sizeof digits) &&
                       strspn(digits, "0123456789abcdefABCDEF") == sizeof digits - 1;
    *hash = whole ? strtoull(digits, NULL, 16) : 0;
    return *hash != 0;
}

// It says why the text cannot be used, or returns NULL.
static const char *format_fault(const Buffer *text) {
    TextLine line = text_lines("", span_of(buffer_text(text)));
    while (text_next_line(&line)) {
        Span key, value;
        line_split(line.text, &key, &value);
        int64_t format = 0;
        if (!span_is(key, "format")) {
            continue;
        }
        if (number_read_whole(value, &format) != NUMBER_OK || format < 1) {
            return "its format line is damaged";
        }
        if (format > USER_FILE_FORMAT) {
            return "it is from a newer version of the game";
        }
    }
    return NULL;
}

static bool keep_aside(const char *path, const char *fault, Problems *problems) {
    Path kept;
    OsError error;
    if (folder_exists(path) || !file_keep_aside(path, &kept, &error)) {
        return problems_fail(problems, path,
                             "cannot read or replace it: %s; move it away to save again", fault);
    }
    problems_warn_file(problems, path, "%s; it is kept as %s", fault, path_basename(kept.text));
    return true;
}

// It returns whether the file may be replaced.
static bool text_read(const char *path, Buffer *text, Problems *problems) {
    Buffer data;
    OsError error;
    if (!file_read(path, LIMIT_FILE_BYTES, &data, &error)) {
        return error.fault == OS_MISSING || !file_exists(path) ||
               keep_aside(path, error.text, problems);
    }
    const bool is_text = text_decode(data.bytes, data.size, text);
    buffer_free(&data);
    const char *fault = is_text ? format_fault(text)
                                : "it is not UTF-8 text: convert it with 'waylay import FILE "
                                  "--encoding NAME -o NEW'";
    if (!fault) {
        return true;
    }
    buffer_truncate(text, 0);
    return keep_aside(path, fault, problems);
}

UserFile user_file_open(const char *path, Problems *problems) {
    UserFile file = {0};
    file.replaceable = text_read(path, &file.text, problems);
    file.line = text_lines(path, buffer_span(&file.text));
    return file;
}

void user_file_close(UserFile *file) {
    buffer_free(&file->text);
    buffer_free(&file->body);
}

UserFile user_file_edit(const char *path, Problems *problems) {
    const double patience = 2;
    const Path folder = path_dirname(path);
    folder_make(folder.text, NULL);
    const FolderLock lock = folder_lock(folder.text, patience);
    UserFile file = user_file_open(path, problems);
    file.lock = lock;
    buffer_printf(&file.body, "format %d\n", USER_FILE_FORMAT);
    return file;
}

bool user_file_save(UserFile *file, Problems *problems) {
    const char *path = file->line.file;
    OsError error;
    const bool saved = file->replaceable && folder_make(path_dirname(path).text, &error) &&
                       file_write(path, file->body.bytes, file->body.size, &error);
    if (file->replaceable && !saved) {
        problems_fail(problems, path, "not saved: %s", error.text);
    }
    folder_unlock(&file->lock);
    user_file_close(file);
    return saved;
}
