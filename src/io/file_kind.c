#include "io/file_kind.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "replay/script/script.h"
#include "replay/wlr/wlr.h"

#include <string.h>

FileKind file_kind_named(const char *path) {
    // Each name is an extension, or a whole name that may have more after it, as a copy has.
    static const char *const names[] = {
        [FILE_OTHER] = "",
        [FILE_LEVEL] = ".wave",
        [FILE_SCRIPT] = "",
        [FILE_GAME_TEXT] = ("pack.txt settings.txt progress.txt enemies.txt weapons.txt tuning.txt "
                            "official.txt .music .sound"),
        [FILE_POINTS] = ".csv .tsv",
        [FILE_MAP] = ".tmx",
        [FILE_SPLITS] = ".lss",
        [FILE_REPLAY] = ".wlr",
        [FILE_PICTURE] = ".png",
        [FILE_SOUND] = ".wav",
        [FILE_VIDEO] = ".mp4 .mkv .webm .mov .m4v .avi .ogv .flv .mpg .wmv .gif",
        [FILE_ZIP] = ".zip",
    };
    const Span file = span_of(path_basename(path));
    for (size_t kind = 0; kind < COUNT_OF(names); kind++) {
        for (Span rest = span_of(names[kind]), name; text_next_word(&rest, &name);) {
            if (file.length >= name.length &&
                span_same(name,
                          (Span){*name.start == '.' ? span_end(file) - name.length : file.start,
                                 name.length})) {
                return (FileKind)kind;
            }
        }
    }
    return FILE_OTHER;
}

static bool has_statement(const char *text) {
    TextLine line = text_lines("", span_of(text));
    for (Span word; text_next_line(&line);) {
        if (text_next_word(&line.text, &word)) {
            return true;
        }
    }
    return false;
}

// Text has no signature, so each reader is asked whether it can read it.
static FileKind kind_of_text(const char *text) {
    if (*text == '<') {
        return strstr(text, "<map ") ? FILE_MAP : strstr(text, "<Run") ? FILE_SPLITS : FILE_OTHER;
    }
    Problems ignored = {0};
    const RunOptions options = run_options_default();
    Replay *script = script_read("", text, &options, NULL, &ignored);
    Level *level = level_from_text("", text, &ignored);
    const FileKind kind = script ? FILE_SCRIPT : level ? FILE_LEVEL : FILE_OTHER;
    level_destroy(level);
    replay_free(script);
    problems_free(&ignored);
    return kind;
}

FileKind file_kind(const char *path, Span bytes) {
    if (wlr_has_signature(bytes.start, bytes.length)) {
        return FILE_REPLAY;
    }
    if (span_starts_with(bytes, "\x89PNG")) {
        return FILE_PICTURE;
    }
    if (bytes.length >= 12 && span_starts_with(bytes, "RIFF") &&
        !memcmp(bytes.start + 8, "WAVE", 4)) {
        return FILE_SOUND;
    }
    const FileKind named = file_kind_named(path);
    // A short file of these kinds can pass for a script too.
    if (named == FILE_LEVEL || named == FILE_GAME_TEXT || named == FILE_POINTS) {
        return named;
    }
    Buffer text = {0};
    const bool is_text = bytes.length <= LIMIT_FILE_BYTES &&
                         text_decode(bytes.start, bytes.length, &text) && has_statement(text.bytes);
    const FileKind read = is_text ? kind_of_text(text.bytes) : FILE_OTHER;
    buffer_free(&text);
    return read != FILE_OTHER ? read : named;
}
