#include "io/library/library.h"

#include <string.h>

enum {
    MOST_STEM_BYTES = 96
};

static const char STAMP[] = "0000-00-00_000000_";

// `space` takes the place of each stretch of spaces and of what a file's name cannot hold.
static Path safe_stem(const char *text, char space) {
    Buffer stem = {0};
    bool gap = false;
    for (Span rest = span_of(text); rest.length > 0 && stem.size < MOST_STEM_BYTES;) {
        const uint32_t character = text_next_character(&rest);
        if (character_is_space(character) || character_is_control(character) ||
            (character < 0x80 && strchr("/\\:*?\"<>|", (int)character)) ||
            (character == '.' && stem.size == 0)) {
            gap = stem.size > 0;
            continue;
        }
        if (gap) {
            buffer_append_byte(&stem, (unsigned char)space);
        }
        text_append_character(&stem, character);
        gap = false;
    }
    const Path path = path_from(buffer_text(&stem));
    buffer_free(&stem);
    return path;
}

// This gives the level or campaign as names have it: "first-contact".
static Path replay_name_subject(const Replay *replay) {
    if (replay->campaign) {
        return path_format("all-of-%s", safe_stem(replay->campaign, '-').text);
    }
    return safe_stem(path_stem(replay->levels[replay->stages[0].level].file).text, '-');
}

Path replay_name_automatic(const Replay *replay) {
    const OsDate date = os_local_date(replay->began);
    return path_format("%04d-%02d-%02d_%02d%02d%02d_%s.wlr", date.year, date.month, date.day,
                       date.hour, date.minute, date.second, replay_name_subject(replay).text);
}

// This returns NULL if the name does not start with a time.
static const char *after_stamp(const char *name) {
    for (const char *shape = STAMP; *shape; shape++, name++) {
        if (*shape == '0' ? !ascii_is_digit(*name) : *name != *shape) {
            return NULL;
        }
    }
    return name;
}

bool replay_name_is_automatic(const char *name, const Replay *replay) {
    if (!replay->format_1) {
        return strcmp(name, replay->origin.file) == 0;
    }
    const char *rest = after_stamp(name);
    return rest && span_starts_with(span_of(rest), replay_name_subject(replay).text);
}

// Windows keeps these names for devices, whatever follows a dot.
static bool is_device(const char *stem) {
    const Span word = {stem, strcspn(stem, ".")};
    const Span start = {stem, 3};
    const bool numbered = word.length == 4 && ascii_is_digit(stem[3]);
    return span_is(word, "con") || span_is(word, "prn") || span_is(word, "aux") ||
           span_is(word, "nul") || (numbered && (span_is(start, "com") || span_is(start, "lpt")));
}

Path replay_name_typed(const char *typed) {
    Path stem = safe_stem(typed, ' ');
    if (path_has_extension(stem.text, ".wlr")) {
        stem = path_stem(stem.text);
    }
    if (!*stem.text) {
        return stem;
    }
    return path_format("%s%s.wlr", is_device(stem.text) || after_stamp(stem.text) ? "_" : "",
                       stem.text);
}
