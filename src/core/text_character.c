#include "core/text.h"

enum {
    REPLACEMENT = 0xFFFD
};

// The length of the valid sequence at the start of `text`, or 0.
static size_t read_sequence(Span text, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.start;
    const size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || length > text.length) {
        return 0;
    }
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return length;
}

uint32_t text_next_character(Span *rest) {
    uint32_t character = (unsigned char)rest->start[0];
    size_t length = character < 0x80 ? 1 : read_sequence(*rest, &character);
    if (length == 0) {
        character = REPLACEMENT;
        length = 1;
    }
    rest->start += length;
    rest->length -= length;
    return character;
}

void text_append_character(Buffer *out, uint32_t character) {
    static const unsigned char marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (unsigned char)(marks[length] | character);
    buffer_append(out, bytes, length);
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
