#include "share/link/text.h"

#include "core/memory.h"
#include "core/vec.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char MARK[] = "wlnk";
static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum {
    BASE = sizeof DIGITS - 1,
    BLOCK_BYTES = 32, // These take 43 digits, which wastes almost nothing.
    SIZE_BYTES = 3,
    CHECKSUM_BYTES = 4,
    // Percent-encoding, twice over, can make a link's surroundings several times longer.
    LONGEST_TEXT = 4 * LIMIT_LINK_CHARACTERS,
    MOST_TRIES = 8,
};

static size_t digits_for(size_t bytes) {
    return (bytes * 43 + BLOCK_BYTES - 1) / BLOCK_BYTES;
}

// The block is one number, with its lowest byte first. Its lowest digit is written first.
static void block_write(const char *bytes, size_t size, Buffer *out) {
    unsigned char number[BLOCK_BYTES];
    memcpy(number, bytes, size);
    for (size_t digit = 0; digit < digits_for(size); digit++) {
        unsigned rest = 0;
        for (size_t i = size; i-- > 0;) {
            rest = rest * 256 + number[i];
            number[i] = (unsigned char)(rest / BASE);
            rest %= BASE;
        }
        buffer_append_byte(out, (unsigned char)DIGITS[rest]);
    }
}

static size_t block_size(size_t left) {
    return left < BLOCK_BYTES ? left : BLOCK_BYTES;
}

static uint32_t checksum_of(const char *bytes, size_t size) {
    return (uint32_t)crc32(0, (const Bytef *)bytes, (uInt)size);
}

bool link_text_write(Span bytes, Buffer *out) {
    if (digits_for(bytes.length + SIZE_BYTES + CHECKSUM_BYTES) + sizeof MARK >=
        LIMIT_LINK_CHARACTERS) {
        return false;
    }
    Buffer head = {0};
    wire_put_fixed(&head, bytes.length, SIZE_BYTES);
    wire_put_fixed(&head, checksum_of(bytes.start, bytes.length), CHECKSUM_BYTES);
    buffer_printf(out, "%s%c", MARK, DIGITS[LINK_VERSION]);
    block_write(head.bytes, head.size, out);
    for (size_t at = 0; at < bytes.length; at += BLOCK_BYTES) {
        block_write(bytes.start + at, block_size(bytes.length - at), out);
    }
    buffer_free(&head);
    return true;
}

// This returns -1 for what is no digit.
static int digit_value(char character) {
    const char *digit = character ? strchr(DIGITS, character) : NULL;
    return digit ? (int)(digit - DIGITS) : -1;
}

static int hex_value(char character) {
    const int value = digit_value(character);
    return value >= 36 && value < 42 ? value - 26 : value < 16 ? value : -1;
}

// This returns the length of the markup at `at` whose letters must not be taken for a link's, or 0.
static size_t markup_length(const char *at) {
    static const char *const markup[] = {"amp;", "&gt;", "&lt;", "&nbsp;", "&shy;", "<br", "<wbr"};
    for (size_t i = 0; i < COUNT_OF(markup); i++) {
        const size_t length = strlen(markup[i]);
        if (*at == markup[i][0] && strncmp(at, markup[i], length) == 0 &&
            (i > 0 || at[-1] == '&')) {
            return length;
        }
    }
    return 0;
}

// This returns a new string without percent-encoding, however many layers deep, and without markup.
static char *text_unescaped(Span text) {
    char *plain = memory_zeroed(text.length + 2, 1);
    size_t size = 1;
    plain[0] = ' ';
    for (size_t i = 0; i < text.length; i++) {
        plain[size++] = text.start[i];
        while (size > 3 && plain[size - 3] == '%' && hex_value(plain[size - 2]) >= 0 &&
               hex_value(plain[size - 1]) >= 0) {
            plain[size - 3] = (char)(hex_value(plain[size - 2]) * 16 + hex_value(plain[size - 1]));
            size -= 2;
        }
        plain[size - 1] = (char)(plain[size - 1] ? plain[size - 1] : ' ');
    }
    plain[size] = '\0';
    for (char *at = plain + 1; *at; at++) {
        memset(at, ' ', markup_length(at));
    }
    return plain;
}

// This passes over all but letters and digits. It returns -1 at the end of the text.
static int digit_take(const char **at) {
    while (**at && digit_value(**at) < 0) {
        ++*at;
    }
    return **at ? digit_value(*(*at)++) : -1;
}

static bool word_take(const char **at, const char *word) {
    const char *next = *at;
    for (; *word; word++) {
        if (digit_take(&next) != digit_value(*word)) {
            return false;
        }
    }
    *at = next;
    return true;
}

// This returns where the text goes on after the next mark, or NULL.
static const char *mark_find(const char *at) {
    for (; (at = strchr(at, MARK[0])) != NULL; at++) {
        if (word_take(&at, MARK)) {
            return at;
        }
    }
    return NULL;
}

static const char CUT[] = "the link is cut short: copy all of it, or ask for it as a file";
static const char DAMAGED[] =
    "the link is damaged, or its end is missing: copy it again, or ask for it as a file";

static const char *block_read(const char **at, size_t size, Buffer *out) {
    int digits[2 * BLOCK_BYTES];
    unsigned char number[BLOCK_BYTES] = {0};
    for (size_t i = 0; i < digits_for(size); i++) {
        if ((digits[i] = digit_take(at)) < 0) {
            return CUT;
        }
    }
    for (size_t digit = digits_for(size); digit-- > 0;) {
        unsigned carry = (unsigned)digits[digit];
        for (size_t i = 0; i < size; i++) {
            carry += number[i] * (unsigned)BASE;
            number[i] = (unsigned char)(carry % 256);
            carry /= 256;
        }
        if (carry > 0) {
            return DAMAGED;
        }
    }
    buffer_append(out, number, size);
    return NULL;
}

static const char *bytes_read(const char **at, Buffer *bytes) {
    const int version = digit_take(at);
    if (version > LINK_VERSION) {
        return "the link is from a newer Waylay, or is damaged: update the game";
    }
    const char *fault = version == 0 ? DAMAGED : block_read(at, SIZE_BYTES + CHECKSUM_BYTES, bytes);
    Wire head = {.rest = buffer_span(bytes)};
    const size_t size = (size_t)wire_fixed(&head, SIZE_BYTES);
    const uint64_t checksum = wire_fixed(&head, CHECKSUM_BYTES);
    buffer_truncate(bytes, 0);
    if (!fault && digits_for(size) > LIMIT_LINK_CHARACTERS) {
        return DAMAGED;
    }
    while (!fault && bytes->size < size) {
        fault = block_read(at, block_size(size - bytes->size), bytes);
    }
    return fault || checksum == checksum_of(buffer_text(bytes), size) ? fault : DAMAGED;
}

// A line may break within the number. Digits on the next line belong to it if no words follow them.
static const char *number_continued(const char *at) {
    const char *line_end = at + strspn(at, "=\r\t ");
    if (*line_end != '\n') {
        return at;
    }
    const char *next = line_end + 1 + strspn(line_end + 1, "\t >");
    const char *end = next + strspn(next, "0123456789");
    const char *after = end + strspn(end, " \t.,;:!?)]>\"'");
    return end > next && strcspn(after, "\r\n") == 0 ? next : at;
}

static int32_t tick_read(const char *at) {
    if (!word_take(&at, "tick")) {
        return LINK_NO_TICK;
    }
    at += strspn(at, "=\r\n\t >");
    at += strncmp(at, "3D", 2) == 0 ? 2 : 0; // Mail writes = as =3D.
    int32_t tick = LINK_NO_TICK;
    for (; ascii_is_digit(*at); at = number_continued(at + 1)) {
        tick = int_clamp(tick, 0, INT32_MAX / 10 - 1) * 10 + (*at - '0');
    }
    return tick;
}

bool text_has_link(Span text) {
    char *plain =
        text_unescaped((Span){text.start, text.length < LONGEST_TEXT ? text.length : LONGEST_TEXT});
    bool found = false;
    for (const char *at = plain; !found && (at = mark_find(at)) != NULL;) {
        const int version = digit_take(&at);
        found = version >= 0 && version < 10;
    }
    free(plain);
    return found;
}

const char *link_text_read(Span text, Buffer *bytes, int32_t *tick) {
    if (text.length > LONGEST_TEXT) {
        return "the link is longer than the limit of 1,000,000 characters";
    }
    char *plain = text_unescaped(text);
    const char *fault = "this is no whole Waylay link: copy all of it, with the part after the #";
    // A message may show a shortened link before the real one.
    const char *mark = plain;
    for (int tries = 0; fault && tries < MOST_TRIES && (mark = mark_find(mark)) != NULL;) {
        const char *at = mark, *version = mark;
        if (digit_take(&version) < 10) {
            tries++;
            buffer_truncate(bytes, 0);
            fault = bytes_read(&at, bytes);
            *tick = tick_read(at);
        }
    }
    free(plain);
    return fault;
}
