#include "app/profile/user_file.h"

#include "core/number.h"
#include "core/units.h"

#include <stdlib.h>
#include <string.h>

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

bool user_file_next(TextLine *line, Span *key, Span *value) {
    while (text_next_line(line)) {
        line_split(line->text, key, value);
        if (!span_is(*key, "format")) {
            return true;
        }
    }
    return false;
}

bool user_file_is_key(Span key) {
    for (size_t i = 0; i < key.length; i++) {
        const uint32_t letter = character_lower((unsigned char)key.start[i]);
        if (!(letter >= 'a' && letter <= 'z') && !(letter >= '0' && letter <= '9') &&
            letter != '_' && letter != '.') {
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

// Why the text cannot be used, or NULL.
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
        problems_add(problems, SEVERITY_ERROR, path, 0, 0,
                     "cannot read or replace it: %s; move it away to save again", fault);
        return false;
    }
    problems_add(problems, SEVERITY_WARNING, path, 0, 0, "%s; it is kept as %s", fault,
                 path_basename(kept.text));
    return true;
}

FolderLock user_file_lock(const char *path) {
    const double patience = 2;
    const Path folder = path_dirname(path);
    folder_make(folder.text, NULL);
    return folder_lock(folder.text, patience);
}

bool user_file_read(const char *path, Buffer *text, Problems *problems) {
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

bool user_file_write(const char *path, const char *body, Problems *problems) {
    Buffer text = {0};
    buffer_printf(&text, "format %d\n%s", USER_FILE_FORMAT, body);
    OsError error;
    const bool saved = folder_make(path_dirname(path).text, &error) &&
                       file_write(path, text.bytes, text.size, &error);
    buffer_free(&text);
    if (!saved) {
        problems_add(problems, SEVERITY_ERROR, path, 0, 0, "not saved: %s", error.text);
    }
    return saved;
}

bool user_file_read_ids(const char *path, const char *key, void (*take)(void *context, uint64_t id),
                        void *context, Buffer *others, Problems *problems) {
    Buffer text = {0};
    const bool readable = user_file_read(path, &text, problems);
    TextLine line = text_lines(path, span_of(buffer_text(&text)));
    for (Span word, value; user_file_next(&line, &word, &value);) {
        uint64_t id = 0;
        if (span_is(word, key) && user_file_hash(value, &id)) {
            take(context, id);
            continue;
        }
        if (span_is(word, key)) {
            problems_warning(problems, &line, value, "an id is 16 hexadecimal digits");
        }
        buffer_printf(others, "%.*s\n", (int)line.text.length, line.text.start);
    }
    buffer_free(&text);
    return readable;
}
