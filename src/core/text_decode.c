#include "core/text.h"

#include <string.h>

enum {
    REPLACEMENT = 0xFFFD,
    END_OF_FILE_MARK = 0x1A, // Ctrl-Z, from DOS
    SNIFFED_BYTES = 512,
};

typedef struct {
    Span unread;
    size_t unit; // bytes
    bool big_endian;
} Decoder;

static bool starts_with(Span bytes, const char *mark, size_t length) {
    return bytes.length >= length && memcmp(bytes.start, mark, length) == 0;
}

static Decoder decoder_for(Span bytes) {
    if (starts_with(bytes, "\xFF\xFE\0\0", 4) || starts_with(bytes, "\0\0\xFE\xFF", 4)) {
        return (Decoder){bytes, 4, bytes.start[0] == 0};
    }
    if (starts_with(bytes, "\xFF\xFE", 2) || starts_with(bytes, "\xFE\xFF", 2)) {
        return (Decoder){bytes, 2, bytes.start[0] == '\xFE'};
    }
    // With no mark, UTF-16 shows in its ASCII: a zero on the same side of each pair.
    size_t lone_zeros[2] = {0, 0};
    size_t pairs = 0;
    for (size_t i = 0; i + 1 < bytes.length && i < SNIFFED_BYTES; i += 2, pairs++) {
        lone_zeros[0] += !bytes.start[i] && bytes.start[i + 1];
        lone_zeros[1] += bytes.start[i] && !bytes.start[i + 1];
    }
    const bool big_endian = lone_zeros[0] > lone_zeros[1];
    const size_t most = lone_zeros[!big_endian];
    const bool wide = most > 1 && most * 8 > pairs && most > lone_zeros[big_endian] * 8;
    return (Decoder){bytes, wide ? 2 : 1, big_endian};
}

TextEncoding text_encoding_of(Span bytes) {
    const Decoder decoder = decoder_for(bytes);
    return (TextEncoding){decoder.unit, decoder.big_endian};
}

static uint32_t next_unit(Decoder *decoder) {
    if (decoder->unread.length < decoder->unit) {
        decoder->unread.length = 0;
        return REPLACEMENT;
    }
    uint32_t value = 0;
    for (size_t i = 0; i < decoder->unit; i++) {
        const size_t at = decoder->big_endian ? i : decoder->unit - 1 - i;
        value = value << 8 | (unsigned char)decoder->unread.start[at];
    }
    decoder->unread.start += decoder->unit;
    decoder->unread.length -= decoder->unit;
    return value;
}

static uint32_t next_wide(Decoder *decoder) {
    const uint32_t first = next_unit(decoder);
    if (first >= 0xD800 && first < 0xDC00) {
        Decoder ahead = *decoder;
        const uint32_t second = next_unit(&ahead);
        if (second >= 0xDC00 && second < 0xE000) {
            *decoder = ahead;
            return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
        }
    }
    return (first >= 0xD800 && first < 0xE000) || first > 0x10FFFF ? REPLACEMENT : first;
}

// UTF-8, with any byte that is not part of it taken as Windows-1252.
static uint32_t next_narrow(Decoder *decoder) {
    static const uint16_t windows_1252[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    const char *start = decoder->unread.start;
    const uint32_t character = text_next_character(&decoder->unread);
    if (character != REPLACEMENT || decoder->unread.start > start + 1) {
        return character;
    }
    const unsigned char byte = (unsigned char)*start;
    return byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
}

// Most of a file needs no change, and is copied in runs.
static size_t copy_plain_run(Decoder *decoder, Buffer *out) {
    const unsigned char *bytes = (const unsigned char *)decoder->unread.start;
    size_t length = 0;
    while (length < decoder->unread.length &&
           ((bytes[length] >= ' ' && bytes[length] < 0x80) || bytes[length] == '\n')) {
        length++;
    }
    buffer_append(out, bytes, length);
    decoder->unread.start += length;
    decoder->unread.length -= length;
    return length;
}

static bool is_invisible(uint32_t character) {
    return character == 0xFEFF || character == 0x200B || character == 0x2060 ||
           character == END_OF_FILE_MARK;
}

bool text_decode(const void *bytes, size_t size, Buffer *out) {
    Decoder decoder = decoder_for((Span){bytes, size});
    size_t returns = 0; // any number before a line feed are part of that one line end
    bool zeros = false; // padding, if nothing follows them
    bool is_text = true;
    buffer_append(out, "", 0);
    while (decoder.unread.length) {
        if (decoder.unit == 1 && !returns && !zeros && copy_plain_run(&decoder, out)) {
            continue;
        }
        const uint32_t character = decoder.unit == 1 ? next_narrow(&decoder) : next_wide(&decoder);
        if (character == '\r' || character == 0) {
            returns += character == '\r';
            zeros |= character == 0;
            continue;
        }
        is_text &= !zeros;
        for (returns = character == '\n' ? 0 : returns; returns; returns--) {
            buffer_append_byte(out, '\n');
        }
        if (!is_invisible(character)) {
            const bool ends_line = character == 0x2028 || character == 0x2029;
            text_append_character(out, ends_line ? '\n' : character);
        }
    }
    for (; returns; returns--) {
        buffer_append_byte(out, '\n');
    }
    return is_text;
}
