#include "core/text.h"

#include <utf8proc.h>

enum {
    REPLACEMENT = 0xFFFD,
    END_OF_FILE_MARK = 0x1A, // DOS ended a file with Ctrl-Z.
};

// This returns the length of the character that `text` starts with, or 0 if that is not UTF-8.
static size_t read_character(Span text, uint32_t *character) {
    utf8proc_int32_t value = (unsigned char)text.start[0];
    const utf8proc_ssize_t length = value < 0x80
                                        ? 1
                                        : utf8proc_iterate((const utf8proc_uint8_t *)text.start,
                                                           (utf8proc_ssize_t)text.length, &value);
    *character = length > 0 ? (uint32_t)value : REPLACEMENT;
    return length > 0 ? (size_t)length : 0;
}

uint32_t text_next_character(Span *rest) {
    uint32_t character;
    const size_t length = read_character(*rest, &character);
    *rest = span_skip(*rest, length ? length : 1);
    return character;
}

void text_append_character(Buffer *out, uint32_t character) {
    utf8proc_uint8_t bytes[4];
    buffer_append(out, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
}

size_t text_valid_length(Span bytes) {
    size_t at = 0;
    for (size_t length = 1; at < bytes.length && bytes.start[at] && length; at += length) {
        uint32_t character;
        length = read_character(span_skip(bytes, at), &character);
    }
    return at;
}

static bool is_invisible(uint32_t character) {
    return character == 0 || character == 0xFEFF || character == 0x200B || character == 0x2060 ||
           character == END_OF_FILE_MARK;
}

// This returns how many bytes at the start of `text` need no change, so that they are copied at
// once.
static size_t plain_length(Span text) {
    size_t length = 0;
    while (length < text.length &&
           ((signed char)text.start[length] >= ' ' || text.start[length] == '\n')) {
        length++;
    }
    return length;
}

// Any number of carriage returns before a line feed belong to that one line end.
static void take_returns(Span *rest, Buffer *out) {
    size_t returns = 0;
    while (span_take(rest, '\r')) {
        returns++;
    }
    for (returns = rest->length && *rest->start == '\n' ? 0 : returns; returns > 0; returns--) {
        buffer_append_byte(out, '\n');
    }
}

bool text_decode(const void *bytes, size_t size, Buffer *out) {
    Span rest = {bytes, size};
    while (rest.length > 0 && !rest.start[rest.length - 1]) {
        rest.length--; // Some programs pad a file with zeros.
    }
    const bool is_text = text_valid_length(rest) == rest.length;
    buffer_append(out, "", 0);
    while (rest.length > 0) {
        const size_t plain = plain_length(rest);
        if (plain > 0) {
            buffer_append(out, rest.start, plain);
            rest = span_skip(rest, plain);
        } else if (rest.start[0] == '\r') {
            take_returns(&rest, out);
        } else {
            const uint32_t character = text_next_character(&rest);
            if (!is_invisible(character)) {
                const bool ends_line = character == 0x2028 || character == 0x2029;
                text_append_character(out, ends_line ? '\n' : character);
            }
        }
    }
    return is_text;
}

bool character_is_space(uint32_t character) {
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x205F || character == 0x3000;
}

bool character_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

// Names in stored levels match by this: widening it could merge two of them.
uint32_t character_lower(uint32_t character) {
    static const struct {
        uint32_t first, last, step, offset;
    } capitals[] = {
        {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},  {0x132, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},  {0x386, 0x386, 1, 38},
        {0x388, 0x38A, 1, 37}, {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32},
        {0x3C2, 0x3C2, 1, 1},  {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    if (character < 0x80) {
        return character >= 'A' && character <= 'Z' ? character + 32 : character;
    }
    for (size_t i = 0; i < sizeof capitals / sizeof capitals[0]; i++) {
        if (character >= capitals[i].first && character <= capitals[i].last &&
            (character - capitals[i].first) % capitals[i].step == 0) {
            return character + capitals[i].offset;
        }
    }
    return character;
}

void text_append_harmless(Buffer *out, Span text) {
    while (text.length) {
        uint32_t character = text_next_character(&text);
        if (character_is_control(character)) {
            character = character == '\t' ? ' ' : REPLACEMENT;
        } else if (character_is_space(character)) {
            character = ' ';
        }
        text_append_character(out, character);
    }
}
