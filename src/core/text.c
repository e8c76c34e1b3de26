#include "core/text.h"

#include "core/memory.h"

#include <stdio.h>
#include <string.h>

enum {
    SHOWN_BYTES = 60
};

static size_t whole_characters(Span span, size_t most) {
    if (span.length <= most) {
        return span.length;
    }
    while (most && ((unsigned char)span.start[most] & 0xC0) == 0x80) {
        most--;
    }
    return most;
}

int span_shown_length(Span span) {
    return (int)whole_characters(span, SHOWN_BYTES);
}

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_between(const char *start, const char *end) {
    return (Span){start, (size_t)(end - start)};
}

const char *span_end(Span span) {
    return span.length ? span.start + span.length : span.start;
}

static Span skip_space(Span rest) {
    for (Span ahead = rest; ahead.length && character_is_space(text_next_character(&ahead));) {
        rest = ahead;
    }
    return rest;
}

Span span_trim(Span span) {
    span = skip_space(span);
    while (span.length) {
        const size_t kept = whole_characters(span, span.length - 1);
        Span last = {span.start + kept, span.length - kept};
        if (!character_is_space(text_next_character(&last)) || last.length) {
            break;
        }
        span.length = kept;
    }
    return span;
}

bool span_has(Span span, char character) {
    return span.length && memchr(span.start, character, span.length);
}

bool span_starts_with(Span span, const char *start) {
    const size_t length = strlen(start);
    return span.length >= length && memcmp(span.start, start, length) == 0;
}

bool span_equals(Span a, Span b) {
    return a.length == b.length && (!a.length || memcmp(a.start, b.start, a.length) == 0);
}

size_t span_count(Span span, char character) {
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++) {
        count += span.start[i] == character;
    }
    return count;
}

size_t span_shared_length(Span a, Span b) {
    size_t length = 0;
    while (length < a.length && length < b.length && a.start[length] == b.start[length]) {
        length++;
    }
    return length;
}

bool span_split(Span span, char separator, Span *before, Span *after) {
    const char *end = span_end(span);
    const char *at = span.length ? memchr(span.start, separator, span.length) : NULL;
    *before = span_trim(at ? span_between(span.start, at) : span);
    *after = at ? span_trim(span_between(at + 1, end)) : (Span){end, 0};
    return at != NULL;
}

bool span_is(Span span, const char *word) {
    return span_same(span, span_of(word));
}

bool span_same(Span a, Span b) {
    if (a.length != b.length) {
        return false; // Both cases of a letter take as many bytes.
    }
    while (a.length && b.length) {
        if (character_lower(text_next_character(&a)) != character_lower(text_next_character(&b))) {
            return false;
        }
    }
    return a.length == b.length;
}

uint32_t span_hash(Span span) {
    uint64_t hash = 0;
    while (span.length) {
        hash = (hash ^ character_lower(text_next_character(&span))) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

bool span_copy(Span span, char *out, size_t capacity) {
    const size_t length = whole_characters(span, capacity - 1);
    if (length) {
        memcpy(out, span.start, length);
    }
    out[length] = '\0';
    return length == span.length;
}

char *span_string(Span span) {
    return string_copy_part(span.length ? span.start : "", span.length);
}

ShortText short_text(const char *format, ...) {
    char longer[sizeof(ShortText) + 1] = "";
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): va_start sets it.
    (void)vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    ShortText result;
    span_copy(span_of(longer), result.text, sizeof result.text);
    return result;
}

TextLine text_lines(const char *file, Span text) {
    return (TextLine){.file = file, .text = {text.start, 0}, .unread = text};
}

bool text_next_line(TextLine *line) {
    if (!line->unread.length) {
        return false;
    }
    const char *end = span_end(line->unread);
    const char *feed = memchr(line->unread.start, '\n', line->unread.length);
    line->text = span_between(line->unread.start, feed ? feed : end);
    line->unread = span_between(feed ? feed + 1 : end, end);
    line->number++;
    return true;
}

static int count_characters(const char *bytes, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        count += ((unsigned char)bytes[i] & 0xC0) != 0x80;
    }
    return count;
}

// Blocks of one size compile to vector code, which matters on a line of megabytes.
int text_column(const TextLine *line, const char *at) {
    enum {
        BLOCK = 256
    };
    const char *from = line->text.start;
    const char *end = at < span_end(line->text) ? at : span_end(line->text);
    int column = 1;
    for (; end - from >= BLOCK; from += BLOCK) {
        column += count_characters(from, BLOCK);
    }
    return column + (end > from ? count_characters(from, (size_t)(end - from)) : 0);
}

// Word processors swap the forms of a quote freely, so any of a family closes any other.
typedef enum {
    QUOTE_NONE,
    QUOTE_SINGLE,
    QUOTE_DOUBLE
} Quote;

static Quote quote_of(uint32_t character) {
    if (character == '"' || (character >= 0x201C && character <= 0x201E) || character == 0xAB ||
        character == 0xBB) {
        return QUOTE_DOUBLE;
    }
    const bool single = character == '\'' || (character >= 0x2018 && character <= 0x201A);
    return single ? QUOTE_SINGLE : QUOTE_NONE;
}

static bool ends_word(Span rest) {
    const uint32_t next = rest.length ? text_next_character(&rest) : ' ';
    return next == '#' || character_is_space(next);
}

// This moves past the closing quote, the first that ends a word. With none, the line's end closes
// it.
static Span skip_quoted(Span rest, Quote quote) {
    while (rest.length) {
        if (quote_of(text_next_character(&rest)) == quote && ends_word(rest)) {
            break;
        }
    }
    return rest;
}

Span span_unquote(Span span) {
    Span rest = span;
    const Quote quote = rest.length ? quote_of(text_next_character(&rest)) : QUOTE_NONE;
    const char *inside = rest.start;
    while (quote != QUOTE_NONE && rest.length) {
        const char *at = rest.start;
        if (quote_of(text_next_character(&rest)) == quote && !rest.length) {
            return span_between(inside, at);
        }
    }
    return span;
}

// It says whether `rest` starts with `key=`, which is a word of its own whatever came before.
static bool starts_with_key(Span rest) {
    while (!ends_word(rest)) {
        const uint32_t character = text_next_character(&rest);
        if (character == '=' || character == ',' || quote_of(character) != QUOTE_NONE) {
            return character == '=';
        }
    }
    return false;
}

static bool word_goes_on(uint32_t last, Span next) {
    if (!next.length || *next.start == '#') {
        return false;
    }
    return *next.start == ',' || *next.start == '=' ||
           ((last == ',' || last == '=') && !starts_with_key(next));
}

// A plain byte is ASCII that means nothing to the rules of words.
static bool is_plain(char byte) {
    return byte > '\'' && byte < 0x7F && byte != ',' && byte != '=';
}

// Most words are plain, and end at the line's end or at one space before another such word. This
// takes those several times faster.
static bool next_plain_word(Span *rest, Span *word) {
    const char *end = span_end(*rest);
    const char *start = rest->length > 0 && *rest->start == ' ' ? rest->start + 1 : rest->start;
    const char *at = start;
    while (at < end && is_plain(*at)) {
        at++;
    }
    if (at < end && !(at > start && *at == ' ' && at + 1 < end && is_plain(at[1]))) {
        return false;
    }
    *word = span_between(start, at);
    *rest = span_between(at, end);
    return true;
}

bool text_next_word(Span *rest, Span *word) {
    if (next_plain_word(rest, word)) {
        return word->length > 0;
    }
    Span unread = skip_space(*rest);
    const char *start = unread.start;
    uint32_t last = '='; // A word may open with a quote, as a value may.
    while (!ends_word(unread)) {
        const uint32_t character = text_next_character(&unread);
        if (last == '=' && quote_of(character) != QUOTE_NONE) {
            unread = skip_quoted(unread, quote_of(character));
            break;
        }
        last = character;
        const Span next = skip_space(unread);
        if (next.start != unread.start && word_goes_on(last, next)) {
            unread = next;
        }
    }
    *word = span_between(start, unread.start);
    *rest = unread;
    return word->length > 0;
}

Span text_before_comment(Span rest) {
    const char *start = rest.start;
    for (Span word; text_next_word(&rest, &word);) {
    }
    return span_trim(span_between(start, rest.start));
}
